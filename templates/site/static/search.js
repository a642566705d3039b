// Looking an exercise up, by the rule of grader/exercise/notions.py.

/** Each word is in the card's `data-words` or, whole, in its `data-code`. */
export function isFound({ dataset }, search) {
  const words = search.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().split(/\s+/);
  const code = dataset.code.split(" ");
  const name = (word) => word.replace(/^.*\.|[()]+$/g, "");
  return words.every((word) => dataset.words.includes(word) || code.includes(name(word)));
}
