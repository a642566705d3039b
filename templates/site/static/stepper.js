// Moving through a recorded run. Nothing is run again: each step is drawn from the recording.

import { $, captioned, element, picture, say } from "./page.js";
import { Drawer, State } from "./values.js";

const PACE = 600; // milliseconds between two steps, when they are played
const NEAR = 30; // rows of a table that are shown on each side of the current one

function sentence(step, frame, drawer, isLast) {
  const [kind, text] = step.error ?? [];
  const values = { ...frame, error: `${kind}: ${text}` };
  if (step.event === "return") return [say("step_return", values), " ", drawer.value(step.value)];
  if (kind === "NameError" && text.includes("'____'")) return [say("step_blank", values)];
  if (kind && !isLast) return [say("step_caught", values)];
  const keys = { line: "step_line", call: "step_entered", error: "step_error", end: "step_end" };
  return [say(keys[step.event], values)];
}

export class Stepper {
  #trace = null;
  #index = 0;
  #timer = null;

  /** `markLine(line)` shows the current line in the editor, or none for 0. */
  constructor(markLine) {
    this.markLine = markLine;
    const moves = {
      first: () => 0,
      back: () => this.#index - 1,
      next: () => this.#index + 1,
      last: () => Infinity,
    };
    for (const [name, target] of Object.entries(moves)) {
      $(`step-${name}`).onclick = () => this.#jump(target());
    }
    $("step-slider").oninput = ({ target }) => this.#jump(target.valueAsNumber);
    $("step-play").onclick = () => this.#setPlaying(this.#timer === null);
    $("step-shows").onchange = () => this.#show(this.#index);
    $("player").onkeydown = (event) => {
      const target = { ArrowLeft: moves.back, ArrowRight: moves.next }[event.key];
      if (!target || event.target.matches("input")) return;
      event.preventDefault();
      this.#jump(target());
    };
  }

  get isOpen() {
    return this.#trace !== null;
  }

  open(trace) {
    this.close(trace.steps.length ? "" : say("step_none"));
    if (!trace.steps.length) return;
    this.#trace = trace;
    $("step-call").value = trace.call;
    $("step-slider").max = trace.steps.length - 1;
    $("player").hidden = false;
    this.#show(0);
    $("step-next").focus();
  }

  close(note = say("step_help"), isError = false) {
    this.#setPlaying(false);
    this.#trace = null;
    $("player").hidden = true;
    Object.assign($("step-note"), { textContent: note, hidden: !note });
    $("step-note").className = isError ? "error" : "note";
    this.markLine(0);
  }

  #jump(index) {
    this.#setPlaying(false);
    this.#show(index);
  }

  #setPlaying(isPlaying) {
    clearInterval(this.#timer);
    this.#timer = isPlaying ? setInterval(() => this.#advance(), PACE) : null;
    $("step-play").textContent = say(isPlaying ? "step_pause" : "step_play");
    if (isPlaying && this.#index === this.#trace.steps.length - 1) this.#show(0);
  }

  /** If the exercise draws, playing goes from one state of the drawing to the next. */
  #advance() {
    const { steps } = this.#trace;
    const drawn = steps[this.#index].picture;
    const isNew = (step, index) => index > this.#index && (step.picture ?? drawn) !== drawn;
    const next = steps.findIndex(isNew);
    this.#show(next < 0 ? this.#index + 1 : next);
    if (this.#index === steps.length - 1) this.#setPlaying(false);
  }

  #show(wanted) {
    const trace = this.#trace;
    const last = trace.steps.length - 1;
    const index = Math.max(0, Math.min(wanted, last));
    const step = trace.steps[index];
    const state = new State(trace, step);
    const drawer = new Drawer(state, new State(trace, trace.steps[Math.max(index - 1, 0)]));
    const [frame] = state.frames;
    this.#index = index;
    $("step-slider").value = index;
    $("step-count").textContent = say("step_count", { step: index + 1, total: last + 1 });
    const cut = index === last && trace.cut ? [" ", say("step_cut")] : [];
    $("step-says").replaceChildren(...sentence(step, frame, drawer, index === last), ...cut);
    $("step-says").dataset.event = step.event;
    const showsTables = $("step-shows").querySelector(":checked").value === "tables";
    $("step-state").replaceChildren(
      ...(showsTables ? this.#tables(frame) : this.#variables(step, drawer)),
    );
    $("step-state").querySelector("tr.current")?.scrollIntoView({ block: "nearest" });
    this.markLine(step.event === "end" ? 0 : frame.line);
  }

  /** The running call comes first. Those that wait in the same function are folded. */
  #variables(step, drawer) {
    const { frames } = drawer.state;
    const shown = frames.filter((frame, index) => frame.values.length || frame.name || !index);
    const isFirstOfItsName = (frame) => frames.find(({ name }) => name === frame.name) === frame;
    const printed = this.#trace.output
      .slice(0, step.printed)
      .trimEnd()
      .split("\n")
      .slice(-6)
      .join("\n");
    const stack = element(
      "div",
      { className: "stack" },
      ...shown.map((frame) => drawer.frame(frame, isFirstOfItsName(frame))),
      drawer.tags.size && element("p", { className: "note" }, say("step_shared")),
      printed && element("p", { className: "note" }, say("step_printed")),
      printed && element("pre", {}, printed),
    );
    return step.picture === undefined ? [stack] : [picture(this.#trace.parts[step.picture]), stack];
  }

  /** Those of the loops under way in this call; or else of the last that ended, or of the next. */
  #tables(frame) {
    const index = this.#index;
    const own = this.#trace.tables.filter((table) => table.frame === frame.id);
    const isUnderWay = ({ rows, last }) => rows[0].step <= index && index <= last;
    const around = (own.length ? own : this.#trace.tables).filter(isUnderWay);
    const ended = (frame.name ? own : this.#trace.tables)
      .filter(({ last }) => last < index)
      .sort((a, b) => a.last - b.last);
    const shown = around.length ? around : [ended.at(-1) ?? own[0]].filter(Boolean);
    if (!shown.length) return [element("p", { className: "note" }, say("step_no_loop"))];
    return shown.map((table) => this.#table(table));
  }

  #table({ line, columns, rows, is_cut: isCut }) {
    const current = rows.findLastIndex(({ step }) => step <= this.#index);
    const first = Math.max(0, current - NEAR);
    const end = Math.max(current, 0) + NEAR;
    const lines = rows.slice(first, end).map(({ step, values, is_partial: isPartial }, offset) => {
      const turn = first + offset;
      const label = turn
        ? say(isPartial ? "step_partial" : "step_turn", { turn })
        : say("step_before");
      const className = turn === current ? "current" : turn > current ? "future" : "";
      return element(
        "tr",
        { className, onclick: () => this.#jump(step) },
        element("th", {}, label),
        ...values.map((value) => element("td", {}, value)),
      );
    });
    const gap = () => element("tr", {}, element("th", {}, "…"));
    const heads = element("tr", {}, ...["", ...columns].map((name) => element("th", {}, name)));
    const grid = element(
      "table",
      {},
      heads,
      first && gap(),
      ...lines,
      (isCut || end < rows.length) && gap(),
    );
    return captioned(say("step_loop", { line }), grid);
  }
}
