"""In a process of its own, since Hypothesis never forgets a module that it has read."""

import subprocess
import sys

import pytest

from tests.folders import saved

FILE = """
from hypothesis import strategies as st
from sharkcheck import Problem

PROBLEM = Problem("odd", inputs=st.integers(0, 10**7).map(str), solve=lambda text: int(text) == 7_654_321)
"""
DRAWS_TWICE = """
import sys
from sharkcheck.cases.generation import Batch, drawn
from sharkcheck.programs.lookup import find_problem

problem = find_problem(sys.argv[1])
print(*drawn(problem, Batch(seed=1, size=300)))
import oracles.tornado.model, properties.sharks.generated, sharkcheck.suite.minimize
print(*drawn(problem, Batch(seed=1, size=300)))
"""


@pytest.mark.slow
def test_a_seed_draws_the_literals_of_the_problem_whatever_else_of_sharkcheck_is_imported(tmp_path):
    command = [sys.executable, "-c", DRAWS_TWICE, saved(tmp_path / "odd.py", FILE)]
    first, second = subprocess.check_output(command, cwd=tmp_path, text=True).splitlines()
    assert first.split() == second.split()
    assert "7654321" in first.split()
