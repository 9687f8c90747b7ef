"""Each limit, under each kind of containment."""

import signal

import pytest

from sharkcheck.errors import CannotCheck
from sharkcheck.running.program import SCRATCH_BYTES, Limits, Program
from sharkcheck.running.runners import run_once
from sharkcheck.running.supervisor import monitor, protocol
from tests.sharkcheck.running.programs import (
    ROOMY,
    Sleeper,
    contained,
    each,
    every_containment,
    linux,
    posix,
    run,
    script,
    shell,
)

pytestmark = posix


@every_containment
def test_a_batch_runs_in_order_until_a_run_does_not_finish(containment):
    program = shell('read n; echo "$n 상어"; echo oops >&2; [ $n = 9 ] && kill -SEGV $$; exit $n')
    with contained(program, containment) as runner:
        first, second = runner.run(["0\n", "3\n", "0\n"], ROOMY)
        (third,) = runner.run(["9\n"], ROOMY)
    assert first[:4] == ("finished", "0 상어\n", "oops\n", 0)
    assert second[:4] == ("crashed", "3 상어\n", "oops\n", 3)
    assert (third.ending, third.status) == ("crashed", -signal.SIGSEGV)


@every_containment
def test_input_is_a_real_file(containment, tmp_path):
    source = "import mmap, os; print(os.fstat(0).st_size, mmap.mmap(0, 0, prot=mmap.PROT_READ)[:])"
    with contained(script(tmp_path, source), containment) as runner:
        assert [run.output for run in runner.run(["long\n", "a"], ROOMY)] == ["5 b'long\\n'\n", "1 b'a'\n"]


@every_containment
def test_the_environment_is_clean(containment, monkeypatch):
    monkeypatch.setenv("SECRET", "1")
    output = run(Program(("/usr/bin/env",), environment={"GIVEN": "2"}), containment).output
    names = {line.partition("=")[0] for line in output.split()}
    assert names == {"GIVEN", "HOME", "LANG", "LOGNAME", "PATH", "TMPDIR", "USER"}
    assert "USER=sharkcheck" in output.split()


@every_containment
def test_spinning_and_sleeping_both_take_time(containment):
    with contained(shell("read what; $what; while :; do :; done"), containment) as runner:
        runs = each(runner, ["true\n", "sleep 60\n"], Limits(0.1, 256))
    assert [run.ending for run in runs] == ["time", "time"]
    assert all(0.1 < run.seconds < 30 for run in runs)


def test_waiting_for_a_busy_processor_takes_no_time(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(monitor.time, "perf_counter", lambda: now[0])
    starved = monitor.Monitor(protocol.Setup((), {}, "", {}, "", 1, False, ()), (1.0, 256, 100))
    for now[0] in (5.0, 10.0, 15.0):
        starved.sample(monitor.Usage(1, 1, now[0] / 100, 1.0), 0, idle=False)
    reply = starved.reply(0, b"", 0.2)
    assert (reply.kind, reply.seconds) == (protocol.FINISHED, 0.2)


@every_containment
def test_memory_is_limited(containment, tmp_path):
    hog = script(tmp_path, "import time; hoard = b'x' * (60 << 20); time.sleep(60)")
    assert run(hog, containment, limits=Limits(20, 40)).ending == "memory"


@linux
def test_peak_memory_is_the_programs_own_however_brief(tmp_path):
    small = run_once(shell(":"), "", ROOMY)
    large = run_once(script(tmp_path, "b'x' * int(input())"), str(50 << 20), ROOMY)
    assert small.memory_mb < 15
    assert 50 < large.memory_mb < 70


@every_containment
def test_output_is_limited_but_errors_are_only_cut(containment):
    flood = "echo first; yes | head -c 3000000; echo last"
    with contained(shell(f"read fd; ({flood}) >&$fd"), containment) as runner:
        output, errors = each(runner, ["1\n", "2\n"], ROOMY._replace(output_bytes=1000))
    assert (output.ending, len(output.output)) == ("output", 1000)
    assert errors.ending == "finished"
    assert errors.errors.startswith("first\n") and errors.errors.endswith("last\n")
    assert len(errors.errors) < 100_000


@every_containment
def test_files_are_limited(containment):
    filler = shell(f"for name in a b; do head -c {SCRATCH_BYTES * 3 // 5} /dev/zero > $name; done; sleep 60")
    assert run(filler, containment).ending == "output"


@every_containment
def test_processes_are_limited(containment):
    sleeper = Sleeper()
    crowd = run(shell(f"for n in $(seq 80); do {sleeper.command} & done; wait"), containment)
    assert crowd.ending == "crashed"
    assert "over 64 processes" in crowd.errors
    assert sleeper.count() == 0


@every_containment
def test_a_run_finds_nothing_of_the_one_before(containment):
    litter = (
        "ls -A; mkdir -p a/b/c; echo x > a/b/c/f; ln -s /usr link; touch $TMPDIR/t; chmod 0 a/b; chmod 500 ."
    )
    with contained(shell(litter), containment) as runner:
        assert [run[:3] for run in runner.run(["", ""], ROOMY)] == [("finished", "", "")] * 2


@every_containment
def test_a_command_that_cannot_start_is_not_blamed(containment):
    with pytest.raises(CannotCheck, match="Cannot start /no/such: No such file"):
        run(Program(("/no/such",)), containment)
