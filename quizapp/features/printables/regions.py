"""The part of the country that a printable covers. None is the whole of it."""

from quizapp.geography import Region, State, states


def states_of(region: Region | None) -> list[State]:
    """Return a region's states, in order of name."""
    return [state for state in states().values() if region in (None, state.region)]


def title_of(region: Region | None) -> str:
    return f"The {region.value.title()}" if region else "The United States"
