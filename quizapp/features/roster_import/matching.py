"""Work out which of a list's students a class has already.

A name says who a child is, and a number only backs it up: many lists number their lines afresh
each time. Whatever the two leave in doubt is put to the teacher.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeVar

from quizapp.core import names
from quizapp.core.names import Name
from quizapp.core.similar_names import Likeness, likeness

_MIN_SCHOOL_NUMBER_LENGTH = 3  # A shorter one may be just a place in the list.
_MAX_LOOKALIKES = 3


class Entry(NamedTuple):
    """A student on a list, and what the teacher has said about them."""

    name: Name
    number: str = ""
    same_as: int | None = None
    """The id of the student who the teacher says this is."""
    put_back: bool = False
    """The teacher wants that student, who was removed, in the class again."""
    new_after: int | None = None
    """Set when the teacher says that this is a new student: the class's highest id at the time."""
    foreseen: frozenset[str] | None = None
    """The `Match.effects` that the preview showed, if there was one."""


class Known(NamedTuple):
    """A student whom the class has, or had."""

    id: int
    name: Name
    number: str = ""
    removed: bool = False


class Change(StrEnum):
    """What saving a line does to the class."""

    NEW = "new"
    UPDATED = "updated"
    RESTORED = "restored"
    SAME = "same"
    STILL_REMOVED = "still_removed"


class Match(NamedTuple):
    """Who a line is, and the name and number that they will have."""

    change: Change
    name: Name
    number: str
    student: Known | None = None
    chosen: bool = False
    """The teacher said who this is, or that they are new."""
    lookalikes: tuple[Known, ...] = ()
    """Who this may be, the likest first. Only the teacher can tell Ben from Benjamin."""
    displaced: Known | None = None
    """Somebody else who has this number, and is left with none."""

    @property
    def changes_something(self) -> bool:
        return self.change not in (Change.SAME, Change.STILL_REMOVED)

    @property
    def likely(self) -> Known | None:
        """The one lookalike, if the names are alike and they are still in the class."""
        if len(self.lookalikes) != 1 or (only := self.lookalikes[0]).removed:
            return None
        return only if likeness(self.name, only.name) >= Likeness.NEAR else None

    @property
    def effects(self) -> frozenset[str]:
        """What the teacher must have been shown before this is saved, as words for a form."""
        taken = [f"number-of-{self.displaced.id}"] if self.displaced else []
        done = f"{self.change}-{self.student.id}" if self.student else self.change.value
        return frozenset(taken if self.chosen else [done, *taken])


Person = TypeVar("Person", Entry, Known)
Key = Callable[[Entry | Known], object]


def match(entries: Sequence[Entry], students: Sequence[Known]) -> list[Match]:
    """Return one Match for each entry. No student is matched twice."""
    pairing = _Pairing(entries, students)
    pairing.follow_the_teacher()
    renumbered = _is_renumbered(entries, students)
    if renumbered:
        pairing.leave_open(_shuffled_namesakes(entries, students))
    pairing.pair(lambda one: (_name(one), one.number.casefold()) if one.number else None)
    pairing.pair(lambda one: (_name(one), _number(one)) if one.number else None)
    pairing.pair(_name, lambda e, s: bool(e.number) and (renumbered or not s.number), alone=True)
    pairing.pair(_name, lambda entry, _: not entry.number)
    if not renumbered:
        pairing.pair(_number, lambda entry, student: _number_vouches(entry, student, entries))
    return _with_displaced(pairing.matches(), students)


class _Pairing:
    """Pairs lines with students in passes, the surest first."""

    def __init__(self, entries: Sequence[Entry], students: Sequence[Known]) -> None:
        self._entries = entries
        self._class_size = sum(not student.removed for student in students)
        self._free = {s.id: s for s in sorted(students, key=lambda student: student.removed)}
        self._open = dict(enumerate(entries))
        self._found: dict[int, Known] = {}

    def follow_the_teacher(self) -> None:
        """Pair the lines that the teacher settled. A form sent twice adds a new student once."""
        for index, entry in enumerate(self._entries):
            if entry.same_as in self._free:
                self._take(index, self._free[entry.same_as])
        self.pair(
            lambda one: (_name(one), one.number),
            lambda entry, student: entry.new_after is not None and student.id > entry.new_after,
        )
        self._open = {index: e for index, e in self._open.items() if e.new_after is None}

    def leave_open(self, name_keys: set[str]) -> None:
        """Keep the lines with these names out of all later passes."""
        self._open = {index: e for index, e in self._open.items() if _name(e) not in name_keys}

    def pair(
        self, key: Key, fits: Callable[[Entry, Known], bool] = lambda *_: True, alone: bool = False
    ) -> None:
        """Pair those with equal keys, in order. With `alone`, only where there is no rival."""
        waiting, listed = _grouped(self._free.values(), key), _grouped(self._open.values(), key)
        for index, entry in list(self._open.items()):
            if not (wanted := key(entry)):
                continue
            fitting = [s for s in waiting[wanted] if s.id in self._free and fits(entry, s)]
            rivals = (
                sum(bool(other.number) for other in listed[wanted]) > 1
                or sum(not student.removed for student in fitting) > 1
            )
            if fitting and not (alone and rivals):
                self._take(index, fitting[0])

    def _take(self, index: int, student: Known) -> None:
        self._found[index] = self._free.pop(student.id)
        del self._open[index]

    def matches(self) -> list[Match]:
        return [
            _update(entry, self._found[index]) if index in self._found else self._new(entry)
            for index, entry in enumerate(self._entries)
        ]

    def _new(self, entry: Entry) -> Match:
        if entry.new_after is not None:
            return Match(Change.NEW, entry.name, entry.number, chosen=True)
        return Match(Change.NEW, entry.name, entry.number, lookalikes=self._lookalikes(entry))

    def _lookalikes(self, entry: Entry) -> tuple[Known, ...]:
        """Return who a line may be. In a list of most of the class, a first name is enough."""
        is_whole_class = len(self._found) * 2 >= self._class_size
        enough = Likeness.FIRST_NAME if is_whole_class else Likeness.NEAR
        number, ranked = _number(entry), []
        for student in self._free.values():
            alike = likeness(entry.name, student.name)
            has_number = bool(number) and number == _number(student)
            if alike >= enough or has_number:
                ranked.append((-alike, not has_number, student.removed, student))
        return tuple(student for *_, student in sorted(ranked)[:_MAX_LOOKALIKES])


