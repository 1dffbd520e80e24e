"""What keeps one class from waiting for another: each class's version, for caches."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.create_table(
        "class_versions",
        sa.Column("class_id", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
    )
    op.add_column("matches", sa.Column("fault", sa.String(), nullable=True))
    faulty = sa.text("fault IS NOT NULL")
    op.create_index(
        "ix_matches_fault", "matches", ["fault"], sqlite_where=faulty, postgresql_where=faulty
    )
