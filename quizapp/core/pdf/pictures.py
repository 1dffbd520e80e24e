"""The app's pictures, made ready for a photocopier."""

from quizapp.paths import PICTURES


def outlined(stem: str) -> str:
    """Return a picture's SVG with every shape outlined: a copier turns pale yellow white."""
    svg = (PICTURES / f"{stem}.svg").read_text(encoding="utf-8")
    return svg.replace("<svg ", '<svg stroke="#222" stroke-width="0.45" ', 1)
