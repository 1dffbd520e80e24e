"""What a session is for, which decides whether it counts until the teacher says otherwise."""

from enum import StrEnum

from flask_babel import gettext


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


def purpose_name(purpose: str) -> str:
    names = {
        Purpose.PRE_TEST: gettext("Pre-test"),
        Purpose.REVIEW: gettext("Review"),
        Purpose.TEST: gettext("Test"),
        Purpose.RETAKE: gettext("Retake"),
    }
    return str(names[Purpose(purpose)])


def rule_in_words(rule: str) -> str:
    """Return the rule as a sentence that a child or a parent can follow."""
    sentences = {
        RetakeRule.BEST: gettext("The best try counts."),
        RetakeRule.LATEST: gettext("The latest try counts."),
        RetakeRule.AVERAGE: gettext("The average of the tries counts."),
    }
    return str(sentences[RetakeRule(rule)])
