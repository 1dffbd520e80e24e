"""Whether the server is ready."""

from flask import Blueprint, Response

from quizapp.core.access import Who, allow
from quizapp.features.accounts import operations

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
@allow(Who.ANYONE)
def healthz() -> Response:
    operations.any_exist()  # Fails with 503 if the database cannot be read.
    return Response("ok\n", mimetype="text/plain")
