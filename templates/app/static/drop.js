// Files that are dropped on a form, folders included, or chosen with its button.

import { submit } from "./requests.js";

function send(form, files) {
  if (!files.length) return;
  submit(form, null, (body) => {
    body.delete("file");
    for (const [path, file] of files) {
      body.append("file", file, path);
      body.append("modified", file.lastModified);
    }
  });
}

async function filesIn(entry) {
  if (entry.isFile) {
    return [[entry.fullPath.slice(1), await new Promise((...ends) => entry.file(...ends))]];
  }
  const reader = entry.createReader();
  const found = [];
  // A folder is read a hundred entries at a time.
  for (;;) {
    const entries = await new Promise((...ends) => reader.readEntries(...ends));
    if (!entries.length) return found;
    for (const inner of entries) found.push(...(await filesIn(inner)));
  }
}

/** The one under the pointer, or else the page's only one. */
function zoneOf(event) {
  const zones = document.querySelectorAll("[data-drop]");
  return event.target.closest?.("[data-drop]") ?? (zones.length === 1 ? zones[0] : null);
}

function light(zone) {
  for (const each of document.querySelectorAll("[data-drop]")) {
    each.classList.toggle("over", each === zone);
  }
}

function sendChosen({ target }) {
  const files = [...target.files].map((file) => [file.name, file]);
  target.value = "";
  send(target.form, files);
}

// On the field itself: while its dialog is open, the end of a job may take it out of the page.
document.addEventListener("shown", () => {
  for (const field of document.querySelectorAll("[type=file]")) {
    field.addEventListener("change", sendChosen);
  }
});

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault(); // or the browser would open a student's file in place of the app
  light(zoneOf(event));
});
document.addEventListener("dragleave", () => light(null));

document.addEventListener("drop", async (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  light(null);
  const zone = zoneOf(event);
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  const found = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry ? filesIn(entry) : [[file.name, file]];
  });
  if (zone) send(zone, (await Promise.all(found)).flat());
});
