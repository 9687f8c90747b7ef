import json
import os
import subprocess
import sys
from hashlib import md5
from pathlib import PureWindowsPath

import pytest

from properties.replication import PACMAN, REPLICATION
from properties.teen_shark import TEEN_SHARK
from sharkcheck.building import compiler, toolchain
from sharkcheck.building.languages import CPP
from sharkcheck.export.formats import as_the_editor_spells
from tests.sharkcheck.export.chosen import chosen

# `oj test` itself, without the search for updates that `oj` starts with.
OJ_TEST = """
import argparse, logging, sys
from onlinejudge_command.subcommand import test
logging.basicConfig(level=logging.INFO, stream=sys.stdout)
parser = argparse.ArgumentParser()
test.add_subparser(parser.add_subparsers())
sys.exit(not test.run(parser.parse_args()))
"""
# Where cph looks for a source's tests, and what it writes back when it saves them.
CPH_LOAD_AND_SAVE = """
const [{ createHash }, { readFileSync }, { basename, dirname, join }] = ["crypto", "fs", "path"].map(require);
const source = process.argv[1];
const name = `.${basename(source)}_${createHash("md5").update(source).digest("hex")}.prob`;
process.stdout.write(JSON.stringify(JSON.parse(readFileSync(join(dirname(source), ".cph", name)))));
"""


@pytest.fixture
def export(command, monkeypatch, tmp_path):
    monkeypatch.setattr("sharkcheck.commands.export.choose", chosen)

    def run(problem, tool, folder=tmp_path / "tests"):
        done = command("export", problem.id, folder, "--format", tool)
        assert (done.status, done.err) == (0, "")
        return folder

    return run


def run(*command):
    return subprocess.run(command, input="", capture_output=True, encoding="utf-8", errors="replace")


def built(source):
    outcome = compiler.compiled(
        toolchain.require(CPP), ("-std=c++17", "main.cpp", "-o", compiler.EXECUTABLE), {"main.cpp": source}
    )
    assert outcome.succeeded, outcome.messages
    return outcome.folder / compiler.EXECUTABLE


@pytest.mark.needs("g++")
def test_oj_passes_a_right_solution_and_fails_a_wrong_one(export):
    folder, package = export(PACMAN, "oj"), PACMAN.package
    oj = (sys.executable, "-c", OJ_TEST, "test", "--gnu-time", "", "-d", folder, "-c")
    right = run(*oj, built(package.solution))
    assert right.returncode == 0
    assert f"{len(chosen(PACMAN).cases)} cases found" in right.stdout
    wrong = run(*oj, built(package.wrong["smell-not-refreshed"]))
    assert wrong.returncode == 1
    assert "WA" in wrong.stdout


@pytest.mark.needs("g++")
@pytest.mark.parametrize(
    ("problem", "subtlest"), [(REPLICATION, "start-not-scored"), (TEEN_SHARK, "shark-range-two")]
)
def test_verifyproblem_accepts_the_package(export, problem, subtlest):
    """`python -m benchmarks.export --verify` checks the rest, which is slow and needs LaTeX."""
    pytest.importorskip("problemtools")
    only = ("-s", f"accepted|{subtlest}", "-d", "sample|rules|extreme", "-p", "config", "data", "submissions")
    done = run(sys.executable, "-m", "problemtools.verifyproblem", export(problem, "icpc"), *only)
    assert done.stdout.endswith("0 errors, 1 warning\n"), done.stdout + done.stderr
    assert "License is 'unknown'" in done.stdout + done.stderr
    assert (done.stdout.count("OK: AC"), done.stdout.count("OK: WA")) == (1, 1)
    assert all(map(problem.misreadings.named, problem.package.wrong))


OPENING = "4 3 5\n1 3 5\n2 4 2\n2 1 6\n3 4 4\n4 2\n"
BOARD = "1 5 2 5 3 5 4 5\n5 5 6 5 7 5 8 5\n9 5 10 5 11 5 12 5\n13 5 14 5 15 5 16 5\n"


