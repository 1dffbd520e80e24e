"""What a game remembers. These classes are its snapshot format. Money is in cents."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from quizapp.lessons.shopping import town
from quizapp.lessons.shopping.wallet import START, Pieces
from quizapp.lessons.table.state import TableSettings


@dataclass(frozen=True)
class ShoppingSettings(TableSettings):
    level: int = 1
    easy_parking: bool = False
    """S14's option: a finished shopper may stop on Park in mid-move."""
    left_questions: bool = False


class Stage(StrEnum):
    ROLL = "roll"
    WALK = "walk"
    ANYWHERE = "anywhere"
    BUY = "buy"
    PAY = "pay"
    PUT_BACK = "put_back"
    TAKE = "take"
    OVER = "over"


class Reason(StrEnum):
    """Why a line is on a receipt."""

    BOUGHT = "bought"
    PARKING = "parking"
    BROKEN_BASKET = "broken_basket"
    POCKET_MONEY = "pocket_money"
    PUT_BACK = "put_back"
    TOOK = "took"
    LOST = "lost"


@dataclass(frozen=True)
class Line:
    reason: Reason
    item: str = ""
    cents: int = 0
    """Negative for money that was spent."""


@dataclass(frozen=True)
class Bill:
    """What the player is about to pay."""

    reason: Reason
    price: int
    item: str = ""
    tried: Pieces | None = None
    """Their last try, if it was too little."""


@dataclass(frozen=True)
class Shopper:
    at: int = town.PARK
    wallet: Pieces = START
    basket: tuple[str, ...] = ()
    has_moved: bool = False
    receipt: tuple[Line, ...] = ()

    def has_from(self, store: str) -> bool:
        return any(town.store_of(item) == store for item in self.basket)


@dataclass(frozen=True)
class Shopping:
    """One game. It has no secrets. An item is on its shelf whenever it is in no basket."""

    settings: ShoppingSettings
    shoppers: tuple[Shopper, ...]
    stage: Stage = Stage.ROLL
    player: int = 0  # S5
    turn: int = 1
    moves: int = 0
    die: int = 1
    bill: Bill | None = None
    winner: int | None = None
    fell_short: bool = False
    """In this turn the player gave too little for an item, and then put it back."""

    @property
    def shopper(self) -> Shopper:
        """The one whose turn it is."""
        return self.shoppers[self.player]

    @property
    def space(self) -> town.Space:
        return town.town().spaces[self.shopper.at]

    @property
    def has_tried_to_pay(self) -> bool:
        """Whether this turn's payment has had its first try, which is its one mark."""
        return self.fell_short or (self.bill is not None and self.bill.tried is not None)

    def others_on(self, space: int) -> list[int]:
        return [n for n, s in enumerate(self.shoppers) if s.at == space and n != self.player]

    def in_stock(self, store: str) -> list[town.Item]:
        held = {item for shopper in self.shoppers for item in shopper.basket}
        return [item for item in town.stores()[store].items if item.id not in held]

    def with_shopper(self, seat: int, line: Line | None = None, **changes: Any) -> "Shopping":
        old = self.shoppers[seat]
        new = replace(old, receipt=(*old.receipt, line) if line else old.receipt, **changes)
        return replace(self, shoppers=(*self.shoppers[:seat], new, *self.shoppers[seat + 1 :]))

    def next_turn(self) -> "Shopping":
        player = (self.player + 1) % len(self.shoppers)
        return replace(
            self, stage=Stage.ROLL, player=player, turn=self.turn + 1, bill=None, fell_short=False
        )
