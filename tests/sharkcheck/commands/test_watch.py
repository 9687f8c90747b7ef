"""`--watch`, and the parts of a report as they come, read from a real process."""

import json
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

from sharkcheck.checking import causes
from sharkcheck.checking.options import options_from
from sharkcheck.checking.session import Session
from tests.programs import EXAMPLES, ending_with


@contextmanager
def watching(path, *options):
    """Yield a function that returns the output up to a line with the given text."""
    command = [sys.executable, "-m", "sharkcheck", "check", path, "--watch", "-p", "23290", *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", errors="replace"
    ) as process:

        def until(text):
            lines = []
            while not lines or text not in lines[-1]:
                lines.append(process.stdout.readline())
                assert lines[-1], "".join(lines)
            return "".join(lines)

        patience = threading.Timer(180, process.terminate)
        patience.start()
        try:
            yield until
        finally:
            patience.cancel()
            process.terminate()


@pytest.mark.slow
def test_every_save_is_checked_however_it_is_made(tmp_path):
    path = ending_with(tmp_path / "main.py", "print(answer + 1)")
    with watching(path, "--cases=20", "--no-repair") as until:
        assert "wrong answer" in until("Waiting for")
        path.write_text("print(")
        assert "compile error" in until("Waiting for")
        ending_with(tmp_path / "draft", "print(answer)").replace(path)
        shown = until("Waiting for")
    assert "main.py: passed" in shown
    assert "The last counterexample now passes." in shown


@pytest.mark.slow
def test_a_save_ends_the_check_that_is_under_way(tmp_path):
    path = tmp_path / "main.py"
    path.write_text("print(")
    with watching(path, "--time=3000", "--json", "--no-repair") as until:
        until("Waiting for")
        ending_with(path, "print(answer)")
        until("Checking again")
        path.write_text("print(]")
        assert json.loads(until("verdict").splitlines()[-1])["verdict"] == "compile-error"


def test_a_file_that_was_read_in_the_middle_of_a_save_gets_no_report(tmp_path):
    def saved():
        raise InterruptedError

    (tmp_path / "main.py").touch()
    session = Session([tmp_path / "main.py"], options_from(problem="23290"), saved)
    with pytest.raises(InterruptedError):
        next(session.reports(lambda: None))


@pytest.mark.parametrize("paths", [[], ["a.py", "b.py"], ["."], ["gone.py"]])
def test_it_needs_one_file(command, paths):
    result = command("check", *paths, "--watch")
    assert (result.status, result.out) == (2, "")
    assert "--watch" in result.err


@pytest.mark.slow
def test_the_counterexample_is_printed_before_the_cause_is_sought(command, monkeypatch):
    from sharkcheck.render import report

    printed, seen = threading.Event(), []
    show, seek = report.show_report, causes.causes_of

    def showing(*arguments):
        show(*arguments)
        printed.set()

    def seeking(*arguments):
        seen.append(printed.wait(60))
        return seek(*arguments)

    monkeypatch.setattr(report, "show_report", showing)
    monkeypatch.setattr(causes, "causes_of", seeking)
    out = command("check", EXAMPLES / "replication" / "wrong.py", "--no-repair", "--cases=50", "--seed=1").out
    assert seen == [True]
    assert (out.count("Expected:"), out.count("Cause:")) == (1, 1)
