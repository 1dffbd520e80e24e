"""What a table's screens must not give away: the deck, an answer, or a capital that is asked."""

import html
import json
import re
from dataclasses import replace

import pytest

from quizapp.geography import roads, states
from quizapp.lessons.interface import AnswerMode, Skill
from quizapp.lessons.table.state import FACT
from quizapp.live.screens import overview_screens
from tests.lessons.trucking.positions import loaded
from tests.support import games, positions, trucking

CAPITAL = re.compile(rf"\b({'|'.join(re.escape(s.capital) for s in states().values())})\b")
ATLAS = ("/student/atlas", "/student/atlas/TX", "/student/atlas/places.json")


@pytest.fixture
def screens(desk, players):
    return [*players, desk.projector(1), desk, desk.projector()]


@pytest.fixture
def sent_for(screens, storage, monkeypatch):
    monkeypatch.setattr(overview_screens, "_SLOW_SECONDS", 10**12)  # No screen counts the wait.

    def look(table):
        storage.set_table(screens[0], table)
        return [{**screen.look().view, "version": 0, "digest": ""} for screen in screens]

    return look


def capitals_in(text):
    return set(CAPITAL.findall(html.unescape(text)))


def capitals_on(screen):
    return capitals_in(json.dumps(screen.look().view).replace("\\n", " "))


@pytest.mark.slow
def test_no_screen_depends_on_the_order_of_the_deck(sent_for):
    for table in positions.one_of_each(positions.of_many_games(5), lambda t: [t.game.stage]):
        stacked = replace(table.game, deck=table.game.deck[::-1])
        assert sent_for(table) == sent_for(replace(table, game=stacked))


@pytest.mark.parametrize("position", [positions.capital_asked_of_all, positions.profit_asked])
def test_no_screen_depends_on_which_choice_is_right(sent_for, position):
    table = position()
    question = table.asked[0].question
    other = replace(question, answer=next(c for c in question.choices if c != question.answer))
    changed = replace(table, asked=tuple(replace(asked, question=other) for asked in table.asked))
    assert sent_for(table) == sent_for(changed)


@pytest.mark.parametrize("everyone_answers", [True, False])
def test_t16_only_the_carriers_screen_depends_on_whether_they_knew_the_capital(
    sent_for, everyone_answers
):
    knew, missed = (loaded(everyone_answers=everyone_answers) for _ in range(2))
    knew.answer(0)
    missed.answer(0, right=False)
    (right, *others), (wrong, *same) = sent_for(knew.table), sent_for(missed.table)
    assert others == same
    assert "Right!" in right["html"]
    assert right["scene"]["lit"]
    assert "End my turn" in wrong["html"]
    assert not wrong["scene"]["lit"]

    knew.drive("TN")
    missed.move(0, "wait")
    stepped, stayed = sent_for(knew.table)[1:], sent_for(missed.table)[1:]
    assert "In Tennessee, taking Peanuts" in stepped[0]["html"]  # For a screen reader.
    for after_step, after_miss in zip(stepped, stayed, strict=True):
        moved_back = json.dumps(after_step, ensure_ascii=False)
        ways = (json.dumps(roads.routes(start)["KS"]) for start in ("TN", "GA"))
        for there, here in (("In Tennessee", "In Georgia"), ("TN →", "GA →"), ways):
            moved_back = moved_back.replace(there, here)
        assert json.loads(moved_back.replace('"at": "TN"', '"at": "GA"')) == after_miss


def ways_to_leak(table):
    """Who is asked a capital, who was told one before, and whether the log has one."""
    items = {asked.item for asked in table.asked if asked.question.skill is Skill.CAPITAL}
    if items:
        setting = table.game.settings.way, table.game.settings.everyone_answers, len(items) > 1
        yield setting, len(table.asked), any(event.code == FACT for event in table.log)
        for seat, told in table.told.items():
            is_asked = any(asked.seat == seat for asked in table.asked)
            yield setting, told.question.skill, told.right, told.item in items, is_asked


@pytest.mark.slow
def test_t16_no_capital_but_the_choices_reaches_a_screen_while_one_is_asked(screens, storage):
    tables = list(positions.one_of_each(positions.of_many_games(30), ways_to_leak))
    assert len(tables) > 20
    for table in tables:
        storage.set_table(screens[0], table)
        for screen in screens[:4]:
            assert capitals_on(screen) == capitals_in(" ".join(a.label for a in screen.answers))


def test_t7_the_capitals_come_back_once_everybody_has_answered(screens, players, storage):
    storage.set_table(players[0], positions.capital_asked_of_all(way=AnswerMode.TYPED))
    for player in players:
        assert [capitals_on(screen) for screen in screens] == [set()] * len(screens)
        trucking.answer(player, rightly=True)
    assert [len(capitals_on(screen)) for screen in screens[:4]] == [50] * 4


def test_t16_the_projector_shows_no_capital_while_any_table_is_asked_one(desk, room, storage):
    ava, ben = games.seat_all(desk, room, ["Ava Bell"], ["Ben Cho"])
    projector = desk.projector(1)
    told = positions.first(lambda t: not t.asked and FACT in [event.code for event in t.log])
    storage.set_table(ava, told)
    assert len(capitals_on(projector)) == 50
    storage.set_table(ben, positions.capital_asked_of_all())
    assert capitals_on(projector) == set()
    assert len(capitals_on(ava)) == 50


def test_the_page_around_the_table_and_its_map_hold_no_capital(players):
    browser = players[0].browser
    page = browser.read(players[0].url)
    (board,) = page.all(having="data-script")
    assert capitals_in(page.text + browser.get(board["data-script"]).text) == set()


def test_t16_the_atlas_closes_for_the_table_until_the_last_answer(desk, players, storage):
    ava = players[0]
    storage.set_table(ava, positions.capital_asked_of_all())
    urls = (*ATLAS, f"/student/results/{desk.session_id}")
    for player in players:
        assert {ava.browser.call("GET", url).json()["code"] for url in urls} == {"facts_hidden"}
        assert ava.browser.get("/student/view").json()["go"] == "/student/"
        trucking.answer(player.look(), rightly=True)
    assert {ava.browser.get(url).status_code for url in urls} == {200}


def test_the_ledger_does_not_answer_a_profit_question(desk, players, storage):
    table = positions.profit_asked()
    seller, url = players[table.asked[0].seat], f"/student/results/{desk.session_id}"
    storage.set_table(seller, table)
    assert seller.browser.get(url).status_code == 409
    assert seller.browser.get("/student/atlas").status_code == 200
    trucking.answer(seller.look(), rightly=True)
    assert "Profit" in seller.browser.read(url).text
