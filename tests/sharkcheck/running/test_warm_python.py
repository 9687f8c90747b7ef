from contextlib import closing

import pytest

from sharkcheck.running import reuse_analysis
from sharkcheck.running.program import Limits
from sharkcheck.running.runners import warm
from tests.sharkcheck.running.programs import ROOMY, Sleeper, each, linux, script, shell
from tests.sharkcheck.running.warm_against_cold import agreed, gives_up, stayed_warm

pytestmark = linux

# Each program's first line of input says what it is to do.
REUSABLE = """
import io, os, sys
from collections import Counter
from dataclasses import dataclass

@dataclass
class Fish:
    heading: int = 0
    seen = Counter()

def depth():
    try:
        return depth() + 1
    except RecursionError:
        return 0

what = os.read(0, 4).decode().strip()
Fish.seen[what] += 1
print(__name__, Fish(), Fish.seen, sys.getrecursionlimit())
if what == "fd0":
    stream = open(0)
    print(stream.read())
elif what == "dev":
    print(open("/dev/stdin").read())
elif what == "in":
    print(input(), sys.stdin.buffer.name)
elif what == "set":
    sys.stdin = io.StringIO("7")
    sys.stdout = io.StringIO()
    print(input())
elif what == "cls":
    sys.stdin.close(), sys.stdout.close(), sys.stderr.close()
elif what == "rec":
    print(depth())
    sys.setrecursionlimit(5000)
    print(depth())
elif what == "bye":
    sys.exit()
elif what == "3":
    sys.exit(3)
elif what == "msg":
    sys.exit("message")
elif what == "err":
    [][0]
"""
PLAIN_INPUTS = [
    f"{what:3}\nrest\n" for what in ["fd0", "dev", "in", "set", "cls", "rec", "bye", "3", "msg", "err"]
]

UNRULY = """
import atexit, builtins, collections, os, sys, threading, time

what = input()
print(hasattr(builtins, "mark"), hasattr(collections, "mark"), os.listdir(), len(sys.argv))
builtins.mark = collections.mark = open("litter", "w")
if what == "thread":
    threading.Thread(target=lambda: (time.sleep(0.01), print("late"))).start()
elif what == "atexit":
    atexit.register(print, "last")
elif what == "unflushed":
    sys.stdout.flush()
    out = open(1, "w", closefd=False)
    out.write("at the very end")
elif what == "_exit":
    os._exit(0)
elif what == "close":
    os.close(0), os.close(1)
elif what == "abort":
    os.abort()
elif what == "ours":
    from importlib.util import find_spec
    print([find_spec(name) for name in ("sharkcheck", "supervisor", "python_server", "corpus")])
"""
UNRULY_INPUTS = ["thread", "atexit", "unflushed", "_exit", "close", "abort", "ours"]


def test_a_program_in_a_reused_interpreter_ends_as_it_does_cold(tmp_path):
    assert reuse_analysis.analyse(REUSABLE.encode()).is_reusable
    runs = agreed(script(tmp_path, REUSABLE), PLAIN_INPUTS * 2)
    assert stayed_warm(runs)
    assert [run.status for run in runs[-4:]] == [0, 3, 1, 1]
    assert runs[-1].errors.count("File ") == 1 and 'main.py", line 44' in runs[-1].errors


def test_a_forked_program_has_its_own_recursion_depth_and_streams(tmp_path):
    assert stayed_warm(agreed(script(tmp_path, REUSABLE + "import random"), PLAIN_INPUTS[:6] * 2))


@pytest.mark.slow
def test_an_unruly_program_ends_as_it_does_cold(tmp_path):
    runs = agreed(script(tmp_path, UNRULY), UNRULY_INPUTS * 2)
    assert stayed_warm(runs)
    assert runs[-1].output == "False False [] 1\n[None, None, None, None]\n"


@pytest.mark.needs("pypy3")
def test_pypy_ends_as_it_does_cold(tmp_path):
    program = script(tmp_path, UNRULY, ("pypy3", "-S", "-s", "-B"))
    assert stayed_warm(agreed(program, ["thread", "unflushed", "abort", "thread"]))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("expression", "is_reseeded"), [("hash('a')", True), ("{'a': 0}.keys() | 'b'", True), ("[1]", False)]
)
def test_a_program_that_may_depend_on_the_hash_seed_meets_many(tmp_path, expression, is_reseeded):
    source = f"{expression}\nprint('a'.__hash__())"
    with closing(warm(script(tmp_path, source))) as runner:
        runs = list(runner.run([""] * 100, ROOMY))
    assert stayed_warm(runs)
    assert len({run.output for run in runs}) in (range(12, 25) if is_reseeded else [1])


def test_each_fork_has_its_own_random_numbers(tmp_path):
    with closing(warm(script(tmp_path, "import random; print(random.random())"))) as runner:
        assert len({run.output for run in runner.run(["", "", ""], ROOMY)}) == 3


@pytest.mark.slow
@pytest.mark.parametrize("prelude", ["", "import random\n"], ids=["reused", "forked"])
def test_limits_hold_and_the_runner_recovers(tmp_path, prelude):
    source = "what = input()\nwhile what == 'spin': pass\nwhile what == 'flood': print(what * 999)\n"
    source += "hoard = b'x' * (200 << 20) * (what == 'hog') if what == 'hog' else 0\nprint(what)"
    with closing(warm(script(tmp_path, prelude + source))) as runner:
        runs = each(runner, ["spin", "1"], Limits(0.2, 150))
        runs += each(runner, ["flood", "hog", "2"], Limits(20, 150))
    assert [run.ending for run in runs] == ["time", "finished", "output", "memory", "finished"]


def test_a_limit_too_tight_to_judge_warm_is_judged_cold(tmp_path):
    (only,) = agreed(script(tmp_path, "print(1)"), [""], Limits(20, 3))
    assert only.ending == "memory"


@pytest.mark.slow
def test_a_run_near_the_time_limit_is_made_again_cold(tmp_path):
    with closing(
        warm(script(tmp_path, "import time; open('new', 'x'); time.sleep(float(input()))"))
    ) as runner:
        quick, near = each(runner, ["0", "0.7"], Limits(1, 1024))
    assert stayed_warm([quick]) and not stayed_warm([near])
    assert near.ending == "finished"


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("def f(): f()\nf()", "RecursionError"),
        ("import random\ndef f(): f()\nf()", "RecursionError"),
        ("from collections import Counter\nalias = Counter\nalias.mark = 1", "changed a module"),
        ("print(", "server ended"),
    ],
)
def test_what_cannot_be_imitated_is_given_up(tmp_path, source, reason):
    assert reason in gives_up(script(tmp_path, source))


def test_a_process_left_behind_ends_the_server_and_is_ended(tmp_path):
    sleeper = Sleeper()
    assert "left a process" in gives_up(script(tmp_path, f"import os; os.system('{sleeper.command} &')"))
    assert sleeper.count() == 0


def test_native_programs_end_as_they_do_cold():
    program = shell("ls; touch litter; read command; eval $command", warm="native")
    runs = agreed(program, ["cat /dev/stdin\n", "exit 2\n", "kill -PIPE $$\n", "exec <&- >&-\n", "echo 1\n"])
    assert [run.ending for run in runs] == ["finished", "crashed", "crashed", "finished", "finished"]
