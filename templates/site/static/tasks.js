// Python does one thing at a time for the student. This says what, and offers to stop it.

import { $, say } from "./page.js";
import { Lost, Python } from "./python.js";

export class Tasks {
  python = new Python((state, values) => this.#announce(state, values));
  #current = null;

  /** `prepare` gets Python ready, as after a restart. */
  constructor(prepare) {
    this.prepare = prepare;
    $("stop").onclick = () => this.stop();
  }

  get isBusy() {
    return this.#current !== null;
  }

  /** `work(signal)` may resolve to an error's text. `report(text)` shows it, or any other failure. */
  async perform(name, report, work) {
    if (this.#current) return;
    const task = { name, controller: new AbortController(), isDropped: false };
    this.#current = task;
    const stopping = setTimeout(() => this.#current === task && this.#showBusy(true, true), 400);
    this.#showBusy(true, false);
    this.#announce("working");
    let [error, state] = [null, "ready"];
    try {
      error = await work(task.controller.signal);
    } catch (lost) {
      if (!(lost instanceof Lost)) throw lost;
      [error, state] = [say(lost.message), lost.message === "no_python" ? "offline" : "loading"];
    } finally {
      clearTimeout(stopping);
      if (!task.isDropped) this.#finish();
    }
    if (error && !task.isDropped) report(error);
    this.showState(state);
    if (state === "loading") this.prepare();
  }

  stop() {
    this.#current?.controller.abort();
  }

  /** The task no longer has a point: it is stopped, nothing is said, and another may start. */
  drop() {
    if (!this.#current) return;
    this.#current.isDropped = true;
    this.stop();
    this.#finish();
  }

  /** What Python is at when no task is under way. */
  showState(state) {
    if (!this.#current) this.#announce(state);
  }

  #finish() {
    this.#current = null;
    if (document.activeElement === $("stop")) $("run").focus();
    this.#showBusy(false, false);
  }

  #showBusy(isBusy, canStop) {
    $("code").ariaBusy = isBusy;
    $("stop").hidden = !canStop;
  }

  #announce(state, values) {
    const shown = state === "working" ? (this.#current?.name ?? "loading") : state;
    $("state").dataset.state = shown;
    $("state").textContent = say(shown, values);
  }
}
