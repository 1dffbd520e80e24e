"""What the map shows during a quiz."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace

from quizapp.core.i18n import facts
from quizapp.geography import outlines, states
from quizapp.geography.physical import INSETS
from quizapp.geography.shapes import Point
from quizapp.lesson_ui.quiz import lettered
from quizapp.lessons import asking
from quizapp.lessons.asking import Shown
from quizapp.lessons.interface import AnswerMode, Question, Skill, Verdict
from quizapp.lessons.kinds.registry import KINDS
from quizapp.lessons.quiz.views import PlayerView, ProjectorView, QuizmasterView, Stage, TeacherView

SAFE_PLACE_NAMES = ("country", "ocean")
"""What shows while a question is open. "Lake Michigan" or "Washington, D.C." would be a hint."""
EVERY_PLACE_NAME = (*SAFE_PLACE_NAMES, "great_lake", "district", "locator")


@dataclass(frozen=True)
class Pin:
    at: Point
    text: str
    capital: bool = False
    spot: bool = False
    """Whether it marks some other true place, such as a landmark."""


@dataclass(frozen=True)
class Scene:
    labels: bool = True
    prompt: str | None = None
    """Set while a click on a state is an answer."""
    picked: tuple[str, ...] = ()
    marked: Point | None = None
    right: str | None = None
    wrong: str | None = None
    pin: Pin | None = None
    counts: dict[str, int] = field(default_factory=dict)
    numbered: dict[str, int] = field(default_factory=dict)
    focus: tuple[str, ...] = ()
    """The states that every screen zooms to. The rest are pale. Empty means the whole map."""
    close_up: tuple[str, ...] = ()
    """The regions or states that a small screen zooms to."""
    place_names: tuple[str, ...] = EVERY_PLACE_NAME
    """The kinds of name that show around the states."""
    confirm: bool = False
    """Whether an answer is final, so that a tap must be confirmed."""
    features: tuple[lettered.Drawn, ...] | None = None
    """Lettered choices. With these, a tap on a state is no answer."""


def scene(view: PlayerView | ProjectorView | QuizmasterView | TeacherView) -> Scene | None:
    stage = view.room.stage if isinstance(view, TeacherView) else view.stage
    return about(stage.states, _unframed(view, stage))


def _unframed(
    view: PlayerView | ProjectorView | QuizmasterView | TeacherView, stage: Stage
) -> Scene | None:
    if stage.question and stage.question.lettered and not isinstance(view, PlayerView):
        revealed = lettered.for_the_room(stage.solution) if stage.solution else None
        return _with_letters(stage.question, revealed)
    if isinstance(view, TeacherView):
        marked = stage.question and stage.question.marked
        return _marking(marked, labels=False) if marked else None
    if isinstance(view, PlayerView) and stage.solution:
        return answered(stage.solution, view.given if view.verdict is Verdict.WRONG else None)
    if isinstance(view, PlayerView) and stage.question:
        return asked(stage.question, view.prompt, view.given, final=stage.race)
    if isinstance(view, ProjectorView) and stage.solution and not stage.aloud:
        return _counted(view, stage.solution)
    if stage.solution:
        return answered(stage.solution)
    return _watched(stage.question) if stage.question else None


def about(postals: Collection[str], plain: Scene | None) -> Scene | None:
    """Zoom a scene to the states that its lesson is about, and any other that it shows."""
    if plain is None or not postals:
        return plain
    if plain.features:  # A wrong choice may lie outside the lesson, and an ocean needs all the map.
        return replace(plain, focus=plain.focus and tuple(sorted({*postals, *plain.focus})))
    shown = {*filter(None, [plain.right, plain.wrong, _marked(plain.marked)]), *plain.numbered}
    focus = {*postals, *shown}
    # The insets make a view as tall as the whole map, so one about another state goes without.
    if shown and {*shown, *plain.counts}.isdisjoint(INSETS):
        focus -= INSETS.keys()
    # A lesson on one region is already as close as its close-up.
    close_up = () if {*regions_of(focus)} <= {*plain.close_up} else plain.close_up
    return replace(plain, focus=tuple(sorted(focus)), close_up=close_up)


def regions_of(postals: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted({states()[postal].region for postal in postals}))


def asked(
    question: Shown, prompt: str | None, given: str | None = None, *, final: bool = False
) -> Scene | None:
    """Return the map for the student who has to answer a question."""
    if question.lettered:
        picked = tuple(filter(None, [given]))
        return replace(_with_letters(question), prompt=prompt, picked=picked, confirm=final)
    if question.way is not AnswerMode.MAP:
        return _watched(question)
    labels, picked = not KINDS[question.code].blank_map, tuple(filter(None, [_postal(given)]))
    return Scene(labels, prompt, picked, place_names=SAFE_PLACE_NAMES, confirm=final)


def _with_letters(question: Shown, revealed: tuple[lettered.Drawn, ...] | None = None) -> Scene:
    """Return the map of lettered choices. It has no names: even "CO" would point to a river."""
    around, features = lettered.states_around(question), revealed or lettered.while_open(question)
    return Scene(labels=False, focus=around, close_up=around, place_names=(), features=features)


def _watched(question: Shown) -> Scene | None:
    """Return the map beside a question that is not answered on it, if it needs one."""
    kind = KINDS[question.code]
    labels = not kind.blank_map
    if question.marked:
        return _marking(question.marked, labels)
    if not kind.calls_state:
        return None
    called = None if kind.answer.is_state else _postal(question.values[0])
    if called:
        return _marking(outlines()[called].inside, labels)
    return Scene(labels, place_names=SAFE_PLACE_NAMES)


def _marking(spot: Point, labels: bool) -> Scene:
    """Mark a state, and zoom to its region, which the mark shows anyway."""
    close_up = regions_of(filter(None, [_marked(spot)]))
    return Scene(labels, marked=spot, close_up=close_up, place_names=SAFE_PLACE_NAMES)


def _marked(spot: Point | None) -> str | None:
    return next((postal for postal, found in outlines().items() if found.inside == spot), None)


def answered(solution: Question, wrong_answer: str | None = None) -> Scene | None:
    """Return the map that shows the right answer, and any wrong one that was given."""
    if (shown := asking.shown(solution)).lettered:
        return _with_letters(shown, lettered.for_one(solution, wrong_answer))
    if not solution.postal:
        return None
    wrong = _postal(wrong_answer) if KINDS[solution.code].answer.is_state else None
    close_up = regions_of([solution.postal, wrong or solution.postal])
    return Scene(right=solution.postal, wrong=wrong, pin=_pin(solution), close_up=close_up)


def _pin(solution: Question) -> Pin:
    state, outline = facts.states()[solution.postal], outlines()[solution.postal]
    if solution.skill is Skill.CAPITAL:
        return Pin(outline.capital, f"{state.capital}, {state.name}", capital=True)
    if solution.skill is Skill.ABBREVIATION:
        return Pin(outline.inside, f"{state.name} ({state.postal})")
    for clue in KINDS[solution.code].clues[solution.postal]:
        if clue.landmark and clue.values == solution.values:
            name = facts.translate(facts.LANDMARK, clue.landmark.name)
            return Pin(clue.landmark.at, name, spot=True)
    return Pin(outline.inside, state.name)


def _counted(view: ProjectorView, solution: Question) -> Scene | None:
    """Return the map that shows how many answers each state got."""
    if not solution.postal:
        return None
    counts: Counter[str] = Counter()
    for tally in view.tally:
        # A wrong city inside the right state is in the list beside the map, and not on it.
        if tally.postal and tally.count and (tally.right or tally.postal != solution.postal):
            counts[tally.postal] += tally.count
    # The answer stands beside the map, and a name on it would cover a neighbor's count.
    # A landmark's mark would be a riddle without one.
    pin = _pin(solution)
    pin = pin if pin.spot else replace(pin, text="")
    return Scene(right=solution.postal, pin=pin, counts=counts)


def _postal(name: str | None) -> str | None:
    return next((state.postal for state in states().values() if state.name == name), None)
