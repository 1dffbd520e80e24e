"""What a teacher says about a new session, whatever its kind: its name, purpose and audience."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date

from quizapp.core import audiences, names, retakes, units
from quizapp.core.audiences import Audience
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import ClassSession, SchoolClass, UnitStep
from quizapp.core.purposes import Purpose
from quizapp.geography import states
from quizapp.lessons.interface import Refusal
from quizapp.live import session_names

add_messages(
    audience_empty=N_("Check at least one student, or choose the whole class."),
    never_graded=N_("Each student has their own questions in this lesson, so it is never a grade."),
)


@dataclass(frozen=True)
class Details:
    name: str = ""
    purpose: Purpose | None = None
    """None means a test if its kind counts, and otherwise a review."""
    held_on: date | None = None
    step_id: int | None = None
    retake_of_id: int | None = None
    audience: Audience | None = None
    """None means the whole class."""
    seed: str = ""
    """Sessions with one seed and the same settings get the same questions. Empty is a new one."""

    def completed(
        self, school_class: SchoolClass, lesson: str, postals: Collection[str]
    ) -> "Details":
        """Return them with the step of the class's unit, and a telling name if there is none."""
        step = next((s for s in school_class.unit_steps if s.id == self.step_id), None)
        step, name = step or self._step_for(school_class, {*postals}), self.name
        if self.purpose and not name.strip():
            name = session_names.suggest(school_class, lesson, postals, self.purpose, step)
        return replace(self, name=name, step_id=step.id if step else None)

    def _step_for(self, school_class: SchoolClass, postals: set[str]) -> UnitStep | None:
        """Return the step with just these states, or else the current one if it has any of them.

        All 50 are a later step's only in a test: a pre-test or a game belongs to its own week.
        """
        now = units.current_step(school_class, self.held_on)
        same = [step for step in school_class.unit_steps if {*step.states} == postals]
        if same and now not in same and (self.purpose is Purpose.TEST or postals != {*states()}):
            return same[0]
        return now if now and (not postals or postals & {*now.states}) else None

    def apply_to(self, session: ClassSession) -> None:
        """Set them on a session that was just added, inside the caller's transaction."""
        session.name = names.checked(self.name) if self.name.strip() else ""
        session.held_on, session.step_id = self.held_on, self.step_id
        if self.purpose not in (None, Purpose.REVIEW) and not session.kind.graded:
            raise Refusal("never_graded")
        if self.purpose:
            session.purpose, session.retake_of_id = self.purpose, self.retake_of_id
            test = retakes.retaken_test(session)
            session.counts = self.purpose.counts if test is session else test.counts
        if self.audience is not None:
            audiences.limit(session, self.audience)


NO_DETAILS = Details()
