"""Co-teachers, and links for substitutes."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    pair_with_class("co_teachers", "teacher_id", "teachers")
    pair_with_class("invited_co_teachers", "link_id", "teacher_links")
    create_substitutes_tables()


def belongs_to(column: str, table: str) -> sa.Column[int]:
    return sa.Column(
        column, sa.Integer(), sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=False
    )


def pair_with_class(name: str, column: str, table: str) -> None:
    op.create_table(
        name,
        sa.Column("id", sa.Integer(), primary_key=True),
        belongs_to("class_id", "classes"),
        belongs_to(column, table),
        sa.UniqueConstraint("class_id", column),
        sqlite_autoincrement=True,
    )
    op.create_index(f"ix_{name}_{column}", name, [column])


def may_name(column: str, table: str) -> sa.Column[int]:
    return sa.Column(column, sa.Integer(), sa.ForeignKey(f"{table}.id", ondelete="SET NULL"))


def create_substitutes_tables() -> None:
    op.create_table(
        "substitute_links",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("token_hash", sa.String(), nullable=False),
        belongs_to("class_id", "classes"),
        belongs_to("issuer_id", "teachers"),
        sa.Column("note", sa.Text(), nullable=False),
        sa.UniqueConstraint("token_hash", "class_id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_substitute_links_class_id", "substitute_links", ["class_id"])
    op.create_table(
        "substitute_lessons",
        sa.Column("id", sa.Integer(), primary_key=True),
        belongs_to("link_id", "substitute_links"),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("activity", sa.String(), nullable=False),
        may_name("step_id", "unit_steps"),
        sa.Column("title", sa.String(), nullable=False),
        sa.Column("postals", sa.String(), nullable=False),
        may_name("session_id", "sessions"),
        sa.UniqueConstraint("link_id", "day"),
        sqlite_autoincrement=True,
    )
    for column in ("step_id", "session_id"):
        op.create_index(f"ix_substitute_lessons_{column}", "substitute_lessons", [column])
