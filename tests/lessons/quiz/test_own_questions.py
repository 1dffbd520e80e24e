"""A teacher's own questions, mixed into a quiz."""

from random import Random

import msgspec
import pytest

from quizapp.geography.grading import grade_text
from quizapp.lessons.interface import AnswerMode, Question, Skill, Verdict
from quizapp.lessons.quiz import paper
from quizapp.lessons.quiz.questions import mix_in
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.quiz.written import Written
from quizapp.lessons.registry import LESSONS
from tests.lessons.quiz.table import CAPITALS, STATE_QUIZ, Table

CANYON = Written("Which state, unlike Utah, has the Grand Canyon?", "Arizona")
LAKE = Written("Which lake is the largest?", "Superior", wrong=("Erie", "Huron"))
RIVER = Written("Which river carved it?", "Colorado River", also=("Colorado",))
OWN = (CANYON, LAKE, RIVER)


def only(written, **settings):
    table = Table(own=(written,), only_own=True, **settings)
    table.teacher("next")
    return table


@pytest.mark.parametrize("key", [STATE_QUIZ, CAPITALS])
def test_every_other_question_is_the_teachers_while_they_last(key):
    quiz = Table(key, own=OWN, count=8).quiz
    assert [q.code.startswith("own") for q in quiz.questions] == [True, False] * 3 + [False] * 2
    assert quiz.settings.own == ()


@pytest.mark.parametrize("key", [STATE_QUIZ, CAPITALS])
def test_q2_does_not_bind_own_questions_but_their_state_comes_up_last(key):
    again = Written("Where is Tucson?", "Arizona")
    questions = Table(key, own=(CANYON, again), states=("AZ", "NM")).quiz.questions
    assert [question.postal for question in questions] == ["AZ", "NM", "AZ", "AZ"]


@pytest.mark.parametrize("wrong", [(), ("Adams", "Lincoln")])
def test_a_name_that_is_not_meant_as_a_state_is_about_none(wrong):
    question = only(
        Written("Who?", "Washington", wrong, is_state=False), way=AnswerMode.MAP
    ).question
    assert (question.postal, question.skill) == ("", Skill.OWN)
    assert question.way is (AnswerMode.CHOICE if wrong else AnswerMode.TYPED)


@pytest.mark.parametrize(
    "text",
    [
        *("Which U.S. state is largest?", "Which New England state?", "Reno is in what state?"),
        *("Which Great Lakes state is a mitten?", "Which of these states is largest?"),
        *("What is the Lone Star State?", "What's the name of the largest state?"),
        *("What is the only state named for a president?", "Name the Evergreen State"),
        *("Austin is the capital of this state.", "¿Cuál es el estado más grande?"),
    ],
)
def test_a_question_asks_for_a_state(text):
    assert Written(text, "Texas").asks_for_a_state


@pytest.mark.parametrize(
    "text",
    [
        *("Which Great Lake shares its name with a state?", "Which man has a state named for him?"),
        *("What United States river is longest?", "Which of the United States' lakes is it?"),
        *("Which painter shares a state's name?", "Which singer left Washington State?"),
        *("What is the longest river in the state?", "What is the state's longest river?"),
        *("What is the Empire State Building's city?", "What is the state song of Kansas?"),
        *("Which state university is oldest?", "Which river runs through this state?"),
        *("This state is named for which river?", "Name the river in this state."),
        *("What is the state of Iowa's eastern border?", "¿Qué río da nombre a un estado?"),
    ],
)
def test_a_question_that_only_mentions_a_state_does_not_ask_for_one(text):
    assert not Written(text, "Texas").asks_for_a_state


@pytest.mark.parametrize(
    ("text", "answer", "postal"),
    [
        ("Home of the Alamo", "Texas", "TX"),
        ("Where does the Rio Grande meet the sea?", "Texas", "TX"),
        ("Which state has the longest river?", "Montana", "MT"),
        ("In what US state is Seattle?", "Washington", "WA"),
        ("¿En qué estado está Búfalo?", "New York", "NY"),
        ("Who was the first president?", "Washington", None),
        ("The father of our country", "Washington", None),
        ("Which president has a state named for him?", "Washington", None),
        ("What is the longest river in the United States?", "Missouri", None),
        ("Which river forms the state line of Iowa?", "Mississippi", None),
        ("Which Great Lake shares its name with a state?", "Michigan", None),
        ("Which woman has a state's name?", "Virginia", None),
        ("Which state's capital is Austin?", "Texas", "TX"),
        ("Which rainy state has Seattle?", "Washington", "WA"),
        ("What is the Empire State?", "New York", "NY"),
        ("¿Qué lago baña Chicago?", "Michigan", None),
    ],
)
def test_a_question_stored_without_saying_is_a_state_unless_it_wants_something_else(
    text, answer, postal
):
    stored = msgspec.json.encode({"text": text, "answer": answer, "wrong": [], "also": []})
    assert only(msgspec.json.decode(stored, type=Written)).question.postal == (postal or "")


