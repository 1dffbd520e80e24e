"""Windows' known limits, acted out on the system that runs the tests."""

import asyncio
import re
import select
import selectors
import socket
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest

from quizapp.features.backups import sqlite_files
from quizapp.live.transport import connections

LIMIT = 8


@pytest.fixture
def pairs(monkeypatch):
    """More sockets than select() will take."""

    def limited(_self, readers, writers, *rest):
        if max(len(readers), len(writers)) > LIMIT:
            raise ValueError("too many file descriptors in select()")
        return select.select(readers, writers, *rest)

    monkeypatch.setattr(selectors.SelectSelector, "_select", limited)
    monkeypatch.setattr(connections, "MAX_PER_SELECT", LIMIT)
    with ExitStack() as stack:
        yield [[*map(stack.enter_context, socket.socketpair())] for _ in range(3 * LIMIT)]


def test_the_loop_hears_more_sockets_than_select_takes(pairs):
    async def listen():
        loop = asyncio.get_running_loop()
        for number, (ours, theirs) in enumerate(pairs):
            ours.setblocking(False)
            loop.call_later(0.02, theirs.send, bytes([number]))
        heard = asyncio.gather(*(loop.sock_recv(ours, 1) for ours, _ in pairs))
        return b"".join(await asyncio.wait_for(heard, 30))

    with asyncio.Runner(loop_factory=connections.new_event_loop) as runner:
        assert runner.run(listen()) == bytes(range(len(pairs)))


@pytest.mark.parametrize("path", [r"\\school\homes\Muñoz\quizapp.db", r"C:\Room #5\100%.db"])
def test_a_windows_path_reaches_sqlite_whole_and_with_no_host(path):
    parts = urlsplit(sqlite_files.uri_of(PureWindowsPath(path)))
    assert (parts.netloc, unquote(parts.path)) == ("", path)


def test_sqlite_opens_the_file_that_the_uri_names(tmp_path):
    file = tmp_path / "Muñoz #5 100%.db"
    with closing(sqlite3.connect(f"{sqlite_files.uri_of(file)}?mode=rwc", uri=True)) as database:
        database.execute("CREATE TABLE t (n)")
    assert list(tmp_path.iterdir()) == [file]


def test_tempfile_is_never_pointed_at_a_folder_that_may_refuse_it():
    """On Windows it would try for hours. `paths.scratch_folder` tries once."""
    root = Path(__file__).resolve().parents[2]
    sources = [root / "run.py", *root.glob("quizapp/**/*.py")]
    pointed = re.compile(r"(Temporary\w+|mk[sd]temp)\([^)]*\bdir=")
    assert [path for path in sources if pointed.search(path.read_text(encoding="utf-8"))] == []
