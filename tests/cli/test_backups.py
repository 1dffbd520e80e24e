"""`quizapp backup` and `restore`, and the copies that are made before a restore or an upgrade."""

import errno
import gzip
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from sqlalchemy import event

from quizapp.app import StartError, close, create_app
from quizapp.core import rosters
from quizapp.core.database import schema
from quizapp.core.names import Name
from quizapp.features.accounts import operations as teachers
from quizapp.features.backups import checksum, copies, databases, disk
from quizapp.features.backups import operations as backups
from quizapp.features.sign_in_cards import operations as sign_in_cards
from tests.support import staffing
from tests.support.backups import Place, bytes_in, contents
from tests.support.client import PASSWORD, TEACHER, Site
from tests.support.server import Server

A_LATER_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "later", "{}"

def upgrade():
    op.add_column("classes", sa.Column("motto", sa.String(), server_default="Excelsior"))
"""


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
    versions = either.contents()["class_versions"]  # A first start on PostgreSQL raises one.
    update_the_app()
    for _ in range(2):
        close(create_app(either.folder, either.database))
    (copy,) = either.copies("before-upgrade")
    assert contents(copy) == contents(backup) | {"class_versions": versions}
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
