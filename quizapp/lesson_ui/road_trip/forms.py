"""Road Trip's options."""

from collections.abc import Iterable
from typing import Any

from flask import request
from flask_babel import gettext
from flask_babel import lazy_gettext as _
from wtforms import RadioField

from quizapp.core.models import Teacher
from quizapp.geography import states
from quizapp.lesson_ui import state_groups
from quizapp.lesson_ui.interface import SettingsForm
from quizapp.lesson_ui.teams.forms import TeamsField
from quizapp.lessons.road_trip.state import TripSettings

_MINUTES = (3, 5, 8, 10, 15, 20)
_PICKED = "picked"


class RoadTripForm(SettingsForm):
    """The states, the length and the teams. The URL can fill in `states` or `pick`."""

    states = RadioField(_("States"), default="all")
    minutes = RadioField(_("How long"), coerce=int, default=TripSettings.minutes)
    teams = TeamsField(none=_("One truck for the whole class"), default=str(TripSettings.teams))

    def __init__(self, teacher: Teacher, **options: Any) -> None:
        school_class = options.get("school_class")
        self._groups = state_groups.on_offer(teacher.state_sets, school_class)
        self._groups |= state_groups.for_reviews(school_class)
        asked_for = request.args.get("pick", "").split(",")
        if picked := tuple(postal for postal in states() if postal in asked_for):
            same = (key for key, group in self._groups.items() if {*group[1]} == {*picked})
            options["states"] = key = next(same, _PICKED)
            self._groups.setdefault(key, (", ".join(picked), picked))
        super().__init__(teacher, **options)
        self.set_by_url = ["states"] if picked or "states" in request.args else []
        """The fields that the URL has set. The page may restore the others from a draft."""
        self.states.choices = state_groups.choices(self._groups)
        self.minutes.choices = [(n, gettext("%(n)s minutes", n=n)) for n in _MINUTES]
        self.teams.offer_kept(school_class)

    def suggest_states(self, recent: Iterable[tuple[str, ...]]) -> None:
        """Start from this week's set, or the one that the class last had, or the largest."""
        if not self.is_submitted() and not self.set_by_url:
            sets = {key: postals for key, (_name, postals) in self._groups.items()}
            used = state_groups.last_used(sets, recent)
            largest = max(sets, key=lambda key: len(sets[key]))
            self.states.data = state_groups.this_week(self.school_class) or used or largest

    def settings(self) -> TripSettings:
        _name, postals = self._groups[self.states.data]
        return TripSettings(states=postals, minutes=self.minutes.data, **self.teams.settings())
