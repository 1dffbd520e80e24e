"""Turning the teacher's marked papers into marks, and reading them back as they stand."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

import msgspec

from quizapp.core import clock, marks, rosters, snapshots
from quizapp.core.database import write_transaction
from quizapp.core.models import ClassSession, Match, Seat
from quizapp.features.worksheets import operations
from quizapp.lessons.interface import Marked, Remarked, Verdict
from quizapp.lessons.quiz.paper import Entry, Sheets, Version
from quizapp.live import seating

Verdicts = Mapping[int, Verdict]
"""By item."""

_NOT_COUNTED = (Verdict.AWAY, Verdict.THROWN_OUT)


@dataclass(frozen=True)
class Edit:
    """A student's row when the grid was opened, and now. None means not handed in."""

    was: Entry | None
    now: Entry | None


class OvertakenError(Exception):
    """These students' papers were entered, taken out or given another version meanwhile."""

    def __init__(self, student_ids: set[int]) -> None:
        super().__init__(student_ids)
        self.student_ids = student_ids


@dataclass(frozen=True)
class _SeatState:
    """A seat's snapshot. The quiz reads it as a player with no answers."""

    entered: Entry | None = None


def versions(worksheet: ClassSession) -> dict[int, Version]:
    """Return the version that each student was entered with, by student id."""
    entered = ((seat.student_id, _entered(seat)) for seat in worksheet.matches[0].seats)
    return {student_id: entry.version for student_id, entry in entered if student_id and entry}


def entries(worksheet: ClassSession) -> dict[int, Entry]:
    """Return the papers that are in, by student id, with every correction applied."""
    sheets, entered = operations.sheets_of(worksheet), versions(worksheet)
    # A paper that was taken out, and then given a mark in the gradebook, has no version.
    return {
        student_id: sheets.entry(entered.get(student_id, Version.A), verdicts)
        for student_id, verdicts in _standing(worksheet).items()
        if _is_in(verdicts)
    }


def not_counted(worksheet: ClassSession) -> dict[int, set[int]]:
    """Return the items that the teacher has left out of each paper, by student id."""
    return {
        student_id: {item for item, verdict in verdicts.items() if verdict in _NOT_COUNTED}
        for student_id, verdicts in _standing(worksheet).items()
        if _is_in(verdicts)
    }


def save(worksheet: ClassSession, edits: Mapping[int, Edit]) -> None:
    """Store only what the teacher changed in the grid, so that any other correction stands."""
    with write_transaction():
        match, sheets = worksheet.matches[0], operations.sheets_of(worksheet)
        standing, seats = _standing(worksheet), {seat.student_id: seat for seat in match.seats}
        saved, overtaken = entries(worksheet), set()
        for student in rosters.roster(worksheet.school_class):
            edit, seat = edits.get(student.id), seats.get(student.id)
            if edit is None or edit.now == edit.was:
                continue
            if _version(edit.was) == _version(saved.get(student.id)):
                seat = seat or seating.add_seat(match, student, _SeatState())
                verdicts = standing[student.id]
                _mark(seat, sheets, _changes(sheets, edit, verdicts), verdicts)
                seat.snapshot = snapshots.encode(_SeatState(edit.now))
            # A form that is sent twice finds its work done.
            elif edit.now not in (saved.get(student.id), seat and _entered(seat)):
                overtaken.add(student.id)
        if overtaken:
            raise OvertakenError(overtaken)


def _version(entry: Entry | None) -> Version | None:
    return entry.version if entry else None


def _changes(sheets: Sheets, edit: Edit, standing: Verdicts) -> Verdicts:
    counted = [item for item in standing if standing[item] is not Verdict.THROWN_OUT]
    if edit.now is None:
        return dict.fromkeys(counted, Verdict.AWAY)
    now = sheets.verdicts(edit.now)
    if edit.was is None:
        return {item: now[item] for item in now if item in counted or item not in standing}
    before = sheets.verdicts(edit.was)
    return {item: now[item] for item in now if now[item] is not before[item]}


def _mark(seat: Seat, sheets: Sheets, changes: Verdicts, standing: Verdicts) -> None:
    now = clock.now()
    for item, verdict in sorted(changes.items()):
        if item not in standing:
            question = sheets.questions[Version.A][item - 1]
            marks.record(seat, Marked(seat.number, item, question, "", verdict, now))
        elif verdict is not standing[item]:
            marks.correct(seat, Remarked(seat.number, item, verdict), now)


def _entered(seat: Seat) -> Entry | None:
    return msgspec.json.decode(seat.snapshot, type=_SeatState).entered


def _is_in(verdicts: Verdicts) -> bool:
    return any(verdict not in _NOT_COUNTED for verdict in verdicts.values())


def _standing(worksheet: ClassSession) -> dict[int, dict[int, Verdict]]:
    """Return the current verdicts by student id, and none for a student with no marks."""
    found: dict[int, dict[int, Verdict]] = defaultdict(dict)
    for mark in marks.for_teacher(Match.session_id == worksheet.id, excused=True).standing():
        found[mark.student_id][mark.item] = mark.verdict
    return found
