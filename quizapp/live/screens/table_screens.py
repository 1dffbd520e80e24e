"""Building the screen of one board-game table, for a device or for the projector."""

from collections.abc import Callable, Container, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import msgspec
from markupsafe import Markup

from quizapp.core import access, rosters, snapshots
from quizapp.core.avatars import Looks
from quizapp.core.database.cache import get_or_set
from quizapp.core.i18n import languages
from quizapp.core.models import Match, Seat
from quizapp.lesson_ui.registry import GAMES
from quizapp.lesson_ui.table.pages import Names, TablePages
from quizapp.lessons.interface import Role
from quizapp.lessons.kinds.registry import KINDS
from quizapp.lessons.table.state import FACT
from quizapp.lessons.table.views import Beat, TableView
from quizapp.live import bots
from quizapp.live.open_questions import facts_are_hidden
from quizapp.live.screens import Screen, fragment, table_endings, table_names
from quizapp.live.screens.table_endings import Finisher

_BEATS_KEPT = 16
_YOU = Markup("<!-- you -->")


@dataclass(frozen=True, eq=False)
class Room:
    """What every screen at a table shows alike. It is worked out once for each move."""

    view: TableView[Any]
    seated: Names
    names: Names
    """Of whoever is playing in each seat now."""
    credited: Names
    looks: Sequence[Looks]
    finishers: Sequence[Finisher]
    ranked: bool
    """Whether it may say who won."""
    log: list[str]
    scene: Mapping[str, msgspec.Raw]
    parts: dict[Hashable, str] = field(default_factory=dict)

    def once(self, *key: Hashable, caller: Callable[[], str]) -> str:
        """Render a template's `call` block once. It must not depend on who is looking."""
        if key not in self.parts:
            self.parts[key] = caller()
        return self.parts[key]

    def players(self, mine: Container[int], you: str, caller: Callable[[str], str]) -> str:
        """Render the players once, with a gap for each, and put `you` in the viewer's gaps."""
        parts = str(self.once("players", caller=partial(caller, _YOU))).split(_YOU)
        return Markup("".join(f"{part}{you if n in mine else ''}" for n, part in enumerate(parts)))


def for_device(seats: Sequence[Seat]) -> Screen:
    """Return a device's screen. If shared, its turn and its question may be two children's."""
    match = seats[0].match
    lesson, state = snapshots.table_lesson(match.session), snapshots.load(match)
    # T16: a finished game's board is no place to look up the answer to another game's question.
    over = lesson.is_over(state.shared)
    hidden = facts_are_hidden(access.student()) if over else lesson.hides_facts(state.shared)
    room = room_at(match, hidden)
    views = [lesson.from_seat(state, room.view, s.number) for s in seats if not s.played_by_bot]
    views = [_without_answer(view) for view in views] if hidden else views
    # The answer that moves play on comes last, or its outcome would give the others a hint.
    asked = sorted((v for v in views if v.question), key=lambda v: v.seat in v.waiting_for)
    shown = next(iter((*(view for view in views if view.prompt), *asked, *views)), room.view)
    by_bot = [seat for seat in seats if over and bots.made_every_move(seat)]
    html = fragment(
        "table/seat.html",
        **_context(match, room, shown),
        mine=seats,
        yours=[seat.number for seat in seats if not seat.stand_in and seat not in by_bot],
        asked=next(iter(asked), None),
        own_names=room.seated,
        by_bot=by_bot,
        told=_verdicts(views, shared=len(seats) > 1),
    )
    # A child who is watching would take lit spaces for their own turn.
    scene = _scene(room, shown, lights=bool(shown.prompt))
    return Screen(html, scene, match.version, max(seat.seq for seat in seats))


def _verdicts(views: Sequence[TableView[Any]], shared: bool) -> list[TableView[Any]]:
    """Return the views whose feedback may be shown. One child's could be a hint to the next."""
    hints = shared and any(view.question for view in views)
    return [view for view in views if view.feedback and (view.feedback.of_move or not hints)]


def for_projector(match: Match) -> Screen:
    """Return the projector's screen. A question at any table hides its facts (T16)."""
    room = room_at(match, any(map(snapshots.hides_facts, match.session.matches)))
    view = room.view
    lights = bool(view.waiting_for) and GAMES[match.session.lesson].lights_projector(view.game)
    html = fragment("table/projector.html", **_context(match, room, view), yours=())
    return Screen(html, _scene(room, view, lights), match.version, match.seq)


def _without_answer(view: TableView[Any]) -> TableView[Any]:
    """Return the view without the capital that the seat's last question told."""
    told = view.feedback
    if told and told.code in KINDS:
        return replace(view, feedback=replace(told, answer=None))
    return view


def _context(match: Match, room: Room, view: TableView[Any]) -> dict[str, object]:
    pages = GAMES[match.session.lesson]
    return {"view": view, "pages": pages, "match": match, "names": room.names, "room": room}


def _scene(room: Room, view: TableView[Any], lights: bool) -> dict[str, object]:
    lit = room.scene["lit"] if lights else ()
    return {**room.scene, "lit": lit, "prompt": view.prompt and view.prompt.id, "seat": view.seat}


def room_at(match: Match, facts_hidden: bool) -> Room:
    key = room_at, match.id, languages.current(), facts_hidden
    return get_or_set(key, lambda: _new_room(match, facts_hidden), match.version)


def _new_room(match: Match, facts_hidden: bool) -> Room:
    view = snapshots.table_lesson(match.session).view(snapshots.load(match), Role.PROJECTOR)
    pages = GAMES[match.session.lesson]
    names = table_names.seated(match, rosters.short_names(match.session.school_class))
    # A saved game may not say which events were a bot's. In these seats they all were.
    unplayed = {
        seat.number
        for seat in match.seats
        if (seat.played_by_bot and not seat.seq) or bots.past_is_unrecorded(seat)
    }
    beats, key = [], (_told, match.id, languages.current())
    for beat in view.beats:  # Each stays in the log for a dozen moves.
        if not (facts_hidden and beat.event.code == FACT):
            told = partial(_told, pages, beat, names, unplayed)
            beats.append(get_or_set((key, beat.number % _BEATS_KEPT), told, told.args))
    drawn, looks = pages.scene(view), table_endings.looks_at(match)
    trucks, credited = [worn.truck for worn in looks], table_names.credited(match, names, view.over)
    scene = {
        **vars(drawn),
        "pieces": [piece.driven(trucks) for piece in drawn.pieces],
        "captions": {} if facts_hidden else drawn.captions,
        "beats": beats,
    }
    return Room(
        replace(view, beats=()),
        names,
        table_names.with_bots(names, bots.seats(match)),
        credited,
        looks,
        table_endings.finishers(match, view, credited),
        table_endings.is_ranked(match),
        [beat["text"] for beat in beats],
        {name: msgspec.Raw(msgspec.json.encode(part)) for name, part in scene.items()},
    )


def _told(pages: TablePages, beat: Beat, names: Names, unplayed: set[int]) -> dict[str, Any]:
    """Return a beat's words, and whatever moves while they are told."""
    text = pages.tell(beat.event, table_names.with_bots(names, beat.bots | unplayed))
    motion = pages.motion(beat.event)
    moving = vars(motion) if motion.chance or motion.piece else {}
    return {"number": beat.number, "seconds": beat.seconds, "text": text, **moving}
