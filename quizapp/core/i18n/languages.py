"""Which language a page is in. Only a student's pages are ever in Spanish."""

from functools import cache, lru_cache
from gettext import NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations
from flask import Flask, g, has_request_context, request, session
from flask_babel import Babel, Domain, get_locale, refresh
from jinja2 import pass_eval_context
from jinja2.nodes import EvalContext
from markupsafe import Markup

from quizapp.core import access, sign_ins
from quizapp.core.access import Who
from quizapp.geography.spanish import SPANISH

ENGLISH = "en"
NAMES = {ENGLISH: "English", SPANISH: "Español"}
"""Each in itself, so that a child can find theirs on a page that they cannot read."""
CATALOGS = Path(__file__).parent / "translations"

# Dates and times as they are written in the US: 2:30 p.m., not 14:30.
_LOCALES = {ENGLISH: Locale(ENGLISH), SPANISH: Locale(SPANISH, "US")}
_PICKED = "language"
_SENTENCES_KEPT = 4096


@cache
def translations(language: str) -> Translations:
    """Compiled in memory, so there is no build step and no binary to go stale."""
    if language == ENGLISH:
        return Translations()
    compiled = BytesIO()
    with (CATALOGS / f"{language}.po").open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return Translations(compiled)


class _Catalogs(Domain):  # type: ignore[misc]
    def get_translations(self) -> NullTranslations:
        return translations(current())


def register(app: Flask) -> None:
    Babel(app, locale_selector=lambda: _LOCALES[_chosen()]).domain_instance = _Catalogs()
    app.before_request(_settle)
    app.jinja_env.globals |= {"_": _worded, "language": current, "other_language": other}


@pass_eval_context
def _worded(where: EvalContext, english: str, /, **values: object) -> str:
    """A template's `_`. It does what Jinja's does, in a fraction of the time."""
    sentence = _sentence(english, current(), where.autoescape)
    return sentence % values if "%" in sentence else sentence


@lru_cache(_SENTENCES_KEPT)
def _sentence(english: str, language: str, escaping: bool) -> str:
    translated = translations(language).gettext(english)
    return Markup(translated) if escaping else translated


def current() -> str:
    """A screen asks this for each of its sentences, and Flask-Babel is slow to say."""
    try:
        return str(g.language)
    except AttributeError:
        g.language = get_locale().language
        return str(g.language)
    except RuntimeError:  # Outside the app.
        return ENGLISH


def change_to(language: str) -> None:
    """When one request speaks to several students, after `g.sign_in` has changed."""
    if current() != language:
        del g.language
        refresh()


def other() -> tuple[str, str] | None:
    """The code and name of the language that this page can switch to."""
    if _is_for_teacher():
        return None
    return next((code, name) for code, name in NAMES.items() if code != current())


def pick(language: str) -> None:
    """For this device, until somebody signs in on it."""
    session[_PICKED] = language


def hand_to(token: str | None) -> None:
    """Move the language that was picked on the way in from the device to the new sign-in.

    Anybody may have picked it, so it is not stored for the student, and English does not
    replace the language that they were given.
    """
    picked = session.pop(_PICKED, ENGLISH)
    if picked != ENGLISH and (sign_in := sign_ins.find(token)):
        sign_ins.pick_language(sign_in, picked)


def _settle() -> None:
    """Now, since the page that reports a failed database cannot ask it."""
    if "sign_in" in g:
        current()


def _chosen() -> str:
    if sign_in := g.get("sign_in"):
        return str(sign_in.language)
    if not has_request_context() or _is_for_teacher():
        return ENGLISH
    if request.routing_exception and (lost := access.signed_in(Who.STUDENT)):
        return lost.language
    return session.get(_PICKED) or request.accept_languages.best_match(NAMES, ENGLISH)


def _is_for_teacher() -> bool:
    return (
        access.declared(request.endpoint) is Who.TEACHER
        or request.blueprint == "account"
        or request.path.startswith("/teacher")
    )
