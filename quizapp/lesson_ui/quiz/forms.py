"""The options of the two quizzes."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec
from flask import request
from flask_babel import gettext
from flask_babel import lazy_gettext as _
from wtforms import (
    BooleanField,
    IntegerField,
    RadioField,
    SelectField,
    SelectMultipleField,
    StringField,
)
from wtforms.validators import DataRequired, NumberRange, ValidationError

from quizapp.core import names, question_bank
from quizapp.core.i18n.labels import REGION_NAMES
from quizapp.core.i18n.refusals import word
from quizapp.core.models import SavedQuiz, Teacher
from quizapp.geography import states
from quizapp.lesson_ui.interface import SettingsForm
from quizapp.lesson_ui.quiz import follow_ups, saved_quizzes
from quizapp.lesson_ui.quiz.saved_quizzes import Choices
from quizapp.lessons.interface import AnswerMode, Refusal, Skill
from quizapp.lessons.kinds.registry import FACTS, facts_in_form_order
from quizapp.lessons.practice.record import Topic
from quizapp.lessons.quiz.lesson import NameTheCapital, StateQuiz
from quizapp.lessons.quiz.settings import MAX_QUESTIONS, QuizSettings

_SECONDS = (10, 20, 30, 45, 60, 90)
_ANSWER_MODES = {
    AnswerMode.CHOICE: _("Choose one of four"),
    AnswerMode.MAP: _("Click the map"),
    AnswerMode.TYPED: _("Type it"),
}
_PICKED, _PAIRS = "picked", "pairs"
_SKILL_WORDS = {Skill.LOCATION: _("place"), Skill.CAPITAL: _("capital"), Skill.FACTS: _("facts")}


class QuizForm(SettingsForm):
    """A quiz's options. The URL can fill in `saved`, `pick`, `pairs`, `count`, `way` or `facts`."""

    lesson = NameTheCapital.key

    states = RadioField(_("States"), default="all")
    count = IntegerField(
        _("Number of questions"),
        [NumberRange(1, MAX_QUESTIONS, _("Choose from 1 to 50 questions."))],
        default=QuizSettings.count,
    )
    way = RadioField(
        _("How students answer"),
        choices=[(way.value, label) for way, label in _ANSWER_MODES.items()],
        default=AnswerMode.CHOICE.value,
    )
    seconds = SelectField(_("Timer"), default="0")
    spelling_counts = BooleanField(_("Spelling counts in typed answers"))
    race = BooleanField(_("Race: only the first right answer wins the card"))
    podium = BooleanField(_("Show a podium at the end"), default=True)
    aloud = BooleanField(_("Ask aloud: students need no devices"))
    topics = SelectMultipleField(_("Mix in your own questions"))
    only_own = BooleanField(_("Ask only my own questions"))
    save_as = StringField(_("Save these settings as (optional)"))

    def __init__(self, teacher: Teacher, **options: Any) -> None:
        self.saved = [s for s in saved_quizzes.of_teacher(teacher) if s.lesson == self.lesson]
        self.chosen = next((s for s in self.saved if str(s.id) == request.args.get("saved")), None)
        start = _from_saved(self.chosen) if self.chosen else _from_query_string()
        groups = _groups(teacher)
        self.pairs = tuple(start.pop("pairs", ()) if self.lesson == StateQuiz.key else ())
        picked = start.pop("states", ())
        if self.pairs:
            start["states"] = _PAIRS
            groups[_PAIRS] = _group_of(self.pairs)
        elif picked:
            same = (key for key, (_name, postals) in groups.items() if {*postals} == {*picked})
            start["states"] = key = next(same, _PICKED)
            groups.setdefault(key, (", ".join(picked), picked))
        super().__init__(teacher, **(options | start))
        self.set_by_url = sorted({*start, *request.args.keys() & {"states"}})
        """The fields that the URL has set. The page may restore the others from a draft."""
        self._groups = {key: postals for key, (_name, postals) in groups.items()}
        self.states.choices = [(str(k), f"{name} ({len(p)})") for k, (name, p) in groups.items()]
        self._topics = question_bank.by_topic(teacher)
        self.topics.choices = [(t, f"{t} ({len(rows)})") for t, rows in self._topics.items()]
        timers = [(str(n), gettext("%(n)s seconds", n=n)) for n in _SECONDS]
        self.seconds.choices = [("0", gettext("No timer")), *timers]

    def validate_only_own(self, field: BooleanField) -> None:
        if field.data and not self.topics.data:
            raise ValidationError(gettext("To ask only your own questions, tick a topic."))

    def validate_save_as(self, field: StringField) -> None:
        try:
            if self.text("save_as").strip():
                names.checked(self.text("save_as"))
        except Refusal as refusal:
            raise ValidationError(word(refusal)) from refusal

    def save(self) -> None:
        if self.text("save_as").strip():
            choices = Choices(
                self.settings(), tuple(self.topics.data or ()), "seconds" in request.form
            )
            saved_quizzes.save(self.teacher, self.lesson, self.text("save_as"), choices)

    def settings(self) -> QuizSettings:
        ticked = (rows for topic, rows in self._topics.items() if topic in (self.topics.data or ()))
        looked_up = {
            "states": self._groups[self.states.data],
            "own": [row.written for rows in ticked for row in rows],
            "pairs": self.pairs if self.states.data == _PAIRS else (),
        }
        return msgspec.convert(self.data | looked_up, QuizSettings, strict=False)


