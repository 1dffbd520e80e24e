// What every page does: ask before a risky action, open dialogs, send a form only once, and show a wait.

import { Store } from "./store.js";

function confirmed(element) {
  return !element.dataset.confirm || window.confirm(element.dataset.confirm);
}

function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button[data-confirm], a[data-confirm]");
    if (button && !confirmed(button)) stop(event);
    const opener = event.target.closest("[data-opens]");
    if (opener) document.getElementById(opener.dataset.opens).showModal();
  },
  true,
);

const RESEND_AFTER_MS = 3000;
const sentAt = new WeakMap();

document.addEventListener(
  "submit",
  (event) => {
    const form = event.target;
    const leavesPage = form.method === "post" && !form.closest("#screen");
    const doubleTap = leavesPage && performance.now() - sentAt.get(form) < RESEND_AFTER_MS;
    if (doubleTap || !confirmed(form)) stop(event);
    else sentAt.set(form, performance.now());
  },
  true,
);

const SLOW_AFTER_MS = 400;
// A page is not told when a download has arrived, so that notice leaves by itself unless the print queue holds it.
const NOTICE_MS = { download: 3000, loading: 20000, upload: 120000 };
const busy = document.getElementById("busy");
let busyTimer;

function showWait(kind) {
  clearTimeout(busyTimer);
  busyTimer = setTimeout(() => {
    busy.textContent = busy.dataset[kind];
    busy.hidden = false;
    busyTimer = setTimeout(() => (busy.hidden = true), NOTICE_MS[kind]);
  }, SLOW_AFTER_MS);
}

/** Keep the download's notice up, with its place in the print queue, until the file is made. */
async function followDownload(ticket) {
  const { followJob } = await import("./print_progress.js");
  let held = false;
  const outcome = await followJob(ticket, (ahead) => {
    const words = `${busy.dataset.download} ${ahead}`.trim();
    clearTimeout(busyTimer);
    if (busy.textContent !== words) busy.textContent = words;
    busy.hidden = false;
    held = true;
  });
  if (held || outcome === "done") busy.hidden = true;
}

/** Return the field that gets a sign of progress: a waiting page in a PDF's new tab, or a notice for a download. */
function askForProgress(inNewTab) {
  if (inNewTab) return ["wait", "1"];
  const ticket = Math.random().toString(36).slice(2);
  followDownload(ticket);
  return ["ticket", ticket];
}

function addToLink(link, [name, value]) {
  const plain = link.getAttribute("href");
  const url = new URL(link.href);
  url.searchParams.set(name, value);
  link.href = url;
  setTimeout(() => link.setAttribute("href", plain));
}

function addToForm(form, [name, value]) {
  const field = Object.assign(document.createElement("input"), { type: "hidden", name, value });
  form.append(field);
  setTimeout(() => field.remove());
}

window.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const isPdf = link.origin === window.location.origin && link.pathname.endsWith(".pdf");
  if (isPdf || link.closest("[data-download]")) addToLink(link, askForProgress(isPdf));
  if (link.closest("[download], [data-download]")) showWait("download");
  else if (!link.target && !link.hash) showWait("loading");
});

window.addEventListener("submit", ({ target: form, submitter, defaultPrevented }) => {
  if (defaultPrevented || form.method === "dialog") return;
  const withFile = [...form.querySelectorAll("input[type=file]")].some((input) => input.value);
  const isPdf = form.target || (submitter && submitter.formTarget);
  const isDownload = (submitter || form).closest("[data-download]");
  if (isPdf || (isDownload && form.method === "get")) addToForm(form, askForProgress(isPdf));
  showWait(withFile ? "upload" : isPdf || isDownload ? "download" : "loading");
});

/** Show what the last page had to say as it left. */
function showNotice() {
  const notice = new Store("sessionStorage", "notice");
  const main = document.querySelector("main.page");
  if (!main || !notice.read()) return;
  const note = Object.assign(document.createElement("p"), { className: "note note--problem", textContent: notice.read() });
  note.setAttribute("role", "alert");
  main.prepend(note);
  notice.write(null);
}

showNotice();

// On a shared device, Back must not bring up the last child's page from memory.
window.addEventListener("pageshow", (event) => {
  if (event.persisted) window.location.reload();
});
