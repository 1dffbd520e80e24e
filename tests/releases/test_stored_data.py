"""What a release stored opens whole: the same grades, and every unfinished match plays on."""

import re
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime

import pytest
from sqlalchemy import make_url, text

from quizapp.core.database import db, schema
from quizapp.features.backups import databases
from tests.releases import driving, grades, internals, saved
from tests.releases.driving import DAY
from tests.releases.playing import Screen, play

RELEASES = saved.every()
SCHEMA_0004 = saved.Release(saved.FOLDER / "schema-0004")
"""An SQL dump from before the first release that has a folder."""
SCHEMA_0004_SAVED_AT = 1798177416
DATABASES = [pytest.param("sqlite", marks=pytest.mark.slow), "postgresql"]
QUICK = ("assignment due later", "name-the-capital on devices", "state-quiz aloud")
"""The matches that the quick tests play to the end. They take the next move of all."""
MOVES_OF_A_GAME_CUT_SHORT = 12
KINDS = {
    "aloud": "aloud",
    "assignment": "assignment",
    "map-test": "map_test",
    "practice": "practice",
    "road-trip": "own_pace",
    "own ": "own_game",
    "trucking|shopping": "board_game",
    "": "live_quiz",
}
"""An unfinished match is of the first kind here whose pattern is in its name."""
LATER_KINDS = {"map_test", "own_pace"}
"""Early releases had none of these."""


def stored_marks(file):
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as database:
        return set(database.execute(internals.MARKS))


def changed_grades(release, browsers):
    """Return the lines that each page had and has, where those differ."""
    both = {url: (then, grades.on(browsers[who], url)) for who, url, then in release.read("grades")}
    assert len(both) > 50
    return {url: (then, now) for url, (then, now) in both.items() if then != now}


def screens_of(site, teacher, match):
    """Return a match's screens, once it is back in play and its students have signed in again."""
    _press(teacher, match["class"], "/bring-back")
    if "extend" in match:
        in_a_week = datetime.fromtimestamp(site.clock() + 7 * DAY, UTC).date()
        teacher.submit(match["extend"], due_day=in_a_week)
    for link in teacher.read(match["class"]).all("a"):
        if re.fullmatch(r"/teacher/games/\d+/teacher", link["href"]):
            _press(teacher, f"{link['href']}/view", "/resume")
    screens = []
    for screen in match["screens"]:
        browser = site.browser().as_student(screen["student"]) if screen["student"] else teacher
        if guest := match.get("guest"):
            browser.post(f"/student/guests/{guest['id']}", secret=guest["secret"])
        browser.get(screen["url"])
        screens.append(Screen(browser, screen["url"]))
    assert not screens[0].is_over
    return screens


def _press(teacher, url, ending):
    for form in teacher.read(url).all("form"):
        if form.get("action").endswith(ending):
            teacher.post(form["action"])


def carry_on(site, teacher, match):
    """Play a match to its end, which must add marks and change none."""
    screens = screens_of(site, teacher, match)
    before = internals.marks(site.app)
    play(site, screens)
    assert before < internals.marks(site.app)


def long_games_cut_short(release, database):
    """Every game in a release's database is played out by another test, on SQLite.

    From a backup, each game is played out on PostgreSQL, but for only one of the releases.
    """
    games = [name for name in release.read("unfinished") if re.search("trucking|shopping", name)]
    played_out = games[RELEASES.index(release) :: len(RELEASES)] if database == "postgresql" else ()
    return set(games) - set(played_out)


def finish_worksheets(site, teacher):
    """Enter every paper that is not yet in, which must add marks and change none."""
    before, entered = internals.marks(site.app), []
    for (session_id,) in selected(site, "SELECT id FROM sessions WHERE kind = 'paper'"):
        url = f"/teacher/worksheets/{session_id}/marks"
        versions = {n: v for n, v in teacher.filled_in(url).items() if n.startswith("version-")}
        teacher.submit(url, **{name: version or "A" for name, version in versions.items()})
        assert all(teacher.filled_in(url)[name] for name in versions)
        entered.append(sum(map(bool, versions.values())))
    assert sorted(entered) == [0, 1, 3]
    assert before < internals.marks(site.app)


def selected(site, query, **values):
    with site.app.app_context():
        return db.session.execute(text(query), values).all()


def assert_each_match_has_its_kind(release, site):
    query = "SELECT kind FROM sessions JOIN matches m ON session_id = sessions.id WHERE m.id = :id"
    stored, expected = {}, {}
    for name, match in release.read("unfinished").items():
        match_id = int(match["screens"][0]["url"].split("/")[2])
        [(stored[name],)] = selected(site, query, id=match_id)
        expected[name] = next(kind for words, kind in KINDS.items() if re.search(words, name))
    assert stored == expected
    assert set(stored.values()) >= set(KINDS.values()) - LATER_KINDS


def signed_in(site, school):
    student = site.browser().as_student(school["student"])
    return {"teacher": site.browser().as_teacher(), "student": student}


