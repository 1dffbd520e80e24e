"""How each of the two quizzes is presented."""

from dataclasses import replace

from flask_babel import lazy_gettext as _

from quizapp.lesson_ui.interface import LessonPages
from quizapp.lesson_ui.quiz import forms, scenes, wording

STATE_QUIZ = LessonPages(
    title=_("State Quiz"),
    summary=_("Which state is it? Nicknames, shapes, products, neighbors and more."),
    picture="map",
    templates="quiz",
    board="boards/us.js",
    form=forms.StateQuizForm,
    scene=scenes.scene,
    ask=wording.ask,
    in_print=wording.in_print,
)

NAME_THE_CAPITAL = replace(
    STATE_QUIZ,
    title=_("Name the Capital"),
    summary=_("You call a state, and everyone names its capital."),
    picture="capitol",
    form=forms.QuizForm,
)
