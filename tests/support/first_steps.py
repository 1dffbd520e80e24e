"""Signing a teacher in and making a class, done over HTTP once and then put back from a copy."""

from copy import copy

import httpx

from tests.support.client import TEACHER, Teacher

NAMES = ("Ava Bell", "Ben Cho", "Cal Diaz")


class FirstSteps:
    """A step is taken for real wherever something else has been stored before it."""

    def __init__(self, storage):
        self._storage = storage
        self._signed_in = self._with_class = None

    def teacher(self, site):
        storage = self._storage
        on_a_blank_database = not storage.changes_since(storage.blank)
        if on_a_blank_database and self._signed_in:
            return self._signed_in.put_back(Teacher(site))
        teacher = site.teacher(storage.add_teacher(TEACHER))
        if on_a_blank_database:
            self._signed_in = _Saved(storage, teacher)
        return teacher

    def room(self, teacher):
        just_signed_in = self._signed_in and not self._storage.changes_since(self._signed_in.rows)
        if just_signed_in and self._with_class:
            room = copy(self._room)
            room.teacher = self._with_class.put_back(teacher)
            return room
        room = teacher.make_class(*NAMES)
        if just_signed_in:
            self._with_class, self._room = _Saved(self._storage, teacher), copy(room)
        return room


class _Saved:
    def __init__(self, storage, browser):
        self._storage, self.rows = storage, storage.snapshot()
        self._csrf, self._cookies = browser.csrf, httpx.Cookies(browser.http.cookies)

    def put_back(self, browser):
        self._storage.restore(self.rows)
        browser._csrf, browser.http.cookies = self._csrf, self._cookies
        return browser
