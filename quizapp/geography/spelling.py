"""Measure how far a child's spelling is from a name, by its letters and by its sounds."""

import re
from dataclasses import dataclass
from typing import Self

from jellyfish import damerau_levenshtein_distance

from quizapp.geography.text import words

# Ways of writing one sound, applied in order. A capital is a sound with no letter of its own.
_SAME_SOUND = [
    (re.compile(letters), sound)
    for letters, sound in [
        (r"^st(?=p)", "saint"),
        (r"^eye", "i"),
        (r"^yo*u|^yoo", "u"),
        (r"oo", "u"),
        (r"ph", "f"),
        (r"t?ch|sh|zh", "S"),
        (r"(?<=[aeiou])gh", ""),
        (r"c(?=[eiy])|z", "s"),
        (r"qu|[cq]", "k"),
        (r"x", "ks"),
        (r"ngk", "nk"),
        (r"d?g(?=[ey])|dj", "j"),
        (r"(?<=.)h(?![aeiouy])|(?<=[rw])h", ""),
        (r"(?<=[aeo])w(?![aeiouy])", ""),
        (r"(?<=.)y", "i"),
        (r"(.)\1+", r"\1"),
        (r"(?<=[aeiou][^aeiou])e$", ""),
    ]
]
_VOWELS = re.compile(r"[aeiou]+")

_ALLOWANCE_PER_SOUND = 0.2
_MAX_ALLOWANCE = 2.0
_KNOWN_WITHOUT_FIRST_LETTER = 7  # Letters: "Kacramento" is a slip, but "Rover" is not Dover.


@dataclass(frozen=True, order=True)
class Grade:
    accepted: bool  # Right, once a child's spelling is forgiven.
    exact: bool  # Spelt right too.


EXACT = Grade(accepted=True, exact=True)
FORGIVEN = Grade(accepted=True, exact=False)
WRONG = Grade(accepted=False, exact=False)


@dataclass(frozen=True)
class Spelling:
    letters: str
    sounds: str  # One way of writing each sound: "Phoenix" is "foeniks".
    skeleton: str  # The sounds with all vowels alike: "fanaks".

    @classmethod
    def of(cls, text: str) -> Self:
        sounds = letters = "".join(words(text))
        for pattern, sound in _SAME_SOUND:
            sounds = pattern.sub(sound, sounds)
        return cls(letters, sounds, _VOWELS.sub("a", sounds))

    @property
    def allowance(self) -> float:
        """The distance forgiven. Short words get little, as so many of them sound alike."""
        return min(_MAX_ALLOWANCE, len(self.sounds) * _ALLOWANCE_PER_SOUND)

    def starts_like(self, other: Self) -> bool:
        return self.skeleton[:1] == other.skeleton[:1] or self.letters[:1] == other.letters[:1]

    def distance(self, other: Self) -> float:
        """Return about 1 for each wrong consonant and a half for each wrong vowel."""
        by_letter = damerau_levenshtein_distance(self.letters, other.letters)
        by_sound = damerau_levenshtein_distance(self.sounds, other.sounds)
        by_skeleton = damerau_levenshtein_distance(self.skeleton, other.skeleton)
        return min(by_letter, (by_sound + by_skeleton) / 2)


@dataclass(frozen=True)
class Name:
    """A place's name, as it is written and as it is said."""

    written: str
    spellings: tuple[Spelling, ...]

    @classmethod
    def of(cls, written: str, *said: str) -> Self:
        return cls(written, tuple(map(Spelling.of, (written, *said))))

    def distance(self, attempt: Spelling) -> float:
        return min(attempt.distance(spelling) for spelling in self.spellings)

    def is_near(self, attempt: Spelling) -> bool:
        """Return whether `attempt` is one slip of the finger away, or sounds close enough."""
        return self._is_one_slip_from(attempt) or any(
            attempt.starts_like(spelling) and attempt.distance(spelling) <= attempt.allowance
            for spelling in self.spellings
        )

    def _is_one_slip_from(self, attempt: Spelling) -> bool:
        written = self.spellings[0]
        return damerau_levenshtein_distance(written.letters, attempt.letters) <= 1 and (
            attempt.starts_like(written) or len(written.letters) >= _KNOWN_WITHOUT_FIRST_LETTER
        )

    def resembles(self, other: Self) -> bool:
        """Return whether one attempt could lie within the allowance of both names."""
        return any(self.distance(form) <= 2 * _MAX_ALLOWANCE for form in other.spellings)
