"""Road Trip's postcards and hints, for every state."""

import pytest
from flask_babel import force_locale

from quizapp.core.i18n import facts
from quizapp.geography import states
from quizapp.lesson_ui.road_trip import wording
from quizapp.lessons.interface import AnswerMode, Question, Skill
from quizapp.lessons.road_trip.places import Place, places_in
from quizapp.lessons.road_trip.views import Postcard
from quizapp.paths import PICTURES


@pytest.fixture(params=["en", "es"])
def language(app, request):
    with app.test_request_context(), force_locale(request.param):
        yield request.param


def hint(postal, skill):
    return wording.hint(Question("", (), "", postal, skill, AnswerMode.TYPED))


def stressed(spans):
    return "".join(span.text for span in spans if span.sounds_like)


def test_every_stop_has_a_named_postcard_whose_pictures_exist(language):
    for place in places_in(states()):
        card = wording.card(Postcard(place, 3))
        assert card.name
        assert card.state == facts.states()[place.postal].name
        for picture in (wording.PICTURES[card.kind], *card.stickers):
            assert (PICTURES / f"{picture}.svg").exists()


def test_a_postcard_that_may_not_be_named_tells_neither_state_nor_capital(language):
    for place in places_in(states()):
        card, state = wording.card(Postcard(place, 3, named=False)), facts.states()[place.postal]
        assert (card.state, card.postal, card.stickers) == ("", "", ())
        for told in (state, states()[place.postal]):
            assert told.name not in card.name
            assert told.capital not in card.name
    assert wording.card(Postcard(Place("TN", 0), 3, named=False)).name == "Graceland"


def test_a_hint_for_an_abbreviation_picks_its_letters_out_of_the_name(language):
    picked_out = 0
    for postal, state in facts.states().items():
        spans = hint(postal, Skill.ABBREVIATION)
        if stressed(spans):
            picked_out += 1
            assert stressed(spans) == postal
            assert "".join(span.text for span in spans[1:]).lower() == state.name.lower()
    assert picked_out == 50 if language == "en" else picked_out >= 40
    assert [span.text for span in hint("NY", Skill.ABBREVIATION)[-2:]] == ["Y", "ork"]


def test_a_hint_for_a_capital_is_its_memory_hook_and_one_for_a_place_describes_it(app):
    with app.test_request_context():
        assert stressed(hint("AL", Skill.CAPITAL)) == "Albammountgum"
        assert "A chain of islands" in hint("HI", Skill.LOCATION)[0].text
