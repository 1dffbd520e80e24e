"""What each move does to a quiz."""

from collections.abc import Callable
from dataclasses import replace

from quizapp.geography import key_among
from quizapp.lessons import asking
from quizapp.lessons.interface import (
    SERVER_RESTARTED,
    TIME_OUT,
    Event,
    Marked,
    MatchState,
    Move,
    MoveContext,
    Outcome,
)
from quizapp.lessons.quiz import aloud, answering, judging, reviewing, timing
from quizapp.lessons.quiz.state import Phase, Player, Quiz, QuizOutcome, QuizState, Ruling
from quizapp.lessons.quiz.team_sizes import with_even_teams


def answer(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    """Take an answer, and reveal if it is the last that the timer was waiting for."""
    quiz, outcome = state.shared, answering.answer(state, move, context)
    if quiz.time_outs and not timing.still_thinking(after := outcome.after(state), context):
        revealed = reveal(after, move, context)
        return replace(revealed, seats={**outcome.seats, **revealed.seats})
    return outcome


def next_question(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    quiz, marks = _with_taps_settled(state, context)
    if quiz.number == len(quiz.questions):
        return Outcome(_over(quiz), events=(Event("ended"),), marks=marks)
    opened = replace(
        _with_full_time(with_even_teams(quiz, context), context),
        phase=Phase.OPEN,
        number=quiz.number + 1,
        opened_at=context.now,
        time_outs=0,
        sat_out=() if quiz.quizmaster is None else (quiz.quizmaster,),
        handed_back=False,
    )
    return Outcome(opened, events=(Event("opened", (opened.number,)),), marks=marks)


def _with_taps_settled(state: QuizState, context: MoveContext) -> tuple[Quiz, tuple[Marked, ...]]:
    if not state.shared.tapping:
        return state.shared, ()
    settled = aloud.settle(state, context)
    return settled.shared or state.shared, settled.marks


def skip(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    """Go on to the next question. The open one counts for nobody."""
    outcome = next_question(state, move, context)
    return replace(outcome, events=(Event("skipped", (state.shared.number,)), *outcome.events))


def reveal(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    """Close the open question, and mark it."""
    quiz = state.shared
    if quiz.settings.aloud:
        return aloud.reveal(state, context)
    had_time = _had_time(state, context)
    sent = answering.final_answers(state, had_time, context.now)
    state = replace(state, seats={**state.seats, **sent})
    unanswered = tuple(seat for seat in had_time if quiz.number not in state.seats[seat].answers)
    closed, marks = _close(state, unanswered, context)
    revealed = replace(closed, phase=Phase.REVEALED)
    return Outcome(revealed, sent, (Event("revealed", (quiz.number,)),), marks)


def time_out(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    quiz = replace(state.shared, time_outs=state.shared.time_outs + 1)
    state = replace(state, shared=quiz)
    if quiz.settings.aloud or not timing.still_thinking(state, context):
        return reveal(state, move, context)
    return Outcome(_with_full_time(quiz, context))  # And again, in case they leave.


def _had_time(state: QuizState, context: MoveContext) -> list[int]:
    """Return the seats that silence counts against: here, and heard since the question opened.

    With or without a timer, a student with extra time is cut short in the middle of a word.
    """
    quiz, mid_word = state.shared, answering.half_typed(state)
    return [
        seat
        for seat in state.seats
        if quiz.takes_part(seat)
        and context.last_seen.get(seat, -1) >= quiz.opened_at
        and not timing.is_cut_short(quiz, state.accommodations_of(seat), seat in mid_word)
    ]


def appoint(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    quiz, seat = state.shared, int(move.value)
    return Outcome(replace(quiz, quizmaster=seat, sat_out=tuple(sorted({*quiz.sat_out, seat}))))


def dismiss(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    return Outcome(replace(state.shared, quizmaster=None))


def end(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    """End the quiz. Answers to an open question are kept, and nobody cut short is counted."""
    quiz, marks = _with_taps_settled(state, context)
    seats: dict[int, Player] = {}
    if quiz.phase is Phase.OPEN:
        done = set(_had_time(state, context)) - answering.half_typed(state)
        seats = answering.final_answers(state, done, context.now)
    state = MatchState(quiz, {**state.seats, **seats}, state.accommodations)
    if quiz.phase is Phase.OPEN and judging.answers_to(state, quiz.number):
        quiz, marks = _close(state, (), context)
    return Outcome(_over(quiz), seats, (Event("ended"),), marks)


def pause(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    return Outcome(replace(state.shared, paused_at=context.now), events=(Event("paused"),))


def resume(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    quiz = state.shared
    if quiz.closes_at is not None and quiz.paused_at is not None:
        quiz = replace(quiz, closes_at=quiz.closes_at + context.now - quiz.paused_at)
    return Outcome(replace(quiz, paused_at=None), events=(Event("resumed"),))


def restart_timer(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    """Give the full time again, since nobody could answer while the server was down."""
    return Outcome(_with_full_time(state.shared, context))


def switch_podium(state: QuizState, move: Move, context: MoveContext) -> QuizOutcome:
    quiz = state.shared
    return Outcome(replace(quiz, settings=replace(quiz.settings, podium=move.value == "on")))


def forget(state: QuizState, seat: int) -> QuizOutcome:
    """Erase a seat's answers, and the text of any accepted answer that nobody else typed."""
    rest = MatchState(state.shared, {**state.seats, seat: Player()})
    rulings = {}
    for number, ruling in state.shared.rulings.items():
        answers = judging.answers_to(rest, number).values()
        given = {key_among(answer.text, ruling.accepted) for answer in answers}
        accepted = tuple(text for text in ruling.accepted if text in given)
        rulings[number] = replace(ruling.without(seat), accepted=accepted)
    quiz = replace(
        state.shared,
        rulings=rulings,
        quizmaster=None if state.shared.quizmaster == seat else state.shared.quizmaster,
        sat_out=tuple(other for other in state.shared.sat_out if other != seat),
        absent=tuple(other for other in state.shared.absent if other != seat),
        teams=state.shared.teams.without(seat),
    )
    return Outcome(quiz, {seat: Player()})


def _close(
    state: QuizState, unanswered: tuple[int, ...], context: MoveContext
) -> tuple[Quiz, tuple[Marked, ...]]:
    quiz, number = state.shared, state.shared.number
    ruling = judging.with_first_right(state, number, Ruling(unanswered))
    answers = judging.answers_to(state, number)
    marks = []
    for seat, verdict in judging.verdicts(state, number, ruling).items():
        text, at = (answers[seat].text, answers[seat].at) if seat in answers else ("", context.now)
        question = asking.as_asked(quiz.question(number), state.accommodations_of(seat))
        marks.append(Marked(seat, number, question, text, verdict, at))
    return replace(quiz, rulings={**quiz.rulings, number: ruling}), tuple(marks)


def _with_full_time(quiz: Quiz, context: MoveContext) -> Quiz:
    seconds = quiz.settings.seconds
    return replace(quiz, closes_at=context.now + seconds if seconds else None)


def _over(quiz: Quiz) -> Quiz:
    return replace(quiz, phase=Phase.OVER, paused_at=None)


MOVES: dict[str, Callable[[QuizState, Move, MoveContext], QuizOutcome]] = {
    "answer": answer,
    "draft": answering.keep_draft,
    "late": answering.excuse_late,
    "next": next_question,
    "skip": skip,
    "reveal": reveal,
    "end": end,
    "pause": pause,
    "resume": resume,
    "podium": switch_podium,
    "accept": reviewing.review,
    "unaccept": reviewing.review,
    "throw_out": reviewing.review,
    "put_back": reviewing.review,
    "correct": reviewing.correct,
    "appoint": appoint,
    "dismiss": dismiss,
    "absent": aloud.take_attendance,
    "present": aloud.take_attendance,
    "names": aloud.switch_names,
    "tap": aloud.tap,
    "untap": aloud.tap,
    "tap_team": aloud.tap_team,
    "untap_team": aloud.tap_team,
    "everyone": aloud.tap,
    "nobody": aloud.tap,
    "clear": aloud.tap,
    "hand_back": aloud.hand_back,
    TIME_OUT: time_out,
    SERVER_RESTARTED: restart_timer,
}
