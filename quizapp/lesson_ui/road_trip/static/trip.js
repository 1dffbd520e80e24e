// Brings a Road Trip's page to life. live.js does the moves, and swaps in the screen.

import { fit } from "../js/fit.js";
import { Projector } from "./projector.js";
import { Seat } from "./seat.js";

const main = document.querySelector("main");
const { classList } = document.body;
const page = classList.contains("projector") ? new Projector(main) : classList.contains("at-seat") && new Seat(main);
let before = null;

/** Tells the page what its screen's `data-trip` says now, and what it said before. */
function update() {
  const facts = main.querySelector("[data-trip]");
  if (!facts) return;
  const now = JSON.parse(facts.dataset.trip);
  const layout = () => `${main.className} ${document.body.dataset.phase}`;
  const drawn = layout();
  document.body.dataset.phase = now.phase;
  classList.toggle("home-stretch", now.homeStretch);
  page.update(now, before || now);
  before = now;
  if (layout() !== drawn) fit(main);
}

if (page) {
  document.addEventListener("live:view", update);
  update(); // On a slow network, the first screen may have come before this script.
}
