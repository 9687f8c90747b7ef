import json
import subprocess
import sys

import pytest

from sharkcheck import home
from sharkcheck.problem import corpus
from tests.programs import EXAMPLES

CASE = b"5 2\r\n4 3 5\r\n1 3 5\r\n2 4 2\r\n2 1 6\r\n3 4 4\r\n4 2"
ODD_NAME = "Invalid argument" if sys.platform == "win32" else "there is no such file"
"""Windows allows no control character in a name."""


@pytest.mark.parametrize("name", ["23290", "replication", "마법사 상어와 복제", "마법사상어와복제"])
def test_solve_prints_the_answer_alone(command, name):
    assert vars(command("solve", name, stdin=CASE)) == {"status": 0, "out": "13\n", "err": ""}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "19236", "-"], "line 2: the heading"),
        (["solve", "1000"], "no problem called"),
        (["solve", "23290", "no\x1b[2Jwhere"], f"no\\x1b[2Jwhere: {ODD_NAME}"),
        (["solve"], "Missing argument"),
        (["sink"], "No such command"),
        (["export", "23290", "x"], "oj, icpc, cph. See"),
        (["check"], "Give a file"),
        (["check", "a.py", "--time", "soon"], "--time"),
        (["check", "a.py", "--html", "a.py"], "name another file"),
        (["check", "a.py", "--csv", "no/such/folder.csv"], "folder that exists"),
        (["check", "a.py"], "no such file"),
    ],
)
def test_an_error_is_one_line_that_names_the_cause(command, arguments, cause):
    result = command(*arguments, stdin=b"1 1\n2 9")
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


def test_corpus_add_keeps_a_case_once(command):
    case = b"1 3 4 4 8 2 2"
    assert "Kept in" in command("corpus", "add", "23290", "--why", "상어", stdin=case).out
    assert "already kept" in command("corpus", "add", "pacman", stdin=b"1 3 2 2 4 4 4").out
    assert "already kept" in command("corpus", "add", "23290", stdin=CASE).out
    [entry] = corpus.load(home.corpus_folder() / "replication")[0].values()
    assert f"상어\n    1 3 / 4 4 8 / 2 2 => {entry.answer}\n" in command("corpus", "list").out
    assert command("corpus", "verify").status == 0


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        ('format = 1\ninput = "1 2 2 2 2 4 2"\nanswer = 3\nwhy = ""\nkind = "added"', 1, "but it is 2"),
        ('format = 1\ninput = "1 2 2 2 2 4"\nanswer = 3\nwhy = ""\nkind = "added"', 2, "is damaged"),
        ("format = 3", 2, "newer sharkcheck"),
    ],
    ids=["wrong", "illegal", "newer"],
)
def test_corpus_verify_names_a_bad_file(command, text, status, cause):
    folder = home.corpus_folder() / "replication"
    folder.mkdir(parents=True)
    (folder / "mine.toml").write_text(text)
    result = command("corpus", "verify", "23290")
    assert result.status == status
    assert "mine.toml" in result.err
    assert cause in result.err


def test_doctor_says_how_to_get_what_is_missing(command, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("JAVA_HOME", raising=False)
    rows = {line.split()[0]: line for line in command("doctor").out.splitlines() if line.strip()}
    assert "works" in rows["Python"]
    assert "missing" in rows["PyPy"]


@pytest.mark.needs("sh")
@pytest.mark.parametrize(
    ("redirection", "cause"), [("<&-", "the input is empty"), ("1</dev/null", "The system refused")]
)
def test_a_broken_stream_is_an_error_like_any_other(redirection, cause):
    script = f'echo 1 1 1 1 1 1 1 | "$0" -m sharkcheck solve 23290 {redirection}'
    done = subprocess.run(["sh", "-c", script, sys.executable], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr


def test_what_cannot_be_checked_is_named_on_standard_error_and_stops_nothing(command, tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "bad.py").write_text("print(")
    paths = tmp_path / "empty", tmp_path / "gone.py", tmp_path / "bad.py", EXAMPLES / "teen_shark/solution.py"
    result = command("check", *paths, "--json", "--cases=1")
    reports = [json.loads(line) for line in result.out.splitlines()]
    assert [report["verdict"] for report in reports] == ["not-checked", "compile-error", "passed"]
    assert reports[1]["language"] == "python"
    assert result.status == 2
    empty, gone = result.err.splitlines()
    assert "no solutions in" in empty
    assert "no such file" in gone
