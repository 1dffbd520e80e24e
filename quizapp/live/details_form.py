"""The part of a form that gives a new session its name, purpose, audience and other sections."""

import hashlib
from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date

from babel.lists import format_list
from flask import flash, request
from flask_babel import gettext
from flask_babel import lazy_gettext as _
from sqlalchemy import select
from wtforms import Field, HiddenField, SelectField, SelectMultipleField, StringField

from quizapp import geography
from quizapp.core import access
from quizapp.core.database import db, write_transaction
from quizapp.core.forms import Form
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import ClassSession, SchoolClass
from quizapp.core.purposes import Purpose
from quizapp.lessons.interface import Refusal
from quizapp.live import sessions
from quizapp.live.audience_form import WHOLE_CLASS, AudienceForm
from quizapp.live.details import Details

add_messages(
    purpose_unknown=N_("Choose a pre-test, a review or a test."),
    section_gone=N_("One of those classes is archived or no longer yours. Nothing was made."),
)

_PURPOSES = {
    Purpose.PRE_TEST.value: _("Pre-test: does not count"),
    Purpose.REVIEW.value: _("Review: does not count"),
    Purpose.TEST.value: _("Test: counts for a grade"),
}


class DetailsForm(AudienceForm):
    """It is posted along with a lesson's own form. The URL can fill in `name` and `purpose`.

    With no `purpose` given, it starts as a review, or as a test if the class has no unit and the
    lesson `counts`.
    """

    name = StringField(_("Name (optional)"))
    purpose = SelectField(_("What it is"), choices=list(_PURPOSES.items()), validate_choice=False)
    sections = SelectMultipleField(_("Also give it to"), validate_choice=False)
    form_key = HiddenField(default=sessions.new_seed)
    """Tells a form that is sent again from one that is filled in again."""

    def __init__(
        self,
        school_class: SchoolClass,
        lesson: str,
        *,
        counts: bool = True,
        sections: bool = True,
        purpose: Purpose | None = None,
    ) -> None:
        usual = Purpose.TEST if counts and not school_class.unit_steps else Purpose.REVIEW
        given = {"name": request.args["name"]} if request.args.get("name") else {}
        if request.args.get("purpose") in _PURPOSES:
            given["purpose"] = request.args["purpose"]
        super().__init__(school_class, None, **{"purpose": (purpose or usual).value} | given)
        self.lesson, self.set_by_url = lesson, sorted(given)
        others = (c for c in access.teacher().taught if c is not school_class and not c.archived)
        self._others = {str(other.id): other for other in others} if sections else {}
        self.sections.choices = [(value, other.name) for value, other in self._others.items()]

    def unfolds(self, *others: Field) -> bool:
        """Return whether the folded fields, with a page's `others`, hold a choice or an error."""
        filled = any(field.data or field.errors for field in (self.name, *others))
        return filled or self.audience.data not in (None, WHOLE_CLASS)

    def validate_with(self, form: Form, *others: Form) -> bool:
        """Validate the parts of a posted page together. `form` shows the errors of them all."""
        valid = [part.validate_on_submit() for part in (form, *others, self)]
        for part in (*others, self):
            form.form_errors.extend(error for errors in part.errors.values() for error in errors)
        return all(valid)

    def for_class(
        self, school_class: SchoolClass, postals: Collection[str], held_on: date | None = None
    ) -> Details:
        """Return the details of one class's session. Another section has it as a whole class."""
        purpose = request.form.get("purpose")
        if purpose not in (None, *_PURPOSES):
            raise Refusal("purpose_unknown")
        some = self.chosen_students() if school_class is self.school_class else None
        return Details(
            name=self.text("name") if "name" in request.form else "",
            purpose=Purpose(purpose) if purpose else None,
            held_on=held_on,
            audience=None if some is None else dict.fromkeys(some, ()),
        ).completed(school_class, self.lesson, postals)

    def make_each(
        self,
        postals: Collection[str],
        make: Callable[[SchoolClass, Details], ClassSession],
        held_on: date | None = None,
    ) -> ClassSession:
        """Call `make` for the class and each checked section, all or nothing. Return the class's.

        `make` must deal from `Details.seed` and store it, so that all get the same questions, and
        a form that is sent twice makes them once.
        """
        if not {*self.sections.data} <= self._others.keys():
            raise Refusal("section_gone")
        others = [other for value, other in self._others.items() if value in self.sections.data]
        seed = seed_of_post()
        earlier = select(ClassSession).filter_by(class_id=self.school_class.id, seed=seed)
        with write_transaction(self.school_class.id, *(other.id for other in others)):
            if made := db.session.scalar(earlier):
                return made
            made, *_copies = (
                make(each, replace(self.for_class(each, postals, held_on), seed=seed))
                for each in (self.school_class, *others)
            )
        if others:
            listed = format_list([other.name for other in others], locale="en_US")
            flash(gettext("The same questions went to %(classes)s.", classes=listed))
        return made


def seed_of_post() -> str:
    """Return a seed that is the same only for the same page, posted with the same values.

    The page's `form_key` tells a button that is pressed twice from a page that is opened twice.
    """
    if not request.form.get("form_key"):
        return sessions.new_seed()
    posted = sorted(pair for pair in request.form.lists() if pair[0] != "csrf_token")
    return hashlib.sha256(ascii((request.path, posted)).encode()).hexdigest()[:32]


def states_in(settings: object) -> tuple[str, ...]:
    """Return the postal codes that a lesson's settings ask about. Some lessons ask about none."""
    postals: tuple[str, ...] | None = getattr(settings, "states", None)
    if postals is None or getattr(settings, "only_own", False):
        return ()
    return postals or tuple(geography.states())
