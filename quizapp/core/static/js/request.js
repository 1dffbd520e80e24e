// Talking to the server, and telling the person when it cannot be reached.

const TIMEOUT_MS = 8000;
const TOAST_MS = 6000;
const offline = document.getElementById("offline");
const toastBox = document.getElementById("toast");
let toastTimer;

/** Resolves to {status, body}. Status 0 means that no answer came, so it is safe to try again. */
export async function request(url, body, { keepalive = false } = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  const headers = { Accept: "application/json" };
  if (body) headers["X-CSRFToken"] = document.querySelector("meta[name=csrf-token]").content;
  if (typeof body === "string") headers["Content-Type"] = "application/json";
  try {
    const method = body ? "POST" : "GET";
    const response = await fetch(url, { method, headers, body, keepalive, signal: abort.signal });
    // Anything but a failure or our own JSON, such as a Wi-Fi sign-in page, counts as no answer.
    const failed = response.status === 500 && response.headers.get("Content-Type") !== "application/json";
    const answer = response.status === 204 ? {} : failed ? { message: toastBox.dataset.broken } : await response.json();
    offline.hidden = true;
    toast(decodeURIComponent(response.headers.get("Storage-Warning") || ""));
    return { status: response.status, body: answer };
  } catch {
    offline.hidden = false;
    return { status: 0, body: {} };
  } finally {
    clearTimeout(timer);
  }
}

export function toast(message) {
  if (!message) return;
  toastBox.textContent = message;
  toastBox.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toastBox.hidden = true), TOAST_MS);
}
