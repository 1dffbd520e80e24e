"""Whether the server is ready."""

from flask import Blueprint, Response

from quizapp.core.access import Who, allow
from quizapp.core.lanes import Lane, in_lane
from quizapp.features.accounts import operations

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
@allow(Who.ANYONE)
@in_lane(Lane.HEALTH)
def healthz() -> Response:
    operations.any_exist()  # Fails with 503 if the database cannot be read.
    return Response("ok\n", mimetype="text/plain")
