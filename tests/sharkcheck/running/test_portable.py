"""The runner of Windows and macOS, tried with Python programs, so that these tests run on every system."""

import struct
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from sharkcheck.errors import CannotCheck
from sharkcheck.running import launch
from sharkcheck.running.program import SCRATCH_BYTES, Limits, Program
from sharkcheck.running.supervisor import monitor, windows
from tests.sharkcheck.running.programs import ROOMY, contained, each, eventually, posix, run, script

EXECUTES_ITS_INPUT = "import os, subprocess, sys, time; exec(sys.stdin.read())"
LEAVES_A_CHILD = "print(subprocess.Popen([sys.executable, '-S', '-c', 'import time; time.sleep(60)']).pid)"
WAITS = "open({!r}, 'w').write(f'{{os.getpid()}}|{{os.getcwd()}}|'); time.sleep(60)"


@pytest.fixture
def program(tmp_path):
    return script(tmp_path, EXECUTES_ITS_INPUT, launcher=(sys._base_executable, "-S", "-B", "-X", "utf8"))


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def started(note):
    """The process and the folder of a program that runs `WAITS`."""
    eventually(lambda: note.exists() and note.read_bytes().endswith(b"|"))
    pid, folder, _rest = note.read_text(encoding="utf-8").split("|")
    return int(pid), Path(folder)


def test_output_errors_and_status_come_back(program):
    only = run(program, "portable", "print('상어', end=''); sys.stderr.write('oops'); sys.exit(3)")
    assert only[:4] == ("crashed", "상어", "oops", 3)


@pytest.mark.parametrize(
    ("source", "limits", "ending"),
    [
        ("while True: pass", Limits(0.3, 256), "time"),
        ("time.sleep(600)", Limits(0.3, 256), "time"),
        ("hoard = b'x' * (90 << 20); time.sleep(60)", Limits(20, 60), "memory"),
        ("while True: print('x' * 999)", Limits(20, 256, 1000), "output"),
        (f"open('a', 'wb').truncate({SCRATCH_BYTES}); time.sleep(60)", ROOMY, "output"),
    ],
    ids=["spinning", "sleeping", "memory", "printing", "files"],
)
def test_a_limit_stops_the_program(program, source, limits, ending):
    assert run(program, "portable", source, limits).ending == ending


def test_a_run_leaves_no_process_and_no_file(program):
    litter = "os.makedirs('a/b'); open('a/b/c', 'w').close(); os.chmod('a/b/c', 0o400); "
    with contained(program, "portable") as runner:
        first, second = each(runner, [litter + LEAVES_A_CHILD, "print(os.listdir())"])
        assert not is_alive(int(first.output))
    assert second.output.strip() == "[]"


def test_closing_ends_the_run(program, tmp_path):
    with contained(program, "portable") as runner, ThreadPoolExecutor() as pool:
        runs = pool.submit(lambda: list(runner.run([WAITS.format(str(tmp_path / "note"))], ROOMY)))
        pid, folder = started(tmp_path / "note")
        runner.close()
        assert runs.result() == []
    assert not is_alive(pid) and not folder.exists()


def test_the_program_ends_when_the_checker_is_killed(program, tmp_path, request):
    checker = (
        "import sys; from sharkcheck.running import client, launch, program; "
        "plan = launch.Plan(program.Program(tuple(sys.argv[2:])), 'portable'); "
        "client.run_plan_once(plan, sys.argv[1], program.Limits(60, 256))"
    )
    command = [sys.executable, "-c", checker, WAITS.format(str(tmp_path / "note")), *program.command]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, cwd=request.config.rootpath) as process:
        pid, _folder = started(tmp_path / "note")
        process.kill()
    eventually(lambda: not is_alive(pid))


def test_a_command_that_cannot_start_is_not_blamed(tmp_path):
    with pytest.raises(CannotCheck, match=r"Cannot start .*missing: No such file"):
        run(Program((str(tmp_path / "missing"),)), "portable")


def test_the_program_has_a_user_but_no_secrets(program, monkeypatch):
    monkeypatch.setenv("SECRET", "1")
    only = run(program, "portable", "import getpass; print(bool(getpass.getuser()), 'SECRET' in os.environ)")
    assert only.output.split() == ["True", "False"], only.errors


def test_windows_keeps_what_visual_studios_linker_needs(monkeypatch):
    needed = dict.fromkeys(("PROGRAMDATA", "PROGRAMFILES(X86)", "LIB"), "somewhere")
    monkeypatch.setattr(launch.os, "environ", {**needed, "SECRET": "1", "USERNAME": "me"})
    monkeypatch.setattr(launch.sys, "platform", "win32")
    environment = launch._clean_environment(tempfile.gettempdir())
    assert environment.items() >= {**needed, "USERNAME": "sharkcheck"}.items()
    assert "SECRET" not in environment


@posix
def test_the_stack_is_as_large_as_the_system_allows(program):
    source = "import resource; print(*resource.getrlimit(resource.RLIMIT_STACK))"
    soft, hard = map(int, run(program, "portable", source).output.split())
    assert soft == (hard if 0 <= hard < monitor.STACK_BYTES else monitor.STACK_BYTES)


def entry(pid, seconds, states, last=False):
    """A process in the table of 64-bit Windows, by the offsets of winternl.h."""
    record = bytearray(256 + 80 * len(states))
    struct.pack_into("II", record, 0, 0 if last else len(record), len(states))
    struct.pack_into("qq", record, 40, seconds * 6_000_000, seconds * 4_000_000)
    struct.pack_into("Q", record, 80, pid)
    for nth, state in enumerate(states):
        struct.pack_into("I", record, 256 + 80 * nth + 68, state)
    return bytes(record)


def test_on_windows_a_thread_that_waits_for_a_processor_is_not_asleep():
    ready, running, waiting = 1, 2, 5
    table = (
        entry(4, 9, [running]) + entry(8, 1, [waiting, waiting]) + entry(12, 2, [waiting, ready], last=True)
    )
    assert dict(windows.activities(table, {8, 12, 16})) == {8: (2, 1.0, False), 12: (2, 2.0, True)}
