"""Install Fifty States Classroom into .venv, and start it.

    python run.py [ARGS]                    quizapp serve ARGS
    python run.py backup FILE               quizapp backup FILE
    python run.py restore FILE              quizapp restore FILE
    python run.py reset-password NAME       quizapp reset-password NAME
    python run.py roster preview FILE       quizapp roster preview FILE
    python run.py questions preview FILE    quizapp questions preview FILE
    python run.py simulate GAME             quizapp simulate GAME
    python run.py test [ARGS]               pytest ARGS

Only the first run needs the internet. This file uses the standard library alone.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = "constraints.txt"
RECIPE = ("pyproject.toml", PINS)
COMMANDS = ("serve", "backup", "restore", "reset-password", "roster", "questions", "simulate")
OLDEST_PYTHON = (3, 11)


def main(args: "list[str]") -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit("This app needs Python 3.11 or newer. Get it from python.org.")
    for name in RECIPE:
        if not (ROOT / name).is_file():
            sys.exit(f"{name} is missing. Unpack the whole download, and run this from there.")
    testing = args[:1] == ["test"]
    try:
        install("test" if testing else "app")
    except OSError as error:
        sys.exit(
            f"Cannot write to {VENV} ({error.strerror}). Move the app to a folder of your own."
        )
    if testing:
        os.chdir(ROOT)
        # Or the tests would compile the migrations for each database, and the app for each server.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        return run(["pytest", *args[1:]])
    return run(["quizapp", *(args if args and args[0] in COMMANDS else ["serve", *args])])


def install(what: str) -> None:
    """Does nothing, and needs no network, if the same versions were installed before."""
    recipe = b"".join((ROOT / name).read_bytes() for name in RECIPE)
    suffix = hashlib.sha256(recipe).hexdigest()[:16]
    if PYTHON.exists() and any((VENV / f"installed-{w}-{suffix}").exists() for w in (what, "test")):
        return
    VENV.mkdir(exist_ok=True)
    probe = VENV / f"probe-{os.getpid()}"  # On Windows, tempfile hangs where it may not write.
    probe.touch()
    probe.unlink()
    print("Installing. This takes a minute or two, and needs the internet once.", flush=True)
    if not PYTHON.exists() or not succeeds([str(PYTHON), "-c", "import pip"]):
        make_venv()
    for stamp in VENV.glob("installed-*"):
        stamp.unlink()
    target = ".[test]" if what == "test" else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--constraint", PINS, "--editable", target], cwd=ROOT):
        sys.exit("The install did not finish. Check the internet connection, and run this again.")
    (VENV / f"installed-{what}-{suffix}").touch()


def make_venv() -> None:
    if not succeeds([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv first.")


def succeeds(command: "list[str]") -> bool:
    return subprocess.run(command, capture_output=True).returncode == 0


def run(module_and_args: "list[str]") -> int:
    command = [str(PYTHON), "-m", *module_and_args]
    # With its own folder on the path, the app still starts after that folder has been moved.
    path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    environment = {**os.environ, "PYTHONPATH": path}
    if os.name != "nt":
        os.execve(PYTHON, command, environment)
    child = subprocess.Popen(command, env=environment)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the child, which stops tidily.
    return child.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
