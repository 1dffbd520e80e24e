"""When and why a student's sign-in was ended, so that its browser can be told."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("sign_ins", sa.Column("ended_at", sa.Double(), nullable=True))
    op.add_column("sign_ins", sa.Column("end_reason", sa.String(), nullable=True))
