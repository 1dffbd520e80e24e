"""The pages of every lesson, by the lesson's key."""

from quizapp.lesson_ui.interface import LessonPages, OwnPacePages
from quizapp.lesson_ui.map_test.pages import MAP_TEST
from quizapp.lesson_ui.practice.pages import PRACTICE
from quizapp.lesson_ui.quiz.pages import NAME_THE_CAPITAL, STATE_QUIZ
from quizapp.lesson_ui.road_trip.pages import ROAD_TRIP
from quizapp.lesson_ui.shopping.pages import SHOPPING
from quizapp.lesson_ui.solo.pages import SoloPages
from quizapp.lesson_ui.solo_games.pages import SOLO_GAMES
from quizapp.lesson_ui.table.pages import TablePages
from quizapp.lesson_ui.trucking.pages import TRUCKING

PAGES: dict[str, LessonPages] = {
    "state-quiz": STATE_QUIZ,
    "name-the-capital": NAME_THE_CAPITAL,
    "road-trip": ROAD_TRIP,
    "trucking": TRUCKING,
    "shopping": SHOPPING,
}
GAMES = {key: pages for key, pages in PAGES.items() if isinstance(pages, TablePages)}
OWN_PACE = {key: pages for key, pages in PAGES.items() if isinstance(pages, OwnPacePages)}
ALL_PAGES: dict[str, LessonPages | SoloPages] = {
    **PAGES,
    "practice": PRACTICE,
    "map-test": MAP_TEST,
    **SOLO_GAMES,
}
"""A teacher starts only those in PAGES. A student starts the others."""
