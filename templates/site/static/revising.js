// A page that was opened from today's plan: `?mend=QUESTION`, or `?again=QUESTION` to do it afresh.

import { $, say, settings } from "./page.js";
import { load, save } from "./store.js";
import { Work } from "./work.js";

/** A text cut before each heading of a question. Null if the student has changed the headings. */
function sections(text, view) {
  const headings = view.questions.map((id) => view.written[id] ?? view.headings[id]);
  const lines = text.split("\n");
  const cuts = headings.map((heading) => lines.findIndex((line) => line.trim() === heading));
  if (!cuts.every((cut, index) => cut > (cuts[index - 1] ?? -1))) return null;
  return [0, ...cuts].map((start, index) => lines.slice(start, cuts[index]));
}

/** The student's own answers to the earlier questions, which this one may need, then the skeleton. */
function freshStart(view, question) {
  const blank = sections(view.skeleton, view);
  const own = settings.views.map((each) => sections(load(each.key) ?? "", each)).filter(Boolean);
  const blanksIn = (lines) => lines.join("\n").split("____").length;
  const rank = view.questions.indexOf(question) + 1;
  const furthest = (lines, index) =>
    [...own.map((parts) => parts[index]), lines].sort((a, b) => blanksIn(a) - blanksIn(b))[0];
  const parts = blank?.map((lines, index) => (index < rank ? furthest(lines, index) : lines));
  return parts ? parts.flat().join("\n") : view.skeleton;
}

export class Revision {
  /** Null for an ordinary visit. */
  static fromAddress() {
    const query = new URLSearchParams(location.search);
    const question = query.get("again") ?? query.get("mend");
    const view =
      settings.views.find(({ level }) => level === query.get("level")) ?? settings.views[0];
    const isKnown = !settings.exam && view.questions.includes(question);
    return isKnown ? new Revision(view, question, query.has("again")) : null;
  }

  constructor(view, question, isAfresh) {
    Object.assign(this, { view, question, isAfresh, work: new Work(view, null) });
    this.place = view.key;
    if (isAfresh) {
      const key = `${view.key}:again`;
      this.work = new Work(view, null, { key, start: freshStart(view, question) });
      this.place = `${key}:${question}:${new Date().toDateString()}`;
      if (load(`${key}:for`) !== this.place) this.work.erase();
      save(`${key}:for`, this.place);
    }
  }

  /** Those to check. The earlier ones tell whose fault a failure is. */
  get questions() {
    const { questions } = this.view;
    return this.isAfresh ? questions.slice(0, questions.indexOf(this.question) + 1) : questions;
  }

  /** A result, less the questions that are not being revised and do not stand in the way. */
  narrowed(result) {
    const own = result.questions.find(({ id }) => id === this.question);
    const needed = own.state === "waiting" ? own.rests_on : [];
    const questions = result.questions.filter((each) => each === own || needed.includes(each.id));
    return this.isAfresh ? { ...result, questions } : result;
  }

  show() {
    const own = this.work.result?.questions.find(({ id }) => id === this.question);
    const label = this.view.headings[this.question].split(" ").at(-1);
    const toDo = this.isAfresh ? "revising" : "revising_own";
    $("revising").hidden = false;
    $("revising").firstChild.textContent = say(own?.state === "passed" ? "revised" : toDo, {
      label,
    });
    document.body.classList.add("revising");
  }
}
