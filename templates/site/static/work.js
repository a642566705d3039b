// A student's work on one view: the code, the written answers, and the result that goes with them.

import { load, save } from "./store.js";

export class Work {
  /** `sitting` is null outside an exam. A revision has its own `key` and its own `start`. */
  constructor(view, sitting, { key = view.key, start = view.skeleton } = {}) {
    Object.assign(this, { view, sitting, key, start });
  }

  get isLocked() {
    return this.sitting !== null && this.sitting.phase !== "during";
  }

  get code() {
    return load(this.key) ?? this.start;
  }

  set code(text) {
    if (!this.isLocked) save(this.key, text);
  }

  get written() {
    return load(`${this.key}:written`) ?? {};
  }

  write(question, text) {
    if (!this.isLocked) save(`${this.key}:written`, { ...this.written, [question]: text });
  }

  /** What a result will be tied to, if it is asked for now. */
  get origin() {
    return { source: this.code, sitting: this.sitting?.id ?? null, checks: this.view.archive };
  }

  /** In practice, a stale result still helps while the code is being mended. In an exam, never. */
  get result() {
    const result = load(`${this.key}:result`);
    return !this.sitting || (result && this.#isMark(result)) ? result : null;
  }

  /** A result that arrives for another copy, or for another sitting, is dropped. */
  keep(result) {
    if (!this.sitting || this.#isMark(result)) save(`${this.key}:result`, result);
  }

  forgetResult() {
    save(`${this.key}:result`, null);
  }

  erase() {
    for (const suffix of ["", ":result", ":written"]) save(this.key + suffix, null);
  }

  #isMark(result) {
    const { phase, id } = this.sitting;
    const isOwn = phase === "after" && (result.sitting ?? null) === id;
    return isOwn && isCurrent(result, this.code, this.view.archive);
  }
}

/** It was made for this code, by these checks. The oldest results do not name their checks. */
export const isCurrent = (result, code, archive) =>
  result.source === code && (result.checks ?? archive) === archive;

/** An answer that no public check can judge is never counted as passed, nor its exercise as done. */
export function progress(questions) {
  const count = (wanted) => questions.filter(({ state }) => state === wanted).length;
  const [passed, unchecked] = [count("passed"), count("unchecked")];
  const total = questions.length - count("on_paper");
  return { passed, unchecked, total, done: total > 0 && passed === total };
}
