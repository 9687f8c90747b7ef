"""Running C and C++ again under AddressSanitizer and UBSan, which know the line of a fault."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from sharkcheck.building import compiler, pasting, toolchain, uninitialised
from sharkcheck.building.built import Built
from sharkcheck.building.languages import C
from sharkcheck.building.working_copy import Rejected, WorkingCopy, fault_at
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _, say
from sharkcheck.problem.phrase import Phrase
from sharkcheck.report import Fault
from sharkcheck.running import runners
from sharkcheck.running.program import Limits, Program, Run
from sharkcheck.source.reading import Source

LIMITS = Limits(seconds=5, memory_mb=4096, output_bytes=32 * 1024 * 1024)

# The library's assertions see an index that is past a vector's size but within its capacity.
_FLAGS = ("-O0", "-g1", "-fno-omit-frame-pointer", "-D_GLIBCXX_ASSERTIONS")
_SANITIZERS = ("-fsanitize=address,undefined",)
_BOUNDS = "array_bounds.c"
_BOUNDS_ONLY = ("-Wp,-fsanitize=bounds",)
"""For MinGW, which has no sanitizer libraries. `-Wp` hides the flag from the linker."""
_OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:alloc_dealloc_mismatch=0"
    ":new_delete_type_mismatch=0:malloc_context_size=2:detect_odr_violation=0",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}
_SHOWN = 3
_REPORT = re.compile(r"^(?=.*(?:: runtime error: |ERROR: AddressSanitizer: ))", re.MULTILINE)
_OWN_LINE = re.compile(r"(?:^|[ /\\])main\.c(?:pp)?:(\d+)", re.MULTILINE)
_LIBRARY_ASSERTION = re.compile(r"c\+\+[/\\].*Assertion '.*' failed")
_UNCAUGHT = (  # by libstdc++, and by libc++
    r"throwing an instance of '(.*)'(?:\n\s*what\(\):\s*(.*))?",
    r"uncaught exception of type (.*?)(?:: (.*))?$",
)
_OUT_OF_RANGE = Phrase("an index is outside its array")
_MEANINGS = {
    "heap-buffer-overflow": Phrase("an index is outside its vector or allocated block"),
    "global-buffer-overflow": _OUT_OF_RANGE,
    "stack-buffer-overflow": _OUT_OF_RANGE,
    "stack-buffer-underflow": _OUT_OF_RANGE,
    "dynamic-stack-buffer-overflow": _OUT_OF_RANGE,
    "heap-use-after-free": Phrase("memory is used after it was freed, or after its vector grew"),
    "stack-use-after-scope": Phrase("a local variable is used after its block ended"),
    "stack-use-after-return": Phrase("a local variable is used after its function returned"),
    "stack-overflow": Phrase("the recursion is too deep, or never ends"),
    "SEGV": Phrase("a pointer or an index leads to no memory at all"),
    "FPE": Phrase("a division by zero"),
    "ABRT": Phrase("the program aborted"),
}


class Instrumented(NamedTuple):
    """A build that reports its own faults."""

    built: Built
    program: Program
    variables: Sequence[uninitialised.Variable]
    """The local variables that it fills: with zeros, unless it is told otherwise."""
    is_sanitized: bool
    """If not, it checks only the indices of arrays and vectors."""


def instrumented(built: Built) -> Instrumented | None:
    """Return the build with the most checks that compiles, or None if it is not C or C++."""
    if built.language.recipe != "c":
        return None
    builds = (_compiled(built, sanitize, fill) for sanitize in (True, False) for fill in (True, False))
    return next(filter(None, builds), None)


def _compiled(built: Built, sanitize: bool, fill: bool) -> Instrumented | None:
    from sharkcheck.building.recipes.c import compilable_unit

    copy = WorkingCopy(built.source, built.language, built.changes)
    pasting.clean(copy)
    with suppress(CannotCheck, Rejected):
        unit = compilable_unit(copy, toolchain.require(built.language))
        if variables := uninitialised.instrument(copy) if fill else []:
            unit.headers[uninitialised.HEADER] = compiler.support(uninitialised.HEADER)
        if sanitize:
            unit.linking = ()
        else:
            unit.helpers[_BOUNDS] = WorkingCopy(
                Source(Path(_BOUNDS), compiler.support(_BOUNDS)), built.language
            )
            unit.sources.append(_BOUNDS)
        if built.language is C:  # or a plain inline function has no body for -O0 to call
            unit.flags.append("-fgnu89-inline")
        compilation = unit.compile(*_FLAGS, *(_SANITIZERS if sanitize else _BOUNDS_ONLY))
        if compilation.succeeded:
            program = compiler.native(compilation, unit.installed)
            program = replace(program, environment={**program.environment, **_OPTIONS})
            return Instrumented(built, program, variables, sanitize)
    return None


def sanitized(built: Built) -> Program | None:
    """Return the program under the sanitizers, or None if they do not work here."""
    found = instrumented(built)
    return found.program if found and found.is_sanitized else None


def sanitizer_faults(built: Built, input: str) -> tuple[Fault, ...]:
    """Return the faults of a run on one input. Nothing for other languages, or if none is found."""
    build = instrumented(built)
    if build is None:
        return ()
    run = runners.run_once(build.program, input, LIMITS)
    return (*uninitialised_faults(build, input, run), *reported(built, run))[:_SHOWN]


def reported(built: Built, run: Run) -> list[Fault]:
    """Return the faults that an instrumented run reported: the first on each line."""
    by_line: dict[int | None, str] = {}
    errors = run.errors.replace("\r", "")
    for report in _REPORT.split(errors)[1:]:
        # A later stack in the report only says where the memory came from.
        line = _OWN_LINE.search(re.split(r"\n\s*\n", report)[0])
        if line or not by_line:
            by_line.setdefault(int(line[1]) if line else None, _message(report, errors))
    if not by_line and _LIBRARY_ASSERTION.search(errors) and (reason := _reason_to_abort(errors)):
        by_line[None] = reason
    faults = [fault_at(built.source, built.renamed, message, line) for line, message in by_line.items()]
    return [fault for fault in faults if not _is_end_pointer(fault)]


def _is_end_pointer(fault: Fault) -> bool:
    """Return whether a fault is only `&grid[4][0]`, the usual end of a fill, which touches no memory."""
    index = re.search(r"index (\d+) out of bounds(?: for type '.*?\[(\d+)\])?", fault.message)
    is_one_past = index is not None and index[2] in (index[1], None)
    return is_one_past and bool(
        re.search(r"(?<!&)&\s*[\w.]+(?:\[[^\]]+\])+\[0\]\s*[,;)]", fault.source or "")
    )


def with_ones(build: Instrumented, number: int) -> Program:
    """Return the program with this variable filled with ones in place of zeros."""
    program = build.program
    return replace(program, environment={**program.environment, uninitialised.SETTING: str(number)})


def uninitialised_faults(build: Instrumented, input: str, with_zeros: Run) -> Iterator[Fault]:
    """Yield the variables whose first content changes what the program does on this input."""

    def differs(number: int) -> bool:
        limits = LIMITS._replace(seconds=min(LIMITS.seconds, 0.5 + 3 * with_zeros.seconds))
        return not is_alike(runners.run_once(with_ones(build, number), input, limits), with_zeros)

    # A program that differs from itself, by printing the time say, shows nothing.
    if not build.variables or not differs(uninitialised.ALL) or differs(0):
        return
    message = _(
        "The variable {name} is uninitialised: it is read before it is set, "
        "so it holds whatever was in memory. Give it a value where it is declared."
    )
    for number, (name, line) in enumerate(build.variables, 1):
        if differs(number):
            yield fault_at(build.built.source, {}, message.format(name=name), line)


def is_alike(one: Run, other: Run) -> bool:
    """Return whether two runs ended in the same way, and with the same output if they finished."""
    return one.ending == other.ending and (one.ending != "finished" or one.output == other.output)


def is_certain(fault: Fault) -> bool:
    """Return whether a fault is surely the program's. The sanitizers' larger frames can overflow a stack."""
    is_bare_signal = fault.line is None and fault.message.startswith("AddressSanitizer")
    return not is_bare_signal and "stack-overflow" not in fault.message


def _message(report: str, errors: str) -> str:
    if undefined := re.match(r".*: runtime error: (.*)", report):
        return "UBSan: " + re.sub(r" 0x[0-9a-f]+", "", undefined[1])
    found = re.search(r"AddressSanitizer: (?:attempting )?([\w-]+)", report)
    kind = found[1] if found else ""
    if kind == "ABRT" and (reason := _reason_to_abort(errors)):
        return reason
    return f"AddressSanitizer: {kind}" + (f": {say(_MEANINGS[kind])}" if kind in _MEANINGS else "")


def uncaught_exception(errors: str) -> str | None:
    thrown = next(filter(None, (re.search(form, errors, re.MULTILINE) for form in _UNCAUGHT)), None)
    if thrown is None:
        return None
    exception = ": ".join(filter(None, thrown.groups()))
    return _("An exception was not caught: {exception}").format(exception=exception)


def _reason_to_abort(errors: str) -> str | None:
    if uncaught := uncaught_exception(errors):
        return uncaught
    assertion = re.search(r"^(.*)(Assertion ['`](.*)' failed)", errors, re.MULTILINE)
    if assertion is None or _OWN_LINE.search(assertion[1]):
        return assertion[2] if assertion else None
    if "empty()" in assertion[3]:
        return _("An element is taken from an empty container.")
    if "size()" in assertion[3]:
        return _("An index is outside its vector, array or string.")
    return assertion[2]
