"""A paper's grade as a total alone."""

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    pass
