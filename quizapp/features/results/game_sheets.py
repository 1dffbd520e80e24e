"""A board game's results in words. The screen and the PDF show the same rows."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace

from flask_babel import gettext

from quizapp.core import excusals, rosters, snapshots
from quizapp.core.formats import score
from quizapp.core.i18n import facts
from quizapp.core.models import ClassSession, Seat
from quizapp.core.pdf.rows import GameAnswerRow, Ledger, PlaceRow, PlayerPage, TableRow
from quizapp.features.results import table_results
from quizapp.features.results.quiz_sheets import marked_excused
from quizapp.features.results.table_results import PlayerResult, TableResult
from quizapp.lesson_ui.registry import GAMES
from quizapp.lesson_ui.table.pages import TablePages
from quizapp.lessons.interface import Verdict
from quizapp.lessons.table.state import BotPlay
from quizapp.live import bots
from quizapp.live.screens import table_names


@dataclass(frozen=True)
class GameSheet:
    tables: list[TableRow]
    pages: dict[int, PlayerPage]
    """By student id, in the order of the roster."""
    to_print: list[PlayerPage]
    """Without those whose every move was a bot's."""


def of_session(session: ClassSession) -> GameSheet:
    pages, roster = GAMES[session.lesson], rosters.roster(session.school_class)
    excused = excusals.excused_in(session)
    listed = _noting_excusals(rosters.full_names(session.school_class), excused)
    # A page goes home, so it has no number to tell two children of one name apart.
    own = _noting_excusals({student.id: student.name for student in roster}, excused)
    tables, found, unplayed = [], {}, set()
    for match, table in zip(session.matches, table_results.of_session(session), strict=True):
        names = table_names.seated(match, listed)
        places = (_place(pages, table, player, names[player.seat]) for player in table.players)
        tables.append(TableRow(table.number, _note(table), tuple(places)))
        for player in table.players:
            if player.all_by_bot:
                unplayed.add(player.student_id)
            if player.student_id:
                seat = match.seats[player.seat]
                found[player.student_id] = _page(seat, table, player, own[player.student_id])
    ordered = {student.id: found[student.id] for student in roster if student.id in found}
    to_print = [page for key, page in ordered.items() if key not in unplayed]
    return GameSheet(tables, ordered, to_print)


def page_of(session: ClassSession, student_id: int) -> PlayerPage | None:
    return of_session(session).pages.get(student_id)


def _noting_excusals(names: Mapping[int, str], excused: Container[int]) -> dict[int, str]:
    return {key: marked_excused(name) if key in excused else name for key, name in names.items()}


def _note(table: TableResult) -> str:
    if table.played_out:
        return str(gettext("Finished"))
    return str(gettext("Ended early") if table.over else gettext("Still playing"))


def _place(pages: TablePages, table: TableResult, player: PlayerResult, name: str) -> PlaceRow:
    marks = _marks(player) if player.student_id else ""
    if player.student_id and player.all_by_bot:
        name = table_names.bot_for(player.seat, name)
    return PlaceRow(
        player.place, name, pages.standing(table.game, player.seat), marks, player.student_id
    )


def _marks(player: PlayerResult) -> str:
    if player.all_by_bot:
        return str(gettext("Absent; a bot played") if player.absent else gettext("A bot played"))
    return score(player.score) if player.marks else str(gettext("No questions"))


def _page(seat: Seat, table: TableResult, player: PlayerResult, name: str) -> PlayerPage:
    pages = GAMES[seat.match.session.lesson]
    answers = tuple(
        GameAnswerRow(
            text=pages.in_print(mark.question),
            given=facts.given_to(pages.say(mark.question.code, mark.given), mark.question),
            answer=facts.place(pages.say(mark.question.code, mark.question.answer)),
            right=mark.verdict is Verdict.RIGHT,
        )
        for mark in player.marks
        if mark.verdict is not Verdict.AWAY  # The teacher has said that it does not count.
    )
    return PlayerPage(name, table.number, ledger_of(seat), player.score.right, answers)


def ledger_of(seat: Seat) -> Ledger:
    """Return the seat's ledger, which gives its student nothing that a bot did as their own."""
    if bots.made_every_move(seat):
        note = gettext("A bot made every move in this seat, so there is nothing to show.")
        return Ledger(gettext("A bot played"), (), 0, (), (), note=note)
    session, table = seat.match.session, snapshots.load_shared(seat.match)
    game = snapshots.table_lesson(session).rules.look(table.game, facts_hidden=True)
    by_bot = table.bot_play.get(seat.number, BotPlay())
    ledger = GAMES[session.lesson].ledger(game, seat.number, by_bot.lines)
    if not by_bot.moved:
        return ledger
    return replace(ledger, note=gettext("A bot played part of this game for you."))
