"""The Trucking Game's rules, gathered for TableLesson."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from quizapp.lessons.interface import Event, Move, Offer, Skill
from quizapp.lessons.table.rules import Rules
from quizapp.lessons.table.state import FACT, Asked, Colour
from quizapp.lessons.table.step import Step
from quizapp.lessons.trucking import bot, buying, prompts, setting_up, views
from quizapp.lessons.trucking.state import Cargo, Haul, Stage, Trucking, TruckingSettings

_SECONDS = {"colour": 0, "first_spin": 1.2, "repaired": 0.8, "passed": 0.8, "broke_down": 2.6}
_USUAL_SECONDS = 1.7
_SECONDS_A_STATE = 0.35


class TruckingRules(Rules[TruckingSettings, Trucking]):
    key = "trucking"
    format = 1
    settings_type = TruckingSettings
    game_type = Trucking

    def new_game(self, settings: TruckingSettings, seats: int, rng: Random) -> Trucking:
        return setting_up.new_game(settings, seats, rng)

    def movers(self, game: Trucking) -> tuple[int, ...]:
        return prompts.movers(game)

    def prompt_id(self, game: Trucking) -> str:
        return f"{game.stage}-{game.turn}"

    def offers(self, game: Trucking) -> tuple[Offer, ...]:
        return prompts.offers(game)

    def move(self, game: Trucking, move: Move, step: Step) -> Trucking:
        return prompts.MOVES[game.stage][move.action](game, move, step)

    def illegal_refusal(self, move: Move) -> str:
        if move.action == "colour" and move.value in tuple(Colour):
            return "colour_taken"
        return "not_lit" if move.action == "drive" else "not_offered"

    def answered(self, game: Trucking, asked: Asked, right: bool, step: Step) -> Trucking:
        if asked.question.skill is Skill.CAPITAL:
            return buying.capital_answered(game, asked, right, step)
        return game

    def keeps_verdict(self, game: Trucking) -> bool:
        return game.stage is Stage.STAY  # The answer may still be waiting for the other players.

    def is_shown(self, event: Event, earlier: Sequence[Event]) -> bool:
        """Return False for an older log's free steps, which tell who missed a capital."""
        if event.code != "drove":
            return event.code not in ("waits", "free_step")
        cause = next((e.code for e in reversed(earlier) if e.code != FACT), None)
        return cause not in ("free_step", "destination")

    def is_finished(self, game: Trucking) -> bool:
        return not game.discs_left

    def stopped(self, game: Trucking) -> Trucking:
        """T22: end the game. Nothing changes hands until a price binds, so an open deal lapses."""
        return replace(game, stage=Stage.OVER)

    def look(self, game: Trucking, facts_hidden: bool) -> views.TruckingLook:
        return views.look(game, facts_hidden)

    def points(self, game: Trucking) -> list[int]:
        """T21: return each truck's worth. The most money wins."""
        return [truck.worth for truck in game.trucks]

    def has_moved(self, game: Trucking, seat: int) -> bool:
        return game.trucks[seat].colour is not None

    def ledger_lines(self, game: Trucking, seat: int) -> tuple[Haul | Cargo, ...]:
        truck = game.trucks[seat]
        return (*truck.hauls, truck.cargo) if truck.cargo else truck.hauls

    def progress(self, game: Trucking) -> tuple[int, int]:
        discs = game.settings.discs * len(game.trucks)
        return discs - game.discs_left, discs

    def turns(self, game: Trucking) -> int:
        return game.turn - game.idle_turns

    def choose(self, game: Trucking, seat: int, rng: Random) -> tuple[str, str]:
        return bot.choose(game, rng)

    def seconds(self, event: Event) -> float:
        if event.code == "drove":
            return _SECONDS_A_STATE * len(event.values)
        return _SECONDS.get(event.code, _USUAL_SECONDS)
