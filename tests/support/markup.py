"""Reading HTML back."""

from functools import cached_property, lru_cache
from html.parser import HTMLParser

_VOID = {"br", "hr", "img", "input", "link", "meta"}


class Element:
    def __init__(self, tag, attributes):
        self.tag = tag
        self.attributes = attributes
        self.children = []

    def __getitem__(self, name):
        return self.attributes[name]

    def get(self, name, default=""):
        return self.attributes.get(name, default) or default

    def all(self, tag=None, having=None):
        """The descendants with this tag, or this attribute, in page order."""
        tagged = (found for found in self._descendants if tag in (None, found.tag))
        return [found for found in tagged if having is None or having in found.attributes]

    @cached_property
    def _descendants(self):
        elements = (child for child in self.children if isinstance(child, Element))
        return [found for child in elements for found in (child, *child._descendants)]

    def of_class(self, name):
        return [found for found in self.all(having="class") if name in found.get("class").split()]

    @property
    def text(self):
        parts = (child if isinstance(child, str) else child.text for child in self.children)
        return " ".join(" ".join(parts).split())


class _Builder(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("", {})]

    def updatepos(self, _start, end):
        """Skip counting lines, which is an eighth of the parser's work."""
        return end

    def handle_starttag(self, tag, attrs):
        element = Element(tag, dict(attrs))
        self.open[-1].children.append(element)
        if tag not in _VOID:
            self.open.append(element)

    def handle_endtag(self, tag):
        if self.open[-1].tag == tag:
            self.open.pop()

    def handle_data(self, data):
        self.open[-1].children.append(data)


@lru_cache(maxsize=64)
def parse(html):
    builder = _Builder()
    builder.feed(html)
    builder.close()
    return builder.open[0]


def page_of(response):
    """A whole page, or the HTML that a live view carries."""
    is_json = response.headers["Content-Type"] == "application/json"
    return parse(response.json()["html"] if is_json else response.text)
