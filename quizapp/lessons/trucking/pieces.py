"""What is in the box: the bills, the travel spinner and the money dial. Money is in cents."""

from typing import NamedTuple

START_MONEY = 5000_00  # T2
OWN_DISC_FEE = 200_00  # T18
SWIPE_PRICE = 200_00  # T20

BREAK_DOWN = 0
SPINNER = (BREAK_DOWN, 1, 2, 3, 3, 4, 5, 6)  # T6


class Prices(NamedTuple):
    buy: int
    sell: int


DIAL = (  # T6
    Prices(200_00, 600_00),
    Prices(300_00, 700_00),
    Prices(400_00, 800_00),
    Prices(500_00, 900_00),
    Prices(600_00, 1000_00),
    Prices(700_00, 1200_00),
)


def bills(money: int) -> dict[int, int]:
    """T2: return how many of each bill. The bank's change leaves a player some small ones."""
    hundreds = money // 100_00
    small = min(hundreds, 5 + hundreds % 5)
    fives = (hundreds - small) // 5
    middle = min(fives, 2 + fives % 2)
    return {1000_00: (fives - middle) // 2, 500_00: middle, 100_00: small}
