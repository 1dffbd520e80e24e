"""No log gets a link that would let its reader in, and each failure is still logged."""

import re
from contextlib import contextmanager

import httpx
import pytest

from quizapp.app import close, create_app
from tests.support import nginx
from tests.support.client import PASSWORD, TEACHER, Site
from tests.support.server import Server

SECRET = "s3cr3t"
LINKS = [
    f"/setup/{SECRET}",
    f"/teacher/welcome/{SECRET}",
    f"/demo/teacher/{SECRET}",
    f"/join/{SECRET}",
    f"/sub/{SECRET}",
    f"/card%237.{SECRET}",  # As a QR reader that escapes the "#" opens a sign-in card.
    f"//setup%2F{SECRET}?from=mail",
]
TOO_LARGE = b"x" * 7 * 2**20


@contextmanager
def through_nginx(server, folder):
    """Yield nginx's address, and a client for it."""
    with (
        nginx.in_front_of([server], folder, "127.0.0.1") as port,
        httpx.Client(verify=False, trust_env=False, timeout=60) as http,
    ):
        yield f"https://127.0.0.1:{port}", http


def logged(folder):
    return "".join(file.read_text() for file in folder.glob("*.log"))


@pytest.mark.parametrize(("failure", "status"), [("app is down", 502), ("too large", 413)])
def test_nginx_logs_a_failure_without_the_secret(tmp_path, failure, status):
    with Server("--instance", tmp_path / "app") as server, through_nginx(server, tmp_path) as found:
        origin, http = found
        if failure == "app is down":
            server.stop()
        body = TOO_LARGE if failure == "too large" else b""
        for link in LINKS:
            from_its_page = {"Referer": origin + link}
            assert http.post(origin + link, content=body).status_code == status
            assert http.post(f"{origin}/language", content=body, headers=from_its_page).is_error
        assert http.post(f"{origin}/teacher/questions", content=body).status_code == status
    log = logged(tmp_path)
    assert SECRET not in log
    assert len(re.findall(f"{status} for POST", log)) == 2 * len(LINKS)
    assert re.search(r"(connect\(\) failed|no live upstreams|too large body).*/questions", log)


def test_the_links_work_through_nginx_and_leave_no_line(tmp_path):
    with Server("--instance", tmp_path / "app") as server, through_nginx(server, tmp_path) as found:
        origin, _ = found
        link = server.link("Make your teacher account").removeprefix(server.origin)
        with Site(origin) as site:
            first, invited = site.browser(), site.browser()
            first.http.headers["Referer"] = invited.http.headers["Referer"] = origin + link
            first.submit(link, name=TEACHER, password=PASSWORD, again=PASSWORD)
            page = first.post("/teacher/school", name="Mr. Lee").text
            invitation = re.search(r"/teacher/welcome/[\w-]+", page)[0]
            invited.submit(invitation, name="Mr. Lee", password=PASSWORD, again=PASSWORD)
            assert "Mr. Lee" in first.read("/teacher/school").text
            assert invited.get("/teacher/questions/new?topic=A%26B").text.count('"A&amp;B"') == 1
    assert logged(tmp_path) + server.errors == ""


def test_the_app_logs_a_fault_by_its_route_and_not_its_address(tmp_path, caplog):
    def broken(token):
        raise RuntimeError("A fault")

    app = create_app(tmp_path)
    vars(broken).update(vars(app.view_functions["account.use_link"]))
    app.view_functions["account.use_link"] = broken
    status = app.test_client().get(f"/teacher/welcome/{SECRET}").status_code
    close(app)
    assert status == 500
    assert SECRET not in caplog.text
    assert re.search(r"/teacher/welcome/<token> \[GET\].*RuntimeError: A fault", caplog.text, re.S)
