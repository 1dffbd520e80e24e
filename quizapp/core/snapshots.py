"""Turning a match's rows into the lesson's state, and back."""

from collections.abc import ItemsView, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import msgspec
from sqlalchemy import select

from quizapp.core.database import db
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import ClassSession, Fault, Match, Seat, Student
from quizapp.core.session_kinds import ASSIGNMENT
from quizapp.lessons.interface import Accommodations, AnyLesson, MatchState, Refusal
from quizapp.lessons.own_pace import OwnPaceLesson
from quizapp.lessons.registry import GAMES, LESSONS
from quizapp.lessons.solo.assignment import AssignmentLesson
from quizapp.lessons.table.lesson import TableLesson

_unreadable: set[int] = set()
"""The ids of the matches that failed to decode, on any thread, since the clock last asked."""


class Unreadable(Refusal):
    """A snapshot cannot be decoded. The clock will look at its match, and set it aside."""

    def __init__(self, match: Match) -> None:
        super().__init__("unreadable")
        _unreadable.add(match.id)


def take_unreadable() -> list[int]:
    return [_unreadable.pop() for _ in range(len(_unreadable))]


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def lesson_of(match: Match) -> AnyLesson:
    return lesson_in(match.session)


def lesson_in(session: ClassSession) -> AnyLesson:
    """Return a session's rules. An assignment has its own, whichever quiz dealt it."""
    return LESSONS[AssignmentLesson.key if session.kind is ASSIGNMENT else session.lesson]


def table_lesson(session: ClassSession) -> TableLesson:
    return GAMES[session.lesson]


def own_pace_lesson(session: ClassSession) -> OwnPaceLesson[Any, Any, Any]:
    lesson = LESSONS[session.lesson]
    assert isinstance(lesson, OwnPaceLesson)
    return lesson


def find_seat(match: Match, number: int) -> Seat | None:
    return db.session.scalar(select(Seat).where(Seat.match_id == match.id, Seat.number == number))


def find_match(match_id: int) -> Match | None:
    return get_or_set((find_match, match_id), lambda: db.session.get(Match, match_id))


class StoredSeats(Mapping[int, Any]):
    """The states of a match's seats, by number. It reads all the rows only when asked for all."""

    def __init__(self, match: Match, known: Seat | None, language: str | None = None) -> None:
        self._match = match
        self.languages = {known.number: language} if known and language else {}
        self._rows = {known.number: known} if known else {}
        self._states: dict[int, Any] = {}
        self._everyone: dict[int, Any] | None = None

    def row(self, number: int) -> Seat:
        if number not in self._rows:
            if "seats" in vars(self._match):  # They have all been read already.
                self._rows = {seat.number: seat for seat in self._match.seats}
            elif seat := find_seat(self._match, number):
                self._rows[number] = seat
        return self._rows[number]

    def __getitem__(self, number: int) -> Any:
        if number not in self._states:
            self._states[number] = _state_of(self.row(number))
        return self._states[number]

    def __contains__(self, number: object) -> bool:
        """Look for the row without decoding it, as it may be in a newer format."""
        try:
            return isinstance(number, int) and bool(self.row(number))
        except KeyError:
            return False

    def __iter__(self) -> Iterator[int]:
        return (seat.number for seat in self._match.seats)

    def items(self) -> ItemsView[int, Any]:
        """Decode every seat once, as a teacher's view goes through them several times."""
        if self._everyone is None:
            self._everyone = {seat.number: _state_of(seat) for seat in self._match.seats}
        return self._everyone.items()

    def __len__(self) -> int:
        return len(self._match.seats)

    def state(self) -> MatchState[Any, Any]:
        return MatchState(load_shared(self._match), self, _StoredAccommodations(self._match, self))


