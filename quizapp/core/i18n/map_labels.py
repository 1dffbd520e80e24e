"""The words that are written on a map, in each language."""

from quizapp.core.i18n import languages
from quizapp.core.i18n.facts import FEATURE, states_in
from quizapp.core.i18n.refusals import N_
from quizapp.geography import states
from quizapp.geography.physical import features

_MARGINALIA = (N_("Washington, D.C."), N_("N E S W"), N_("miles"), N_("km"))
_GREAT_LAKES = N_("Great Lakes")


def words_in(language: str) -> dict[str, str]:
    """Return each word of the map in a language, by its English."""
    catalog = languages.translations(language)
    names = {one.name: str(catalog.pgettext(FEATURE, one.name)) for one in features().values()}
    return names | {words: str(catalog.gettext(words)) for words in _MARGINALIA}


def printed_words_in(language: str) -> dict[str, str]:
    """Return the words of a printed map that differ from the English, states' names included."""
    names = {states()[postal].name: state.name for postal, state in states_in(language).items()}
    names[_GREAT_LAKES] = str(languages.translations(language).gettext(_GREAT_LAKES))
    return {english: own for english, own in (names | words_in(language)).items() if own != english}
