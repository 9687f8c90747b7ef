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
    assert [problem.id for problem in discovery.built_ins()] == ["23290", "pacman", "19236", "tag-chess"]
    assert [problem.id for problem in discovery.originals()] == ["23290", "19236"]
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
