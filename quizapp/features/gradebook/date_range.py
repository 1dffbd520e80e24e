"""The date filter of the gradebook and its exports: `from` and `to` in the query string."""

from datetime import date
from typing import Any

from flask import request

from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.features.gradebook.operations import DateRange
from quizapp.lessons.interface import Refusal

add_messages(
    bad_dates=N_("Those dates do not work. Pick two real days, with the earlier one first.")
)


def requested() -> DateRange:
    """Return the range in the query string. An end that is missing or empty is left open."""
    date_range = DateRange(_day("from", date.min), _day("to", date.max))
    if date_range.first > date_range.last:
        raise Refusal("bad_dates")
    return date_range


def dates() -> dict[str, str]:
    """Return the ends that were given, as they were typed."""
    return _given("from", "to")


def with_sort() -> dict[str, Any]:
    """Return the dates and the sort, for a link or form that leads back to the same gradebook."""
    return _given("from", "to", "sort")


def _given(*parameters: str) -> dict[str, str]:
    return {name: request.args[name] for name in parameters if request.args.get(name)}


def _day(parameter: str, otherwise: date) -> date:
    typed = request.args.get(parameter, "").strip()
    try:
        return date.fromisoformat(typed) if typed else otherwise
    except ValueError:
        raise Refusal("bad_dates") from None
