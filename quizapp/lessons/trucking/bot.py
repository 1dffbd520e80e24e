"""Sensible play. A bot sees only what a player sees."""

from random import Random
from statistics import mean

from quizapp.geography import roads
from quizapp.lessons.trucking import driving, prompts, taking
from quizapp.lessons.trucking.pieces import DIAL
from quizapp.lessons.trucking.state import Stage, Trucking

_USUAL_BUY = mean(prices.buy for prices in DIAL)
_USUAL_SELL = mean(prices.sell for prices in DIAL)


def choose(game: Trucking, rng: Random) -> tuple[str, str]:
    match game.stage:
        case Stage.DRIVE | Stage.STEP:
            return "drive", _best_stop(game)
        case Stage.HAGGLE:
            return ("accept" if DIAL[game.dial].buy > _USUAL_BUY else "again"), ""
        case Stage.RESELL:
            return ("accept" if DIAL[game.dial].sell > _USUAL_SELL else "again"), ""
    offer = prompts.offers(game)[0]
    return offer.action, rng.choice(offer.values or ("",))


def _best_stop(game: Trucking) -> str:
    stops, cargo = driving.stops(game), game.truck.cargo
    for seat in taking.stranded(game):
        if game.trucks[seat].at in stops:
            return game.trucks[seat].at
    goals = [cargo.destination] if cargo else [disc.at for disc in taking.fetchable(game)]
    if not goals:  # Only a stand-in finds itself driving with nowhere to go.
        return stops[0]
    nearest = min(goals, key=lambda goal: roads.steps(game.truck.at, goal))
    return min(stops, key=lambda stop: roads.steps(nearest, stop))
