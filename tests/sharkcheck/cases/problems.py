"""Small problems for tests."""

from hypothesis import strategies as st

from sharkcheck import Problem

SPREAD = """\
from hypothesis import strategies as st
from sharkcheck import Problem

lists = st.lists(st.integers(1, 99), min_size=1, max_size=50)
inputs = lists.map(lambda xs: f"{len(xs)}\\n{' '.join(map(str, xs))}\\n")


def solve(text):
    _, *xs = map(int, text.split())
    return str(max(xs) - min(xs))


PROBLEM = Problem("spread", inputs=inputs, solve=solve)
"""
SOLVE_LINE, RETURN_LINE, PROBLEM_LINE = 8, 10, 13


def spread_file(folder, *replacements, name="spread.py", encoding="utf-8"):
    """Save the problem, with each (old, new) replaced."""
    source = SPREAD
    for old, new in replacements:
        assert old in source, old
        source = source.replace(old, new)
    (folder / name).write_text(source, encoding=encoding)
    return folder / name


def numbers(text):
    return [int(word) for word in text.split()[1:]]


def spread(text):
    return max(numbers(text)) - min(numbers(text))


def of_lists(solve=spread, **tiers):
    lists = st.lists(st.integers(1, 99), min_size=1, max_size=50)
    return Problem("lists", lists.map(lambda xs: f"{len(xs)}\n{' '.join(map(str, xs))}\n"), solve, **tiers)


def of_numbers(most, solve=int, **tiers):
    return Problem("numbers", st.integers(1, most).map("{}\n".format), solve, **tiers)
