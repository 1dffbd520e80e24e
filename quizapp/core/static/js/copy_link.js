// Copies an assignment's link. Plain HTTP has no navigator.clipboard, so it copies the selection.

import { toast } from "./request.js";

const box = document.getElementById("link-to-copy");
const button = document.getElementById("copy-link");

function select() {
  box.focus();
  box.setSelectionRange(0, box.value.length);
}

box.addEventListener("click", select);
button.addEventListener("click", () => {
  select();
  toast(document.execCommand("copy") ? button.dataset.copied : button.dataset.failed);
});
button.hidden = false;
