// The unit's editor. A week's states are a text field, which clicks on the map change.

import { openBoard } from "./board.js";
import { slideDates, weekAfter } from "./unit_dates.js";

const byId = (id) => document.getElementById(id);
const [form, list, keepBoth] = ["unit-form", "weeks", "keep-both"].map(byId);
const postals = form.dataset.postals.split(" ");
const names = Object.fromEntries(JSON.parse(form.dataset.names).map((name, index) => [postals[index], name]));
const CONTENT = ["step", "name", "states"];
// The longer names come first, so that West Virginia is not read as Virginia.
const STATE = new RegExp(`\\b(${[...Object.values(names).sort((a, b) => b.length - a.length), ...postals].join("|")})\\b`, "gi");

const weeks = () => [...list.children];
const field = (week, name) => week.querySelector(`[name=${name}]`);
const nameOf = (week) => field(week, "name").value.trim() || `week ${weeks().indexOf(week) + 1}`;
const postalOf = (text) => postals.find((postal) => [postal, names[postal]].some((one) => one.toLowerCase() === text.toLowerCase()));
const statesOf = (week) => [...new Set((field(week, "states").value.match(STATE) || []).map(postalOf))];

let shown = document.activeElement.closest(".week") || list.firstElementChild; // A slow device lets typing begin first.
let board;
let undo;

function add(week, postal) {
  field(week, "states").value = `${field(week, "states").value.trim()} ${postal}`.trim();
}

function drop(week, postal) {
  const rest = field(week, "states").value.replace(STATE, (text) => (postalOf(text) === postal ? "" : text));
  field(week, "states").value = rest.replace(/[\s,]+/g, " ").trim();
}

/** Returns whether a week goes back over the whole of another. */
function isReview(week) {
  const own = statesOf(week);
  const others = weeks().filter((other) => other !== week).map(statesOf);
  return others.some((theirs) => theirs.length > 1 && theirs.length < own.length && theirs.every((postal) => own.includes(postal)));
}

/** Adds a state to the week on show, or drops it. It leaves the week that taught it until now. */
function toggle(postal) {
  if (!shown) return;
  const had = statesOf(shown).includes(postal);
  const from = !had && !isReview(shown) && weeks().find((week) => statesOf(week).includes(postal) && !isReview(week));
  (had ? drop : add)(shown, postal);
  if (from) drop(from, postal);
  say(from ? `${names[postal]} moved here from ${nameOf(from)}.` : "", from && (() => add(from, postal)));
}

function say(words, toUndo) {
  byId("moved").textContent = words;
  undo = toUndo;
  keepBoth.hidden = !undo;
  draw();
}

function draw() {
  for (const week of weeks()) {
    week.classList.toggle("week--shown", week === shown);
    week.querySelector("[data-count]").textContent = `(${statesOf(week).length})`;
  }
  const taught = weeks().filter((week) => !isReview(week)).flatMap(statesOf);
  const left = postals.filter((postal) => !taught.includes(postal));
  byId("left-out").textContent = left.length ? `Not taught in any week: ${left.join(", ")}` : "";
  byId("week-shown").textContent = shown ? nameOf(shown) : "";
  board?.show({ labels: true, prompt: "pick", picked: shown ? statesOf(shown) : [] });
}

/** Swaps what two weeks teach. Their dates stay where they are. */
function swap(one, other) {
  for (const name of CONTENT) [field(one, name).value, field(other, name).value] = [field(other, name).value, field(one, name).value];
}

function move(week, by) {
  const other = weeks()[weeks().indexOf(week) + by];
  if (!other) return;
  swap(week, other);
  other.querySelector(`[data-move="${by}"]`).focus();
  shown = other;
  say(`${nameOf(other)} is now week ${weeks().indexOf(other) + 1}.`);
}

/** Removes a week. The later ones each take the dates of the one before. */
function remove(week) {
  const [name, rest] = [nameOf(week), weeks().slice(weeks().indexOf(week))];
  for (let index = 1; index < rest.length; index++) swap(rest[index - 1], rest[index]);
  rest.pop().remove();
  shown = rest[0] || list.lastElementChild;
  if (!rest.length) byId("add-week").focus();
  say(`${name} is removed.`);
}

byId("add-week").addEventListener("click", () => {
  const week = byId("new-week").content.firstElementChild.cloneNode(true);
  if (list.lastElementChild) weekAfter(list.lastElementChild, week);
  list.append(week);
  field(week, "name").focus();
});

function show({ target }) {
  shown = target.closest(".week") || shown;
  draw();
}

list.addEventListener("focusin", show);
list.addEventListener("input", draw);
list.addEventListener("click", (event) => {
  const [week, { dataset }] = [event.target.closest(".week"), event.target];
  if (dataset.move) move(week, Number(dataset.move));
  else if ("remove" in dataset) remove(week);
  else show(event);
});
keepBoth.addEventListener("click", () => {
  undo();
  say("It is in both weeks.");
});

// Typing is lost if the page is left, so the browser asks first.
const typed = () => new URLSearchParams(new FormData(form)).toString();
let saved = "unsaved" in form.dataset ? null : typed();
form.addEventListener("submit", () => (saved = typed()));
window.addEventListener("beforeunload", (event) => {
  if (typed() !== saved) event.preventDefault();
});

slideDates(list);
draw();
openBoard(byId("board"), toggle).then((opened) => {
  board = opened;
  draw();
});