@pytest.mark.needs("g++")
@pytest.mark.parametrize(
    ("problem", "valid", "edits"),
    [
        (
            REPLICATION,
            f"5 26\n{OPENING}",
            [("26", "27"), ("26", "0"), ("4 3 5", "5 3 5"), ("4 3 5", "4 3 9")],
        ),
        (PACMAN, "1 25\n4 4\n1 1 3\n", [("25", "26"), ("4 4\n1 1 3", "1 1 3\n4 4"), ("1 25", "2 25")]),
        (TEEN_SHARK, BOARD, [("16", "15"), ("16", "17"), ("16 5", "16 9"), ("\n", " "), ("16", "9" * 30)]),
    ],
    ids=["23290", "pacman", "19236"],
)
def test_the_validator_is_strict(problem, valid, edits):
    validator = built(problem.package.validator)
    assert subprocess.run(validator, input=valid.encode()).returncode == 42
    foreign = valid.replace("\n", f"\r{os.linesep}")  # Windows reads its own line end as \n
    for text in [valid[:-1], valid + "\n", foreign, *(valid.replace(*e) for e in edits)]:
        assert subprocess.run(validator, input=text.encode()).returncode == 43, text


@pytest.mark.needs("node")
def test_cph_finds_the_tests_of_a_solution_and_saves_them_unchanged(export, tmp_path):
    for name in ("팩맨 풀이.py", "1000.py"):
        (tmp_path / name).touch()
    dotted, written = sorted(export(PACMAN, "cph", tmp_path).glob(".cph/*"))
    assert (dotted.name, dotted.read_bytes()) == (f".{written.name}", written.read_bytes())
    saved = run("node", "-e", CPH_LOAD_AND_SAVE, as_the_editor_spells(tmp_path / "팩맨 풀이.py")).stdout
    assert saved == written.read_text(encoding="utf-8")
    fields = json.loads(saved)
    assert set(fields) >= {"name", "url", "interactive", "memoryLimit", "timeLimit", "group", "srcPath"}
    assert [(test["input"], test["output"]) for test in fields["tests"]] == [
        (case.input, case.output) for case in chosen(PACMAN).cases
    ]
    assert json.loads((tmp_path / "pacman-cases.json").read_bytes()) == fields["tests"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sources", "served"),
    [
        (["Main.java"], ["Main.java"]),
        ([], ["pacman.cpp", "pacman.py"]),
        (["a.c", "b.c"], ["pacman.cpp", "pacman.py"]),
    ],
)
def test_cph_serves_a_lone_source_but_no_strangers(export, tmp_path, sources, served):
    for name in sources:
        (tmp_path / name).touch()
    written = export(PACMAN, "cph", tmp_path).glob(".cph/.*")
    assert sorted(path.name[1:].rpartition("_")[0] for path in written) == served


@pytest.mark.parametrize("dot", ["", "."])
@pytest.mark.slow
def test_tests_that_cph_saved_under_either_name_stop_the_export(command, export, tmp_path, dot):
    source = tmp_path / "pacman.py"
    source.touch()
    saved = tmp_path / f".cph/{dot}pacman.py_{md5(as_the_editor_spells(source).encode()).hexdigest()}.prob"
    saved.parent.mkdir()
    saved.write_bytes(b"{}")
    done = command("export", "pacman", tmp_path, "--format", "cph")
    assert (done.status, saved.read_bytes()) == (2, b"{}")
    assert saved.name in done.err


def test_a_drive_is_spelt_as_vs_code_spells_it():
    assert as_the_editor_spells(PureWindowsPath("C:/Users/Kim/A.py")) == r"c:\Users\Kim\A.py"


@pytest.mark.slow
def test_one_problems_tests_are_never_mixed_with_anothers(export, command):
    folder = export(PACMAN, "oj")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    done = command("export", "23290", folder, "--format", "oj")
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.slow
@pytest.mark.parametrize("tool", ["oj", "icpc", "cph"])
def test_a_folder_that_cannot_be_made_is_named_in_one_line(export, command, tmp_path, tool):
    done = command("export", "19236", tmp_path / ("x" * 300), "--format", tool)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert "Cannot write" in done.err
