"""Quizzes in teams. With two teams, the even seats are on the first and the odd on the second."""

from dataclasses import replace

import msgspec

from quizapp.lessons.interface import Accommodations, AnswerMode, Role, Time, Verdict
from quizapp.lessons.quiz.merging import merge_seats
from quizapp.lessons.quiz.state import Quiz
from quizapp.lessons.quiz.team_scores import Cheer, leaderboard
from quizapp.lessons.teams import Lineup
from tests.lessons.quiz.table import Table

RED, BLUE = (0, 2, 4, 6), (1, 3, 5, 7)


def in_teams(seats=8, **settings):
    return Table(seats=seats, teams=2, **settings)


def arranged(*team_of, **settings):
    table = Table(seats=len(team_of), **settings)
    lineup = Lineup(("",) * (max(team_of) + 1), dict(enumerate(team_of)), arranged=True)
    table.state = replace(table.state, shared=replace(table.quiz, teams=lineup))
    return table


def points(table):
    return [row.points for row in leaderboard(table.state).rows]


def cheers(table):
    return [row.cheer for row in leaderboard(table.state).rows]


def test_g1_the_start_evens_out_for_those_who_left_and_the_quizmaster_and_later_nobody_moves():
    table = in_teams()
    table.last_heard[0] = None
    table.send(Role.TEACHER, "quizmaster", "appoint", "2")
    table.teacher("next")
    assert table.quiz.teams.members(0) == [0, 2, 4, 6, 7]
    table.last_heard |= {4: None, 6: None}
    table.teacher("reveal", "next")
    assert table.quiz.teams.members(0) == [0, 2, 4, 6, 7]


def test_g1_asked_aloud_the_teams_even_out_as_the_absent_are_tapped():
    table = in_teams(aloud=True)
    for seat in "02":
        table.send(Role.TEACHER, "attendance", "absent", seat)
    assert table.quiz.teams.members(1) == [1, 3, 5]


def test_g2_a_team_scores_its_share_and_everyones_marks_and_cards_are_as_without_teams():
    tables = arranged(0, 0, 0, 1, 1, 1, 1, 1, 1), Table(seats=9)
    for table in tables:
        table.round(right=[0, 1, 3, 4, 5], wrong=[2, 6, 7])
    assert points(tables[0]) == [67, 50]
    assert (tables[0].marks, tables[0].points) == (tables[1].marks, tables[1].points)


def test_g2_the_quizmaster_the_away_and_a_child_with_more_time_cost_nothing():
    table = in_teams(12, seconds=20)
    table.state = replace(table.state, accommodations={4: Accommodations(Time.DOUBLE)})
    table.teacher("next")
    table.send(Role.TEACHER, "quizmaster", "appoint", "0")
    table.last_heard[2] = None
    table.right(6, 8, 10, 1, 3, 5)
    table.teacher("reveal")
    assert points(table) == [100, 50]


def test_g2_in_a_race_speed_wins_the_card_and_nothing_for_the_team():
    table = in_teams(race=True)
    table.round(right=[*RED, *BLUE])
    assert (table.points[0], table.points[1], points(table)) == (1, 0, [100, 100])


def test_g2_every_later_ruling_reaches_the_standings():
    table = in_teams(way=AnswerMode.TYPED)
    table.round(right=[*RED, 1], wrong=[3, 5])
    assert points(table) == [100, 25]
    table.send(7, "late-question-1", "late", "Boise")
    assert points(table) == [100, 33]
    table.review(1, "accept", "Atlantis")
    assert points(table) == [100, 100]
    table.review(1, "correct", "0:wrong")
    assert points(table) == [75, 100]
    table.teacher("next")
    table.right(*RED)
    table.teacher("skip")
    table.right(*BLUE)
    table.teacher("reveal")
    assert points(table) == [75, 200]
    table.review(1, "throw_out")
    assert points(table) == [0, 100]


