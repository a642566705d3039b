// Running the student's code, to see what it prints or to step through it.

import { cancelInput, clearBusy, clearOutput, isWaitingForInput, showOutput } from "./output.js";
import { $, choose, say } from "./page.js";
import { Stepper } from "./stepper.js";

const anySeed = () => Math.floor(Math.random() * 2 ** 30);

export class Running {
  #last = null; // the last run's draws and typed lines, to step through that very run

  /** `current()` gives the work that is in view. */
  constructor(tasks, current, markLine) {
    Object.assign(this, { tasks, current, stepper: new Stepper(markLine) });
    $("run").onclick = () => this.run();
    $("step-run").onclick = () => this.run({ ...this.#last, recorded: true });
    $("step-call").form.onsubmit = (event) => {
      event.preventDefault();
      const call = $("step-call").value.trim();
      if (call && call !== this.failing?.call) this.step({ call });
      else if (call) this.step({ question: this.failing.question });
      else this.run({ recorded: true });
    };
    this.stepper.close();
  }

  run({ typed = [], seed = anySeed(), recorded = false } = {}) {
    if (this.tasks.isBusy) return;
    const work = this.current();
    const request = { action: "run", source: work.code, typed, seed, recorded };
    const again = (line) => this.run({ typed: [...typed, line], seed, recorded });
    const listen = (kind, text) => work === this.current() && showOutput(kind, text, again);
    choose("tab", "output");
    $("step-run").hidden = true;
    const report = (text) => showOutput("error", text);
    return this.tasks.perform(recorded ? "recording" : "running", report, async (signal) => {
      this.#last = { typed, seed };
      const options = { view: work.view, signal, listen };
      const { error, trace } = await this.tasks.python.ask(request, options).finally(() => {
        $("step-run").hidden = !this.#isInView(work, request.source) || isWaitingForInput();
      });
      clearBusy();
      if (!error && !$("output").firstChild) showOutput("note", say("no_output"));
      if (!this.#isInView(work, request.source)) cancelInput();
      else if (trace && !isWaitingForInput()) this.#open(trace);
      return error;
    });
  }

  /** Through a `call` of the student's, or through the call on which a `question` fails. */
  step({ call = "", question = "" }) {
    if (this.tasks.isBusy) return;
    const work = this.current();
    const { view, code: source } = work;
    choose("tab", "steps");
    this.stepper.close(say("recording"));
    const report = (text) => this.stepper.close(text, true);
    return this.tasks.perform("recording", report, async (signal) => {
      const request = {
        action: "step",
        source,
        level: view.level,
        call,
        question,
        seed: anySeed(),
      };
      const { error, trace } = await this.tasks.python.ask(request, { view, signal });
      if (!this.#isInView(work, source)) return say("step_stale");
      // A check's call may be nested in a function, or use stand-ins: only the check can make it.
      this.failing = question && trace ? { question, call: trace.call } : null;
      if (trace) this.#open(trace);
      return error;
    });
  }

  /** What was shown of the code no longer holds. */
  codeChanged() {
    cancelInput();
    $("step-run").hidden = true;
    if (this.stepper.isOpen) this.stepper.close(say("step_stale"));
  }

  clear() {
    clearOutput();
    this.stepper.close();
  }

  #isInView(work, source) {
    return work === this.current() && work.code === source;
  }

  #open(trace) {
    choose("tab", "steps");
    this.stepper.open(trace);
  }
}
