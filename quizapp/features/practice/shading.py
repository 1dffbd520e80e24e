"""Shading the US map by level, for `practice/shaded.html`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from flask_babel import gettext as _

from quizapp.core.i18n.facts import states
from quizapp.lessons.interface import Skill
from quizapp.lessons.practice.record import Level, Record

SIGNS = {Level.NEW: "", Level.LEARNING: "•", Level.ALMOST: "✓", Level.MASTERED: "★"}


@dataclass(frozen=True)
class Shade:
    step: int
    """From 0, which is blank, to 3."""
    sign: str
    """Up to four characters, which say what the color says."""
    label: str
    """The same in words. On the map it names the state, for a screen reader."""


@dataclass(frozen=True)
class OwnShade(Shade):
    part: int | None
    """A finer shade within the step: the student's `Record.progress`."""


@dataclass(frozen=True)
class Shading:
    shades: Mapping[str, Shade]
    """By postal code."""
    steps: Sequence[Shade]
    """The entries of the key."""
    abbreviations: "Shading | None" = None
    """What a student can switch their map to."""

    @property
    def for_script(self) -> dict[str, dict[str, object]]:
        """The shades as dictionaries, which `tojson` writes much faster than dataclasses."""
        return {postal: vars(shade) for postal, shade in self.shades.items()}

    def names_at(self, step: int) -> list[str]:
        at_step = {postal for postal, shade in self.shades.items() if shade.step == step}
        return [state.name for state in states().values() if state.postal in at_step]


def of_record(record: Record, right: Mapping[str, int] | None = None) -> Shading:
    """Return a student's own map, with that of their abbreviations once they have met any.

    `right` counts a round's right answers by postal code, which take the place of the signs.
    """
    signs = {postal: f"+{count}" for postal, count in (right or {}).items()}
    other = _own(record, Skill.ABBREVIATION, {})
    has_other = any(shade.step for shade in other.shades.values())
    return replace(_own(record, None, signs), abbreviations=other if has_other else None)


def _own(record: Record, skill: Skill | None, signs: Mapping[str, str]) -> Shading:
    plain = by_level(record.own_levels(skill))
    shades = {
        postal: OwnShade(
            shade.step,
            signs.get(postal, shade.sign),
            shade.label,
            record.progress(postal, skill) if shade.step else None,
        )
        for postal, shade in plain.shades.items()
    }
    return replace(plain, shades=shades)


def by_level(levels: Mapping[str, Level]) -> Shading:
    """Return the shading for the states' levels, which are by postal code."""
    names = {
        Level.NEW: _("Not yet"),
        Level.LEARNING: _("Learning"),
        Level.ALMOST: _("Almost"),
        Level.MASTERED: _("Mastered"),
    }
    label, named = _("%(state)s: %(level)s"), states()
    shades = {
        postal: Shade(
            int(level), SIGNS[level], label % {"state": named[postal].name, "level": names[level]}
        )
        for postal, level in levels.items()
    }
    return Shading(shades, [Shade(int(level), SIGNS[level], names[level]) for level in Level])
