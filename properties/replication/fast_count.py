"""Whether a case is legal, decided by counting.

This is kept apart from the implementations: a fault in one of them must not let a case past the cap
through to the oracle, which would then try to hold up to 2**100 fish.
"""

from collections.abc import Iterator
from itertools import islice, product, takewhile

from oracles.reading import IllegalInput
from oracles.replication import rules
from oracles.replication.model import CAP, MAX_ROUNDS, SIZE, Case, Cell
from sharkcheck.problem.phrase import Phrase

_CELLS: list[Cell] = list(product(range(1, SIZE + 1), range(1, SIZE + 1)))
_INDEX = {cell: index for index, cell in enumerate(_CELLS)}


def _moves(cell: Cell, heading: int) -> Iterator[tuple[int, int]]:
    for _ in rules.AHEAD:
        if (there := rules.ahead(cell, heading)) in _INDEX:
            yield _INDEX[there], heading
        heading = rules.anticlockwise(heading)


_MOVES = {(_INDEX[cell], heading): list(_moves(cell, heading)) for cell in _CELLS for heading in rules.AHEAD}
_ROUTES = [
    [(tuple({_INDEX[cell] for cell in route}), _INDEX[route[-1]]) for route in rules.routes(start)]
    for start in _CELLS
]


def populations(case: Case) -> Iterator[int]:
    """Yield the number of fish after round 1, 2, 3 and so on, without end."""
    fish: dict[tuple[int, int], int] = {}
    for cell, heading in case.fish:
        fish[_INDEX[cell], heading] = fish.get((_INDEX[cell], heading), 0) + 1
    shark = _INDEX[case.shark]
    new_smell: set[int] = set()
    old_smell: set[int] = set()
    while True:
        blocked = {shark} | new_smell | old_smell
        swum = []
        in_cell = [0] * len(_CELLS)
        for kind, count in fish.items():
            for move in _MOVES[kind]:
                if move[0] not in blocked:
                    break
            else:
                move = kind
            swum.append((move, count))
            in_cell[move[0]] += count
        catches = [sum(map(in_cell.__getitem__, cells)) for cells, _ in _ROUTES[shark]]
        cells, shark = _ROUTES[shark][catches.index(max(catches))]
        old_smell, new_smell = new_smell, {cell for cell in cells if in_cell[cell]}
        for kind, count in swum:
            if kind[0] not in cells:
                fish[kind] = fish.get(kind, 0) + count
        yield sum(fish.values())


def legal_answers(case: Case, rounds: int = MAX_ROUNDS) -> list[int]:
    """Return the answers for S = 1, 2, ... `rounds` from this start, as far as they are legal."""
    return list(takewhile(lambda count: count <= CAP, islice(populations(case), rounds)))


def answer(case: Case) -> int:
    answers = legal_answers(case, case.rounds)
    if len(answers) < case.rounds:
        raise IllegalInput(
            Phrase(
                "S is {rounds}, but the grid holds more than {cap:,} fish in round {over}; "
                "the longest legal S for these fish is {longest}",
                rounds=case.rounds,
                cap=CAP,
                over=len(answers) + 1,
                longest=len(answers),
            )
        )
    return answers[-1]
