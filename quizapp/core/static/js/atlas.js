// The atlas. Each card comes from the server, which refuses it while a question is open.

import { openBoard } from "./board.js";
import { Feed } from "./feed.js";
import { request, toast } from "./request.js";

const atlas = document.getElementById("atlas");
const list = document.getElementById("atlas-list");
const card = document.getElementById("atlas-card");

if (atlas.dataset.view) new Feed(atlas.dataset.view, null, () => {});

openBoard(document.getElementById("board"), (postal) => {
  list.value = postal;
  list.dispatchEvent(new Event("change"));
}).then((board) => {
  board.show({ labels: true, prompt: "explore" });
  list.addEventListener("change", async () => {
    const postal = list.value;
    if (!postal) return;
    const { status, body } = await request(`${window.location.pathname}/${postal}`);
    if (status !== 200) return toast(body.message);
    if (postal !== list.value) return; // Another state was picked in the meantime.
    card.innerHTML = body.html;
    board.show({ ...body.scene, prompt: "explore" });
  });
});
