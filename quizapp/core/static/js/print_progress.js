// Following a PDF or an export through the server's print queue.

const POLL_MS = 1000;
const MAX_UNKNOWN = 10; // With several processes, only one of them knows the ticket.
const busy = document.getElementById("busy");

async function ask(ticket) {
  try {
    const response = await fetch(`${busy.dataset.progress}?ticket=${ticket}`);
    return await response.json();
  } catch {
    return {};
  }
}

/** Call `onQueued` with words such as "3 ahead of you.", or none. Resolves to "done", "dropped" or "unknown". */
export async function followJob(ticket, onQueued) {
  for (let unknown = 0, pause = POLL_MS / 2; unknown < MAX_UNKNOWN; pause = POLL_MS) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const { state, ahead } = await ask(ticket);
    if (state === "done" || state === "dropped") return state;
    unknown = state === "queued" ? 0 : unknown + 1;
    if (!unknown) onQueued(ahead ? busy.dataset.ahead.replace("# ", "#\u00a0").replace("#", ahead) : "");
  }
  return "unknown";
}
