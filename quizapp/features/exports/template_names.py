"""Checking the names in a PowerSchool template, since a number may pass to another child."""

from collections.abc import Sequence

from quizapp.core import names
from quizapp.core.names import Name
from quizapp.core.similar_names import Likeness, likeness


def is_same_child(
    written: str, ours: Name, template: Sequence[str], roster: Sequence[Name]
) -> bool:
    """Return whether a line's name is this student's, and fits nobody else better on either side.

    That keeps twins' scores apart. A line with no name has only its number to go by.
    """
    if not (theirs := _name(written)).first:
        return True
    found = likeness(theirs, ours)
    if found is not Likeness.NEAR:
        return found is Likeness.SAME
    rivals = [likeness(theirs, other) for other in roster]
    rivals += [likeness(_name(other), ours) for other in template]
    return Likeness.SAME not in rivals


def _name(written: str) -> Name:
    """PowerSchool writes "Bell, Ava". A teacher may have retyped it as "Ava Bell"."""
    text = names.tidy(written)[: names.MAX_NAME_LENGTH]
    if not any(map(str.isalnum, text)):
        return Name("")
    surname, _, first = (part.strip() for part in text.rpartition(","))
    return Name(first, surname) if first and surname else names.split(text)
