"""Each table's standings, and what its students answered."""

from quizapp.features.classes import operations as classes
from quizapp.features.results import table_results
from quizapp.lessons.interface import Move, Skill
from quizapp.live import bots, play, tables
from tests.classroom.games import Game


def by_seat(result):
    return sorted(result.players, key=lambda player: player.seat)


def test_a_finished_table_lists_the_richest_first_with_each_students_marks(school_class, ava, jose):
    game = Game.opened(school_class, players=2, profit_questions=True).deal([ava], [jose])
    game.play_out()
    tables.end(game.session)
    finished, cut_short = table_results.of_session(game.session)
    assert (finished.number, finished.over, finished.played_out) == (1, True, True)
    assert (cut_short.number, cut_short.over, cut_short.played_out) == (2, True, False)
    trucks = game.table().game.trucks
    winner, second = finished.players
    assert trucks[winner.seat].money > trucks[second.seat].money
    assert (winner.place, second.place) == (1, 2)
    student, bot = by_seat(finished)
    skills = [mark.question.skill for mark in student.marks]
    sales = sum(not haul.swiped for haul in trucks[0].hauls)
    assert (skills.count(Skill.CAPITAL), skills.count(Skill.MONEY)) == (4, sales)
    assert (student.student_id, bot.student_id, bot.marks) == (ava.id, None, ())
    assert [(player.place, player.marks) for player in cut_short.players] == [(1, ())] * 2


def test_each_student_is_scored_on_their_own_answers(game, ava, jose):
    question = game.play_until(lambda table: table.asked).table().asked[0].question
    wrong = next(choice for choice in question.choices if choice != question.answer)
    for student, given in ((ava, wrong), (jose, question.answer)):
        seat, prompt = game.seat(student), game.view(student).question.prompt
        play.submit(seat.match_id, Move(seat.number, prompt, "answer", given), seat.seq + 1)
    (result,) = table_results.of_session(game.session)
    assert [player.score.percent for player in by_seat(result)] == [0, 100, None]
    assert not result.over


def test_a_removed_student_leaves_a_truck_with_no_name_and_no_marks(game, ava, jose):
    game.play_until(lambda table: table.asked).move(jose)
    assert by_seat(table_results.of_session(game.session)[0])[1].marks
    classes.remove_student(jose)
    (result,) = table_results.of_session(game.session)
    assert [(p.student_id, p.marks) for p in by_seat(result)] == [(ava.id, ()), *[(None, ())] * 2]


def test_attendance_counts_who_was_at_a_table_whether_or_not_they_were_asked(
    school_class, ava, jose, linh
):
    game = Game.opened(school_class).deal([ava, jose, linh], absent=[linh])
    game.move(ava)
    bots.stand_in_while_away(game.seat(ava))
    tables.end(game.session)
    (result,) = table_results.of_session(game.session)
    assert {p.student_id for p in result.players if p.absent} == {linh.id}
