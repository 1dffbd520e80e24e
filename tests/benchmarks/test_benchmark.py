"""The benchmark's own workings. Nothing here is timed. `tests/releases` runs the whole command."""

import asyncio
import sqlite3
import sys
import zlib
from contextlib import closing

import pytest

from benchmarks import outbox, quizzes, scenarios, servers, year_scenarios
from benchmarks.__main__ import main
from benchmarks.bench import Bench
from benchmarks.wire import HOST, Browser

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The benchmark reads /proc.")

OK = b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok"
BUSY = b"HTTP/1.1 503 Busy\r\nContent-Length: 0\r\n\r\n"
SILENCE, HANG_UP = b"", None


def talk(replies, use):
    """Give `use` a browser, whose server meets each request with the next of the replies."""

    async def serve(reader, writer):
        with closing(writer):
            while await reader.read(4096) and (reply := replies.pop(0)) is not HANG_UP:
                writer.write(reply)

    async def run():
        async with await asyncio.start_server(serve, HOST, 0) as server, asyncio.timeout(30):
            with closing(Browser(server.sockets[0].getsockname()[1])) as browser:
                return await use(browser)

    return asyncio.run(run())


@pytest.mark.parametrize("mishap", [SILENCE, HANG_UP, BUSY])
def test_a_move_is_sent_again(mishap, monkeypatch):
    monkeypatch.setattr(outbox, "PATIENCE_SECONDS", (0.02 if mishap == SILENCE else 60, 60))
    monkeypatch.setattr(outbox, "AFTER_FAILURE_SECONDS", 0)

    async def move(browser):
        delivery = outbox.Delivery(browser, "/moves", b"{}")
        return (await delivery.answer).body, delivery.tries

    assert talk([mishap, OK], move) == (b"ok", 2)


def test_a_zipped_stream_is_read_by_event_and_counted_as_it_was_sent():
    zipper, events = zlib.compressobj(wbits=31), []
    sent = b"HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\nTransfer-Encoding: chunked\r\n\r\n"
    for part in (b"data:one\n\ndata:t", b"wo" * 500 + b"\n\n"):
        chunk = zipper.compress(part) + zipper.flush(zlib.Z_SYNC_FLUSH)
        sent += b"%x\r\n%s\r\n" % (len(chunk), chunk)
    sent += b"0\r\n\r\n"

    async def listen(browser):
        await browser.request("/stream", on_event=events.append)
        return browser.received

    assert talk([sent], listen) == len(sent)
    assert events == [b"one", b"t" + b"wo" * 500]


def test_the_slope_of_memory_leaves_out_the_warm_up():
    assert scenarios.memory_slope({3: 100, 6: 200, 9: 203, 12: 206}) == 1
    assert scenarios.memory_slope({3: 100, 6: 200, 9: 203}) is None


def test_a_database_that_holds_anything_is_refused(tmp_path, monkeypatch, capsys):
    with closing(sqlite3.connect(file := tmp_path / "real.db")) as connection:
        connection.execute("CREATE TABLE grades (id)")
    before = file.read_bytes()
    monkeypatch.setattr(sys, "argv", ["benchmarks", "--year", "--database", f"sqlite:///{file}"])
    with pytest.raises(SystemExit):
        main()
    assert "is not empty" in capsys.readouterr().err
    assert file.read_bytes() == before


@pytest.mark.slow
def test_a_tiny_year_gives_its_figures_and_a_false_receipt_counts_as_lost(tmp_path, monkeypatch):
    monkeypatch.setattr(quizzes, "_READING_SECONDS", 0)
    jobs = ("practice", "prints", "download", "delete")  # A daily copy is a minute in coming.
    plan = year_scenarios.Plan(3, students=2, weeks=2, few=0, prints=1, window=0.2, jobs=jobs)
    bench = Bench(servers.Database(tmp_path, None), servers.Deployment(), say=lambda _: None)
    asyncio.run(asyncio.wait_for(year_scenarios.benchmark(bench, plan), 300))

    assert bench.figures.keys() >= {"year_homes_ms", *(f"year_{job}_max_ms" for job in jobs)}
    assert bench.figures["receipts"] > bench.figures["lost"] == 0
    bench.ledger.answered("/live/1/seats/0", 1, "Narnia")
    bench.ledger.moved("/live/1/seats/0", 0)
    bench.ledger.moved("/live/1/seats/0", 99)
    assert bench.ledger.lost(bench.database.url) == 2
    with closing(sqlite3.connect(tmp_path / "quizapp.db")) as connection:
        assert not connection.execute("PRAGMA foreign_key_check").fetchall()
        in_another_class = (
            "SELECT marks.id FROM marks JOIN students ON students.id = student_id"
            " JOIN matches ON matches.id = match_id JOIN sessions ON sessions.id = session_id"
            " WHERE students.class_id <> sessions.class_id"
        )
        assert not connection.execute(in_another_class).fetchall()
