"""What reports call each skill."""

from flask_babel import lazy_gettext as _

from quizapp.lessons.interface import Skill

SKILL_NAMES = {
    Skill.LOCATION: _("Where states are"),
    Skill.CAPITAL: _("Capitals"),
    Skill.ABBREVIATION: _("Postal abbreviations"),
    Skill.FACTS: _("Facts about states"),
    Skill.LAND_AND_WATER: _("Rivers, lakes and more"),
    Skill.MONEY: _("Working with money"),
    Skill.OWN: _("The teacher's own questions"),
}
