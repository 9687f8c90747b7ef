"""The misreadings of BOJ 19236."""

from impls.teen_shark.immutable_state import COMPASS, RULES, Rules, trace
from oracles.teen_shark.model import Case
from properties.sharks import compass, turning
from properties.sharks.codec import Codec
from properties.teen_shark.misreadings import hunt, sharing, swim
from properties.teen_shark.misreadings.divergence import divergence
from properties.teen_shark.misreadings.probes import probes_for
from sharkcheck.problem.misreading import Catalogue, Played, defined_in

WORK_OF_A_SWIM = 35


def play(rules: Rules, case: Case, looked_for: int | None) -> Played:
    best, work = 0, 10
    for phase, game in rules.explore(rules, rules.enter(case)):
        if phase == "swim":
            work += WORK_OF_A_SWIM
            continue
        best = max(best, rules.worth(rules, game))
        if looked_for is not None and best > looked_for:
            break
    return Played(str(best), work)


def catalogue_for(codec: Codec[Case]) -> Catalogue:
    def metered(rules: Rules, text: str, looked_for: str | None) -> Played:
        return play(rules, codec.parse(text), None if looked_for is None else int(looked_for or 0))

    return Catalogue(
        right=RULES,
        written=[
            compass.other_problems_table(COMPASS, "swimming.offset"),
            *defined_in(turning, swim, sharing, hunt),
        ],
        families=list(compass.wrong_tables(COMPASS, "swimming.offset", "enter", hunt.reread)),
        play=lambda rules, text: metered(rules, text, None).answer,
        metered=metered,
        steps=lambda text, rules: trace(codec.parse(text), rules),
        divergence=divergence,
        probes=probes_for(codec),
    )
