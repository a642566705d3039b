// Every form that changes something is sent from here, and the page is then read again.

import "./drop.js";
import "./grid.js";
import "./review.js";
import "./tools.js";
import { ask, sayWhatWasLeft } from "./notices.js";
import { follow, submit } from "./requests.js";

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") === "dialog") return;
  event.preventDefault();
  if (form.getAttribute("method") !== "post") return;
  if (form.dataset.confirm && !(await ask(form.dataset.confirm))) return;
  submit(form, event.submitter);
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.matches("[data-auto]")) target.form.requestSubmit();
});

// A page from the browser's history would show old marks.
addEventListener("pageshow", (event) => event.persisted && location.reload());

document.body.classList.remove("loading");
sayWhatWasLeft();
if (Number(document.body.dataset.job)) follow(Number(document.body.dataset.job));
document.dispatchEvent(new CustomEvent("shown", { detail: { isFirst: true } }));
