"""Keeping account of what bots did in each seat, so that none of it is told as a child's."""

from itertools import zip_longest
from typing import Any

from quizapp.lessons.table.rules import Rules
from quizapp.lessons.table.state import BotPlay, Table


def after_move(
    rules: Rules[Any, Any], before: Table[Any], after: Table[Any], mover: int, bots: frozenset[int]
) -> dict[int, BotPlay]:
    """Return `bot_play` with one more move's events and ledger lines put down to `bots`."""
    found = dict(before.bot_play)
    for seat in bots:
        so_far = found.get(seat, BotPlay())
        pairs = zip_longest(*(rules.ledger_lines(t.game, seat) for t in (before, after)))
        changed = {number for number, (old, new) in enumerate(pairs) if old != new}
        found[seat] = BotPlay(
            moved=so_far.moved or seat == mover,
            events=tuple(n for n in after.log_numbers if n > before.logged or n in so_far.events),
            lines=tuple(sorted({*so_far.lines, *changed})),
        )
    return found


def everything(rules: Rules[Any, Any], table: Table[Any], seat: int) -> BotPlay:
    """Return the account of a seat in which all that has happened was a bot's doing."""
    lines = range(len(rules.ledger_lines(table.game, seat)))
    return BotPlay(rules.has_moved(table.game, seat), tuple(table.log_numbers), tuple(lines))
