"""Misreadings of the input, of the number of rounds, and of how large a count can get."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

from impls.replication.immutable_state import Crowds, Rules, crowds, shifted
from oracles.replication.model import CAP, Case, Fish, School, State
from properties.replication.misreadings.route import Round
from properties.replication.misreadings.swim import Phase, Play
from properties.sharks.compass import Renumbering
from sharkcheck.problem.misreading import Instead, Misreading, misreads
from sharkcheck.problem.phrase import Phrase

Opening = Callable[[Case], State]
Narrow = Callable[[int], int]

SHARE = Phrase("Any number of fish may start in one cell, with the same heading or not.")
CELL = Phrase("The shark's cell is given like a fish's: row first, then column, both counted from 1.")
ROUNDS = Phrase("The answer is the number of fish after exactly S rounds.")
WIDE = Phrase("There may be up to {cap:,} fish, so counts need 32 bits.", cap=CAP)


def reread(renumbering: Renumbering, before: Opening, case: Case) -> State:
    return before(case._replace(fish=tuple(Fish(cell, renumbering[heading]) for cell, heading in case.fish)))


@misreads(
    "opening",
    SHARE,
    Phrase("Input lines that are alike give only one fish, as with = 1 in place of += 1."),
    Phrase("Repeated input lines give one fish"),
)
def repeated_fish_read_once(before: Opening, case: Case) -> State:
    return before(case._replace(fish=tuple(dict.fromkeys(case.fish))))


@misreads(
    "opening",
    SHARE,
    Phrase("A fish in the input replaces any earlier fish in its cell."),
    Phrase("Reads only one fish per cell"),
)
def one_fish_read_per_cell(before: Opening, case: Case) -> State:
    return before(case._replace(fish=tuple({fish.cell: fish for fish in case.fish}.values())))


@misreads(
    "opening",
    CELL,
    Phrase("The shark's row and column are read the wrong way round."),
    Phrase("Shark's row and column are swapped"),
)
def shark_cell_transposed(before: Opening, case: Case) -> State:
    return before(case._replace(shark=case.shark[::-1]))


@misreads(
    "opening",
    CELL,
    Phrase("The shark's cell is not shifted to count from 0, though those of the fish are."),
    Phrase("Shark's position is not made 0-based"),
)
def shark_cell_not_shifted(before: Opening, case: Case) -> State:
    return before(case._replace(shark=shifted(case.shark, (1, 1))))


@misreads("play", ROUNDS, Phrase("The program plays one round too few."), Phrase("One round too few"))
def one_round_too_few(before: Play, rules: Rules, start: State, rounds: int) -> object:
    return before(rules, start, rounds - 1)


@misreads("play", ROUNDS, Phrase("The program plays one round too many."), Phrase("One round too many"))
def one_round_too_many(before: Play, rules: Rules, start: State, rounds: int) -> object:
    return before(rules, start, rounds + 1)


def narrow_counts() -> Iterator[Misreading]:
    for bits, signed in product((8, 16), (True, False)):
        yield from _counts_of_type(bits, low=-(2 ** (bits - 1)) if signed else 0)


def _counts_of_type(bits: int, low: int) -> Iterator[Misreading]:
    type_name = f"{'int' if low else 'uint'}{bits}"

    def member(name: str, what: Phrase, briefly: Phrase, step: str, instead: Instead) -> Misreading:
        does = Phrase(
            "{what} has {bits} bits, and wraps round outside {low:,} to {high:,}.",
            what=what,
            bits=bits,
            low=low,
            high=low + 2**bits - 1,
        )
        title = Phrase("{what} overflows {type}", what=briefly, type=type_name)
        narrowed = partial(instead, partial(_wrapped, low, 2**bits))
        return Misreading(f"{name}-wraps-{type_name}", does, WIDE, step, narrowed, title=title)

    cell = Phrase("The count for each cell"), Phrase("Count per cell")
    kind = Phrase("The count for each cell and heading"), Phrase("Cell-and-heading count")
    catch = Phrase("The catch of a route"), Phrase("A route's catch")
    answer = Phrase("The answer")
    in_routes = member("cell", *cell, "crowds", _per_cell)
    in_answer = member("cell", *cell, "tally", _summed_by_cell)
    yield member("kind", *kind, "play_round", _per_kind)
    yield from (replace(in_routes, also=in_answer), in_routes, in_answer)
    yield member("catch", *catch, "routing.pick", _per_route)
    yield member("answer", answer, answer, "tally", _in_all)


def _wrapped(low: int, span: int, count: int) -> int:
    return (count - low) % span + low


def _per_kind(narrow: Narrow, before: Round, rules: Rules, state: State) -> object:
    def stored(phase: Phase, now: Rules, state: State) -> State:
        state = phase(now, state)
        return state._replace(
            fish=tuple((fish, narrow(count)) for fish, count in state.fish if narrow(count))
        )

    return before(rules._replace(swim=partial(stored, rules.swim), clone=partial(stored, rules.clone)), state)


def _per_cell(narrow: Narrow, before: Callable[[School], Crowds], fish: School) -> Crowds:
    return tuple((cell, narrow(count)) for cell, count in before(fish))


def _per_route(narrow: Narrow, before: Callable[[Sequence[int]], int], catches: Sequence[int]) -> int:
    return before([narrow(catch) for catch in catches])


def _in_all(narrow: Narrow, before: Callable[[School], int], fish: School) -> int:
    return narrow(before(fish))


def _summed_by_cell(narrow: Narrow, _: object, fish: School) -> int:
    return sum(narrow(count) for _, count in crowds(fish))
