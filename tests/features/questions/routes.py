from tests.support.audiences import TEACHERS, routes_for

ROUTES = [
    *routes_for(TEACHERS, get="own_questions.index own_questions.sample"),
    *routes_for(TEACHERS, post="own_questions.index"),
    *routes_for(
        {"teacher"},
        post="own_questions.delete own_questions.delete_saved own_questions.switch_state",
        both="own_questions.edit accommodations.edit",
    ),
]


def prepare(school):
    """One question and one saved quiz, each named with markup."""
    name, teacher = school.student_name, school.room.teacher
    question = {"topic": name, "words": name, "answer": name, "wrong": f"{name}!"}
    teacher.post("/teacher/questions/new", **question)
    room = teacher.make_class("Kit Long", called="Annex")
    teacher.submit(f"{room.url}/worksheets/state-quiz", save_as=name, topics=name)
    school.values |= {"question_id": 1, "saved_id": 1}
    school.forms["own_questions.edit"] = question | {"answer": "Ohio"}
    school.forms["own_questions.switch_state"] = {"allowed": "no"}
    school.forms["accommodations.edit"] = {"time": "double", "larger_text": "y"}
    school.files["own_questions.index"] = {"file": ("mine.csv", b"Question,Answer\nWhy?,So")}
