"""The manual: its links hold in a checkout, and the app serves the same pages."""

import re
from pathlib import Path
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

import pytest

from quizapp.features.guide import operations as manual
from tests.support.markup import page_of, parse

ROOT = Path(__file__).resolve().parents[3]
DOCS = sorted(ROOT.glob("docs/*.md"))
GUIDE = "/teacher/guide/"
RELEASED_PAGES = """
    accessibility accommodations adding-a-lesson architecture assignments backups board-games
    cant-connect class-lists exports gradebook internals lesson-plans mastery measurements
    own-questions practice printables printing privacy projector-only quizzes running school
    security shopping spanish speed teachers teaching testing translating trucking typed-answers
    worksheets
"""
RELEASED_PICTURES = ("lobby", "mastery", "quiz", "trucking")
SOURCE_PATH = re.compile(r"(?:[a-z_]+/)+(?:[\w/]+\.\w+)?")


def relative_links(page):
    found = [e["href"] for e in page.all("a")] + [e["src"] for e in page.all("img")]
    return [link for link in found if not urlsplit(link).scheme]


def anchors(page):
    return {element["id"] for element in page.all(having="id")}


def rendered(path):
    return parse(manual.page(path).html)


def pages_for(readers):
    """Return the pages of docs/ that the README lists for these readers."""
    rows = rendered(ROOT / "README.md").all("tr")
    (row,) = (row for row in rows if row.text.startswith(readers))
    return {ROOT / link for link in relative_links(row) if link.startswith("docs/")}


def broken_links(path):
    broken = []
    for link in relative_links(rendered(path)):
        name, anchor = urldefrag(unquote(link))
        target = (path.parent / name) if name else path
        if not target.exists() or (anchor and anchor not in anchors(rendered(target))):
            broken.append(link)
    return broken


def test_no_relative_link_or_anchor_is_broken():
    paths = [*ROOT.glob("*.md"), *DOCS, *ROOT.glob("data/*.md")]
    assert [(path.name, link) for path in paths for link in broken_links(path)] == []


def test_a_missing_file_picture_or_heading_counts_as_broken(tmp_path):
    (path := tmp_path / "a.md").write_text(
        "# Can't `stop`, Wi-Fi\n## Use\n## Use\n"
        "[1](#cant-stop-wi-fi) [2](a.md#use-1) [3](b.md) [4](a.md#use-2) ![5](c.png)",
        encoding="utf-8",
    )
    assert broken_links(path) == ["b.md", "a.md#use-2", "c.png"]


def test_the_readme_lists_every_page():
    listed = {urldefrag(link).url for link in relative_links(rendered(ROOT / "README.md"))}
    assert {f"docs/{path.name}" for path in DOCS} - listed == set()


def test_every_page_is_in_the_app_with_all_that_it_links_to(site, storage):
    teacher = site.teacher(storage.add_teacher("Ms. Reader"))
    todo, seen = [f"{GUIDE}docs/{path.name}" for path in DOCS], set()
    for url in todo:
        if url in seen:
            continue
        seen.add(url)
        response = teacher.get(url)
        assert response.status_code == 200, url
        if url.endswith(".md"):
            (article,) = page_of(response).all("article")
            assert article.all(having="style") == [], url
            todo += [urldefrag(urljoin(url, link)).url for link in relative_links(article)]
        else:
            assert response.content == (ROOT / url.removeprefix(GUIDE)).read_bytes()
    assert {f"{GUIDE}data/SOURCES.md", f"{GUIDE}docs/nginx.conf"} < seen


@pytest.mark.parametrize("file", ["docs/none.md", "docs/..%2Frun.py", "data/states.csv", "docs"])
def test_nothing_but_the_manual_is_served(school, file):
    assert school.person("teacher").get(GUIDE + file).status_code == 404


def test_the_guides_contents_list_every_page_but_the_developers(site, storage):
    page = site.teacher(storage.add_teacher("Ms. Reader")).read(GUIDE)
    listed = {Path(link).name for link in relative_links(page.of_class("guide__contents")[0])}
    assert {path for path in DOCS if path.name not in listed} == pages_for("Developers")


def test_no_page_for_teachers_speaks_of_the_source_or_its_tests():
    source = re.compile(r"\btests[/.](?!md\b)\w|\btest_\w|\bquizapp/\w+/|(?<!\brun)\.py\b|>>>")
    found = {
        path.name: source.findall(path.read_text(encoding="utf-8"))
        for path in pages_for("Teachers") | pages_for("Administrators")
    }
    assert {name: words for name, words in found.items() if words} == {}


def test_every_page_for_teachers_has_a_picture_and_no_picture_is_unused():
    assert [path.name for path in pages_for("Teachers") if not rendered(path).all("img")] == []
    pages = (ROOT / "README.md", *DOCS)
    shown = {path.parent / image["src"] for path in pages for image in rendered(path).all("img")}
    assert shown == set(ROOT.glob("docs/pictures/*"))


def test_every_released_address_leads_to_a_page_and_a_heading_that_exist(site, storage):
    teacher = site.teacher(storage.add_teacher("Ms. Reader"))
    for name in RELEASED_PAGES.split():
        url = f"{GUIDE}docs/{name}.md"
        url, anchor = urldefrag(teacher.get(url).headers.get("Location", url))
        (article,) = teacher.read(url).all("article")
        assert not anchor or anchor in anchors(article), name
    for name in RELEASED_PICTURES:
        assert teacher.get(f"{GUIDE}docs/pictures/{name}.png").content.startswith(b"\x89PNG")
    moved = teacher.get(f"{GUIDE}docs/cant-connect.md")
    assert moved.headers["Location"] == f"{GUIDE}docs/teaching.md#students-cant-connect"


def test_every_link_from_a_template_names_a_page_and_a_heading_that_exist():
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("quizapp/**/*.html"))
    links = re.findall(r"""guide_url\(['"]([\w-]+).(?:, .([\w-]+))?""", source)
    assert ("quizzes", "rules") in links
    for name, anchor in links:
        assert anchor in {"", *anchors(rendered(ROOT / f"docs/{name}.md"))}, name


@pytest.mark.parametrize("page", ["CONTRIBUTING.md", "docs/architecture.md"])
def test_every_path_in_a_developers_page_exists(page):
    quoted = (code.text for code in rendered(ROOT / page).all("code"))
    paths = {word for text in quoted for word in text.split() if SOURCE_PATH.fullmatch(word)}
    assert len(paths) > 20
    assert {
        p for p in paths if not ((ROOT / p).exists() or (ROOT / "quizapp" / p).exists())
    } == set()
