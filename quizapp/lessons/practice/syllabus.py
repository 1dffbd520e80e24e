"""The order in which a class learns the states, and how far it has come."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from quizapp.geography import outlines, states


@dataclass(frozen=True)
class Week:
    """Where a class stands in its unit. Once that is over, all its states are `earlier`."""

    states: frozenset[str]
    earlier: frozenset[str] = frozenset()
    days_left: int = 0
    """School days before the test, with today."""

    @property
    def reached(self) -> frozenset[str]:
        return self.states | self.earlier


@dataclass(frozen=True)
class Syllabus:
    groups: tuple[tuple[str, ...], ...]
    """All 50 postal codes, in groups that are taught in turn."""
    week: Week | None = None
    """None if the class has no unit."""

    @property
    def reached(self) -> tuple[str, ...]:
        """The states that the class has come to, in order of name. With no unit, that is all."""
        return tuple(p for p in states() if self.week is None or p in self.week.reached)

    def in_order(self, postals: Iterable[str]) -> list[str]:
        """Return these states in the order of meeting them: by group, and north to south."""
        wanted = set(postals)
        return [postal for group in self.each_group() for postal in group if postal in wanted]

    def each_group(self) -> Iterator[list[str]]:
        """Yield each group's states, north to south."""
        for group in self.groups:
            yield sorted(group, key=lambda postal: -outlines()[postal].inside[1])
