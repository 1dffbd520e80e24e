"""The options of the two quizzes."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec
from flask import request
from flask_babel import gettext
from flask_babel import lazy_gettext as _
from wtforms import (
    BooleanField,
    Field,
    IntegerField,
    RadioField,
    SelectField,
    SelectMultipleField,
    StringField,
)
from wtforms.validators import NumberRange, Optional, ValidationError

from quizapp.core import names, question_bank
from quizapp.core.i18n.refusals import word
from quizapp.core.models import SavedQuiz, Teacher
from quizapp.geography import states
from quizapp.lesson_ui import state_groups
from quizapp.lesson_ui.interface import SettingsForm
from quizapp.lesson_ui.quiz import follow_ups, presets, saved_quizzes
from quizapp.lesson_ui.quiz.saved_quizzes import Choices
from quizapp.lesson_ui.teams.forms import TeamsField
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
_SKILL_WORDS = {
    Skill.LOCATION: _("place"),
    Skill.CAPITAL: _("capital"),
    Skill.ABBREVIATION: _("abbreviation"),
    Skill.FACTS: _("facts"),
}


class QuizForm(SettingsForm):
    """A quiz's options. The URL can fill in `saved`, `pick`, `pairs`, `count`, `way` or `facts`."""

    lesson = NameTheCapital.key
    folded: tuple[str, ...] = ("count", "spelling_counts", "topics", "only_own", "save_as")
    """The fields that every page of this form keeps under More options."""

    states = RadioField(_("States"), default="all")
    teams = TeamsField()
    count = IntegerField(
        _("Number of questions"),
        [Optional(), NumberRange(1, MAX_QUESTIONS, _("Choose from 1 to 50 questions."))],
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
        start = self._starting_values()
        school_class = options.get("school_class")
        groups = state_groups.on_offer(teacher.state_sets, school_class)
        groups |= state_groups.for_reviews(school_class)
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
        self.teams.offer_kept(school_class)
        if "teams" in start and not self.is_submitted():
            self.teams.start_from(start["teams"], start["kept_teams"])
        self.set_by_url = sorted({*start, *request.args.keys() & {"states"}})
        """The fields that the URL has set. The page may restore the others from a draft."""
        self._groups = {key: postals for key, (_name, postals) in groups.items()}
        self.states.choices = state_groups.choices(groups)
        self._topics = question_bank.by_topic(teacher)
        self.topics.choices = [(t, f"{t} ({len(rows)})") for t, rows in self._topics.items()]
        timers = [(str(n), gettext("%(n)s seconds", n=n)) for n in _SECONDS]
        self.seconds.choices = [("0", gettext("No timer")), *timers]

    def _starting_values(self) -> dict[str, Any]:
        return _from_saved(self.chosen) if self.chosen else _from_query_string()

    def suggest_states(self, recent: Iterable[tuple[str, ...]]) -> None:
        """Start from this week's set, or the one that the class last had, or the first region."""
        if not self.is_submitted() and "states" not in self.set_by_url:
            used = state_groups.last_used(self._groups, recent)
            first = next(key for key in self._groups if key != "all")
            this_week = state_groups.this_week(self.school_class)
            self.states.data = str(this_week or used or first)

    def unfolds(self, *others: Field) -> bool:
        """Return whether More options, with a page's `others`, may hold an error or a change."""
        fields = (*(self[name] for name in self.folded), *others)
        changed = ((field.data or None) != (field.default or None) for field in fields)
        return bool(self.form_errors) or any(field.errors for field in fields) or any(changed)

    @property
    def sizes(self) -> dict[str, dict[str, int]]:
        """How many questions each set of states and each topic brings, by field and value."""
        return {
            "states": {str(key): len(postals) for key, postals in self._groups.items()},
            "topics": {topic: len(rows) for topic, rows in self._topics.items()},
        }

    def validate_only_own(self, field: BooleanField) -> None:
        if field.data and not self.topics.data:
            raise ValidationError(gettext("To ask only your own questions, check a topic."))

    def validate_save_as(self, field: StringField) -> None:
        try:
            if self.text("save_as").strip():
                names.checked(self.text("save_as"))
        except Refusal as refusal:
            raise ValidationError(word(refusal)) from refusal

    def save(self) -> None:
        if self.text("save_as").strip():
            choices = Choices(
                self.settings(),
                tuple(self.topics.data or ()),
                sets_live_options="seconds" in request.form,
                sets_count=self.count.data is not None,
            )
            saved_quizzes.save(self.teacher, self.lesson, self.text("save_as"), choices)

    def settings(self) -> QuizSettings:
        topics = (rows for topic, rows in self._topics.items() if topic in (self.topics.data or ()))
        own = [row.written for rows in topics for row in rows]
        postals = self._groups[self.states.data]
        available = len(own) + (0 if self.only_own.data else len(postals))
        looked_up = {
            "states": postals,
            "count": self.count.data or min(available, MAX_QUESTIONS),
            "own": own,
            "pairs": self.pairs if self.states.data == _PAIRS else (),
            **self.teams.settings(),
        }
        return msgspec.convert(self.data | looked_up, QuizSettings, strict=False)


def _group_of(pairs: tuple[Topic, ...]) -> tuple[str, tuple[str, ...]]:
    """Return a set's name and postal codes, with a state once for each of its questions."""
    name = ", ".join(f"{postal} {_SKILL_WORDS[skill]}" for postal, skill in pairs)
    return name, tuple(postal for postal, _skill in pairs)


def _from_saved(saved: SavedQuiz) -> dict[str, Any]:
    choices = saved_quizzes.choices_of(saved)
    unset = () if choices.sets_live_options else saved_quizzes.LIVE_OPTIONS
    chosen = {name: value for name, value in vars(choices.settings).items() if name not in unset}
    count = choices.settings.count if choices.sets_count else None
    return {**chosen, "count": count, "topics": choices.topics}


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
    """Adds what to ask: a ready-made choice, or in its place the facts that are checked."""

    lesson = StateQuiz.key
    folded = (*QuizForm.folded, "facts", "way")
    presets = presets.PRESETS

    preset = RadioField(_("What to ask"), [Optional()], choices=list(presets))
    facts = SelectMultipleField(
        _("Ask from"),
        choices=[(fact.value, _(fact.label)) for fact in facts_in_form_order()],
    )

    def __init__(self, teacher: Teacher, **options: Any) -> None:
        super().__init__(teacher, **options)
        if not self.is_submitted():
            if "facts" not in self.set_by_url:
                self.preset.data = presets.DEFAULT
        elif self.preset.data and {*self.facts.data} == {*(self.facts.object_data or ())}:
            self.facts.data = []  # With no script, picking a choice leaves the old mix checked.

    def _starting_values(self) -> dict[str, Any]:
        start = super()._starting_values()
        if "facts" in start:
            preset = presets.matching(start["facts"])
            start |= {"preset": preset, "facts": () if preset else start["facts"]}
        return start

    def validate_facts(self, field: SelectMultipleField) -> None:
        if not field.data and not self.preset.data:
            raise ValidationError(gettext("Pick at least one kind of fact."))

    def settings(self) -> QuizSettings:
        chosen = self.facts.data or self.presets[self.preset.data].facts
        return replace(super().settings(), facts=tuple(fact for fact in FACTS if fact in chosen))
