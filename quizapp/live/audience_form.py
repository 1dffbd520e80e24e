"""The fields that say whom a session is for: the whole class, the last group, or those checked."""

from typing import Any

from flask_babel import gettext
from flask_babel import lazy_gettext as _
from wtforms import RadioField, SelectMultipleField

from quizapp.core import audiences, rosters
from quizapp.core.forms import Form
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import ClassSession, SchoolClass
from quizapp.lessons.interface import Refusal

add_messages(audience_changed=N_("The class list has changed. Check who it is for, and try again."))

WHOLE_CLASS, SOME = "class", "some"


class AudienceForm(Form):
    """Starts on the audience of `session`, if one is given, and otherwise on the whole class."""

    audience = RadioField(_("Who it is for"), default=WHOLE_CLASS, validate_choice=False)
    students = SelectMultipleField(_("Students"), validate_choice=False)

    def __init__(
        self, school_class: SchoolClass, session: ClassSession | None = None, **options: Any
    ) -> None:
        members = _ids(session) if session and session.for_some else None
        if members is not None:
            options |= {"audience": SOME, "students": members}
        super().__init__(**options)
        self.school_class, shown = school_class, rosters.full_names(school_class)
        self.students.choices = [(str(s.id), shown[s.id]) for s in rosters.roster(school_class)]
        self.audience.choices = [
            (WHOLE_CLASS, gettext("Whole class")),
            (SOME, gettext("Some students")),
        ]
        last = audiences.last_group(school_class, but=session)
        if last and (group := _ids(last)) != members:
            # Its value lists the group, so a newer one cannot take its place while the page is
            # open. Its label names nobody, since the class may be looking at the screen.
            label = gettext("The last group (%(n)s)", n=len(group))
            self.audience.choices.append((" ".join(group), label))

    def chosen_students(self) -> list[int] | None:
        """Return the ids of the chosen students, or None for the whole class, or refuse."""
        chosen = self.audience.data or WHOLE_CLASS
        if chosen == WHOLE_CLASS:
            return None
        ids = (self.students.data or []) if chosen == SOME else chosen.split()
        if not {*ids} <= {value for value, _name in self.students.choices}:
            raise Refusal("audience_changed")
        return list(map(int, dict.fromkeys(ids)))


def _ids(session: ClassSession) -> list[str]:
    return [str(student.id) for student in audiences.roster(session)]
