"""Which student sits where."""

from collections import ChainMap
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, cast

from sqlalchemy import select

from quizapp.core import audiences, clock, snapshots
from quizapp.core.database import after_commit, db, write_transaction
from quizapp.core.models import ClassSession, Match, Seat, SignIn, Student
from quizapp.lessons.interface import Move, MoveContext, Refusal, Role
from quizapp.lessons.own_pace import Arrival
from quizapp.lessons.quiz.prompts import QUIZMASTER_PROMPT
from quizapp.live import bots, dealing, devices, play, sessions, tables, teams
from quizapp.live.presence import activity


def seat_of(session: ClassSession, student: Student) -> Seat | None:
    query = select(Seat).join(Match).where(Match.session_id == session.id)
    return db.session.scalar(query.where(Seat.student_id == student.id))


def seats_on_device(seat: Seat, sign_in: SignIn) -> list[Seat]:
    """Return the host's own seat, and those of their guests at the same table."""
    if not (seat.match.session.kind.at_tables and devices.has_guests(sign_in)):
        return [seat]
    guests = {guest.id for guest in devices.guests(sign_in, seat.match.session_id)}
    return [seat, *(other for other in seat.match.seats if other.student_id in guests)]


def take_seat(
    session: ClassSession, student: Student, about: Callable[[Student], Arrival] | None = None
) -> Seat:
    """Return the student's seat, making it on their first arrival, however late.

    `about` finds their weak spots for a lesson that wants them, before the writer lock is taken.
    """
    seat = seat_of(session, student)
    if seat and not _unseated(session, student):
        return seat
    arrival = about(student) if about and session.kind.own_pace else Arrival()
    with write_transaction(session.class_id):
        if not audiences.includes(session, student.id):  # Taken out while this waited to write.
            raise Refusal("over")
        seat, party = seat_of(session, student), _unseated(session, student)
        if seat is None and session.kind.own_pace:
            return _arrive(session.matches[0], student, arrival)
        if seat is None:
            at_tables = session.kind.at_tables
            return _seat_latecomers(session, party) if at_tables else _new_seat(session, student)
        if party and _bots_seats(seat.match):  # Guests who came while the game was put away.
            _take_over(seat.match, party)
        return seat


def _unseated(session: ClassSession, student: Student) -> list[Student]:
    """Return those of the student's party who need a seat at a table."""
    party = devices.party(student, session.id) if session.kind.at_tables else []
    return [member for member in party if not seat_of(session, member)]


def _new_seat(session: ClassSession, student: Student) -> Seat:
    for match in session.matches:
        state = snapshots.lesson_of(match).late_seat(snapshots.load_shared(match))
        if state is not None:
            return add_seat(match, student, state)
    raise Refusal("over")


def _arrive(match: Match, student: Student, arrival: Arrival) -> Seat:
    """Let a lesson that deals each child their own questions make their seat."""
    if snapshots.is_over(match):
        raise Refusal("over")
    number, before = match.next_seat_number, snapshots.load(match)
    aids = ChainMap({number: student.accommodations}, cast(Any, before.accommodations))
    context = MoveContext(clock.now(), Random(f"{match.seed}:seat-{number}"))
    lesson = snapshots.own_pace_lesson(match.session)
    outcome = lesson.arrive(replace(before, accommodations=aids), number, arrival, context)
    play.store(match, snapshots.StoredSeats(match, None), replace(outcome, seats={}), context.now)
    return add_seat(match, student, outcome.seats[number])


def add_seat(match: Match, student: Student, state: object) -> Seat:
    """Add a seat after the match's last, inside the caller's `write_transaction`."""
    free = match.next_seat_number
    seat = Seat(match=match, number=free, student_id=student.id, snapshot=snapshots.encode(state))
    db.session.add(seat)
    db.session.flush()
    teams.welcome(match, [seat])
    return seat


def _seat_latecomers(session: ClassSession, party: Sequence[Student]) -> Seat:
    """Give a party bots' seats at the table with the most left to play, or a new table."""
    if not tables.playing(session):
        raise Refusal("over")
    roomy = [match for match in session.matches if len(_bots_seats(match)) >= len(party)]
    if roomy:
        return _take_over(min(roomy, key=_share_played), party)
    paused = [snapshots.load_shared(m).paused for m in tables.playing(session) if not m.fault]
    match = dealing.add_table(session, dealing.TablePlan(party))
    if paused and all(paused):
        tables.pause(session)
    return match.seats[0]


