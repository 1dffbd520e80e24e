// All that the solo games say to the server. A round waits in local storage until it is answered for.

import { Feed } from "../js/feed.js";
import { request } from "../js/request.js";
import { Store } from "../js/store.js";

const RETRY_MS = 3000;
const REFUSED_RETRY_MS = 60000;
const KEEP_MS = 30 * 24 * 60 * 60 * 1000;
/** A round that was never closed, as after a crash. A tab gives an idle round up sooner, so none is still playing it. */
const ABANDONED_MS = 30 * 60 * 1000;
/** After any other refusal, such as of a sign-in that has ended, the round may be taken later. */
const FINAL_REFUSALS = ["round_forged", "round_impossible", "round_repeated", "round_expired", "too_large"];

const store = new Store("localStorage", "games");

/** Resolves to the bundle, however many tries that takes. It leaves the page if the games are closed. */
export async function fetchBundle(url, home) {
  for (;;) {
    try {
      const response = await fetch(url, { headers: { Accept: "application/json" }, redirect: "manual" });
      if (response.ok) return await response.json();
      if (response.status < 500) window.location.assign(home);
    } catch {
      // The page says that it is waiting.
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Calls `onClosed` and leaves the page, once the server says that the games are closed to this child. */
export function watch(url, onClosed) {
  const feed = new Feed(url, null, () => {});
  feed.leave = (to) => {
    onClosed();
    Feed.prototype.leave.call(feed, to);
  };
}

/** One child's rounds that the server has yet to take. Other children's on the device are left alone. */
export class Outbox {
  /** `onReply` gets a round's id and the reply to it. */
  constructor({ rounds, student, signIn }, onReply = () => {}) {
    // `own` holds this page's rounds too, since a browser may forbid storage.
    Object.assign(this, { url: rounds, student, signIn, onReply, own: new Map(), sending: new Set() });
    window.addEventListener("online", () => this.send());
    this.write();
    this.send();
  }

  /** Returns every child's rounds, the oldest first. */
  all() {
    const stored = store.read();
    const others = (Array.isArray(stored) ? stored : []).filter((entry) => entry && !this.own.has(entry.id));
    return [...others, ...this.own.values()].filter((entry) => Date.now() - entry.at < KEEP_MS);
  }

  mine() {
    return this.all().filter((entry) => entry.student === this.student || entry.signIn === this.signIn);
  }

  write(entries = this.all()) {
    store.write(entries.length ? entries : null);
  }

  /** Keeps {id, body, key, result, open}. While it is open, it is still being played. */
  put(entry) {
    const at = entry.open || entry.result.complete || !this.own.has(entry.id) ? Date.now() : this.own.get(entry.id).at;
    this.own.set(entry.id, { ...entry, student: this.student, signIn: this.signIn, at });
    this.write();
    if (!entry.open) this.post(this.own.get(entry.id));
  }

  /** Sends the rounds that wait, one at a time, and stops if the server cannot be reached. */
  async send() {
    const isReady = (entry) => !entry.open || (!this.own.has(entry.id) && Date.now() - entry.at > ABANDONED_MS);
    for (const entry of this.mine().filter(isReady)) if (!(await this.post(entry))) return;
  }

  /** Resolves to whether the server answered. */
  async post({ id, body, at }) {
    if (this.sending.has(id)) return false;
    this.sending.add(id);
    const sent = JSON.stringify({ ...body, waited: Math.max(0, Date.now() - at) });
    const reply = await request(this.url, sent, { keepalive: true });
    this.sending.delete(id);
    const settled = reply.status === 200 || FINAL_REFUSALS.includes(reply.body.code);
    if (settled) {
      this.own.delete(id);
      this.write(this.all().filter((entry) => entry.id !== id));
    }
    this.onReply(id, { ...reply, settled });
    clearTimeout(this.timer);
    const refused = !settled && reply.status > 0 && reply.status !== 503;
    if (this.mine().length) this.timer = setTimeout(() => this.send(), refused ? REFUSED_RETRY_MS : RETRY_MS);
    return reply.status > 0;
  }
}
