"""Remove what people jot beside a name: "(IEP)", "- peanut allergy", "*". Classmates see names."""

import re

from quizapp.core import names

_CODE = re.compile(
    r"[-,;/+& ]*\b(?:i\.?e\.?p|esl|esol|adhd|mtss|gifted|speech|dyslexia|autism|504)\b\.?", re.I
)
_CODE_OR_NAME = re.compile(
    r"[,;/+& ]*(?<![^,;/+& ])"
    r"(?:ELL?|ell|MLL?|LEP|SPED|SpEd|sped|ASD|BIP|RTI|GT|TAG|GATE)(?![^,;/+& ])"
)
_MARKED = re.compile(r"(?<=\S)(?: ?(?:\([^()]*\)|\[[^\[\]]*\]|\*)| #\d+)+(?=,|$)")
_DASH = re.compile(r" (?:--?|\u2013) | ?\u2014 ?")


def without_codes(text: str, beside: str = "") -> str:
    """Return a name without a school's codes, such as IEP.

    A code that is also a name, as in "ZOE ELL", goes only if its case sets it apart from the name
    and what stands `beside` it, or if it follows a full name and a comma.
    """
    bare = _cut(_CODE, text)
    head, _, tail = bare.rpartition(", ")
    is_one_case = (bare + beside).isupper() or (bare + beside).islower()
    if not is_one_case or (names.looks_full(head) and _CODE_OR_NAME.fullmatch(tail)):
        bare = _cut(_CODE_OR_NAME, bare)
    return text if bare == text else bare.strip(",;:-\u2013([ ")


def _cut(code: re.Pattern[str], text: str) -> str:
    """Remove each code. After a full name, what follows it goes too: "Noah Kim, IEP reading"."""
    name, *rest = code.split(text)
    return name if names.looks_full(name) and "," not in "".join(rest) else "".join([name, *rest])


def without_notes(text: str, beside: str = "") -> str:
    """Return a name without codes or notes. A nickname inside it stays, as does "Carter - Diaz"."""
    name, *after = _DASH.split(text, maxsplit=1)
    if after and after[0].isalpha() and after[0].istitle() and not names.looks_full(name):
        name = text
    name = without_codes(_MARKED.sub("", name), beside)
    head, _, tail = name.rpartition(", ")
    is_remark = tail[:1].islower() and not head.islower() and tail not in names.SUFFIXES
    if names.looks_full(head) and (is_remark or tail[:1].isdigit()):
        return without_notes(head)
    return name
