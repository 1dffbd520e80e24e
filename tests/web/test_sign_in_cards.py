import pytest

from quizapp.core import sign_ins
from quizapp.core.database import db, write_transaction
from quizapp.core.models import SchoolClass, Student
from quizapp.features.sign_in_cards import operations as sign_in_cards
from tests.support import qr_codes
from tests.support.pdfs import pages_of

VOID = 409, "This card does not work now. Ask your teacher for a new one."


@pytest.fixture
def key(app, room):
    """What is on a student's card if it is printed now."""

    def of(name):
        student_id = room.ids()[name]
        with app.app_context():
            return sign_in_cards.issue([db.session.get_one(Student, student_id)])[student_id]

    return of


def send(browser, step, key):
    response = browser.call("POST", f"/card/{step}", data={"key": key})
    return response.status_code, response.json().get("message")


def scanned(site, key):
    browser = site.browser()
    assert send(browser, "sign-in", key) == (200, None)
    return browser


def is_in(browser):
    return browser.get("/student/").status_code == 200


def is_void(site, key):
    browser = site.browser()
    answers = [send(browser, step, key) for step in ("whose", "sign-in")]
    return answers == [VOID, VOID] and not is_in(browser)


def test_cards_lead_to_the_address_given_out_and_printing_again_keeps_them(
    app, monkeypatch, room, teacher, key
):
    monkeypatch.setitem(app.config, "LISTENING_ON", ("192.0.2.7", 8000))
    first, again = (teacher.get(f"{room.url}/sign-in-cards.pdf").content for _ in range(2))
    one = teacher.get(f"/teacher/students/{room.ids()['Ben Cho']}/sign-in-card.pdf").content
    codes = [qr_codes.of(f"http://192.0.2.7:8000/card#{key(name)}") for name in room.ids()]
    assert qr_codes.printed_in(first) == qr_codes.printed_in(again) == codes
    assert qr_codes.printed_in(one) == [codes[1]]
    (page,) = pages_of(one)
    assert "Ben Cho" in page
    assert room.secret("Ben Cho").replace(" ", "") in page.lower().replace(" ", "")


def test_scanning_only_asks_and_a_tap_signs_in(site, storage, key):
    browser, card = site.browser(), key("Ben Cho")
    with storage.unchanged():
        browser.read("/card")
        assert send(browser, "whose", card) == (200, "Are you Ben?")
    assert not is_in(browser)
    send(browser, "sign-in", card)
    assert "Ben" in browser.read("/student/").of_class("me")[0].text


def test_voiding_one_card_stops_it_and_signs_out_that_student_alone(site, room, teacher, key):
    old, bens = key("Ava Bell"), key("Ben Cho")
    ava, ben = scanned(site, old), scanned(site, bens)
    teacher.post(f"/teacher/students/{room.ids()['Ava Bell']}/void-card")
    assert (is_in(ava), is_in(ben)) == (False, True)
    assert (is_void(site, old), is_void(site, bens)) == (True, False)
    assert is_in(scanned(site, key("Ava Bell")))
    assert is_void(site, old)
    assert is_in(room.sign_in("Ava Bell"))


def test_voiding_every_card_leaves_other_classes_alone(site, room, teacher, key):
    dee = teacher.make_class("Dee Ford").sign_in("Dee Ford")
    cards = [key(name) for name in room.ids()]
    browsers = [scanned(site, card) for card in cards]
    teacher.post(f"{room.url}/void-cards")
    assert [is_void(site, card) for card in cards] == [True] * 3
    assert [is_in(browser) for browser in (*browsers, dee)] == [False, False, False, True]


@pytest.mark.parametrize("steps", [["reset"], ["remove"], ["remove", "restore"]], ids=" ".join)
def test_new_pictures_or_removal_stop_the_old_card(site, room, teacher, key, steps):
    old, url = key("Ava Bell"), f"/teacher/students/{room.ids()['Ava Bell']}"
    for step in steps:
        teacher.post(f"{url}/{step}")
    assert is_void(site, old)
    reprint = teacher.get(f"{url}/sign-in-card.pdf")
    assert reprint.status_code == (404 if steps == ["remove"] else 200)


def test_a_card_of_an_archived_class_does_not_work(app, site, room, key):
    card = key("Ava Bell")
    with app.app_context(), write_transaction():
        db.session.get_one(SchoolClass, room.id).archived = True
    assert is_void(site, card)


def test_a_card_works_while_guesses_have_locked_the_pictures(site, room, key):
    guesser, door = site.browser(), room.door("Ava Bell")
    for _ in range(sign_ins.MAX_WRONG_TRIES):
        guesser.post(door, secret="cat cat cat")
    assert guesser.post(door, secret=room.secret("Ava Bell")).status_code == 422
    assert is_in(scanned(site, key("Ava Bell")))


def test_a_damaged_key_lets_nobody_in(site, room, storage, key):
    card, ids = key("Ava Bell"), room.ids()
    key("Ben Cho")
    signature = card.partition(".")[2]
    others = [f"{ids[name]}.{signature}" for name in ("Ben Cho", "Cal Diaz")]
    with storage.unchanged():
        for damaged in ("", card[:-1], f"{card}é", f"{card}\n", f"{'9' * 30}.a", *others):
            assert is_void(site, damaged), damaged
