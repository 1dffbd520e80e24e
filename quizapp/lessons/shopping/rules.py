"""Shopping Spree's rules, gathered for TableLesson."""

from dataclasses import replace
from random import Random

from quizapp.lessons.interface import Event, Move, Offer, Refusal
from quizapp.lessons.shopping import bot, prompts, views
from quizapp.lessons.shopping.levels import LEVELS, level
from quizapp.lessons.shopping.state import Line, Shopper, Shopping, ShoppingSettings, Stage
from quizapp.lessons.table.rules import Rules
from quizapp.lessons.table.step import Step

_USUAL_SECONDS = 1.8
_SECONDS_A_SPACE = 0.35
# Larger than any wallet, and than any basket, so that each outranks what comes after it.
_AN_ITEM, _THE_WIN = 10**7, 10**8


class ShoppingRules(Rules[ShoppingSettings, Shopping]):
    key = "shopping"
    format = 1
    settings_type = ShoppingSettings
    game_type = Shopping
    levels = tuple(LEVELS)

    def new_game(self, settings: ShoppingSettings, seats: int, rng: Random) -> Shopping:
        if settings.level not in LEVELS:
            raise Refusal("not_offered")
        return Shopping(settings, (Shopper(),) * seats)

    def movers(self, game: Shopping) -> tuple[int, ...]:
        return () if game.stage is Stage.OVER else (game.player,)

    def prompt_id(self, game: Shopping) -> str:
        return f"{game.stage}-{game.moves}"

    def offers(self, game: Shopping) -> tuple[Offer, ...]:
        return prompts.offers(game)

    def move(self, game: Shopping, move: Move, step: Step) -> Shopping:
        rule = prompts.MOVES[game.stage][move.action]
        return rule(replace(game, moves=game.moves + 1), move, step)

    def illegal_refusal(self, move: Move) -> str:
        if move.action == "pay":
            return "not_your_money" if move.value else "pick_money"
        return "not_lit" if move.action == "walk" else "not_offered"

    def is_finished(self, game: Shopping) -> bool:
        return game.winner is not None

    def stopped(self, game: Shopping) -> Shopping:
        return replace(game, stage=Stage.OVER, bill=None)

    def look(self, game: Shopping, facts_hidden: bool) -> views.ShoppingLook:
        return views.look(game)

    def points(self, game: Shopping) -> list[int]:
        """Rank whoever parked first (S14), then by items, and then by money (S15)."""
        return [
            _THE_WIN * (seat == game.winner) + _AN_ITEM * len(shopper.basket) + shopper.wallet.total
            for seat, shopper in enumerate(game.shoppers)
        ]

    def has_moved(self, game: Shopping, seat: int) -> bool:
        return game.shoppers[seat].has_moved

    def ledger_lines(self, game: Shopping, seat: int) -> tuple[Line, ...]:
        return game.shoppers[seat].receipt

    def progress(self, game: Shopping) -> tuple[int, int]:
        """Return the items in the fullest basket, out of those to win. Parking counts as one."""
        fullest = max(len(shopper.basket) for shopper in game.shoppers)
        return fullest + self.is_finished(game), level(game).items_to_win + 1

    def turns(self, game: Shopping) -> int:
        return game.turn

    def choose(self, game: Shopping, seat: int, rng: Random) -> tuple[str, str]:
        return bot.choose(game, rng)

    def seconds(self, event: Event) -> float:
        if event.code == "walked":
            return _SECONDS_A_SPACE * len(event.values)
        return _USUAL_SECONDS
