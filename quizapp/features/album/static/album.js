// Opens a card of the album: its front, how to make it better, and the atlas's facts as its back.

import { request } from "../js/request.js";
import { play } from "../js/sound.js";

const [dialog, front, next, back] = ["card", "front", "next", "back"].map((part) => document.getElementById(`open-${part}`));
let opened = null;

async function open(button) {
  opened = button;
  front.replaceChildren(button.firstElementChild.cloneNode(true));
  next.textContent = button.dataset.next;
  back.replaceChildren();
  back.hidden = !button.dataset.back;
  dialog.showModal();
  if (back.hidden) return;
  play("card");
  const { status, body } = await request(button.dataset.back);
  if (opened !== button) return;
  if (status !== 200) return back.append(body.message || back.dataset.failed);
  back.innerHTML = body.html; // Rendered and escaped by the server.
  // In the atlas these move its map. Here there is none.
  for (const landmark of back.querySelectorAll("[data-landmark]")) landmark.replaceWith(...landmark.childNodes);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".album-cards button");
  if (button) open(button);
});

const linked = document.getElementById(window.location.hash.slice(1));
if (linked && linked.matches(".album-cards button")) {
  linked.focus();
  open(linked);
}
