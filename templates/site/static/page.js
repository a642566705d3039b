// What every script shares: the page's settings and words, and the making of elements.

export const $ = (id) => document.getElementById(id);

export const settings = JSON.parse($("settings").textContent);

export const say = (key, values = {}) =>
  settings.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** Strings among the children stay text: nothing that a program prints is read as markup. */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child));
  return node;
}

export function warn(text) {
  Object.assign($("alert"), { textContent: text, hidden: !text });
}

/** Checks one of the radio buttons that choose a tab, a pane or a view. */
export function choose(name, value) {
  document.querySelector(`[name=${name}][value="${value}"]`).checked = true;
}

export function saveFile(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
}

/** A table of rows under its caption. It scrolls if it is too wide. */
export const captioned = (caption, table) =>
  element(
    "figure",
    { className: "rows" },
    element("figcaption", {}, caption),
    element("div", { className: "scrolls" }, table),
  );

/** A grid of short texts, such as a board. */
export function picture({ rows, marked, caption }) {
  const cell = (text, i, j) => {
    const isMarked = marked.some(([row, column]) => row === i && column === j);
    return element("td", {}, isMarked ? element("mark", {}, text) : text);
  };
  const lines = rows.map((row, i) => element("tr", {}, ...row.map((text, j) => cell(text, i, j))));
  return element(
    "figure",
    { className: "picture" },
    caption && element("figcaption", {}, caption),
    element("div", { className: "scrolls" }, element("table", {}, ...lines)),
  );
}
