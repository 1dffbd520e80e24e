"""What two processes tell each other through PostgreSQL, and when."""

import logging
import queue

from quizapp.app import database_url
from quizapp.live import relay
from quizapp.live.presence import Activity
from tests.support.waiting import eventually


def test_a_change_for_everyone_waits_for_no_batch_and_takes_heartbeats_along(
    postgres_url, tmp_path, monkeypatch
):
    monkeypatch.setattr(relay, "_BATCH_SECONDS", 3600)
    url, log = database_url(tmp_path, str(postgres_url)), logging.getLogger(__name__)
    here, there, heard = Activity(), Activity(), queue.Queue()
    there.listeners.append(lambda match_id, to_everyone: to_everyone and heard.put(match_id))
    with relay.Relay(url, there, lambda: None, log), relay.Relay(url, here, lambda: None, log):
        for match_id in (1, 2, 3):
            here.heartbeat(match_id, 7)
            here.announce(match_id, True)
            assert heard.get(timeout=20) == match_id
            eventually(lambda match_id=match_id: 7 in there.here(match_id))
