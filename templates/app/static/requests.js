// Talking to the app. Requests go one at a time, in the order of the teacher's gestures.

import { ask, say, sayOnNextPage, showProgress } from "./notices.js";
import { hasUnsentRuling, noteSaved, refresh, sameAs, typedIn } from "./refresh.js";

const POLL = 250; // milliseconds
const undoable = [];
let queue = Promise.resolve();
let unsaved = 0;

export function inTurn(task) {
  unsaved += 1;
  document.body.ariaBusy = "true";
  queue = queue
    .then(task)
    .catch(() => say([document.body.dataset.lost], { isError: true }))
    .finally(() => {
      unsaved -= 1;
      document.body.ariaBusy = String(unsaved > 0);
    });
  return queue;
}

export async function post(address, body) {
  return (await fetch(address, { method: "POST", body })).json();
}

/** The form is read when its turn comes, on the page as the earlier requests have left it. */
export function submit(form, button, complete = () => {}) {
  return inTurn(async () => {
    const present = sameAs(form) ?? form;
    const body = new FormData(present);
    if (button?.name) body.append(button.name, button.value);
    complete(body);
    const typed = typedIn(present);
    const send = () => post(form.getAttribute("action"), body);
    const reply = await send();
    if (reply.job) {
      follow(reply.job, () => {
        body.append("sure", "1");
        return send();
      });
      return;
    }
    if (!reply.error) noteSaved(typed);
    await actOn(reply);
    if (!reply.error && "top" in form.dataset) scrollTo(0, 0);
    if (reply.error && form.id)
      document.dispatchEvent(new CustomEvent("refused", { detail: form.id }));
  });
}

/** `again` sends the request once more, confirmed. Without it, another page started the job. */
export async function follow(number, again) {
  say([]);
  let reply = { job: number };
  try {
    while (reply.job) {
      showProgress(reply);
      await new Promise((resolve) => setTimeout(resolve, POLL));
      reply = await (await fetch(`${document.body.dataset.home}jobs/${reply.job}`)).json();
      if (reply.question && again) {
        showProgress(null);
        reply = (await ask(reply.question)) ? await again() : {};
      }
    }
  } catch {
    reply = { error: document.body.dataset.lost };
  }
  showProgress(null);
  const { said, error, question } = reply;
  await inTurn(() => actOn(again ? reply : { said, error: error ?? question }));
}

export function remember(undo) {
  if (undo) undoable.push(undo);
}

export async function actOn(reply) {
  if (reply.farewell) {
    const words = Object.assign(document.createElement("p"), { textContent: reply.farewell });
    words.className = "done";
    document.body.replaceChildren(words);
    return;
  }
  if (reply.go) {
    sayOnNextPage(reply.said ?? []);
    isLeaving = true;
    location.assign(reply.go);
    return;
  }
  remember(reply.undo);
  if (reply.error) say([reply.error], { isError: true });
  else say(reply.said ?? [], { canUndo: Boolean(reply.undo) });
  if (reply.download) {
    Object.assign(document.createElement("a"), { href: reply.download, download: "" }).click();
  } else if (reply.preview) {
    const dialog = document.querySelector("#preview");
    dialog.querySelector("iframe").contentWindow.location.replace(reply.preview);
    dialog.showModal();
  } else {
    await refresh();
  }
}

function undo() {
  inTurn(async () => {
    const last = undoable.pop();
    if (!last) return;
    await actOn(await post(last.url, new URLSearchParams({ action: "undo", value: last.number })));
  });
}

document.querySelector("#undo").addEventListener("click", undo);
document.addEventListener("keydown", (event) => {
  const field = event.target;
  const isTyping = "selectionStart" in field && field.value !== field.defaultValue;
  if ((event.ctrlKey || event.metaKey) && event.key === "z" && !isTyping) {
    event.preventDefault();
    undo();
  }
});

// A link waits for what is being saved, and leaving asks first if anything would be lost.
let isLeaving = false;
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([download])");
  if (!link || !unsaved || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  queue.then(
    () => document.querySelector("#notice.error:not([hidden])") || location.assign(link.href),
  );
});
addEventListener("beforeunload", (event) => {
  if ((unsaved || hasUnsentRuling()) && !isLeaving) event.preventDefault();
});
