"""An event stream is gzipped event by event, and what repeats costs almost nothing."""

import asyncio
import gzip
import zlib
from random import Random

import pytest

from quizapp.core.compression import accepts_gzip, gzip_events

PING = b"data: null\n\n"


def sent(events):
    async def stream():
        for event in events:
            yield event

    async def read():
        return [piece async for piece in gzip_events(stream())]

    return asyncio.run(read())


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
    pieces = sent(events)
    reader = zlib.decompressobj(wbits=31)
    assert [reader.decompress(piece) for piece in pieces] == [*events, b""]
    assert gzip.decompress(b"".join(pieces)) == b"".join(events)


def test_a_screen_that_has_barely_changed_is_tiny_even_after_pings():
    first, *later = sent(list(changing_screens(Random(1), 15_000)))
    assert len(first) > 15_000
    assert max(map(len, later)) < 300


def test_only_a_client_that_takes_gzip_gets_it():
    offers = ["", "identity", "br", "gzip;q=0", "gzip, deflate", "*"]
    scopes = [{"headers": [(b"accept-encoding", offer.encode())]} for offer in offers]
    assert [*map(accepts_gzip, scopes)] == [False, False, False, False, True, True]
