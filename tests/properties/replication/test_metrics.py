"""The metrics, worked out again from traces, one round at a time."""

from collections import Counter
from itertools import groupby, islice, pairwise
from types import SimpleNamespace

import pytest

from impls.replication import counts_tensor
from oracles.replication import rules
from oracles.replication.model import Fish, population
from properties.replication import BOJ, REPLICATION


def in_cells(fish):
    cells = Counter()
    for kind, count in fish:
        cells[kind.cell] += count
    return cells


def turns(fish, state):
    """None for a trapped fish."""
    blocked, heading = {state.shark, *dict(state.smell)}, fish.heading
    for turned in range(8):
        if rules.on_grid(there := rules.ahead(fish.cell, heading)) and there not in blocked:
            return turned
        heading = rules.anticlockwise(heading)
    return None


def rounds_of(case):
    states = [step.state for step in counts_tensor.trace(case)][1:]
    for start, swum, end in zip(states[::5], states[1::5], states[4::5], strict=True):
        prey, before = in_cells(swum.fish), population(start.fish)
        catches = {route: sum(prey[cell] for cell in set(route)) for route in rules.routes(start.shark)}
        eaten = catches[end.route]
        yield SimpleNamespace(
            **start._asdict() | {"route": end.route, "smell": dict(start.smell)},
            start=start,
            swum=swum.fish,
            cloned=end.fish,
            prey=prey,
            before=before,
            catches=catches,
            eaten=eaten,
            growth=before - eaten,
            ahead={rules.ahead(*kind) for kind, _ in start.fish},
            turns={turns(kind, start) for kind, _ in start.fish},
            trapped=in_cells((kind, count) for kind, count in start.fish if turns(kind, start) is None),
            tied=eaten > 0 and any(catches[way] == eaten and way[-1] != end.route[-1] for way in catches),
        )


def longest_broken(holds):
    streaks = [(held, len(list(rounds))) for held, rounds in groupby(holds)]
    return max((length for held, length in streaks[:-1] if held), default=0)


def false_repeats(run, key):
    keys = [(now.fish, key(now)) for now in run]
    repeated = [now.fish if keys[nth] in keys[:nth] else None for nth, now in enumerate(run)]
    return sum(now.growth > 0 and now.fish in repeated[: nth + 1] for nth, now in enumerate(run))


def events_in_round(now):
    meals = [cell for cell in now.route if now.prey[cell]]
    return {
        "fish-faces-shark": now.shark in now.ahead,
        "fish-faces-smell": bool(now.ahead & now.smell.keys()),
        "seven-turns": 7 in now.turns,
        "fish-merge": len(now.swum) < len(now.fish),
        "trapped-fish": None in now.turns,
        "trapped-under-shark": now.shark in now.trapped,
        "all-trapped": now.turns == {None},
        "no-catch": not meals,
        "tie": now.tied,
        "route-revisits": len(set(now.route)) < 3,
        "route-returns": now.shark in now.route,
        "meal-at-start": now.shark in meals,
        "spared-at-start": now.prey[now.shark] > 0 and now.shark not in meals,
        "fullest-cell-spared": bool(meals) and max(map(now.prey.get, meals)) < max(now.prey.values()),
        "smell-renewed": any(now.smell.get(cell) == 1 for cell in meals),
        "old-smell-renewed": any(now.smell.get(cell) == 2 for cell in meals),
        "smell-crossed": any(cell in now.smell and cell not in meals for cell in now.route),
        "no-growth": now.growth == 0,
    }


def quantities_in_round(now):
    return {
        "population": population(now.cloned),
        "clones": now.before,
        "fish-in-cell": max(in_cells(now.cloned).values()),
        "fish-of-kind": max(dict(now.cloned).values()),
        "swum-to-cell": max(now.prey.values()),
        "swum-of-kind": max(dict(now.swum).values()),
        "eaten-in-round": now.eaten,
        "eaten-in-cell": max(now.prey[cell] for cell in now.route),
        "growth": now.growth,
        "trapped": now.trapped.total(),
        "smelly-cells": len(now.smell),
        "occupied-cells": len(in_cells(now.cloned)),
        "kinds": len(now.cloned),
        "tied-routes": list(now.catches.values()).count(now.eaten) if now.eaten else 0,
        "tied-catch": now.eaten * now.tied,
        "near-tied-catch": now.eaten * (now.eaten - 1 in now.catches.values()),
    }


def measured(case):
    run = list(rounds_of(case))
    events, quantities = list(map(events_in_round, run)), list(map(quantities_in_round, run))
    first_routes = {}
    scenes = [(tuple(dict(now.fish)), now.shark, now.start.smell) for now in run]
    return {
        **{name: sum(found[name] for found in events) for name in events[0]},
        **{name: max(found[name] for found in quantities) for name in quantities[0]},
        "full-input": len(case.fish) == 10,
        "equal-fish-in-input": len(set(case.fish)) < len(case.fish),
        "fish-starts-on-shark": any(Fish(case.shark, heading) in case.fish for heading in range(1, 9)),
        "cycle": len(run) - len({now.start for now in run}),
        "repeat-but-for-smell": false_repeats(run, lambda now: now.shark),
        "repeat-but-for-shark": false_repeats(run, lambda now: now.smell),
        "repeat-but-for-age": false_repeats(run, lambda now: (now.shark, set(now.smell))),
        "repeat-but-for-counts": sum(
            first_routes.setdefault(scene, now.route) != now.route
            for scene, now in zip(scenes, run, strict=True)
        ),
        "eaten-in-all": sum(now.eaten for now in run),
        "fish-ever": len(case.fish) + sum(now.before for now in run),
        "rounds": case.rounds,
        "crowded-rounds": sum(now.before >= 100 for now in run),
        "pause": longest_broken(now.growth == 0 for now in run),
        "fast": longest_broken(now.eaten == 0 for now in run),
        "steady-growth": longest_broken(a.growth == b.growth > 0 for a, b in pairwise(run)),
        "steady-routes": longest_broken(a.route == b.route for a, b in zip(run, run[6:], strict=False)),
    }


@pytest.mark.parametrize("source", ["coverage_cases", "small"])
def test_every_metric_reads_what_the_trace_shows(source):
    search = REPLICATION.search
    cases = search.coverage_cases() if source == "coverage_cases" else islice(search.cheap(0), 16)
    inputs = [case.input for case in cases]
    assert search.measure(inputs) == [measured(BOJ.parse(text)) for text in inputs]
