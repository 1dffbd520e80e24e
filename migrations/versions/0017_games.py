"""A class's switches for games and its kept teams, and each student's avatar, truck and team."""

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
