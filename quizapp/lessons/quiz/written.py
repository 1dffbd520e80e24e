"""A teacher's own question, as it is stored."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Written:
    """A teacher's own question. With wrong answers it is a choice, and otherwise it is typed.

    One whose answer is a state, with no wrong answers, is answered like the rest of its quiz.
    """

    text: str
    answer: str
    wrong: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
