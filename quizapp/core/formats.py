"""Template filters and globals that every page shares."""

from datetime import date, datetime
from functools import lru_cache

import segno
from flask import Flask, g
from flask_babel import format_date, format_time, gettext
from markupsafe import Markup
from werkzeug.local import LocalProxy

from quizapp.core import avatars, class_regions, school_time
from quizapp.core.i18n import facts
from quizapp.core.i18n.labels import COLOUR_NAMES, PICTURE_NAMES
from quizapp.core.i18n.money import money
from quizapp.core.marks import Score
from quizapp.lessons.kinds.registry import KINDS
from quizapp.maps import silhouettes


def register(app: Flask) -> None:
    filters = (day, short_day, time, score, qr, silhouette, money, facts.listed)
    translating = (facts.place, facts.product, facts.values_of, facts.answer_to, facts.given_to)
    app.jinja_env.filters |= {f.__name__: f for f in (*filters, *translating)}
    app.jinja_env.globals |= {
        "states": LocalProxy(facts.states),
        "question_kinds": KINDS,
        "avatars": avatars,
        "colour_names": COLOUR_NAMES,
        "region_of": class_regions.region_of,
        "state_colors": class_regions.state_colors,
        "picture_names": PICTURE_NAMES,
    }


def local(moment: float) -> datetime:
    """Return a timestamp in the time zone of the page's class, or else of whoever is signed in."""
    if school_class := g.get("school_class"):
        return school_time.local(moment, school_class.teacher.zone)
    sign_in = g.get("sign_in")
    teacher = sign_in and (sign_in.teacher or sign_in.student.school_class.teacher)
    return school_time.local(moment, teacher and teacher.zone)


def day(when: float | date, form: str = "long") -> str:
    found = when if isinstance(when, date) else local(when).date()
    return str(format_date(found, form))


def short_day(when: float | date) -> str:
    return day(when, "medium")


def time(when: float) -> str:
    return str(format_time(local(when), "short", rebase=False))


def score(found: Score) -> str:
    if not found.asked:
        return str(gettext("No score"))
    return str(gettext("%(right)s of %(asked)s", right=found.points, asked=found.asked))


@lru_cache(maxsize=256)  # A lobby's screen asks for it again every few seconds.
def qr(address: str) -> Markup:
    """Return the QR code of an address, as inline SVG."""
    return Markup(
        segno.make_qr(address, error="m").svg_inline(omitsize=True, border=2, light="#fff")
    )


def silhouette(rings: tuple[tuple[tuple[float, float], ...], ...]) -> Markup:
    return Markup(silhouettes.svg(rings))
