"""Reading cards off a page, and what an ending shows a student."""

from tests.support.markup import parse


def cards_in(page):
    """Each card's metal, by postal code."""
    return {card["data-card"]: card.get("data-metal") for card in page.all(having="data-card")}


def rewards(student, session_id):
    return parse(student.call("GET", f"/student/album/won/{session_id}").json()["html"])
