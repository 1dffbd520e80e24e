"""What a live page puts on the wire, when requests vanish and when its stream goes silent."""

from playwright.sync_api import expect

from tests.browser.tables import READY, deal, open_game, stage
from tests.support.room import asked, drive, saved, type_answer
from tests.support.waiting import eventually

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


def streaming_student(room):
    page = room.device()
    page.add_init_script(MUTABLE_STREAM)
    return room.student("José", page=page)


def drop_first(page, pattern):
    """Leave the next request unanswered. Returns what happens to it and to those that follow."""
    story, dropped = [], []

    def pass_on(route):
        story.append("sent")
        if dropped:
            route.continue_()
        else:
            dropped.append(route.request)

    page.route(pattern, pass_on)
    page.on("requestfailed", lambda sent: sent in dropped and story.append("given up"))
    return story


def test_a_request_that_vanishes_is_sent_again_while_it_is_still_open(room):
    room.set_up(["José Muñoz"])
    room.open_lobby("Name the Capital", "Type it", 2)
    jose = room.student("José")
    drive(room.teacher, "Start the quiz")
    capital = asked(jose, 1).capital
    polls, moves = drop_first(jose, "**/view*"), drop_first(jose, "**/moves*")
    type_answer(jose, capital)
    saved(jose, capital)
    eventually(lambda: jose.wait_for_timeout(20) or "given up" in polls)
    assert moves[:2] == polls[:2] == ["sent", "sent"]
    assert "given up" in moves
    expect(jose.locator("#offline")).to_be_hidden()


def test_a_move_waits_for_its_screen_and_a_silent_stream_is_not_relied_on_again(room):
    def tap():
        jose.wait_for_timeout(410)  # Any sooner would be a double tap.
        jose.locator(".asked [data-seat], .actions button").first.click()

    def move():
        with jose.expect_response("**/moves*") as reply:
            tap()
        return "streaming=1" in reply.value.url, "view" in reply.value.json()

    room.set_up(["José Muñoz"])
    open_game(room, "Trucking Game", "2")
    jose, polls, moves = streaming_student(room), [], []
    deal(room, 1)
    jose.wait_for_function("() => stream.events")
    jose.evaluate("stream.muted = true")
    jose.route("**/view*", lambda route: polls.append(route))
    jose.on("request", lambda sent: sent.post_data and moves.append(sent))
    assert move() == (True, False)
    tap()
    expect(jose.locator(".button--sent")).to_be_visible()
    assert len(moves) == 1
    eventually(lambda: jose.wait_for_timeout(20) or polls)
    assert "class=1" in polls[0].request.url
    assert polls[0].request.headers["x-csrftoken"]
    jose.unroute("**/view*")
    expect(jose.locator(READY)).to_be_attached()
    eventually(lambda: stage(jose))
    assert move() == (False, True)
