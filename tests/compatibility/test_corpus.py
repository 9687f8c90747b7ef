"""Corpus files that 0.1.0 wrote, in the place where it wrote them."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from sharkcheck import home
from tests.compatibility.surface import command

WRITTEN = Path(__file__).with_name("home")
FILES = sorted(path.relative_to(WRITTEN) for path in WRITTEN.glob("corpus/*/*.toml"))
FAILED = [
    ("wrong.py", "23290", "1 2\n1 2 5\n3 1\n", 3),
    ("pac.py", "pacman", "1 1\n1 4\n1 1 3\n", 2),
    (
        "청소년 상어.py",
        "19236",
        "1 1 2 1 3 1 4 1\n5 1 6 1 7 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 15 1 16 1\n",
        1,
    ),
]
"""Each solution's name and problem, and the counterexample and answer that 0.1.0 reported for it."""


@pytest.fixture(autouse=True)
def released_home(tmp_path, monkeypatch):
    folder = shutil.copytree(WRITTEN, tmp_path / "home")
    monkeypatch.setenv("SHARKCHECK_HOME", str(folder))
    assert home.corpus_folder() == folder / "corpus"
    yield folder
    assert [(folder / file).read_bytes() for file in FILES] == [
        (WRITTEN / file).read_bytes() for file in FILES
    ]


def first_case_for(path, problem, text, answer):
    """Check a solution on one case, and return that case and the verdict. It is right only on `text`."""
    path.write_text(f"print({answer} if open(0).read() == {text!r} else 1 // 0)", encoding="utf-8")
    _status, output = command("check", path, "-p", problem, "--cases", 1, "--seed", 1, "--json")
    report = json.loads(output)
    return (report["slowest"] or report["counterexample"])["input"], report["verdict"]


def test_list_shows_every_file_whole():
    status, listing = command("corpus", "list")
    assert (status, len(FILES)) == (0, 6)
    for file in FILES:
        fields = tomllib.loads((WRITTEN / file).read_text(encoding="utf-8"))
        first, *more = fields["why"].splitlines()
        shown = listing.partition(f"{file.name}: {first}")[2].partition(".toml")[0]
        assert all(line in shown for line in more)
        assert f"{' / '.join(fields['input'].splitlines())} => {fields['answer']}\n" in shown


def test_verify_reads_every_file_and_finds_it_right(released_home):
    status, with_them = command("corpus", "verify")
    hidden = (released_home / "corpus").rename(released_home / "hidden")
    shipped = int(command("corpus", "verify")[1].split()[0])
    hidden.rename(released_home / "corpus")
    total = shipped + len(FILES)
    assert (status, with_them) == (0, f"{total} of {total} files are right.\n")


def test_a_case_that_was_added_is_not_added_again(released_home, tmp_path):
    (tmp_path / "input").write_text("1 4\n3 3\n1 2 6\n", encoding="utf-8")
    status, output = command("corpus", "add", "pacman", tmp_path / "input")
    assert (status, "added-4b24d35b17.toml" in output) == (0, True)
    assert len(list(released_home.glob("corpus/*/*"))) == len(FILES)


@pytest.mark.parametrize(("name", "problem", "text", "answer"), FAILED, ids=[row[1] for row in FAILED])
def test_a_solution_meets_the_case_that_it_failed_first(tmp_path, name, problem, text, answer):
    assert first_case_for(tmp_path / name, problem, text, answer) == (text, "passed")


@pytest.mark.slow
def test_another_solution_does_not_meet_it_first(tmp_path):
    _name, problem, text, answer = FAILED[0]
    assert first_case_for(tmp_path / "other.py", problem, text, answer)[1] == "runtime-error"
