"""Building the screen of one board-game table, for a device or for the projector."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

import msgspec

from quizapp.core import access, rosters, snapshots
from quizapp.core.avatars import Looks
from quizapp.core.database.cache import get_or_set
from quizapp.core.i18n import languages
from quizapp.core.models import Match, Seat
from quizapp.lesson_ui.registry import GAMES
from quizapp.lesson_ui.table.pages import Names
from quizapp.lessons.interface import Event, Role
from quizapp.lessons.kinds.registry import KINDS
from quizapp.lessons.table.state import FACT
from quizapp.lessons.table.views import TableView
from quizapp.live import bots, open_questions
from quizapp.live.screens import Screen, fragment, table_endings, table_names
from quizapp.live.screens.table_endings import Finisher

_BEATS_KEPT = 4096


@dataclass(frozen=True)
class _Room:
    """What every screen at a table shows alike. It is worked out once for each move."""

    names: Names
    """Of whoever is playing in each seat now."""
    credited: Names
    looks: Sequence[Looks]
    finishers: Sequence[Finisher]
    ranked: bool
    """Whether it may say who won."""
    log: list[str]
    lit: Sequence[str]
    scene: Mapping[str, msgspec.Raw]
    parts: dict[Hashable, str] = field(default_factory=dict)

    def once(self, *key: Hashable, caller: Callable[[], str]) -> str:
        """Render a template's `call` block once. It must not depend on who is looking."""
        if key not in self.parts:
            self.parts[key] = caller()
        return self.parts[key]


def short_names_at(match: Match) -> tuple[str, ...]:
    return get_or_set(
        (short_names_at, match.id),
        lambda: table_names.seated(match, rosters.short_names(match.session.school_class)),
        match.version,
    )


def for_device(seats: Sequence[Seat]) -> Screen:
    """Return a device's screen. If shared, its turn and its question may be two children's."""
    match = seats[0].match
    lesson, state = snapshots.table_lesson(match.session), snapshots.load(match)
    # T16: a finished game's board is no place to look up the answer to another game's question.
    over = lesson.is_over(state.shared)
    hidden = (
        open_questions.facts_are_hidden(access.student())
        if over
        else lesson.hides_facts(state.shared)
    )
    views = [lesson.view(state, seat.number) for seat in seats if not seat.played_by_bot]
    views = [_without_facts(view) for view in views] if hidden else views
    # The answer that moves play on comes last, or its outcome would give the others a hint.
    asked = sorted((v for v in views if v.question), key=lambda v: v.seat in v.waiting_for)
    foremost = (*(view for view in views if view.prompt), *asked, *views)
    shown = next(iter(foremost), None) or lesson.view(state, Role.PROJECTOR)
    return _screen(
        match,
        shown,
        max(seat.seq for seat in seats),
        "table/seat.html",
        facts_hidden=hidden,
        lights=bool(shown.prompt),  # A child who is watching would take them for their own turn.
        mine=seats,
        asked=next(iter(asked), None),
        own_names=short_names_at(match),
        by_bot=[seat for seat in seats if bots.made_every_move(seat)] if over else [],
        told=_verdicts(views, shared=len(seats) > 1),
    )


def _verdicts(views: Sequence[TableView[Any]], shared: bool) -> list[TableView[Any]]:
    """Return the views whose feedback may be shown. One child's could be a hint to the next."""
    hints = shared and any(view.question for view in views)
    return [view for view in views if view.feedback and (view.feedback.of_move or not hints)]


def for_projector(match: Match) -> Screen:
    """Return the projector's screen. A question at any table hides its facts (T16)."""
    lesson = snapshots.table_lesson(match.session)
    hidden = any(map(snapshots.hides_facts, match.session.matches))
    view = lesson.view(snapshots.load(match), Role.PROJECTOR)
    lights = bool(view.waiting_for) and GAMES[match.session.lesson].lights_projector(view.game)
    return _screen(match, view, match.seq, "table/projector.html", hidden, lights)


def _without_facts(view: TableView[Any]) -> TableView[Any]:
    """Return the view without the capitals that earlier questions told."""
    told = view.feedback
    return replace(
        view,
        beats=tuple(beat for beat in view.beats if beat.event.code != FACT),
        feedback=replace(told, answer=None) if told and told.code in KINDS else told,
    )


def _screen(
    match: Match,
    view: TableView[Any],
    seq: int,
    template: str,
    facts_hidden: bool,
    lights: bool,
    **more: object,
) -> Screen:
    view = _without_facts(view) if facts_hidden else view
    key = (_Room, match.id, languages.current())
    room = get_or_set(key, lambda: _room(match, view, facts_hidden), (match.version, facts_hidden))
    pages, names = GAMES[match.session.lesson], room.names
    html = fragment(template, view=view, pages=pages, match=match, names=names, room=room, **more)
    scene = {
        **room.scene,
        "lit": room.lit if lights else (),
        "prompt": view.prompt.id if view.prompt else None,
        "seat": view.seat,
    }
    return Screen(html, scene, match.version, seq)


def _room(match: Match, view: TableView[Any], facts_hidden: bool) -> _Room:
    lesson, names, language = match.session.lesson, short_names_at(match), languages.current()
    # A saved game may not say which events were a bot's. In these seats they all were.
    unplayed = {
        seat.number
        for seat in match.seats
        if (seat.played_by_bot and not seat.seq) or bots.past_is_unrecorded(seat)
    }
    beats = [
        {
            "number": beat.number,
            "seconds": beat.seconds,
            **_told(
                lesson, beat.event, table_names.with_bots(names, beat.bots | unplayed), language
            ),
        }
        for beat in view.beats
    ]
    drawn = GAMES[lesson].scene(view)
    looks, credited = table_endings.looks_at(match), table_names.credited(match, names, view.over)
    scene = {
        **vars(drawn),
        "pieces": [piece.driven([worn.truck for worn in looks]) for piece in drawn.pieces],
        "captions": {} if facts_hidden else drawn.captions,
        "beats": beats,
    }
    encoded = {name: msgspec.Raw(msgspec.json.encode(part)) for name, part in scene.items()}
    return _Room(
        table_names.with_bots(names, bots.seats(match)),
        credited,
        looks,
        table_endings.finishers(match, view, credited),
        table_endings.is_ranked(match),
        [str(beat["text"]) for beat in beats],
        drawn.lit,
        encoded,
    )


@lru_cache(_BEATS_KEPT)
def _told(lesson: str, event: Event, names: Names, _language: str) -> dict[str, object]:
    """Return an event's words and motion, cached since it stays in the log for a dozen moves."""
    return {"text": GAMES[lesson].tell(event, names), **vars(GAMES[lesson].motion(event))}
