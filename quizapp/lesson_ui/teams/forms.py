"""The part of a lesson's form that chooses its teams."""

from typing import Any

from flask_babel import lazy_gettext as _
from wtforms import RadioField

from quizapp.core.models import SchoolClass
from quizapp.lessons.teams import MAX_TEAMS, MIN_TEAMS

NO_TEAMS, KEPT = "0", "kept"


class TeamsField(RadioField):  # type: ignore[misc]
    """No teams, a number of them, or the class's kept ones. Draw it with `teams/choice.html`."""

    def __init__(self, none: str = _("No teams"), default: str = NO_TEAMS, **options: Any) -> None:
        numbers = [(str(n), str(n)) for n in range(MIN_TEAMS, MAX_TEAMS + 1)]
        super().__init__(
            _("How many teams"), choices=[(NO_TEAMS, none), *numbers], default=default, **options
        )
        self._kept = 0

    def offer_kept(self, school_class: SchoolClass | None) -> None:
        """Add the class's kept teams as a choice, if it has any."""
        self._kept = len(school_class.kept_teams) if school_class else 0
        if self._kept:
            self.choices.append((KEPT, _("Our usual teams")))

    def start_from(self, teams: int, kept_teams: bool) -> None:
        """Check the choice that these saved settings made."""
        self.data = KEPT if kept_teams and self._kept else str(teams)

    def settings(self) -> dict[str, Any]:
        """Return the `teams` and `kept_teams` of a lesson's settings."""
        kept = self.data == KEPT
        return {"teams": self._kept if kept else int(self.data), "kept_teams": kept}
