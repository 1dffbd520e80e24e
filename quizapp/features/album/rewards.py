"""What one session won for a student: their album with its marks, beside their album without."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, func, select

from quizapp.core import clock, marks
from quizapp.core.database import db
from quizapp.core.models import ClassSession, Mark, SignIn, Student
from quizapp.features.album import badges, cards
from quizapp.features.album.badges import Earned, Page, Shelf
from quizapp.features.album.cards import Album
from quizapp.features.practice import records
from quizapp.lessons.interface import Skill, Verdict
from quizapp.lessons.practice.cards import Card, Metal, lowest_metal
from quizapp.lessons.practice.record import SKILLS, Record
from quizapp.live import devices


@dataclass(frozen=True)
class Gain:
    before: Card
    after: Card
    skills: tuple[Skill, ...]
    """Those that are stronger than they would have been."""

    @property
    def has_new_metal(self) -> bool:
        return self.after.metal > self.before.metal


@dataclass(frozen=True)
class Rewards:
    student: Student
    before: Album
    after: Album
    gains: tuple[Gain, ...]
    """One for each state that had a right answer, the highest metal first."""
    badges: tuple[Earned, ...]
    shelf: Shelf
    withheld: bool
    """Whether it has answers whose verdicts the student may not know yet."""
    money_right: int
    """Right answers about money, which win no card."""

    @property
    def turned(self) -> list[Gain]:
        """The cards that are new, or have a new metal."""
        return [gain for gain in self.gains if gain.has_new_metal]

    @property
    def stronger(self) -> list[Gain]:
        return [gain for gain in self.gains if gain.skills and not gain.has_new_metal]

    @property
    def kept_up(self) -> list[Gain]:
        """The cards that gained right answers, and nothing else."""
        return [gain for gain in self.gains if not gain.skills and not gain.has_new_metal]

    @property
    def closest(self) -> Card | None:
        """The card that is nearest to its next metal, of those that had a right answer."""
        growing = (gain.after for gain in self.gains if gain.after.metal < Metal.GOLD)
        return max(growing, key=lambda card: card.toward_next, default=None)

    @property
    def goal(self) -> Page | None:
        return self.shelf.nearest([gain.after.postal for gain in self.gains])


@dataclass(frozen=True)
class LessonCards:
    """All that a student who came in by name alone may see: nothing from another lesson."""

    student: Student
    postals: tuple[str, ...]
    stars: int


def on_device(host: SignIn, session: ClassSession) -> list[Rewards | LessonCards]:
    """Return what each student at a device won in a session, the host first."""
    guests = devices.guests(host, session.id) if session.kind.at_tables else []
    sign_ins = select(SignIn.student_id).where(
        (SignIn.id == host.id) | (SignIn.host_id == host.id), SignIn.only_session_id.is_not(None)
    )
    by_name = set(db.session.scalars(sign_ins))
    return [
        (_lesson_cards if student.id in by_name else of_session)(student, session.id)
        for student in (host.student, *guests)
        if student
    ]


def of_session(student: Student, session_id: int) -> Rewards:
    in_session = marks.in_sessions([session_id])
    now = records.for_student(student)
    was = records.leaving_out(student, now, in_session)
    before, after = cards.from_record(student, was, in_session), cards.from_record(student, now)
    gains = [
        Gain(before.cards[postal], card, _stronger(was, now, postal))
        for postal, card in after.cards.items()
        if card.right > before.cards[postal].right
    ]
    gains.sort(key=lambda gain: (-gain.after.metal, gain.before.points - gain.after.points))
    shelf, began = badges.shelf(student, after), _first_answer_at(student, in_session)
    new = tuple(
        badge
        for badge in shelf.earned
        if badge.at >= began and _metal(before, badge) < badge.metal <= _metal(after, badge)
    )
    held = _theirs(student, in_session, marks.withheld_from(student.id)).query(Mark.id)
    withheld = db.session.scalar(held.limit(1)) is not None
    money_right = _money_right(student, in_session)
    return Rewards(student, before, after, tuple(gains), new, shelf, withheld, money_right)


def _money_right(student: Student, in_session: ColumnElement[bool]) -> int:
    sums = marks.for_student(student.id, in_session, Mark.skill == Skill.MONEY, excused=True)
    query = sums.query(func.count()).where(marks.verdict_now() == Verdict.RIGHT)
    return db.session.scalar(query) or 0


def _lesson_cards(student: Student, session_id: int) -> LessonCards:
    right = cards.right_answers(student.id, marks.in_sessions([session_id]))
    return LessonCards(student, tuple(filter(None, right)), right[""])


def _stronger(was: Record, now: Record, postal: str) -> tuple[Skill, ...]:
    return tuple(s for s in SKILLS if now.strength(postal, s) > was.strength(postal, s))


def _metal(album: Album, badge: Earned) -> int:
    return lowest_metal(album.cards[postal] for postal in badge.states)


def _first_answer_at(student: Student, in_session: ColumnElement[bool]) -> float:
    first = db.session.scalar(_theirs(student, in_session).query(func.min(Mark.at)))
    return clock.now() if first is None else float(first)


def _theirs(student: Student, *which: ColumnElement[bool]) -> marks.Marks:
    return marks.for_teacher(
        Mark.student_id == student.id, *which, excused=True, every_attempt=True
    )
