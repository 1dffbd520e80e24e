"""The screens of a lesson that the whole class plays at its own pace."""

from flask import g

from quizapp.core import snapshots
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import Match, Seat
from quizapp.lesson_ui.interface import Shown
from quizapp.lesson_ui.registry import PAGES
from quizapp.lessons.interface import Role
from quizapp.live.screens import Screen, fragment, roll


def for_seat(seat: Seat) -> Screen:
    match, now = seat.match, shown(seat.match, seat)
    html, scene = _drawn(match, "seat", now, me=now.players.get(seat.number))
    return Screen(html, scene, match.version, seat.seq)


def for_staff(match: Match, role: Role, context: dict[str, object]) -> Screen:
    """Return a screen that is drawn again only if its view has changed, and not for any move."""
    now, key = shown(match, role), (for_staff, match.id, role, bool(g.get("substitute")))
    html, scene = get_or_set(key, lambda: _drawn(match, role, now, **context), (now, context))
    return Screen(html, scene, match.version, match.seq)


def shown(match: Match, viewer: Seat | Role) -> Shown:
    """Return the viewer's view, with what the classroom adds to it."""
    seat, actor = (viewer, viewer.number) if isinstance(viewer, Seat) else (None, viewer)
    view = snapshots.lesson_of(match).view(snapshots.load(match, seat), actor)
    standings = match.session.school_class.standings
    return Shown(view, roll.players(match), standings, seat.number if seat else None)


def _drawn(match: Match, template: str, now: Shown, **context: object) -> tuple[str, object]:
    pages = PAGES[match.session.lesson]
    html = fragment(
        f"{pages.templates}/{template}.html",
        view=now.view,
        players=now.players,
        standings=now.standings,
        pages=pages,
        match=match,
        **context,
    )
    return html, pages.scene(now)
