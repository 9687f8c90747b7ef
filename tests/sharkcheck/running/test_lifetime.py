"""Nothing outlives its run, its runner or the checker."""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from sharkcheck.errors import CannotCheck
from sharkcheck.running.runners import close_all, cold, run_once
from sharkcheck.running.supervisor import scratch
from tests.sharkcheck.running.programs import (
    ROOMY,
    Sleeper,
    contained,
    eventually,
    every_containment,
    posix,
    run,
    script,
    shell,
)

pytestmark = posix

DAEMON = """
import os
ready, started = os.pipe()
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        os.execvp("sleep", input().split())
    os._exit(0)
os.close(started)
os.read(ready, 1)
print("left one behind")
"""


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    folder = tmp_path / "temporary"
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


@every_containment
def test_a_daemon_ends_with_its_run(containment, tmp_path):
    sleeper = Sleeper()
    with contained(script(tmp_path, DAEMON), containment) as runner:
        (only,) = runner.run([sleeper.command], ROOMY)
        assert only[:2] == ("finished", "left one behind\n")
        assert sleeper.count() == 0


@every_containment
def test_closing_from_another_thread_ends_the_run(containment, temporary):
    sleeper = Sleeper()
    with (
        contained(shell(f"touch file; {sleeper.command}"), containment) as runner,
        ThreadPoolExecutor() as pool,
    ):
        runs = pool.submit(lambda: list(runner.run([""], ROOMY)))
        eventually(sleeper.count)
        runner.close()
        assert runs.result() == []
        assert sleeper.count() == 0
        assert list(runner.run([""], ROOMY)) == []
    assert not any(temporary.iterdir())


@every_containment
def test_the_program_ends_when_the_checker_is_killed(containment, temporary, request):
    sleeper = Sleeper()
    checker = (
        "import sys; from sharkcheck.running import client, launch, program; "
        "plan = launch.Plan(program.Program(('/bin/sh', '-c', sys.argv[1])), sys.argv[2]); "
        "client.run_plan_once(plan, '', program.Limits(60, 256))"
    )
    command = [sys.executable, "-c", checker, f"touch file; {sleeper.command}", containment]
    with subprocess.Popen(command, cwd=request.config.rootpath) as process:
        eventually(sleeper.count)
        process.kill()
    eventually(lambda: not sleeper.count() and not any(temporary.iterdir()))


@every_containment
def test_a_runner_is_usable_after_an_abandoned_batch(containment):
    sleeper = Sleeper()
    with contained(shell("read command; $command"), containment) as runner:
        abandoned = runner.run(["echo 1\n", f"{sleeper.command}\n", "echo 2\n"], ROOMY._replace(seconds=100))
        assert next(abandoned).output == "1\n"
        assert [run.output for run in runner.run(["echo 3\n"], ROOMY)] == ["3\n"]
        assert sleeper.count() == 0
        assert list(abandoned) == []


def test_a_runner_outlives_the_thread_that_started_it():
    with closing(cold(shell("cat"))) as runner:
        with ThreadPoolExecutor() as pool:
            pool.submit(lambda: list(runner.run(["a"], ROOMY))).result()
        assert [run.output for run in runner.run(["b"], ROOMY)] == ["b"]


def test_close_all_interrupts_a_single_run():
    sleeper = Sleeper()
    with ThreadPoolExecutor() as pool:
        single = pool.submit(run_once, shell(sleeper.command), "", ROOMY)
        eventually(sleeper.count)
        close_all()
        assert isinstance(single.exception(), KeyboardInterrupt)
    assert sleeper.count() == 0


def test_a_lost_supervisor_is_an_error_and_no_verdict(temporary):
    with pytest.raises(CannotCheck, match="ended unexpectedly"):
        run(shell("kill -KILL $PPID"), "portable")
    assert not any(temporary.iterdir())


def test_wiping_follows_no_link_and_minds_no_depth(tmp_path, monkeypatch):
    kept, folder = tmp_path / "kept", tmp_path / "scratch"
    (kept / "inside").mkdir(parents=True)
    folder.mkdir()
    (folder / "link").symlink_to(kept)
    monkeypatch.chdir(folder)
    for _ in range(30):  # a longer path than any system call takes
        Path("n" * 200).mkdir()
        os.chdir("n" * 200)
    scratch.wipe({str(folder): ()})
    assert not any(folder.iterdir())
    assert (kept / "inside").is_dir()
