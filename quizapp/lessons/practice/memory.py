"""What a student's answers say about one skill for one state, and when to ask it again.

A day is a date in the school's time zone, as `date.toordinal` numbers it.
"""

from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler, State

from quizapp.geography import normalise, states
from quizapp.geography.abbreviations import letters_of
from quizapp.lessons.interface import Skill, Verdict

# A day earns the worth of its best right answer, so full strength takes at least two days.
RECALLED, ONE_OF_SEVERAL, ONE_OF_TWO = 4, 2, 1
FULL_STRENGTH = 2 * RECALLED
_JUST_TOLD = 2
"""The most that a day earns after a miss, which showed the answer."""
_MIX_UPS_KEPT = 4

# Steps of minutes are left to the round, which brings a miss back by itself.
_SCHEDULER = Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=120, enable_fuzzing=False
)


class Evidence(NamedTuple):
    day: int
    verdict: Verdict
    """Right, wrong or unanswered."""
    choices: int = 0
    """How many were offered, or 0 for an answer that was typed, said or found on the map."""
    given: str = ""
    at: float = 0
    in_practice: bool = False
    in_game: bool = False
    """Whether it is from a solo game, which asks about a state and teaches nothing of it."""

    @property
    def was_given_away(self) -> bool:
        """Whether a solo game left nothing else to pick, as with its last state."""
        return self.in_game and self.choices == 1 and self.verdict is Verdict.RIGHT


@dataclass(frozen=True)
class Memory:
    asked: int = 0
    right: int = 0
    missed_last: bool = False
    last_at: float = 0
    last_day: int = 0
    due_day: int = 0
    strengths: tuple[tuple[int, int], ...] = ()
    """The first day and each day that changed the strength, with the strength at its end.

    Misses in solo games start none, so they leave a new state new.
    """
    mixed_with: tuple[str, ...] = ()
    """The states that were given instead since it was last at full strength, the latest last."""
    earned_that_day: int = 0
    missed_that_day: bool = False
    stability: float | None = None
    difficulty: float | None = None
    practiced: bool = False
    peak: int = 0
    """The highest strength that it has had, even for part of a day."""
    asked_in_games: int = 0
    right_in_games: int = 0

    @property
    def was_known(self) -> bool:
        """Whether it has been right outside the solo games, or has been mastered in them."""
        return self.right > self.right_in_games or self.strength == FULL_STRENGTH

    @property
    def only_played(self) -> bool:
        """Whether it has come up only in solo games, so that practice has yet to teach it."""
        return self.asked == self.asked_in_games and not self.was_known

    @property
    def strength(self) -> int:
        return self.strengths[-1][1] if self.strengths else 0

    def can_grow(self, day: int) -> bool:
        """Return whether a right answer on this day could add strength."""
        most = _JUST_TOLD if self.missed_that_day else RECALLED
        has_had_all = day == self.last_day and self.earned_that_day >= most
        return self.strength < FULL_STRENGTH and not has_had_all

    def strength_on(self, day: int) -> int | None:
        """Return the strength at the end of a day, or None if it had not been asked by then."""
        changes = bisect(self.strengths, (day, FULL_STRENGTH))
        return self.strengths[changes - 1][1] if changes else None


def remember(postal: str, answers: Iterable[Evidence], earlier: Memory | None = None) -> Memory:
    """Return the memory after these answers, oldest first, which follow the `earlier` ones."""
    memory = earlier or Memory()
    for answer in answers:
        if answer.was_given_away:
            memory = _counted(memory, answer)
        else:
            memory = _after(memory, answer, postal)
    return memory


def _counted(was: Memory, answer: Evidence) -> Memory:
    """Return the memory with one more right answer, and its strength and schedule as they were."""
    if not was.strengths:  # The state joins the record today.
        was = replace(
            was,
            strengths=((answer.day, 0),),
            last_day=answer.day,
            due_day=answer.day,
            missed_that_day=was.missed_that_day and was.last_day == answer.day,
        )
    return replace(
        was,
        asked=was.asked + 1,
        right=was.right + 1,
        last_at=answer.at,
        asked_in_games=was.asked_in_games + 1,
        right_in_games=was.right_in_games + 1,
    )


