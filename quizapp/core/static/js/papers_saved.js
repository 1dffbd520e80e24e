// The server has saved the papers, so this browser need not keep them.

import { PaperDrafts } from "./paper_drafts.js";

new PaperDrafts(document.querySelector("script[data-drafts]").dataset.drafts).dropSent();