def _state_of(seat: Seat) -> Any:
    """Return a seat's state, decoded once for each snapshot and cached on the row."""
    snapshot, (source, state) = seat.snapshot, seat.decoded
    if source != snapshot:
        try:
            state = msgspec.json.decode(snapshot, type=lesson_of(seat.match).seat_type)
        except msgspec.DecodeError:
            raise Unreadable(seat.match) from None
        seat.decoded = snapshot, state
    return state


class _StoredAccommodations(Mapping[int, Accommodations]):
    """Each seat's accommodations, read from its student's row so that they are current."""

    def __init__(self, match: Match, seats: StoredSeats) -> None:
        self._match, self._seats = match, seats
        self._by_student: dict[int, Accommodations] = {}

    def __getitem__(self, number: int) -> Accommodations:
        """Read one student's, or the whole class's once a second is wanted."""
        student_id = self._seats.row(number).student_id
        if student_id is None:
            return Accommodations()
        if not self._by_student:
            find = partial(_accommodations_of, student_id)
            self._by_student = {student_id: get_or_set((_accommodations_of, student_id), find)}
        elif student_id not in self._by_student:
            session = self._match.session
            find_all = partial(_accommodations_in, session)
            self._by_student = get_or_set((_accommodations_in, session.class_id), find_all)
        accommodations, language = self._by_student[student_id], self._seats.languages.get(number)
        return replace(accommodations, language=language) if language else accommodations

    def __iter__(self) -> Iterator[int]:
        return iter(self._seats)

    def __len__(self) -> int:
        return len(self._seats)


def _accommodations_of(student_id: int) -> Accommodations:
    return db.session.get_one(Student, student_id).accommodations


def _accommodations_in(session: ClassSession) -> dict[int, Accommodations]:
    return {student.id: student.accommodations for student in session.school_class.students}


def load_shared(match: Match) -> Any:
    """Return the state that a match's seats share. Refuse one saved by a newer version."""
    snapshot, (source, state) = match.snapshot, match.decoded
    if source is not snapshot:  # States are frozen, so a whole class can use one copy.
        lesson = lesson_of(match)
        if match.format > lesson.format:
            raise Refusal("newer_format")
        try:
            state = msgspec.json.decode(snapshot, type=lesson.shared_type)
        except msgspec.DecodeError:
            raise Unreadable(match) from None
        match.decoded = snapshot, state
    return state


def check(match: Match) -> None:
    """Decode the whole of a match, so that one that cannot be read is refused."""
    load_shared(match)
    StoredSeats(match, None).items()


def is_readable(match: Match) -> bool:
    try:
        check(match)
    except Unreadable:
        return False
    return True


def is_over(match: Match) -> bool:
    if match.fault:
        return match.fault == Fault.GIVEN_UP or match.session.ended_at is not None
    return lesson_of(match).is_over(load_shared(match))


def hides_facts(match: Match) -> bool:
    """Return whether a question is open. A class's lesson that is set aside may go on with one."""
    if match.fault:
        return match.session.kind.one_match and not is_over(match)
    return lesson_of(match).hides_facts(load_shared(match))


def forget(seat: Seat) -> None:
    """Rewrite the seat's match with nothing in it that the seat's student answered."""
    match, seats = seat.match, StoredSeats(seat.match, seat)
    try:
        outcome = lesson_of(match).forget(seats.state(), seat.number)
    except Unreadable:  # Nobody can tell which part of it is theirs.
        seat.snapshot = match.snapshot = ""
        match.deadline = match.bot_due = None
        has_ended = match.finished or match.session.ended_at
        match.fault = match.fault or (Fault.GIVEN_UP if has_ended else Fault.SET_ASIDE)
        return
    for number, seat_state in outcome.seats.items():
        seats.row(number).snapshot = encode(seat_state)
    if outcome.shared is not None:
        match.snapshot = encode(outcome.shared)
    match.version += 1


def load(match: Match, seat: Seat | None = None) -> MatchState[Any, Any]:
    """Return a match's whole state. Passing a `seat` saves reading its row again."""
    return StoredSeats(match, seat).state()
