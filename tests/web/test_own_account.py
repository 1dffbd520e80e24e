"""A teacher changes their own name and password, and an administrator's links behave."""

from urllib.parse import urlsplit

import pytest

from quizapp.core import sign_ins
from quizapp.core.database import write_transaction
from quizapp.core.i18n.refusals import MESSAGES
from quizapp.features.accounts import operations as teachers
from tests.support.client import PASSWORD, TEACHER, went_on
from tests.support.markup import page_of

URL, SCHOOL, NEW = "/teacher/account", "/teacher/school", "a brand new one"


@pytest.fixture(autouse=True)
def _quick_hashes(monkeypatch):
    slow = teachers.generate_password_hash
    monkeypatch.setattr(teachers, "generate_password_hash", lambda p: slow(p, "pbkdf2:sha256:1"))


@pytest.fixture
def admin(app, site, storage):
    name = storage.add_teacher("Dr. Head")
    with app.app_context(), write_transaction():
        teachers.find(name).is_admin = True
    return site.teacher(name)


def is_in(browser):
    return browser.get(URL).status_code == 200


def gets_in(site, name, password):
    return site.browser().post("/teacher/sign-in", name=name, password=password).is_redirect


def link_in(response):
    return urlsplit(page_of(response).all("textarea")[0].text).path


def form_of(admin, button, **typed):
    """Return a function that posts the School page's last form with this button, as a reload."""
    form = [f for f in admin.read(SCHOOL).all("form") if f.text.endswith(button)][-1]
    fields = {box["name"]: box.get("value") for box in form.all("input")} | typed
    return lambda: admin.post(form.get("action") or SCHOOL, **fields)


def waiting_links(admin):
    return [button.text for button in admin.read(SCHOOL).all("button")].count("Withdraw")


def test_a_new_password_signs_out_every_other_browser(site, teacher):
    other, copy = site.teacher(), teacher.twin()
    teacher.submit(URL, password=PASSWORD, new_password=NEW, again=NEW)
    assert [is_in(browser) for browser in (teacher, other, copy)] == [True, False, False]
    assert [gets_in(site, TEACHER, word) for word in (PASSWORD, NEW)] == [False, True]


@pytest.mark.parametrize("name", ["Mrs. Núñez", "MS RIVERA"])
def test_a_new_name_is_the_one_to_sign_in_with(site, teacher, name):
    went_on(teacher.post(URL, name=name, password=PASSWORD))
    assert f"You sign in as {name}." in teacher.read(URL).text
    assert gets_in(site, name, PASSWORD)
    assert gets_in(site, TEACHER, PASSWORD) == (name == "MS RIVERA")


@pytest.mark.parametrize(
    ("changed", "said"),
    [
        ({"password": "a guess"}, MESSAGES["wrong_current_password"]),
        ({"name": "dr head"}, MESSAGES["teacher_name_taken"]),
        ({"name": " "}, MESSAGES["name_empty"]),
        ({"again": "another"}, "not the same"),
        ({"new_password": "short", "again": "short"}, "8 to 200"),
    ],
)
def test_a_refused_change_changes_neither_name_nor_password(site, teacher, admin, changed, said):
    good = {"name": "Mx. Kim", "password": PASSWORD, "new_password": NEW, "again": NEW}
    assert said in page_of(teacher.post(URL, **good | changed)).text
    assert is_in(teacher)
    assert gets_in(site, TEACHER, PASSWORD)


def test_an_unattended_laptop_is_no_place_to_guess_the_password(teacher):
    for _ in range(sign_ins.MAX_WRONG_TRIES):
        teacher.post(URL, name=TEACHER, password="a guess")
    assert "Too many" in page_of(teacher.post(URL, name=TEACHER, password=PASSWORD)).text


@pytest.mark.parametrize("road", ["the account page", "the command"])
def test_a_reset_link_ends_with_the_password(app, site, teacher, admin, road):
    link = link_in(form_of(admin, "New password")())
    assert TEACHER in site.browser().read(link).text
    if road == "the command":
        with app.app_context():
            teachers.reset_password(teachers.find(TEACHER), NEW)
    else:
        teacher.submit(URL, password=PASSWORD, new_password=NEW, again=NEW)
    assert MESSAGES["link_spent"] in page_of(site.browser().get(link)).text


@pytest.mark.parametrize("button", ["Make the link", "New password"])
def test_a_reload_shows_the_same_link_and_revives_no_spent_one(site, admin, teacher, button):
    post = form_of(admin, button, name="Mx. New")
    link = link_in(post())
    assert (link_in(post()), waiting_links(admin)) == (link, 1)
    site.set_up(link, "Mx. Newer")
    assert "no longer works" in admin.read(went_on(post())).text
    assert waiting_links(admin) == 0


def test_inviting_a_name_again_replaces_its_link(site, admin):
    links = [link_in(admin.post(SCHOOL, name=name)) for name in ("Mx. New", "Lee", "mx new")]
    assert [site.browser().get(link).status_code for link in links] == [409, 200, 200]


def test_teachers_have_the_schools_time_zone_until_they_choose_their_own(site, admin, teacher):
    def zone(who):
        return who.read("/teacher/time-zone").all("option", having="selected")[0].text

    admin.post("/teacher/time-zone", zone="America/Chicago")
    invited = site.set_up(link_in(admin.post(SCHOOL, name="Mx. New")), "Mx. New")
    assert [zone(who) for who in (teacher, invited)] == ["Central", "Central"]
    teacher.post("/teacher/time-zone", zone="America/Denver")
    assert zone(admin) == "Central"
    admin.post("/teacher/time-zone", zone="America/New_York")
    assert [zone(who) for who in (teacher, invited)] == ["Mountain", "Eastern"]
