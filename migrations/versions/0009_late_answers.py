"""What a late answer said, and when a sign-in began, which says where it may still report one."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("corrections", sa.Column("late_answer", sa.String(), nullable=True))
    op.add_column("sign_ins", sa.Column("started_at", sa.Double(), nullable=True))
