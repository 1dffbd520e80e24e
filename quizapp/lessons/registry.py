"""Every lesson, by its key. A lesson listed here is enrolled in the contract test."""

from quizapp.lessons.interface import AnyLesson
from quizapp.lessons.map_test.lesson import MapTestLesson
from quizapp.lessons.practice.lesson import PracticeLesson
from quizapp.lessons.quiz.lesson import NameTheCapital, StateQuiz
from quizapp.lessons.road_trip.lesson import RoadTrip
from quizapp.lessons.shopping.rules import ShoppingRules
from quizapp.lessons.solo.assignment import AssignmentLesson
from quizapp.lessons.solo_games.lesson import SOLO_GAMES
from quizapp.lessons.table.lesson import TableLesson
from quizapp.lessons.trucking.rules import TruckingRules

_ALL: tuple[AnyLesson, ...] = (
    StateQuiz(),
    NameTheCapital(),
    RoadTrip(),
    TableLesson(TruckingRules()),
    TableLesson(ShoppingRules()),
    AssignmentLesson(),
    PracticeLesson(),
    *SOLO_GAMES.values(),
    MapTestLesson(),
)
LESSONS = {lesson.key: lesson for lesson in _ALL}
GAMES = {key: lesson for key, lesson in LESSONS.items() if isinstance(lesson, TableLesson)}
