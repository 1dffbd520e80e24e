"""What the map shows during a quiz."""

from collections import Counter
from dataclasses import dataclass, field, replace

from quizapp.core.i18n import facts
from quizapp.geography import outlines, states
from quizapp.geography.shapes import Point
from quizapp.lessons.asking import Shown
from quizapp.lessons.interface import AnswerMode, Question, Skill, Verdict
from quizapp.lessons.kinds.registry import KINDS
from quizapp.lessons.quiz.views import PlayerView, ProjectorView, QuizmasterView, TeacherView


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
    numbered: dict[str, int] = field(default_factory=dict)
    frame: str | None = None
    """What a small screen zooms to."""


def scene(view: PlayerView | ProjectorView | QuizmasterView | TeacherView) -> Scene | None:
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
    """Return the map for the student who has to answer a question."""
    if question.way is not AnswerMode.MAP:
        return _watched(question)
    picked = tuple(filter(None, [_postal(given)]))
    return Scene(not KINDS[question.code].blank_map, prompt, picked)


def _watched(question: Shown) -> Scene | None:
    """Return the map beside a question that is not answered on it, if it needs one."""
    kind = KINDS[question.code]
    labels = not kind.blank_map
    if question.marked:
        return _marking(question.marked, labels)
    if not kind.calls_state:
        return None
    called = None if kind.answer.is_state else _postal(question.values[0])
    return _marking(outlines()[called].inside, labels) if called else Scene(labels)


def _marking(spot: Point, labels: bool) -> Scene:
    """Mark a state, and zoom to its region, which the mark shows anyway."""
    postal = next(postal for postal, found in outlines().items() if found.inside == spot)
    return Scene(labels, marked=spot, frame=frame_of(postal))


def frame_of(*postals: str) -> str:
    """Return the region that holds them all, or else the whole map."""
    region, *others = {states()[postal].region for postal in postals}
    return "all" if others else region


def answered(solution: Question, wrong_answer: str | None = None) -> Scene | None:
    """Return the map that shows the right state, and any wrong one that was given."""
    if not solution.postal:
        return None
    wrong = _postal(wrong_answer) if KINDS[solution.code].answer.is_state else None
    frame = frame_of(solution.postal, wrong or solution.postal)
    return Scene(right=solution.postal, wrong=wrong, pin=_pin(solution), frame=frame)


def _pin(solution: Question) -> Pin:
    state, outline = facts.states()[solution.postal], outlines()[solution.postal]
    if solution.skill is Skill.CAPITAL:
        return Pin(outline.capital, f"{state.capital}, {state.name}", capital=True)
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
    # The answer stands beside the map, and a name on it would cover a neighbour's count.
    return Scene(right=solution.postal, pin=replace(_pin(solution), text=""), counts=counts)


def _postal(name: str | None) -> str | None:
    return next((state.postal for state in states().values() if state.name == name), None)