def test_g3_a_team_that_was_offline_for_a_question_gets_the_classs_share():
    table = Table(seats=9, teams=3)
    table.round(right=range(9))
    table.last_heard = dict.fromkeys((2, 5, 8))
    table.round(right=[0, 3, 6])
    assert points(table) == [200, 100, 150]


def test_g3_a_team_that_never_answers_is_not_in_the_standings():
    table = arranged(0, 0, 0, 1, 1, 1)
    table.last_heard = dict.fromkeys((3, 4, 5))
    table.round(right=[0])
    assert [row.team for row in leaderboard(table.state).rows] == [0]


def test_g4_only_good_news_is_called_out():
    table = Table(seats=12, teams=3)
    table.round(right=[0, 3, 6, 9, 1, 4, 7, 2, 5])
    assert (points(table), cheers(table)) == ([100, 75, 50], [Cheer.ALL_RIGHT, None, None])
    table.round(right=[1, 4, 7, 2, 5, 8])
    assert points(table) == [100, 150, 125]
    assert cheers(table) == [None, Cheer.TAKES_LEAD, Cheer.MOVES_UP]
    table.round(right=[0, 1, 4, 2, 5])
    table.round(right=[0, 3, 1, 2])
    assert (points(table), cheers(table)) == ([175, 225, 200], [Cheer.CLOSING_IN, None, None])


def test_g5_the_standings_tell_nothing_of_one_childs_answer_until_three_are_in():
    seen = []
    for first in ([0], []):
        table = arranged(0, 1, 1, 1)
        boards = []
        for right in (first, [0], [0]):
            table.round(right=[*right, 1])
            boards.append(leaderboard(table.state))
        assert [(b.waiting, b.discreet) for b in boards] == [(True, True)] * 2 + [(False, True)]
        seen.append([board.rows for board in boards])
    assert seen[0][:2] == seen[1][:2]
    assert seen[0][2] != seen[1][2]


def test_g5_the_end_counts_the_questions_that_were_held_back():
    table = arranged(0, 0, 1, 1)
    table.round(right=[0, 1, 2])
    assert points(table) == [0, 0]
    table.teacher("end")
    assert points(table) == [100, 50]


def test_g6_a_teams_button_taps_each_of_them_who_is_here_and_wins_no_race():
    table = in_teams(aloud=True, race=True)
    table.teacher("next")
    table.send(Role.TEACHER, "attendance", "absent", "6")
    table.teacher("reveal")
    for action, value in ("tap_team", "team-0"), ("untap", "4"), ("tap_team", "team-1"):
        table.review(1, action, value)
    assert (points(table), sum(table.points.values())) == ([67, 100], 0)
    table.review(1, "untap_team", "team-1")
    table.teacher("next")
    right = {seat for seat, verdict in table.verdicts().items() if verdict is Verdict.RIGHT}
    assert (right, table.verdicts().keys()) == ({0, 2}, {0, 1, 2, 3, 4, 5, 7})
    table.review(1, "tap_team", "team-0")  # Afterward, it corrects their marks.
    assert (table.marks[4, 1], (6, 1) in table.marks) == (Verdict.RIGHT, False)


def test_an_erased_child_leaves_the_team_and_a_merged_one_stays_where_they_played():
    table = in_teams(10)
    table.last_heard[0] = None
    table.round(right=[2, 4, 6, 8, 1, 3], wrong=[5, 7, 9])
    table.teacher("end")
    table.state = merge_seats(table.state, 0, 9, {1}).after(table.state)
    table.state = table.lesson.forget(table.state, 9).after(table.state)
    assert (table.quiz.teams.members(1), points(table)) == ([0, 1, 3, 5, 7], [100, 40])


def test_a_quiz_stored_with_no_word_of_teams_has_none():
    quiz = Table().quiz
    stored = msgspec.to_builtins(quiz)
    del stored["teams"], stored["settings"]["teams"], stored["settings"]["kept_teams"]
    assert msgspec.json.decode(msgspec.json.encode(stored), type=Quiz) == quiz
