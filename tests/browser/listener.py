"""A player with a keyboard, who knows only what a screen reader would be given."""

import re

_LISTEN = """() => {
  window.heard = [];
  for (const region of document.querySelectorAll("main [aria-live], main [role=status]")) {
    heard.push(region.innerText);
    new MutationObserver(() => heard.push(region.innerText))
      .observe(region, { childList: true, subtree: true });
  }
}"""
_MAX_TABS = 20


class Listener:
    """Hears the live regions, and the role and name of whatever has the focus."""

    def __init__(self, page):
        self.page = page
        page.locator("#line").wait_for()
        page.evaluate(_LISTEN)

    @property
    def heard(self):
        return " ".join(" ".join(self.page.evaluate("heard")).split())

    def latest(self, pattern):
        return re.findall(pattern, self.heard)[-1]

    @property
    def focus(self):
        """Its role and name. An element that a push has just replaced has neither."""
        for _ in range(3):
            snapshot = self.page.locator(":focus").aria_snapshot()
            if found := re.match(r"- '?(\w+) \"(.*?)\"", snapshot):
                return found.groups()
        raise AssertionError(f"The focus has no name: {snapshot}")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def tab_to(self, wanted):
        """Stops at the first name, this one included, that `wanted` accepts."""
        for _ in range(_MAX_TABS):
            if wanted(self.focus[1]):
                return
            self.keys("Tab")
        raise AssertionError("Tab does not reach it.")

    def choose(self, wanted):
        self.keys("Tab")
        self.tab_to(wanted)
        self.keys("Enter")

    def take_the_first(self):
        """Focus is always left on the next thing to do, and a list has the best stop first."""
        self.keys(*("ArrowDown", "Tab") if self.focus[0] == "combobox" else (), "Enter")
