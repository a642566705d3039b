// CodeMirror, with the blanks highlighted and the faulty lines and the current step marked.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import * as cm from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { say } from "./page.js";

const { Decoration, EditorView } = cm;
const blankMark = Decoration.mark({ class: "cm-blank" });
const setFaults = StateEffect.define();
const setStep = StateEffect.define();
const lock = new Compartment();

const blanks = (doc) =>
  [...doc.toString().matchAll(/_{4,}/g)].map(({ index, 0: text }) => ({
    from: index,
    to: index + text.length,
  }));

const blankMarks = EditorView.decorations.compute(["doc"], ({ doc }) =>
  Decoration.set(blanks(doc).map(({ from, to }) => blankMark.range(from, to))),
);

/** The lines that `effect` names get this class, until the text changes. */
const markedLines = (effect, name) =>
  StateField.define({
    create: () => Decoration.none,
    update(marks, { effects, docChanged, newDoc }) {
      const lines = effects.find((each) => each.is(effect))?.value;
      if (!lines) return docChanged ? Decoration.none : marks;
      const mark = Decoration.line({ class: name });
      const inside = lines.filter((line) => line > 0 && line <= newDoc.lines);
      return Decoration.set(
        inside.map((line) => mark.range(newDoc.line(line).from)),
        true,
      );
    },
    provide: (field) => EditorView.decorations.from(field),
  });

export class Editor {
  #states = new Map(); // of the texts that are not in view, each with its undo history
  #key = null;

  constructor(parent, { changed, check, run }) {
    const bind = (key, action) => ({ key, run: () => void action() || true });
    this.extensions = [
      cm.keymap.of([
        bind("Mod-Enter", check),
        bind("Mod-Shift-Enter", run),
        bind("F2", () => this.nextBlank()),
        bind("Shift-F2", () => this.previousBlank()),
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      [pythonLanguage, indentUnit.of("    "), indentOnInput(), bracketMatching(), history()],
      [syntaxHighlighting(classHighlighter), blankMarks],
      [markedLines(setFaults, "cm-faulty"), markedLines(setStep, "cm-step"), lock.of([])],
      [cm.lineNumbers(), cm.highlightActiveLineGutter(), cm.highlightSpecialChars()],
      EditorView.contentAttributes.of({ "aria-label": say("editor") }),
      EditorView.domEventHandlers({ click: (event) => this.clicked(event.target) }),
      EditorView.updateListener.of((update) => update.docChanged && changed()),
    ];
    this.view = new EditorView({ parent });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** Unlike `open`, this can be undone. */
  set text(insert) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  /** Shows the text that is known by `key`. Its history is kept, unless it was changed elsewhere. */
  open(key, doc, isLocked) {
    this.#states.set(this.#key, this.view.state);
    const known = this.#states.get(key);
    if (known?.doc.toString() !== doc) {
      this.view.setState(EditorState.create({ doc, extensions: this.extensions }));
    } else if (key !== this.#key) {
      this.view.setState(known);
    }
    this.#key = key;
    // Undo and redo pass over a filter of changes, but not over this.
    this.view.dispatch({ effects: lock.reconfigure(EditorState.readOnly.of(isLocked)) });
  }

  /** No undo leads back into an earlier sitting. */
  forget() {
    this.#states.clear();
    this.#key = null;
  }

  /** 0 for none. The line is brought into view, and the focus stays where it is. */
  markStep(line) {
    const { doc } = this.view.state;
    const effects = [setStep.of([line])];
    if (line > 0 && line <= doc.lines) {
      effects.push(EditorView.scrollIntoView(doc.line(line).from, { yMargin: 44 }));
    }
    this.view.dispatch({ effects });
  }

  markFaults(lines) {
    this.view.dispatch({ effects: setFaults.of(lines) });
  }

  /** For when the panel has grown over the cursor. */
  revealCursor() {
    this.view.dispatch({ scrollIntoView: true });
  }

  select({ from, to = from }, y = "center") {
    const effects = EditorView.scrollIntoView(from, { y, yMargin: 48 });
    this.view.dispatch({ selection: { anchor: from, head: to }, effects });
    this.view.focus();
  }

  /** The line's blank, if it has one, or else its end. */
  goToLine(number) {
    const { doc } = this.view.state;
    const line = doc.line(Math.min(number, doc.lines));
    const blank = blanks(doc).find(({ from }) => line.from <= from && from < line.to);
    this.select(blank ?? { from: line.to });
  }

  /** The first blank of a question, found by its name as the grader finds it, or else its start. */
  goToAnswer(name) {
    const from = this.text.search(new RegExp(`^(?:[ \\t]*def +${name}\\s*\\(|${name}\\s*=)`, "m"));
    const [answer] = this.text.slice(from).split(/^[ \t]*# Question|\n(?=def )/m);
    const inside = (blank) => from <= blank.from && blank.from < from + answer.length;
    if (from < 0) this.view.focus();
    else this.select(blanks(this.view.state.doc).find(inside) ?? { from });
  }

  nextBlank() {
    const { doc, selection } = this.view.state;
    const all = blanks(doc);
    this.select(
      all.find(({ to }) => to > selection.main.to) ?? all[0] ?? selection.main,
      "nearest",
    );
  }

  previousBlank() {
    const { doc, selection } = this.view.state;
    const all = blanks(doc);
    const before = all.findLast(({ from }) => from < selection.main.from);
    this.select(before ?? all.at(-1) ?? selection.main, "nearest");
  }

  /** A click selects the whole blank, so that typing replaces it. */
  clicked(target) {
    const mark = target.closest(".cm-blank");
    if (mark && this.view.state.selection.main.empty) {
      const start = this.view.posAtDOM(mark);
      this.select(
        blanks(this.view.state.doc).find(({ to }) => to > start),
        "nearest",
      );
    }
  }
}
