"""The substitute's pages: today's lessons, and running each.

A quiz or game is run from its projector view, which shows only what the whole room may know.
"""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from quizapp.core import access, addresses, class_sets, substitute_links
from quizapp.core.access import Who, allow
from quizapp.core.errors import done
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.models import SubstituteLesson
from quizapp.core.pdf import responses
from quizapp.core.printing.queue import few_pages
from quizapp.features.map_tests import operations as map_tests
from quizapp.features.map_tests import pdf as test_papers
from quizapp.features.practice_log import board
from quizapp.features.substitutes import running
from quizapp.features.tour import choice, deck
from quizapp.features.units.activities import GAMES, Activity
from quizapp.lessons.map_test.sheet import Version
from quizapp.live import screens, titles, urls

blueprint = Blueprint("substitute", __name__, url_prefix=substitute_links.PATH)

_CLASS = "/classes/<id:class_id>"


@blueprint.get("/")
@allow(Who.SUBSTITUTE)
def today() -> ResponseReturnValue:
    lessons = access.substitutes_lessons()
    return render_template("substitutes/today.html", lessons=lessons, is_open=map_tests.is_open)


@blueprint.post(f"{_CLASS}/start")
@allow(Who.SUBSTITUTE)
def start(class_id: int) -> ResponseReturnValue:
    """Start today's lesson, or go back to it."""
    lesson = access.substitutes_lesson(class_id)
    if lesson.activity in GAMES:
        return redirect(urls.projector_url(running.play(lesson)), 303)
    if lesson.activity == Activity.TEST:
        map_tests.open_on_devices(running.test_of(lesson))
    addresses.give_out(lesson.school_class.teacher)
    return redirect(url_for(".projector", class_id=class_id), 303)


@blueprint.get(_CLASS)
@allow(Who.SUBSTITUTE)
def projector(class_id: int) -> ResponseReturnValue:
    """Show the tour, or how to begin practice or the test."""
    lesson = access.substitutes_lesson(class_id)
    if lesson.activity == Activity.TEACH:
        picked = MultiDict({"pick": ",".join(lesson.states)})
        tour = choice.from_query(picked, school_class=lesson.school_class)
        return render_template("substitutes/tour.html", deck=deck.build(tour, alone=False))
    return render_template("substitutes/projector.html", lesson=lesson)


@blueprint.get(f"{_CLASS}/view")
@allow(Who.SUBSTITUTE)
def view(class_id: int) -> ResponseReturnValue:
    lesson = access.substitutes_lesson(class_id)
    school_class, test = lesson.school_class, lesson.session
    if lesson.activity == Activity.PRACTICE:
        html = screens.fragment("substitutes/practice.html", board=board.of_class(school_class))
    elif lesson.activity == Activity.TEST and test and map_tests.is_open(test):
        html = screens.fragment(
            "substitutes/test.html",
            school_class=school_class,
            addresses=addresses.for_teacher(school_class.teacher),
            turnout=running.turnout(test),
        )
    else:
        return screens.reply(screens.Screen(go=url_for(".today")))
    return screens.reply(screens.Screen(html))


@blueprint.post(f"{_CLASS}/test/close")
@allow(Who.SUBSTITUTE)
def close_test(class_id: int) -> ResponseReturnValue:
    if test := _test_day(class_id).session:
        running.close_test(test)
    return done(url_for(".today"), stay=False)


@blueprint.post(f"{_CLASS}/test/print")
@allow(Who.SUBSTITUTE)
def print_test(class_id: int) -> ResponseReturnValue:
    """Lead to the paper, making the test anew if the teacher's has been deleted."""
    lesson, version = _test_day(class_id), request.form["version"]
    if version not in tuple(Version):
        abort(400)
    running.test_of(lesson)
    wait = request.form.get("wait")
    return redirect(url_for(".paper", class_id=class_id, version=version, wait=wait), 303)


@blueprint.get(f"{_CLASS}/test/<version>.pdf")
@allow(Who.SUBSTITUTE)
@in_lane(Lane.PRINTING)
@few_pages()
def paper(class_id: int, version: str) -> ResponseReturnValue:
    """Return a master for the copier. Named copies would show who has accommodations."""
    test = _test_day(class_id).session
    if test is None or version not in tuple(Version):
        abort(404)
    printed = test_papers.master(test, Version(version), class_sets.printer())
    return responses.download(printed, titles.title_of(test), version)


def _test_day(class_id: int) -> SubstituteLesson:
    lesson = access.substitutes_lesson(class_id)
    return lesson if lesson.activity == Activity.TEST else abort(404)
