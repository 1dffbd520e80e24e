"""What keeps one class from waiting for another: each class's version, for caches."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.create_table(
        "class_versions",
        sa.Column("class_id", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
    )
    op.add_column("matches", sa.Column("fault", sa.String(), nullable=True))
    faulty = sa.text("fault IS NOT NULL")
    op.create_index(
        "ix_matches_fault", "matches", ["fault"], sqlite_where=faulty, postgresql_where=faulty
    )
    _store_unfinished_deletions()
    _index_for_a_year()


def _store_unfinished_deletions() -> None:
    deleted = sa.Column("deleted", sa.Boolean(), nullable=False, server_default=sa.false())
    op.add_column("classes", deleted)
    op.create_table(
        "owed_scrubs",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_owed_scrubs"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "merges",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("kept_id", sa.Integer(), nullable=False),
        sa.Column("duplicate_id", sa.Integer(), nullable=False),
        sa.Column("cards", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_merges"),
        *(
            sa.ForeignKeyConstraint([key], ["students.id"], f"fk_merges_{key}", ondelete="CASCADE")
            for key in ("kept_id", "duplicate_id")
        ),
        sqlite_autoincrement=True,
    )
    for table, column in (
        ("merges", "kept_id"),
        ("merges", "duplicate_id"),
        ("sessions", "quizmaster_id"),
        ("sign_ins", "only_session_id"),
        ("substitute_links", "issuer_id"),
        ("teacher_links", "issuer_id"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])


def _index_for_a_year() -> None:
    op.drop_index("ix_sessions_class_id", "sessions")
    op.create_index("ix_sessions_due", "sessions", ["class_id", "kind", "due_at"])
    op.create_index("ix_sessions_ended", "sessions", ["class_id", "kind", "ended_at"])
    rare = "(postal = '' OR skill NOT IN ('location', 'capital', 'facts', 'abbreviation'))"
    for name, table, column, where in (
        ("ix_marks_no_topic", "marks", "student_id", rare),
        ("ix_matches_unfinished", "matches", "session_id", "NOT finished AND NOT counts"),
    ):
        only = sa.text(where)
        op.create_index(name, table, [column], sqlite_where=only, postgresql_where=only)
