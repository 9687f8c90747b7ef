"""Ranks: an answer of several lines.

The input is N, from 1 to 100, and then N scores from 0 to 100. For each score in turn, print its rank on a
line of its own. A rank is one more than the number of higher scores.
"""

from hypothesis import strategies as st

from sharkcheck import Problem

scores = st.lists(st.integers(0, 100), min_size=1, max_size=100)
inputs = scores.map(lambda xs: f"{len(xs)}\n{' '.join(map(str, xs))}\n")


def solve(text: str) -> str:
    _, *xs = map(int, text.split())
    return "\n".join(str(1 + sum(other > x for other in xs)) for x in xs)


def by_sorting(text: str) -> str:
    _, *xs = map(int, text.split())
    order = sorted(xs, reverse=True)
    return "\n".join(str(order.index(x) + 1) for x in xs)


PROBLEM = Problem(
    "ranks",
    inputs=inputs,
    solve=solve,
    samples={"3\n70 90 80\n": "3\n1\n2\n"},
    implementations={"by-sorting": by_sorting},
)
