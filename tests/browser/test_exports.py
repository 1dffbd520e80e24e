"""The exports page, from the date filter to a filled PowerSchool template."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.support import quizzes
from tests.support.client import Site
from tests.support.room import CHROMEBOOK, PHONE, assert_accessible, press
from tests.support.spreadsheets import sheet_rows, template


def saved_from(page, link):
    with page.expect_download() as download:
        page.get_by_text(link).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_a_teacher_downloads_a_workbook_and_fills_in_a_template(room, tmp_path):
    with Site(room.server.origin) as site:
        school = site.set_up(room.server.link("Make your")).make_class("José Peña", "Ben Cho")
        desk, jose = quizzes.start(school), school.sign_in("José Peña")
        for answer in (True, "no"):
            quizzes.ask(desk, {jose.sit(): answer})
        desk.play("end")
        cookies = school.teacher.http.cookies.items()
    database = tmp_path / "instance" / "quizapp.db"
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE students SET number = '0042' WHERE surname = 'Peña'")

    page = room.teacher
    page.context.add_cookies([{"name": k, "value": v, "url": room.origin} for k, v in cookies])
    page.goto(f"{room.origin}{school.url}/exports")
    page.get_by_label("From", exact=True).fill("2020-01-06")
    press(page, "Use these dates")
    expect(page.get_by_text("From January 6, 2020: 1 lesson")).to_be_visible()
    rows = sheet_rows(saved_from(page, "Download for Excel")[1], "Percent")
    assert rows[5][:3] == ["José Peña", "0042", 50]

    def file(score):
        return template(("0042", "Ruiz, Pepe", score), ("7", "Cho, Ben", "")).encode("utf-16")

    upload = {"name": "week3.csv", "mimeType": "text/csv", "buffer": file("")}
    page.get_by_label("Template file").set_input_files(upload)
    page.get_by_label("From", exact=True).fill("2021-02-01")
    press(page, "Fill in the template")
    expect(page.locator("#filled")).to_contain_text("(From February 1, 2021): 0 scores filled in")
    assert_accessible(page)
    page.get_by_label("0042 is José Peña here, and Ruiz, Pepe in the template").check()
    press(page, "Fill in the checked ones too")
    expect(page.locator("#filled")).to_contain_text("(From February 1, 2021): 1 score filled in")
    filled = saved_from(page, "Download the filled template")
    assert filled == ("Room_12_Week_3_powerschool.csv", file("10"))
    for size in (CHROMEBOOK, PHONE):
        page.set_viewport_size(size)
        assert_accessible(page)