def both_versions(answer, *wrong):
    """The choices as A and B have them, under many seeds."""
    settings = QuizSettings(own=(Written("Which?", answer, wrong),), only_own=True)
    for seed in range(20):
        sheets = paper.sheets(mix_in([], settings, Random(seed)), str(seed))
        yield [sheets.questions[version][0].choices for version in paper.Version]


@pytest.mark.parametrize(
    "last",
    [
        *("All of the above", "none of these.", "Both", "Both Erie and Huron", "Neither one"),
        *("All of the above are correct", "Todas las anteriores", "Ninguna de las anteriores"),
        *("Ambas son correctas", "Todo lo anterior"),
    ],
)
def test_a_choice_about_the_others_stays_last_while_they_move(last):
    for choices in ((last, "Erie", "Huron"), ("Erie", last, "Huron")):
        dealt = list(both_versions(*choices))
        assert {a for a, _ in dealt} == {("Erie", "Huron", last), ("Huron", "Erie", last)}
        assert all(b == (a[1], a[0], last) for a, b in dealt)


@pytest.mark.parametrize("choice", ["All Saints' Day", "Both houses of Congress", "Todos Santos"])
def test_an_ordinary_choice_that_starts_alike_is_shuffled(choice):
    assert {a.index(choice) for a, _ in both_versions(choice, "Erie", "Huron")} == {0, 1, 2}


def test_all_comes_before_none_whichever_is_right():
    last = ("All of the above", "None of the above")
    for right, other in (last, last[::-1]):
        assert {c[2:] for pair in both_versions(right, other, "x", "y") for c in pair} == {last}


def test_choices_that_name_letters_keep_their_meaning():
    pairs = both_versions("Both A and C", "Erie", "Tahoe", "Huron")
    assert {c for pair in pairs for c in pair} == {("Erie", "Tahoe", "Huron", "Both A and C")}
    pairs = both_versions("Erie", "Tahoe", "Mead", "Neither A nor B")
    assert {c.index("Erie") for pair in pairs for c in pair} == {0, 1}


def test_version_b_of_a_sheet_printed_with_nothing_pinned_does_not_change():
    question = Question(
        "own_text", ("?",), "x", "", Skill.OWN, AnswerMode.CHOICE, ("x", "y", "All")
    )
    assert paper.sheets([question], "seed").questions["B"][0].choices[-1] != "All"


def test_a_sheet_keeps_own_questions_that_name_each_others_answers():
    own = (Written("Texas", "Austin"), Written("Austin", "Texas", is_state=True))
    quiz = paper.deal(LESSONS[STATE_QUIZ], QuizSettings(own=own, only_own=True), Random(1))
    assert {question.values for question in quiz.questions} == {("Texas",), ("Austin",)}


@pytest.mark.parametrize("way", [AnswerMode.CHOICE, AnswerMode.MAP, AnswerMode.TYPED])
def test_one_about_a_state_is_answered_like_the_rest(way):
    table = only(CANYON, way=way)
    assert (table.question.way, table.question.skill) == (way, Skill.FACTS)
    assert "Utah" not in table.question.choices
    table.right(0)
    table.wrong(1)
    table.teacher("reveal")
    assert table.verdicts() == {0: Verdict.RIGHT, 1: Verdict.WRONG, 2: Verdict.UNANSWERED}


def test_a_choice_and_a_text_keep_their_own_way_and_win_a_card():
    assert sorted(only(LAKE, way=AnswerMode.MAP).question.choices) == ["Erie", "Huron", "Superior"]
    table = only(RIVER, way=AnswerMode.MAP)
    for seat, text in enumerate(["colorado", "Coloradoo river", "Snake River"]):
        table.answer(seat, text)
    table.teacher("reveal")
    assert table.points == {0: 1, 1: 1, 2: 0}


@pytest.mark.parametrize(
    ("answer", "typed", "accepted", "exact"),
    [
        ("Gateway Arch", "gateway  arch!", True, True),
        ("Gateway Arch", "Gatway Arch", True, False),
        ("North Pole", "South Pole", False, False),
        ("corn", "coin", False, False),
        ("Boston", "Bolton", False, False),
        ("1,776", "1776", True, True),
        ("17760", "17761", False, False),
        ("1.5", "15", False, False),
        ("-80", "80", False, False),
        ("I-95", "i 95", True, True),
    ],
)
def test_typed_text_forgives_a_slip_but_no_other_word_place_or_number(
    answer, typed, accepted, exact
):
    grade = grade_text([answer], typed)
    assert (grade.accepted, grade.exact) == (accepted, exact)
