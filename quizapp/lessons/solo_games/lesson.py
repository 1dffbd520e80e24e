"""The solo games as lessons. A round is played in the browser, and handed in as one move."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random

import msgspec

from quizapp.lessons.interface import (
    Actor,
    Lesson,
    Marked,
    MatchState,
    Move,
    MoveContext,
    Offer,
    Outcome,
    Prompt,
    Refusal,
)
from quizapp.lessons.solo.state import SEAT, Phase
from quizapp.lessons.solo.views import SoloView
from quizapp.lessons.solo_games import evidence, judging
from quizapp.lessons.solo_games.evidence import Finding, FirstTry
from quizapp.lessons.solo_games.state import Player, Result, Round, Try, Variant

_HAND_IN = "hand_in"
_BOT_MS = 2000

State = MatchState[Round, Player]


def hand_in(tries: tuple[Try, ...]) -> Move:
    return Move(SEAT, _HAND_IN, _HAND_IN, msgspec.json.encode(tries).decode())


@dataclass(eq=False)
class SoloGame(Lesson[Round, Round, Player]):
    key: str
    variants: tuple[Variant, ...]
    """The easier comes first."""
    finding: Callable[[Variant, FirstTry], Finding | None]

    format = 1
    shared_type = Round
    seat_type = Player

    def set_up(self, settings: Round, seats: int, context: MoveContext) -> State:
        if settings.variant not in self.variants:
            raise Refusal("round_impossible")
        return MatchState(settings, {SEAT: Player()})

    def prompts(self, state: State, actor: Actor) -> tuple[Prompt, ...]:
        is_asked = actor == SEAT and not self.is_over(state.shared)
        return (Prompt(_HAND_IN, (Offer(_HAND_IN, None),)),) if is_asked else ()

    def apply(self, state: State, move: Move, context: MoveContext) -> Outcome[Round, Player]:
        """Judge the tries, and mark each first try that shows something."""
        try:
            tries = msgspec.json.decode(move.value, type=tuple[Try, ...])
        except msgspec.DecodeError:
            raise Refusal("round_impossible") from None
        round_ = state.shared
        result = judging.judge(round_.states, tries)
        marks: list[Marked] = []
        for first in evidence.first_tries(round_, tries):
            if found := self.finding(round_.variant, first):
                item, at = len(marks) + 1, round_.began_at + first.made.ms / 1000
                marks.append(Marked(SEAT, item, found.question, found.given, found.verdict, at))
        return Outcome(replace(round_, result=result), marks=tuple(marks))

    def view(self, state: State, viewer: Actor) -> SoloView:
        """Return a last screen: the round itself is drawn by the browser."""
        total = len(state.shared.states)
        return SoloView(Phase.OVER, total, total, None, "", (), None, None, None, ())

    def is_over(self, shared: Round) -> bool:
        return shared.result is not None

    def points(self, state: State) -> Mapping[int, int]:
        return {SEAT: state.shared.result.right if state.shared.result else 0}

    def bot(self, state: State, seat: int, rng: Random) -> Move:
        """Return a whole round, in which each state is first a guess between it and another."""
        postals, tries = state.shared.states, list[Try]()
        for postal in rng.sample(postals, len(postals)):
            among = tuple(dict.fromkeys((postal, rng.choice(postals))))
            for given in dict.fromkeys((rng.choice(among), postal)):
                tries.append(Try(postal, given, (len(tries) + 1) * _BOT_MS, among))
        return hand_in(tuple(tries))

    def forget(self, state: State, seat: int) -> Outcome[Round, Player]:
        nothing = Result(0, len(state.shared.states), 0, complete=False)
        return Outcome(replace(state.shared, result=nothing))

    def hides_facts(self, shared: Round) -> bool:
        return False


_ALL = (
    SoloGame("map-run", (Variant.STATES, Variant.CAPITALS), evidence.of_map_run),
    SoloGame("jigsaw", (Variant.OUTLINES, Variant.BLANK), evidence.of_jigsaw),
    SoloGame("match", (Variant.CAPITALS, Variant.ABBREVIATIONS), evidence.of_match),
)
SOLO_GAMES = {game.key: game for game in _ALL}
