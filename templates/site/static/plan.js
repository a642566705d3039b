// From the history to today's ten minutes, and to the mastery of each skill.

import { createEmptyCard, fsrs, Rating } from "ts-fsrs";
import { isSameDay, reviewsOf } from "./history.js";

const RATINGS = { wrong: Rating.Again, mended: Rating.Hard, right: Rating.Good };
// A question is met once a day at most, and comes back within a school term.
const scheduler = fsrs({ enable_short_term: false, maximum_interval: 90 });

function dueDate(reviews) {
  let card = createEmptyCard(new Date(reviews[0].at));
  for (const { at, outcome } of reviews) {
    card = scheduler.next(card, new Date(at), RATINGS[outcome]).card;
  }
  return card.due;
}

/** Every question, with its `state`: `new`, `failed`, `due` or `solid`. */
export function standings(exercises, now) {
  return exercises.flatMap((exercise) => {
    const all = reviewsOf(exercise.slug);
    return exercise.questions.map((question) => {
      const reviews = all.filter((review) => review.question === question.id);
      const [last, due] = [reviews.at(-1), reviews.length ? dueDate(reviews) : null];
      let state = "solid";
      if (!last) state = "new";
      else if (last.outcome === "wrong") state = "failed";
      else if (due <= now || isSameDay(due, now)) state = "due";
      return { exercise, question, reviews, last, due, state };
    });
  });
}

/** A mistake is mended where it was made. Anything else is done afresh, with other values if any. */
function task({ exercise, question, reviews, last }, reason) {
  const level = reason === "write" ? "write" : last.level;
  const isOwnWork = reason === "failed" && last.place in exercise.archives;
  const [own, ...others] = exercise.folders;
  let folder = own;
  if (isOwnWork) folder = last.place.split(":")[0];
  else if (others.length) folder = others[reviews.length % others.length];
  const query = new URLSearchParams({ [isOwnWork ? "mend" : "again"]: question.id, level });
  const href = `${encodeURIComponent(folder)}/index.html?${query}`;
  return { exercise, question, reason, href, isFresh: !isOwnWork && folder !== own };
}

const isStillToWrite = ({ question, reviews, state }) =>
  state === "solid" &&
  question.hasWriteLevel &&
  !reviews.some(({ level, outcome }) => level === "write" && outcome !== "wrong");

/** What failed, then what is due, then what was only ever completed, for about `minutes`. */
export function plan(all, now, minutes) {
  const inState = (wanted) => all.filter(({ state }) => state === wanted);
  const oldestFirst = (a, b) => a.last.at - b.last.at;
  const isDoneToday = ({ at, revised, outcome }) =>
    revised && outcome !== "wrong" && isSameDay(at, now);
  const done = all.filter(({ reviews }) => reviews.some(isDoneToday));
  const toWrite = all.filter((each) => isStillToWrite(each) && !done.includes(each));
  const waiting = [
    ...inState("failed").map((each) => task(each, "failed")),
    ...inState("due")
      .sort((a, b) => a.due - b.due)
      .map((each) => task(each, "due")),
    ...toWrite.sort(oldestFirst).map((each) => task(each, "write")),
  ];
  let left = minutes - done.reduce((sum, { question }) => sum + question.minutes, 0);
  const tasks = [];
  while (waiting.length && left >= waiting[0].question.minutes / 2) {
    left -= waiting[0].question.minutes;
    tasks.push(waiting.shift());
  }
  const [next] = inState("solid")
    .map(({ due }) => due)
    .sort((a, b) => a - b);
  return { done, tasks, hasMore: waiting.length > 0, next };
}

/** The skills that were practised, the most in need first, with their questions in each state. */
export function mastery(all) {
  const skills = new Map();
  for (const { question, state } of all) {
    for (const skill of question.skills) {
      const counts = skills.get(skill) ?? { skill, total: 0, new: 0, solid: 0, due: 0, failed: 0 };
      counts.total += 1;
      counts[state] += 1;
      skills.set(skill, counts);
    }
  }
  const success = (counts) => counts.solid / (counts.total - counts.new);
  const practised = [...skills.values()].filter((counts) => counts.new < counts.total);
  return practised.sort((a, b) => success(a) - success(b) || b.solid - a.solid);
}