def _is_renumbered(entries: Sequence[Entry], students: Sequence[Known]) -> bool:
    """Return whether numbers have passed from child to child, or most names have new ones."""
    numbered = [student for student in students if student.number]
    namesakes, holders = _grouped(numbered, _name), _grouped(numbered, _number)
    listed = _grouped(entries, _number)
    changed = 0
    for entry in entries:
        theirs = namesakes[_name(entry)]
        if entry.number and theirs and _number(entry) not in map(_number, theirs):
            takers = (taker for student in theirs for taker in listed[_number(student)])
            if holders[_number(entry)] or any(_name(taker) != _name(entry) for taker in takers):
                return True
            changed += 1
    return changed > max(1, len(entries) / 2)


def _shuffled_namesakes(entries: Sequence[Entry], students: Sequence[Known]) -> set[str]:
    """Return the names of namesakes whose numbers no longer tell them apart."""
    known = _grouped((student for student in students if not student.removed), _name)
    return {
        _name(listed[0])
        for key, listed in _grouped(entries, _name).items()
        if max(len(listed), len(known[key])) > 1
        and set(map(_number, listed)) != set(map(_number, known[key]))
    }


def _number_vouches(entry: Entry, student: Known, entries: Sequence[Entry]) -> bool:
    """Return whether a line with a student's number has their name too, written another way.

    With a school's own number it may be more or less of the name, unless another line is too.
    """
    if likeness(entry.name, student.name) is Likeness.SAME:
        return True
    return (
        len(student.number) >= _MIN_SCHOOL_NUMBER_LENGTH
        and _is_more_or_less_of(entry.name, student.name)
        and sum(_is_more_or_less_of(other.name, student.name) for other in entries) == 1
    )


def _is_more_or_less_of(one: Name, other: Name) -> bool:
    """Return whether they differ only by a middle name, or a whole surname, that one leaves out."""
    given = min(len(one.first.split()), len(other.first.split()))
    both_have_surnames = bool(one.surname and other.surname)
    a, b = (
        Name(" ".join(name.first.split()[:given]), name.surname if both_have_surnames else "")
        for name in (one, other)
    )
    return likeness(a, b) is Likeness.SAME


def _update(entry: Entry, student: Known) -> Match:
    """Return the Match of a paired line. It erases no number, nor undoes a corrected surname."""
    chosen = entry.same_as == student.id
    if student.removed and not (chosen and entry.put_back):
        return Match(Change.STILL_REMOVED, student.name, student.number, student)
    name = student.name if _name(entry) == _name(student) else entry.name
    number = entry.number or student.number
    if _number(entry) == _number(student):
        number = max(student.number, number, key=len)
    if student.removed:
        change = Change.RESTORED
    else:
        change = Change.SAME if (name, number) == (student.name, student.number) else Change.UPDATED
    return Match(change, name, number, student, chosen)


def _with_displaced(matches: list[Match], students: Sequence[Known]) -> list[Match]:
    """Mark each match that takes its number from another student, since no two may share one."""
    numbers = {found.student.id: found.number for found in matches if found.student}
    holders = {
        s.number.casefold(): s
        for s in students
        if s.number and numbers.get(s.id, s.number).casefold() == s.number.casefold()
    }
    return [
        found._replace(displaced=holder)
        if (holder := holders.get(found.number.casefold())) != found.student
        else found
        for found in matches
    ]


def _grouped(people: Iterable[Person], key: Key) -> defaultdict[object, list[Person]]:
    groups = defaultdict[object, list[Person]](list)
    for one in people:
        groups[key(one)].append(one)
    return groups


def _name(one: Entry | Known) -> str:
    return names.match_key(str(one.name))


def _number(one: Entry | Known) -> str:
    """Return the number without leading zeros, since a spreadsheet turns 00417 into 417."""
    return one.number.casefold().lstrip("0") or one.number[:1]
