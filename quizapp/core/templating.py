"""The Jinja environment, without the overheads that would be most of a live screen's time."""

import re
from collections.abc import Callable, Hashable, MutableMapping
from functools import lru_cache
from types import FunctionType
from typing import Any

from flask.templating import Environment
from jinja2 import pass_eval_context
from jinja2.nodes import EvalContext
from jinja2.runtime import Context, Macro
from markupsafe import Markup

from quizapp.core.database.cache import get_or_set
from quizapp.core.i18n import languages

# `trim_blocks` drops the line break after a tag, so there one space has to stay.
_INDENT = re.compile(r"(?<![%#]\}\n)^ +|(?<=^ ) +", re.MULTILINE)


class _Context(Context):
    def call(self, target: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Call a macro or a plain function without searching it for what else it wants passed."""
        if target is gettext:
            args = self.eval_ctx, *args
        elif type(target) is not Macro and (type(target) is not FunctionType or vars(target)):
            return super().call(target, *args, **kwargs)
        if kwargs:
            kwargs.pop("_block_vars", None)
            kwargs.pop("_loop_vars", None)
        return target(*args, **kwargs)


class JinjaEnvironment(Environment):
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Skip Jinja's ChainMap. Walking it at each `import` is a sixth of a small page's time."""
        return super().make_globals(d) if d else self.globals

    def preprocess(self, source: str, name: str | None = None, filename: str | None = None) -> str:
        """Drop the indentation of HTML, which would be sent with every screen."""
        source = super().preprocess(source, name, filename)
        return _INDENT.sub("", source) if name and name.endswith(".html") else source


@pass_eval_context
def gettext(page: EvalContext, message: str, /, **values: object) -> str:
    """Translate a template's words. In HTML, escape the values that go into them."""
    return _worded(page, languages.translations(languages.current()).gettext(message), values)


@pass_eval_context
def ngettext(page: EvalContext, singular: str, plural: str, count: int, /, **values: object) -> str:
    words = languages.translations(languages.current()).ngettext(singular, plural, count)
    return _worded(page, words, {"num": count, **values})


def _worded(page: EvalContext, words: str, values: dict[str, object]) -> str:
    if not page.autoescape:
        return words % values
    return Markup(words) % values if values else Markup(words % values)


def cached(macro: Callable[..., str], *arguments: Hashable) -> str:
    """Render a drawing once for the whole school. It may use only its arguments and the language.

    Whatever tells of a child goes through `kept` instead, which forgets it with the class's rows.
    """
    return _rendered(macro, arguments, languages.current())


@lru_cache(maxsize=2048)
def _rendered(macro: Callable[..., str], arguments: tuple[Hashable, ...], _language: str) -> str:
    return macro(*arguments)


def kept(place: Hashable, macro: Macro, *arguments: object) -> str:
    """Render an imported macro for a place on a class's screens, again only for new arguments.

    It may use only those and the language. A row cannot be one, since it always equals itself.
    """
    key = kept, macro.name, place, languages.current()
    return get_or_set(key, lambda: macro(*arguments), (macro, arguments))


GLOBALS = {"_": gettext, "ngettext": ngettext, "cached": cached, "kept": kept}
