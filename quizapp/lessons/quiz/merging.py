"""Making one seat of two, when one child has played a quiz under two names."""

from collections.abc import Collection
from dataclasses import replace

from quizapp.lessons.interface import Outcome
from quizapp.lessons.quiz.state import QuizOutcome, QuizState


def merge_seats(
    state: QuizState, staying: int, leaving: int, taken: Collection[int]
) -> QuizOutcome:
    """Give `staying` the part that `leaving` had in the questions numbered in `taken`.

    A later ruling on one of those then reaches the mark that counts. The quiz must be over.
    """
    quiz, own, other = state.shared, state.seats[staying], state.seats[leaving]
    answers = {n: a for n, a in other.answers.items() if n in taken or n not in quiz.rulings}
    answers |= {n: a for n, a in own.answers.items() if n not in taken}
    rulings = {}
    for number, ruling in quiz.rulings.items():
        if ruling.first_right == leaving:
            ruling = replace(ruling, first_right=staying)
        rulings[number] = ruling.without(staying, leaving) if number in taken else ruling
    teams = quiz.teams
    if leaving in teams.team_of and 2 * len(taken) > len(quiz.rulings):  # Where they mostly played.
        teams = teams.with_seat(staying, teams.team_of[leaving])
    merged = replace(
        quiz,
        teams=teams,
        rulings=rulings,
        quizmaster=staying if quiz.quizmaster == leaving else quiz.quizmaster,
        absent=tuple(seat for seat in quiz.absent if seat != staying or leaving in quiz.absent),
    )
    player = replace(own, answers=answers, drafts={**other.drafts, **own.drafts})
    return Outcome(merged, {staying: player})
