"""The screens of a lesson that the whole class plays at its own pace."""

from quizapp.core import audiences, avatars, snapshots
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import Match, Seat
from quizapp.lesson_ui.interface import Player, Shown
from quizapp.lesson_ui.registry import PAGES
from quizapp.lessons.interface import Role
from quizapp.live.screens import Screen, fragment


def for_seat(seat: Seat) -> Screen:
    match, now = seat.match, shown(seat.match, seat)
    html, scene = _drawn(match, "seat", now, me=now.players.get(seat.number))
    return Screen(html, scene, match.version, seat.seq)


def for_staff(match: Match, role: Role, **context: object) -> Screen:
    html, scene = _drawn(match, role, shown(match, role), **context)
    return Screen(html, scene, match.version, match.seq)


def shown(match: Match, viewer: Seat | Role) -> Shown:
    """Return the viewer's view, with what the classroom adds to it."""
    seat, actor = (viewer, viewer.number) if isinstance(viewer, Seat) else (None, viewer)
    view = snapshots.lesson_of(match).view(snapshots.load(match, seat), actor)
    standings = match.session.school_class.standings
    return Shown(view, players(match), standings, seat.number if seat else None)


def players(match: Match) -> dict[int, Player]:
    """Return how each seat's child appears to the class. A removed student is left out."""

    def find() -> dict[int, Player]:
        names = audiences.short_names(match.session)
        looks = avatars.of_class(match.session.school_class)
        return {
            seat.number: Player(names[each], looks[each].avatar, looks[each].truck)
            for seat in match.seats
            if (each := seat.student_id) and each in names
        }

    return get_or_set((players, match.id), find, len(match.seats))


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
