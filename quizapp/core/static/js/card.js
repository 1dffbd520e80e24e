// A scanned sign-in card. Its key follows the "#" of the address, and travels only in a POST.

import { request } from "./request.js";

const RETRY_MS = 2000;
const card = document.getElementById("card");
const [yes, no, otherWay] = ["yes", "no", "other-way"].map((id) => card.querySelector(`#card-${id}`));
const key = window.location.hash.slice(1);

function show(message, asking) {
  card.querySelector("h1").textContent = message;
  yes.hidden = no.hidden = !asking;
  otherWay.hidden = asking;
}

async function send(url) {
  for (;;) {
    const answer = await request(url, new URLSearchParams({ key }));
    if (answer.status !== 0) return answer;
    await new Promise((done) => setTimeout(done, RETRY_MS));
  }
}

/** Leaves with no history entry, so that Back cannot bring the card up for the next child. */
function leaveFor(url) {
  window.location.replace(url);
}

yes.addEventListener("click", async () => {
  yes.disabled = true;
  const { status, body } = await send(card.dataset.signIn);
  if (status === 200) leaveFor(body.go);
  else show(body.message, false);
});

for (const link of [no, otherWay]) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    leaveFor(link.href);
  });
}

// A second card, scanned into the same tab, loads no new page.
window.addEventListener("hashchange", () => window.location.reload());

if (key) {
  send(card.dataset.whose).then(({ status, body }) => {
    show(body.message, status === 200);
    if (status === 200) yes.focus();
  });
} else {
  show(card.dataset.noKey, false);
}
