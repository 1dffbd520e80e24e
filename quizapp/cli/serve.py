"""`quizapp serve`."""

import signal
import threading
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from flask import Flask

from quizapp import server
from quizapp.app import close, create_app, create_demo
from quizapp.cli.options import instance_folder, stored_data_options
from quizapp.core import addresses
from quizapp.features.accounts import operations as accounts
from quizapp.features.accounts.views.account import link_token
from quizapp.features.backups import daily


@click.command()
@click.option(
    "--host", default=addresses.EVERY_INTERFACE, show_default=True, help="Where to listen."
)
@click.option("--port", default=8050, show_default=True, type=click.IntRange(0, 65535))
@click.option("--no-browser", is_flag=True, help="Do not open the teacher's page.")
@click.option("--demo", is_flag=True, help="Use a throw-away sample class, not your own data.")
@stored_data_options
def serve(
    host: str, port: int, no_browser: bool, demo: bool, instance: Path | None, database: str | None
) -> None:
    """Start the app for a class."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Stop as tidily as for Ctrl-C.
    context = click.get_current_context()
    listener = context.with_resource(server.listen(host, port))
    if demo:
        app = create_demo(Path(context.with_resource(TemporaryDirectory(prefix="quizapp-demo-"))))
    else:
        app = create_app(instance_folder(instance), database)
    context.call_on_close(lambda: close(app))
    if not demo:
        context.with_resource(daily.running(app))
    app.config["LISTENING_ON"] = (host, listener.getsockname()[1])

    def on_ready() -> None:
        page = _greet(app, demo)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()

    server.run(app, listener, on_ready)


def _greet(app: Flask, demo: bool) -> str:
    """Print the addresses for the teacher and the students, and return the teacher's."""
    host, port = app.config["LISTENING_ON"]
    own = addresses.origin("127.0.0.1" if host == addresses.EVERY_INTERFACE else host, port)
    best, *others = addresses.of_machine(host, port)
    click.echo("Fifty States Classroom is running. Keep this window open; Ctrl-C stops it.\n")
    click.echo(f"Students go to: {best}" + (f"  (or {', '.join(others)})" if others else ""))
    if addresses.is_local_only(best):
        click.echo("That address works on this computer only.")
    with app.app_context():
        first_start = not accounts.any_exist()
    if demo:
        page = f"{own}/demo/teacher/{link_token(app, 'demo-teacher')}"
        click.echo(f"Teacher: {page}")
        click.echo(f"Student: {own}/demo/student/{link_token(app, 'demo-student')}")
    elif first_start:
        page = f"{own}/setup/{link_token(app, 'setup')}"
        click.echo(f"Make your teacher account (the link works once; keep it private): {page}")
    else:
        page = f"{own}/teacher/"
        click.echo(f"You go to: {page}")
    click.echo("\nThe demo keeps nothing." if demo else f"\nYour data is in {_data_location(app)}")
    return page


def _data_location(app: Flask) -> str:
    url = app.config["SQLALCHEMY_DATABASE_URI"]
    on_sqlite = url.get_backend_name() == "sqlite"
    return app.instance_path if on_sqlite else f"the PostgreSQL database {url.database}"
