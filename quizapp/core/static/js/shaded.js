// A shaded map, drawn from what the page holds. A switch may swap in other shades.

import { openBoard } from "./board.js";

const box = document.getElementById("board");
const toggle = document.querySelector("[data-other-shades]");
const isOn = () => toggle?.getAttribute("aria-checked") === "true";
const opened = box && openBoard(box, () => {});

async function draw() {
  (await opened).show({ labels: true, shades: JSON.parse(isOn() ? toggle.dataset.otherShades : box.dataset.shades) });
}

toggle?.addEventListener("click", () => {
  toggle.setAttribute("aria-checked", !isOn());
  for (const part of document.querySelectorAll(".my-map [data-when]")) part.hidden = (part.dataset.when === "on") !== isOn();
  draw();
});

if (box) draw();
