"""What a session is for, which decides whether it counts until the teacher says otherwise."""

from enum import StrEnum


class Purpose(StrEnum):
    PRE_TEST = "pre_test"
    REVIEW = "review"
    TEST = "test"
    RETAKE = "retake"
    """A retake or make-up. It has no column of its own, and joins that of its test."""

    @property
    def counts(self) -> bool:
        return self in (Purpose.TEST, Purpose.RETAKE)


class RetakeRule(StrEnum):
    """Which grade a student gets from a test and its retakes."""

    BEST = "best"
    LATEST = "latest"
    AVERAGE = "average"
