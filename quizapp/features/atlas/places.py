"""The names and places that js/layers.js writes on a map. They answer questions, so guard them."""

from dataclasses import asdict

from quizapp.core import class_regions
from quizapp.core.i18n import facts
from quizapp.geography import State, outlines
from quizapp.geography.landmarks import Landmark, landmarks
from quizapp.maps import regions
from quizapp.maps.layer_features import numbered_features

_NATURAL_KINDS = ("park", "natural")


def everything() -> dict[str, object]:
    """Return every layer's names and places, in the reader's language."""
    cards, viewed = facts.states().values(), class_regions.on_the_map()
    return {
        "features": [
            {
                "id": one.id,
                "name": facts.translate(facts.FEATURE, one.name),
                "kind": one.kind,
                "at": one.label,
                "angle": one.angle,
                "states": one.states,
            }
            for one in numbered_features()
        ],
        "capitals": list(map(_capital, cards)),
        "landmarks": [one for state in cards for one in landmarks_of(state.postal)],
        "products": {state.postal: state.products for state in cards},
        "regions": [asdict(region) for region in viewed],
        "borders": regions.borders(tuple(region.states for region in viewed)),
    }


def _capital(state: State) -> dict[str, object]:
    postal, at = state.postal, outlines()[state.postal].capital
    return {
        "id": f"capital-{postal}",
        "postal": postal,
        "name": state.capital,
        "symbol": "capital",
        "at": at,
    }


def landmarks_of(postal: str) -> list[dict[str, object]]:
    return [_landmark(one, number) for number, one in enumerate(landmarks()[postal], 1)]


def _landmark(one: Landmark, number: int) -> dict[str, object]:
    return {
        "id": f"landmark-{one.postal}-{number}",
        "postal": one.postal,
        "name": facts.translate(facts.LANDMARK, one.name),
        "symbol": "nature" if one.kind in _NATURAL_KINDS else "history",
        "at": one.at,
    }
