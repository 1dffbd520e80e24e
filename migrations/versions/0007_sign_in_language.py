"""A language that holds for one sign-in, and leaves the student's own as it is."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("sign_ins", sa.Column("picked_language", sa.String(), nullable=True))
