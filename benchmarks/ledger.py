"""Every receipt that a benchmark was given, to be checked against the database afterwards."""

import sqlite3
from contextlib import closing


class Ledger:
    def __init__(self):
        self._answers = set()
        self._moves = set()

    def __len__(self):
        return len(self._answers) + len(self._moves)

    def answered(self, seat_url, item, value):
        self._answers.add((*_seat(seat_url), item, value))

    def moved(self, seat_url, seq):
        self._moves.add((*_seat(seat_url), seq))

    def lost(self, database):
        """Count the receipts for answers with no such mark, and for moves that no seat has."""
        with closing(sqlite3.connect(database)) as connection:
            marks = connection.execute(
                "SELECT match_id, number, item, given"
                " FROM marks JOIN seats USING (match_id, student_id)"
            )
            missing = len(self._answers.difference(marks))
            seats = connection.execute("SELECT match_id, number, seq FROM seats")
            latest = {(match_id, number): seq for match_id, number, seq in seats}
        return missing + sum(seq > latest.get((m, number), 0) for m, number, seq in self._moves)


def _seat(url):
    _, _, match_id, _, number = url.split("/")
    return int(match_id), int(number)
