"""Real pytest runs, on copies of the project."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from properties.teen_shark import CODEC, TEEN_SHARK
from sharkcheck.cases import corpora

ROOT = Path(__file__).parents[3]
ENVIRONMENT = {
    name: value for name, value in os.environ.items() if not name.startswith(("PYTEST_", "PYTHONDONTWRITE"))
}
TEXT = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8", "errors": "replace"}
PATIENCE = 240
CROSSCHECKS = ("test_properties.py", "test_crosschecks.py")

NEWCOMER = """
from impls.teen_shark import board_of_lists
from impls.teen_shark.board_of_lists import answer, resume, trace

seen = set()

def {function}(start):
    seen.add(start)
    for step in getattr(board_of_lists, "{function}")(start):
        if step.phase == "swim" and {condition}:
            step = step._replace(state=step.state._replace(heading=step.state.heading % 8 + 1))
        yield step
"""
RARE = "start[0].number == 3"
"""True of no published case, so it takes a search to find."""


def copy_of_the_project(path):
    """Return a copy with the cross-checks as its only tests, and the published cases as its corpus."""

    def left_out(folder, names):
        if Path(folder).is_relative_to(ROOT / "tests"):
            unwanted = ("test_", "samples", "__pycache__", "compatibility")
            return [name for name in names if name.startswith(unwanted) and name not in CROSSCHECKS]
        if Path(folder).is_relative_to(ROOT / "corpus"):
            return [name for name in names if name.endswith(".toml") and not name.startswith("published")]
        return []

    for name in ("corpus", "impls", "oracles", "properties", "sharkcheck", "tests"):
        shutil.copytree(ROOT / name, path / name, ignore=left_out)
    shutil.copy(ROOT / "pyproject.toml", path)
    (path / "tests/test_other.py").write_text("def test_19236_elsewhere(): pass", encoding="utf-8")
    return path


@pytest.fixture
def project(tmp_path):
    return copy_of_the_project(tmp_path / "project")


def plant(project, condition, function="trace"):
    path = project / "impls/teen_shark/new_comer.py"
    path.write_text(NEWCOMER.format(function=function, condition=condition), encoding="utf-8")


def command(arguments):
    return [sys.executable, "-m", "pytest", "--assert=plain", *shlex.split(arguments)]


def run(project, arguments):
    return subprocess.run(command(arguments), cwd=project, env=ENVIRONMENT, timeout=PATIENCE, **TEXT)


def files(project):
    paths = (path for path in project.rglob("*") if not {"__pycache__", ".pytest_cache"} & set(path.parts))
    return {path: path.is_file() and path.read_bytes() for path in paths}


def found_in(project):
    return [
        each
        for each in corpora.load(TEEN_SHARK, project / "corpus/teen_shark")[0]
        if each.entry.kind == "found"
    ]


@pytest.mark.slow
def test_a_fault_that_every_worker_finds_is_named_and_stored_once(project):
    plant(project, "step.round == 1")
    before = files(project)
    first = run(project, "-n 2 -k '19236 and new-comer'")
    assert first.returncode == 1
    assert first.stdout.count("new-comer (19236) differs from oracle in round 1, phase swim") == 1
    assert " passed" not in first.stdout
    [(path, entry, case)] = found_in(project)
    assert files(project) == before | {path: path.read_bytes()}
    assert entry.answer == str(TEEN_SHARK.solve(case))

    again = run(project, "-k '19236 and new-comer or elsewhere' -v")
    assert again.returncode == 1
    assert "test_19236_elsewhere SKIPPED" in again.stdout
    assert f"Already stored: {path.relative_to(project)}" in again.stdout
    assert found_in(project) == [(path, entry, case)]


@pytest.mark.slow
def test_bad_corpus_files_are_named_and_left_alone(project):
    folder = project / "corpus/teen_shark"
    sound = next(folder.glob("*.toml")).read_text(encoding="utf-8")
    bad = {
        "cut.toml": sound[:30],
        "newer.toml": sound.replace("format = 1", "format = 99"),
        "wrong.toml": sound.replace("answer = ", "answer = 1"),
    }
    for name, text in bad.items():
        (folder / name).write_text(text, encoding="utf-8")
    before = files(project)
    result = run(project, "tests/suite/test_crosschecks.py -k 'corpus_file and 19236'")
    assert result.returncode == 1
    for complaint in ("cut.toml is damaged", "newer.toml needs a newer", "wrong.toml has the answer"):
        assert complaint in result.stdout
    assert files(project) == before


@pytest.mark.slow
def test_a_green_fuzz_run_uses_every_worker_and_leaves_the_tree_clean(project):
    before = files(project)
    result = run(project, "-n 2 --fuzz 2 -v -k '19236 and (agrees_with and lists or elsewhere)'")
    assert result.returncode == 0, result.stdout
    assert "elsewhere" not in result.stdout
    assert "events reached: " in result.stdout
    by_worker = map(int, re.search(r"each worker: gw0 (\d+), gw1 (\d+)", result.stdout).groups())
    assert int(re.search(r"(\d+) distinct cases ran", result.stdout)[1]) > max(by_worker)
    assert files(project) == before


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        "--fuzz 4",
        "--crosscheck-seed 1",
        "--crosscheck-seed 1 --problem 19236 --problem 16236 --problem 20058 --problem 21608",
    ],
)
def test_the_command_that_is_printed_repeats_a_failure_that_has_no_case(project, options):
    plant(project, "len(seen) > 10", "resume")  # late enough for the number of examples to matter
    with (project / "tests/conftest.py").open("a", encoding="utf-8") as conftest:
        # Unshrunk, the failing state shows whether the seed was the same.
        conftest.write("\nfrom sharkcheck.suite import checker\nchecker.SHRINK_SECONDS = 0\n")
    failed = run(project, f"{options} -x -k '19236 and middle'")
    repeated = run(project, re.search(r"To repeat: pytest (.*)", failed.stdout)[1])
    assert (failed.returncode, repeated.returncode) == (1, 1)
    first, second = (re.search(r"resume\(State.*", each.stdout)[0] for each in (failed, repeated))
    assert first == second
    assert found_in(project) == []


@pytest.fixture
def start():
    """Start a process that will not outlive the test."""
    started = []

    def start(arguments, folder):
        started.append(subprocess.Popen(arguments, cwd=folder, env=ENVIRONMENT, **TEXT))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.mark.slow
def test_a_socket_worker_reports_to_the_controller_and_killing_it_loses_nothing(project, tmp_path, start):
    remote = copy_of_the_project(tmp_path / "remote")
    plant(remote, RARE)
    worker = start([sys.executable, "-u", "-m", "execnet.script.socketserver", "127.0.0.1:0"], remote)
    port = re.search(r"'127\.0\.0\.1', (\d+)", worker.stdout.readline())[1]
    where = shlex.quote(f"socket=127.0.0.1:{port}//chdir={remote.as_posix()}")  # execnet mangles a backslash
    tests = "19236 and rare and new-comer or 23290 and middle"  # the second keeps the worker busy
    controller = start(command(f"-d --tx {where} --max-worker-restart 0 --fuzz 1000 -k '{tests}'"), project)

    deadline = time.monotonic() + PATIENCE
    while not found_in(project) and controller.poll() is None and time.monotonic() < deadline:
        time.sleep(0.1)
    worker.kill()
    output, _ = controller.communicate(timeout=PATIENCE)

    assert controller.returncode == 1, output
    assert "crashed" in output
    assert "new-comer (19236) differs from oracle in round 1, phase swim" in output
    [stored] = found_in(project)
    assert CODEC.parse(stored.input)[0].number == 3
    assert found_in(remote) == []
