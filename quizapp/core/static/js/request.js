// Talking to the server, and telling the person when it cannot be reached.

const TIMEOUT_MS = 8000;
// The waits after which an unanswered request is sent again. After the last, it is given up.
const REPEAT_MS = [1500, 3000, 6000, 6000];
const TOAST_MS = 6000;
const offline = document.getElementById("offline");
const toastBox = document.getElementById("toast");
let toastTimer;

/**
 * Resolves to {status, body}. Status 0 means that no answer came, so it is safe to try again.
 * A request that may arrive twice can `repeat`, since poor Wi-Fi drops some without a word.
 */
export async function request(url, body, { keepalive = false, repeat = false } = {}) {
  const headers = { Accept: "application/json", "X-CSRFToken": document.querySelector("meta[name=csrf-token]").content };
  if (typeof body === "string") headers["Content-Type"] = "application/json";
  // The cache would have a second try wait for the first.
  const options = { method: body ? "POST" : "GET", headers, body, keepalive, cache: repeat ? "no-store" : "default" };
  try {
    const response = await firstResponse(url, options, repeat ? REPEAT_MS : [TIMEOUT_MS]);
    // Anything but a failure or our own JSON, such as a Wi-Fi sign-in page, counts as no answer.
    const failed = response.status === 500 && response.headers.get("Content-Type") !== "application/json";
    const answer = response.status === 204 ? {} : failed ? { message: toastBox.dataset.broken } : await response.json();
    offline.hidden = true;
    toast(decodeURIComponent(response.headers.get("Storage-Warning") || ""));
    return { status: response.status, body: answer };
  } catch {
    offline.hidden = false;
    return { status: 0, body: {} };
  }
}

/** Makes one try for each wait. The try before stays open, since it may only be slow, but no older one. */
function firstResponse(url, options, waits) {
  return new Promise((resolve, reject) => {
    const open = [];
    let timer;
    const start = (tries) => {
      if (tries === waits.length) {
        for (const each of [...open]) each.abort();
        return;
      }
      const mine = new AbortController();
      if (open.length > 1) open.shift().abort();
      if (tries > 1) offline.hidden = false;
      open.push(mine);
      timer = setTimeout(start, waits[tries], tries + 1);
      fetch(url, { ...options, signal: mine.signal }).then(
        (response) => {
          clearTimeout(timer);
          for (const other of open.splice(0)) if (other !== mine) other.abort();
          setTimeout(() => mine.abort(), TIMEOUT_MS); // Its body may stall too.
          resolve(response);
        },
        (error) => {
          if (open.includes(mine)) open.splice(open.indexOf(mine), 1);
          if (open.length) return;
          clearTimeout(timer);
          reject(error);
        },
      );
    };
    start(0);
  });
}

export function toast(message) {
  if (!message) return;
  toastBox.textContent = message;
  toastBox.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toastBox.hidden = true), TOAST_MS);
}
