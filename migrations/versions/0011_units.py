"""A class's unit, the map test, and each session's name, date, purpose and audience.

A stored session keeps counting as it did: it becomes a test if it counted, and else a review.
"""

import json

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

LIVE = (
    "kind NOT IN ('own_game', 'practice', 'assignment', 'paper', 'map_test')"
    " AND ended_at IS NULL AND NOT shelved"
)
CHANGED_CHECKS = {
    "due": "(kind IN ('assignment', 'map_test')) = (due_at IS NOT NULL)",
    "reveal": "(kind IN ('assignment', 'map_test')) = (reveal <> '')",
}
NEW_CHECKS = {
    "retake": "(purpose = 'retake') = (retake_of_id IS NOT NULL)",
    "retake_is_later": "retake_of_id < id",
}
FILLED = {
    "name": (sa.String(), "''"),
    "purpose": (sa.String(), "CASE WHEN counts THEN 'test' ELSE 'review' END"),
    "retake_rule": (sa.String(), "'best'"),
    "for_some": (sa.Boolean(), "false"),
}
EMPTY = {
    "held_on": sa.Date(),
    "opens_at": sa.Double(),
    "step_id": sa.Integer(),
    "retake_of_id": sa.Integer(),
}


def upgrade() -> None:
    create_tables()
    for name, (column_type, value) in FILLED.items():
        op.add_column("sessions", sa.Column(name, column_type, nullable=True))
        op.execute(f"UPDATE sessions SET {name} = {value}")
    for name, column_type in EMPTY.items():
        op.add_column("sessions", sa.Column(name, column_type, nullable=True))
    copy_names_of_assignments()
    constrain_sessions()


def belongs_to(column: str, table: str) -> sa.Column[int]:
    return sa.Column(
        column, sa.Integer(), sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=False
    )


def create_tables() -> None:
    op.create_table(
        "unit_steps",
        sa.Column("id", sa.Integer(), primary_key=True),
        belongs_to("class_id", "classes"),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("postals", sa.String(), nullable=False),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("last_day", sa.Date(), nullable=False),
        sa.CheckConstraint("first_day <= last_day", "ck_unit_steps_days"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_unit_steps_class_id", "unit_steps", ["class_id"])
    op.create_table(
        "audience_members",
        sa.Column("id", sa.Integer(), primary_key=True),
        belongs_to("session_id", "sessions"),
        belongs_to("student_id", "students"),
        sa.Column("items", sa.String(), nullable=False),
        sa.UniqueConstraint("session_id", "student_id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_audience_members_student_id", "audience_members", ["student_id"])


def copy_names_of_assignments() -> None:
    """Copy each assignment's name out of its settings."""
    connection = op.get_bind()
    stored = sa.text("SELECT id, settings FROM sessions WHERE kind = 'assignment'")
    rename = sa.text("UPDATE sessions SET name = :name WHERE id = :id")
    for session_id, settings in connection.execute(stored).all():
        if name := (json.loads(settings) or {}).get("name"):
            connection.execute(rename, {"id": session_id, "name": name})


def constrain_sessions() -> None:
    op.drop_index("uq_sessions_live", "sessions")
    # SQLite alters a table by copying it, and the copy forgets the ids of deleted rows.
    copies = op.get_bind().dialect.name == "sqlite"
    if copies:
        op.execute("CREATE TEMPORARY TABLE last_ids AS SELECT * FROM sqlite_sequence")
    with op.batch_alter_table("sessions", table_kwargs={"sqlite_autoincrement": True}) as batch:
        for name in FILLED:
            batch.alter_column(name, nullable=False)
        for name in CHANGED_CHECKS:
            batch.drop_constraint(f"ck_sessions_{name}", type_="check")
        for name, check in (CHANGED_CHECKS | NEW_CHECKS).items():
            batch.create_check_constraint(f"ck_sessions_{name}", check)
        batch.create_foreign_key(
            "fk_sessions_step", "unit_steps", ["step_id"], ["id"], ondelete="SET NULL"
        )
        batch.create_foreign_key("fk_sessions_retake_of", "sessions", ["retake_of_id"], ["id"])
    if copies:
        op.execute("DELETE FROM sqlite_sequence")
        op.execute("INSERT INTO sqlite_sequence SELECT * FROM last_ids")
        op.execute("DROP TABLE last_ids")
    only = sa.text(LIVE)
    op.create_index(
        "uq_sessions_live",
        "sessions",
        ["class_id"],
        unique=True,
        sqlite_where=only,
        postgresql_where=only,
    )
    for column in ("step_id", "retake_of_id"):
        op.create_index(f"ix_sessions_{column}", "sessions", [column])
