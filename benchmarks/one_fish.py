"""Check the implementations of BOJ 23290 against each other on every legal input with one fish."""

import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from oracles.replication.model import Case, population
from properties.replication import BOJ, search
from properties.sharks import implementations
from sharkcheck.problem.trace import Step

Tracing = Callable[[str], Iterable[Step[Any]]]


def traces() -> dict[str, Tracing]:
    """Return each implementation's function from an input to its trace."""
    return {name: one.trace for name, one in implementations.found(BOJ).items() if one.trace}


def longest_runs() -> dict[Case, list[int]]:
    """Return each start with its longest legal S, and the search's answer for every S up to that."""
    answers: dict[Case, list[int]] = {}
    for case in search.exhaustive(BOJ):
        answers.setdefault(BOJ.parse(case.input)._replace(rounds=1), []).append(int(case.answer))
    return {case._replace(rounds=len(found)): found for case, found in answers.items()}


def disagreement(players: Mapping[str, Tracing], case: Case, answers: Sequence[int]) -> str | None:
    """Return where the traces first differ, or None. This covers the answers to all shorter games too."""
    populations = []
    for steps in zip_longest(*(trace(BOJ.write(case)) for trace in players.values())):
        if len(set(steps)) > 1:
            now, phase, _ = next(filter(None, steps))
            groups: dict[object, list[str]] = {step: [] for step in steps}
            for name, step in zip(players, steps, strict=True):
                groups[step].append(name)
            return f"round {now}, {phase}: " + " against ".join(map(" and ".join, groups.values()))
        if steps[0].phase == "clone":
            populations.append(population(steps[0].state.fish))
    return None if populations == list(answers) else "the search gives other answers"


def main() -> int:
    runs, players = longest_runs(), traces()
    for case, answers in runs.items():
        if found := disagreement(players, case, answers):
            print(f"{found}\n{BOJ.write(case)}")
            return 1
    inputs = sum(map(len, runs.values()))
    print(f"{', '.join(players)} agree after every phase of {inputs:,} inputs, from {len(runs):,} starts")
    print(f"{time.process_time():.0f} CPU seconds")
    return 0


if __name__ == "__main__":
    sys.exit(main())
