"""An event stream is gzipped event by event, and what repeats costs almost nothing."""

import asyncio
import gzip
import zlib
from random import Random

import pytest

from quizapp.core.compression import GzipEvents

PING = b"data: null\n\n"


def sent(events, accepted="gzip, deflate"):
    """The headers, and each piece of the body."""
    messages = []

    async def stream(_scope, _receive, send):
        await send({"type": "http.response.start", "status": 200, "headers": []})
        for event in events:
            await send({"type": "http.response.body", "body": event, "more_body": True})
        await send({"type": "http.response.body", "body": b""})

    async def keep(message):
        messages.append(message)

    scope = {"type": "http", "headers": [(b"accept-encoding", accepted.encode())]}
    asyncio.run(GzipEvents(stream)(scope, None, keep))
    return dict(messages[0]["headers"]), [message["body"] for message in messages[1:]]


def changing_screens(rng, size):
    screen = bytearray(rng.randbytes(size))
    for _ in range(12):
        at = rng.randrange(size)
        screen[at : at + rng.randrange(9)] = rng.randbytes(rng.randrange(9))
        yield bytes(screen)
        yield from [PING] * rng.randrange(3)


@pytest.mark.parametrize("size", [1, 70, 15_000, 32_768, 50_000])
def test_each_event_can_be_read_as_soon_as_it_arrives(size):
    events = list(changing_screens(Random(size), size))
    headers, pieces = sent(events)
    reader = zlib.decompressobj(wbits=31)
    assert headers == {b"content-encoding": b"gzip"}
    assert [reader.decompress(piece) for piece in pieces] == [*events, b""]
    assert gzip.decompress(b"".join(pieces)) == b"".join(events)


def test_a_screen_that_has_barely_changed_is_tiny_even_after_pings():
    _, (first, *later) = sent(list(changing_screens(Random(1), 15_000)))
    assert len(first) > 15_000
    assert max(map(len, later)) < 300


@pytest.mark.parametrize("accepted", ["", "identity", "br", "gzip;q=0"])
def test_a_client_that_does_not_take_gzip_gets_plain_text(accepted):
    assert sent([PING], accepted) == ({}, [PING, b""])
