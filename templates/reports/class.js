// Sorts the table of marks. Whichever way it goes, what is not a mark comes last.
const table = document.querySelector(".marks");
const headings = [...table.tHead.rows[0].cells];
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

function sort({ column, sign }) {
  headings.forEach((heading) => heading.removeAttribute("aria-sort"));
  headings[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const body = table.tBodies[0];
  const rows = [...body.rows].map((row) => {
    const cell = row.cells[column];
    return { row, text: cell.textContent, value: parseFloat(cell.dataset.value) };
  });
  rows.sort((a, b) => isNaN(a.value) - isNaN(b.value)
    || sign * (a.value - b.value || collator.compare(a.text, b.text)));
  body.replaceChildren(...rows.map(({ row }) => row));
}

// A page that is opened from disk is loaded anew by Back, so the tab remembers the order.
const memory = `sort ${location.pathname}`;
headings.forEach((heading, column) => heading.addEventListener("click", () => {
  const order = { column, sign: heading.getAttribute("aria-sort") === "ascending" ? -1 : 1 };
  sort(order);
  sessionStorage.setItem(memory, JSON.stringify(order));
}));

// What is folded is printed too.
addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("details:not([open])");
  const setOpen = (isOpen) => folded.forEach((details) => { details.open = isOpen; });
  setOpen(true);
  addEventListener("afterprint", () => setOpen(false), { once: true });
});

const remembered = JSON.parse(sessionStorage.getItem(memory));
if (remembered && headings[remembered.column]) sort(remembered);
