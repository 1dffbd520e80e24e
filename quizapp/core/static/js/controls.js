// The buttons and forms of a live page: some send moves, and the rest post in the background.

import { request, toast } from "./request.js";

const DOUBLE_TAP_MS = 400;
let postedAt = -Infinity;

/** Handles clicks and submits. `onMove` gets the button or form, and the move's value. */
export function watchControls(root, feed, onMove) {
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-action]");
    if (button) onMove(button, button.dataset.value);
  });
  root.addEventListener("submit", async (event) => {
    event.preventDefault();
    const form = event.target;
    const fields = new FormData(form);
    if (form.dataset.action) return onMove(form, fields.getAll("value").join(" "));
    if (performance.now() - postedAt < DOUBLE_TAP_MS) return; // The button may have a new meaning.
    postedAt = performance.now();
    const { body } = await request(form.action, new URLSearchParams(fields));
    toast(body.message);
    feed.poll();
  });
}

/** Reloads once the server answers, after poor Wi-Fi dropped a map file. Unsent moves survive. */
export async function reloadWhenReachable(error, viewUrl) {
  console.error(error);
  do await new Promise((done) => setTimeout(done, 5000));
  while ((await request(viewUrl)).status === 0);
  window.location.reload();
}
