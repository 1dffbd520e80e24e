// Keeps a page up to date: by event stream where that works, and by polling where it does not.
// Polling never stops altogether, since it is also how the server knows that a student is here.

import { request, toast } from "./request.js";

const POLL_MS = { seat: 4000, staff: 10000, streamDown: 1000, noStream: 2000 };
// A page with no stream asks a busy server less often, but still often enough to count as here.
const BACK_OFF = { times: 8, maxMs: 4000 };
const STREAM_SILENCE_MS = 15000;
// After the question has reached everyone, but before the teacher's button can be pressed again.
const HEARTBEAT_MS = { min: 200, max: 500 };

export class Feed {
  constructor(viewUrl, streamUrl, onView) {
    Object.assign(this, { viewUrl, streamUrl, onView, view: null, source: null, lastEventAt: null, mustStay: () => false });
    document.addEventListener("visibilitychange", () => this.wake());
    window.addEventListener("online", () => this.wake());
    this.wake();
  }

  /** Starts afresh. A hidden tab gives its stream back, since a browser allows six connections. */
  wake() {
    this.closeStream();
    this.poll();
  }

  async poll() {
    clearTimeout(this.timer);
    this.timer = null;
    if (document.hidden) return;
    const url = new URL(this.viewUrl, window.location.href);
    if (this.view) url.searchParams.set("have", this.view.digest);
    const askedAt = performance.now();
    const { status, body } = await request(url);
    if (status >= 400 && status < 500) return this.leave(body.go || "/");
    if (status === 503) toast(body.message); // Or the screen would freeze with no word of why.
    if (status === 200) this.take(body);
    if (status === 200 || status === 204) this.ensureStream();
    this.pollIn(this.pollDelay(performance.now() - askedAt));
  }

  /** Schedules a poll, unless one is due sooner. */
  pollIn(ms) {
    if (this.timer && this.pollAt <= performance.now() + ms) return;
    clearTimeout(this.timer);
    this.pollAt = performance.now() + ms;
    this.timer = setTimeout(() => this.poll(), ms);
  }

  pollDelay(waitedMs) {
    if (!this.streamUrl) return POLL_MS.noStream + Math.min(BACK_OFF.times * waitedMs, BACK_OFF.maxMs);
    const streaming = this.lastEventAt !== null && Date.now() - this.lastEventAt < STREAM_SILENCE_MS;
    if (!streaming) return POLL_MS.streamDown;
    return this.streamUrl.includes("/seats/") ? POLL_MS.seat : POLL_MS.staff; // Only seats are looked for.
  }

  ensureStream() {
    if (!this.streamUrl || document.hidden) return;
    if (this.source && Date.now() - (this.lastEventAt || this.openedAt) < STREAM_SILENCE_MS) return;
    this.closeStream();
    this.openedAt = Date.now();
    this.source = new EventSource(this.streamUrl);
    this.source.onmessage = (event) => this.onEvent(JSON.parse(event.data));
    this.source.onerror = () => {
      this.closeStream();
      this.pollIn(POLL_MS.streamDown);
    };
  }

  onEvent(view) {
    const wanted = this.lastEventAt === null || (view && view.call_in);
    this.lastEventAt = Date.now();
    if (view) this.take(view);
    // Tells the server that this screen has the question.
    if (wanted) this.pollIn(HEARTBEAT_MS.min + Math.random() * (HEARTBEAT_MS.max - HEARTBEAT_MS.min));
  }

  closeStream() {
    if (this.source) this.source.close();
    this.source = this.lastEventAt = null;
  }

  /** Shows a view, unless it is older than the last: polls, events and replies overtake each other. */
  take(view) {
    if (view.go) return this.mustStay() || this.leave(view.go);
    const last = this.view;
    if (last && (view.version - last.version || view.seq - last.seq) < 0) return;
    this.view = view;
    this.onView(view);
  }

  leave(url) {
    if (!this.leaving) window.location.assign(url);
    this.leaving = true;
  }
}
