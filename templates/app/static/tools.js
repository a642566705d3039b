// Small helps that need no request of the teacher's: searching, sorting, previews, files in place.

import { say } from "./notices.js";
import { post } from "./requests.js";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const bare = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function search() {
  const form = document.querySelector("[data-search]");
  if (!form) return;
  const { words, programme, year } = Object.fromEntries(new FormData(form));
  const isFound = (word, row) =>
    bare(row.words).includes(word) ||
    row.code.split(" ").includes(word.replace(/^.*\.|[()]+$/g, ""));
  const suits = ({ dataset: row }) =>
    bare(words)
      .split(/\s+/)
      .every((word) => isFound(word, row)) &&
    (!programme || row.programmes.split(",").includes(programme)) &&
    (!year || row.year === year);
  const rows = all(form.dataset.search);
  for (const row of rows) row.hidden = !suits(row);
  document.querySelector("[data-nothing]").hidden = rows.some((row) => !row.hidden);
}

/** The table of a paper's own questions always ends with an empty row. */
function addRow(row) {
  if (row.nextElementSibling) return;
  const fresh = row.cloneNode(true);
  for (const input of all("input", fresh)) Object.assign(input, { value: "", placeholder: "" });
  row.after(fresh);
}

function sort(heading) {
  const body = heading.closest("table").tBodies[0];
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const cell = (row) => row.cells[heading.cellIndex];
  const compare = heading.cellIndex
    ? (a, b) => cell(a).dataset.value - cell(b).dataset.value
    : (a, b) => cell(a).textContent.localeCompare(cell(b).textContent);
  body.append(...[...body.rows].sort((a, b) => sign * compare(a, b)));
}

let previews = 0;

/** The histogram as it would be, for as long as the form makes sense. */
async function preview(form) {
  previews += 1;
  const number = previews;
  const isReady = form?.checkValidity() && form.closest("details").open;
  const reply = isReady ? await post(form.dataset.preview, new FormData(form)) : {};
  const box = document.querySelector("#spread-preview");
  if (number !== previews || !box) return;
  box.innerHTML = reply.html ?? "";
  box.hidden = !reply.html;
  document.querySelector("#spread").hidden = !box.hidden;
}

/** The browser's own viewer gets a PDF as bytes, with no address of the app. */
async function showPdfs(within) {
  for (const frame of all("iframe[data-pdf]:not([src])", within)) {
    const bytes = await (await fetch(frame.dataset.pdf)).arrayBuffer();
    frame.src = `${URL.createObjectURL(new Blob([bytes], { type: "application/pdf" }))}#navpanes=0`;
  }
}

async function load(address, box) {
  box.insertAdjacentHTML("beforeend", await (await fetch(address)).text());
  showPdfs(box);
}

function showCopy(button) {
  const box = button.form.querySelector("[data-copy]");
  const isShown = box.dataset.copy === button.dataset.whole;
  box.dataset.copy = isShown ? "" : button.dataset.whole;
  box.replaceChildren();
  if (!isShown) load(button.dataset.whole, box);
}

document.addEventListener("input", ({ target }) => {
  if (target.closest("[data-search]")) search();
  if (target.closest("[data-rows]")) addRow(target.closest("tr"));
  if (target.closest("[data-preview]")) preview(target.form);
});

document.addEventListener("click", async ({ target }) => {
  if (target.closest("[data-sort] thead button")) sort(target.closest("th"));
  if (target.matches("[data-whole]")) showCopy(target);
  if (target.matches("[data-copy-text]")) {
    await navigator.clipboard.writeText(target.dataset.copyText);
    say([target.dataset.said]);
  }
});

document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target.matches(".decision")) preview(null);
    if (target.matches("[data-load][open]") && target.children.length === 1) {
      load(target.dataset.load, target);
    }
  },
  true,
);

document.addEventListener("shown", () => {
  previews += 1;
  search();
  showPdfs(document);
});
