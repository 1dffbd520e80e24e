"""Games that students start for themselves."""

from quizapp.core import sign_ins
from quizapp.features.joining import operations as joining
from quizapp.features.own_games import operations as own_games
from quizapp.features.results import operations as results
from quizapp.live import open_questions, seating, sessions, tables
from quizapp.live.self_paced import self_study
from tests.classroom.games import Game, settings, sharing, signed_in
from tests.classroom.school import Quiz, everything
from tests.lessons.refusals import refused


def start(device, **changes):
    return Game(own_games.start(device, "trucking", settings(**changes)).match.session)


def test_a_student_plays_a_bot_to_the_end_and_keeps_the_marks(school_class, ava):
    game = start(signed_in(ava), players=2)
    assert self_study.unfinished(ava) == [game.seat(ava)]
    game.play_out()
    ((session, score),) = results.of_student(ava)
    assert (session, score.asked) == (game.session, 4)
    assert self_study.unfinished(ava) == []


def test_an_own_game_is_no_lesson_and_keeps_none_from_opening(school_class, ava):
    game = start(signed_in(ava))
    assert (sessions.live(school_class.id), sessions.history(school_class)) == (None, [])
    Quiz(school_class).begin().teacher("end")
    assert self_study.unfinished(ava) == [game.seat(ava)]


def test_guests_sit_with_the_host_even_beyond_the_chosen_size(ava, jose, linh):
    game = start(sharing(ava, jose, linh), players=2)
    assert game.seated == [[ava, jose, linh]]
    assert self_study.unfinished(linh) == [game.seat(linh)]


def test_a_new_game_replaces_the_students_own_but_not_a_friends(ava, jose):
    friends, device = start(sharing(jose, ava)), signed_in(ava)
    old, new = start(device), start(device)
    assert self_study.unfinished(ava) == [friends.seat(ava), new.seat(ava)]
    assert old.table().ended_early


def test_a_new_game_that_is_refused_leaves_the_old_one(ava):
    start(device := signed_in(ava))
    before = everything()
    with refused("not_offered"):
        start(device, discs=9)
    assert everything() == before


def test_no_game_starts_during_a_lesson(quiz, ava):
    with refused("lesson_first"):
        start(signed_in(ava))


def test_a_student_who_came_in_by_name_alone_starts_no_game(school_class, ava):
    lesson = Game.opened(school_class, name_only=True)
    device = sign_ins.find(joining.by_name(ava))
    tables.end(lesson.session)
    with refused("needs_secret"):
        start(device)


def test_t16_a_question_in_an_own_game_closes_the_atlas_for_its_player(ava, jose):
    game = start(signed_in(ava), players=2).play_until(lambda table: table.asked)
    seating.heartbeat([game.seat(ava)])
    assert [open_questions.facts_are_hidden(s) for s in (ava, jose)] == [True, False]
    open_questions.leave_own_games(ava)
    assert not open_questions.facts_are_hidden(ava)
