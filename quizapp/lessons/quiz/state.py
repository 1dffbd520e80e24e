"""What a quiz remembers. These classes are its snapshot format."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from quizapp.geography import states
from quizapp.lessons.interface import MatchState, Outcome, Question, Verdict
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.teams import Lineup

_MIN_STATES_SHOWN = 4


class Phase(StrEnum):
    LOBBY = "lobby"
    OPEN = "open"
    REVEALED = "revealed"
    OVER = "over"


@dataclass(frozen=True)
class Taps:
    """What the teacher has said of a question that was asked aloud."""

    asked: tuple[int, ...] = ()
    right: tuple[int, ...] = ()
    by_name: tuple[int, ...] = ()
    """Those of `right` who were tapped one by one, in that order."""
    nobody: bool = False
    """The teacher said that nobody was right."""
    marked: tuple[int, ...] = ()
    """Seats that have been given a mark, which can now only be corrected."""

    @property
    def counts(self) -> bool:
        """Whether the question counts. One that the teacher left alone is nobody's miss."""
        return bool(self.right) or self.nobody


@dataclass(frozen=True)
class Ruling:
    """How a closed question was judged. A skipped question has none."""

    unanswered: tuple[int, ...] = ()
    """Seats that were there and gave no answer. Any other silent seat was away."""
    accepted: tuple[str, ...] = ()
    thrown_out: bool = False
    first_right: int | None = None
    taps: Taps | None = None
    corrected: dict[int, Verdict] = field(default_factory=dict)
    """The teacher's verdicts on single seats, from the gradebook."""

    def uncorrected(self, seat: int) -> "Ruling":
        return replace(self, corrected={s: v for s, v in self.corrected.items() if s != seat})

    def without(self, seat: int, replaced_by: int | None = None) -> "Ruling":
        """Return the ruling with a seat's part erased, or replaced by another seat's part."""

        def renumbered(seats: Iterable[int]) -> tuple[int, ...]:
            return tuple(seat if each == replaced_by else each for each in seats if each != seat)

        kept = self.uncorrected(seat).corrected
        corrected = dict(zip(renumbered(kept), kept.values(), strict=True))
        if taps := self.taps:
            groups = (taps.asked, taps.right, taps.by_name, taps.marked)
            asked, right, by_name, marked = map(renumbered, groups)
            # The others' misses stand, even if this was the only tap.
            taps = Taps(asked, right, by_name, taps.counts and not right, marked)
        return replace(self, unanswered=renumbered(self.unanswered), corrected=corrected, taps=taps)


@dataclass(frozen=True)
class Quiz:
    settings: QuizSettings
    questions: tuple[Question, ...]
    phase: Phase = Phase.LOBBY
    number: int = 0
    """The current question, counted from 1."""
    opened_at: float = 0
    closes_at: float | None = None
    time_outs: int = 0
    """How often the timer has run out on this question, which waits for those with more time."""
    paused_at: float | None = None
    rulings: dict[int, Ruling] = field(default_factory=dict)
    quizmaster: int | None = None
    sat_out: tuple[int, ...] = ()
    """Seats that the current question does not count against, such as its Quizmasters'."""
    absent: tuple[int, ...] = ()
    names_on_board: bool = True
    handed_back: bool = False
    """The teacher has finished tapping for the current question."""
    teams: Lineup = field(default_factory=Lineup)

    def question(self, number: int) -> Question:
        return self.questions[number - 1]

    @cached_property
    def states(self) -> tuple[str, ...]:
        """The postal codes that the quiz is about. Empty means all 50.

        It is also empty if there are so few that showing them would give answers away, or if one
        of the teacher's own questions is about some other state.
        """
        chosen = {postal for postal, _skill in self.settings.pairs} or {*self.settings.states}
        asked = {question.postal for question in self.questions if question.postal}
        fits = asked <= chosen and _MIN_STATES_SHOWN <= len(chosen) < len(states())
        return tuple(sorted(chosen)) if fits else ()

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def tapping(self) -> bool:
        """Whether the current question's taps are not marks yet."""
        return self.settings.aloud and self.phase is Phase.REVEALED

    def is_tapping(self, number: int) -> bool:
        return self.tapping and number == self.number

    @property
    def not_playing(self) -> set[int]:
        """The seats that answer nothing for now, though they may count as here."""
        return {*self.absent} | ({self.quizmaster} if self.quizmaster is not None else set())

    def taps(self, number: int) -> Taps:
        return self.rulings[number].taps or Taps()

    def takes_part(self, seat: int) -> bool:
        """Return whether the current question may count against a seat."""
        return seat not in self.absent and seat not in self.sat_out


@dataclass(frozen=True)
class Answer:
    text: str
    at: float
    right: bool
    misspelt: bool = False
    """The right answer, not spelt right."""
    sent: bool = True
    """False if it was only typed."""


@dataclass(frozen=True)
class Player:
    answers: dict[int, Answer] = field(default_factory=dict)
    drafts: dict[int, Answer] = field(default_factory=dict)
    """What is typed but not sent, for the latest question that had any."""

    def without(self, number: int) -> "Player":
        """Return the player with no answer and no draft for this question."""
        answers, drafts = (
            {n: answer for n, answer in held.items() if n != number}
            for held in (self.answers, self.drafts)
        )
        return Player(answers, drafts)


QuizState = MatchState[Quiz, Player]
QuizOutcome = Outcome[Quiz, Player]
