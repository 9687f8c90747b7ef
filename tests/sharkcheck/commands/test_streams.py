"""A reader that leaves early, as `head` does, changes neither the files written nor the exit status."""

import os
import select
import subprocess
import sys
from pathlib import Path

import pytest

from tests.programs import EXAMPLES

RIGHT = EXAMPLES / "replication" / "solution.py"
CHECK = ("-p", "23290", "--input", "case", "--csv", "table", "--html", "page")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("case").write_text("1 2\n1 2 5\n3 1\n")
    Path("broken.py").write_text("print(")


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def run(*arguments, stdout, stderr=subprocess.PIPE):
    done = subprocess.run([sys.executable, "-m", "sharkcheck", *arguments], stdout=stdout, stderr=stderr)
    return done.returncode, (done.stderr or b"").decode()


def rows_written():
    assert Path("page").read_bytes().endswith(b"</html>")
    return Path("table").read_bytes().count(b"\r\n") - 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "status", "rows"),
    [([RIGHT], 0, 1), ([RIGHT, "broken.py", "--json"], 1, 2)],
    ids=["text", "json"],
)
def test_a_check_goes_on_without_a_reader(closed_pipe, arguments, status, rows):
    assert run("check", *arguments, *CHECK, stdout=closed_pipe) == (status, "")
    assert rows_written() == rows


@pytest.mark.slow
def test_and_without_a_reader_of_its_errors(closed_pipe):
    assert run("check", "gone.py", *CHECK, stdout=closed_pipe, stderr=closed_pipe)[0] == 2
    assert rows_written() == 1


@pytest.mark.slow
@pytest.mark.parametrize("arguments", ["--help", "solve 23290 case", "explain 23290 case --html page"])
def test_the_other_commands_end_quietly(closed_pipe, arguments):
    assert run(*arguments.split(), stdout=closed_pipe) == (0, "")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has epoll")
def test_windows_word_for_a_closed_pipe_is_understood():
    with select.epoll() as invalid:  # a write to it fails with EINVAL
        assert run("explain", "23290", "case", "--html", "/dev/stdout", stdout=invalid) == (0, "")


@pytest.mark.slow
def test_output_that_is_lost_in_another_way_is_an_error_but_the_files_are_written():
    with Path("case").open("rb") as read_only:
        status, errors = run("check", "broken.py", "--json", *CHECK, stdout=read_only)
    assert (status, errors.count("\n")) == (2, 1)
    assert "The system refused" in errors
    assert rows_written() == 1


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_streams_that_the_shell_has_closed_are_no_obstacle():
    script = '"$0" -m sharkcheck "$@" >&- 2>&-'
    assert subprocess.run(["/bin/sh", "-c", script, sys.executable, "check", RIGHT, *CHECK]).returncode == 0
    assert rows_written() == 1
