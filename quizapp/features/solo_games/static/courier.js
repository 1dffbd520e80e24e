// Sends the signed-in child's waiting rounds from a page that has no games on it.

import { Outbox } from "./server.js";

new Outbox(JSON.parse(document.querySelector("[data-courier]").dataset.courier));
