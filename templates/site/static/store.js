// The browser's storage. docs/site.md lists its keys, which every later version must still read.

import { say, warn } from "./page.js";

// Two sites on one host keep their work apart.
const prefix = `grader:${new URL("..", import.meta.url).pathname}`;
const unsaved = new Map();

export function load(key) {
  try {
    return unsaved.has(key) ? unsaved.get(key) : JSON.parse(localStorage.getItem(prefix + key));
  } catch {
    return null;
  }
}

export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
    warn(say("not_saved"));
  }
}

/** All that this site has stored. A key with a slash is that of a site in a sub-folder. */
export function everything() {
  const stored = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  const keys = [...stored.map((key) => key.slice(prefix.length)), ...unsaved.keys()];
  const entries = keys.filter((key) => !key.includes("/")).map((key) => [key, load(key)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}