def _after(was: Memory, answer: Evidence, postal: str) -> Memory:
    """Return the memory after one more answer."""
    day, missed = answer.day, answer.verdict is not Verdict.RIGHT
    earned, told = (was.earned_that_day, was.missed_that_day) if day == was.last_day else (0, False)
    strength, mixed_with = was.strength, was.mixed_with
    if not missed:
        worth = min(_worth(answer), _JUST_TOLD) if told else _worth(answer)
        # Cards and outlines can be matched without recall, so they stop halfway.
        most = max(strength, RECALLED) if answer.in_game and answer.choices else FULL_STRENGTH
        strength = min(most, strength + max(0, worth - earned))
        earned = max(earned, worth)
    elif answer.verdict is Verdict.WRONG:  # Running out of time takes nothing away.
        if not (answer.in_game and told):  # Or playing again and again would wipe it out.
            strength //= 2
        if (other := state_meant(answer.given)) not in ("", postal):
            mixed_with = (*mixed_with, other)[-_MIX_UPS_KEPT:]
    strengths = was.strengths
    if strength != was.strength or not (strengths or answer.in_game):
        strengths = (*strengths[: bisect(strengths, (day, -1))], (day, strength))
    # What follows a miss on the same day tests no lasting memory.
    card = _card(was) if told else _reviewed(_card(was), answer)
    return Memory(
        asked=was.asked + 1,
        right=was.right + (not missed),
        missed_last=missed,
        last_at=answer.at,
        last_day=day,
        # However strong it was, a miss is due at once, and once put right it is due the next day.
        due_day=day if missed else day + 1 if told else card.due.toordinal(),
        strengths=strengths,
        mixed_with=() if strength == FULL_STRENGTH else mixed_with,
        earned_that_day=earned,
        missed_that_day=told or missed,
        stability=card.stability,
        difficulty=card.difficulty,
        peak=max(was.peak, strength),
        practiced=was.practiced or (answer.in_practice and not answer.in_game),
        asked_in_games=was.asked_in_games + answer.in_game,
        right_in_games=was.right_in_games + (answer.in_game and not missed),
    )


def _card(memory: Memory) -> Card:
    if memory.stability is None:
        return Card(card_id=0, due=_midnight(1))
    last = _midnight(memory.last_day)
    return Card(0, State.Review, None, memory.stability, memory.difficulty, last, last)


@lru_cache(maxsize=1024)
def _midnight(day: int) -> datetime:
    """Return the start of a day. fsrs counts whole 24 hours, and tomorrow must be one day later."""
    return datetime.fromordinal(day).replace(tzinfo=UTC)


def _worth(answer: Evidence) -> int:
    if not answer.choices:
        return RECALLED
    return ONE_OF_SEVERAL if answer.choices > 2 else ONE_OF_TWO


def _reviewed(card: Card, answer: Evidence) -> Card:
    rating = Rating.Hard if answer.choices else Rating.Good
    if answer.verdict is not Verdict.RIGHT:
        rating = Rating.Again
    after, _ = _SCHEDULER.review_card(card, rating, _midnight(answer.day))
    if rating is Rating.Hard and card.difficulty is not None:
        after.difficulty = card.difficulty  # The question was easy; the state is no harder.
    return after


def spelled_out(skill: Skill, given: str) -> str:
    """Return an answer, with a state's name in place of its abbreviation if one was asked for."""
    state = states().get(letters_of(given)) if skill is Skill.ABBREVIATION else None
    return state.name if state else given


@lru_cache(maxsize=1024)
def state_meant(given: str) -> str:
    """Return the postal code of the state with this name or capital, or else nothing."""
    return _by_name().get(normalise(given), "")


@cache
def _by_name() -> dict[str, str]:
    return {normalise(name): s.postal for s in states().values() for name in (s.name, s.capital)}
