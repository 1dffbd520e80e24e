// An element that fills itself from the server whenever it enters the page, and keeps trying until it can.

import { request } from "../js/request.js";

const RETRY_MS = { first: 1500, most: 15000 };
const NOT_NOW = 409; // A question is open.
const shown = new Map();
let styled = null;

/** Resolves to whether the cards' stylesheet is in the page. Only endings pay for it. */
function loadStyles() {
  const href = new URL("cards.css", import.meta.url).href;
  if ([...document.styleSheets].some((sheet) => sheet.href === href) && !styled) return true;
  styled ||= new Promise((resolve) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    link.onload = () => resolve(true);
    link.onerror = () => {
      link.remove();
      styled = null;
      resolve(false);
    };
    document.head.append(link);
  });
  return styled;
}

/** A subclass has a `url`, and may have `refreshMs`. */
export class Fetched extends HTMLElement {
  connectedCallback() {
    // A live screen that is swapped again neither flickers nor repeats its show.
    if (shown.has(this.url)) {
      this.dataset.seen = "";
      this.innerHTML = shown.get(this.url);
    }
    this.load(RETRY_MS.first);
  }

  disconnectedCallback() {
    clearTimeout(this.timer);
  }

  async load(retryMs) {
    const [{ status, body }, hasStyles] = await Promise.all([request(this.url), loadStyles()]);
    if (!this.isConnected) return;
    clearTimeout(this.timer);
    if (status === 200 && hasStyles) {
      this.show(body.html);
      if (this.refreshMs) this.timer = setTimeout(() => this.load(RETRY_MS.first), this.refreshMs);
    } else if (status < 400 || status === NOT_NOW || status >= 500) {
      const later = Math.min(2 * retryMs, RETRY_MS.most);
      this.timer = setTimeout(() => this.load(later), retryMs * (1 + Math.random() / 2));
    }
  }

  show(html) {
    if (shown.get(this.url) === html && this.firstChild) return;
    shown.set(this.url, html);
    this.innerHTML = html; // Rendered and escaped by the server.
    this.dispatchEvent(new Event("filled", { bubbles: true }));
  }
}
