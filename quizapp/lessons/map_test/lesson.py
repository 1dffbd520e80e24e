"""A map test on a device: cells are filled in any order, and marked when it is handed in."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from quizapp.geography import normalise
from quizapp.lessons import asking
from quizapp.lessons.interface import (
    Accommodations,
    Actor,
    Lesson,
    Marked,
    MatchState,
    Move,
    MoveContext,
    Offer,
    Outcome,
    Prompt,
    Question,
    Refusal,
    Role,
    Verdict,
)
from quizapp.lessons.map_test.sheet import LESSON_KEY, Spelling
from quizapp.lessons.map_test.state import (
    SEAT,
    Answer,
    Answers,
    Copy,
    CopyOutcome,
    CopyState,
    Phase,
    Start,
)

WRITE = "write"
HAND_IN = Move(SEAT, "hand-in", "hand_in")
COLLECT = Move(Role.TEACHER, "collect", "collect")
"""What the server sends when the test closes."""

_CELL = "cell-"
_MISSPELLED = {
    Spelling.CLOSE: Verdict.RIGHT,
    Spelling.HALF: Verdict.HALF,
    Spelling.EXACT: Verdict.WRONG,
}


@dataclass(frozen=True)
class Progress:
    """All that anyone but the student sees."""

    phase: Phase
    filled: int
    total: int


@dataclass(frozen=True)
class CopyView(Progress):
    typed: dict[str, str]
    """By each cell's prompt. It never says whether one is right."""


def cell_prompt(item: int) -> str:
    return f"{_CELL}{item}"


def item_of(prompt: str) -> int:
    return int(prompt.removeprefix(_CELL))


class MapTestLesson(Lesson[Start, Copy, Answers]):
    key = LESSON_KEY
    format = 1
    shared_type = Copy
    seat_type = Answers

    def set_up(self, settings: Start, seats: int, context: MoveContext) -> CopyState:
        if not settings.copy.rows:
            raise Refusal("no_questions")
        return MatchState(settings.copy, {SEAT: settings.answers})

    def prompts(self, state: CopyState, actor: Actor) -> tuple[Prompt, ...]:
        copy = state.shared
        if actor is Role.TEACHER and copy.phase is Phase.WRITING:
            return (Prompt(COLLECT.prompt, (Offer(COLLECT.action),), awaited=False),)
        if actor == SEAT and copy.phase is Phase.WRITING:
            return (*_cell_prompts(copy.items), Prompt(HAND_IN.prompt, (Offer(HAND_IN.action),)))
        if actor == SEAT and copy.phase is Phase.COLLECTED:
            return _cell_prompts(copy.items)  # For what a device could not send in time.
        return ()

    def apply(self, state: CopyState, move: Move, context: MoveContext) -> CopyOutcome:
        if move.action == WRITE:
            return Outcome(seats={SEAT: _written(state, move)})
        copy, questions = state.shared, state.shared.sheet.questions()
        phase = Phase.HANDED_IN if move.action == HAND_IN.action else Phase.COLLECTED
        typed = state.seats[SEAT].typed
        if phase is Phase.COLLECTED and not typed:  # Like any unfinished work, it is not a zero.
            return Outcome(replace(copy, phase=phase))
        marks = tuple(
            Marked(SEAT, n, questions[n - 1], typed.get(n, Answer()).text, verdict, context.now)
            for n, verdict in _verdicts(state).items()
        )
        return Outcome(replace(copy, phase=phase), marks=marks)

    def view(self, state: CopyState, viewer: Actor) -> Progress:
        copy, answers = state.shared, state.seats[SEAT]
        progress = Progress(copy.phase, len(answers.typed), len(copy.items))
        if viewer != SEAT:
            return progress
        typed = {cell_prompt(item): one.text for item, one in answers.with_late.typed.items()}
        return CopyView(**vars(progress), typed=typed)

    def is_over(self, shared: Copy) -> bool:
        return shared.phase is not Phase.WRITING

    def points(self, state: CopyState) -> Mapping[int, int]:
        return {SEAT: sum(verdict is Verdict.RIGHT for verdict in _verdicts(state).values())}

    def bot(self, state: CopyState, seat: int, rng: Random) -> Move:
        blank = [item for item in state.shared.items if item not in state.seats[seat].typed]
        if not blank:
            return HAND_IN
        item = rng.choice(blank)
        return Move(seat, cell_prompt(item), WRITE, asking.guess(_question(state, item), rng))

    def forget(self, state: CopyState, seat: int) -> CopyOutcome:
        return Outcome(seats={seat: Answers()})

    def hides_facts(self, shared: Copy) -> bool:
        return shared.phase is Phase.WRITING


@lru_cache(64)
def _cell_prompts(items: tuple[int, ...]) -> tuple[Prompt, ...]:
    return tuple(Prompt(cell_prompt(item), (Offer(WRITE, None),), awaited=False) for item in items)


def _question(state: CopyState, item: int) -> Question:
    return state.shared.sheet.questions()[item - 1]


def _written(state: CopyState, move: Move) -> Answers:
    answers, item = state.seats[SEAT], item_of(move.prompt)
    answer = _graded(_question(state, item), move.value, state.accommodations_of(SEAT))
    if state.shared.phase is Phase.WRITING:
        return replace(answers, typed=_with(answers.typed, item, answer, unless=Answer()))
    marked = answers.typed.get(item, Answer())
    return replace(answers, late=_with(answers.late, item, answer, unless=marked))


def _with(cells: dict[int, Answer], item: int, new: Answer, unless: Answer) -> dict[int, Answer]:
    """Return the cells with this one replaced, or with it left out if it says nothing new."""
    others = {other: answer for other, answer in cells.items() if other != item}
    return others if new.text == unless.text else others | {item: new}


def _graded(question: Question, value: str, accommodations: Accommodations) -> Answer:
    """Grade what was typed. Text with no letter in it, such as "?", is kept and is wrong."""
    if not normalise(value):
        return Answer("".join(filter(str.isprintable, value)).strip()[: asking.MAX_ANSWER_LENGTH])
    judged = asking.judge(question, value, accommodations=accommodations)
    return Answer(judged.text, judged.right, judged.right and not judged.misspelt)


def _verdicts(state: CopyState) -> dict[int, Verdict]:
    """Return each cell's verdict by the test's spelling rule, or by the student's own."""
    copy, typed = state.shared, state.seats[SEAT].typed
    forgiven = state.accommodations_of(SEAT).any_spelling
    misspelled = _MISSPELLED[Spelling.CLOSE if forgiven else copy.sheet.spelling]

    def verdict(answer: Answer | None) -> Verdict:
        if answer is None:
            return Verdict.UNANSWERED
        return Verdict.RIGHT if answer.exact else misspelled if answer.known else Verdict.WRONG

    return {item: verdict(typed.get(item)) for item in copy.items}
