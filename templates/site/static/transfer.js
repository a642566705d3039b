// Progress as a file, to be opened on another device. Opening one adds to what is there.

import { merged } from "./history.js";
import { $, element, saveFile, say, settings, warn } from "./page.js";
import { everything, load, save } from "./store.js";

const [KIND, FORMAT, LARGEST] = ["grader-progress", 1, 20_000_000];

const isText = (value) => typeof value === "string";
const isTable = (value) => value?.constructor === Object;
const isListOf = (isItem) => (value) => Array.isArray(value) && value.every(isItem);
const isReview = (review) =>
  Number.isFinite(new Date(review?.at).getTime()) &&
  [review.question, review.place, review.level].every(isText) &&
  ["right", "mended", "wrong"].includes(review.outcome);
const isVerdict = (verdict) =>
  [verdict?.id, verdict?.state, verdict?.explanation].every(isText) &&
  [verdict.lines, verdict.span, verdict.exact].every(Array.isArray);

// What each key holds, by its last word. Any other holds a text, or the end of an exam.
const SHAPES = {
  reviews: isListOf(isReview),
  result: (result) => isText(result?.source) && isListOf(isVerdict)(result.questions),
  written: (answers) => isTable(answers) && Object.values(answers).every(isText),
  sitting: isTable,
};

function isSound([key, value]) {
  const [first, ...rest] = key.split(":");
  if (first.includes("/")) return false;
  if (!rest.length) return isText(value) || Number.isFinite(value);
  return Object.hasOwn(SHAPES, rest.at(-1)) ? SHAPES[rest.at(-1)](value) : isText(value);
}

/** The keys that stand or fall together: those of one exam, or of one exercise at one level. */
function pieceOf(key) {
  const [folder, level] = key.split(":");
  return folder.startsWith("exam-") ? folder : `${folder}:${level}`;
}

function nameOf(piece) {
  const exam = settings.exams.find(({ key }) => key === piece);
  return (exam ?? settings.exercises.find(({ archives }) => piece in archives))?.title ?? piece;
}

/** Both sides have code, written answers or a sitting there, and they differ. */
function isAtOdds([key, value]) {
  const isWork = !/^name$|:(result|view|reviews)$|:again/.test(key);
  return isWork && load(key) !== null && JSON.stringify(load(key)) !== JSON.stringify(value);
}

/** Resolves to `keep` or `take`, or to nothing if the student thinks better of it. */
function askAbout(pieces) {
  const names = [...new Set([...pieces].map(nameOf))];
  $("conflicts").replaceChildren(...names.map((name) => element("li", {}, name)));
  $("conflict").returnValue = "";
  $("conflict").showModal();
  return new Promise((resolve) => {
    $("conflict").onclose = () => resolve($("conflict").returnValue);
  });
}

async function read(file) {
  try {
    return file.size <= LARGEST ? JSON.parse(await file.text()) : null;
  } catch {
    return null;
  }
}

export async function openProgress(file) {
  const content = await read(file);
  const isOurs = content?.kind === KIND;
  if (isOurs && content.format > FORMAT) return warn(say("progress_newer", file));
  const entries = isOurs && isTable(content.entries) ? Object.entries(content.entries) : null;
  if (!entries?.every(isSound)) return warn(say("progress_bad", file));
  const disputed = new Set(entries.filter(isAtOdds).map(([key]) => pieceOf(key)));
  const choice = disputed.size ? await askAbout(disputed) : "keep";
  if (!choice) return;
  const isDisputed = (key) => disputed.has(pieceOf(key));
  if (choice === "take") {
    for (const key of Object.keys(everything()).filter(isDisputed)) save(key, null);
  }
  for (const [key, value] of entries) {
    if (key.endsWith(":reviews")) save(key, merged(load(key) ?? [], value));
    else if (isDisputed(key) ? choice === "take" : load(key) === null) save(key, value);
  }
  warn(say("progress_opened", file));
}

export function saveProgress() {
  const content = { kind: KIND, format: FORMAT, entries: everything() };
  const name = `${say("progress_file")}-${new Date().toLocaleDateString("sv")}.json`; // 2027-01-16
  saveFile(name, JSON.stringify(content), "application/json");
}
