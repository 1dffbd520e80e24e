import pytest

from quizapp.app import close, create_app
from quizapp.core import clock, sign_ins
from quizapp.features.accounts.views.account import link_token
from tests.support.client import PASSWORD, TEACHER
from tests.support.markup import page_of


@pytest.fixture
def link(app):
    return f"/setup/{link_token(app, 'setup')}"


def is_in(browser):
    return browser.get("/teacher/classes/new").status_code == 200


def test_the_set_up_link_makes_a_teacher_who_is_signed_in_and_can_sign_in_again(site, link):
    assert is_in(site.set_up(link, "Ms. Muñoz"))
    assert is_in(site.teacher("ms munoz"))


def test_the_set_up_link_works_once(site, storage, link):
    site.set_up(link)
    late = site.browser()
    with storage.unchanged():
        response = late.post(link, name="Ava", password=PASSWORD, again=PASSWORD)
    assert response.headers["Location"] == "/teacher/sign-in"
    assert not is_in(late)


def test_another_instances_link_is_no_good(site, storage, tmp_path):
    other = create_app(tmp_path)
    close(other)
    link = f"/setup/{link_token(other, 'setup')}"
    with storage.unchanged():
        response = site.browser().post(link, name="Ava", password=PASSWORD, again=PASSWORD)
    assert response.status_code == 404


@pytest.mark.parametrize("url", ["/", "/teacher/", "/teacher/sign-in", "/setup/", "/setup/x"])
def test_no_page_gives_the_set_up_link_away(app, site, url):
    assert link_token(app, "setup") not in site.browser().get(url, follow_redirects=True).text


@pytest.mark.parametrize(
    ("name", "password", "again"),
    [
        ("", PASSWORD, PASSWORD),
        ("\0", PASSWORD, PASSWORD),
        ("x" * 5000, PASSWORD, PASSWORD),
        (TEACHER, "", ""),
        (TEACHER, "short", "short"),
        (TEACHER, "x" * 5000, "x" * 5000),
        (TEACHER, PASSWORD, "something else"),
    ],
    ids=lambda value: ascii(value[:9]),
)
def test_a_refused_set_up_leaves_the_link_good(site, storage, link, name, password, again):
    browser = site.browser()
    with storage.unchanged():
        response = browser.post(link, name=name, password=password, again=again)
    assert response.status_code == 422
    assert PASSWORD not in response.text
    assert browser.get(link).status_code == 200


def test_a_wrong_name_and_a_wrong_password_get_the_same_words(site, teacher):
    browser = site.browser()
    by_name = browser.post("/teacher/sign-in", name="Nobody", password=PASSWORD)
    by_password = browser.post("/teacher/sign-in", name=TEACHER, password="a guess")
    assert by_name.status_code == 422
    assert page_of(by_name).text == page_of(by_password).text
    assert not is_in(browser)


def test_guessing_locks_the_door_for_a_while_and_leaves_the_teacher_in(site, teacher):
    guesser = site.browser()
    for _ in range(sign_ins.MAX_WRONG_TRIES):
        guesser.post("/teacher/sign-in", name=TEACHER, password="a guess")
    assert guesser.post("/teacher/sign-in", name=TEACHER, password=PASSWORD).status_code == 422
    assert is_in(teacher)
    with clock.shifted(sign_ins.LOCK_SECONDS):
        assert is_in(site.teacher())


def test_signing_out_revokes_a_copied_cookie_and_no_other_device(site, teacher):
    copy, other_device = teacher.twin(), site.teacher()
    assert is_in(copy)
    teacher.post("/teacher/sign-out")
    assert not is_in(copy)
    assert is_in(other_device)


def test_a_sign_in_runs_out(teacher):
    with clock.shifted(sign_ins.TEACHER_SECONDS):
        assert not is_in(teacher)


def test_the_cookie_is_hidden_from_script_and_works_over_plain_http(site, teacher):
    response = site.browser().post("/teacher/sign-in", name=TEACHER, password=PASSWORD)
    (cookie,) = [c for c in response.headers.get_list("Set-Cookie") if "_teacher=" in c]
    flags = set(cookie.split("; "))
    assert {"HttpOnly", "SameSite=Lax"} <= flags
    assert "Secure" not in flags
