"""Two accommodations for tests: a word bank, and fewer states."""

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    pass
