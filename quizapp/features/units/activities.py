"""What a class does on each day of a step, and starting it with no form to fill in."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from enum import StrEnum

from quizapp.core import reviews, units
from quizapp.core.database import write_transaction
from quizapp.core.models import ClassSession, SchoolClass, UnitStep
from quizapp.core.purposes import Purpose
from quizapp.features.map_tests import operations as map_tests
from quizapp.features.units.schedule import FRIDAY
from quizapp.geography import states
from quizapp.lesson_ui.quiz import presets
from quizapp.lesson_ui.registry import OWN_PACE
from quizapp.lessons.map_test.sheet import LESSON_KEY, Column, Options
from quizapp.lessons.quiz.lesson import StateQuiz
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.table.state import MAX_PLAYERS
from quizapp.lessons.trucking.cards import MIN_STATES
from quizapp.lessons.trucking.rules import TruckingRules
from quizapp.lessons.trucking.state import TruckingSettings
from quizapp.live import sessions
from quizapp.live.details import Details
from quizapp.live.self_paced.terms import sheet_of

CLASS_GAME = next(iter(OWN_PACE), "")
"""The key of the lesson that one press opens: the first of its kind in the registry."""
_MAX_REVIEW_QUESTIONS = 20


class Activity(StrEnum):
    TEACH = "teach"
    PRACTICE = "practice"
    BOARD_GAME = "board-game"
    CLASS_GAME = "class-game"
    """It is the play day's other choice, and is never planned."""
    REVIEW = "review"
    TEST = "test"


ACTIVITY_NAMES = {
    Activity.TEACH: "Teach",
    Activity.PRACTICE: "Practice",
    Activity.BOARD_GAME: "Board game",
    Activity.CLASS_GAME: str(OWN_PACE[CLASS_GAME].title),
    Activity.REVIEW: "Review game",
    Activity.TEST: "Test",
}
GAMES = Activity.BOARD_GAME, Activity.CLASS_GAME, Activity.REVIEW
"""Those that are a live lesson."""


def planned(school_class: SchoolClass, day: date) -> tuple[UnitStep, Activity] | None:
    """Return the step and activity for a day, or None on a day off."""
    step = units.current_step(school_class, day)
    activity = step and days_of(step).get(day)
    return (step, activity) if step and activity else None


def days_of(step: UnitStep) -> dict[date, Activity]:
    """Return each school day's activity: teach, practice, a board game, a review, the test."""
    span = (step.first_day + timedelta(n) for n in range((step.last_day - step.first_day).days))
    days = [day for day in span if day.weekday() <= FRIDAY]
    plan = dict.fromkeys(days, Activity.PRACTICE)
    plan |= zip(days[:0:-1], (Activity.REVIEW, Activity.BOARD_GAME), strict=False)
    return plan | dict.fromkeys(days[:1], Activity.TEACH) | {step.last_day: Activity.TEST}


def start_game(
    school_class: SchoolClass, game: Activity, postals: tuple[str, ...], step: UnitStep | None
) -> ClassSession:
    """Open one of the `GAMES` on some states. A step's review mixes in earlier ones."""
    if game is Activity.REVIEW:
        mixed = reviews.states_for(school_class, step) if step else postals
        return start_review(school_class, mixed, step)
    start = start_class_game if game is Activity.CLASS_GAME else start_board_game
    return start(school_class, postals, step)


def start_review(
    school_class: SchoolClass, postals: tuple[str, ...], step: UnitStep | None = None
) -> ClassSession:
    """Open a State Quiz on places and capitals, which does not count."""
    facts = tuple(sorted(presets.PRESETS[presets.DEFAULT].facts))
    settings = QuizSettings(postals, facts, min(len(postals), _MAX_REVIEW_QUESTIONS))
    return _open(school_class, StateQuiz.key, settings, postals, step)


def start_board_game(
    school_class: SchoolClass, postals: tuple[str, ...], step: UnitStep | None = None
) -> ClassSession:
    """Open a Trucking Game that fits a period. Too few states to drive between means all 50."""
    chosen = postals if MIN_STATES <= len(postals) < len(states()) else ()
    settings = TruckingSettings(
        players=MAX_PLAYERS, discs=2, everyone_answers=True, profit_questions=True, states=chosen
    )
    return _open(school_class, TruckingRules.key, settings, chosen or tuple(states()), step)


