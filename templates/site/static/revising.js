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

const blanksIn = (lines) => lines.join("\n").split("____").length - 1;

/** Of work on another statement, only what holds all the code that this one gives. */
function holdsTheGivenCode(own, given) {
  const isKept = (line) => line.includes("____") || own.some((each) => each.trim() === line.trim());
  return given.every(isKept);
}

/** Work that has lost its headings: all that comes before the answer, as it was last checked. */
function beforeTheAnswer(question) {
  const results = settings.views.map(({ key }) => load(`${key}:result`)).filter(Boolean);
  const starts = results.flatMap(({ source, questions }) => {
    const [first] = questions.find(({ id }) => id === question)?.span ?? [];
    return first ? [source.split("\n").slice(0, first - 1)] : [];
  });
  return starts.sort((a, b) => blanksIn(a) - blanksIn(b))[0];
}

/** The student's own answers to the earlier questions, which this one may need, then the skeleton. */
function freshStart(view, question) {
  const blank = sections(view.skeleton, view);
  if (!blank) return view.skeleton;
  const rank = view.questions.indexOf(question) + 1;
  const workUnder = (folder) =>
    settings.views
      .map(({ level }) => sections(load(`${folder}:${level}`) ?? "", view))
      .filter(Boolean);
  const [own, common] = [view.key.split(":")[0], view.slug].map(workUnder);
  const furthest = (given, index) => {
    const borrowed = common
      .map((parts) => parts[index])
      .filter((each) => index && holdsTheGivenCode(each, given));
    const choices = [...own.map((parts) => parts[index]), ...borrowed, given];
    return choices.sort((a, b) => blanksIn(a) - blanksIn(b))[0];
  };
  const earlier = [blank.slice(0, rank).flatMap(furthest), beforeTheAnswer(question)].filter(
    Boolean,
  );
  const [best] = earlier.sort((a, b) => blanksIn(a) - blanksIn(b));
  return [...best, ...blank.slice(rank).flat()].join("\n");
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
