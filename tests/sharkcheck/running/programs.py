"""Small real programs, and runners for them."""

import os
import shutil
import sys
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from sharkcheck.running.client import SupervisorRunner
from sharkcheck.running.launch import Plan
from sharkcheck.running.program import Limits, Program
from sharkcheck.running.runners import isolation

ROOMY = Limits(seconds=20, memory_mb=1024)
PYTHON = str(Path(sys._base_executable).resolve())

posix = pytest.mark.skipif(
    os.name != "posix", reason="needs a POSIX shell or its limits; see test_portable.py"
)
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
sandboxed = pytest.mark.skipif(isolation() is not None, reason=f"no sandbox: {isolation()}")
every_containment = pytest.mark.parametrize(
    "containment",
    [pytest.param("sandbox", marks=sandboxed), pytest.param("linux", marks=linux), "portable"],
)


def shell(script, **fields):
    return Program(("/bin/sh", "-c", script), **fields)


def script(folder, source, launcher=(PYTHON, "-S", "-s", "-B"), name="main.py", warm="python"):
    (folder / name).write_text(source, encoding="utf-8")
    program = Path(shutil.which(launcher[0])).resolve()
    return Program((str(program), *launcher[1:]), str(folder / name), warm, (folder, program.parents[1]))


def contained(program, containment):
    return closing(SupervisorRunner(Plan(program, containment)))


def run(program, containment, text="", limits=ROOMY):
    with contained(program, containment) as runner:
        (only,) = runner.run([text], limits)
    return only


def each(runner, inputs, limits=ROOMY):
    """A run for every input, whatever came of the one before."""
    runs = []
    while len(runs) < len(inputs):
        runs += runner.run(inputs[len(runs) :], limits)
    return runs


class Sleeper:
    """A `sleep` command that can be told from every other process on the machine."""

    def __init__(self):
        self._seconds = f"60.{int.from_bytes(os.urandom(4))}"
        self.command = f"sleep {self._seconds}"

    def count(self):
        return sum(
            each.info["cmdline"] == ["sleep", self._seconds] for each in psutil.process_iter(["cmdline"])
        )


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
