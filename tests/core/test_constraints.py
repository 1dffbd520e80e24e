"""What the database itself refuses, and what an upgrade does with rows that it would refuse."""

import pytest
from sqlalchemy import MetaData, make_url, text
from sqlalchemy.exc import IntegrityError

from quizapp.core.database import schema
from quizapp.features.backups import databases

LIVE = {"class_id": 1, "lesson": "state-quiz", "settings": "null", "seed": "", "reveal": ""}
LIVE |= {"counts": False, "name_only": False, "shelved": False, "started_at": 5}
ROUND = LIVE | {"lesson": "practice", "owner_id": 1}
MATCH = {"session_id": 1, "seed": "", "format": 1, "version": 0, "snapshot": "{}", "deadline": 9}
MATCH |= {"finished": False, "counts": True, "seq": 0, "move_digest": ""}
SEAT = {"match_id": 1, "student_id": 1, "stand_in": "", "snapshot": "{}", "move_digest": ""}
SIGN_IN = {"token_hash": "a", "shows_secret": False, "expires_at": 9}
COPY = {"seed": "fifty:paper:1"}
RESET = {"name": "", "teacher_id": 1, "issuer_id": 1, "expires_at": 9}
BLANKS = {str: "", bool: False, int: 0, float: 0}


class Database:
    """Rows written with no help from the models, in a transaction that is never committed."""

    def __init__(self, connection):
        self.connection, self.metadata = connection, MetaData()
        self.metadata.reflect(connection)

    def add(self, name, *rows):
        table = self.metadata.tables[name]
        needed = (c for c in table.columns if not c.nullable and c.name != "id")
        blanks = {column.name: BLANKS[column.type.python_type] for column in needed}
        for row in rows:
            self.connection.execute(table.insert(), blanks | row)

    def read(self, query):
        return list(map(tuple, self.connection.execute(text(query))))


def school_at(revision, url):
    engine = databases.engine(url)
    schema.migrate(engine, revision)
    with engine.begin() as connection:
        database = Database(connection)
        database.add("teachers", {})
        database.add("classes", {"teacher_id": 1})
        database.add("students", {"class_id": 1})
    return engine


def new_url(request, tmp_path_factory):
    if request.param == "sqlite":
        return databases.url_of(tmp_path_factory.mktemp("constraints") / "school.db")
    url = request.getfixturevalue("postgres").new_database()
    return make_url(url).set(drivername="postgresql+psycopg")


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def _current(request, tmp_path_factory):
    with school_at("head", new_url(request, tmp_path_factory)).connect() as connection:
        database = Database(connection)
        database.add("sessions", LIVE | {"kind": "live_quiz"})
        database.add("matches", MATCH)
        connection.commit()
        yield database


@pytest.fixture
def current(_current):
    yield _current
    _current.connection.rollback()


ENDED, PAPER = LIVE | {"kind": "aloud", "ended_at": 6}, LIVE | {"kind": "paper", "ended_at": 6}
DUE = LIVE | {"kind": "assignment", "due_at": 9, "reveal": "each"}
OWN = ROUND | {"kind": "practice"}
STUDENTS = SIGN_IN | {"student_id": 1}
OTHER = {"token_hash": "b"}

# By name: the table, a row that is taken, and the change that makes a second one wrong.
REFUSED = {
    "a second live lesson": ("sessions", ENDED, {"ended_at": None}),
    "a second live game": (
        "sessions",
        LIVE | {"kind": "board_game", "shelved": True},
        {"shelved": False},
    ),
    "a second unfinished round": ("sessions", OWN, {}),
    "a second copy on paper": ("sessions", PAPER | COPY, {}),
    "a due date on a quiz": ("sessions", ENDED, {"due_at": 9}),
    "an assignment with no due date": ("sessions", DUE, {"due_at": None}),
    "a reveal on a quiz": ("sessions", ENDED, {"reveal": "each"}),
    "an assignment with no reveal": ("sessions", DUE, {"reveal": ""}),
    "an owner of a quiz": ("sessions", ENDED, {"owner_id": 1}),
    "an own game with no owner": ("sessions", OWN | {"kind": "own_game"}, {"owner_id": None}),
    "an own game that counts": ("sessions", OWN | {"kind": "own_game"}, {"counts": True}),
    "an ended lesson that is put away": ("sessions", ENDED, {"shelved": True}),
    "no kind": ("sessions", ENDED, {"kind": None}),
    "a second seat in a match": ("seats", SEAT, {"number": 1}),
    "a sign-in of both": ("sign_ins", STUDENTS, OTHER | {"teacher_id": 1}),
    "a sign-in of neither": ("sign_ins", STUDENTS, OTHER | {"student_id": None}),
    "a second link to reset a password": ("teacher_links", RESET, OTHER),
}


