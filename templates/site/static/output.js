// What a run prints and draws, and the line that it waits for.

import { $, captioned, element, say } from "./page.js";

const panel = $("output");

function table({ caption, columns, rows }) {
  const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  const grid = element("table", {}, row("th", columns), ...rows.map((cells) => row("td", cells)));
  return captioned(caption, grid);
}

/** Shows one of Python's messages. `again(line)` is called when `input()` gets its answer. */
export function showOutput(kind, text, again) {
  if (kind === "working") panel.replaceChildren();
  if (text && kind !== "error") clearBusy();
  if (kind === "text" && text) {
    if (panel.lastChild?.tagName !== "PRE") panel.append(element("pre"));
    panel.lastChild.append(text);
  } else if (kind === "note" || kind === "error" || kind === "busy") {
    panel.append(element("p", { className: kind }, text));
  } else if (kind === "figure") {
    panel.append(element("img", { src: `data:image/png;base64,${text}`, alt: say("figure") }));
  } else if (kind === "table") {
    panel.append(table(JSON.parse(text)));
  } else if (kind === "input") {
    const field = element("input", { ariaLabel: say("input"), autocapitalize: "off" });
    field.addEventListener("keydown", ({ key }) => key === "Enter" && again(field.value));
    panel.append(field);
    field.focus();
  } else {
    return;
  }
  panel.scrollTop = panel.scrollHeight;
}

/** The note on where a long run is. It stays only if the student stops the run. */
export function clearBusy() {
  panel.querySelector(".busy")?.remove();
}

export const isWaitingForInput = () => panel.querySelector("input") !== null;

/** An answer would go to code that is no longer the student's. */
export function cancelInput() {
  const note = element("p", { className: "note" }, say("input_stale"));
  panel.querySelector("input")?.replaceWith(note);
}

const welcome = panel.firstChild;

export function clearOutput() {
  panel.replaceChildren(welcome);
  $("step-run").hidden = true;
}
