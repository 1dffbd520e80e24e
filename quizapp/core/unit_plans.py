"""The ready-made units. Each ends with a week on all 50 states."""

from dataclasses import dataclass

from quizapp.geography import Region, states
from quizapp.lessons.interface import N_


@dataclass(frozen=True)
class Plan:
    title: str
    steps: dict[str, tuple[str, ...]]
    """Each step's postal codes, by its name in English."""


def _plan(title: str, steps: dict[str, str]) -> Plan:
    weeks = {name: tuple(postals.split()) for name, postals in steps.items()}
    return Plan(title, weeks | {N_("All 50 states"): tuple(states())})


def _in(region: Region) -> str:
    return " ".join(postal for postal, state in states().items() if state.region is region)


PLANS = {
    "five": _plan("Five regions", {region.value.title(): _in(region) for region in Region}),
    "census": _plan(
        "The Census Bureau's four regions",
        {
            N_("Northeast"): "CT MA ME NH NJ NY PA RI VT",
            N_("South"): "AL AR DE FL GA KY LA MD MS NC OK SC TN TX VA WV",
            N_("Midwest"): "IA IL IN KS MI MN MO ND NE OH SD WI",
            N_("West"): "AK AZ CA CO HI ID MT NM NV OR UT WA WY",
        },
    ),
    "tens": _plan(
        "Ten states a week",
        {
            N_("Maine to Delaware"): "CT DE MA ME NH NJ NY PA RI VT",
            N_("Maryland to Mississippi"): "AL FL GA KY MD MS NC SC TN VA",
            N_("West Virginia to Louisiana"): "AR IA IL IN LA MI MO OH WI WV",
            N_("Minnesota to New Mexico"): "CO KS MN MT ND NE NM OK SD TX",
            N_("Wyoming to Hawaii"): "AK AZ CA HI ID NV OR UT WA WY",
        },
    ),
}
STEP_NAMES = frozenset(name for plan in PLANS.values() for name in plan.steps)
