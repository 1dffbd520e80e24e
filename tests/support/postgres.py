"""A throw-away PostgreSQL server, on 127.0.0.1 and a Unix socket only."""

import itertools
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.parse import quote

import psycopg
from sqlalchemy import make_url

from tests.support.needs import unavailable
from tests.support.server import free_port

# Tests stop the server, never the machine, so nothing has to reach the disk.
_SHORTCUTS = ("fsync=off", "full_page_writes=off", "jit=off", "autovacuum=off")
_MEMORY, _ROOM_NEEDED = Path("/dev/shm"), 4 * 2**30
MISSING = "PostgreSQL is not installed."
_running = {}


def stored_bytes(url):
    """All that is in the files of this database's own tables and indexes."""
    server = _running[make_url(url).port]
    server.run("CHECKPOINT")
    own = "SELECT pg_relation_filepath(oid) FROM pg_class WHERE relowner = 'quizapp'::regrole"
    return b"".join((server.data / path).read_bytes() for (path,) in server.run(own, on=url))


def programs():
    """Return the folder of PostgreSQL's programs, or None."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda p: p.parts[-3])
    found = shutil.which("initdb") or next(reversed(debians), None)
    return Path(found).resolve().parent if found else None


def _in_memory():
    """Return a folder that is kept in memory, if the system has one with room."""
    return _MEMORY if _MEMORY.is_dir() and shutil.disk_usage(_MEMORY).free > _ROOM_NEEDED else None


class Postgres:
    """Its databases belong to an ordinary role with a password, as a school's would."""

    def __init__(self, durable=False, shared=False):
        """A `durable` one is on the disk and has the usual settings, for measurements.

        A `shared` one has connections that outlive a test, so none may crash it.
        """
        self._shared = shared
        self._shortcuts = () if durable else _SHORTCUTS
        self._parent = None if durable else _in_memory()
        self._bin = programs() or unavailable(MISSING)
        self.port, self.password = free_port(), secrets.token_hex(8)
        self._numbers = itertools.count(1)
        self._process = None

    def __enter__(self):
        # PostgreSQL will not run as root, and no other user may enter pytest's own folders.
        self._folder = Path(tempfile.mkdtemp(prefix="quizapp-postgres-", dir=self._parent))
        self._as = {"cwd": self._folder}
        if os.name == "posix" and os.geteuid() == 0:
            shutil.chown(self._folder, "nobody")
            self._as["user"] = "nobody"
        self.data = self._folder / "data"
        (self._folder / "password").write_text(self.password)
        (self._folder / "password").chmod(0o644)
        options = ["--username=admin", "--pwfile=password", "--auth=scram-sha-256", "--no-sync"]
        initdb = [self._bin / "initdb", *options, "--encoding=UTF8", "--locale=C", self.data]
        subprocess.run(initdb, check=True, capture_output=True, **self._as)
        self.start()
        self.run(f"CREATE ROLE quizapp LOGIN PASSWORD '{self.password}'")
        _running[self.port] = self
        return self

    def __exit__(self, *_):
        self._quit()
        shutil.rmtree(self._folder)

    def start(self):
        sockets = f"unix_socket_directories={self._folder if os.name == 'posix' else ''}"
        listening = ("listen_addresses=127.0.0.1", f"port={self.port}", sockets)
        settings = [f"--{setting}" for setting in (*listening, *self._shortcuts)]
        with (self._folder / "log").open("a") as log:
            command = [self._bin / "postgres", "-D", self.data, *settings]
            self._process = subprocess.Popen(command, stderr=log, **self._as)
        while self._process.poll() is None:
            try:
                return self.run("SELECT 1")
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise AssertionError((self._folder / "log").read_text())

    @property
    def pid(self):
        return self._process.pid

    def crash(self):
        """With no checkpoint, so the next start has to recover."""
        assert not self._shared, "Later tests need this server. Crash a Postgres() of your own."
        self._quit()

    def _quit(self):
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait(60)

    def url(self, name, role="quizapp"):
        return f"postgresql://{role}:{self.password}@127.0.0.1:{self.port}/{name}"

    def by_socket(self, url):
        """The same database by a Unix socket, which costs less than TCP, where there are such."""
        return f"{url}?host={quote(str(self._folder))}" if os.name == "posix" else url

    def connect(self, to=None):
        """As the administrator, to the database with this URL."""
        name = make_url(to).database if to else "postgres"
        return psycopg.connect(self.url(name, "admin"), autocommit=True)

    def run(self, statement, on=None):
        """As the administrator, on the database with this URL. Gives the rows, if any."""
        with self.connect(on) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def new_database(self, copy_of=None):
        """Gives its URL."""
        name = f"school{next(self._numbers)}"
        template = make_url(copy_of).database if copy_of else "template1"
        self.run(f"CREATE DATABASE {name} OWNER quizapp TEMPLATE {template}")
        return self.url(name)

    def drop(self, url):
        self.run(f"DROP DATABASE {make_url(url).database} WITH (FORCE)")
