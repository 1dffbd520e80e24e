"""Every command, flag, function and data file that a release made public still answers."""

import csv

import pytest

import run
from quizapp.app import create_app
from tests.releases import driving, internals, saved, surface
from tests.releases.driving import TEACHER, quizapp

ROOT = saved.FOLDER.parents[1]
COLUMNS = {
    "data/states.csv": "postal,name,capital,nickname,statehood_date,statehood_order",
    "data/borders.csv": "a,b",
}
each_release = pytest.mark.parametrize("release", saved.every(), ids=str)


@each_release
def test_each_command_has_its_flags_and_needs_nothing_more(release):
    today = surface.commands()
    for command, then in release.read("surface")["commands"].items():
        now = today[command]
        kept = {name: f for name, f in now["flags"].items() if name in then["flags"] or f["needed"]}
        assert (now["arguments"], kept) == (then["arguments"], then["flags"]), command


@each_release
def test_run_py_hands_on_each_command_with_its_flags(release, monkeypatch):
    monkeypatch.setattr(run, "install", lambda what: None)
    monkeypatch.setattr(run, "run", lambda command: command)
    commands = release.read("surface")["commands"]
    for command, then in commands.items():
        words = [*command.split(), *then["flags"]]
        assert run.main(words[1:]) == words
    for flag in commands["quizapp serve"]["flags"]:
        assert run.main([flag]) == ["quizapp", "serve", flag]


@each_release
def test_each_command_that_only_prints_prints_the_same(release, tmp_path):
    then = release.read("surface")["printed"]
    assert {command: surface.printed(command, tmp_path) for command in then} == then


@each_release
def test_the_commands_for_stored_data_work_on_its_folder(release, tmp_path):
    old, new, file = release.copy_to(tmp_path / "old"), tmp_path / "new", tmp_path / "copy.db"
    database = "sqlite:///class.db"
    quizapp("backup", file, "--instance", old)
    quizapp("restore", file, "--instance", new, "--database", database)
    typed = "a new password\n" * 2
    quizapp("reset-password", TEACHER, "--instance", new, "--database", database, typed=typed)
    with driving.running(new, release.read("school")["saved at"], database) as site:
        browser = site.browser()
        home = browser.post("/teacher/sign-in", name=TEACHER, password="a new password")
        assert "Room 12" in browser.get(home).text


@each_release
def test_each_function_has_its_parameters_and_needs_no_more(release):
    for function, then in release.read("surface")["functions"].items():
        now = surface.parameters(function)
        assert now[: len(then)] == then
        assert [added for added in now[len(then) :] if "=" not in added] == []


@each_release
def test_typed_answers_are_graded_alike(release):
    then = release.read("surface")["graded"]
    assert [[call, surface.graded(*call)] for call, _ in then] == then


def test_create_app_takes_its_arguments_by_name(tmp_path):
    app = create_app(instance=tmp_path, given_url="sqlite:///class.db")
    status = app.test_client().get("/healthz").status_code
    internals.close(app)
    assert (status, (tmp_path / "class.db").exists()) == (200, True)


@pytest.mark.parametrize(("file", "rows"), [("data/states.csv", 50), ("data/borders.csv", 109)])
def test_a_data_file_has_its_columns(file, rows):
    with (ROOT / file).open(encoding="utf-8") as lines:
        found = list(csv.DictReader(lines))
    assert (set(COLUMNS[file].split(",")) - set(found[0]), len(found)) == (set(), rows)