def _bots_seats(match: Match) -> list[Seat]:
    """Return the seats that a latecomer may have. A stand-in's is kept for its student."""
    if match.fault:
        return []
    table, lesson = snapshots.load_shared(match), snapshots.table_lesson(match.session)
    if table.ended_early or lesson.rules.is_finished(table.game):
        return []
    return [seat for seat in match.seats if seat.student_id is None]


def _share_played(match: Match) -> float:
    rules = snapshots.table_lesson(match.session).rules
    done, total = rules.progress(snapshots.load_shared(match).game)
    return done / total


def _take_over(match: Match, party: Sequence[Student]) -> Seat:
    free = _bots_seats(match)
    for seat, student in zip(free, party, strict=False):
        bots.keep_past_as_bots(seat)
        seat.student_id = student.id
    bots.occupant_changed(match)
    return free[0]


def seat_guest(host: SignIn, guest: Student) -> None:
    """Seat a guest beside the host. At a full table, a party that has not played yet moves."""
    session = sessions.live_for(guest)
    if not (session and session.kind.at_tables and host.student):
        return
    if not audiences.includes(session, host.student_id):
        return
    hosts_seat, own = seat_of(session, host.student), seat_of(session, guest)
    if own and (hosts_seat is None or own.match_id != hosts_seat.match_id):
        raise Refusal("other_table")
    if own or hosts_seat is None:
        return
    if _bots_seats(hosts_seat.match):
        _take_over(hosts_seat.match, [guest])
        return
    seats = seats_on_device(hosts_seat, host)
    if any(seat.seq for seat in seats):
        raise Refusal("table_full")
    for seat in seats:
        seat.student_id, seat.stand_in = None, bots.StandIn.NONE
    bots.occupant_changed(hosts_seat.match)
    _seat_latecomers(session, _unseated(session, host.student))


def vacate(seat: Seat) -> None:
    """Empty a seat, which stays so that the others keep their numbers. At a table, a bot has it."""
    match = seat.match
    snapshots.forget(seat)
    seat.student_id, seat.stand_in, seat.seq = None, bots.StandIn.NONE, 0
    # A digest of a short answer is soon guessed. The teacher's may be of accepting that answer.
    seat.move_digest = match.move_digest = ""
    after_commit(partial(activity().left, match.id, seat.number))
    bots.occupant_changed(match)


def heartbeat(seats: Sequence[Seat]) -> None:
    """Note that the students in these seats are here, and give back any that bots kept."""
    for seat in seats:
        if seat.match.session.ended_at is None and not seat.match.session.kind.self_paced:
            activity().heartbeat(seat.match_id, seat.number)
            bots.welcome_back(seat)
            bots.record_past(seat)


def wait_in_lobby(session: ClassSession, sign_in: SignIn) -> None:
    for student in filter(None, (sign_in.student, *devices.guests(sign_in, session.id))):
        activity().lobbies.heartbeat(session.id, student.id)


def leave(student: Student) -> None:
    """Mark a student as gone: their name is free, and an open question does not count."""
    if session := sessions.live_for(student):
        activity().lobbies.left(session.id, student.id)
        if seat := seat_of(session, student):
            activity().left(seat.match_id, seat.number)


def is_playing(session: ClassSession, student: Student) -> bool:
    if seat := seat_of(session, student):
        return seat.number in activity().here(seat.match_id)
    return student.id in activity().lobbies.here(session.id)


def set_quizmaster(session: ClassSession, student_id: int | None) -> None:
    """Make a student the Quizmaster (Q1), even one who has yet to join. None dismisses them.

    It takes no sequence number, so a move on its way from a teacher's screen still lands.
    """
    with write_transaction(session.class_id):
        move = Move(Role.TEACHER, QUIZMASTER_PROMPT, "dismiss")
        if student_id is not None:
            if student_id not in audiences.short_names(session):
                raise Refusal("quizmaster_not_in_class")
            seat = take_seat(session, db.session.get_one(Student, student_id))
            move = Move(Role.TEACHER, QUIZMASTER_PROMPT, "appoint", str(seat.number))
        play.command(session.matches[0], move)
