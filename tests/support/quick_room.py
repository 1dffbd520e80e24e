"""A Room whose people sign up and sign in over HTTP, which spares the browser those pages."""

from playwright.sync_api import expect

from tests.support import client
from tests.support.room import HOST, Room


class QuickRoom(Room):
    def set_up(self, names):
        with self._site() as site:
            teacher = site.set_up(self.server.link("Make your"))
            made = teacher.make_class(*names)
            self._hand_over(teacher, self.teacher, made.url)
        self.code, self.class_page = made.code, self.teacher.url
        expect(self.teacher.locator(".invitation__code")).to_have_text(self.code)

    def secret_of(self, name):
        cookies = {cookie["name"]: cookie["value"] for cookie in self.teacher.context.cookies()}
        with self._site() as site:
            teacher = client.Teacher(site, cookies)
            ids = client.Room(teacher, self.class_page.removeprefix(self.origin)).ids()
            (student_id,) = (number for full_name, number in ids.items() if name in full_name)
            page = teacher.read(f"/teacher/students/{student_id}")
        return [word.text for word in page.of_class("secret")[0].all("li")]

    def student(self, name, secret=None, page=None):
        """A device that has been used before still goes through the pages."""
        page = page or self.device()
        if page.url != "about:blank" or page.context.cookies():
            return super().student(name, secret, page)
        with self._site() as site:
            child = site.browser()
            links = child.read(f"/join/{self.code}").all("a")
            (door,) = (link["href"] for link in links if link.text == name)
            signed_in = child.post(door, secret=" ".join(secret or ()).lower())
            self._hand_over(child, page, client.went_on(signed_in))
        expect(page.locator(".me")).to_contain_text(name)
        return page

    def _site(self):
        return client.Site(self.server.origin)

    def _hand_over(self, person, page, path):
        """Carry on in the browser."""
        usual = {"domain": HOST, "httpOnly": True, "sameSite": "Lax"}
        jar = person.http.cookies.jar
        page.context.add_cookies(
            [usual | {"name": c.name, "value": c.value, "path": c.path} for c in jar]
        )
        page.goto(self.origin + path)
