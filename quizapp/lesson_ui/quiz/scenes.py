"""What the map shows during a quiz."""

from dataclasses import dataclass, field, replace

from quizapp.core.i18n import facts
from quizapp.geography import outlines, states
from quizapp.geography.shapes import Point
from quizapp.lessons.asking import NAME_CAPITAL, Shown
from quizapp.lessons.interface import AnswerMode, Question, Skill, Verdict
from quizapp.lessons.quiz.views import (
    PlayerView,
    ProjectorView,
    QuizmasterView,
    TeacherView,
)

# With names on the map, these could be read straight off it.
_UNLABELLED = ("find", "position", "outline", "neighbours")

_OnStage = PlayerView | ProjectorView | QuizmasterView


@dataclass(frozen=True)
class Pin:
    at: Point
    text: str
    capital: bool = False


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
    frame: str | None = None
    """What a small screen zooms to."""


def scene(view: _OnStage | TeacherView) -> Scene | None:
    if isinstance(view, TeacherView):
        marked = view.room.stage.question and view.room.stage.question.marked
        return Scene(labels=False, marked=marked) if marked else None
    stage = view.stage
    if isinstance(view, PlayerView) and stage.solution:
        return answered(stage.solution, view.given if view.verdict is Verdict.WRONG else None)
    if isinstance(view, PlayerView) and stage.question:
        return asked(stage.question, view.prompt, view.given)
    if isinstance(view, ProjectorView) and stage.solution and not stage.aloud:
        return _counted(view, stage.solution)
    if stage.solution:
        return answered(stage.solution)
    return _watched(stage.question) if stage.question else None


def asked(question: Shown, prompt: str | None, given: str | None = None) -> Scene | None:
    """For the student who has to answer it."""
    if question.way is not AnswerMode.MAP:
        return _watched(question)
    picked = tuple(filter(None, [_postal(given)]))
    return Scene(question.code not in _UNLABELLED, prompt, picked)


def _watched(question: Shown) -> Scene | None:
    labels = question.code not in _UNLABELLED
    if question.marked:
        return _marking(question.marked, labels)
    if question.code == NAME_CAPITAL and (called := _postal(question.values[0])):
        return _marking(outlines()[called].inside, labels)
    return Scene(labels) if question.code == "find" else None


def _marking(spot: Point, labels: bool) -> Scene:
    """Zoomed to the marked state's region, which the mark shows anyway."""
    postal = next(postal for postal, found in outlines().items() if found.inside == spot)
    return Scene(labels, marked=spot, frame=frame_of(postal))


def frame_of(*postals: str) -> str:
    """The region that holds them all, or else the whole map."""
    region, *others = {states()[postal].region for postal in postals}
    return "all" if others else region


def answered(solution: Question, wrong_answer: str | None = None) -> Scene | None:
    if not solution.postal:
        return None
    wrong = None if solution.code == NAME_CAPITAL else _postal(wrong_answer)
    frame = frame_of(solution.postal, wrong or solution.postal)
    return Scene(right=solution.postal, wrong=wrong, pin=_pin(solution), frame=frame)


def _pin(solution: Question) -> Pin:
    state, outline = facts.states()[solution.postal], outlines()[solution.postal]
    if solution.skill is Skill.CAPITAL:
        return Pin(outline.capital, f"{state.capital}, {state.name}", capital=True)
    return Pin(outline.inside, state.name)


def _counted(view: ProjectorView, solution: Question) -> Scene | None:
    if not solution.postal:
        return None
    counts: dict[str, int] = {}
    for tally in view.tally:
        # A wrong city inside the right state is in the list beside the map, and not on it.
        if tally.postal and tally.count and (tally.right or tally.postal != solution.postal):
            counts[tally.postal] = counts.get(tally.postal, 0) + tally.count
    # The answer stands beside the map, and a name on it would cover a neighbour's count.
    return Scene(right=solution.postal, pin=replace(_pin(solution), text=""), counts=counts)


def _postal(name: str | None) -> str | None:
    return next((state.postal for state in states().values() if state.name == name), None)
