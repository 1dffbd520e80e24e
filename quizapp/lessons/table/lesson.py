"""A board game behind the Lesson interface. A game supplies the methods in `Rules`."""

from dataclasses import replace
from itertools import zip_longest
from random import Random
from typing import Any

from quizapp.lessons import asking
from quizapp.lessons.interface import (
    Actor,
    Lesson,
    MatchState,
    Move,
    MoveContext,
    Offer,
    Outcome,
    Prompt,
    Refusal,
    Role,
    Skill,
    ranked,
)
from quizapp.lessons.table import views
from quizapp.lessons.table.rules import Rules
from quizapp.lessons.table.state import (
    FACT,
    MAX_PLAYERS,
    MIN_PLAYERS,
    Asked,
    BotPlay,
    Chair,
    Table,
)
from quizapp.lessons.table.step import Step

TableState = MatchState[Table[Any], Chair]
TableOutcome = Outcome[Table[Any], Chair]

TEACHER_PROMPT = "table"
_LOG_LENGTH = 12


class TableLesson(Lesson[Any, Table[Any], Chair]):
    seat_type = Chair

    def __init__(self, rules: Rules[Any, Any]) -> None:
        self.rules = rules
        self.key, self.format = rules.key, rules.format
        self.shared_type = Table[rules.game_type]  # type: ignore[name-defined]

    def set_up(self, settings: Any, seats: int, context: MoveContext) -> TableState:
        if not MIN_PLAYERS <= seats <= MAX_PLAYERS:
            raise Refusal("table_size", least=MIN_PLAYERS, most=MAX_PLAYERS)
        game = self.rules.new_game(settings, seats, context.rng)
        table = Table(game, ready_at=context.now, bot_play=dict.fromkeys(range(seats), BotPlay()))
        return MatchState(table, dict.fromkeys(range(seats), Chair()))

    def is_over(self, shared: Table[Any]) -> bool:
        return shared.ended_early or (self.rules.is_finished(shared.game) and not shared.asked)

    def waiting_for(self, table: Table[Any]) -> tuple[int, ...]:
        """Return the seats that hold up play. A finished game waits for its last questions."""
        if table.paused or table.ended_early:
            return ()
        if self.rules.is_finished(table.game):
            return tuple(sorted({asked.seat for asked in table.asked}))
        held_up = tuple(asked.seat for asked in table.asked if asked.awaited)
        return held_up or self.rules.movers(table.game)

    def prompts(self, state: TableState, actor: Actor) -> tuple[Prompt, ...]:
        table = state.shared
        if actor is Role.TEACHER and not self.is_over(table):
            actions = ("resume" if table.paused else "pause", "end")
            return (Prompt(TEACHER_PROMPT, tuple(map(Offer, actions)), awaited=table.paused),)
        if not isinstance(actor, int) or table.paused or table.ended_early:
            return ()
        finished = self.rules.is_finished(table.game)
        questions = (
            Prompt(asked.prompt, (asking.answer_offer(asked.question),), asked.awaited or finished)
            for asked in _put_to(state, actor)
        )
        return (*filter(None, [self._turn(table, actor)]), *questions)

    def _turn(self, table: Table[Any], seat: int) -> Prompt | None:
        if table.paused or table.ended_early or seat not in self.rules.movers(table.game):
            return None
        return Prompt(self.rules.prompt_id(table.game), self.rules.offers(table.game))

    def play(self, state: TableState, move: Move, context: MoveContext) -> TableOutcome:
        try:
            return super().play(state, move, context)
        except Refusal as refusal:
            code = self._exact_refusal(state.shared, move, refusal.code)
            raise Refusal(code, **refusal.values) from None

    def _exact_refusal(self, table: Table[Any], move: Move, code: str) -> str:
        if code == "stale" and table.paused:
            return "paused"
        if move.prompt != self.rules.prompt_id(table.game):
            return "moved_on" if code == "stale" else code
        if code == "stale":
            return "not_your_turn"
        return self.rules.illegal_refusal(move) if code == "not_offered" else code

    def apply(self, state: TableState, move: Move, context: MoveContext) -> TableOutcome:
        table, step = state.shared, Step(state.shared, context)
        if move.by is Role.TEACHER:
            return Outcome(self._after_command(table, move.action, context.now))
        if asked := next((a for a in _put_to(state, move.by) if a.prompt == move.prompt), None):
            judged = asking.judge(asked.question, move.value)
            step.close(asked, judged.text, judged.right)
            game = self.rules.answered(table.game, asked, judged.right, step)
        else:
            if not self.rules.keeps_verdict(table.game):
                step.told.pop(int(move.by), None)
            game = self.rules.move(table.game, move, step)
        watching = sum(map(self.rules.seconds, step.events))
        changed = Table(
            game,
            log=(*table.log, *step.events)[-_LOG_LENGTH:],
            logged=table.logged + len(step.events),
            ready_at=max(table.ready_at, context.now) + watching if watching else table.ready_at,
            asked=tuple(step.asked),
            items=step.items,
            told=step.told,
        )
        by_bots = {seat: self._bot_play(table, changed, seat, move) for seat in context.bots}
        changed = replace(changed, bot_play=table.bot_play | by_bots)
        return Outcome(changed, events=tuple(step.events), marks=tuple(step.marks))

    def _bot_play(self, before: Table[Any], after: Table[Any], seat: int, move: Move) -> BotPlay:
        """Credit a move's events and ledger lines to a seat's bot, and not to its child."""
        so_far = before.bot_play.get(seat, BotPlay())
        pairs = zip_longest(*(self.rules.ledger_lines(t.game, seat) for t in (before, after)))
        changed = {number for number, (old, new) in enumerate(pairs) if old != new}
        return BotPlay(
            moved=so_far.moved or seat == move.by,
            events=tuple(n for n in after.log_numbers if n > before.logged or n in so_far.events),
            lines=tuple(sorted({*so_far.lines, *changed})),
        )

    def _after_command(self, table: Table[Any], action: str, now: float) -> Table[Any]:
        if action != "end":
            return replace(table, paused=action == "pause", ready_at=now)
        # Questions that were cut short count for nobody.
        cut_short = not self.rules.is_finished(table.game)
        game = self.rules.stopped(table.game) if cut_short else table.game
        return replace(table, game=game, paused=False, ended_early=cut_short, asked=())

    def view(self, state: TableState, viewer: Actor) -> views.TableView[Any]:
        table, hidden = state.shared, self.hides_facts(state.shared)
        public = views.TableView(
            game=self.rules.look(table.game, hidden),
            paused=table.paused,
            over=self.is_over(table),
            played_out=self.rules.is_finished(table.game),
            waiting_for=self.waiting_for(table),
            thinking=frozenset(asked.seat for asked in table.asked),
            beats=tuple(
                views.Beat(number, event, self.rules.seconds(event), views.bots_at(table, number))
                for at, (number, event) in enumerate(zip(table.log_numbers, table.log, strict=True))
                if not (hidden and event.code == FACT)
                and self.rules.is_shown(event, table.log[:at])
            ),
            standings=ranked(self.points(state)) if self.is_over(table) else (),
        )
        return self.from_seat(state, public, viewer) if isinstance(viewer, int) else public

    def from_seat(
        self, state: TableState, public: views.TableView[Any], seat: int
    ) -> views.TableView[Any]:
        """Add what only one seat sees to the view that the whole table shares."""
        return replace(
            public,
            seat=seat,
            prompt=self._turn(state.shared, seat),
            question=views.open_question(state, seat),
            feedback=views.feedback(state.shared, seat),
        )

    def points(self, state: TableState) -> dict[int, int]:
        return dict(enumerate(self.rules.points(state.shared.game)))

    def bot(self, state: TableState, seat: int, rng: Random) -> Move:
        table = state.shared
        if asked := next(iter(_put_to(state, seat)), None):
            return Move(seat, asked.prompt, "answer", asking.guess(asked.question, rng))
        action, value = self.rules.choose(table.game, seat, rng)
        return Move(seat, self.rules.prompt_id(table.game), action, value)

    def forget(self, state: TableState, seat: int) -> TableOutcome:
        """Erase a seat's last verdict. Its moves stay, as a bot's: others' ledgers rest on them."""
        told = {other: told for other, told in state.shared.told.items() if other != seat}
        return Outcome(replace(state.shared, told=told))

    def put_down_to_bot(self, table: Table[Any], seat: int) -> Table[Any]:
        """Return the table with the seat's whole past as a bot's, for a child who now takes it."""
        lines = tuple(range(len(self.rules.ledger_lines(table.game, seat))))
        past = BotPlay(self.rules.has_moved(table.game, seat), tuple(table.log_numbers), lines)
        return replace(table, bot_play={**table.bot_play, seat: past})

    def hides_facts(self, shared: Table[Any]) -> bool:
        return any(asked.question.skill is not Skill.MONEY for asked in shared.asked)


def _put_to(state: TableState, actor: Actor) -> list[Asked]:
    """Return the actor's open questions, with their accommodations. Snapshots keep every choice."""
    return [
        replace(a, question=asking.as_asked(a.question, state.accommodations_of(a.seat)))
        for a in state.shared.asked
        if a.seat == actor
    ]
