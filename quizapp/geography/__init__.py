"""The atlas of the 50 states, and the grading of typed answers."""

from quizapp.geography.atlas import Product as Product
from quizapp.geography.atlas import Region as Region
from quizapp.geography.atlas import State as State
from quizapp.geography.atlas import states as states
from quizapp.geography.grading import grade_capital as grade_capital
from quizapp.geography.grading import grade_state as grade_state
from quizapp.geography.shapes import Outline as Outline
from quizapp.geography.shapes import outlines as outlines
from quizapp.geography.spelling import Grade as Grade
from quizapp.geography.text import is_start_of as is_start_of
from quizapp.geography.text import key_among as key_among
from quizapp.geography.text import normalise as normalise
