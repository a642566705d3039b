// The list of exercises: its filters, and the student's progress.

import { record } from "./history.js";
import { keepOffline } from "./offline.js";
import { $, say, settings } from "./page.js";
import { isFound } from "./search.js";
import { Sitting } from "./sitting.js";
import { load } from "./store.js";
import { openProgress, saveProgress } from "./transfer.js";
import { isCurrent, progress } from "./work.js";

const cards = [...document.querySelectorAll("[data-slug]")];
const exerciseOf = (card) => settings.exercises.find(({ slug }) => slug === card.dataset.slug);

function filter() {
  const { words, ...choices } = Object.fromEntries(new FormData($("filters")));
  const wanted = Object.entries(choices).filter(([, value]) => value);
  for (const card of cards) {
    const facts = JSON.parse(card.dataset.facts);
    const isChosen = wanted.every(([name, value]) => facts[name].includes(value));
    card.hidden = !(isChosen && isFound(card, words));
  }
  $("no-match").hidden = cards.some((card) => !card.hidden);
}

function filterBySkill(skill) {
  $("filters").reset();
  $("filters").elements.skill.value = skill;
  filter();
  $("filters").scrollIntoView({ behavior: "smooth" });
}

/** The best of its levels and statements counts. Returns whether the exercise is finished. */
function showProgress(card) {
  const works = Object.entries(exerciseOf(card).archives).map(([key, archive]) => {
    const [code, result] = [load(key), load(`${key}:result`)];
    const isValid = result && isCurrent(result, code ?? result.source, archive);
    return { code, result, counts: isValid ? progress(result.questions) : null };
  });
  const [best] = works
    .map(({ counts }) => counts)
    .filter((counts) => counts?.total)
    .sort((a, b) => b.done - a.done || b.passed - a.passed);
  let text = say(works.some(({ result }) => result) ? "to_check" : "started");
  if (best?.done) text = say("done");
  else if (best?.unchecked) text = `${say("progress", best)} · ${say("unchecked", best)}`;
  else if (best) text = say("progress", best);
  const line = card.querySelector(".progress");
  line.hidden = !best && works.every(({ code }) => code === null);
  line.firstChild.value = best ? best.passed / best.total : 0;
  line.lastChild.textContent = text;
  card.classList.toggle("done", Boolean(best?.done));
  return best?.done;
}

/** Results that were saved with no history, or brought in a file, join it. None counts twice. */
function completeHistory() {
  for (const { slug, archives } of settings.exercises) {
    for (const place of Object.keys(archives)) {
      const result = load(`${place}:result`);
      if (result) record({ slug, place, level: place.split(":")[1] }, result);
    }
  }
}

async function show() {
  const passed = cards.filter(showProgress).length;
  $("overall").textContent = say("overall", { passed, total: cards.length });
  for (const card of document.querySelectorAll("[data-exam]")) {
    const { phase } = new Sitting({ key: card.dataset.exam });
    const textContent = say(phase === "during" ? "exam_running" : "exam_over");
    Object.assign(card.querySelector(".progress"), { textContent, hidden: phase === "before" });
  }
  filter();
  completeHistory();
  // The scheduler may come from another host. The rest of the page does not wait for it.
  await import("./revision.js").then((module) => module.showRevision(filterBySkill), console.warn);
}

$("filters").addEventListener("input", filter);
$("filters").onsubmit = (event) => event.preventDefault();
$("save-progress").onclick = saveProgress;
$("open-progress").onclick = () => $("file").click();
$("file").onchange = async ({ target }) => {
  const [file] = target.files;
  await openProgress(file);
  target.value = ""; // or choosing the same file again would do nothing
  $("alert").scrollIntoView({ block: "nearest" });
  show();
};
addEventListener("pageshow", show); // also on coming back with the browser's Back button
keepOffline([]).then((isKept) => {
  $("kept").hidden = !isKept;
});