def _groups(teacher: Teacher) -> dict[str, tuple[str, tuple[str, ...]]]:
    """Return the name and the postal codes of each set of states on offer."""
    groups = {"all": (gettext("All"), tuple(states()))}
    for region, name in REGION_NAMES.items():
        groups[region] = (name, tuple(p for p, s in states().items() if s.region is region))
    for saved in teacher.state_sets:
        groups[f"set-{saved.id}"] = (saved.name, tuple(saved.postals.split()))
    return groups


def _group_of(pairs: tuple[Topic, ...]) -> tuple[str, tuple[str, ...]]:
    """Return a set's name and postal codes, with a state once for each of its questions."""
    name = ", ".join(f"{postal} {_SKILL_WORDS[skill]}" for postal, skill in pairs)
    return name, tuple(postal for postal, _skill in pairs)


def _from_saved(saved: SavedQuiz) -> dict[str, Any]:
    choices = saved_quizzes.choices_of(saved)
    unset = () if choices.sets_live_options else saved_quizzes.LIVE_OPTIONS
    chosen = {name: value for name, value in vars(choices.settings).items() if name not in unset}
    return {**chosen, "topics": choices.topics}


def _from_query_string() -> dict[str, Any]:
    """Return the settings in the query string, leaving out any that make no sense."""
    args = request.args
    found: dict[str, object] = {
        "states": tuple(postal for postal in states() if postal in args.get("pick", "").split(",")),
        "count": next((n for n in range(MAX_QUESTIONS + 1) if str(n) == args.get("count")), None),
        "way": next((way for way in _ANSWER_MODES if way == args.get("way")), None),
        "facts": [fact for fact in FACTS if fact in args.getlist("facts")],
    }
    with suppress(Refusal):
        found["pairs"] = tuple(dict.fromkeys(follow_ups.parse_pairs(args.get("pairs", ""))))
    return {name: value for name, value in found.items() if value}


class StateQuizForm(QuizForm):
    lesson = StateQuiz.key

    facts = SelectMultipleField(
        _("Ask from"),
        [DataRequired(_("Pick at least one kind of fact."))],
        choices=[(fact.value, _(fact.label)) for fact in facts_in_form_order()],
        default=list(FACTS),
    )

    def settings(self) -> QuizSettings:
        return replace(super().settings(), facts=tuple(f for f in FACTS if f in self.facts.data))
