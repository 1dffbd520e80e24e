"""A session's pile of papers: what each student was given, and where its marks are kept."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import msgspec

from quizapp.core import audiences, marks, snapshots, totals
from quizapp.core.marks import Score
from quizapp.core.models import ClassSession, Match, Seat, Student
from quizapp.features.paper_entry import layouts
from quizapp.features.paper_entry.layouts import Layout, Layouts
from quizapp.features.worksheets import operations as worksheets
from quizapp.lessons.interface import Question, Verdict
from quizapp.lessons.map_test import sheet as map_sheets
from quizapp.lessons.quiz.paper import Entry, Version
from quizapp.live import seating
from quizapp.live.self_paced import attempts, handouts, map_attempts
from quizapp.live.self_paced.terms import sheet_of, terms_of

NOT_COUNTED = (Verdict.AWAY, Verdict.THROWN_OUT)


@dataclass
class Paper:
    """One student's paper, as it stands."""

    student: Student
    items: Collection[int]
    """What they were asked."""
    seat: Seat | None = None
    version: Version | None = None
    """The one that it was entered with."""
    printed: Version | None = None
    """The one that was printed with their name."""
    last_entered: Entry | None = None
    """As the teacher typed it, before any correction, if that is kept."""
    on_device: Match | None = None
    verdicts: dict[int, Verdict] = field(default_factory=dict)
    """By item, with every correction applied."""
    total: Score | None = None


class Pile(ABC):
    """The papers of all whom a session is for. Read it anew after a change."""

    layouts: Layouts
    questions: Sequence[Question]
    thrown_out: frozenset[int] = frozenset()

    def __init__(self, session: ClassSession, papers: Sequence[Paper]) -> None:
        self.session, self.papers = session, {paper.student.id: paper for paper in papers}
        theirs = Match.id.in_({paper.seat.match_id for paper in papers if paper.seat})
        verdicts: dict[int, dict[int, Verdict]] = defaultdict(dict)
        for mark in marks.for_teacher(theirs, excused=True, every_attempt=True).standing():
            verdicts[mark.student_id][mark.item] = mark.verdict
        entered = totals.in_session(session.id)
        for student_id, paper in self.papers.items():
            paper.verdicts, paper.total = verdicts[student_id], entered.get(student_id)

    def layout(self, paper: Paper, version: Version) -> Layout:
        return self.layouts[version].only(paper.items)

    def saved(self, paper: Paper) -> Entry | None:
        """Return the paper with every correction applied, or None if it is not in."""
        # A paper that was taken out, and then given a mark in the gradebook, has no version.
        version = paper.version or Version.A
        if paper.total:
            return Entry(version, total=int(2 * paper.total.points))
        if all(verdict in NOT_COUNTED for verdict in paper.verdicts.values()):
            return None
        return self.layout(paper, version).entry(paper.verdicts)

    def out_of(self, paper: Paper) -> int:
        """Return what a total is out of. One that is in keeps its own."""
        return paper.total.asked if paper.total else len({*paper.items} - self.thrown_out)

    @abstractmethod
    def take_in(self, paper: Paper, entry: Entry) -> Seat:
        """Note the paper's version, and return the seat for its marks."""

    @abstractmethod
    def take_out(self, paper: Paper, seat: Seat) -> None:
        """Note that a paper, whose marks have been withdrawn, is no longer in."""

    @abstractmethod
    def settle(self, paper: Paper) -> None:
        """Bring the student's grade up to date with their paper."""


@dataclass(frozen=True)
class _SeatState:
    """The snapshot of a worksheet's seat. The quiz reads it as a player with no answers."""

    entered: Entry | None = None


def entered_at(seat: Seat) -> Entry | None:
    """Return the worksheet that was last entered for this seat, as the teacher typed it."""
    return msgspec.json.decode(seat.snapshot, type=_SeatState).entered


class WorksheetPile(Pile):
    """Every paper is a seat in the worksheet's one match."""

    def __init__(self, session: ClassSession) -> None:
        sheets = worksheets.sheets_of(session)
        self.layouts, self.questions = layouts.of_worksheet(sheets), sheets.questions[Version.A]
        seats = {seat.student_id: seat for seat in session.matches[0].seats}

        def paper_of(student: Student) -> Paper:
            items = audiences.items_for(session, student.id) or sheets.items[Version.A]
            seat = seats.get(student.id)
            entered = entered_at(seat) if seat else None
            version = entered.version if entered else None
            return Paper(student, items, seat, version, last_entered=entered)

        super().__init__(session, list(map(paper_of, audiences.roster(session))))

    def take_in(self, paper: Paper, entry: Entry) -> Seat:
        seat = paper.seat or seating.add_seat(self.session.matches[0], paper.student, _SeatState())
        seat.snapshot = snapshots.encode(_SeatState(entry))
        return seat

    def take_out(self, paper: Paper, seat: Seat) -> None:
        seat.snapshot = snapshots.encode(_SeatState())

    def settle(self, paper: Paper) -> None:
        """A worksheet has no attempts to choose among."""


class MapTestPile(Pile):
    """Every paper is a finished match of its own, beside any copy on a device."""

    def __init__(self, session: ClassSession) -> None:
        terms = terms_of(session)
        self.layouts = layouts.of_map_test(sheet_of(session))
        self.questions, self.thrown_out = terms.quiz.questions, terms.thrown_out
        given, entered = handouts.given_to_each(session), map_attempts.papers(session)
        on_devices = map_attempts.on_devices(session)

        def paper_of(student: Student) -> Paper:
            theirs, paper = given[student.id], Paper(student, given[student.id].items)
            if theirs.printed:
                paper.printed = Version(theirs.version)
            if student.id in on_devices:
                paper.on_device = on_devices[student.id].match
            if student.id in entered:
                seat, version = entered[student.id]
                paper.seat, paper.version = seat, Version(version)
                paper.items = map_attempts.copy_of(seat).items
            return paper

        super().__init__(session, list(map(paper_of, audiences.roster(session))))

    def take_in(self, paper: Paper, entry: Entry) -> Seat:
        version = map_sheets.Version(entry.version)
        return map_attempts.paper_seat(self.session, paper.student, version)

    def take_out(self, paper: Paper, seat: Seat) -> None:
        vacate(seat)
        paper.seat, paper.verdicts = None, {}

    def settle(self, paper: Paper) -> None:
        attempts.choose_counted(self.session, paper.student.id)


def vacate(seat: Seat) -> None:
    """Empty a map test paper's seat, so that its student has not started, and may use a device."""
    seat.student_id, seat.match.counts = None, False


def of_session(session: ClassSession) -> Pile:
    return WorksheetPile(session) if session.kind.on_paper else MapTestPile(session)
