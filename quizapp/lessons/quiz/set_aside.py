"""Taking back a seat's answer to the open question, when somebody else may have given it."""

from dataclasses import replace

from quizapp.lessons.interface import Outcome
from quizapp.lessons.quiz.state import Phase, QuizOutcome, QuizState


def open_answer(state: QuizState, seat: int) -> QuizOutcome:
    """Drop what the seat has sent or typed. It may answer again, and its silence costs nothing."""
    quiz, player = state.shared, state.seats[seat]
    if quiz.phase is not Phase.OPEN or quiz.number not in (*player.answers, *player.drafts):
        return Outcome()
    return Outcome(
        replace(quiz, sat_out=tuple(sorted({*quiz.sat_out, seat}))),
        {seat: player.without(quiz.number)},
    )
