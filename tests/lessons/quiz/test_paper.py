from random import Random

import pytest

from quizapp.features.paper_entry import layouts
from quizapp.geography import Region, states
from quizapp.lessons.interface import AnswerMode, Refusal, Verdict
from quizapp.lessons.kinds.registry import FACTS
from quizapp.lessons.quiz import paper
from quizapp.lessons.quiz.lesson import NameTheCapital, StateQuiz
from quizapp.lessons.quiz.paper import Entry, Version
from quizapp.lessons.quiz.settings import QuizSettings

GROUPS = [(), *(tuple(p for p, s in states().items() if s.region is r) for r in Region)]


def dealt(seed=0, lesson=StateQuiz, **settings):
    return paper.deal(lesson(), QuizSettings(**settings), Random(seed)).questions


def given_away(questions):
    return [(a, b) for a in questions for b in questions if a is not b and b.answer in a.values]


@pytest.mark.parametrize("seed", range(40))
def test_q5_no_clue_on_a_sheet_names_another_answer(seed):
    rng = Random(seed)
    facts = tuple({"neighbours": None, **dict.fromkeys(rng.sample(list(FACTS), seed % 4))})
    settings = {
        "facts": facts,
        "states": rng.choice(GROUPS),
        "count": rng.randint(2, 50),
        "way": rng.choice([AnswerMode.CHOICE, AnswerMode.TYPED, AnswerMode.MAP]),
    }
    questions = dealt(seed, **settings)
    assert given_away(questions) == []
    assert 0 < len({q.postal or q.answer for q in questions}) == len(questions) <= settings["count"]


def test_a_live_quiz_that_gives_answers_away_keeps_its_states_on_paper():
    settings = QuizSettings(count=50)
    live = StateQuiz().deal(settings, Random(1))
    printed = paper.from_deck(StateQuiz(), settings, live, Random(2)).questions
    assert given_away(live)
    assert given_away(printed) == []
    assert [q.postal for q in printed] == [q.postal for q in live]
    assert {old.code for old, new in zip(live, printed, strict=True) if old != new} == {
        "neighbours"
    }


def test_with_no_other_fact_a_clash_gives_way_to_another_state():
    assert [q.code for q in dealt(facts=("neighbours",), count=10)] == ["neighbours"] * 10


def test_paper_refuses_what_a_live_quiz_would():
    with pytest.raises(Refusal, match="no_questions"):
        dealt(states=("CO", "WY"), facts=("outline",))
    with pytest.raises(Refusal, match="question_count"):
        dealt(count=0)


@pytest.mark.parametrize("fact", ["position", "outline", "neighbours", "capital", "nickname"])
def test_c2_the_map_is_blank_if_any_question_is_about_place(fact):
    questions = (
        *dealt(lesson=NameTheCapital, way=AnswerMode.MAP),
        *dealt(facts=(fact,), way=AnswerMode.MAP),
    )
    of_place = fact in ("position", "outline", "neighbours")
    assert paper.may_label_map(questions) is not of_place


@pytest.mark.parametrize("count", [2, 3, 10, 50])
def test_b_moves_every_question_and_every_choice(count):
    questions = dealt(count=count)
    for seed in "abcdefgh":
        sheets = paper.sheets(questions, seed)
        assert sorted(sheets.items[Version.B]) == list(range(1, count + 1))
        for item, number in sheets.numbers(Version.B).items():
            a, b = questions[item - 1], sheets.questions[Version.B][number - 1]
            assert item != number
            assert (a.values, a.answer, set(a.choices)) == (b.values, b.answer, set(b.choices))
            assert a.choices.index(a.answer) != b.choices.index(b.answer)


def test_one_question_still_has_two_versions():
    assert paper.sheets(dealt(count=1), "fifty").items == {Version.A: (1,), Version.B: (1,)}


def test_the_order_of_b_never_changes_since_printed_papers_depend_on_it():
    sheets = paper.sheets(dealt(count=5), "fifty")
    assert sheets.items[Version.B] == (5, 1, 4, 3, 2)
    layout = layouts.of_worksheet(sheets)[Version.B]
    verdicts = layout.verdicts(Entry(Version.B, frozenset({1}), frozenset({2})))
    missed = {item: verdict for item, verdict in verdicts.items() if verdict is not Verdict.RIGHT}
    assert missed == {5: Verdict.WRONG, 1: Verdict.UNANSWERED}
