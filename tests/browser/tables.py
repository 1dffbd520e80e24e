"""Playing a board game in browser windows."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from quizapp.core import snapshots
from tests.support.room import CHROMEBOOK, PHONE, assert_accessible, press

READY = "main:not(.sending):not(.acting)"
MOVES = "[data-seat]"
ZOOMED = {name: size // 2 for name, size in CHROMEBOOK.items()}
_OUT_OF_SIGHT = """() => [...document.querySelectorAll(
    "#line h2, .question, .podium, :is(.actions, .asked) :is(button, select, input)"
  )].filter((element) => {
    const { top, right, bottom } = element.getBoundingClientRect();
    return top < 0 || right > innerWidth || bottom > innerHeight;
  }).map((element) => element.outerHTML)"""
_HARD_TO_READ = """() => {
  const board = document.getElementById("board");
  const edge = board.getBoundingClientRect();
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;
  const seen = (element) => element.checkVisibility({ visibilityProperty: true })
    && meet(edge, element.getBoundingClientRect());
  const words = [...board.querySelectorAll("span")]
    .filter((span) => span.firstChild?.nodeType === Node.TEXT_NODE && seen(span))
    .map((element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      const { top, bottom } = element.getBoundingClientRect();
      const { left, right } = range.getBoundingClientRect();
      return { element, rect: { left, right, top, bottom } };
    });
  const things = ".piece__body:not(.piece--fixture) svg, .capital-star, .product-row svg";
  const others = [...board.querySelectorAll(`${things}, .board__zoom button, .board__follow`)]
    .filter(seen).map((element) => ({ element, rect: element.getBoundingClientRect() }));
  const piece = (element) => element.closest(".piece") || element;
  return words.flatMap(({ element, rect }) => {
    const size = parseFloat(getComputedStyle(element).fontSize);
    const crossed = [...words, ...others]
      .filter((other) => piece(other.element) !== piece(element) && meet(rect, other.rect))
      .map((other) => other.element.textContent || other.element.getAttribute("class"));
    return size < 12 || crossed.length ? [`${element.textContent} ${size}px ${crossed}`] : [];
  });
}"""


def open_game(room, title, *labels):
    page = room.teacher
    page.goto(room.class_page)
    page.get_by_role("link", name=f"Start {title}").click()
    for label in labels:
        page.get_by_label(label, exact=True).first.check()
    press(page, "Open the lobby")


def deal(room, here):
    expect(room.teacher.locator("#students h2")).to_contain_text(f"{here} of")
    press(room.teacher, "Deal the tables and start")


def set_table(instance, table):
    """Put the only table of a running server in a stated position."""
    with closing(sqlite3.connect(instance / "quizapp.db", timeout=20)) as connection, connection:
        update = "UPDATE matches SET snapshot = ?, version = version + 1"
        assert connection.execute(update, [snapshots.encode(table)]).rowcount == 1
        connection.execute("UPDATE class_versions SET version = version + 1")


def stage(page):
    """What the page is asking for, once it is ready for another press."""
    return page.evaluate(
        """([ready, moves]) => {
          const control = document.querySelector(`${ready} .asked ${moves}`)
            || document.querySelector(`${ready} ${moves}`);
          return control && control.dataset.prompt.split("-")[0];
        }""",
        [READY, MOVES],
    )


def play(pages, act, until=lambda page: page.locator("#finale").count()):
    """`act` gets a page and its stage, and makes one move."""
    for page in pages:
        expect(page.locator(".space").first).to_be_attached()
    for _ in range(3000):
        if until(pages[0]):
            return
        for page in pages:
            if found := stage(page):
                act(page, found)
                page.wait_for_timeout(410)  # Any sooner would be a double tap.
                expect(page.locator(READY)).to_be_attached()
        pages[0].wait_for_timeout(50)
    raise AssertionError("The game is stuck.")


def assert_usable(page):
    """Axe is content, and nothing needs a scroll: with larger text, or at 200% zoom."""
    assert_accessible(page)
    usual = page.viewport_size
    for viewport, text in ((CHROMEBOOK, "125%"), (PHONE, "125%"), (ZOOMED, ""), (usual, "")):
        page.set_viewport_size(viewport)
        page.evaluate("size => { document.documentElement.style.fontSize = size; }", text)
        assert page.evaluate(_OUT_OF_SIGHT) == [], (viewport, text)
    settle(page)


def tap_space(page, space):
    page.mouse.click(*middle_of(page, space))


def middle_of(page, space):
    """Where a child would point: at a space's middle, or at its call-out if it has one."""
    named = f'[data-space="{space}"]'
    box = page.locator(f".space{named}, .callout{named}").last.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def hard_to_read(page):
    """The board's words that are too small, or that something else covers or crosses."""
    page.evaluate("document.fonts.ready")
    settle(page)
    return page.evaluate(_HARD_TO_READ)


def settle(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def standings(page):
    """The name and result of each who is on the podium, the winner first."""
    return dict(
        page.locator(".podium__name").evaluate_all("""names => names.map((name) => {
          const score = name.nextElementSibling
            || name.closest(".podium__place").querySelector(".podium__score");
          return [name.textContent, score.textContent];
        })""")
    )
