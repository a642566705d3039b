// The controls of a mock exam: its countdown, its buttons and its mark.

import { $, say } from "./page.js";
import { summary } from "./results.js";

function clockFace(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const digits = parts.map((part) => String(part).padStart(2, "0"));
  return digits.join(":").replace(/^00:|^0/, "");
}

/** There is a mark only once every exercise has its result. */
export function showMark(works, isMarking) {
  const names = works.filter((work) => !work.result).map((work) => work.view.label);
  let text = say(isMarking ? "exam_marking" : "exam_unmarked", { names: names.join(", ") });
  if (!names.length) text = summary(works.flatMap((work) => work.result.questions));
  $("total").textContent = `${say("exam_over")} · ${text}`;
}

/** `enter(phase)` is called at each change of phase or of sitting, whichever tab made it. */
export function runExam(sitting, { enter, erase }) {
  let shown = null;

  function tick() {
    const { phase, id, secondsLeft } = sitting;
    $("clock").textContent = clockFace(secondsLeft);
    $("clock").classList.toggle("urgent", secondsLeft <= 300);
    if (shown?.phase === phase && shown.id === id) return;
    shown = { phase, id };
    sitting.seal();
    document.body.dataset.phase = phase;
    enter(phase);
  }

  function move(name) {
    sitting.move(name, erase);
    tick();
  }

  $("start").onclick = () => {
    move("start");
    $("statement").focus();
  };
  $("finish").onclick = () => confirm(say("confirm_finish")) && move("close");
  $("again").onclick = () => {
    if (!confirm(say("confirm_again"))) return;
    move("restart");
    $("start").focus();
  };
  $("start").disabled = false; // a click before this script had loaded would have been lost
  setInterval(tick, 250);
  tick();
}
