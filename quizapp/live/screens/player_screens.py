"""A quiz player's screen, rendered once for all who see the same.

Cards differ from child to child, but change only at a reveal. The rest changes with each answer,
but a class has few kinds of it. So the two are kept apart. Their templates get nothing but the
key that they are kept under, so a kept one can be neither stale nor somebody else's.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import msgspec

from quizapp.core import avatars, snapshots
from quizapp.core.database import db
from quizapp.core.database.cache import get_or_set
from quizapp.core.i18n import languages
from quizapp.core.models import ClassSession, Seat, Student
from quizapp.lesson_ui.interface import Player
from quizapp.lesson_ui.registry import PAGES
from quizapp.lesson_ui.teams.wording import Team
from quizapp.lessons.quiz.state import Phase
from quizapp.lessons.quiz.team_scores import Cheer
from quizapp.lessons.quiz.views import PlayerView
from quizapp.live import teams
from quizapp.live.screens import Screen, fragment, quiz_standings
from quizapp.live.screens.quiz_standings import PODIUM_PLACES

_MAX_SHARED = 100


@dataclass(frozen=True)
class Company:
    """What a screen tells of the child among the others. While a question is open, nothing."""

    avatar: str = ""
    team: Team | None = None
    teammates: tuple[Player, ...] = ()
    gain: int = 0
    """The team's points for the question just revealed."""
    cheer: Cheer | None = None
    place: int | None = None
    """At the end, a place on the podium: the team's if there are teams. It is never the last."""
    tied: bool = False


def for_seat(seat: Seat, view: PlayerView) -> Screen:
    match, stage, language = seat.match, view.stage, languages.current()
    team, over = teams.team_at(seat), stage.phase is Phase.OVER
    right, asked = (view.right, view.asked) if over else (0, 0)
    common = replace(view, cards=(), draft="", right=right, asked=asked)
    company = _company(seat, view, team)
    key, draw = (common, company, language), partial(_stage, match.session, common, company)
    html, scene = _shared(("stages", match.id), match.version, key, draw)
    if not (over or stage.phase is Phase.LOBBY or stage.aloud):
        hand = partial(fragment, "quiz/cards.html", cards=view.cards, team=team)
        revealed = stage.number - (stage.phase is Phase.OPEN)
        html += _shared(("hands", match.id), revealed, (view.cards, team, language), hand)
    call_in = bool(view.prompt and not view.given)
    return Screen(html, scene, match.version, seat.seq, call_in=call_in, draft=view.draft)


def _shared(name: Hashable, version: int, key: Hashable, draw: Callable[[], Any]) -> Any:
    """Return what is drawn for `key`. The class keeps a few of each name, until a new version."""
    drawn: dict[Hashable, Any] = get_or_set(name, dict, version)
    if (found := drawn.get(key)) is None:
        if len(drawn) >= _MAX_SHARED:  # Each thing that is typed makes another.
            drawn.clear()
        found = drawn[key] = draw()
    return found


def _company(seat: Seat, view: PlayerView, team: Team | None) -> Company:
    match, phase = seat.match, view.stage.phase
    if phase is Phase.LOBBY and team:
        return Company(team=team, teammates=quiz_standings.members(match, team.number))
    if phase in (Phase.LOBBY, Phase.OVER):
        avatar = avatars.avatar_of(db.session.get_one(Student, seat.student_id))
        place, tied = _place(seat, team) if phase is Phase.OVER else (None, False)
        return Company(avatar, team, place=place, tied=tied)
    if view.stage.aloud:
        return Company(team=team)
    if team and view.stage.solution and match.session.school_class.standings:
        board = quiz_standings.of_teams(match)
        if row := board.of(team.number):
            gain = 0 if board.discreet else row.points - row.before
            return Company(team=team, gain=gain, cheer=row.cheer)
    return Company()


def _place(seat: Seat, team: Team | None) -> tuple[int | None, bool]:
    """Return the place that the child is told of, if any, and whether it is shared."""
    match = seat.match
    if not (match.session.school_class.standings and snapshots.load_shared(match).settings.podium):
        return None, False
    if team:
        scored = {row.team: (row.place, row.points) for row in quiz_standings.of_teams(match).rows}
    else:
        scored = {row.seat: (row.place, row.points) for row in quiz_standings.of_students(match)}
    place, points = scored.get(team.number if team else seat.number, (0, 0))
    places = [each for each, _points in scored.values()]
    if not points or place > PODIUM_PLACES or 1 < place == max(places):
        return None, False
    return place, places.count(place) > 1


def _stage(session: ClassSession, view: PlayerView, company: Company) -> tuple[str, object]:
    pages = PAGES[session.lesson]
    context = {"view": view, "company": company, "pages": pages, "session_id": session.id}
    scene = pages.scene(view)
    return fragment("quiz/seat.html", **context), scene and msgspec.Raw(msgspec.json.encode(scene))
