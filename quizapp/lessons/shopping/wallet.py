"""S3: fifty-cent pieces and dollar bills, and paying with them. Money is in cents."""

from dataclasses import dataclass
from itertools import product

COIN, BILL = 50, 100


@dataclass(frozen=True)
class Pieces:
    coins: int = 0
    bills: int = 0

    @classmethod
    def worth(cls, cents: int) -> "Pieces":
        """Return an amount as the bank gives it: in as few pieces as it can."""
        return cls(cents % BILL // COIN, cents // BILL)

    @classmethod
    def parse(cls, value: str) -> "Pieces":
        return cls(value.split().count(str(COIN)), value.split().count(str(BILL)))

    def __str__(self) -> str:
        """Write the pieces as a move carries them: coins first, as in "50 50 100"."""
        return " ".join([str(COIN)] * self.coins + [str(BILL)] * self.bills)

    def __add__(self, other: "Pieces") -> "Pieces":
        return Pieces(self.coins + other.coins, self.bills + other.bills)

    def __sub__(self, other: "Pieces") -> "Pieces":
        return Pieces(self.coins - other.coins, self.bills - other.bills)

    @property
    def total(self) -> int:
        return self.coins * COIN + self.bills * BILL

    def handfuls(self) -> list["Pieces"]:
        """Return every way to take at least one piece from these."""
        counts = product(range(self.coins + 1), range(self.bills + 1))
        return [Pieces(coins, bills) for coins, bills in counts if coins or bills]

    def is_just_enough(self, price: int) -> bool:
        """Return whether these cover the price, and would not with any one piece left out."""
        return self.total >= price > self.total - (COIN if self.coins else BILL)

    def best_for(self, price: int) -> "Pieces":
        """Return the way to pay with the least change, and then the fewest pieces."""
        enough = (handful for handful in self.handfuls() if handful.total >= price)
        return min(enough, key=lambda handful: (handful.total, handful.coins))


START = Pieces(coins=8, bills=2)
