// What the app says: a line at the foot of the window, the progress of a job, or a question.

const notice = document.querySelector("#notice");
const progress = document.querySelector("#progress");
const undoButton = document.querySelector("#undo");
const SHOWN_FOR = 6000; // milliseconds, for one short line
let timer;

/** An error, or anything long, stays until it is closed. */
export function say(lines, { isError = false, canUndo = false } = {}) {
  clearTimeout(timer);
  const paragraphs = lines.map((textContent) =>
    Object.assign(document.createElement("p"), { textContent }),
  );
  notice.firstElementChild.replaceChildren(...paragraphs);
  notice.classList.toggle("error", isError);
  notice.hidden = !lines.length;
  undoButton.hidden = !canUndo;
  if (!isError && lines.length === 1 && lines[0].length < 80)
    timer = setTimeout(say, SHOWN_FOR, []);
}

export function sayOnNextPage(lines) {
  sessionStorage.setItem("said", JSON.stringify(lines));
}

export function sayWhatWasLeft() {
  say(JSON.parse(sessionStorage.getItem("said") ?? "[]"));
  sessionStorage.removeItem("said");
}

export function showProgress(job) {
  progress.hidden = !job;
  if (!job) return;
  progress.querySelector("strong").textContent = job.title ?? "…";
  progress.querySelector("span").textContent = job.stage ?? "";
  const bar = progress.querySelector("progress");
  if (job.total) bar.value = job.done / job.total;
  else bar.removeAttribute("value");
}

export function ask(text) {
  const dialog = document.querySelector("#question");
  dialog.querySelector("p").textContent = text;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

// The page can always be scrolled clear of what is said.
new ResizeObserver(([{ contentRect }]) => {
  document.documentElement.style.setProperty("--said", `${contentRect.height}px`);
}).observe(notice.parentElement);

document.querySelector("#dismiss").addEventListener("click", () => say([]));
progress.querySelector("button").addEventListener("click", ({ target }) => {
  fetch(target.dataset.cancel, { method: "POST" });
});
