// Reading the page again, while all that the teacher was doing on it stays as it is.

const FIELDS = "input:not([type=hidden], [type=file]), textarea, select";

const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const stateOf = (field) => (isTick(field) ? field.checked : field.value);
const saved = new WeakMap(); // what was last sent from a field

function initialState(field) {
  if (saved.has(field)) return saved.get(field);
  if (field.tagName !== "SELECT") return isTick(field) ? field.defaultChecked : field.defaultValue;
  return (field.querySelector("[selected]") ?? field.options[0]).value;
}

/** Each field, by a name that it keeps from one reading of the page to the next. */
function fields() {
  const found = new Map();
  for (const field of document.querySelectorAll(`#page :is(${FIELDS})`)) {
    const own = field.dataset.key ?? (isTick(field) ? field.value : "");
    const name = [field.form?.getAttribute("id"), field.name, own].join("|");
    let rank = 0;
    while (found.has(`${name}|${rank}`)) rank += 1;
    found.set(`${name}|${rank}`, field);
  }
  return found;
}

/** Points or a comment that were typed, and never sent. */
export function hasUnsentRuling() {
  const typed = document.querySelectorAll("[data-ruling] :is([name=points], [name=comment])");
  return [...typed].some((field) => field.value.trim() && field.value !== initialState(field));
}

export function sameAs(element) {
  return element.isConnected ? element : document.getElementById(element.getAttribute("id"));
}

export function typedIn(form) {
  return [...form.querySelectorAll(FIELDS)].map((field) => [field, stateOf(field)]);
}

/** These fields may now take what the app has for them, unless they are typed in again. */
export function noteSaved(typed) {
  for (const [field, state] of typed) saved.set(field, state);
}

export async function refresh() {
  const text = await (await fetch(location.href)).text();
  const fresh = new DOMParser().parseFromString(text, "text/html");
  const before = fields();
  const focused = document.activeElement;
  const top = focused.getBoundingClientRect().top;
  const selection = [focused.selectionStart, focused.selectionEnd];
  const scrolled = [...document.querySelectorAll(".scroll, aside")].map((box) => [
    box.scrollLeft,
    box.scrollTop,
  ]);
  for (const details of document.querySelectorAll("#page details[id]")) {
    fresh.getElementById(details.id)?.toggleAttribute("open", details.open);
  }

  // Chromium tells of a change when a field that is being typed in is removed.
  const ignore = (event) => event.stopImmediatePropagation();
  for (const name of ["change", "focusout"]) addEventListener(name, ignore, true);
  document.querySelector("#page").replaceWith(fresh.querySelector("#page"));
  for (const name of ["change", "focusout"]) removeEventListener(name, ignore, true);
  document.title = fresh.title;

  document.querySelectorAll(".scroll, aside").forEach((box, index) => {
    box.scrollTo(...(scrolled[index] ?? [0, 0]));
  });
  let successor = focused.matches("#page [id]") ? sameAs(focused) : null;
  for (const [name, field] of fields()) {
    const old = before.get(name);
    if (!old) continue;
    const isTyped = stateOf(old) !== initialState(old);
    if (isTyped) field[isTick(field) ? "checked" : "value"] = stateOf(old);
    if (isTyped && field.form?.matches("[data-auto]")) saveOnLeaving(field, old === focused);
    if (old === focused) successor = field;
  }
  successor?.focus({ preventScroll: true });
  if (successor?.selectionStart != null) successor.setSelectionRange(...selection);
  document.dispatchEvent(new CustomEvent("shown", { detail: {} }));
  if (successor) scrollBy(0, successor.getBoundingClientRect().top - top);
}

/** The browser tells of no change for a text that was put back by a script. */
function saveOnLeaving(field, isFocused) {
  if (isFocused)
    field.addEventListener("focusout", () => field.form.requestSubmit(), { once: true });
}
