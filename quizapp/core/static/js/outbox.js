// Moves on their way to the server. Each is sent until it is acknowledged or refused.

import { request, toast } from "./request.js";
import { Store } from "./store.js";

const RETRY_MS = 1000;
// A move that the server fails on, as opposed to one that cannot reach it, may never get through.
const MAX_FAILURES = 3;
// Refusals that the teacher may lift. A match that cannot be read is about to be set aside.
const isOnHold = ({ code }) => code === "paused" || code === "unreadable";
const isAnswer = (move) => move.action === "answer" || move.action === "draft";
const sameQuestion = (a, b) => a.prompt === b.prompt && a.action === b.action;
const replaces = (move, old) => sameQuestion(move, old) || (move.prompt === old.prompt && old.action === "draft");

export class Outbox {
  /** With a `key`, unsent moves outlive a refresh or a closed lid. */
  constructor(url, key, feed, onChange) {
    Object.assign(this, { url, feed, onChange, seq: 0, sending: false, failures: 0, deferred: false });
    this.store = key ? new Store("localStorage", `outbox:${key}`) : null;
    this.moves = (this.store && this.store.read()) || [];
    // No other page would send these, so this one stays while the server may still take them.
    feed.mustStay = () => this.moves.length > 0 && !this.deferred;
    this.send();
  }

  /** The newest unsent move that the person made on purpose. */
  get latest() {
    return this.moves.filter((move) => move.action !== "draft" && move.action !== "late").pop();
  }

  add(move) {
    const waiting = this.moves[this.moves.length - 1];
    if (waiting && sameQuestion(waiting, move) && waiting.value === move.value) return;
    // A student's changed answer takes the place of the one that has not arrived.
    if (this.store) this.moves = this.moves.filter((other) => !replaces(move, other));
    this.seq = Math.max(this.seq, this.feed.view.seq, waiting ? waiting.seq : 0) + 1;
    this.keep([...this.moves, { ...move, seq: this.seq }]);
    this.send();
  }

  keep(moves) {
    this.moves = moves;
    if (this.store) this.store.write(moves.length ? moves : null);
    this.onChange();
  }

  async send() {
    clearTimeout(this.timer);
    if (this.sending || !this.moves.length) return;
    const move = this.moves[0];
    this.sending = true;
    const { status, body } = await this.post(move);
    this.sending = false;
    if (body.code === "page_expired") return window.location.reload();
    this.failures = status === 500 ? this.failures + 1 : 0;
    const failing = status === 500 && this.failures < MAX_FAILURES;
    // A classmate has signed in on another tab. The move is kept for when its owner is back.
    const othersTurn = status === 403 && Boolean(this.store) && typeof move.seat !== "number";
    this.deferred = status > 500 || status === 401 || othersTurn || (isOnHold(body) && Boolean(this.store));
    const later = status === 0 || failing || this.deferred;
    if (!later) this.failures = 0;
    const recovered = this.recover(move, body);
    if (!recovered && !failing) tell(move, status, body);
    const left = recovered || this.moves.filter((other) => later || other !== move);
    this.moves = left; // Before the view, which may lead away from the page.
    if (body.view) this.feed.take(body.view);
    this.keep(left);
    this.timer = setTimeout(() => this.send(), later ? RETRY_MS : 0);
  }

  /** Posts a move. It stays on its way until its screen is here too, so that the old one takes no second tap. */
  async post(move) {
    const url = new URL(this.url, window.location.href);
    if (this.feed.streaming) url.searchParams.set("streaming", "1");
    const reply = await request(url, JSON.stringify(move), { repeat: true });
    const { receipt, view } = reply.body;
    if (!receipt || view) return reply;
    const streamed = await this.feed.viewAfter(receipt.seq);
    if (streamed) return { status: reply.status, body: { receipt, view: streamed } };
    return request(this.url, JSON.stringify(move), { repeat: true }); // A repeat gets the same receipt.
  }

  /** Returns the moves to go on with after a refusal that can be made good, or else null. */
  recover(move, { code }) {
    return isAnswer(move) && (code === "stale" || code === "over") ? this.reportedLate(move) : null;
  }

  /** Replaces a closed question's answers with what the child last meant, so no older try counts. */
  reportedLate({ prompt, seq }) {
    const about = (move) => isAnswer(move) && move.prompt === prompt;
    const meant = this.moves.filter((move) => about(move) && (move.value || "").trim()).pop();
    const late = { prompt: `late-${prompt}`, action: "late", value: meant ? meant.value : "", seq };
    return [late, ...this.moves.filter((move) => !about(move))];
  }
}

/** Tell the person what became of a move, if the screen will not show it. */
function tell(move, status, body) {
  const { tooLate, pastDue } = document.querySelector("main").dataset;
  if (move.action === "late") {
    if (body.receipt && move.value) toast(tooLate);
  } else if (body.code === "assignment_closed" && move.action === "answer") {
    new Store("sessionStorage", "notice").write(pastDue); // The next page shows it.
  } else if (status >= 400 && !isOnHold(body) && move.action !== "draft") {
    toast(body.message);
  }
}
