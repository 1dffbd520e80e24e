"""Making the Flask app for an instance folder."""

import secrets
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from typing import Any

from flask import Blueprint, Flask, has_request_context, request
from flask.logging import default_handler
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from werkzeug.local import LocalProxy

from quizapp import features, live
from quizapp.core import database, flask_setup
from quizapp.core.database import schema, shared_key
from quizapp.core.database.locks import InUseError, UnreachableError
from quizapp.features.backups import operations as backups
from quizapp.features.backups.errors import BackupError
from quizapp.features.demo import operations as demo
from quizapp.features.demo import views as demo_views
from quizapp.live.presence import Activity
from quizapp.paths import scratch_folder

_POSTGRES = ("postgresql", "postgres", "postgresql+psycopg")


class StartError(Exception):
    """The app cannot start. The message is one line for the teacher."""


class _App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        """Log a fault by its route, since its address may hold an unspent link."""
        route = request.url_rule
        self.logger.error("Exception on %s [%s]", route, request.method, exc_info=exc_info)

    def url_for(self, /, endpoint: str, **values: Any) -> str:
        """Build a path even with no request, as the live thread's screens need."""
        if has_request_context() or self.config["SERVER_NAME"]:
            return super().url_for(endpoint, **values)
        return self.url_map.bind("").build(endpoint, values)


def create_app(instance: Path, given_url: str | None = None) -> Flask:
    """Return the app for an instance folder. Make the folder, key and database as needed."""
    instance = instance.expanduser().resolve()
    app = _App("quizapp", instance_path=str(instance), static_folder=None)
    app.config.update(
        SECRET_KEY=_secret_key(instance),
        SESSION_COOKIE_NAME="quizapp",
        SQLALCHEMY_DATABASE_URI=database_url(instance, given_url),
        LISTENING_ON=("127.0.0.1", 80),
    )
    # Flask would log a request's errors where a2wsgi says, which is standard output.
    default_handler.setStream(LocalProxy(lambda: sys.stderr))
    app.extensions["activity"] = Activity()
    flask_setup.register(app)
    for blueprint in _blueprints():
        app.register_blueprint(blueprint)
    _open_database(app)
    return app


def create_demo(instance: Path) -> Flask:
    """Return an app with a sample class, and links that sign straight in to it."""
    app = create_app(instance)
    # Cookies ignore the port, so the demo would otherwise sign people out of the real app.
    app.config["SESSION_COOKIE_NAME"] = "quizapp_demo"
    app.register_blueprint(demo_views.blueprint)
    with app.app_context():
        teacher, student = demo.fill()
        app.config.update(DEMO_TEACHER=teacher.id, DEMO_STUDENT=student.id)
    return app


@cache
def _blueprints() -> list[Blueprint]:
    """Return the blueprint of each `views.py`, and of each module in a `views` package."""
    found = (m for p in (live, features) for m in walk_packages(p.__path__, f"{p.__name__}."))
    modules = (import_module(m.name) for m in found if "views" in m.name.split(".") and not m.ispkg)
    # The demo's links sign straight in, so only `create_demo` registers them.
    return [module.blueprint for module in modules if module is not demo_views]


def close(app: Flask) -> None:
    with app.app_context():
        database.db.engine.dispose()


def _secret_key(instance: Path) -> str:
    path = instance / "secret_key"
    try:
        instance.mkdir(mode=0o700, parents=True, exist_ok=True)
        with scratch_folder(instance, ".probe-"):
            pass
        if not path.exists() or not path.read_bytes().strip():
            path.touch(mode=0o600)
            path.write_text(secrets.token_hex(32), encoding="ascii")
        return path.read_text(encoding="latin-1").strip()
    except OSError as error:
        raise StartError(
            f"Cannot write to the folder {instance} ({error.strerror}). "
            "Choose another with --instance."
        ) from error


def database_url(instance: Path, given: str | None) -> URL:
    """Check a --database URL. Make an SQLite path absolute, and name PostgreSQL's driver."""
    instance = instance.expanduser().resolve()
    if not given:
        return URL.create("sqlite", database=str(instance / "quizapp.db"))
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    # A bare @ in a password would put the rest of it in the host's name, and so in an error.
    if url.drivername in _POSTGRES and url.database and given.count("@") <= 1:
        return _with_driver(url)
    if url != URL.create("sqlite", database=url.database) or url.database in (None, "", ":memory:"):
        raise StartError(
            "--database takes an SQLite file, such as sqlite:///class.db, "
            "or postgresql://USER:PASSWORD@HOST/NAME with any @ in the password as %40."
        )
    return url.set(database=str(instance / str(url.database)))


def _with_driver(url: URL) -> URL:
    url = url.set(drivername="postgresql+psycopg")
    try:
        import_module("psycopg")
        url.get_dialect()().create_connect_args(url)
    except ImportError as error:
        raise StartError(
            f'PostgreSQL needs its driver. Run: {sys.executable} -m pip install "psycopg[binary]"'
        ) from error
    except ArgumentError as error:
        raise StartError("--database has a host or a port that cannot be read.") from error
    return url


def _open_database(app: Flask) -> None:
    name = app.config["SQLALCHEMY_DATABASE_URI"].database
    try:
        backups.before_opening(app.config["SQLALCHEMY_DATABASE_URI"], Path(app.instance_path))
    except BackupError as error:
        raise StartError(str(error)) from error
    database.connect(app)
    try:
        schema.upgrade(app)
        with app.app_context():
            if database.on_postgres():
                app.secret_key = shared_key.agree(app.config["SECRET_KEY"])
    except InUseError as error:
        close(app)
        raise StartError(
            f"An older version of the app is running on the database {name}. Stop it first."
        ) from error
    except (DBAPIError, UnreachableError) as error:
        close(app)
        raise StartError(f"Cannot use the database {name} ({database.reason(error)}).") from error
