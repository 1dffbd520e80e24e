"""The order in which a tour visits its states."""

from collections.abc import Collection, Sequence

from quizapp.core.units import StateGroup

# Within a region each state touches the one before it, Alaska and Hawaii apart.
_WALK = (
    "ME NH VT MA RI CT NY PA NJ DE MD",
    "WV VA KY TN NC SC GA FL AL MS LA AR",
    "OH MI IN IL WI MN ND SD NE IA MO KS",
    "OK TX NM AZ",
    "CO WY MT ID UT NV CA OR WA AK HI",
)
MAX_IN_ONE_LEG = 16
"""More states than this are too small on one screen. A textbook's largest region is no larger."""


def in_order(postals: Collection[str]) -> tuple[str, ...]:
    """Return the states in walking order, each once."""
    return tuple(postal for line in _WALK for postal in line.split() if postal in postals)


def legs(postals: Collection[str], regions: Sequence[StateGroup]) -> list[tuple[str, ...]]:
    """Split a tour into the groups that are shown together: one, or one for each region.

    The states that are in no region come last. A group that is still too large is split
    by where its states lie.
    """
    if len(postals) <= MAX_IN_ONE_LEG:
        return [in_order(postals)]
    groups = [{*region.states} & {*postals} for region in regions]
    groups.append({*postals}.difference(*groups))
    parts = (
        [group] if len(group) <= MAX_IN_ONE_LEG else [group & {*line.split()} for line in _WALK]
        for group in groups
    )
    return [in_order(leg) for part in parts for leg in part if leg]
