"""`Lesson.forget`: one seat's answers go, and nothing changes for anybody else."""

from random import Random

import msgspec
import pytest

from quizapp.lessons.interface import AnswerMode, Move, Role
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.registry import LESSONS
from tests.lessons.test_contract import LATER, MAX_MOVES, SETTINGS, Game, context

GAMES = [(key, name) for key in LESSONS for name in SETTINGS[key]]
TYPED = [
    (key, name)
    for key, name in GAMES
    if getattr(SETTINGS[key][name], "way", "") is AnswerMode.TYPED or key == "map-test"
]


def stored(state):
    return msgspec.json.encode([state.shared, dict(state.seats)]).decode().lower()


def forgotten(lesson, state, seat):
    return lesson.forget(state, seat).after(state)


@pytest.mark.parametrize(("key", "name"), GAMES)
def test_the_others_see_what_they_saw_and_the_match_can_be_finished(key, name):
    lesson, game = LESSONS[key], Game(LESSONS[key], SETTINGS[key][name])
    states = [state for state, _ in game.play(1, strays=0.2)]
    for state in states:
        after = forgotten(lesson, state, 0)
        for other in range(1, game.seats):
            assert lesson.view(after, other) == lesson.view(state, other)
            assert lesson.points(after)[other] == lesson.points(state)[other]
    state, rng = forgotten(lesson, states[len(states) // 2], 0), Random(0)
    for tick in range(LATER, LATER + MAX_MOVES):
        if lesson.is_over(state.shared):
            break
        move = game.bots_move(state, rng, tick)
        state = lesson.play(state, move, context(0, tick)).after(state)
    assert lesson.is_over(state.shared)


@pytest.mark.parametrize(("key", "name"), TYPED)
def test_what_a_seat_typed_is_gone_at_any_point_in_a_match(key, name):
    lesson, game = LESSONS[key], Game(LESSONS[key], SETTINGS[key][name])
    state, rng, held = game.start(0), Random(0), 0
    for tick in range(MAX_MOVES):
        if lesson.is_over(state.shared):
            break
        move = game.bots_move(state, rng, tick)
        boxes = {p.id for p in lesson.prompts(state, 0) if p.offers[0].values is None}
        if move.by == 0 and move.prompt in boxes:
            move = Move(0, move.prompt, move.action, "Wobbleton")
        outcome = lesson.play(state, move, context(0, tick))
        state = outcome.after(state)
        held += "wobbleton" in stored(state)
        assert "wobbleton" not in stored(forgotten(lesson, state, 0))
        assert "Wobbleton" not in repr(outcome.events)  # The log is never rewritten.
    assert held


@pytest.mark.parametrize(("second", "stays"), [("wobbleton!", True), ("Reno", False)])
def test_an_accepted_answer_stays_only_if_a_classmate_gave_it_too(second, stays):
    lesson = LESSONS["name-the-capital"]
    state = lesson.set_up(QuizSettings(way=AnswerMode.TYPED), 2, context(0, 0))
    moves = (
        Move(Role.TEACHER, "lobby-0", "next"),
        Move(0, "question-1", "answer", "Wobbleton"),
        Move(1, "question-1", "answer", second),
        Move(Role.TEACHER, "open-1", "reveal"),
        Move(Role.TEACHER, "review-1", "accept", "Wobbleton"),
    )
    for tick, move in enumerate(moves):
        state = lesson.play(state, move, context(0, tick)).after(state)
    after = forgotten(lesson, state, 0)
    assert ("wobbleton" in stored(after)) is stays
    assert lesson.points(after) == {0: 0, 1: int(stays)}
