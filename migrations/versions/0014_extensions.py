"""A later due date for single students."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    session = sa.ForeignKey("sessions.id", ondelete="CASCADE")
    student = sa.ForeignKey("students.id", ondelete="CASCADE")
    op.create_table(
        "extensions",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("session_id", sa.Integer(), session, nullable=False),
        sa.Column("student_id", sa.Integer(), student, nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.UniqueConstraint("session_id", "student_id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_extensions_student_id", "extensions", ["student_id"])
