"""`quizapp simulate`."""

import json
from dataclasses import asdict, replace

import click

from quizapp.lessons.registry import GAMES
from quizapp.lessons.table import simulation
from quizapp.lessons.table.state import MAX_PLAYERS, MIN_PLAYERS


@click.command()
@click.argument("game", type=click.Choice(list(GAMES)))
@click.option("--players", default=MAX_PLAYERS, type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS))
@click.option("--games", default=200, show_default=True, type=click.IntRange(1))
@click.option("--seed", default=0, show_default=True)
@click.option("--level", type=int, help="For a game that has levels.")
def simulate(game: str, players: int, games: int, seed: int, level: int | None) -> None:
    """Have bots play a board game by the book, and print a summary as JSON."""
    lesson = GAMES[game]
    settings = lesson.rules.settings_type(players=players)
    if level is not None:
        if level not in lesson.rules.levels:
            raise click.BadParameter(f"{game} has no level {level}.", param_hint="--level")
        settings = replace(settings, level=level) if hasattr(settings, "level") else settings
    click.echo(json.dumps(asdict(simulation.simulate(lesson, settings, games, seed))))
