import subprocess
import sys

import pytest

from sharkcheck.problem import discovery


def python(code, folder):
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=folder, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_every_folder_with_problems_is_found():
    ids = "16236 17143 19236 tag-chess 19237 20056 20057 20058 21608 21609 21610 21611 23290 pacman 23291"
    assert " ".join(problem.id for problem in discovery.built_ins()) == ids
    assert [problem.id for problem in discovery.originals()] == list(filter(str.isdigit, ids.split()))
    assert discovery.named("Teen Shark").id == "19236"
    assert discovery.named("sharks") is None


def test_only_the_problem_that_is_used_is_loaded_and_only_in_part(tmp_path):
    code = """
import sys, sharkcheck
sharkcheck.Problem, sharkcheck.check
print("properties" in sys.modules)
sharkcheck.solve("19236", " ".join(f"{n} 1" for n in range(1, 17)))
names = ("properties.teen_shark", "properties.replication", "numpy", "hypothesis")
print(*(name in sys.modules for name in names))
"""
    assert python(code, tmp_path) == ["False", "True", "False", "False", "False"]


@pytest.mark.slow
def test_solving_a_simulation_loads_no_other_and_neither_numpy_nor_hypothesis(tmp_path):
    code = """
import sys, sharkcheck
sharkcheck.solve("20056", "4 0 1")
print(*sorted(name for name in sys.modules if name.startswith(("impls.", "numpy", "hypothesis"))))
print(*{name.split(".")[1] for name in sys.modules if name.endswith(".model")})
"""
    assert python(code, tmp_path) == ["impls.fireballs", "impls.fireballs.wrap_table", "fireballs"]


@pytest.mark.slow
@pytest.mark.parametrize("file", ["{}/__init__.py", "{}.py"])
def test_a_project_may_have_modules_with_our_names(tmp_path, file):
    for name in ("corpus", "properties", "impls", "oracles"):
        path = tmp_path / file.format(name)
        path.parent.mkdir(exist_ok=True)
        path.write_text("OWNER = 'user'")
    code = """
import sharkcheck
report = sharkcheck.check(lambda text: 0, "19236", cases=5)
import corpus, properties, impls, oracles
print(report.verdict, *{module.OWNER for module in (corpus, properties, impls, oracles)})
"""
    assert python(code, tmp_path) == ["wrong-answer", "user"]
