"""Template context about joining a class: its address, its names, and who is asking in."""

from flask import request

from quizapp.core import addresses, names, rosters, sign_ins, similar_names
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import ClassSession, SchoolClass, SignIn, Student
from quizapp.live import devices, quick_start, sessions

MAX_SUGGESTIONS = 4


def context(school_class: SchoolClass) -> dict[str, object]:
    """Return what a teacher's page needs to show how students join."""
    once_locked = get_or_set(
        (context, school_class.id),
        lambda: [student for student in rosters.roster(school_class) if student.locked_until],
    )
    return {
        "school_class": school_class,
        "addresses": addresses.for_teacher(school_class.teacher),
        "locked": list(filter(sign_ins.is_locked, once_locked)),
        "held": held_names(school_class),  # So that a kept screen is drawn again when it changes.
    }


def held_names(school_class: SchoolClass) -> list[tuple[int, str]]:
    """List the id and name of each student who is signed in, for the teacher to free."""

    def find() -> list[tuple[int, str]]:
        held = quick_start.held_names(school_class)
        return [pair for pair in name_list(school_class) if pair[0] in held]

    return get_or_set((held_names, school_class.id), find)


def join_requests(school_class: SchoolClass) -> list[tuple[int, str, list[tuple[Student, str]]]]:
    """List each request's id and name, with the students whom it may come from, and theirs."""

    def likely(name: str) -> list[tuple[Student, str]]:
        shown = rosters.full_names(school_class)
        known = {s: names.Name(s.first_name, s.surname) for s in school_class.students}
        alike = similar_names.similar(names.split(name), known)[:MAX_SUGGESTIONS]
        return [(student, shown.get(student.id, student.name)) for student in alike]

    return get_or_set(
        (join_requests, school_class.id),
        lambda: [(asked.id, asked.name, likely(asked.name)) for asked in school_class.requests],
    )


def storage_key(session: ClassSession, sign_in: SignIn, seat_url: str = "") -> str:
    """Return the key under which a seat's page keeps unsent moves and typing in the browser.

    The start time keeps them from another database's match. The rest keeps them from the next
    child on the device: anybody may have tapped a name, and a seat at a table can change hands.
    """
    key = f"{seat_url or request.path}@{session.started_at}"
    if sign_in.only_session_id:
        return f"{key}/sign-in/{sign_in.id}"
    return f"{key}/student/{sign_in.student_id}" if session.kind.at_tables else key


def name_list(school_class: SchoolClass) -> list[tuple[int, str]]:
    """Return each student's id and short name, in the order in which they look for it."""
    return sorted(rosters.short_names(school_class).items(), key=lambda i: names.sort_key(i[1]))


def guests_of(host: SignIn) -> list[Student]:
    """Return the guests who may play on the host's device now."""
    live = sessions.live_for(host.student) if host.student else None
    return devices.guests(host, live.id if live else None)
