"""An archived class offers no way in, and accepts none."""

import pytest

from tests.support import games


@pytest.fixture
def archived(room, teacher, steady):
    desk = games.start(room, "trucking", players=3)
    games.seat_all(desk, room, list(room.ids()))
    teacher.post(f"/teacher/games/{desk.session_id}/shelve")
    teacher.post(f"{room.url}/archive")
    return room


def test_its_pages_offer_no_code_no_cards_and_no_lesson(archived, teacher):
    def shown():
        pages = (archived.url, f"{archived.url}/view", f"{archived.url}/printables")
        text = " ".join(teacher.read(url).text for url in pages)
        return [offer for offer in offers if offer in text]

    offers = [archived.code, "ask to join", "Add students", "Print sign-in cards", "the game back"]
    assert shown() == []
    teacher.post(f"{archived.url}/bring-back")
    assert shown() == offers


def test_an_older_tab_is_told_to_bring_the_class_back(archived, teacher, storage):
    card = f"/teacher/students/{archived.ids()['Ava Bell']}/sign-in-card.pdf"
    pages = ("students", "secrets", "sign-in-cards.pdf")
    with storage.unchanged():
        for url in (card, *(f"{archived.url}/{page}" for page in pages)):
            assert "Bring it back first" in teacher.read(url).text, url
        for page in ("students", "list", "requests"):
            fields = {"names": "Dee Ford", "allowed": "yes"}
            response = teacher.call("POST", f"{archived.url}/{page}", data=fields)
            assert response.json()["code"] == "class_archived", page
