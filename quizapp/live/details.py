"""What a teacher says about a new session, whatever its kind: its name, purpose and audience."""

from dataclasses import dataclass
from datetime import date

from quizapp.core import audiences, names
from quizapp.core.audiences import Audience
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import ClassSession
from quizapp.core.purposes import Purpose

add_messages(audience_empty=N_("Check at least one student, or choose the whole class."))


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

    def apply_to(self, session: ClassSession) -> None:
        """Set them on a session that was just added, inside the caller's transaction."""
        session.name = names.checked(self.name) if self.name.strip() else ""
        session.held_on, session.step_id = self.held_on, self.step_id
        if self.purpose:
            session.purpose, session.retake_of_id = self.purpose, self.retake_of_id
            session.counts = self.purpose.counts
        if self.audience is not None:
            audiences.limit(session, self.audience)


NO_DETAILS = Details()
