// The variables at one step: each call under way, with its lists and matrices drawn.
// grader/sandbox/worker/observing/recording.py writes what is read here.

import { element, say } from "./page.js";

const COLOURS = 5; // of the tags, in steps.css
const BRACKETS = { tuple: "( )", set: "{ }", frozenset: "{ }", dict: "{ }" };
const isObject = (value) => typeof value === "number";

/** The frames and the objects of one step. */
export class State {
  constructor({ parts }, step) {
    this.frames = step.frames.map((index) => parts[index]);
    const objects = Object.entries(parts[step.objects]);
    this.objects = new Map(objects.map(([number, index]) => [Number(number), parts[index]]));
  }

  /** A slice of a numpy array shares its numbers with that array. */
  identity(number) {
    return this.objects.get(number).base ?? number;
  }

  /** A tag for each object that can be changed, and that is reached in more than one way. */
  tags() {
    const shapes = [...this.objects.values()];
    const reached = [
      ...this.frames.flatMap(({ values }) => values.map(([, value]) => value)),
      ...shapes.flatMap(({ items }) => items),
    ].filter((value) => isObject(value) && this.objects.get(value).kind !== "tuple");
    const identities = reached.map((number) => this.identity(number));
    const shared = identities.filter((each, index) => identities.indexOf(each) !== index);
    return new Map([...new Set(shared)].sort((a, b) => a - b).map((each, i) => [each, i + 1]));
  }
}

/** Draws the values of `state`, and highlights what differs from `before`. */
export class Drawer {
  constructor(state, before) {
    Object.assign(this, { state, before, tags: state.tags() });
  }

  /** `around` holds the objects that this one is drawn inside: a list may hold itself. */
  value(value, around = []) {
    if (!isObject(value)) return element("code", {}, value);
    const tag = this.tags.get(this.state.identity(value));
    const label = tag && element("span", { className: `tag tag-${tag % COLOURS}` }, String(tag));
    const isTooDeep = around.includes(value) || around.length > 3;
    const body = isTooDeep ? element("code", {}, "...") : this.#object(value, [...around, value]);
    return element("span", { className: "object" }, body, label);
  }

  frame({ id, name, values }, isOpen) {
    const earlier = new Map(this.before.frames.find((frame) => frame.id === id)?.values);
    const rows = values.flatMap(([key, value]) => [
      element("dt", { className: earlier.get(key) === value ? "" : "changed" }, key),
      element("dd", { className: "scrolls" }, this.value(value)),
    ]);
    const numbers = values.filter(([, value]) => !isObject(value)).slice(0, 3);
    const glimpse = numbers.map(([key, value]) => `${key} = ${value}`).join(", ");
    return element(
      "details",
      { className: "frame", open: isOpen },
      element(
        "summary",
        {},
        element("b", {}, name || say("step_main")),
        element("small", {}, glimpse),
      ),
      element("dl", {}, ...rows),
    );
  }

  #object(number, around) {
    const { kind, items, keys, more } = this.state.objects.get(number);
    const earlier = this.before.objects.get(number)?.items;
    const isSet = kind === "set" || kind === "frozenset";
    const cell = (item, was) => {
      const isChanged = earlier && (isSet ? !earlier.includes(item) : was !== item);
      return element("td", { className: isChanged ? "changed" : "" }, this.value(item, around));
    };
    const head = (text) => element("th", {}, String(text));
    const row = (...cells) => element("tr", {}, ...cells);
    let rows;
    if (!items.length) {
      return element("code", {}, keys && kind !== "dict" ? kind : (BRACKETS[kind] ?? "[ ]"));
    } else if (kind === "matrix") {
      const line = (cells, i) => row(head(i), ...cells.map((x, j) => cell(x, earlier?.[i]?.[j])));
      rows = [row(head(""), ...items[0].map((_, j) => head(j))), ...items.map(line)];
    } else if (keys || items.some(isObject)) {
      rows = items.map((item, i) => row(!isSet && head(keys?.[i] ?? i), cell(item, earlier?.[i])));
    } else {
      const hasIndices = !isSet && around.length === 1;
      const cells = items.map((item, i) => cell(item, earlier?.[i]));
      rows = [hasIndices && row(...items.map((_, i) => head(i))), row(...cells)];
    }
    const notes = [kind !== "list" && (kind === "matrix" ? "array" : kind)];
    if (more) notes.push(say("step_more", { count: more }));
    const caption = notes.filter(Boolean).join(", ");
    const className = items.some(isObject) && !keys ? "cells nested" : "cells";
    return element("table", { className }, caption && element("caption", {}, caption), ...rows);
  }
}
