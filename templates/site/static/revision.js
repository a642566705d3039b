// The top of the catalogue: today's ten minutes, and the mastery of each skill.

import { $, element, say, settings } from "./page.js";
import { mastery, plan, standings } from "./plan.js";

const MINUTES = 10;
const REASONS = { failed: "plan_failed", due: "plan_due", write: "plan_write" };
const day = new Intl.DateTimeFormat(settings.language, {
  weekday: "long",
  day: "numeric",
  month: "long",
});
let minutes = MINUTES;

const title = ({ exercise, question }) =>
  say("plan_item", { title: exercise.title, label: question.label });

function taskRow(task) {
  const facts = [say("plan_minutes", task.question), task.isFresh && say("plan_fresh")];
  return element(
    "li",
    {},
    element("span", { className: `reason ${task.reason}` }, say(REASONS[task.reason])),
    element("a", { href: task.href }, title(task)),
    element("small", {}, facts.filter(Boolean).join(" · ")),
  );
}

const doneRow = (standing) =>
  element(
    "li",
    {},
    element("span", { className: "reason solid" }, say("done")),
    element("span", {}, title(standing)),
  );

function skillRow(counts, filter) {
  const part = (state) =>
    element("span", { className: state, style: `width: ${(100 * counts[state]) / counts.total}%` });
  const bar = { className: "mastery", role: "img", ariaLabel: say("mastery_detail", counts) };
  return element(
    "li",
    { title: bar.ariaLabel },
    element("button", { className: "link", onclick: () => filter(counts.skill) }, counts.skill),
    element("span", bar, ...["solid", "due", "failed"].map(part)),
    element("small", {}, say("mastery_count", { ...counts, passed: counts.solid + counts.due })),
  );
}

/** `filter(skill)` shows the exercises that train one. */
export function showRevision(filter) {
  const now = new Date();
  const all = standings(settings.exercises, now);
  const { done, tasks, hasMore, next } = plan(all, now, minutes);
  const skills = mastery(all);
  const rest = [say(done.length ? "plan_done" : "plan_empty")];
  if (next && !hasMore) rest.push(say("plan_next", { date: day.format(next) }));
  $("plan").replaceChildren(...done.map(doneRow), ...tasks.map(taskRow));
  $("plan-note").textContent = skills.length ? rest.join(" ") : say("plan_first");
  $("plan-note").hidden = tasks.length > 0;
  $("plan-more").hidden = tasks.length > 0 || !hasMore;
  $("plan-more").onclick = () => {
    minutes += MINUTES;
    showRevision(filter);
  };
  $("skills").replaceChildren(...skills.map((counts) => skillRow(counts, filter)));
  $("mastery").hidden = !skills.length;
  $("revision").hidden = false;
}
