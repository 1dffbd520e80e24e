import pytest

from quizapp.features.album import class_map
from tests.support.client import JSON
from tests.support.markup import page_of
from tests.support.routes import GETS, POSTS, status_when_served
from tests.support.slow import sampled


@pytest.mark.parametrize("route", sampled(POSTS, 10), ids=str)
def test_a_post_needs_this_browsers_own_token(school, site, storage, route):
    person, body = school.rightful(route), school.body(route)
    tokens = [{}, {"X-CSRFToken": "made-up"}, {"X-CSRFToken": site.browser().csrf}]
    with storage.unchanged():
        for token in tokens:
            response = person.http.post(school.url(route), headers=JSON | token, **body)
            assert (response.status_code, response.json()["code"]) == (400, "page_expired")


@pytest.mark.slow
def test_every_form_that_a_page_posts_carries_a_token(school):
    forms = []
    for route in GETS:
        response = school.rightful(route).get(school.url(route), follow_redirects=True)
        if response.headers["Content-Type"].startswith("text/html"):
            posting = [f for f in page_of(response).all("form") if f.get("method") == "post"]
            forms += [(str(route), [box.get("name") for box in f.all("input")]) for f in posting]
    assert len(forms) > 20
    assert [route for route, fields in forms if "csrf_token" not in fields] == []


@pytest.mark.parametrize("route", sampled(GETS, 10), ids=str)
def test_looking_at_a_page_changes_nothing(school, storage, route, monkeypatch):
    monkeypatch.setattr(class_map, "_raise_to", lambda *_: None)  # It catches up when it is due.
    person = school.rightful(route)
    with storage.unchanged(but=["records"]):  # Reading a record may catch it up with the marks.
        response = person.get(school.url(route))
    assert response.status_code == status_when_served(route, school.rightful_role(route))


def test_a_form_never_sends_the_teacher_on_to_another_site(school):
    teacher = school.person("teacher")
    response = teacher.http.post(
        f"{school.room.url}/requests",
        data={"csrf_token": teacher.csrf, "allowed": "no"},
        headers={"Referer": "http://127.0.0.1.example/"},
    )
    assert response.headers["Location"] == school.room.url
