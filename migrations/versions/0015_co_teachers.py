"""Co-teachers, and links for substitutes."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    pair_with_class("co_teachers", "teacher_id", "teachers")
    pair_with_class("invited_co_teachers", "link_id", "teacher_links")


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
