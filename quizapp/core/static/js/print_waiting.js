// The page in a PDF's tab. It asks for the PDF, and stays on show until that comes.

import { followJob } from "./print_progress.js";

const { pdf, ticket } = document.getElementById("print").dataset;
const status = document.getElementById("print-status");

function show(state, more = "") {
  const words = `${status.dataset[state]} ${more}`.trim();
  if (status.textContent !== words) status.textContent = words; // Or a screen reader would repeat it.
  for (const part of document.querySelectorAll("[data-while]")) part.hidden = part.dataset.while !== state;
}

async function start() {
  window.location.replace(pdf);
  const outcome = await followJob(ticket, (ahead) => show("making", ahead));
  show(outcome === "unknown" ? "making" : outcome);
}

// A browser stops loading and drawing a page that leaves before it has been shown.
window.addEventListener("load", () => setTimeout(start, 50));
