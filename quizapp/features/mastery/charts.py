"""Laying out a line chart. Its width is in percent, so that its text never shrinks."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

_TOP, _BOTTOM, _HEIGHT = 20, 190, 220
_LEFT, _RIGHT = 13, 88
_MAX_LABELS = 4
_STEPS = (1, 2, 5, 10)
_MAX_STEPS = 5


@dataclass(frozen=True)
class Axes:
    """The axes for two or more evenly spaced values, on a scale from zero."""

    count: int
    scale: range
    height: int = _HEIGHT

    @classmethod
    def fitting(cls, values: Sequence[float]) -> "Axes":
        most = max(_MAX_STEPS, *values)
        step = next((step for step in _STEPS if most <= step * _MAX_STEPS), _STEPS[-1])
        return cls(len(values), range(0, step * math.ceil(most / step) + 1, step))

    def across(self, index: int) -> str:
        return f"{_LEFT + (_RIGHT - _LEFT) * index / (self.count - 1):.1f}%"

    def down(self, value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * value / self.scale[-1], 1)

    def is_labelled(self, index: int) -> bool:
        """Return whether a point has a label: the last, and as many others as fit on a phone."""
        return (self.count - 1 - index) % math.ceil(self.count / _MAX_LABELS) == 0
