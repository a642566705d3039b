// Ruling from the keyboard. The cursor lives in the points of a pile, where a letter is a command.

import { sameAs } from "./refresh.js";
import { submit } from "./requests.js";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const forms = () => all("[data-ruling]:not([data-selection])");
const selected = () => all("form.pile:has([name=select]:checked)");
const selection = () => document.querySelector("#selection");
let lastPile = null; // its id
// The page is read again after each request, so what is on its way cannot be noted in the page.
const beingSaved = new Set(); // the ids of piles

function enter(form) {
  form.scrollIntoView({ block: "nearest" });
  form.elements.points.focus();
  form.elements.points.select();
}

function step(form, by) {
  const next = forms()[forms().indexOf(form) + by];
  if (next) enter(next);
}

function turnPage(by) {
  const links = all(".questions a");
  links[links.findIndex((link) => link.ariaCurrent) + by]?.click();
}

function showSelection() {
  if (!selection()) return;
  selection().hidden = !selected().length;
  const copies = selected().flatMap((pile) => all("[name=answer]:checked", pile));
  selection().querySelector("output").value = `(${copies.length})`;
}

/** While piles are selected, points typed in any of them are for them all. */
function save(form) {
  if (!selected().includes(form)) return form.requestSubmit();
  for (const name of ["points", "comment"]) {
    selection().elements[name].value = form.elements[name].value;
    form.elements[name].value = form.elements[name].defaultValue;
  }
  selection().requestSubmit();
}

const COMMANDS = {
  ArrowDown: (form) => step(form, 1),
  ArrowUp: (form) => step(form, -1),
  Enter: save,
  t(form) {
    form.elements.points.value = form.elements.points.dataset.full;
    save(form);
  },
  c: (form) => form.elements.comment.focus(),
  x: (form) => form.elements.select?.click(),
  n: () => turnPage(1),
  p: () => turnPage(-1),
};

/** Away from any field of text, a key is for the pile that was last touched. */
function pileOf(target, key) {
  if (target.matches("input:not([type=checkbox]), textarea, select, dialog *")) return target.form;
  return key === "Enter" && !target.matches("[type=checkbox]")
    ? null
    : (target.closest("form.pile") ?? document.getElementById(lastPile));
}

document.addEventListener("keydown", (event) => {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const form = pileOf(event.target, key);
  if (!form?.matches("[data-ruling]") || event.altKey || event.isComposing) return;
  const isComment = event.target.name === "comment";
  if (isComment ? key !== "Enter" || event.shiftKey : event.ctrlKey || event.metaKey) return;
  if (key in COMMANDS) {
    event.preventDefault();
    COMMANDS[key](form);
  } else if (/^\d$/.test(key) && event.target.name !== "points") {
    enter(form);
  }
});

/** One ruling for several piles. Their answers are read when its turn comes, like any form's. */
function submitSelection(piles) {
  const ruling = new FormData(selection());
  for (const pile of piles) pile.elements.select.checked = false;
  return submit(selection(), null, (body) => {
    for (const name of ["points", "comment"]) body.set(name, ruling.get(name));
    for (const pile of piles) {
      const own = new FormData(sameAs(pile) ?? pile);
      for (const name of ["answer", "left"]) {
        for (const value of own.getAll(name)) body.append(name, value);
      }
    }
  });
}

function moveOnFrom(ruled) {
  const wasWaiting = ruled.some((pile) => "waiting" in pile.dataset);
  const left = wasWaiting
    ? all("form.pile[data-waiting]").filter((pile) => !beingSaved.has(pile.getAttribute("id")))
    : all("form.pile");
  const start = forms().indexOf(ruled[0]) + (wasWaiting ? 0 : 1);
  const next = left.find((pile) => forms().indexOf(pile) >= start) ?? (wasWaiting && left[0]);
  if (next) enter(next);
  else document.querySelector("#next").focus();
}

// The cursor moves on at once, while the ruling is being saved: the next keys are not for this pile.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("form.pile, #selection")) return;
  event.preventDefault();
  const ruled = form === selection() ? selected() : [form];
  const saving = form === selection() ? submitSelection(ruled) : submit(form, event.submitter);
  const done = ruled
    .filter((pile) => !pile.querySelector("[data-awaited]:not(:checked)"))
    .map((pile) => pile.getAttribute("id"));
  for (const id of done) beingSaved.add(id);
  moveOnFrom(ruled);
  await saving;
  for (const id of done) beingSaved.delete(id);
});

document.addEventListener("refused", ({ detail }) => {
  const form = document.getElementById(detail);
  if (form?.matches("[data-ruling]:not([hidden])")) enter(form);
});

function offerComments() {
  const form = document.activeElement.closest("[data-ruling]");
  const reusable = document.querySelector("#reusable");
  if (!form || !reusable?.children.length || form.contains(reusable)) return;
  if (!document.activeElement.closest(".ruling") || document.activeElement.tagName === "BUTTON")
    return;
  const top = form.getBoundingClientRect().top;
  form.querySelector(".ruling").after(reusable);
  reusable.hidden = false;
  scrollBy(0, form.getBoundingClientRect().top - top);
}

function reuse(button) {
  const { comment, points } = button.form.elements;
  const lines = comment.value.split("\n").filter(Boolean);
  const others = lines.filter((line) => line !== button.textContent);
  comment.value = (others.length < lines.length ? others : [...lines, button.textContent]).join(
    "\n",
  );
  if (!points.value) points.value = button.dataset.points;
  points.focus();
}

document.addEventListener("focusin", offerComments);
document.addEventListener("focusin", ({ target }) => {
  lastPile = target.closest("form.pile")?.getAttribute("id") ?? lastPile;
});
document.addEventListener("change", showSelection);
document.addEventListener("click", ({ target }) => {
  if (target.matches("#reusable button")) reuse(target);
  if (target.matches("[data-tick]")) {
    for (const box of all("[name=answer]", target.form))
      box.checked = target.dataset.tick === "all";
  }
});

document.addEventListener("shown", ({ detail }) => {
  showSelection();
  offerComments();
  const first = document.querySelector("[data-waiting]") ?? document.querySelector("form.pile");
  if (detail.isFirst && first && matchMedia("(pointer: fine)").matches) {
    first.elements.points.focus({ preventScroll: true });
  }
});
