// A page with nothing live on it, from which the server calls a student into a lesson.

import { Feed } from "./feed.js";

new Feed(document.querySelector("main[data-view]").dataset.view, null, () => {});
