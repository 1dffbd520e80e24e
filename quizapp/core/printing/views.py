"""What a person sees of the print queue: a waiting page, their place in line, and a failure."""

import secrets
from urllib.parse import urlencode

from flask import Blueprint, Response, current_app, jsonify, render_template, request
from flask.typing import ResponseReturnValue

from quizapp.core import errors, lanes
from quizapp.core.access import Who, allow
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.printing import queue
from quizapp.lessons.interface import Refusal
from quizapp.subprocess_call import CancelledError, WorkerError

blueprint = Blueprint("printing", __name__)

add_messages(pdf_failed=N_("Your PDF could not be made. Nothing is lost. Please try again."))


@blueprint.before_app_request
def show_waiting_page() -> str | None:
    """Answer in a PDF's place if page script asked to wait. That page then asks for the PDF."""
    if not (_is_print() and lanes.asks_to_wait(request.query_string)):
        return None
    ticket = secrets.token_hex(8)
    return render_template(
        "core/print_waiting.html", ticket=ticket, pdf=_this_url(ticket=ticket), again=_retry_url()
    )


@blueprint.get("/printing.json")
@allow(Who.ANYONE)
@in_lane(Lane.JOINING)
def progress() -> Response:
    found = request.environ.get("asgi.scope", {}).get(queue.SCOPE_KEY)
    ticket = request.args.get("ticket")
    return jsonify(found.progress(ticket) if found and ticket else queue.Progress("unknown"))


@blueprint.app_errorhandler(WorkerError)
def worker_failed(error: WorkerError) -> ResponseReturnValue:
    if not isinstance(error, CancelledError):
        current_app.logger.error("A worker failed: %s", error)
    refusal = Refusal("pdf_failed" if _is_print() else "broken")
    again = {"again": _retry_url()} if request.method == "GET" else {}
    return errors.respond(refusal, 503, **again)


def _is_print() -> bool:
    view = current_app.view_functions.get(request.endpoint or "")
    return lanes.lane_of(view, request.method) is Lane.PRINTING


def _retry_url() -> str:
    """Return this address again, by way of the waiting page if it came that way."""
    waited = "ticket" in request.args or "wait" in request.args
    return _this_url(wait="1") if waited else _this_url()


def _this_url(**added: str) -> str:
    kept = [pair for pair in request.args.items(multi=True) if pair[0] not in ("wait", "ticket")]
    return f"?{urlencode([*kept, *added.items()])}"
