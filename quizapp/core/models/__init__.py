"""The tables. Times are seconds since the epoch. Change them only through a migration."""

from quizapp.core.models.accounts import Account as Account
from quizapp.core.models.accounts import SignIn as SignIn
from quizapp.core.models.accounts import Teacher as Teacher
from quizapp.core.models.accounts import TeacherLink as TeacherLink
from quizapp.core.models.audiences import AudienceMember as AudienceMember
from quizapp.core.models.base import Row as Row
from quizapp.core.models.classes import JoinRequest as JoinRequest
from quizapp.core.models.classes import SchoolClass as SchoolClass
from quizapp.core.models.classes import Student as Student
from quizapp.core.models.handouts import Handout as Handout
from quizapp.core.models.library import OwnQuestion as OwnQuestion
from quizapp.core.models.library import SavedQuiz as SavedQuiz
from quizapp.core.models.library import StateSet as StateSet
from quizapp.core.models.marks import Correction as Correction
from quizapp.core.models.marks import Excusal as Excusal
from quizapp.core.models.marks import Mark as Mark
from quizapp.core.models.marks import StoredRecord as StoredRecord
from quizapp.core.models.marks import Total as Total
from quizapp.core.models.sessions import IS_LIVE as IS_LIVE
from quizapp.core.models.sessions import ClassSession as ClassSession
from quizapp.core.models.sessions import LogEntry as LogEntry
from quizapp.core.models.sessions import Match as Match
from quizapp.core.models.sessions import Mover as Mover
from quizapp.core.models.sessions import Seat as Seat
from quizapp.core.models.sessions import of_kind as of_kind
from quizapp.core.models.units import UnitStep as UnitStep
