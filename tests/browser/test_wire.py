"""What a live page puts on the wire, when requests vanish and when its stream goes silent."""

import pytest
from playwright.sync_api import expect

from tests.support.room import asked, drive, saved, type_answer

MUTABLE_STREAM = """
    window.stream = { muted: false, events: 0 };
    window.EventSource = class extends EventSource {
      constructor(url) {
        super(url);
        this.addEventListener("message", (event) => {
          if (stream.muted) event.stopImmediatePropagation();
          else stream.events += 1;
        });
      }
    };
"""


@pytest.fixture
def jose(room):
    """A student whose stream works, and has brought a question with choices."""
    room.set_up(["José Muñoz"])
    room.open_lobby("Name the Capital", "Type it", 2)
    page = room.device()
    page.add_init_script(MUTABLE_STREAM)
    room.student("José", page=page)
    page.wait_for_function("() => stream.events")
    drive(room.teacher, "Start the quiz")
    asked(page, 1)
    return page


def drop_first(page, pattern):
    """Leave the next request unanswered. Returns what happens to it and to those that follow."""
    story = []

    def pass_on(route):
        story.append("sent")
        if len(story) > 1:
            route.continue_()

    page.route(pattern, pass_on)
    page.on("requestfailed", lambda sent: pattern[2:-1] in sent.url and story.append("given up"))
    return story


def test_a_request_that_vanishes_is_sent_again_while_it_is_still_open(room, jose):
    polls, moves = drop_first(jose, "**/view*"), drop_first(jose, "**/moves*")
    type_answer(jose, capital := asked(jose, 1).capital)
    saved(jose, capital)
    while len(polls) < 3:
        jose.wait_for_timeout(50)
    assert moves[:3] == polls[:3] == ["sent", "sent", "given up"]
    expect(jose.locator("#offline")).to_be_hidden()


def is_to_an_answer(reply):
    return '"answer"' in (reply.request.post_data or "")


def test_a_stream_that_goes_silent_is_not_relied_on_again_until_it_catches_up(room, jose):
    def answer(text):
        with jose.expect_response(
            lambda reply: '"answer"' in (reply.request.post_data or "")
        ) as got:
            type_answer(jose, text)
        saved(jose, text)
        return "streaming=1" in got.value.url, "view" in got.value.json()

    with jose.expect_request("**/view*") as poll:
        pass
    assert "class=1" in poll.value.url
    assert poll.value.headers["x-csrftoken"]
    assert answer("Gotham") == (True, False)
    jose.evaluate("stream.muted = true")
    answer("Narnia")
    assert answer("Oz") == (False, True)
    drive(room.teacher, "Reveal the answer")
    expect(jose.locator(".outcome")).to_be_visible()
    jose.evaluate("Object.assign(stream, { muted: false, events: 0 })")
    drive(room.teacher, "Next question")
    asked(jose, 2)
    jose.wait_for_function("() => stream.events")
    assert answer("Gotham")[0]
