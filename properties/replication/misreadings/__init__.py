"""The misreadings of BOJ 23290."""

from impls.replication.immutable_state import (
    COMPASS,
    RULES,
    Choice,
    Crowds,
    Routing,
    Rules,
    options,
    plan,
    trace,
)
from oracles.replication.model import Case, Cell
from properties.replication.misreadings import clone, counting, hunt, route, smell, swim
from properties.replication.misreadings.divergence import divergence
from properties.replication.misreadings.probes import probes_for
from properties.sharks import compass, turning
from properties.sharks.codec import Codec
from sharkcheck.problem.misreading import Catalogue, NoAnswer, Played, defined_in


def _plan_or_stay(routing: Routing, start: Cell, crowds: Crowds) -> Choice:
    """Return the best route, or none if a misreading has stranded the shark off the grid."""
    ways, _ = options(routing.strides, routing.routes, routing.scorings, start)
    return plan(routing, start, crowds) if ways else Choice(0, ())


def play(rules: Rules, case: Case) -> Played:
    state = rules.opening(case)
    work = 10
    try:
        for _now, _phase, state in rules.play(rules, state, case.rounds):  # noqa: B020
            work += 3 + len(state.fish) * 3 // 2
    except NoAnswer:
        return Played(None, work)
    return Played(str(rules.tally(state.fish)), work)


def catalogue_for(codec: Codec[Case]) -> Catalogue:
    def metered(rules: Rules, text: str, looked_for: str | None) -> Played:
        return play(rules, codec.parse(text))

    return Catalogue(
        right=RULES._replace(routing=Routing(plan=_plan_or_stay)),
        written=[
            compass.other_problems_table(COMPASS, "swimming.offset"),
            *defined_in(turning, swim, smell, route, hunt, clone, counting),
        ],
        families=[
            *route.other_ties(),
            *compass.wrong_tables(COMPASS, "swimming.offset", "opening", counting.reread),
            *counting.narrow_counts(),
        ],
        play=lambda rules, text: metered(rules, text, None).answer,
        metered=metered,
        steps=lambda text, rules: trace(codec.parse(text), rules),
        divergence=divergence,
        probes=probes_for(codec),
    )
