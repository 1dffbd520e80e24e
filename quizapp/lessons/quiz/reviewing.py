"""Changing how a closed question was judged, and re-marking everyone whom that touches."""

from collections.abc import Mapping
from dataclasses import replace

from quizapp.geography import normalise
from quizapp.lessons.interface import (
    CORRECTABLE,
    Event,
    Move,
    MoveContext,
    Outcome,
    Refusal,
    Remarked,
    Verdict,
)
from quizapp.lessons.quiz import aloud, judging
from quizapp.lessons.quiz.prompts import number_in
from quizapp.lessons.quiz.state import Player, QuizOutcome, QuizState, Ruling


def review(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    """Accept a typed answer or throw out a question for the whole class, or undo either."""
    number = number_in(move.prompt)
    old = state.shared.rulings[number]
    new = _new_ruling(old, move)
    if move.action == "accept" and not any(
        judging.is_right(new, answer) and not judging.is_right(old, answer)
        for answer in judging.answers_to(state, number).values()
    ):
        raise Refusal("nothing_to_accept")
    return replace(_rule_any(state, number, new, context), events=(Event(move.action, (number,)),))


def _new_ruling(ruling: Ruling, move: Move) -> Ruling:
    if move.action == "accept":
        return replace(ruling, accepted=(*ruling.accepted, normalise(move.value)))
    if move.action == "unaccept":
        return replace(ruling, accepted=tuple(a for a in ruling.accepted if a != move.value))
    return replace(ruling, thrown_out=move.action == "throw_out")


def correction(seat: int, verdict: Verdict) -> str:
    """Return the value of the move that gives a seat this verdict."""
    return f"{seat}:{verdict}"


def correct(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    """Give one seat the teacher's verdict, which stands until they change that seat's again."""
    number = number_in(move.prompt)
    known = {correction(seat, v): (seat, v) for seat in state.seats for v in CORRECTABLE}
    if move.value not in known:
        raise Refusal("not_offered")
    seat, verdict = known[move.value]
    ruling = state.shared.rulings[number].uncorrected(seat)
    given = state.seats[seat].answers.get(number)
    if (judging.verdict(ruling, seat, given) or Verdict.AWAY) is not verdict:
        ruling = replace(ruling, corrected={**ruling.corrected, seat: verdict})
    # Sent even if the ruling is unchanged: an older database may hold a correction that it lacks.
    remark = Remarked(seat, number, verdict, state.shared.question(number))
    return replace(_rule_any(state, number, ruling, context), marks=(), remarks=(remark,))


def _rule_any(state: QuizState, number: int, ruling: Ruling, context: MoveContext) -> QuizOutcome:
    if ruling.taps:
        return aloud.rule(state, number, ruling, context)
    return rule(state, number, ruling, {})


def rule(state: QuizState, number: int, ruling: Ruling, seats: Mapping[int, Player]) -> QuizOutcome:
    """Change the ruling of a question that was answered on devices, along with these seats."""
    quiz, changed = state.shared, replace(state, seats={**state.seats, **seats})
    ruling = judging.with_first_right(changed, number, ruling)
    before = judging.verdicts(state, number, quiz.rulings[number])
    after = judging.verdicts(changed, number, ruling)
    remarks = tuple(
        Remarked(seat, number, after.get(seat, Verdict.AWAY))
        for seat in before | after
        if after.get(seat) is not before.get(seat)
    )
    return Outcome(replace(quiz, rulings={**quiz.rulings, number: ruling}), seats, remarks=remarks)
