from playwright.sync_api import expect

from tests.support.room import PHONE, asked, assert_accessible, drive, press, saved, type_answer


def test_one_child_works_with_the_teacher_while_another_follows_a_link(room):
    room.set_up(["Ava Bell", "Ben Cho", "Cal Diaz"])
    secret, teacher = room.secret_of("Ben Cho"), room.teacher
    teacher.goto(f"{room.class_page}/assignments/name-the-capital")
    teacher.get_by_text("Small group").click()
    expect(teacher.get_by_label("Ben Cho")).to_be_hidden()
    teacher.get_by_label("Some students").check()
    teacher.get_by_label("Ben Cho").check()
    teacher.get_by_label("Type it").check()
    assert_accessible(teacher)
    press(teacher, "Assign it")
    press(teacher, "Copy")
    teacher.get_by_role("link", name="Choose students").click()
    assert_accessible(teacher)
    teacher.goto(f"{room.class_page}/worksheets/name-the-capital")
    teacher.get_by_text("Small group").click()
    teacher.get_by_label("The last group (1)").check()
    expect(teacher.get_by_label("Ben Cho")).to_be_checked()
    teacher.get_by_label("Cal Diaz").check()
    expect(teacher.get_by_label("Some students")).to_be_checked()
    pasted = teacher.get_by_label("Name (optional)")
    pasted.press("Control+V")

    ben = room.device(PHONE)
    ben.goto(pasted.input_value())
    ben.get_by_role("link", name="Ben", exact=True).click()
    ben.wait_for_load_state()
    for picture in secret:
        press(ben, picture)
    expect(ben.get_by_role("heading", name="Northeast capitals test")).to_be_visible()

    room.open_lobby("Name the Capital", "Type it", 1)
    ava = room.student("Ava")
    expect(teacher.get_by_role("heading", name="2 of 3 here")).to_be_visible()
    teacher.get_by_role("link", name="Make it a small group").click()
    teacher.get_by_label("Some students").check()
    teacher.get_by_label("Ava Bell").check()
    press(teacher, "Save")
    expect(teacher.get_by_role("heading", name="1 of 1 here")).to_be_visible()
    expect(ben.get_by_role("heading", name="Hi, Ben!")).to_be_visible()
    expect(ben.get_by_role("alert")).to_have_count(0)

    drive(teacher, "Start the quiz")
    press(ben, "Start")
    capital = asked(ava, 1).capital
    room.server.kill()
    type_answer(ava, capital)
    room.server.start()
    saved(ava)
    type_answer(ben, asked(ben, 1).capital)
    expect(ben.locator(".outcome")).to_contain_text("Right!")
