"""`quizapp backup` and `restore`, and the copies that the app makes by itself."""

import errno
import gzip
import os
import shutil
import sqlite3
import threading
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from click.testing import CliRunner
from sqlalchemy import MetaData, event, text

from quizapp import cli
from quizapp.app import StartError, close, create_app, database_url
from quizapp.core import clock, rosters
from quizapp.core.database import locks, schema
from quizapp.core.names import Name
from quizapp.features.accounts import operations as teachers
from quizapp.features.backups import checksum, copies, daily, databases, disk, worker
from quizapp.features.backups import operations as backups
from quizapp.features.backups.errors import BackupError, DamagedError
from quizapp.features.sign_in_cards import operations as sign_in_cards
from tests.releases import saved
from tests.support import staffing
from tests.support.client import PASSWORD, TEACHER, Site
from tests.support.server import Server

DAY = 24 * 3600
A_LATER_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "later", "{}"

def upgrade():
    op.add_column("classes", sa.Column("motto", sa.String(), server_default="Excelsior"))
"""


class Place:
    """An instance folder, and the database that goes with it."""

    def __init__(self, folder, database=None):
        self.folder, self.database = folder, database
        self.url = database_url(folder, database)
        self.file = folder / "quizapp.db"
        self.options = ["--instance", folder, *(["--database", database] if database else [])]

    def run(self, *args):
        args = list(map(str, (*args, *self.options)))
        return CliRunner().invoke(cli.main, args, catch_exceptions=False)

    def does(self, *args):
        result = self.run(*args)
        assert result.exit_code == 0, result.output
        return result.output

    def refuses(self, *args):
        result = self.run(*args)
        assert result.exit_code == 1
        (line,) = result.output.splitlines()
        return line

    def sql(self, statement):
        with databases.engine(self.url).begin() as connection:
            connection.execute(text(statement))

    def contents(self):
        return contents(self.url)

    def copies(self, reason):
        return [c.file for c in copies.of_database(self.url, self.folder) if c.reason == reason]


def contents(source):
    if isinstance(source, Path) and source.suffix == ".gz":
        with TemporaryDirectory() as folder:
            (plain := Path(folder, "plain.db")).write_bytes(gzip.decompress(source.read_bytes()))
            return contents(plain)
    url, found = databases.url_of(source) if isinstance(source, Path) else source, MetaData()
    with databases.reading(url) as connection:
        found.reflect(connection)
        return {
            name: connection.execute(table.select().order_by(*table.primary_key)).all()
            for name, table in found.tables.items()
            # PostgreSQL's secret key stays where it is, and any write changes a version.
            if name not in ("shared_key", "class_versions")
        }


def bytes_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    """Of the saved school, in which the students with the highest ids have been deleted."""
    place = Place(tmp_path_factory.mktemp("saved"))
    shutil.copy(saved.FIRST.folder / "quizapp.db", place.file)
    close(create_app(place.folder))
    place.sql("UPDATE sqlite_sequence SET seq = 70 WHERE name = 'students'")
    place.sql("INSERT INTO class_versions VALUES (0, 7), (900, 5000000000)")
    place.does("backup", file := place.folder / "school.db")
    assert contents(file) == place.contents()
    return file


@pytest.fixture
def here(backup, tmp_path):
    place = Place(tmp_path / "100% José's ?#folder")
    place.does("restore", backup)
    return place


@pytest.fixture(params=["sqlite", "postgresql"])
def empty(request, tmp_path):
    on_postgres = request.param == "postgresql"
    return Place(tmp_path / "new", request.getfixturevalue("postgres_url") if on_postgres else None)


@pytest.fixture
def either(empty, backup):
    empty.does("restore", backup)
    return empty


@pytest.fixture
def update_the_app(tmp_path, monkeypatch):
    def update():
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        (folder / "versions/later.py").write_text(A_LATER_MIGRATION.format(schema.revisions()[-1]))
        monkeypatch.setattr(schema, "MIGRATIONS", folder)

    return update


def test_everything_comes_back_and_goes_out_again_with_no_id_used_twice(either, backup, tmp_path):
    assert either.contents() == contents(backup)
    assert len(either.contents()["marks"]) > 5
    either.does("backup", again := tmp_path / "again.db")
    (back := Place(tmp_path / "back")).does("restore", again)
    assert back.contents() == contents(backup)
    for place in (either, back):
        app = create_app(place.folder, place.database)
        with app.app_context():
            school_class = teachers.find(TEACHER).classes[0]
            assert rosters.add_student(school_class, Name("New", "Child")).id == 71
        close(app)


@pytest.mark.slow
def test_co_teachers_and_substitutes_links_come_back(here, empty, tmp_path):
    with (app := create_app(here.folder)).app_context():
        school_class = next(c for c in teachers.find(TEACHER).classes if not c.archived)
        staffing.add_staff(school_class)
        token = staffing.store_link({school_class.id: ("teach", None)}, (0, 1), "Be kind")
    close(app)
    here.does("backup", file := tmp_path / "staffed.db")
    empty.does("restore", file)
    assert empty.contents() == here.contents()
    with (app := create_app(empty.folder, empty.database)).app_context():
        assert len(teachers.find("Colleague").taught) == 1
    assert "Be kind" in app.test_client().get(f"/sub/{token}", follow_redirects=True).text
    close(app)


def test_printed_cards_and_passwords_work_on_another_computer(here, empty, tmp_path):
    old = create_app(here.folder)
    with old.app_context():
        (key,) = sign_in_cards.issue(teachers.find(TEACHER).classes[1].students[:1]).values()
    here.does("backup", file := tmp_path / "moving.db")
    close(old)
    empty.does("restore", file)
    new = create_app(empty.folder, empty.database)
    with Site("http://127.0.0.1", new) as site:
        assert site.browser().call("POST", "/card/sign-in", data={"key": key}).status_code == 200
        site.teacher(TEACHER, PASSWORD)
    close(new)
    assert old.secret_key != new.secret_key
    assert old.secret_key.encode() not in file.read_bytes()


def test_a_running_server_is_backed_up_and_copied_daily_but_not_restored_under(
    either, backup, tmp_path
):
    with Server(*either.options) as server, Site(server.origin) as site:
        teacher = site.teacher()
        room = teacher.make_class("Zed Young", called="Just made")
        either.does("backup", file := tmp_path / "live.db")
        downloaded = teacher.post("/teacher/school/backups/download").content
        while not either.copies("daily"):
            assert "could not be made" not in teacher.read("/teacher/school/backups").text
            time.sleep(0.1)
        assert "Stop" in either.refuses("restore", backup)
        assert room.ids().keys() == {"Zed Young"}
    (download := tmp_path / "download.db").write_bytes(downloaded)
    assert contents(file)["classes"][-1].name == "Just made"
    assert contents(download)["classes"] == contents(file)["classes"]
    assert contents(either.copies("daily")[0])["marks"] == contents(backup)["marks"]
    assert (len(either.copies("daily")), either.copies("before-restore")) == (1, [])
    assert server.errors == ""


def test_a_backup_of_postgresql_shows_one_moment(backup, postgres_url, tmp_path, monkeypatch):
    def replace_amid_writes(source, target):
        def write(_connection, _cursor, statement, *_):
            if "FROM classes" in statement:
                place.sql("UPDATE students SET first_name = 'Changed'")

        event.listen(source, "after_cursor_execute", write)
        replace(source, target)

    (place := Place(tmp_path, postgres_url)).does("restore", backup)
    replace = databases.copy_rows
    monkeypatch.setattr(databases, "copy_rows", replace_amid_writes)
    place.does("backup", file := tmp_path / "moment.db")
    assert contents(file) == contents(backup) != place.contents()


def test_a_restore_keeps_what_it_replaces_and_so_can_be_undone(either, backup):
    either.sql("UPDATE classes SET name = 'Renamed since'")
    later = either.contents()
    said = either.does("restore", backup)
    (copy,) = either.copies("before-restore")
    assert str(copy) in said
    assert either.contents() == contents(backup)
    either.does("restore", copy)
    assert either.contents() == later
    assert len(either.copies("before-restore")) == 2


def test_a_restore_that_postgresql_rejects_halfway_changes_nothing(backup, postgres_url, tmp_path):
    (place := Place(tmp_path, postgres_url)).does("restore", backup)
    place.sql("UPDATE classes SET name = 'Renamed since'")
    place.sql("DELETE FROM corrections")
    place.sql("DELETE FROM marks")
    place.sql("CREATE UNIQUE INDEX ON marks (source)")
    before = place.contents()
    assert "Nothing was restored" in place.refuses("restore", backup)
    assert place.contents() == before


@pytest.mark.parametrize("kept_bytes", [0, 30_000])
@pytest.mark.slow
def test_a_damaged_database_is_not_backed_up_and_is_kept_when_replaced(here, backup, kept_bytes):
    here.file.write_bytes(wreck := here.file.read_bytes()[:kept_bytes] + b"wreck" * 9000)
    here.refuses("backup", file := here.folder / "out.db")
    assert not file.exists()
    here.does("restore", backup)
    assert [copy.read_bytes() for copy in here.copies("damaged")] == [wreck]
    assert here.contents() == contents(backup)


def test_damage_that_sqlite_cannot_even_describe_gets_one_line(here, backup, tmp_path):
    wreck = here.file.read_bytes().replace(b"CREATE TABLE marks", b"CREATE TAB\xff\xfe marks")
    (file := tmp_path / "wreck.db").write_bytes(wreck)
    assert "damaged" in here.refuses("restore", file)
    here.file.write_bytes(wreck)
    with pytest.raises(StartError, match="Cannot use the database"):
        create_app(here.folder)
    here.does("restore", backup)
    assert [copy.read_bytes() for copy in here.copies("damaged")] == [wreck]


def test_a_crashed_servers_own_file_restores_with_its_latest_changes(here, tmp_path):
    app = create_app(here.folder)
    here.sql("UPDATE classes SET name = 'Only in the WAL'")
    crashed = shutil.copytree(here.folder, tmp_path / "crashed")
    close(app)
    before = bytes_in(crashed)
    (other := Place(tmp_path / "other")).does("restore", crashed / "quizapp.db")
    assert other.contents()["classes"][0].name == "Only in the WAL"
    assert bytes_in(crashed) == before


def test_a_backup_with_any_byte_changed_or_missing_is_refused(here, backup, tmp_path):
    good, rng, before = backup.read_bytes(), Random(50), bytes_in(here.folder)
    in_a_name = good.index(TEACHER.encode())
    places = [0, 18, 60, 68, in_a_name, len(good) - 1, *rng.sample(range(len(good)), 20)]
    bad = [good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :] for at in places]
    for content in (*bad, b"", good[:50], good[:-4096], good[:-1], good + b"\0"):
        (file := tmp_path / "bad.db").write_bytes(content)
        assert "damaged" in here.refuses("restore", file)
    assert bytes_in(here.folder) == before


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("UPDATE alembic_version SET version_num = 'future'", "newer version"),
        ("DROP TABLE alembic_version", "not a backup of this app"),
        ("DROP TABLE corrections", "not a backup of this app"),
        ("ALTER TABLE teachers RENAME TO members", "not a backup of this app"),
        ("ALTER TABLE classes DROP COLUMN archived", "not a backup of this app"),
        ("DELETE FROM students", "damaged"),
    ],
)
@pytest.mark.slow
def test_a_newer_foreign_or_incomplete_database_is_not_restored(here, tmp_path, change, words):
    file, before = shutil.copy(here.file, tmp_path / "other.db"), bytes_in(here.folder)
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(change)
    assert words in here.refuses("restore", file)
    assert bytes_in(here.folder) == before


def test_a_file_that_is_missing_or_a_folder_gets_one_line(here, tmp_path):
    for file in (tmp_path / "missing.db", tmp_path):
        assert "Cannot read" in here.refuses("restore", file)
    assert "Cannot write" in here.refuses("backup", tmp_path / "missing" / "out.db")


def test_a_database_that_cannot_be_reached_gets_one_line_without_its_password(
    backup, postgres, tmp_path
):
    for url in (postgres.url("missing"), f"sqlite:///{tmp_path / 'missing' / 'class.db'}"):
        for command in (("restore", backup), ("backup", tmp_path / "out.db")):
            line = Place(tmp_path, url).refuses(*command)
            assert "missing" in line
            assert postgres.password not in line


def test_there_is_no_backup_of_nothing(empty, tmp_path):
    assert "nothing to back up" in empty.refuses("backup", tmp_path / "out.db")
    assert list(tmp_path.iterdir()) == []


def test_a_backup_is_private_and_replaces_only_an_earlier_backup(here, tmp_path):
    (essay := tmp_path / "essay.txt").write_text("Mine")
    before = bytes_in(tmp_path)
    for file in (essay, tmp_path, here.file, f"{here.file}-wal"):
        assert "Choose another name" in here.refuses("backup", file)
    assert bytes_in(tmp_path) == before
    for _ in range(2):
        here.does("backup", file := tmp_path / "out.db")
    assert file.stat().st_mode & 0o077 == 0


def test_a_full_disk_spoils_no_earlier_copy_and_stops_a_restore(here, backup, monkeypatch):
    def full(_path):
        raise OSError(errno.ENOSPC, "No space left on device")

    here.does("backup", file := here.folder / "out.db")
    here.sql("UPDATE classes SET name = 'Renamed since'")
    before = bytes_in(here.folder)
    monkeypatch.setattr(checksum, "apply", full)
    assert "No space left" in here.refuses("backup", file)
    assert "No space left" in here.refuses("restore", backup)
    assert bytes_in(here.folder) == before


def test_an_older_backup_is_brought_up_to_date(empty, backup, update_the_app):
    update_the_app()
    before = backup.read_bytes()
    empty.does("restore", backup)
    assert {row.motto for row in empty.contents()["classes"]} == {"Excelsior"}
    assert empty.contents()["marks"] == contents(backup)["marks"]
    assert backup.read_bytes() == before


def test_a_copy_is_made_before_a_migration_and_at_no_other_start(either, backup, update_the_app):
    close(create_app(either.folder, either.database))
    update_the_app()
    for _ in range(2):
        close(create_app(either.folder, either.database))
    (copy,) = either.copies("before-upgrade")
    assert contents(copy) == contents(backup)
    assert either.contents()["alembic_version"] == [("later",)]


def test_with_no_copy_there_is_no_migration(here, update_the_app):
    update_the_app()
    copies.folder(here.folder).rmdir()
    copies.folder(here.folder).touch()
    before = here.file.read_bytes()
    with pytest.raises(StartError, match="Cannot write"):
        create_app(here.folder)
    assert here.file.read_bytes() == before


@pytest.mark.parametrize("left", ["stopped", "crashed", "without a WAL"])
@pytest.mark.slow
def test_a_database_from_a_newer_version_is_refused_byte_for_byte(here, backup, tmp_path, left):
    close(create_app(here.folder))
    with closing(sqlite3.connect(here.file, isolation_level=None)) as connection:
        connection.execute(f"PRAGMA journal_mode={'DELETE' if left == 'without a WAL' else 'WAL'}")
        connection.execute("UPDATE alembic_version SET version_num = 'future'")
        if left == "crashed":
            here = Place(shutil.copytree(here.folder, tmp_path / "crashed"))

    def data():
        """The -shm file is only an index of the WAL, which any reader builds anew."""
        found = bytes_in(here.folder).items()
        return {path: raw for path, raw in found if path.suffix not in (".db-shm", ".lock")}

    before = data()
    with pytest.raises(StartError, match="newer version"):
        create_app(here.folder)
    assert "newer version" in here.refuses("backup", tmp_path / "out.db")
    assert "newer version" in here.refuses("restore", backup)
    assert data() == before


def on_march(day):
    """In 2027, when the first is a Monday."""
    return clock.shifted(datetime(2027, 3, day, 12).astimezone().timestamp() - clock.now())


def daily_names(place):
    return sorted(file.name.removeprefix("quizapp-daily-2027-") for file in place.copies("daily"))


@pytest.mark.slow
def test_one_compressed_copy_a_day_is_made_and_only_daily_copies_are_thinned(here, backup):
    here.does("restore", backup)
    (own := copies.folder(here.folder) / "quizapp-daily-mine.db").touch()
    for day in (5, 9, 10, 15, 16, 17, 18, 19):
        for visit in ("first", "second"):
            here.sql(f"UPDATE classes SET name = '{visit} on {day}'")
            with on_march(day):
                daily.keep(here.url, here.folder)
    kept = sorted(here.copies("daily"))
    names = [contents(file)["classes"][0].name for file in kept]
    assert names == [f"first on {day}" for day in (9, 15, 17, 18, 19)]
    assert (own.exists(), len(here.copies("before-restore"))) == (True, 1)
    assert kept[0].stat().st_size < backup.stat().st_size / 4
    assert kept[0].stat().st_mode & 0o077 == 0
    here.does("restore", kept[0])
    assert here.contents() == contents(kept[0])


@pytest.mark.slow
def test_uncompressed_copies_count_and_are_thinned_even_if_todays_fails(here, backup, monkeypatch):
    for day in range(4, 18):
        shutil.copy(backup, copies.folder(here.folder) / f"quizapp-daily-2027-03-{day:02}.db")
    with on_march(17):
        daily.keep(here.url, here.folder)
    assert len(daily_names(here)) == 14
    with on_march(18), monkeypatch.context() as patch:
        patch.setattr(disk, "STEP_BYTES", 1)
        patch.setattr(disk, "RESERVED_BYTES", 1 << 60)
        with pytest.raises(BackupError, match="No space left"):
            daily.keep(here.url, here.folder)
    assert daily_names(here) == ["03-08.db", "03-15.db", "03-16.db", "03-17.db"]
    with on_march(22):
        daily.keep(here.url, here.folder)
    assert daily_names(here) == ["03-15.db", "03-16.db", "03-17.db", "03-22.db.gz"]


@pytest.mark.slow
def test_only_the_newest_copy_from_before_an_upgrade_stays_uncompressed(here, backup):
    for day in (1, 2):
        file = copies.folder(here.folder) / f"quizapp-before-upgrade-2027-03-0{day}-120000.db"
        os.utime(shutil.copy(backup, file), (day * DAY, day * DAY))
    daily.keep(here.url, here.folder)
    newest, earlier = here.copies("before-upgrade")
    assert (newest, earlier.stat().st_mtime) == (file, DAY)
    assert gzip.decompress(earlier.read_bytes()) == newest.read_bytes() == backup.read_bytes()


@pytest.mark.slow
def test_what_a_crash_leaves_is_never_listed_and_goes_after_an_hour(here, backup):
    with on_march(1):
        (left := copies.folder(here.folder) / f"{backups.UNFINISHED}1").mkdir()
        for path in (shutil.copy(backup, left / "draft.db"), left):
            os.utime(path, (clock.now() - 3500,) * 2)
        daily.keep(here.url, here.folder)
        assert (left.exists(), len(copies.of_database(here.url, here.folder))) == (True, 1)
    with on_march(2), locks.exclusive_lock(databases.url_of(left.with_name(".daily"))):
        daily.keep(here.url, here.folder)
    assert not left.exists()
    assert daily_names(here) == ["03-01.db.gz"]  # Today's is the lock's owner's to make.


@pytest.mark.slow
def test_a_server_that_keeps_running_copies_each_day_whatever_went_wrong_before(here, monkeypatch):
    days, done, failures = iter([None, 1, 1, 2]), threading.Event(), []

    def keep_on_the_next_day(url, instance, _run):
        failures.append(app.config.get("DAILY_COPY_FAILURE"))
        if (day := next(days, 0)) == 0:
            return done.set()
        with on_march(day):  # The first is a TypeError.
            return keep(url, instance)

    keep, app = daily.keep, create_app(here.folder)
    monkeypatch.setattr(daily, "keep", keep_on_the_next_day)
    for wait in ("_POLL_SECONDS", "_RETRY_SECONDS"):
        monkeypatch.setattr(daily, wait, 0.001)
    with daily.running(app):
        assert done.wait(60)
    close(app)
    assert daily_names(here) == ["03-01.db.gz", "03-02.db.gz"]
    assert failures[:3] == [None, "The server's log says why.", None]


@pytest.mark.slow
def test_a_stopped_worker_leaves_no_copy_and_its_errors_keep_their_meaning(here):
    (stop := threading.Event()).set()
    with pytest.raises(BackupError, match="was stopped"):
        daily.keep(here.url, here.folder, worker.in_workers(stop))
    assert [file.name for file in copies.folder(here.folder).iterdir()] == [".daily-lock"]
    with here.file.open("r+b") as file:
        file.seek(-40_960, os.SEEK_END)
        file.write(b"wreck" * 8192)
    with pytest.raises(DamagedError):
        backups.save(here.url, here.folder / "out.db", worker.in_workers(threading.Event()))


@pytest.mark.slow
def test_a_copy_is_flushed_in_steps_while_others_write(either, backup, tmp_path, monkeypatch):
    def flush(file):
        sizes.setdefault(file.name, []).append(file.stat().st_size)
        either.sql("UPDATE classes SET name = 'Written meanwhile'")

    close(create_app(either.folder, either.database))  # Which turns SQLite's WAL on.
    sizes, noise = {}, Random(50).randbytes(1500).hex()
    either.sql(  # More than SQLite's cache holds.
        "INSERT INTO teachers WITH RECURSIVE n(i) AS (SELECT 10 UNION SELECT i + 1 FROM n"
        f" WHERE i < 2800) SELECT i, 'T', 't' || i, '{noise}', '', 12, 0, false, '', 0, 0 FROM n"
    )
    before = either.contents()
    monkeypatch.setattr(disk, "flush", flush)
    monkeypatch.setattr(disk, "STEP_BYTES", 20_000)
    backups.save(either.url, file := tmp_path / "paced.db.gz", compressed=True)
    assert [len(set(seen)) > 2 for seen in sizes.values()] == [True, True]
    assert contents(file)["teachers"] == before["teachers"]


def test_a_copy_holds_no_trace_of_what_was_deleted(here, tmp_path):
    with closing(sqlite3.connect(here.file)) as database:
        database.executescript(
            "PRAGMA secure_delete=OFF; INSERT INTO class_versions VALUES (5, 'Zebedee');"
            "DELETE FROM class_versions WHERE class_id = 5"
        )
    here.does("backup", file := tmp_path / "clean.db")
    assert (b"Zebedee" in here.file.read_bytes(), b"Zebedee" in file.read_bytes()) == (True, False)


@pytest.mark.slow
def test_a_compressed_file_that_is_cut_changed_or_endless_is_refused(
    here, backup, tmp_path, monkeypatch
):
    def after_unpacking(folder):
        written.extend(file.stat().st_size for file in Path(folder).iterdir())
        remove(folder)

    plain, before, written, remove = backup.read_bytes(), bytes_in(here.folder), [], shutil.rmtree
    monkeypatch.setattr(shutil, "rmtree", after_unpacking)
    good, zeros = gzip.compress(plain, mtime=0), gzip.compress(bytes(1 << 20)) * 1000
    places = [2, len(good) - 1, len(good) - 5, *Random(50).sample(range(10, len(good)), 10)]
    changed = [good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :] for at in places]
    cut = [good[:end] for end in (2, 10, len(good) // 2, -8, -1)]
    inside = [b"", b"name,grade", plain[:-4096], plain.replace(b"Rivera", b"Rivers"), good]
    for content in (*changed, *cut, *map(gzip.compress, inside), good + b"x", good + zeros, zeros):
        (file := tmp_path / "bad.db.gz").write_bytes(content)
        assert "damaged" in here.refuses("restore", file)
    claims_17_terabytes = plain[:28] + b"\xff" * 4 + plain[32:]
    file.write_bytes(gzip.compress(claims_17_terabytes) + zeros)
    assert "No space left" in here.refuses("restore", file)
    assert max(written) == len(plain)
    assert bytes_in(here.folder) == before


def test_an_empty_database_gets_no_daily_copy(tmp_path):
    close(create_app(tmp_path))
    daily.keep(Place(tmp_path).url, tmp_path)
    assert not copies.folder(tmp_path).exists()
