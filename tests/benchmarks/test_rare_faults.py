"""The first set of rare faults. `python -m benchmarks.rare_faults` measures all of them, and their rarity."""

import shutil
from itertools import islice

import pytest

from benchmarks.built_in import TUNED
from benchmarks.rare_faults.faults import JoinedCases, compiled, faults, right_source
from sharkcheck.home import new_scratch_folder


@pytest.fixture
def folder(monkeypatch):
    """On Windows gcc cannot use a Korean path, for its output or its temporary files."""
    folder = new_scratch_folder()
    for name in ("TMP", "TEMP"):
        monkeypatch.setenv(name, str(folder))
    yield folder
    shutil.rmtree(folder)


@pytest.mark.needs("gcc")
@pytest.mark.parametrize("problem", TUNED, ids=lambda problem: problem.id)
def test_the_first_few_hundred_cases_expose_nine_in_ten_rare_faults_and_no_right_program(problem, folder):
    batch = JoinedCases([*islice(problem.search.cheap(0), 300), *islice(problem.search.costly(0), 30)])
    assert batch.mistakes(compiled(right_source(problem), folder / "right")) == []
    planted = [fault for fault in faults(problem) if fault.group == "first"]
    missed = [fault.name for fault in planted if not batch.mistakes(compiled(fault.source, folder / "wrong"))]
    assert len(planted) >= 10
    assert len(missed) <= len(planted) / 10, missed
