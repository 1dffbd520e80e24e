"""What a late answer said, and the lesson to which a quick start may still report one."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("corrections", sa.Column("late_answer", sa.String(), nullable=True))
    op.add_column("sign_ins", sa.Column("earlier_session_id", sa.Integer(), nullable=True))
