"""A grade: points out of a total. It is exact, so rounding happens only where it is shown."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from quizapp.core.marks import Score


@dataclass(frozen=True)
class Grade:
    earned: Fraction = Fraction()
    asked: int = 0

    @classmethod
    def of(cls, score: Score) -> "Grade":
        return cls(Fraction(2 * score.right + score.half, 2), score.asked)

    @classmethod
    def pooled(cls, grades: Iterable["Grade"]) -> "Grade":
        """Add up grades, so that every point weighs the same."""
        numerators, asked = Counter[int](), 0  # By denominator: adding Fractions is slow.
        for grade in grades:
            numerators[grade.earned.denominator] += grade.earned.numerator
            asked += grade.asked
        return cls(sum((Fraction(n, d) for d, n in numerators.items()), Fraction()), asked)

    @property
    def share(self) -> Fraction:
        return self.earned / self.asked

    def out_of(self, total: int) -> "Grade":
        """Return the same share of another total."""
        return self if total == self.asked else Grade(self.share * total, total)

    @property
    def points(self) -> float:
        """What was earned, to two decimal places, and as a whole number if it is one."""
        hundredths = rounded(100 * self.earned.numerator, self.earned.denominator)
        return hundredths / 100 if hundredths % 100 else hundredths // 100

    @property
    def percent(self) -> int | None:
        """The share, with halves rounded up. Nothing asked is None, not zero."""
        earned, asked = self.earned, self.asked
        return rounded(100 * earned.numerator, earned.denominator * asked) if asked else None


def rounded(dividend: int | Fraction, divisor: int = 1) -> int:
    """Divide exactly, and round to a whole number, with halves going up."""
    return (2 * dividend + divisor) // (2 * divisor)
