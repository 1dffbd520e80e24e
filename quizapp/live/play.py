"""Submitting a move: the one operation through which every match changes."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from quizapp.core import clock, due_dates, marks, snapshots
from quizapp.core.database import after_commit, insert_rows, update_row, write_transaction
from quizapp.core.models import LogEntry, Match, Mover, Seat
from quizapp.core.session_kinds import ALOUD, MAP_TEST
from quizapp.lessons.interface import (
    CLOCK_PROMPT,
    SERVER_RESTARTED,
    TIME_OUT,
    Move,
    MoveContext,
    Outcome,
    Refusal,
    Role,
)
from quizapp.lessons.map_test.lesson import COLLECT
from quizapp.lessons.map_test.state import Copy
from quizapp.live import aloud, bots, faults, sessions
from quizapp.live.presence import activity
from quizapp.live.self_paced import attempts, map_attempts, regrading

# A browser may give up on moves that it could not send, but not on this many.
_MAX_SEQ_GAP = 1000


@dataclass(frozen=True)
class Receipt:
    """Proof that the move with this sequence number is on disk."""

    seq: int


def attempt(
    match: Match, move: Move, seq: int, seat: Seat | None = None, language: str | None = None
) -> Receipt | Refusal:
    """Apply a move inside the caller's transaction. The receipt holds once that has committed.

    A refusal that is returned has changed nothing, so other moves can share the transaction.
    `language` is that of the seat's page, where it is not the student's stored one.
    """
    digest = hashlib.sha256(snapshots.encode(move).encode()).hexdigest()
    seats = snapshots.StoredSeats(match, seat, language)
    if isinstance(move.by, int) and move.by not in seats:
        return Refusal("forbidden")
    mover: Mover = seats.row(move.by) if isinstance(move.by, int) else match
    if (seq, digest) == (mover.seq, mover.move_digest):
        return Receipt(seq)
    try:
        _check_mover(match, mover, seq)
        if isinstance(mover, Seat) and map_attempts.is_overdue(mover):
            command(match, COLLECT)  # The clock's move comes first, so that this one is late.
        outcome, now = _play(match, seats, move)
    except Refusal as refusal:
        return refusal
    store(match, seats, outcome, now)
    update_row(mover, seq=seq, move_digest=digest)
    if isinstance(mover, Seat) and (newer := map_attempts.also_belongs_in(mover, move)):
        command(newer.match, move)
    return Receipt(seq)


def _check_mover(match: Match, mover: Mover, seq: int) -> None:
    if match.fault:  # A page keeps a move that is refused as paused, and sends it again.
        raise Refusal("over" if snapshots.is_over(match) else "paused")
    if not mover.seq < seq <= mover.seq + _MAX_SEQ_GAP:
        raise Refusal("out_of_step")
    if isinstance(mover, Seat) and mover.played_by_bot:
        raise Refusal("bot_is_playing")
    if mover is match and match.session.shelved:
        raise Refusal("shelved")
    student_id = mover.student_id if isinstance(mover, Seat) else None
    if match.session.kind is not MAP_TEST and due_dates.is_closed_for(match.session, student_id):
        raise Refusal("assignment_closed")


def command(match: Match, move: Move) -> None:
    """Apply a move that the server makes on somebody's behalf, with no sequence number."""
    with write_transaction(match.session.class_id):
        seats = snapshots.StoredSeats(match, None)
        store(match, seats, *_play(match, seats, move))


def tell(match: Match, action: str) -> None:
    """Make the teacher's move if the match offers it now, so that a second press is harmless."""
    if not match.fault:
        for prompt in snapshots.lesson_of(match).prompts(snapshots.load(match), Role.TEACHER):
            if any(offer.action == action for offer in prompt.offers):
                command(match, Move(Role.TEACHER, prompt.id, action))


def move_due_bots(most: int | None = None) -> int:
    """Make one move at each table that is due, the oldest first, and return how many."""
    return faults.for_each(_move_bot, Match.bot_due <= clock.now(), most=most)


def _move_bot(match: Match) -> None:
    update_row(match, bot_due=None)
    state = snapshots.load(match)
    if (seat := bots.next_to_move(match, state.shared)) is not None:
        rng = Random(f"{match.seed}:bot:{state.shared.logged}:{seat}")
        command(match, snapshots.lesson_of(match).bot(state, seat, rng))


def time_out_due_matches(due_by: float | None = None) -> None:
    time_out = partial(command, move=Move(Role.CLOCK, CLOCK_PROMPT, TIME_OUT))
    faults.for_each(time_out, Match.deadline <= (due_by or clock.now()))


def restart_timers(due_by: float = float("inf")) -> None:
    faults.for_each(restart_timer, Match.deadline <= due_by)


def restart_timer(match: Match) -> None:
    with suppress(Refusal):  # Only a running timer that a class shares is given its time again.
        command(match, Move(Role.CLOCK, CLOCK_PROMPT, SERVER_RESTARTED))


def _play(
    match: Match, seats: snapshots.StoredSeats, move: Move
) -> tuple[Outcome[Any, Any], float]:
    # It depends on the seed and the prompt alone, so nothing that a player does can re-roll it.
    rng = Random(f"{match.seed}:{move.prompt}")
    context = MoveContext(clock.now(), rng, _last_seen(match), bots.seats(match))
    return snapshots.lesson_of(match).play(seats.state(), move, context), context.now


def _last_seen(match: Match) -> Mapping[int, float]:
    """Return each seat's last heartbeat. In a quiz asked aloud, the whole class is here."""
    if match.session.kind is ALOUD:
        return dict.fromkeys(aloud.on_the_list(match), clock.now())
    return activity().last_seen(match.id)


def store(
    match: Match, seats: snapshots.StoredSeats, outcome: Outcome[Any, Any], now: float
) -> None:
    """Write a move's snapshots, events and marks, and announce them once they are committed."""
    assigned = match.session.kind.assigned
    for number, seat_state in outcome.seats.items():
        update_row(seats.row(number), snapshot=snapshots.encode(seat_state))
    events = map(snapshots.encode, outcome.events)
    insert_rows(LogEntry, [{"match_id": match.id, "at": now, "event": each} for each in events])
    marks.record_all((seats.row(marked.seat), marked) for marked in outcome.marks)
    for marked in outcome.marks if assigned else ():
        regrading.apply_rulings(seats.row(marked.seat), marked)
    for remarked in outcome.remarks:
        marks.correct(seats.row(remarked.seat), remarked, now)
    for_everyone = outcome.shared is not None and not outcome.quiet
    if outcome.shared is not None:
        lesson, version = snapshots.lesson_of(match), match.version + for_everyone
        snapshot, deadline = snapshots.encode(outcome.shared), lesson.deadline(outcome.shared)
        update_row(match, snapshot=snapshot, version=version, deadline=deadline)
        leader = lesson.quizmaster(outcome.shared)
        leader_id = None if leader is None else seats.row(leader).student_id
        if match.session.quizmaster_id != leader_id:
            match.session.quizmaster_id = leader_id
        bots.schedule(match, outcome.shared)
        sessions.close_if_finished(match.session)
        if assigned and outcome.marks and lesson.is_over(outcome.shared):
            if isinstance(outcome.shared, Copy) and outcome.shared.continues:
                regrading.carry_over(outcome.shared.continues, match.seats[0])
            attempts.finish(match)
    after_commit(partial(activity().announce, match.id, for_everyone))
