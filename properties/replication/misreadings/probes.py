"""Cases for questioning a wrong program."""

from random import Random

from impls.replication.immutable_state import COMPASS, GRID
from oracles.replication.model import MAX_FISH, Case, Fish
from properties.replication import fast_count
from properties.sharks.codec import Codec
from sharkcheck.problem.misreading import Probes

CELLS = sorted(GRID)
KINDS = [Fish(cell, heading) for cell in CELLS for heading in range(1, len(COMPASS) + 1)]
LARGE_ROUNDS = 25
CHEAP_ROUNDS = 14
"""A misread run may double in every round, however few fish the right one has."""


def small(rng: Random) -> Case:
    return Case(tuple(rng.choices(KINDS, k=rng.choice((1, 1, 2, 3)))), rng.randint(2, 5), rng.choice(CELLS))


def full(rng: Random) -> Case:
    count = rng.choice((1, 2, 3, MAX_FISH, MAX_FISH, rng.randint(1, MAX_FISH)))
    longest = CHEAP_ROUNDS - count // 3
    return Case(_fish(rng, count), rng.choice((longest, rng.randint(1, longest))), rng.choice(CELLS))


def large(rng: Random) -> Case:
    """Return mostly the longest legal game, and sometimes one with about 100,000 fish."""
    case = Case(_fish(rng, MAX_FISH), 0, rng.choice(CELLS))
    return case._replace(
        rounds=len(fast_count.legal_answers(case, LARGE_ROUNDS)) - rng.choice((0, 0, 0, 0, 1, 4))
    )


def _fish(rng: Random, count: int) -> tuple[Fish, ...]:
    """Return fish that are spread out, or of a few kinds, or in a few cells."""
    cells = rng.choices(CELLS, k=2)
    pools = (KINDS, KINDS, rng.choices(KINDS, k=3), [fish for fish in KINDS if fish.cell in cells])
    return tuple(rng.choices(rng.choice(pools), k=count))


def vary(rng: Random, case: Case) -> Case:
    fish = list(case.fish)
    nth = rng.randrange(len(fish))
    match rng.randrange(6):
        case 0:
            return case._replace(
                rounds=rng.randint(
                    max(1, case.rounds - 2), max(case.rounds, min(case.rounds + 3, CHEAP_ROUNDS))
                )
            )
        case 1:
            return case._replace(shark=rng.choice(CELLS))
        case 2:
            fish[nth] = fish[nth]._replace(heading=rng.choice(KINDS).heading)
        case 3:
            fish[nth] = rng.choice(KINDS)
        case _:
            fish.insert(nth, rng.choice((fish[nth], rng.choice(KINDS))))
    return case._replace(fish=tuple(fish[:MAX_FISH]))


def shorter(case: Case) -> list[Case]:
    return [case._replace(rounds=rounds) for rounds in range(1, case.rounds + 1)]


def probes_for(codec: Codec[Case]) -> Probes:
    return Probes(
        small=codec.giving_text(small),
        full=codec.giving_text(full),
        large=codec.giving_text(large),
        vary=lambda rng, text: codec.write(vary(rng, codec.parse(text))),
        shorter=lambda text: list(map(codec.write, shorter(codec.parse(text)))),
    )
