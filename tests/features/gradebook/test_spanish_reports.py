"""A progress report in its student's language."""

import pytest

from quizapp.core.purposes import Purpose
from tests.support.graded import AVA, BEN, Graded
from tests.support.pdfs import pages_of


@pytest.mark.slow
def test_only_the_spanish_speakers_page_is_translated_and_only_if_asked(app, room):
    graded = Graded(app, room)
    pre_test, test = graded.test("NY PA", Purpose.PRE_TEST), graded.test("NY PA")
    with graded.opened(test, BEN) as (_, ben):
        ben.language = "es"
    for name in (AVA, BEN):
        graded.paper(pre_test, name, wrong=(1, 2, 3))
        graded.paper(test, name, wrong=lambda question: question.postal == "PA")
    boxes = room.teacher.read(f"{room.url}/reports").all("input", having="checked")
    (chosen,) = (box["value"] for box in boxes if box["name"] == "language")

    def printed(**query):
        return pages_of(room.teacher.get(f"{room.url}/reports.pdf", params=query).content)

    english, (ava, ben, _) = printed(), printed(language=chosen)
    assert (ava, "2 of 4 right" in english[1]) == (english[0], True)
    assert all(words in ben for words in ("2 de 4 correctas", "Pensilvania", "Capitales", "Avance"))
    assert not {"of", "the", "right", "Right", "practice", "Growth", "report"} & {*ben.split()}
