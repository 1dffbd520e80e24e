import pytest

from quizapp.app import close, create_app
from quizapp.core.access import declared
from quizapp.core.lanes import Lane, lane_of
from quizapp.features.accounts.views.account import link_token
from tests.support import staff_roles
from tests.support.audiences import EVERYONE, SUBSTITUTES, TEACHERS
from tests.support.client import Site
from tests.support.gateway import moved_to, served
from tests.support.routes import POSTS, ROUTES, status_when_refused, status_when_served
from tests.support.slow import sampled

GUARDED = [route for route in ROUTES if route.audience != EVERYONE]
FILES_OUTSIDE_QUEUE = {"backups.download", "backups.download_copy", "own_questions.sample"}
DOORS = ("/", "/teacher/sign-in")


def test_the_table_of_routes_is_the_whole_app(app):
    served = {
        (method, rule.endpoint)
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert served == {(route.method, route.endpoint) for route in ROUTES}


def test_every_route_declares_who_may_use_it(app):
    with app.app_context():
        assert [endpoint for endpoint in app.view_functions if not declared(endpoint)] == []


def test_a_route_that_declares_nothing_is_closed_even_to_a_teacher(tmp_path):
    app = create_app(tmp_path)
    app.add_url_rule("/forgotten", "forgotten", lambda: "the answers")
    with Site("http://127.0.0.1", app) as site:
        teacher = site.set_up(f"/setup/{link_token(app, 'setup')}")
        statuses = [who.get("/forgotten").status_code for who in (teacher, site.browser())]
    close(app)
    assert statuses == [403, 403]


def assert_refuses(route, school, storage, connect=lambda person: person):
    url, body = school.url(route), school.body(route)
    people = {role: connect(school.person(role)) for role in EVERYONE - route.audience}
    with storage.unchanged():
        responses = {role: who.call(route.method, url, **body) for role, who in people.items()}
    statuses = {role: response.status_code for role, response in responses.items()}
    assert statuses == {role: status_when_refused(route, role) for role in people}
    assert {key for r in responses.values() for key in r.json()} <= {"code", "message", "go"}


@pytest.mark.parametrize("route", sampled(GUARDED, 5), ids=str)
def test_a_route_refuses_whoever_it_is_not_for(school, storage, route):
    assert_refuses(route, school, storage)


@pytest.mark.parametrize("route", sampled(ROUTES, 10), ids=str)
def test_a_route_serves_whoever_it_is_for(app, school, storage, locking, route):
    url = school.url(route)
    for role in sorted(route.audience):
        with storage.undone_afterwards():
            person, body = school.person(role), school.body(route)
            headers = {"X-CSRFToken": person.csrf}
            with locking() as locked:
                response = person.http.request(route.method, url, headers=headers, **body)
        assert response.status_code == status_when_served(route, role), role
        assert route.method == "POST" or all(locked), "A page locked the whole school."
        if "Content-Disposition" in response.headers and route.endpoint not in FILES_OUTSIDE_QUEUE:
            assert lane_of(app.view_functions[route.endpoint], route.method) is Lane.PRINTING
        # A refusal can be a redirect too.
        assert problems_flashed(app, person) == [], role
        assert route not in GUARDED or response.headers.get("Location") not in DOORS, role


def staff_request(school, route, role):
    """A substitute asks for the projector's screen, and about the lesson that is theirs."""
    values = staff_roles.values_for_substitute(school, route) if role in SUBSTITUTES else {}
    return route.method, school.url(route, **values)


def test_the_routes_that_are_open_to_a_substitute_are_just_those_listed(app):
    opened = {name for name, view in app.view_functions.items() if view.or_substitute}
    assert opened == staff_roles.SHARED_WITH_SUBSTITUTES


@pytest.mark.parametrize("role", staff_roles.ROLES)
def test_every_route_refuses_the_staff_whom_it_is_not_for(school, storage, role):
    """Nobody is let in to read a body, so none is sent, and one browser can try every route."""
    person = school.person(role)
    expected = {str(r): status for r in GUARDED if (status := staff_roles.refusal(r, role))}
    with storage.unchanged():
        responses = {
            str(route): person.call(*staff_request(school, route, role))
            for route in GUARDED
            if str(route) in expected
        }
    assert {route: response.status_code for route, response in responses.items()} == expected
    assert {key for r in responses.values() for key in r.json()} <= {"code", "message", "go"}


@pytest.mark.parametrize(
    ("route", "role"),
    [
        pytest.param(route, role, marks=[pytest.mark.slow] * (role == "co-teacher"))
        for role in staff_roles.ROLES
        for route in GUARDED
        if role not in route.audience and not staff_roles.refusal(route, role)
    ],
    ids=str,
)
def test_a_route_serves_other_staff_as_it_serves_its_own_audience(app, school, route, role):
    person, body = school.person(role), school.body(route)
    headers = {"X-CSRFToken": person.csrf}
    response = person.http.request(*staff_request(school, route, role), headers=headers, **body)
    usual = status_when_served(route, school.rightful_role(route))
    assert response.status_code == staff_roles.UNUSUAL_STATUS.get(str(route), usual)
    assert problems_flashed(app, person) == []
    assert response.headers.get("Location") not in (*DOORS, "/sub/closed")


def problems_flashed(app, person):
    signer = app.session_interface.get_signing_serializer(app)
    flashes = signer.loads(person.http.cookies["quizapp"]).get("_flashes", ())
    return [message for kind, message in flashes if kind == "problem"]


@pytest.mark.parametrize("route", sampled(POSTS, 10), ids=str)
def test_page_script_gets_what_a_form_gets_or_no_content(school, route):
    role = school.rightful_role(route)
    response = school.person(role).call("POST", school.url(route), **school.body(route))
    if route.endpoint == "quick_start.free_name":
        assert (response.status_code, set(response.json())) == (200, {"message"})
    else:
        assert response.status_code in (status_when_served(route, role), 204)


@pytest.fixture(scope="module")
def gateway(app):
    with served(app) as site:
        yield site


@pytest.mark.parametrize("role", sorted(EVERYONE))
def test_a_stream_is_open_to_just_those_who_may_poll_its_view(school, gateway, role):
    """Streams are not in the URL map, so one is asked for beside every view that is."""
    person, streams = moved_to(gateway, school.person(role)), set()
    for route in (route for route in ROUTES if school.url(route).endswith("/view")):
        for viewer in ("teacher", "projector"):
            url = school.url(route, role=viewer).removesuffix("view") + "stream"
            with person.http.stream("GET", url) as response:
                if url.startswith("/live/"):
                    streams.add(url)
                    expected = 200 if role in route.audience else status_when_refused(route, role)
                else:
                    expected = 404
                assert response.status_code == expected, url
    assert len(streams) >= 3


@pytest.mark.parametrize(
    ("role", "statuses"),
    [
        ("co-teacher", (200, 200, 401)),
        ("substitute", (404, 200, 401)),
        ("expired substitute", (401, 401, 401)),
        ("substitute of another class", (404, 404, 401)),
    ],
)
def test_other_staff_get_only_their_own_screens_of_a_quiz(school, gateway, role, statuses):
    person, found = moved_to(gateway, school.person(role)), {}
    screens = school.desk.url, school.desk.projector().url, school.seat.url
    for url in (f"{screen}/{part}" for screen in screens for part in ("view", "stream")):
        with person.http.stream("GET", url, headers={"Accept": "application/json"}) as response:
            found.setdefault(url.rpartition("/")[0], set()).add(response.status_code)
    assert found == {screen: {status} for screen, status in zip(screens, statuses, strict=True)}


@pytest.mark.parametrize("route", [r for r in GUARDED if r.endpoint.startswith("live.")], ids=str)
def test_the_gateway_has_no_short_cut_to_live_play(school, storage, gateway, route):
    assert_refuses(route, school, storage, lambda person: moved_to(gateway, person))


@pytest.mark.parametrize("role", sorted(EVERYONE - {"teacher"}))
def test_the_projector_is_the_teachers_alone(school, storage, role):
    url, move = f"/live/{school.desk.match_id}/projector", school.desk.look().move("next")
    person = school.person(role)
    with storage.unchanged():
        responses = [
            person.call("GET", url),
            person.call("GET", f"{url}/view"),
            person.call("POST", f"{url}/moves", json=move),
        ]
    assert {r.status_code for r in responses} == {404 if role in TEACHERS else 401}


@pytest.mark.parametrize(("url", "door"), [("/teacher/", "/teacher/sign-in"), ("/student/", "/")])
def test_somebody_who_is_signed_out_is_sent_to_their_own_door(site, url, door):
    assert site.browser().get(url).headers["Location"] == door
    assert site.browser().call("GET", url).json()["go"] == door


def test_a_students_token_is_no_good_as_a_teachers_cookie(school, site):
    token = school.person("student").http.cookies["quizapp_student"]
    response = site.connect({"quizapp_teacher": token}).get("/teacher/")
    assert response.headers["Location"] == "/teacher/sign-in"


def test_ids_from_two_classes_cannot_be_mixed_in_one_address(school, storage):
    other = school.person("other teacher")
    own = other.make_class("Zed Young")
    dee, past = school.idle_room.ids()["Dee Ford"], school.values["session_id"]
    teacher = school.person("teacher")
    with storage.unchanged():
        for verb in ("admit", "decline"):
            response = other.call("POST", f"{own.url}/requests/1/{verb}", data={"name": "X"})
            assert (response.status_code, response.json()["code"]) == (409, "request_gone")
        assert teacher.get(f"/teacher/sessions/{past}/students/{dee}").status_code == 404
        assert teacher.get(f"/teacher/sessions/{past}/students/{dee}.pdf").status_code == 404
        assert other.get(f"/join/{own.code}/{dee}").status_code == 404


def test_a_teacher_cannot_start_a_quiz_from_another_teachers_set(school, storage):
    other = school.person("other teacher")
    url = f"{other.make_class('Zed Young').url}/lessons/name-the-capital"
    form = {"count": 2, "way": "typed", "seconds": 0}
    with storage.unchanged():
        assert other.post(url, states="set-1", **form).status_code == 422
    assert other.post(url, states="all", **form).status_code == 303
