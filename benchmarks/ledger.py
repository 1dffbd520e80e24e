"""Every receipt that a benchmark was given, to be checked against the database afterwards."""

from sqlalchemy import URL, NullPool, create_engine, text

_MARKS = text(
    "SELECT match_id, number, item, given FROM marks JOIN seats USING (match_id, student_id)"
    " WHERE match_id >= :first"
)
_SEATS = text("SELECT match_id, number, seq FROM seats WHERE match_id >= :first")


class Ledger:
    def __init__(self) -> None:
        self._answers: set[tuple[int, int, int, str]] = set()
        self._moves: set[tuple[int, int, int]] = set()
        self.retries = 0
        """How many times a move or a poll was sent again."""

    def __len__(self) -> int:
        return len(self._answers) + len(self._moves)

    def answered(self, seat_url: str, item: int, value: str) -> None:
        self._answers.add((*_seat(seat_url), item, value))

    def moved(self, seat_url: str, seq: int) -> None:
        self._moves.add((*_seat(seat_url), seq))

    def lost(self, database: URL) -> int:
        """Count the receipts for answers with no such mark, and for moves that no seat has."""
        since = {"first": min((each[0] for each in self._answers | self._moves), default=0)}
        with create_engine(database, poolclass=NullPool).connect() as connection:
            missing = len(self._answers.difference(map(tuple, connection.execute(_MARKS, since))))
            latest = {(m, number): seq for m, number, seq in connection.execute(_SEATS, since)}
        return missing + sum(seq > latest.get((m, number), 0) for m, number, seq in self._moves)


def _seat(url: str) -> tuple[int, int]:
    _, _, match_id, _, number = url.split("/")
    return int(match_id), int(number)
