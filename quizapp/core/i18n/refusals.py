"""The words for every refusal. A message to a child is short, kind, and says what to do next."""

from flask_babel import gettext

from quizapp.lessons.interface import N_ as N_
from quizapp.lessons.interface import Refusal

MESSAGES = {
    # Requests
    "bad_request": N_("That did not make sense to us. Go back and try again."),
    "broken": N_("Something went wrong on our side. Please try again."),
    "forbidden": N_("That page is not open to you."),
    "not_found": N_("We cannot find that page."),
    "not_stored": N_("That could not be saved. The teacher's computer may be out of disk space."),
    "number_too_large": N_("That number is far too large. Try a smaller one."),
    "page_expired": N_("This page is too old. Reload it and try again."),
    "signed_out": N_("You are signed out. Please sign in again."),
    "too_large": N_("That is too much to send. Go back and try something shorter."),
    "upload_too_large": N_("That is larger than %(megabytes)s MB. Choose a smaller file."),
    # Names and classes
    "name_empty": N_("Please type a name."),
    "name_too_long": N_("That name is too long. Use %(most)s letters or fewer."),
    "student_number_too_long": N_("A student number can have up to %(most)s characters."),
    "student_number_taken": N_("%(name)s has that student number already."),
    "no_names": N_("Type or paste at least one name, or choose a file."),
    "class_full": N_("A class holds up to %(most)s students."),
    "no_states": N_("Pick at least one state."),
    "set_name_taken": N_("You already have a set with that name."),
    "unknown_address": N_("This computer does not have that address. Pick one from the list."),
    # Signing in
    "setup_done": N_("The teacher's account has been made already. Sign in instead."),
    "password_length": N_("A password needs %(least)s to %(most)s characters."),
    "wrong_password": N_("That name and password do not match."),
    "teacher_locked": N_("Too many wrong passwords. Try again in %(minutes)s min."),
    "wrong_code": N_("We cannot find that class code. Check the board and try again."),
    "secret_incomplete": N_("Tap your three pictures, in order."),
    "wrong_secret": N_("Not quite. Tap your pictures in order, or ask your teacher."),
    "student_locked": N_("Let's take a break. Ask your teacher, or try again in %(minutes)s min."),
    "needs_secret": N_("You need your three pictures today."),
    "name_in_use": N_("That name is playing on another screen. If it is you, use your pictures."),
    "requests_closed": N_("Ask your teacher to add your name."),
    "too_many_requests": N_("Lots of people are waiting. Please tell your teacher."),
    "name_on_list": N_("That name is on the list. Tap it if it is you, or ask your teacher."),
    "request_gone": N_("That request is no longer waiting."),
    # Sessions and moves
    "session_running": N_("This class has a lesson running. End it before you start another."),
    "question_count": N_("Choose from 1 to %(most)s questions."),
    "no_questions": N_("No fair question fits those states and facts. Pick more of either."),
    "facts_hidden": N_("This is closed while a question is open. Let's go back to it!"),
    "newer_format": N_("This lesson was saved by a newer version of the app. Please update it."),
    "unreadable": N_("The app cannot open this lesson. Its grades are safe."),
    "stale": N_("That question had already closed, so nothing changed."),
    "out_of_step": N_("Something changed on another screen. Take a look, then try again."),
    "paused": N_("The lesson is paused."),
    "over": N_("This lesson has ended."),
    "not_offered": N_("That is not one of the choices. Try again."),
    "answer_empty": N_("Type your answer first."),
    "answer_too_long": N_("That answer is too long. Just type the name."),
    "nothing_to_accept": N_("Nobody is marked wrong for that answer."),
    # Board games
    "moved_on": N_("The game has moved on. Take another look."),
    "not_your_turn": N_("It is not your move yet."),
    "not_lit": N_("You cannot stop there. Pick one that is lit up."),
    "colour_taken": N_("Somebody has just taken that color. Pick another."),
    "bot_is_playing": N_("A bot is playing for you. Ask your teacher for your seat back."),
    "lesson_first": N_("Your class has a lesson running. Join in!"),
    "shelved": N_("This game is put away. Bring it back first."),
    "already_dealt": N_("The tables have been dealt already."),
    "nobody_to_deal": N_("Nobody is here yet. Wait for students to join, or arrange the tables."),
    "table_size": N_("A table seats %(least)s to %(most)s players."),
    "table_too_full": N_("Table %(table)s has more than %(most)s students. Move someone."),
    "party_split": N_("%(name)s shares a device. Put everyone on that device at one table."),
    "device_full": N_("Up to %(most)s players can share a device."),
    "table_full": N_("This table is full. Join from another device, or watch and help."),
    "other_table": N_("You have a seat at another table. Share a device there."),
}


def add_messages(**messages: str) -> None:
    """Add refusals' messages by code, so that those of one page or game can be kept beside it."""
    if twice := MESSAGES.keys() & messages.keys():
        raise ValueError(f"These refusals have words already: {sorted(twice)}")
    MESSAGES.update(messages)


def word(refusal: Refusal) -> str:
    """Return a refusal's message, in the request's language."""
    return str(gettext(MESSAGES[refusal.code], **refusal.values))
