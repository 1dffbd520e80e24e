"""What games and albums store: a class's switches, teams and map; a student's looks and badges."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    for name in ("solo_games", "standings"):
        switch = sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.true())
        op.add_column("classes", switch)
    for name in ("avatar", "truck"):
        op.add_column("students", sa.Column(name, sa.String(), nullable=False, server_default=""))
    op.add_column(
        "classes", sa.Column("team_names", sa.String(), nullable=False, server_default="")
    )
    op.add_column("students", sa.Column("team", sa.Integer()))
    op.add_column("classes", sa.Column("shared_map", sa.Text(), nullable=False, server_default=""))
    op.create_table(
        "kept_cards",
        sa.Column("id", sa.Integer(), primary_key=True),
        _student_id(),
        sa.Column("postal", sa.String(), nullable=False),
        sa.Column("right_answers", sa.Integer(), nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("capital", sa.Integer(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "badges",
        sa.Column("id", sa.Integer(), primary_key=True),
        _student_id(),
        sa.Column("region", sa.String(), nullable=False),
        sa.Column("postals", sa.String(), nullable=False),
        sa.Column("metal", sa.Integer(), nullable=False),
        sa.Column("unlocks", sa.Boolean(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sqlite_autoincrement=True,
    )


def _student_id() -> sa.Column[int]:
    owner = sa.ForeignKey("students.id", ondelete="CASCADE")
    return sa.Column("student_id", sa.Integer(), owner, nullable=False, index=True)
