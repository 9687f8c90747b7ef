"""Failures that this machine may have caused. They get no verdict, and are not kept in the corpus."""

import re
import signal
import sys

from sharkcheck.building import sanitizers, self_check, toolchain
from sharkcheck.building.built import Built
from sharkcheck.building.crashes import crash_fault
from sharkcheck.building.languages import PYPY, Language
from sharkcheck.cases.answers import is_integer
from sharkcheck.checking.judge import Judge
from sharkcheck.checking.triage import Finding
from sharkcheck.i18n import _
from sharkcheck.running.program import Run
from sharkcheck.running.supervisor.monitor import MEGABYTE, STACK_BYTES

_OUT_OF_MEMORY = re.compile(
    r"MemoryError|bad_alloc|can't start new thread|\bOOM\b|out of memory|insufficient memory"
    r"|(?:cannot|could not|failed to|unable to) (?:allocate|reserve|map|spawn|start|create [\w ]*thread)"
    r"|allocation of \d+|Resource temporarily unavailable|pthread_create",
    re.IGNORECASE,
)
_OUT_OF_STACK = re.compile(r"overflowed its stack|Maximum call stack|(?:raise|exceeds) maximum limit")
_DISK_FULL = re.compile(r"No space left on device|Disk quota exceeded")


def machine_fault(judge: Judge, finding: Finding) -> str | None:
    """Return why this failure says nothing about the program, or None if it does."""
    executor, run = judge.executor, finding.result.run
    built, text = executor.solution.built, finding.result.case.input
    if executor.solution.in_process:
        return None
    if (limit := toolchain.memory_limit()) and _OUT_OF_MEMORY.search(run.errors + run.output):
        return _short_of_memory(limit)
    if run.ending == "crashed" and (full := _DISK_FULL.search(run.errors)):
        return _("The system refused: {error}").format(error=full[0])
    reason = _limit_behind(run, executor.solution.language, executor.limits.memory_mb)
    if reason and not _has_own_fault(built, text):
        return reason
    has_run = judge.verdict(finding.result) == "wrong-answer" and is_integer(judge.answer(finding.result))
    return None if has_run or crash_fault(built, run).line else broken_runtime(built)


def broken_runtime(built: Built | None) -> str | None:
    """Return what is wrong if even a tiny program in this language fails here."""
    trouble = built and self_check.trouble_with(built.language)
    if not built or not trouble:
        return None
    if limit := toolchain.memory_limit():
        sentence = _("{language} cannot start under this machine's limit on memory ({limit}): {trouble}")
    else:
        sentence = _("{language} does not work on this machine. Even a tiny program fails: {trouble}")
    return sentence.format(language=built.language.name, limit=limit, trouble=trouble[:200])


def _short_of_memory(limit: str) -> str:
    return _(
        "It failed as a program does that is refused memory, and this machine has a limit ({limit}) "
        "that a judge has not. Raise the limit, and check again."
    ).format(limit=limit)


def _limit_behind(run: Run, language: Language | None, memory_mb: int) -> str | None:
    """Return the limit that may be behind a crash: a program refused stack or memory may just be killed."""
    if sys.platform != "linux":
        return None
    import resource

    has_died = -run.status in (signal.SIGSEGV, signal.SIGBUS)
    # PyPy measures recursion by the stack, and CPython by a count.
    is_too_deep = _OUT_OF_STACK.search(run.errors) or (language is PYPY and "RecursionError" in run.errors)
    stack = resource.getrlimit(resource.RLIMIT_STACK)[1]  # the supervisor raises the soft limit
    if (has_died or is_too_deep) and 0 <= stack < STACK_BYTES:
        return _(
            "It crashed, perhaps for want of stack: this machine's limit is {size:g} MB (ulimit -s {limit}), "
            "and a judge allows far more. Check again in a shell that has no such limit."
        ).format(size=stack / MEGABYTE, limit=stack >> 10)
    sizes = [resource.getrlimit(which)[0] for which in (resource.RLIMIT_AS, resource.RLIMIT_DATA)]
    is_tight = any(0 <= size < 2 * memory_mb * MEGABYTE + STACK_BYTES for size in sizes)
    return _short_of_memory(limit) if has_died and is_tight and (limit := toolchain.memory_limit()) else None


def _has_own_fault(built: Built | None, text: str) -> bool:
    return built is not None and any(map(sanitizers.is_certain, sanitizers.sanitizer_faults(built, text)))
