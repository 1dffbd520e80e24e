"""Q5, C2: every kind of question, answered in every way, on every screen and in each language."""

import json
import re
from collections import Counter

import pytest

from quizapp.core import snapshots
from quizapp.core.database import db
from quizapp.core.i18n import facts, map_labels
from quizapp.core.models import Match
from quizapp.geography import states
from quizapp.geography.atlas import Region
from quizapp.geography.physical import FeatureKind, features
from quizapp.geography.spanish import spanish_name
from quizapp.geography.text import words
from quizapp.lessons import asking
from quizapp.lessons.interface import AnswerMode
from quizapp.lessons.kinds.registry import FACTS, KINDS
from tests.support.assignments import Assignment
from tests.support.client import went_on
from tests.support.slow import sampled

CAPITALS = "name-the-capital"
WAYS = ("choice", "map", "typed")
CASES = [(fact, way) for fact in (*FACTS, CAPITALS) for way in WAYS]
MAP_WORDS = [map_labels.words_in(language) for language in ("en", "es")]


def quiz_for(fact, way):
    settings = {"way": way, "count": 3, "states": "midwest"}  # Lake Michigan is on its map.
    return (CAPITALS, settings) if fact == CAPITALS else ("state-quiz", settings | {"facts": fact})


def shared(app, live):
    with app.app_context():
        return snapshots.load_shared(db.session.get_one(Match, live.match_id))


def spellings(name):
    return {name, spanish_name(name), MAP_WORDS[1].get(name, name)}


def mentions(text, names):
    """How often each name appears, in either language. "West Virginia" is not Virginia."""
    known = {*names, *(state.name for state in states().values())}
    meant = {spelling: name for name in known for spelling in spellings(name)}
    pattern = "|".join(map(re.escape, sorted(meant, key=len, reverse=True)))
    found = Counter(meant[spelling] for spelling in re.findall(rf"(?<!\w)({pattern})(?!\w)", text))
    return [found[name] for name in names]


def names_on_the_map(scene):
    kinds = {FeatureKind.GULF: "ocean"}
    shown = [
        f.name for f in features().values() if kinds.get(f.kind, f.kind) in scene["place_names"]
    ]
    shown += ["Washington, D.C."] * ("district" in scene["place_names"])
    found = [" ".join(words(language[name])) for language in MAP_WORDS for name in shown]
    return found + ["alaska", "hawaii"] * ("locator" in scene["place_names"])


def assert_hidden(live, question):
    view, kind = live.look().view, KINDS[question.code]
    html = re.sub(
        r'(?s)<h2 class="question.*?</h2>|<details class="help" id="key-.*?</details>',
        "",
        view["html"],
    )
    scene = view["scene"] or {"place_names": [], "labels": False}
    sent = html + json.dumps(scene, ensure_ascii=False)
    if question.answer == question.postal and "focus" in scene:
        # The frame is every state of the lesson, by postal code, and so points to none of them.
        assert {*scene["focus"]} == {p for p, s in states().items() if s.region is Region.MIDWEST}
        assert not scene["labels"]
        sent = html + json.dumps(scene | {"focus": ()}, ensure_ascii=False)
    if asking.shown(question).lettered:
        assert (scene["place_names"], scene["labels"]) == ([], False)
        assert mentions(sent, question.choices) == [0] * 4
        assert not any(f.id in sent for f in features().values())
        assert len(scene["features"]) == 4
        assert {(one["role"], one["name"]) for one in scene["features"]} == {("", "")}
        assert len({sent.count(f'"{one["value"]}"') for one in scene["features"]}) == 1
    elif question.choices:
        right, *wrong = mentions(sent, sorted(question.choices, key=question.answer.__ne__))
        assert wrong == [right] * 3
    else:
        assert mentions(sent, [question.answer]) == [0]
    if kind.answer.is_state:
        framed = [scene.get(field) or () for field in ("focus", "close_up")]
        assert all(len(names) >= 4 or set(names) <= set(Region) for names in framed)
        rest = {key: value for key, value in scene.items() if key not in ("focus", "close_up")}
        assert f'"{question.postal}"' not in html + json.dumps(rest)
        assert not (scene["labels"] and kind.blank_map)
        for label in names_on_the_map(scene):
            assert not any(name in label for name in states_in_words()), label


def states_in_words():
    """No label may name any state, or it would point to that one whenever it was the answer."""
    return [
        " ".join(words(s.name)) for code in ("en", "es") for s in facts.states_in(code).values()
    ]


@pytest.mark.parametrize(("fact", "way"), sampled(CASES, every=8))
def test_in_a_live_quiz(app, room, fact, way):
    quiz, settings = quiz_for(fact, way)
    desk = room.start(quiz, **settings)
    ava, ben, cal = (room.sign_in(name) for name in ("Ava Bell", "Ben Cho", "Cal Diaz"))
    went_on(ben.post("/student/language", language="es"))
    seats = [student.sit() for student in (ava, ben, cal)]
    picker = next(form for form in desk.look().page.all("form") if form.all("select"))
    room.teacher.post(picker["action"], student=room.ids()["Cal Diaz"])
    desk.play("next")
    assert "You are the Quizmaster" in seats[2].look().text
    for live in (*seats, desk.projector(), desk):
        assert_hidden(live, shared(app, desk).question(1))


@pytest.mark.parametrize(("fact", "way"), sampled([c for c in CASES if c[1] != "map"], every=10))
def test_aloud(app, room, fact, way):
    quiz, settings = quiz_for(fact, way)
    desk = room.start(quiz, aloud="y", **settings)
    desk.play("next")
    question = shared(app, desk).question(1)
    assert question.way is AnswerMode.ALOUD
    for live in (desk.projector(), desk):
        assert_hidden(live, question)


@pytest.mark.parametrize(("fact", "way"), sampled(CASES, every=10))
def test_in_an_assignment_even_after_an_answer_that_is_held_back(app, room, fact, way):
    quiz, settings = quiz_for(fact, way)
    seat = Assignment(room, quiz, reveal="later", **settings).start(room.sign_in("Ava Bell"))
    question = shared(app, seat).step.question
    assert_hidden(seat, question)
    seat.play("skip")
    assert_hidden(seat, question)


def test_a_saved_letter_is_not_named_until_the_reveal(app, room):
    desk = room.start("state-quiz", facts="features")
    ava = room.sign_in("Ava Bell").sit()
    desk.play("next")
    question = shared(app, desk).question(1)
    for letter, token in zip("ABCD", asking.shown(question).choices, strict=True):
        ava.play("answer", token)
        assert f"Saved: {letter}" in ava.text
        text = ava.page.of_class("reply")[0].text + ava.page.of_class("status")[0].text
        assert mentions(text + json.dumps(ava.view["scene"]), question.choices) == [0] * 4
    desk.play("reveal")
    assert question.choices[3] in ava.look().text