@contextmanager
def restored(file, moment, database, request):
    """Yield the app on a new folder, into which the command has restored this file."""
    instance = request.getfixturevalue("tmp_path") / "restored"
    url = request.getfixturevalue("postgres_url") if database == "postgresql" else None
    driving.quizapp("restore", file, "--instance", instance, *(("--database", url) if url else ()))
    with driving.running(instance, moment, url) as site:
        yield site


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_its_database_shows_the_same_grades(release, opened):
    browsers = {who: opened.browser(who) for who in ("teacher", "student")}
    assert changed_grades(release, browsers) == {}
    assert internals.marks(opened.site.app) == stored_marks(release.folder / "quizapp.db")


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_its_sessions_get_a_purpose_and_keep_their_names(release, opened):
    purposes = selected(opened.site, "SELECT DISTINCT counts, purpose FROM sessions")
    expected = {(True, "test"), (False, "review")}
    if any(rule.endswith("/details") for rule, _ in release.read("routes")):  # It stored purposes.
        expected |= {(False, "test"), (False, "pre_test"), (True, "retake")}
    assert {*map(tuple, purposes)} == expected
    names = selected(opened.site, "SELECT name FROM sessions WHERE name <> ''")
    assert {"Overdue", "Week 2"} <= {name for (name,) in names}


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_its_database_on_postgresql_is_upgraded_in_place(release, postgres_url, tmp_path):
    """A restore migrates an SQLite copy, so only this runs the migrations on a school there."""
    file = databases.url_of(release.copy_to(tmp_path / "old") / "quizapp.db")
    server = databases.engine(make_url(postgres_url).set(drivername="postgresql+psycopg"))
    schema.migrate(server, databases.known_revision(file, str(release)))
    with databases.reading(file) as source, server.begin() as target:
        databases.copy_rows(source, target)
    school = release.read("school")
    with driving.running(tmp_path / "new", school["saved at"], postgres_url) as site:
        assert changed_grades(release, signed_in(site, school)) == {}
        assert internals.marks(site.app) == stored_marks(release.folder / "quizapp.db")
        assert_each_match_has_its_kind(release, site)


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_its_database_has_an_unfinished_match_of_each_kind(release, opened):
    assert_each_match_has_its_kind(release, opened.site)


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_the_worksheets_in_its_database_are_marked_to_the_end(release, opened):
    finish_worksheets(opened.site, opened.browser("teacher"))


@pytest.mark.parametrize(
    ("release", "name"),
    [
        pytest.param(release, name, marks=() if name in QUICK else pytest.mark.slow)
        for release in RELEASES
        for name in release.read("unfinished")
    ],
    ids=str,
)
def test_a_match_in_its_database_plays_to_the_end_the_next_day(release, name, opened):
    opened.site.wait(DAY)
    carry_on(opened.site, opened.browser("teacher"), release.read("unfinished")[name])


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_each_match_takes_the_move_that_a_browser_had_yet_to_send(release, opened):
    teacher = opened.browser("teacher")
    waiting = [match for match in release.read("unfinished").values() if "unsent" in match]
    assert len(waiting) > 10
    for match in waiting:
        screen = screens_of(opened.site, teacher, match)[match["unsent"]["screen"]]
        screen.send(match["unsent"]["move"])
        assert screen.view["seq"] == match["unsent"]["move"]["seq"]


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_its_backup_shows_the_same_grades(release, database, request):
    file, school = release.folder / "backup.db", release.read("school")
    with restored(file, school["saved at"], database, request) as site:
        assert changed_grades(release, signed_in(site, school)) == {}
        assert internals.marks(site.app) == stored_marks(file)


@pytest.mark.parametrize("database", DATABASES)
@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_every_match_in_its_backup_plays_on(release, database, request):
    """To its end, except for some board games: see `long_games_cut_short`."""
    file, moment = release.folder / "backup.db", release.read("school")["saved at"]
    with restored(file, moment, database, request) as site:
        teacher = site.browser().as_teacher()
        unfinished, cut_short = release.read("unfinished"), long_games_cut_short(release, database)
        # The running trip goes first, or its time would run out while the others are played.
        for name in sorted(unfinished, key=lambda name: name != "road-trip in teams"):
            if name in cut_short:
                play(site, screens_of(site, teacher, unfinished[name]), MOVES_OF_A_GAME_CUT_SHORT)
            else:
                carry_on(site, teacher, unfinished[name])
        finish_worksheets(site, teacher)
        assert stored_marks(file) < internals.marks(site.app)


@pytest.mark.parametrize("database", DATABASES)
def test_every_match_of_schema_0004_plays_to_the_end(database, request, tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "0004.db")) as old:
        old.executescript((SCHEMA_0004.folder / "quizapp.sql").read_text(encoding="utf-8"))
    with restored(file, SCHEMA_0004_SAVED_AT + DAY, database, request) as site:
        teacher = site.browser().as_teacher()
        for match in SCHEMA_0004.read("unfinished").values():
            carry_on(site, teacher, match)
        assert stored_marks(file) < internals.marks(site.app)
