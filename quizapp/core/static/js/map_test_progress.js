// Keeps the teacher's list of who is taking a map test up to date.

import { Feed } from "./feed.js";
import { Screen } from "./screen.js";

class Panel extends Screen {
  /** It is one part of a page, so it leaves the focus where it is. */
  catchFocus() {}
}

const root = document.getElementById("on-devices");
const panel = new Panel(root, root.dataset.view);

// A live fragment's forms come without the token.
root.addEventListener("formdata", ({ formData }) => formData.set("csrf_token", document.querySelector("meta[name=csrf-token]").content));
new Feed(root.dataset.view, null, ({ html }) => panel.show(html));
