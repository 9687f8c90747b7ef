"""Hypothesis strategies for BOJ 19236. Each builds what is legal; none filters."""

from random import Random

from hypothesis import strategies as st

from oracles.teen_shark.model import CELLS, FISH, HEADINGS, Case, Fish, State, Step
from sharkcheck.problem.trace import Trace

NUMBERS = range(1, FISH + 1)
INTO_THE_GRID = (5, 6, 7)
"""With any other first heading, the game ends at once."""

headings = st.integers(1, HEADINGS)
# Hypothesis's own permutations stay near the identity and often repeat, so half are uniform instead.
orders = st.permutations(NUMBERS) | st.binary(min_size=8, max_size=8).map(
    lambda seed: Random(seed).sample(NUMBERS, FISH)
)


@st.composite
def cases(draw: st.DrawFn) -> Case:
    first = draw(st.sampled_from(INTO_THE_GRID) | headings)
    others = draw(st.lists(headings, min_size=FISH - 1, max_size=FISH - 1))
    return tuple(map(Fish, draw(orders), [first, *others]))


@st.composite
def states(draw: st.DrawFn) -> State:
    """Draw a state just after a meal, with gaps anywhere."""
    board = draw(cases())
    gaps = draw(st.lists(st.integers(0, FISH - 1), min_size=1, max_size=FISH, unique=True))
    eaten = tuple(board[place].number for place in gaps)
    left = tuple(None if place in gaps else fish for place, fish in enumerate(board))
    return State(left, CELLS[gaps[-1]], draw(headings), eaten, sum(eaten))


@st.composite
def disturbed(draw: st.DrawFn, state: State) -> State:
    """Draw the state after the shark has jumped to any cell, eaten what was there, and turned."""
    place = draw(st.integers(0, FISH - 1))
    prey = state.board[place]
    eaten = (*state.eaten, prey.number) if prey else state.eaten
    board = (*state.board[:place], None, *state.board[place + 1 :])
    return State(board, CELLS[place], draw(headings), eaten, sum(eaten))


how_far = st.just(())
"""The arguments of `resume` that follow the state."""


def lead_in(state: State) -> list[Step[State]]:
    """Return what must come before the steps of `resume` to make them a trace."""
    return []


def pauses(trace: Trace) -> list[State]:
    """Return the states of a trace from which to resume, the latest first."""
    return [step.state for step in reversed(trace) if step.phase == "hunt"]
