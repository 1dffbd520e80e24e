"""A stored session of the Trucking Game, played without a web server."""

from random import Random

from quizapp.core import clock, sign_ins, snapshots
from quizapp.core.names import Name
from quizapp.features.joining import operations as joining
from quizapp.features.roster_import import operations as roster_import
from quizapp.lessons.trucking.state import TruckingSettings
from quizapp.live import dealing, devices, play, seating, sessions
from quizapp.live.presence import activity
from tests.support.moves import submit_move

AN_HOUR = 3600


def class_of(teacher, size):
    return roster_import.create_class(teacher, "Hall", [Name(f"Child {n:02}") for n in range(size)])


def signed_in(student):
    return sign_ins.find(joining.by_secret(student, student.secret))


def sharing(host, *guests):
    """The host's sign-in, with the guests on the same device."""
    device = signed_in(host)
    for guest in guests:
        joining.as_guest(device, guest, guest.secret)
    return device


def settings(**changes):
    return TruckingSettings(**{"discs": 2, "everyone_answers": True, **changes})


class Game:
    def __init__(self, session):
        self.session, self.lesson = session, snapshots.table_lesson(session)

    @classmethod
    def opened(cls, school_class, name_only=False, **changes):
        chosen = settings(**changes)
        return cls(sessions.open_session(school_class, "trucking", chosen, name_only, "fifty"))

    def enter(self, *students):
        for student in students:
            activity().lobbies.heartbeat(self.session.id, student.id)
        return self

    def deal(self, *tables, absent=()):
        self.enter(*(student for table in tables for student in table if student not in absent))
        dealing.deal(self.session, [dealing.TablePlan(table) for table in tables])
        return self

    @property
    def match(self):
        return self.session.matches[0]

    @property
    def seated(self):
        """Each table's students, with None for a bot."""
        by_id = {student.id: student for student in self.session.school_class.students}
        return [[by_id.get(seat.student_id) for seat in m.seats] for m in self.session.matches]

    def table(self, index=0):
        return snapshots.load_shared(self.session.matches[index])

    def seat(self, student):
        return seating.seat_of(self.session, student)

    def party(self, student):
        return devices.party(student, self.session.id)

    def view(self, student):
        seat = self.seat(student)
        return self.lesson.view(snapshots.load(seat.match), seat.number)

    def sensible_move(self, seat):
        return self.lesson.bot(snapshots.load(seat.match), seat.number, Random(seat.seq))

    def move(self, student):
        seat = self.seat(student)
        return submit_move(seat.match_id, self.sensible_move(seat), seat.seq + 1)

    def play_until(self, reached, index=0):
        """Students answer their open questions before anybody moves."""
        match = self.session.matches[index]
        for _ in range(1000):
            if reached(table := self.table(index)):
                return self
            wanted = (*(asked.seat for asked in table.asked), *self.lesson.waiting_for(table))
            seats = (match.seats[number] for number in wanted)
            if seat := next((seat for seat in seats if not seat.played_by_bot), None):
                submit_move(match.id, self.sensible_move(seat), seat.seq + 1)
            else:
                with clock.shifted(match.bot_due - clock.now()):
                    play.move_due_bots()
        raise AssertionError("The game never got there.")

    def play_out(self, index=0):
        return self.play_until(self.lesson.is_over, index)


def let_bots_move():
    """One move at each table where a bot has one to make."""
    with clock.shifted(AN_HOUR):
        play.move_due_bots()
