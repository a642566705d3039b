// The page of an exercise or of a mock exam: it ties the editor, Python and the panel together.

import { runExam, showMark } from "./exam.js";
import { offerHandIn } from "./handin.js";
import { record } from "./history.js";
import { keepOffline } from "./offline.js";
import { $, choose, element, saveFile, say, settings, warn } from "./page.js";
import { faultyLines, revealMistake, showResult } from "./results.js";
import { Revision } from "./revising.js";
import { Running } from "./running.js";
import { Sitting } from "./sitting.js";
import { load, save } from "./store.js";
import { Tasks } from "./tasks.js";
import { isCurrent, Work } from "./work.js";

const { views } = settings;
const sitting = settings.exam ? new Sitting(settings.exam) : null;
const revision = Revision.fromAddress();
const works = views.map((view) =>
  view === revision?.view ? revision.work : new Work(view, sitting),
);
const articles = [...document.querySelectorAll("article")];
const lastView = `${views[0].key}:view`;
let work = revision?.work ?? works.find(({ key }) => key === load(lastView)) ?? works[0];
let editor = null;
const tasks = new Tasks(prepare);
const running = new Running(
  tasks,
  () => work,
  (line) => editor?.markStep(line),
);

const article = () => articles[works.indexOf(work)];
const questionOf = (node) => node.closest("[data-question]").dataset.question;

/** Brings the page into line with what is stored. */
function show() {
  choose("view", works.indexOf(work));
  for (const each of articles) each.hidden = each !== article();
  $("pdf").href = encodeURIComponent(work.view.pdf);
  editor?.open(work.key, work.code, work.isLocked);
  for (const field of article().querySelectorAll("textarea")) {
    field.value = work.written[questionOf(field)] ?? "";
    field.readOnly = work.isLocked;
  }
  showVerdicts();
}

function showVerdicts() {
  const { result } = work;
  showResult(result, article(), {
    goToLine: (line) => editor?.goToLine(line),
    step: (question) => running.step({ question }),
  });
  showStaleness();
  editor?.markFaults(result?.source === work.code ? faultyLines(result) : []);
  if (sitting?.phase === "after") showMark(works, tasks.isBusy);
  revision?.show();
}

function showStaleness() {
  const { result } = work;
  $("stale").hidden = !result || isCurrent(result, work.code, work.view.archive);
}

/** Python gets ready while the student reads. */
function prepare() {
  return tasks.python.ask({ action: "prepare" }, { view: work.view }).then(
    () => tasks.showState("ready"),
    () => tasks.showState("offline"),
  );
}

/** Resolves to an error's text, if there is no result. */
async function checkOne(checked, signal) {
  const { view, origin } = checked;
  const request = { source: origin.source, questions: revision?.questions ?? view.questions };
  const { error, ...verdicts } = await tasks.python.check(request, view, signal);
  if (error) return error;
  const result = { ...origin, ...(revision?.narrowed(verdicts) ?? verdicts) };
  checked.keep(result);
  const place = revision?.place ?? (sitting ? `${checked.key}:${origin.sitting}` : checked.key);
  record({ slug: view.slug, level: view.level, place, revised: revision !== null }, result);
}

async function check(checked = sitting ? works : [work]) {
  if (tasks.isBusy || (sitting && sitting.phase !== "after")) return;
  choose("tab", "results");
  $("code").classList.remove("typing");
  let failure = null;
  const report = (text) => {
    failure = text;
  };
  const done = tasks.perform("checking", report, async (signal) => {
    let error = null;
    for (const each of checked) error = (await checkOne(each, signal)) ?? error;
    return error;
  });
  if (sitting) showMark(works, true);
  await done;
  showVerdicts();
  revealMistake();
  editor?.revealCursor();
  if (failure) {
    $("summary").prepend(element("p", { className: "error" }, failure));
    $("results").scrollTop = 0;
  }
}

/** Python reads the file, as `grader grade` would: any encoding, or a notebook. */
function upload(file) {
  const target = work;
  return tasks.perform("loading", warn, async (signal) => {
    const request = { action: "read", name: file.name, content: await file.arrayBuffer() };
    const { error, source } = await tasks.python.ask(request, { signal });
    if (error || work !== target || work.isLocked) return error;
    warn("");
    const isUntouched = work.code === work.start;
    if (isUntouched || confirm(say("confirm_upload", { name: file.name }))) editor.text = source;
  });
}

function reset() {
  if (!confirm(say("confirm_reset")) || work.isLocked) return;
  tasks.drop();
  editor.text = work.start;
  work.forgetResult();
  running.clear();
  showVerdicts();
}

/** Whatever was under way belongs to the phase that has ended. */
function enter(phase) {
  tasks.drop();
  running.clear();
  if (phase !== "after") editor?.forget();
  if (phase === "before") work = works[0];
  if (phase === "during") $("statement").scrollTop = 0;
  choose("pane", phase === "after" ? "code" : "statement");
  choose("tab", "results");
  show();
  const unmarked = works.filter((each) => !each.result);
  if (phase === "after" && unmarked.length) check(unmarked);
}

function erase() {
  for (const each of works) each.erase();
  save(lastView, null);
}

function changed() {
  work.code = editor.text;
  $("code").classList.add("typing");
  running.codeChanged();
  showStaleness();
}

function toCode(action) {
  choose("pane", "code");
  if (editor) action();
}

$("check").onclick = () => check();
$("blank").onclick = () => editor.nextBlank();
$("skip").onclick = () => toCode(() => editor.nextBlank());
$("download").onclick = () => saveFile(`${work.view.slug}.py`, work.code, "text/x-python");
$("upload").onclick = () => $("file").click();
$("file").onchange = ({ target }) => {
  upload(target.files[0]);
  target.value = ""; // or choosing the same file again would do nothing
};
$("reset").onclick = reset;
$("views").onchange = ({ target }) => {
  work = works[target.value];
  save(lastView, work.key);
  running.clear();
  show();
};
for (const button of document.querySelectorAll(".aids button")) {
  button.onclick = () => toCode(() => editor.goToAnswer(questionOf(button)));
}
for (const field of document.querySelectorAll("article textarea")) {
  field.oninput = () => work.write(questionOf(field), field.value);
}
addEventListener("click", ({ target }) => {
  if (!target.closest("#menu summary")) $("menu").open = false;
});
addEventListener("keydown", ({ key }) => {
  if (key === "Escape") $("menu").open = false;
});
// The same page in another tab: without this, the older text would overwrite the newer.
addEventListener("storage", ({ key }) => {
  if (!key?.includes(settings.exam?.key ?? work.key)) return;
  if (editor?.text !== work.code) running.codeChanged();
  show();
});

offerHandIn(() => (sitting ? works : [work]));
show();
prepare().then(() => keepOffline(views.flatMap(({ libraries }) => libraries)));
if (sitting) runExam(sitting, { enter, erase });
try {
  const { Editor } = await import("./editor.js");
  const shortcuts = {
    check: () => check(),
    run: () => {
      $("code").classList.remove("typing");
      running.run();
    },
  };
  editor = new Editor($("editor"), { changed, ...shortcuts });
  show();
  for (const button of $("code").querySelectorAll(":disabled")) button.disabled = false;
  if (revision) {
    article().querySelector(`[data-question="${revision.question}"]`).scrollIntoView();
    editor.goToAnswer(revision.question);
  }
} catch (error) {
  console.error(error);
  warn(say("no_editor"));
}
