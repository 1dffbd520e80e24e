"""A quiz asked aloud: the teacher says who is absent, and taps who was right.

Taps become marks when the class moves on, so a tap that is undone leaves no trace.
"""

from collections.abc import Iterable
from dataclasses import replace

from quizapp.lessons.interface import Event, Marked, Move, MoveContext, Outcome, Remarked, Verdict
from quizapp.lessons.quiz import judging
from quizapp.lessons.quiz.prompts import number_in, tappable
from quizapp.lessons.quiz.state import Phase, Quiz, QuizOutcome, QuizState, Ruling, Taps
from quizapp.lessons.quiz.team_sizes import with_even_teams


def take_attendance(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    quiz, seat = state.shared, int(move.value)
    absent = _without(quiz.absent, seat) + ((seat,) if move.action == "absent" else ())
    return Outcome(with_even_teams(replace(quiz, absent=absent), context))


def switch_names(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    return Outcome(replace(state.shared, names_on_board=move.value == "on"))


def reveal(state: QuizState, context: MoveContext) -> QuizOutcome:
    quiz = state.shared
    ruling = Ruling(taps=Taps(asked=_in_the_room(quiz, state.seats, context)))
    revealed = replace(quiz, phase=Phase.REVEALED, rulings={**quiz.rulings, quiz.number: ruling})
    return Outcome(revealed, events=(Event("revealed", (quiz.number,)),))


def hand_back(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    """Let the Quizmaster go on, now that the teacher has finished tapping."""
    return Outcome(replace(state.shared, handed_back=True))


def tap(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    """Change who was right. It replaces the gradebook's corrections for the seats that it names."""
    number = number_in(move.prompt)
    ruling = state.shared.rulings[number]
    ruling = ruling.uncorrected(int(move.value)) if move.value else replace(ruling, corrected={})
    taps = _tapped(state, number, move, context)
    return rule(state, number, replace(ruling, taps=taps), context)


def tap_team(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    """G6: say that each of a team who was asked was right, or take that back."""
    quiz, number = state.shared, number_in(move.prompt)
    old, ruling = quiz.taps(number), quiz.rulings[number]
    team = quiz.teams.members(number_in(move.value))
    seats = [seat for seat in _asked(state, number, context) if seat in team]
    if move.action == "tap_team":
        right = tuple(dict.fromkeys((*old.right, *seats)))
        taps = replace(old, right=right, nobody=old.nobody and not right)
    else:
        right, by_name = (tuple(s for s in g if s not in team) for g in (old.right, old.by_name))
        taps = replace(old, right=right, by_name=by_name)
    for seat in seats:
        ruling = ruling.uncorrected(seat)
    return rule(state, number, replace(ruling, taps=taps), context)


def _asked(state: QuizState, number: int, context: MoveContext) -> list[int]:
    quiz = state.shared
    seats = tappable(state, number) if quiz.is_tapping(number) else quiz.taps(number).asked
    return [seat for seat in seats if seat in context.last_seen]


def _tapped(state: QuizState, number: int, move: Move, context: MoveContext) -> Taps:
    old = state.shared.taps(number)
    cleared = Taps(old.asked, marked=old.marked)
    if move.action == "everyone":
        right = dict.fromkeys((*old.right, *_asked(state, number, context)))
        return replace(cleared, right=tuple(right), by_name=old.by_name)
    if move.action in ("nobody", "clear"):
        return replace(cleared, nobody=move.action == "nobody")
    seat = int(move.value)
    if move.action == "untap":
        right_now, by_name = _without(old.right, seat), _without(old.by_name, seat)
        return replace(cleared, right=right_now, by_name=by_name, nobody=old.nobody)
    if seat in old.right:
        return old
    return replace(cleared, right=(*old.right, seat), by_name=(*old.by_name, seat))


def rule(state: QuizState, number: int, ruling: Ruling, context: MoveContext) -> QuizOutcome:
    """Change a ruling. If the class has moved on from that question, its marks change too."""
    quiz = state.shared
    ruling = judging.with_first_right(state, number, ruling)
    if quiz.is_tapping(number):
        return Outcome(replace(quiz, rulings={**quiz.rulings, number: ruling}))
    return _mark(state, number, ruling, context)


def settle(state: QuizState, context: MoveContext) -> QuizOutcome:
    """Turn the taps into marks. Whoever came or went after the reveal counts only if tapped."""
    quiz = state.shared
    taps = quiz.taps(quiz.number)
    shown = tappable(state, quiz.number)
    right = tuple(seat for seat in taps.right if seat in shown)
    asked = tuple(sorted({*_in_the_room(quiz, taps.asked, context), *right}))
    ruling = replace(quiz.rulings[quiz.number], taps=replace(taps, asked=asked, right=right))
    return _mark(state, quiz.number, ruling, context)


def _mark(state: QuizState, number: int, ruling: Ruling, context: MoveContext) -> QuizOutcome:
    """Store a ruling, marking the seats that have no mark and re-marking those that changed."""
    quiz, question = state.shared, state.shared.question(number)
    assert ruling.taps is not None
    before = judging.verdicts(state, number, quiz.rulings[number])
    after, marked = judging.verdicts(state, number, ruling), ruling.taps.marked
    marks = tuple(
        Marked(seat, number, question, "", found, context.now)
        for seat, found in after.items()
        if seat not in marked
    )
    remarks = tuple(
        Remarked(seat, number, after.get(seat, Verdict.AWAY))
        for seat in marked
        if after.get(seat) is not before.get(seat)
    )
    taps = replace(ruling.taps, marked=(*marked, *(mark.seat for mark in marks)))
    rulings = {**quiz.rulings, number: replace(ruling, taps=taps)}
    return Outcome(replace(quiz, rulings=rulings), marks=marks, remarks=remarks)


def _in_the_room(quiz: Quiz, seats: Iterable[int], context: MoveContext) -> tuple[int, ...]:
    return tuple(seat for seat in seats if seat in context.last_seen and quiz.takes_part(seat))


def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)
