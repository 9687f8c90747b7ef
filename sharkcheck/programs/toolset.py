"""A problem's programs, each built once and kept running for as long as somebody uses the problem."""

import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

from sharkcheck.building import generators
from sharkcheck.building.built import Built, CompileError
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.parts import PartFile, Parts, Statement
from sharkcheck.problem.record import Problem
from sharkcheck.programs import compiling
from sharkcheck.programs.pool import Pool
from sharkcheck.running.program import SCRATCH_BYTES, Call, Limits

Role = Literal["generator", "single generator", "other"]

LEAST_SECONDS, LEAST_MEMORY_MB = 10.0, 2048
"""A problem's own programs get far more than a solution does: a trusted one is often a brute force."""
OUTPUT_BYTES = 60 * 1024 * 1024
MOST_JOBS = 4
"""For each program. The threads that feed more would only wait for one another."""


class Toolset:
    def __init__(self, statement: Statement, parts: Parts, base: Problem | None) -> None:
        """`base` is a problem written in Python. It stands in for each part that is missing."""
        self.statement, self.parts, self.base = statement, parts, base
        self.compiling: list[str] = []
        """The names of the files that are being built now."""
        self._limits = Limits(
            max(LEAST_SECONDS, 4 * (statement.seconds or 0)),
            max(LEAST_MEMORY_MB, 2 * (statement.memory_mb or 0)),
            OUTPUT_BYTES,
        )
        self._found: dict[tuple[PartFile, Role], Pool | CannotCheck] = {}
        self._building: dict[PartFile, threading.Lock] = {}
        self._pools: list[Pool] = []
        self._lock = threading.Lock()
        self._users, self._jobs = 0, 1

    @contextmanager
    def used(self, jobs: int = 1) -> Iterator[None]:
        """End every process when the last user has left."""
        with self._lock:
            self._users, self._jobs = self._users + 1, min(jobs, MOST_JOBS)
        try:
            yield
        finally:
            with self._lock:
                self._users -= 1
                for pool in () if self._users else self._pools:
                    pool.close()

    def build_all(self, *, every_trusted: bool = False) -> None:
        """Build the programs side by side. An error waits until its program is asked for."""
        parts = self.parts
        others = (*parts.trusted[: None if every_trusted else 1], parts.validator, parts.checker)
        builds: list[Callable[[], Pool]] = [
            *(partial(self.pool, file) for file in others if file),
            *(partial(self.pool, file, "generator") for file in parts.generators),
            *(partial(self.pool, file, "single generator") for file in parts.single_generators),
        ]
        # Two more than the cores, since some will wait for the precompiled header.
        with ThreadPoolExecutor(min(8, (os.cpu_count() or 1) + 2)) as threads:
            for future in [threads.submit(each) for each in builds]:
                with suppress(CannotCheck):
                    future.result()

    @property
    def helpers(self) -> list[Path]:
        """The other files that went into the generators, once they are built."""
        pools = [(file, self._found.get((file, "generator"))) for file in self.parts.generators]
        return [
            file.path.parent / name
            for file, pool in pools
            if isinstance(pool, Pool)
            for name in pool.built.helpers
        ]

    def pool(self, file: PartFile, role: Role = "other") -> Pool:
        """Return a program's pool, or raise CannotCheck if it cannot be built."""
        with self._building.setdefault(file, threading.Lock()):
            if (file, role) not in self._found:
                self.compiling.append(file.name)
                try:
                    with compiling.naming(file):
                        self._found[file, role] = self._printing(file, compiling.built(file), role)
                except CannotCheck as error:
                    self._found[file, role] = error
                finally:
                    self.compiling.remove(file.name)
        if isinstance(found := self._found[file, role], CannotCheck):
            raise CannotCheck(str(found))
        return found

    def pool_of(self, file: PartFile, built: Built, role: Role = "other") -> Pool:
        program = generators.seeded(built.program) if role == "generator" else built.program
        if file == self.parts.checker:  # it is given three files
            program = replace(program, scratch_bytes=4 * SCRATCH_BYTES)
        self._pools.append(pool := Pool(file, built, program, self._limits, lambda: self._jobs))
        return pool

    def _printing(self, file: PartFile, built: Built, role: Role) -> Pool:
        """Return a pool. A generator that writes its input to a file is made to print it instead."""
        pool = self.pool_of(file, built, role)
        changes = frozenset(change for change in built.proposed if change.purpose in ("output", "run"))
        call = generators.call(1) if role == "generator" else Call()
        if role == "other" or not changes:
            return pool
        plain, writes = pool.once(call), any(change.purpose == "output" for change in changes)
        printed = plain.output.strip()
        if printed and not writes:
            return pool
        try:
            adapted = self.pool_of(file, compiling.built(file, changes), role)
        except CompileError:
            return pool
        run = adapted.once(call)
        if not printed and run.ending == "finished":
            return adapted if run.output.strip() else pool
        is_all_printed = printed and not run.output.replace(printed, "").strip()
        if plain.ending != "finished" or is_all_printed:
            return pool
        raise CannotCheck(
            _(
                "It writes to files, and which text is the input is unclear. "
                "Make it print one input, and nothing else."
            )
        )
