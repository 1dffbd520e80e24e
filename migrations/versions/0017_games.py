"""A class's switches for solo games and standings, and each student's avatar and truck."""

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
