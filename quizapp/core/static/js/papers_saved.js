// The server has saved a worksheet's marks, so this browser need not keep them.

import { PaperDrafts } from "./paper_drafts.js";

new PaperDrafts(document.querySelector("script[data-drafts]").dataset.drafts).dropSent();
