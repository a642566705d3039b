// The verdicts of a check, in the panel and beside the questions of the statement.

import { $, element, picture, say, settings } from "./page.js";
import { progress } from "./work.js";

const format = new Intl.NumberFormat(settings.language, { maximumFractionDigits: 2 }).format;
const ATTENTION = ["failed", "error", "started", "waiting"]; // the most pressing first

/** `index` is 0 for the scores and 1 for the maxima, which are exact fractions. */
function sum(questions, index) {
  const fractions = questions.map(({ exact }) => exact[index].split("/"));
  return fractions.reduce((total, [top, bottom = 1]) => total + top / bottom, 0);
}

/** Public examples prove too little to give points. */
export function summary(questions) {
  const counts = progress(questions);
  const passed = say("progress", counts);
  if (!settings.hidden)
    return counts.unchecked ? `${passed} · ${say("unchecked", counts)}` : passed;
  const points = { score: format(sum(questions, 0)), max: format(sum(questions, 1)) };
  const waiting = questions.filter((question) => question.pending);
  const pending = sum(waiting, 1) - sum(waiting, 0);
  const note = pending ? ` (${say("pending", { pending: format(pending) })})` : "";
  return `${passed} · ${say("points", points)}${note}`;
}

function badge(node, { state = "", word = "" } = {}) {
  node.dataset.state = state;
  node.textContent = word;
  return node;
}

function explanation(question, { goToLine, step }) {
  // `Attendu : [1, 3]` lines up with the line under it; a sentence reads better as a sentence.
  const kind = (text) => (/^(\S+( \d+)? *:)? /.test(text) ? "value" : "");
  const sentence = (text) =>
    element("p", { className: text === question.diagnosis ? "diagnosis" : kind(text) }, text);
  const link = (line) =>
    element("button", { className: "link", onclick: () => goToLine(line) }, say("line", { line }));
  return element(
    "div",
    { className: "explanation" },
    element(
      "div",
      {},
      ...question.explanation.split("\n").map(sentence),
      ...question.lines.map(link),
      question.can_step &&
        element(
          "button",
          { className: "link", onclick: () => step(question.id) },
          say("step_call"),
        ),
    ),
    question.picture && picture(question.picture),
  );
}

function verdict(question, open, actions) {
  const heading = [
    element("b", {}, question.label),
    element("code", {}, question.id),
    badge(element("span", { className: "badge" }), question),
    settings.hidden && element("small", {}, `${format(question.score)} / ${format(question.max)}`),
  ];
  const node = question.explanation
    ? element(
        "details",
        { open },
        element("summary", {}, ...heading),
        explanation(question, actions),
      )
    : element("div", {}, element("p", {}, ...heading));
  node.dataset.question = question.id;
  return node;
}

/** `result` may be null. One question alone is unfolded: the one to work on. */
export function showResult(result, article, actions) {
  const questions = result?.questions ?? [];
  const [first] = ATTENTION.flatMap((state) => questions.filter((q) => q.state === state));
  const { passed, unchecked, total } = progress(questions);
  const isAllRight = passed > 0 && passed + (settings.hidden ? 0 : unchecked) === total;
  const praise = isAllRight ? [say(settings.hidden ? "all_passed" : "all_passed_public")] : [];
  $("welcome").hidden = Boolean(result);
  $("summary").replaceChildren(
    ...(result ? [element("h2", {}, summary(questions))] : []),
    element("p", { id: "stale", className: "note", hidden: true }, say("stale")),
    ...[...(result?.notes ?? []), ...praise].map((note) =>
      element("p", { className: "note" }, note),
    ),
  );
  $("verdicts").replaceChildren(...questions.map((q) => verdict(q, q === first, actions)));
  for (const node of article.querySelectorAll(".badge")) {
    const { question } = node.closest("[data-question]").dataset;
    badge(
      node,
      questions.find(({ id, state }) => id === question && state !== "to_do"),
    );
  }
}

export function revealMistake() {
  const open = $("verdicts").querySelector("[open]");
  const isCut = open && open.offsetTop + open.offsetHeight > $("results").clientHeight;
  $("results").scrollTop = isCut ? open.offsetTop - 8 : 0;
}

export const faultyLines = ({ questions }) =>
  questions.filter(({ state }) => state === "failed").flatMap(({ lines }) => lines);
