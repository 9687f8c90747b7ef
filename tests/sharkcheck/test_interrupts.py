import json
import os
import re
import shutil
import signal
import subprocess
import sys
import threading

import psutil
import pytest

import sharkcheck
from sharkcheck import interrupts
from tests.programs import EXAMPLES

SOLUTION = EXAMPLES / "replication" / "solution.py"

PRESS_WHILE_LOCKED = """
import signal, sys

def press(frame, event, function):
    if event == "c_return" and function.__name__ == "acquire" and "futures" in frame.f_code.co_filename:
        sys.setprofile(None)
        signal.raise_signal(signal.SIGINT)

sys.setprofile(press)
"""
"""Ctrl-C at the worst moment: the main thread has just taken the lock of a future that it waits for."""
PRESS_TWICE_BEFORE = """
import signal
from sharkcheck.commands import printing, writing

def pressing(*arguments, function={function}):
    signal.raise_signal(signal.SIGINT)
    signal.raise_signal(signal.SIGINT)
    return function(*arguments)

{function} = pressing
"""
COMMAND = "from sharkcheck.cli import main; main()"


@pytest.fixture(autouse=True)
def usual_handler():
    """A suite that was started in the background ignores Ctrl-C, and so would its children."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def python(script, *arguments, **options):
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, input=b"", capture_output=True, timeout=90, **options)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "kill"])
def test_a_terminal_shows_progress_and_a_signal_reports_and_cleans_up(tmp_path, number):
    screen, terminal = os.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "sharkcheck", "check", SOLUTION, "--time=120", "--json"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm", "TMPDIR": str(tmp_path)},
    ) as process:
        try:
            os.close(terminal)
            shown = b""
            while not re.search(rb"searching, [1-9]", shown):
                shown += os.read(screen, 4096)
            children = psutil.Process(process.pid).children(recursive=True)
            process.send_signal(number)
            report = json.loads(process.communicate(timeout=60)[0])
        finally:
            process.kill()  # or a failure would wait for it
            os.close(screen)
    assert (process.returncode, report["verdict"]) == (130, "not-checked")
    assert report["cases"] > 0
    assert "no fault so far" in report["notes"][0]
    assert children
    assert [child for child in psutil.wait_procs(children, timeout=2)[1] if child.status() != "zombie"] == []
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_ctrl_c_while_a_lock_is_held_ends_the_command():
    done = python(PRESS_WHILE_LOCKED + COMMAND, "check", SOLUTION, "--time=600", "--json")
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (130, "not-checked")


@pytest.mark.slow
def test_ctrl_c_while_a_lock_is_held_ends_the_function():
    script = """
import psutil, sharkcheck
try:
    sharkcheck.check(sys.argv[1], time=600)
except KeyboardInterrupt:
    print(psutil.Process().children(), signal.getsignal(signal.SIGINT) is signal.default_int_handler)
"""
    assert python(PRESS_WHILE_LOCKED + script, SOLUTION).stdout.split() == [b"[]", b"True"]


@pytest.mark.slow
@pytest.mark.parametrize("function", ["printing.click.echo", "writing.spreadsheet"])
def test_ctrl_c_twice_while_a_report_is_written_loses_nothing(tmp_path, function):
    table, script = tmp_path / "table.csv", PRESS_TWICE_BEFORE.format(function=function) + COMMAND
    done = python(script, "check", SOLUTION, "--cases=5", "--json", "--csv", table)
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (130, "passed")
    assert "passed" in table.read_text(encoding="utf-8")


def test_ctrl_c_is_raised_when_the_block_ends():
    with pytest.raises(KeyboardInterrupt), interrupts.deferred() as presses:
        signal.raise_signal(signal.SIGINT)
        signal.raise_signal(signal.SIGINT)
        seen = len(presses)
    assert seen == 2


def test_a_much_later_ctrl_c_is_raised_at_once(monkeypatch):
    monkeypatch.setattr(interrupts, "PATIENCE_SECONDS", -1)
    steps = []
    with pytest.raises(KeyboardInterrupt), interrupts.deferred():
        for step in range(2):
            signal.raise_signal(signal.SIGINT)
            steps.append(step)
    assert steps == [0]


def test_a_programs_own_handler_is_left_in_place():
    seen = []
    signal.signal(signal.SIGINT, lambda number, _frame: seen.append(number))
    with interrupts.deferred() as presses:
        signal.raise_signal(signal.SIGINT)
    assert (seen, presses) == ([signal.SIGINT], [])


def test_a_check_runs_in_any_thread():
    reports = []
    thread = threading.Thread(target=lambda: reports.append(sharkcheck.check(SOLUTION, cases=5)))
    thread.start()
    thread.join()
    assert [report.verdict for report in reports] == ["passed"]


def test_ctrl_c_reaches_a_function_that_is_being_checked():
    def endless(text):
        signal.raise_signal(signal.SIGINT)
        pytest.fail("Ctrl-C was held back")

    with pytest.raises(KeyboardInterrupt):
        sharkcheck.check(endless, 23290)


@pytest.mark.skipif(sys.platform != "linux", reason="needs process groups, and a shell script as a program")
@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=pytest.mark.needs("gcc", name)) for name in ("gcc", "bwrap")],
)
def test_ctrl_c_does_not_end_the_probe_of_a_tool(tmp_path, name):
    """The stand-in presses Ctrl-C, which a terminal sends to the whole of the checker's process group."""
    stand_in, log = tmp_path / name, tmp_path / "log"
    press = f"[ -e {log} ] || {{ echo pressed > {log}; kill -s INT -- -$PPID; echo alive >> {log}; }}"
    stand_in.write_text(f'#!/bin/sh\n{press}\nexec {shutil.which(name)} "$@"\n', encoding="utf-8")
    stand_in.chmod(0o700)
    environment = {**os.environ, "CC": "", "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    done = python(COMMAND, "check", SOLUTION.with_suffix(".c"), env=environment, start_new_session=True)
    assert (done.returncode, log.read_text(encoding="utf-8").split()) == (130, ["pressed", "alive"])


@pytest.mark.slow
def test_ctrl_c_during_tracing_says_nothing_of_the_variables():
    script = """
import signal, threading
from sharkcheck.checking import causes, machine

def locate(*_arguments):
    signal.raise_signal(signal.SIGINT)
    stopping.wait()
    return causes.TracerResult(note="They show too little.")

stopping = threading.Event()
machine.Machine.stopping = property(lambda _self: stopping, lambda _self, _event: None)
causes.locate, causes.diagnose = locate, lambda *_arguments: None
"""
    done = python(script + COMMAND, "check", SOLUTION.with_name("wrong.py"), "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["verdict"]) == (130, "wrong-answer")
    notes = " ".join(report["notes"])
    assert ("Stopped early" in notes, "too little" in notes) == (True, False)
