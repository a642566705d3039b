// The copy to hand in: one Python file, named for the student, which the teacher's kit marks as it is.

import { $, saveFile, say } from "./page.js";
import { load, save } from "./store.js";

/** The written answers come last, each as a comment under the number of its question. */
function withWrittenAnswers({ view, code, written }) {
  const reminders = Object.values(view.written);
  const lines = code.split("\n").filter((line) => !reminders.includes(line.trim()));
  const answers = Object.keys(view.written)
    .filter((id) => written[id]?.trim())
    .map((id) => [
      view.headings[id],
      ...written[id]
        .trim()
        .split(/\r\n?|\n/)
        .map((line) => `# ${line}`),
    ]);
  return [lines.join("\n").trimEnd(), ...answers.map((answer) => answer.join("\n"))].join("\n\n\n");
}

function copyOf(name, works) {
  const part = (work) =>
    `${works.length > 1 ? `# ${work.view.label}\n\n` : ""}${withWrittenAnswers(work)}`;
  return `# ${say("hand_in_owner", { name })}\n\n${works.map(part).join("\n\n\n")}\n`;
}

/** Without the characters that a file's name cannot hold. */
const tidy = (name) =>
  name
    .normalize()
    .replace(/[\p{C}\s\\/:*?"<>|]+/gu, " ")
    .replace(/^[ .]+|[ .]+$/g, "");

/** `works()` gives what is to be handed in. */
export function offerHandIn(works) {
  const field = $("student");
  $("hand-in").onclick = () => {
    field.value = load("name") ?? "";
    $("copy").showModal();
  };
  $("copy-cancel").onclick = () => $("copy").close();
  field.oninput = () => {
    field.setCustomValidity(/\p{L}/u.test(field.value) ? "" : say("hand_in_no_name"));
  };
  field.form.onsubmit = () => {
    const name = tidy(field.value);
    save("name", name);
    saveFile(`${name}.py`, copyOf(name, works()), "text/x-python");
  };
}