@pytest.mark.parametrize(("table", "row", "change"), REFUSED.values(), ids=list(REFUSED))
def test_the_database_refuses(current, table, row, change):
    current.add(table, row)
    with pytest.raises(IntegrityError):
        current.add(table, row | change)


def test_the_database_takes_many_bots_invitations_and_sessions_that_are_not_live(current):
    current.add("seats", *(SEAT | {"student_id": None, "number": n} for n in range(2)))
    current.add("teacher_links", *(RESET | {"teacher_id": None, "token_hash": t} for t in "ab"))
    many = [ENDED, DUE, PAPER, OWN | {"kind": "own_game"}, OWN | {"ended_at": 6}]
    current.add("sessions", *many, *many)
    assert current.read("SELECT count(*) FROM sessions") == [(11,)]


ON_DEVICES = {"mode": "devices"}
BEFORE = [
    LIVE | ON_DEVICES,
    LIVE | {"mode": "aloud"},
    LIVE | ON_DEVICES | {"lesson": "trucking", "ended_at": 6, "shelved": True},
    ROUND | ON_DEVICES | {"lesson": "shopping", "counts": True},
    ROUND | ON_DEVICES,
    ROUND | ON_DEVICES,
    LIVE | {"mode": "assigned", "ended_at": 9, "reveal": "end"},
    LIVE | {"mode": "assigned", "owner_id": 1},
    LIVE | COPY | {"mode": "paper", "ended_at": 6, "reveal": "end"},
    LIVE | COPY | {"mode": "paper", "ended_at": 6},
]


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def upgraded(request, tmp_path_factory):
    """A released schema with a row that breaks each constraint, brought up to date."""
    engine = school_at("0006", new_url(request, tmp_path_factory))
    with engine.begin() as connection:
        old = Database(connection)
        old.add("sessions", *BEFORE, LIVE | ON_DEVICES)
        old.add("matches", MATCH, MATCH | {"session_id": 5}, MATCH | {"session_id": 6})
        old.add("seats", SEAT | {"number": 0, "seq": 1}, SEAT | {"number": 1, "seq": 4})
        old.add("marks", *({"student_id": 1, "match_id": m, "given": "Reno"} for m in (1, 2)))
        guest = STUDENTS | {"token_hash": "c", "host_id": 1, "only_session_id": 1}
        old.add("sign_ins", STUDENTS | {"teacher_id": 1}, guest, SIGN_IN | OTHER)
        old.add("teacher_links", RESET, RESET | OTHER)
        connection.execute(text("DELETE FROM sessions WHERE id = 11"))
    schema.migrate(engine)
    with engine.connect() as connection:
        yield Database(connection)


def test_an_upgrade_gives_each_session_its_kind_and_loses_none(upgraded):
    columns = "kind, ended_at, due_at, shelved, owner_id, reveal"
    assert upgraded.read(f"SELECT {columns} FROM sessions ORDER BY id") == [
        ("live_quiz", None, None, False, None, ""),
        ("aloud", None, None, True, None, ""),
        ("board_game", 6, None, False, None, ""),
        ("own_game", None, None, False, 1, ""),
        ("practice", 5, None, False, 1, ""),
        ("practice", None, None, False, 1, ""),
        ("assignment", None, 9, False, None, "end"),
        ("assignment", None, 5, False, None, "later"),
        ("paper", 6, None, False, None, ""),
        ("paper", 6, None, False, None, ""),
    ]
    assert upgraded.read("SELECT deadline FROM matches ORDER BY id") == [(9,), (None,), (9,)]


def test_an_upgrade_keeps_every_mark_and_the_seat_in_which_a_student_did_most(upgraded):
    assert upgraded.read("SELECT student_id, given FROM marks") == [(1, "Reno")] * 2
    assert upgraded.read("SELECT student_id, seq FROM seats ORDER BY id") == [(None, 1), (1, 4)]


def test_an_upgrade_ends_only_the_sign_ins_and_links_that_break_a_constraint(upgraded):
    kept = upgraded.read("SELECT token_hash, host_id, only_session_id FROM sign_ins")
    assert kept == [("c", None, 1)]
    assert upgraded.read("SELECT token_hash FROM teacher_links") == [("b",)]


def test_an_upgrade_uses_no_deleted_rows_id_again(upgraded):
    upgraded.add("sessions", ENDED)
    upgraded.add("sign_ins", STUDENTS)
    last = [upgraded.read(f"SELECT max(id) FROM {name}") for name in ("sessions", "sign_ins")]
    upgraded.connection.rollback()
    assert last == [[(12,)], [(4,)]]
