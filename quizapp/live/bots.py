"""When a table's bots move, and bots that stand in for students."""

from enum import StrEnum
from functools import partial
from typing import Any

from sqlalchemy import select

from quizapp.core import clock, snapshots
from quizapp.core.database import after_commit, db, update_row, write_transaction
from quizapp.core.models import ClassSession, Match, Seat, Student
from quizapp.lessons.interface import Refusal
from quizapp.live.presence import activity

THINKING_SECONDS = 0.7


class StandIn(StrEnum):
    NONE = ""
    UNTIL_BACK = "until_back"
    UNTIL_TOLD = "until_told"


def seats(match: Match) -> frozenset[int]:
    """Return the numbers of the seats that bots are playing."""
    if not match.session.kind.at_tables:
        return frozenset()
    return frozenset(seat.number for seat in match.seats if seat.played_by_bot)


def next_to_move(match: Match, shared: Any) -> int | None:
    """Return the seat of the bot that moves next, if any. Children go first.

    A stand-in also clears its student's open questions, which hide the table's capitals.
    """
    if not match.session.kind.at_tables or shared.paused:
        return None
    bots, awaited = seats(match), snapshots.table_lesson(match.session).waiting_for(shared)
    wanted = (*(asked.seat for asked in shared.asked), *(awaited if set(awaited) <= bots else ()))
    return next((seat for seat in wanted if seat in bots), None)


def schedule(match: Match, shared: Any) -> None:
    is_due = next_to_move(match, shared) is not None
    update_row(match, bot_due=due_at(shared.ready_at) if is_due else None)


def due_at(ready_at: float) -> float:
    """Return when a bot moves: once the children have watched what came before."""
    return max(ready_at, clock.now()) + THINKING_SECONDS


def stand_in(seat: Seat) -> None:
    """Let a bot play for a student: until they are back or, if they are here, until told."""
    here = seat.number in activity().here(seat.match_id)
    _set(seat, StandIn.UNTIL_TOLD if here else StandIn.UNTIL_BACK)


def stand_in_while_away(seat: Seat) -> None:
    _set(seat, StandIn.UNTIL_BACK)


def hand_back(seat: Seat) -> None:
    with write_transaction(seat.match.session.class_id):
        if seat.student_id and db.session.get_one(Student, seat.student_id).removed:
            raise Refusal("not_found")
        _set(seat, StandIn.NONE)


def welcome_back(seat: Seat) -> None:
    """Return the seat to a student for whom a bot played only while they were away."""
    if seat.stand_in == StandIn.UNTIL_BACK and not snapshots.is_over(seat.match):
        hand_back(seat)


def made_every_move(seat: Seat) -> bool:
    """Return whether the seat's play so far is all a bot's, and none of it a student's."""
    if seat.seq or not snapshots.is_readable(seat.match):
        return False
    lesson, table = snapshots.table_lesson(seat.match.session), snapshots.load_shared(seat.match)
    known = table.bot_play.get(seat.number)
    moved = known.moved if known else lesson.rules.has_moved(table.game, seat.number)
    return seat.played_by_bot or moved


def keep_past_as_bots(seat: Seat) -> None:
    """Record that nothing in the seat so far was done by the student who is now taking it."""
    match = seat.match
    lesson, table = snapshots.table_lesson(match.session), snapshots.load_shared(match)
    match.snapshot = snapshots.encode(lesson.put_down_to_bot(table, seat.number))


def past_is_unrecorded(seat: Seat) -> bool:
    """Return whether a saved game omits what bots did in a seat that no student has moved in."""
    if seat.seq or seat.match.fault or not seat.match.session.kind.at_tables:
        return False
    readable = seat.match.format <= snapshots.lesson_of(seat.match).format
    return readable and seat.number not in snapshots.load_shared(seat.match).bot_play


def record_past(seat: Seat) -> None:
    """Fill in an unrecorded past. After its student's first move, it could not be told apart."""
    if past_is_unrecorded(seat):
        with write_transaction(seat.match.session.class_id):
            if past_is_unrecorded(seat):  # Another device may have moved in the meantime.
                keep_past_as_bots(seat)
                occupant_changed(seat.match)


def stand_in_everywhere(student: Student) -> None:
    """Let bots play all of a removed student's seats, so that no table waits."""
    query = select(Seat).join(Match).join(ClassSession).where(ClassSession.ended_at.is_(None))
    for seat in db.session.scalars(query.where(Seat.student_id == student.id)).all():
        if seat.match.session.kind.at_tables:
            stand_in_while_away(seat)


def occupant_changed(match: Match) -> None:
    """Reschedule a match's bots and refresh its screens, after a seat changes hands."""
    match.version += 1
    if not match.fault:
        schedule(match, snapshots.load_shared(match))
    after_commit(partial(activity().announce, match.id, True))


def _set(seat: Seat, how: StandIn) -> None:
    with write_transaction(seat.match.session.class_id):
        if seat.student_id is None or not seat.match.session.kind.at_tables:
            raise Refusal("not_offered")
        if seat.match.fault or snapshots.is_over(seat.match):
            return  # Who had each seat at the end is part of the result.
        if (seat.stand_in and not seat.seq) or past_is_unrecorded(seat):
            keep_past_as_bots(seat)
        seat.stand_in = how
        occupant_changed(seat.match)
