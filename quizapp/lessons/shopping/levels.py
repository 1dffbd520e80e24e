"""What differs between the three levels. Each is a few overrides of the one before."""

from dataclasses import replace

from quizapp.lessons.shopping.state import Bill, Reason, Shopping, Stage
from quizapp.lessons.shopping.town import PARK
from quizapp.lessons.table.step import Step

BROKEN_BASKET_FINE = 50


class Beginner:
    items_to_win = 4  # S14
    space_holds = 2  # S7

    def is_full(self, game: Shopping, space: int) -> bool:
        return space != PARK and len(game.others_on(space)) >= self.space_holds

    def goes_on_from(self, game: Shopping, space: int) -> bool:
        """S7: return whether a roll that ends here goes on one more, as from a full space."""
        return self.is_full(game, space)

    def bumped(self, game: Shopping) -> int | None:
        """Return the opponent whom the player's roll has landed on, where that matters."""
        return None

    def broken_basket(self, game: Shopping, step: Step) -> Shopping:
        """S12: pay 50 cents, if the player has any money."""
        if not game.shopper.wallet.total:
            step.tell("nothing_to_lose", game.player)
            return game.next_turn()
        return replace(game, stage=Stage.PAY, bill=Bill(Reason.BROKEN_BASKET, BROKEN_BASKET_FINE))


class Advanced(Beginner):
    items_to_win = 6  # S16

    def broken_basket(self, game: Shopping, step: Step) -> Shopping:
        """S17: put an item back, if the player has any."""
        if not game.shopper.basket:
            step.tell("nothing_to_lose", game.player)
            return game.next_turn()
        return replace(game, stage=Stage.PUT_BACK)


class UltimateChallenge(Advanced):
    space_holds = 1  # S13

    def goes_on_from(self, game: Shopping, space: int) -> bool:
        return False

    def bumped(self, game: Shopping) -> int | None:
        """S18 and S19: return the opponent on the player's space. Nobody is robbed on Park."""
        at = game.shopper.at
        return None if at == PARK else next(iter(game.others_on(at)), None)


LEVELS = {1: Beginner(), 2: Advanced(), 3: UltimateChallenge()}


def level(game: Shopping) -> Beginner:
    return LEVELS[game.settings.level]


def has_finished(game: Shopping) -> bool:
    """Return whether the player's basket is full."""
    return len(game.shopper.basket) >= level(game).items_to_win
