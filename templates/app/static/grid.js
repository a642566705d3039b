// The grid of a paper test. A cell is saved when it is left.

import { say } from "./notices.js";
import { noteSaved } from "./refresh.js";
import { actOn, inTurn, post, remember } from "./requests.js";

const refused = new Set();
const grid = () => document.querySelector("#grid");
const isCell = (element) => element.matches("#grid input");
const cells = (row) => [...(row?.querySelectorAll("input") ?? [])];
const rowOf = (cell) => cell.closest("tr");
const byKey = (key) => grid().querySelector(`[data-key="${CSS.escape(key)}"]`);

function placeOf(cell) {
  const heading = grid().tHead.rows[0].cells[cell.parentElement.cellIndex];
  return { student: rowOf(cell).dataset.student, question: heading.dataset.question };
}

/** The error goes with the last cell that was refused. */
function forgive(cell) {
  cell.ariaInvalid = null;
  if (refused.delete(cell.dataset.key) && !refused.size) say([]);
}

function save(left) {
  const points = left.value;
  if (points === left.defaultValue) return forgive(left);
  left.classList.add("sending");
  inTurn(async () => {
    const cell = byKey(left.dataset.key);
    const body = new URLSearchParams({ ...placeOf(cell), points, seen: cell.dataset.seen });
    const reply = await post(grid().dataset.cell, body);
    cell.classList.remove("sending");
    if (reply.error) {
      refused.add(cell.dataset.key);
      await actOn(reply);
      return;
    }
    forgive(cell);
    remember(reply.undo);
    showRow(rowOf(cell), reply.row, cell, points);
  });
}

function showRow(row, stored, sent, points) {
  cells(row).forEach((cell, index) => {
    const isTyped = cell.value !== (cell === sent ? points : cell.defaultValue);
    if (isTyped && cell !== sent) return;
    const typed = cell.value;
    cell.dataset.seen = stored.seen[index];
    cell.defaultValue = stored.cells[index];
    if (!isTyped && typed !== cell.defaultValue) cell.value = cell.defaultValue;
  });
  row.dataset.state = stored.state;
  row.querySelector("output").value = stored.mark;
}

/** Enter goes through a copy, then on to the next one. */
function neighbour(cell, key) {
  const row = rowOf(cell);
  const column = cells(row).indexOf(cell);
  const isWord = /^[a-zé]/i.test(cell.value) && !/^nt$/i.test(cell.value);
  const isWhole = cell.selectionEnd - cell.selectionStart === cell.value.length;
  switch (key) {
    case "Enter":
      return (!isWord && cells(row)[column + 1]) || cells(row.nextElementSibling)[0] || null;
    case "ArrowDown":
      return cells(row.nextElementSibling)[column];
    case "ArrowUp":
      return cells(row.previousElementSibling)[column];
    case "ArrowRight":
      return cell.selectionEnd === cell.value.length && cells(row)[column + 1];
    case "ArrowLeft":
      return (isWhole || cell.selectionStart === 0) && cells(row)[column - 1];
  }
}

document.addEventListener("keydown", (event) => {
  const cell = event.target;
  if (!isCell(cell)) return;
  if (event.key === "Escape") {
    cell.value = cell.defaultValue;
    forgive(cell);
  }
  const next = neighbour(cell, event.key);
  if (next) {
    event.preventDefault();
    next.focus();
    next.select();
  } else if (event.key === "Enter") {
    cell.blur();
  }
});

document.addEventListener("focusout", ({ target }) => isCell(target) && save(target));

document.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text/plain");
  if (!isCell(event.target) || !/[\t\n]/.test(text.trim())) return;
  event.preventDefault();
  noteSaved([[event.target, event.target.value]]);
  const body = new URLSearchParams({ ...placeOf(event.target), text });
  inTurn(async () => actOn(await post(grid().dataset.paste, body)));
});

document.addEventListener("shown", () => {
  for (const key of refused) byKey(key).ariaInvalid = "true";
});
