"""The atlas of the 50 states, and the grading of typed answers."""

from quizapp.geography.atlas import Product, Region, State, states
from quizapp.geography.grading import grade_capital, grade_state
from quizapp.geography.shapes import Outline, outlines
from quizapp.geography.spelling import Grade
from quizapp.geography.text import is_start_of, key_among, normalise

__all__ = [
    "Grade",
    "Outline",
    "Product",
    "Region",
    "State",
    "grade_capital",
    "grade_state",
    "is_start_of",
    "key_among",
    "normalise",
    "outlines",
    "states",
]