def start_class_game(
    school_class: SchoolClass, postals: tuple[str, ...], step: UnitStep | None = None
) -> ClassSession:
    """Open the lesson that the whole class plays at its own pace, with its usual settings."""
    settings = OWN_PACE[CLASS_GAME].quick_start(postals)
    return _open(school_class, CLASS_GAME, settings, postals, step)


def _open(
    school_class: SchoolClass,
    key: str,
    settings: object,
    postals: tuple[str, ...],
    step: UnitStep | None,
) -> ClassSession:
    details = Details(purpose=Purpose.REVIEW, step_id=step.id if step else None)
    details = details.completed(school_class, key, postals)
    name_only = sessions.last_name_only(school_class)
    return sessions.open_session(school_class, key, settings, name_only, details=details)


def test_for(school_class: SchoolClass, step: UnitStep) -> ClassSession:
    """Return the step's map test, making it if there is none."""
    with write_transaction(school_class.id):
        return made_test(school_class, step) or _make(school_class, step.states, Purpose.TEST, step)


def pre_test_for(school_class: SchoolClass) -> ClassSession:
    """Return the unit's pre-test, making one of all its states and capitals if there is none."""
    with write_transaction(school_class.id):
        postals, first = units.all_states(school_class), school_class.unit_steps[0]
        options = Options((Column.STATE, Column.CAPITAL))
        made = made_pre_test(school_class)
        return made or _make(school_class, postals, Purpose.PRE_TEST, first, options)


def _make(
    school_class: SchoolClass,
    postals: tuple[str, ...],
    purpose: Purpose,
    step: UnitStep,
    options: Options | None = None,
) -> ClassSession:
    """Make a test. If another section has it already, it gets the same numbers, to share keys."""
    details = Details(purpose=purpose, step_id=step.id).completed(school_class, LESSON_KEY, postals)
    if twin := _in_another_section(school_class, postals, purpose, step):
        details = replace(details, seed=twin.seed)
        theirs = map_tests.last_options(twin.school_class, before=twin)
        if options or map_tests.last_options(school_class) in (None, theirs):
            options = sheet_of(twin).options
    return map_tests.make(school_class, postals, options, details)


def _in_another_section(
    school_class: SchoolClass, postals: tuple[str, ...], purpose: Purpose, step: UnitStep
) -> ClassSession | None:
    others = (c for c in school_class.teacher.classes if c is not school_class and not c.archived)
    found = (
        test
        for other, theirs in same_step_in(others, step)
        for test in _tests_of(other, theirs, purpose)
        if not test.for_some and {*sheet_of(test).states} == {*postals}
    )
    return next(found, None)


def same_step_in(
    classes: Iterable[SchoolClass], step: UnitStep
) -> list[tuple[SchoolClass, UnitStep]]:
    """Return those of the classes that have a step of this name and these states, with it."""
    wanted = step.name, {*step.states}
    return [(c, s) for c in classes for s in c.unit_steps if (s.name, {*s.states}) == wanted]


def made_test(school_class: SchoolClass, step: UnitStep) -> ClassSession | None:
    """Return the step's latest test for the whole class, unless it is unused and out of date.

    One that was made before the step got other states is left alone, as it may be on paper.
    """
    for test in _tests_of(school_class, step):
        if not test.for_some and ({*sheet_of(test).states} == {*step.states} or test.matches):
            return test
    return None


def _tests_of(
    school_class: SchoolClass, step: UnitStep, purpose: Purpose = Purpose.TEST
) -> list[ClassSession]:
    tests = map_tests.of_class(school_class)
    return [test for test in tests if (test.step_id, test.purpose) == (step.id, purpose)]


def made_pre_test(school_class: SchoolClass) -> ClassSession | None:
    """Return the latest pre-test, of any kind, that was made during the unit."""
    held = (s for s in sessions.history(school_class) if s.purpose == Purpose.PRE_TEST)
    return next((session for session in held if session.step_id), None)


def move_tests(school_class: SchoolClass, step: UnitStep, day: date) -> None:
    """Move the tests that are set for the step's test day, unless they have been given."""
    for test in _tests_of(school_class, step):
        if test.day == step.last_day:
            map_tests.move_to(test, day)
