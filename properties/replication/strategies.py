"""Hypothesis strategies for BOJ 23290. Each builds what is legal; none filters."""

from collections import Counter
from itertools import product

from hypothesis import strategies as st

from oracles.replication.model import (
    BOJ,
    MAX_FISH,
    MAX_ROUNDS,
    SIZE,
    Case,
    Cell,
    Fish,
    School,
    State,
    Step,
    population,
)
from properties.replication import fast_count
from sharkcheck.problem.trace import Trace

FEW = 200
"""A population with which the oracle is quick."""

CELLS: list[Cell] = list(product(range(1, SIZE + 1), range(1, SIZE + 1)))

cells = st.sampled_from(CELLS)
headings = st.sampled_from(BOJ.headings)
fish = st.builds(Fish, cells, headings)
ages = st.sampled_from((1, 2))
"""Those that smell can have between two rounds."""


@st.composite
def cases(draw: st.DrawFn, most: int = FEW) -> Case:
    """Draw a case whose answer is at most `most`. Its fish are spread out, or share a few cells."""
    homes = draw(st.just(CELLS) | st.lists(cells, min_size=1, max_size=3))
    school = draw(st.lists(st.builds(Fish, st.sampled_from(homes), headings), min_size=1, max_size=MAX_FISH))
    longest = Case(tuple(school), MAX_ROUNDS, draw(cells | st.sampled_from(homes)))
    populations = zip(range(1, MAX_ROUNDS + 1), fast_count.populations(longest), strict=False)
    fitting = next((rounds - 1 for rounds, count in populations if count > most), MAX_ROUNDS)
    return longest._replace(rounds=1 + draw(st.integers(0, fitting - 1)))


@st.composite
def states(draw: st.DrawFn) -> State:
    """Draw a state between two rounds, with more smell and fewer fish than a real game may ever have."""
    school = draw(st.dictionaries(fish, st.integers(1, 9), max_size=12))
    smell = draw(st.dictionaries(cells, ages, max_size=len(CELLS)))
    return State(_sorted(Counter(school)), draw(cells), tuple(sorted(smell.items())))


@st.composite
def disturbed(draw: st.DrawFn, state: State) -> State:
    """Draw the state with one more fish, perhaps walled in by smell, and perhaps with the shark elsewhere."""
    newcomer = draw(fish)
    smell = dict(state.smell)
    if draw(st.booleans()):
        smell |= {cell: draw(ages) for cell in CELLS if _beside(cell, newcomer.cell)}
    return state._replace(
        fish=_sorted(Counter(dict(state.fish)) + Counter([newcomer])),
        shark=draw(st.just(state.shark) | cells),
        smell=tuple(sorted(smell.items())),
    )


how_far = st.tuples(st.integers(1, 3))
"""The arguments of `resume` that follow the state."""


def lead_in(state: State) -> list[Step[State]]:
    """Return what must come before the steps of `resume` to make them a trace."""
    return [Step(0, "start", state)]


def pauses(trace: Trace) -> list[State]:
    """Return the states of a trace from which to resume, the latest first."""
    between = [step.state for step in reversed(trace) if step.phase in ("start", "clone")]
    return [state for state in between if population(state.fish) <= FEW]


def _sorted(school: Counter[Fish]) -> School:
    return tuple(sorted(school.items()))


def _beside(cell: Cell, other: Cell) -> bool:
    return max(abs(cell[0] - other[0]), abs(cell[1] - other[1])) == 1
