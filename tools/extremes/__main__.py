"""Find the seed cases again, from nothing. The same code and seed give the same files."""

import argparse
import time
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from random import Random

from properties.sharks import seed_cases
from properties.sharks.seed_cases import SeedCases
from sharkcheck.cases.search import search_of
from sharkcheck.problem.discovery import originals
from tools.extremes.evolution import evolve
from tools.extremes.ordering import extremes_and_coverage, telling_first, with_coverage_cases
from tools.extremes.space import Case, SearchSpace, Stream

ISLANDS = 3
"""Archives that evolve apart reach each extreme by different games."""

SAMPLE = 1024


def evolved(space: SearchSpace, rng: Random, effort: float) -> list[list[Case]]:
    """Return, for each stream, the cases in the islands' final archives."""
    pools: list[list[Case]] = [[] for _ in space.streams]
    for island in range(ISLANDS):
        initial = space.enumerated(rng) if island == 0 and effort >= 1 else ()
        for pool, archive in zip(pools, evolve(space, rng, initial, effort), strict=True):
            pool += archive.cases()
    return [list(dict.fromkeys(pool)) for pool in pools]


def chosen(space: SearchSpace, rng: Random, pools: list[list[Case]]) -> list[tuple[Stream, SeedCases]]:
    """Return the seed cases of each judge's format, with the first of its streams."""
    usual = space.evaluate([space.uniform(rng) for _ in range(SAMPLE)])
    formats: dict[str, dict[Stream, list[Case]]] = {}
    for nth, (stream, pool) in enumerate(zip(space.streams, pools, strict=True)):
        order = telling_first(space.evaluate(pool)[nth], usual[nth])
        formats.setdefault(stream.problem.id, {})[stream] = order
    return [(next(iter(orders)), _seed_cases(orders)) for orders in formats.values()]


def _seed_cases(orders: dict[Stream, list[Case]]) -> SeedCases:
    problem, codec, *_ = next(iter(orders))
    everything = [codec.write(case) for order in orders.values() for case in order]
    extremes, inputs = extremes_and_coverage(search_of(problem), everything)
    coverage_cases = list(map(codec.parse, inputs))
    by_cost = {
        stream.costly: with_coverage_cases(order, coverage_cases, stream.length)
        for stream, order in orders.items()
    }
    lists = coverage_cases, by_cost[False], by_cost.get(True, [])
    return SeedCases(extremes, *([seed_cases.line(codec, case) for case in cases] for cases in lists))


def _folders() -> list[str]:
    """Return the built-in problems that have a search space here."""
    names = (problem.corpus.name for problem in originals() if problem.corpus)
    return [name for name in names if Path(__file__).with_name(f"{name}.py").exists()]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.extremes", description=__doc__)
    parser.add_argument("--only", choices=_folders(), help="one problem instead of all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--effort", type=float, default=1, help="scales the evolution; under 1, no cases are enumerated"
    )
    parser.add_argument("--write", action="store_true", help="replace the files of seed cases")
    options = parser.parse_args(arguments)
    for folder in [options.only] if options.only else _folders():
        started = time.process_time()
        space = import_module(f"tools.extremes.{folder}").SPACE
        pools = evolved(space, Random(options.seed), options.effort)
        for (problem, codec, *_), found in chosen(space, Random(options.seed), pools):
            before = seed_cases.load(codec)
            print(f"{problem.title}: {'the same as' if found == before else 'not'} what its file holds")
            for name, extreme in found.extremes.items():
                print(f"  {name:20} found {extreme:>9,}  in the file {before.extremes.get(name, 0):>9,}")
            if options.write:
                seed_cases.path(codec).write_text(seed_cases.dumps(found), encoding="utf-8", newline="\n")
        print(f"{folder}: {time.process_time() - started:.0f} CPU seconds")


if __name__ == "__main__":
    main()
