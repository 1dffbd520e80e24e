"""A session's kind and due date as columns, and constraints for what the code assumes.

A row that would break a constraint is mended first. No session, seat, mark or correction is lost.
"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

LIVE = (
    "kind NOT IN ('own_game', 'practice', 'assignment', 'paper')"
    " AND ended_at IS NULL AND NOT shelved"
)
OPEN_ROUND = "kind = 'practice' AND ended_at IS NULL"
PAPER_COPY = "kind = 'paper' AND seed LIKE '%paper%'"
ONE_ACCOUNT = "(teacher_id IS NULL) <> (student_id IS NULL)"

CHECKS = {
    "sessions": {
        "due": "(kind IN ('assignment')) = (due_at IS NOT NULL)",
        "reveal": "(kind IN ('assignment')) = (reveal <> '')",
        "owner": "(kind IN ('own_game', 'practice')) = (owner_id IS NOT NULL)",
        "counts": "owner_id IS NULL OR NOT counts",
        "shelved": "ended_at IS NULL OR NOT shelved",
    },
    "sign_ins": {"account": ONE_ACCOUNT},
}
UNIQUE = {
    "uq_sessions_live": ("sessions", ["class_id"], LIVE),
    "uq_sessions_open_round": ("sessions", ["owner_id", "lesson"], OPEN_ROUND),
    "uq_sessions_paper_copy": ("sessions", ["class_id", "seed"], PAPER_COPY),
    "uq_seats_student": ("seats", ["match_id", "student_id"], None),
    "uq_teacher_links_reset": ("teacher_links", ["teacher_id"], None),
}

STATE_KINDS = (
    """UPDATE sessions SET kind = CASE
        WHEN mode = 'assigned' THEN 'assignment'
        WHEN mode = 'paper' THEN 'paper'
        WHEN owner_id IS NOT NULL AND lesson = 'practice' THEN 'practice'
        WHEN owner_id IS NOT NULL THEN 'own_game'
        WHEN lesson IN ('trucking', 'shopping') THEN 'board_game'
        WHEN mode = 'aloud' THEN 'aloud'
        ELSE 'live_quiz' END""",
    """UPDATE sessions SET due_at = coalesce(ended_at, started_at), ended_at = NULL
        WHERE kind = 'assignment'""",
)


def extras(table: str, alike: str, where: str, first: str) -> str:
    """Return a query for the ids of all but the first of each group of rows that are alike."""
    return f"""SELECT id FROM (
        SELECT id, row_number() OVER (PARTITION BY {alike} ORDER BY {first}) AS place
        FROM {table} WHERE {where}
    ) AS ranked WHERE place > 1"""


LATER_LESSONS = extras("sessions", "class_id", LIVE, "id")
SECOND_COPIES = extras("sessions", "class_id, seed", PAPER_COPY, "id")
OLDER_RESETS = extras("teacher_links", "teacher_id", "teacher_id IS NOT NULL", "id DESC")
OLDER_ROUNDS = extras("sessions", "owner_id, lesson", OPEN_ROUND, "id DESC")
SECOND_SEATS = extras("seats", "match_id, student_id", "student_id IS NOT NULL", "seq DESC, id")
MENDS = (
    "UPDATE sessions SET reveal = '' WHERE kind <> 'assignment' AND reveal <> ''",
    "UPDATE sessions SET reveal = 'later' WHERE kind = 'assignment' AND reveal = ''",
    """UPDATE sessions SET owner_id = NULL
        WHERE kind IN ('assignment', 'paper') AND owner_id IS NOT NULL""",
    "UPDATE sessions SET counts = false WHERE owner_id IS NOT NULL AND counts",
    "UPDATE sessions SET shelved = false WHERE ended_at IS NOT NULL AND shelved",
    # The class was shown the first of its live lessons. The others can be brought back.
    f"UPDATE sessions SET shelved = true WHERE id IN ({LATER_LESSONS})",
    f"UPDATE matches SET deadline = NULL WHERE session_id IN ({OLDER_ROUNDS})",
    f"UPDATE sessions SET ended_at = started_at, shelved = false WHERE id IN ({OLDER_ROUNDS})",
    # A worksheet's questions come from its match's seed, which stays.
    f"""UPDATE sessions SET seed = seed || '/' || CAST(id AS TEXT)
        WHERE id IN ({SECOND_COPIES})""",
    # A student keeps their marks, and the seat in which they did most. A bot may have the other.
    f"""UPDATE matches SET bot_due = 0
        WHERE id IN (SELECT match_id FROM seats WHERE id IN ({SECOND_SEATS}))""",
    f"UPDATE seats SET student_id = NULL, stand_in = '' WHERE id IN ({SECOND_SEATS})",
    # Such a browser signs in again.
    f"""UPDATE sign_ins SET host_id = NULL
        WHERE host_id IN (SELECT id FROM sign_ins WHERE NOT ({ONE_ACCOUNT}))""",
    f"DELETE FROM sign_ins WHERE NOT ({ONE_ACCOUNT})",
    f"DELETE FROM teacher_links WHERE id IN ({OLDER_RESETS})",
)


def upgrade() -> None:
    op.add_column("sessions", sa.Column("kind", sa.String(), nullable=True))
    op.add_column("sessions", sa.Column("due_at", sa.Double(), nullable=True))
    for statement in (*STATE_KINDS, *MENDS):
        op.execute(statement)

    # SQLite alters a table by copying it, and the copy forgets the ids of deleted rows.
    copies = op.get_bind().dialect.name == "sqlite"
    if copies:
        op.execute("CREATE TEMPORARY TABLE last_ids AS SELECT * FROM sqlite_sequence")
    for table, checks in CHECKS.items():
        with op.batch_alter_table(table, table_kwargs={"sqlite_autoincrement": True}) as batch:
            if table == "sessions":
                batch.drop_column("mode")
                batch.alter_column("kind", nullable=False)
            for name, check in checks.items():
                batch.create_check_constraint(f"ck_{table}_{name}", check)
    if copies:
        op.execute("DELETE FROM sqlite_sequence")
        op.execute("INSERT INTO sqlite_sequence SELECT * FROM last_ids")
        op.execute("DROP TABLE last_ids")

    for name, (table, columns, where) in UNIQUE.items():
        only = sa.text(where) if where else None
        op.create_index(name, table, columns, unique=True, sqlite_where=only, postgresql_where=only)
