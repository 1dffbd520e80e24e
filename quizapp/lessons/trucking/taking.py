"""T12, T14 and T20: which discs an empty truck may take on, and swiping."""

from dataclasses import replace

from quizapp.lessons.interface import Move
from quizapp.lessons.table.step import Step
from quizapp.lessons.trucking import turns
from quizapp.lessons.trucking.pieces import SWIPE_PRICE
from quizapp.lessons.trucking.state import Disc, Haul, Stage, Trucking

BOARD_DISC = "disc"


def fetchable(game: Trucking) -> tuple[Disc, ...]:
    """T14: return the discs to fetch: a player's own only when no opponent's is on the board."""
    if game.truck.cargo:  # T11
        return ()
    return tuple(disc for disc in game.discs if disc.owner != game.player) or game.discs


def stranded(game: Trucking) -> tuple[int, ...]:
    """T20: return the seats whose cargo this player could swipe."""
    if game.truck.cargo or game.truck.money < SWIPE_PRICE:
        return ()
    return tuple(seat for seat, truck in enumerate(game.trucks) if truck.broken and truck.cargo)


def choices(game: Trucking, at: str) -> tuple[str, ...]:
    """Return what can be taken on in a state: BOARD_DISC, and each stranded seat's number."""
    return (
        *(BOARD_DISC for disc in fetchable(game) if disc.at == at),
        *(str(seat) for seat in stranded(game) if game.trucks[seat].at == at),
    )


def must_take(game: Trucking) -> bool:
    """Return whether a load is forced: by an opponent's disc (T12), or by having stayed (T8)."""
    disc = game.disc_here
    return game.stayed or (disc is not None and disc.owner != game.player)


def arrive(game: Trucking, step: Step) -> Trucking:
    found = choices(game, game.truck.at)
    if not found:
        return turns.end(game, step)
    if len(found) == 1 and must_take(game):
        return _take(game, found[0], step)
    return replace(game, stage=Stage.TAKE)


def take(game: Trucking, move: Move, step: Step) -> Trucking:
    return _take(game, move.value, step)


def _take(game: Trucking, choice: str, step: Step) -> Trucking:
    if choice == BOARD_DISC:
        return replace(game, stage=Stage.PRODUCT)
    return _swipe(game, int(choice), step)


def _swipe(game: Trucking, seat: int, step: Step) -> Trucking:
    """T20: swipe a seat's cargo. The card goes with it, and no capital is asked."""
    victim = game.trucks[seat]
    assert victim.cargo is not None
    lost = Haul(victim.cargo, victim.at, SWIPE_PRICE, swiped=True)
    taken = replace(victim.cargo, origin=victim.at, paid=SWIPE_PRICE)
    step.tell("swiped", game.player, seat, taken.product, taken.destination)
    game = game.with_truck(
        seat, cargo=None, money=victim.money + SWIPE_PRICE, hauls=(*victim.hauls, lost)
    )
    game = game.with_truck(game.player, cargo=taken, money=game.truck.money - SWIPE_PRICE)
    return turns.end(game, step)
