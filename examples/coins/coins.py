"""Coins: an answer that can be -1.

The input is N, from 1 to 5, and a sum from 1 to 100, and then N different values from 1 to 30. There are
any number of coins of each value. Print the fewest coins that make the sum, or -1 if none do.
"""

from hypothesis import strategies as st

from sharkcheck import Problem


@st.composite
def inputs(draw: st.DrawFn) -> str:
    values = draw(st.lists(st.integers(1, 30), min_size=1, max_size=5, unique=True))
    return f"{len(values)} {draw(st.integers(1, 100))}\n{' '.join(map(str, values))}\n"


def solve(text: str) -> int:
    _, total, *values = map(int, text.split())
    sums = {0}
    for count in range(1, total + 1):
        sums = {so_far + value for so_far in sums for value in values if so_far + value <= total}
        if total in sums:
            return count
    return -1


PROBLEM = Problem("coins", inputs=inputs(), solve=solve, samples={"2 11\n1 5\n": 3, "1 3\n2\n": -1})
