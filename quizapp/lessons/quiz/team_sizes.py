"""Keeping a quiz's teams even until it starts."""

from dataclasses import replace

from quizapp.lessons import teams
from quizapp.lessons.interface import MoveContext
from quizapp.lessons.quiz.state import Phase, Quiz


def with_even_teams(quiz: Quiz, context: MoveContext) -> Quiz:
    """G1: even out dealt teams among those who will answer. After the start nobody is moved."""
    if quiz.phase is not Phase.LOBBY or not quiz.teams.count:
        return quiz
    return replace(quiz, teams=teams.evened(quiz.teams, {*context.last_seen} - quiz.not_playing))
