// What the student got right or wrong, and when. Revision is planned from this alone.

import { load, save } from "./store.js";

export const isSameDay = (one, other) =>
  new Date(one).toDateString() === new Date(other).toDateString();

/** Each has `at`, `question`, `level`, `place`, `answer`, `revised`, and an `outcome`:
 * `right` at the first try, `mended` later that day, or `wrong`. */
export const reviewsOf = (slug) => load(`${slug}:reviews`) ?? [];

function fingerprint(source, [first, last]) {
  const text = source
    .split("\n")
    .slice(first - 1, last)
    .join("\n")
    .replace(/ *#.*| +$/gm, "");
  let hash = 0;
  for (const letter of text) hash = (Math.imul(hash, 31) + letter.codePointAt(0)) | 0;
  return hash;
}

/** `place` names the piece of work. An answer that is checked again as it stands is not a review. */
export function record({ slug, level, place, revised = false }, { source, questions }) {
  const reviews = reviewsOf(slug);
  const at = Date.now();
  for (const { id, state, span } of questions) {
    if (state !== "passed" && state !== "failed") continue;
    const [answer, outcome] = [fingerprint(source, span), state === "passed" ? "right" : "wrong"];
    const last = reviews.findLast((review) => review.question === id && review.place === place);
    const wasWrong = last?.outcome === "wrong";
    if (last?.answer === answer && wasWrong === (outcome === "wrong")) continue;
    if (!last || !isSameDay(last.at, at)) {
      reviews.push({ at, question: id, level, place, answer, outcome, revised });
    } else if (wasWrong) {
      Object.assign(last, {
        at,
        answer,
        revised,
        outcome: outcome === "right" ? "mended" : "wrong",
      });
    } else if (outcome === "right") {
      last.answer = answer;
    }
  }
  if (reviews.length)
    save(
      `${slug}:reviews`,
      reviews.sort((a, b) => a.at - b.at),
    );
}

/** Those of two devices. Of two versions of one day's review, the later one is kept. */
export function merged(reviews, others) {
  const all = [...reviews, ...others].sort((a, b) => a.at - b.at);
  const name = ({ question, place, at }) => [question, place, new Date(at).toDateString()].join();
  return [...new Map(all.map((review) => [name(review), review])).values()].sort(
    (a, b) => a.at - b.at,
  );
}
