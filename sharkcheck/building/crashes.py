"""Reading a runtime's crash message: what went wrong, and on which line of the solution."""

import re
import signal
from collections.abc import Callable

from sharkcheck.building.built import Built
from sharkcheck.building.sanitizers import sanitizer_faults, uncaught_exception
from sharkcheck.building.working_copy import fault_at
from sharkcheck.i18n import _, say
from sharkcheck.problem.phrase import Phrase
from sharkcheck.report import Fault
from sharkcheck.running.program import Run

__all__ = ["crash_fault", "sanitizer_faults"]

Crash = tuple[str, int | None]
"""A runtime's message, and the deepest line of the solution."""

_SOLUTION = "<solution>"
_BAD_MEMORY = Phrase(
    "It used memory that is not its own: an index out of range, a bad pointer or endless recursion."
)
_DIVISION = Phrase("It divided by zero, or took a remainder by zero.")
_TRAP = Phrase(
    "It reached code that must never run, such as the end of a function that has to return a value."
)
_ABORT = Phrase("It aborted: an assertion failed, an exception was not caught, or its memory was corrupt.")
_SIGNALS = {
    "SIGSEGV": _BAD_MEMORY,
    "SIGBUS": _BAD_MEMORY,
    "SIGFPE": _DIVISION,
    "SIGILL": _TRAP,
    "SIGTRAP": _TRAP,
    "SIGABRT": _ABORT,
}
_WINDOWS_STATUSES = {
    0xC0000005: _BAD_MEMORY,
    0xC00000FD: Phrase("Its stack overflowed: the recursion is too deep, or never ends."),
    0xC0000094: _DIVISION,
    0xC000001D: _TRAP,
    0xC0000374: _ABORT,
    0xC0000409: _ABORT,
}
_ASSERTIONS = (  # by glibc; MinGW; Microsoft's library and macOS; musl
    r"main\.c(?:pp)?:(?P<line>\d+): .*?Assertion `(?P<test>.*)' failed",
    r"File: (?:.*[/\\])?main\.c(?:pp)?, Line (?P<line>\d+)\s+Expression: (?P<test>.*)",
    r"Assertion failed: (?P<test>.*?)(?:, function .*)?, file (?:.*[/\\])?main\.c(?:pp)?, line (?P<line>\d+)",
    r"Assertion failed: (?P<test>.*) \(main\.c(?:pp)?: .*: (?P<line>\d+)\)",
)


def crash_fault(built: Built | None, run: Run) -> Fault:
    """Return the fault that a crashed run shows. For C and C++, `sanitizer_faults` finds the line."""
    errors = run.errors.replace("\r", "")
    if built:  # a helper may be called main.py too
        errors = errors.replace(f'File "{built.program.entry}"', f'File "{_SOLUTION}"')
    readers = [_READERS[built.language.recipe]] if built else _READERS.values()
    crashes = (crash for read in readers if (crash := read(errors)))
    message, line = next(crashes, (_ending(run, built), None))
    return fault_at(built.source, built.renamed, message, line) if built else Fault(message.strip()[:500])


def _ending(run: Run, built: Built | None) -> str:
    """Return a sentence about the exit status or signal, for a run that left no message that is known."""
    if meaning := _WINDOWS_STATUSES.get(run.status & 0xFFFFFFFF):
        return f"0x{run.status & 0xFFFFFFFF:08X}: {say(meaning)}"
    if run.status < 0:
        name = next((known.name for known in signal.Signals if known == -run.status), str(-run.status))
        if name in _SIGNALS:
            return f"{name}: {say(_SIGNALS[name])}"
        return _("It was ended by the signal {name}.").format(name=name)
    if built is None and (last_line := run.errors.strip().rpartition("\n")[2]):
        return _("It ended with exit status {status}, saying: {words}").format(
            status=run.status, words=last_line
        )
    return _("It ended with exit status {status}. A judge takes any status but 0 for a crash.").format(
        status=run.status
    )


def _number(lines: list[str]) -> int | None:
    return int(lines[0]) if lines else None


def _python(errors: str) -> Crash | None:
    """Read a traceback. Its message is the first unindented line after the last frame."""
    frames = list(re.finditer(r'^ +File "(.*)", line (\d+)', errors, re.MULTILINE))
    message = frames and re.search(r"\n(\S.*)", errors[frames[-1].end() :])
    if not message:
        return None
    own_lines = [frame[2] for frame in reversed(frames) if frame[1] == _SOLUTION]
    return message[1], _number(own_lines)


def _java(errors: str) -> Crash | None:
    """Read a stack trace. Its last "Caused by" is the first thing that went wrong."""
    traces = re.findall(
        r'^(?:Exception in thread ".*?" |Caused by: )?(\S.*)((?:\n\tat .*)+)', errors, re.MULTILINE
    )
    crashes = [(message, _number(re.findall(r"\(Main\.java:(\d+)\)", frames))) for message, frames in traces]
    if crashes:
        return next((crash for crash in reversed(crashes) if crash[1]), crashes[-1])
    bare = re.search(r'^(?:Exception in thread ".*?" |Error: )(.+)', errors, re.MULTILINE)
    return (bare[1], None) if bare else None


def _javascript(errors: str) -> Crash | None:
    if trace := re.search(r"^(\w*Error\b.*)(?:\n.*)*?((?:\n +at .*)+)", errors, re.MULTILINE):
        lines = re.findall(r"main\.[cm]js:(\d+)", trace[2]) or re.findall(r"main\.[cm]js:(\d+)", errors)
        return trace[1], _number(lines)
    thrown = re.search(r"main\.[cm]js:(\d+)\n.*\n\s*\^+\n+(.+)", errors)  # something other than an Error
    return (thrown[2], int(thrown[1])) if thrown else None


def _rust(errors: str) -> Crash | None:
    if panic := re.search(r"panicked at (?:'(.*)', )?(\S+?):(\d+):\d+:?\n?(.*)", errors):
        return panic[1] or panic[4], int(panic[3]) if panic[2] == "main.rs" else None
    other = re.search(
        r"^thread .* has overflowed its stack|^memory allocation of .*|^Error: .*", errors, re.MULTILINE
    )
    return (other[0], None) if other else None


def _go(errors: str) -> Crash | None:
    panic = re.search(r"^(?:panic|fatal error): .*", errors, re.MULTILINE)
    own_lines = re.findall(r"^\t.*/main\.go:(\d+)", errors, re.MULTILINE)
    return (panic[0], _number(own_lines)) if panic else None


def _c(errors: str) -> Crash | None:
    for form in _ASSERTIONS:
        if assertion := re.search(form, errors):
            return f"Assertion `{assertion['test']}' failed.", int(assertion["line"])
    uncaught = uncaught_exception(errors)
    return (uncaught, None) if uncaught else None


_READERS: dict[str, Callable[[str], Crash | None]] = {
    "python": _python,
    "java": _java,
    "javascript": _javascript,
    "rust": _rust,
    "go": _go,
    "c": _c,
}
