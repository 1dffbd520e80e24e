"""Whether every column of a class's gradebook weighs the same in an average."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    column = sa.Column("equal_weights", sa.Boolean(), nullable=False, server_default=sa.false())
    op.add_column("classes", column)
