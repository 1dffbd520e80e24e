"""Collecting what a move does besides changing the game: events, questions and marks."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from quizapp.lessons.interface import Event, Marked, MoveContext, Question, Verdict
from quizapp.lessons.table.state import Asked, Table, Told


class Step:
    """Collects one move's events, questions and marks. Rules take it, and return the new game."""

    def __init__(self, table: Table[Any], context: MoveContext) -> None:
        self.rng = context.rng
        self.events: list[Event] = []
        self.marks: list[Marked] = []
        self.asked, self.items, self.told = list(table.asked), table.items, dict(table.told)
        self._context = context
        self._just_told: set[int] = set()

    def tell(self, code: str, *values: str | int) -> None:
        self.events.append(Event(code, values))

    def ask(self, question: Question, seats: Iterable[int], awaited: int | None = None) -> None:
        """Ask these seats a question. Play waits for `awaited` alone, and no other bot is asked."""
        self.items += 1
        for seat in seats:
            if seat == awaited or seat not in self._context.bots:
                self.asked.append(Asked(seat, self.items, question, seat == awaited))
            if seat not in self._just_told:  # An old verdict would pass for this question's.
                self.told.pop(seat, None)

    def close(self, asked: Asked, given: str, right: bool) -> None:
        self.asked = [other for other in self.asked if other.prompt != asked.prompt]
        self._mark(asked.seat, asked.item, asked.question, given, right)
        # The choices would put the seat's accommodations into the snapshot.
        self._show(asked.seat, Told(asked.item, replace(asked.question, choices=()), given, right))

    def mark(self, seat: int, question: Question, given: str, right: bool) -> None:
        """Mark a move that is itself an answer."""
        self.items += 1
        self._mark(seat, self.items, question, given, right)

    def show(self, seat: int, question: Question, given: str, right: bool) -> None:
        """Tell one seat how such a move went."""
        self._show(seat, Told(0, question, given, right))

    def _mark(self, seat: int, item: int, question: Question, given: str, right: bool) -> None:
        verdict = Verdict.RIGHT if right else Verdict.WRONG
        self.marks.append(Marked(seat, item, question, given, verdict, self._context.now))

    def _show(self, seat: int, told: Told) -> None:
        if seat not in self._context.bots:  # Or a child who takes the seat would read it as theirs.
            self.told[seat] = told
            self._just_told.add(seat)
