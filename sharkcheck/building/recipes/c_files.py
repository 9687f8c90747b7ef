"""C and C++ that read their input from a file, or write their answer to one."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from sharkcheck.building import compiler, proposals
from sharkcheck.building.recipes.c_conditions import skipped_lines
from sharkcheck.building.working_copy import MOST_OF_A_KIND, Call, Edit, WorkingCopy

_STD = r"(?:\bstd\s*::\s*|::)?"
_STREAM = "standard_stream"
_AS_OUTPUT = partial(proposals.output_to_file, purpose="output")
_PRINTS = r"\b(?:printf|printf_s|puts|putchar)\s*\(|\bcout\s*<<"


class Redirection(NamedTuple):
    edit: Edit
    propose: Callable[[WorkingCopy, int], bool]
    opened_at: int
    """Where the file is named, which may be far from what is edited."""


def redirect(copy: WorkingCopy) -> dict[str, str]:
    """Propose the standard streams in place of files. Return the headers to put before the solution."""
    skipped = skipped_lines(copy)
    edits = []
    for edit, propose, opened_at in (*_reopenings(copy), *_openings(copy), *_streams(copy)):
        if copy.line_at(edit.start) not in skipped and propose(copy, copy.line_at(opened_at)):
            edits.append(edit)
    if any(proposals.LOG not in edit.text for edit in edits):
        # What is closed now is a standard stream, which the program may go on using.
        edits += [Edit(*found.span(), "ferror") for found in copy.find(r"\bfclose\b")]
    copy.apply(edits)
    name = f"{_STREAM}.h"
    return {name: compiler.support(name)} if any(_STREAM in edit.text for edit in edits) else {}


def _reopenings(copy: WorkingCopy) -> Iterator[Redirection]:
    for call in copy.calls(rf"{_STD}\bfreopen(_s)?"):
        stream = copy.code[call.arguments[-1]].strip() if len(call.arguments) >= 3 else ""
        if stream in ("stdin", "stdout") and copy.code[call.arguments[-3]].strip() not in (
            "NULL",
            "nullptr",
        ):
            yield _standard(copy, call, stream)


def _openings(copy: WorkingCopy) -> Iterator[Redirection]:
    prints = _prints(copy)
    for call in copy.calls(rf"{_STD}\bfopen(_s)?"):
        mode = copy.text[call.arguments[-1]].strip() if call.arguments else ""
        if mode.startswith('"r'):
            yield _standard(copy, call, "stdin")
        elif mode.startswith(('"w', '"a')) and not prints:
            yield _standard(copy, call, "stdout")
        elif mode.startswith(('"w', '"a')) and len(call.arguments) > 1:
            yield _standard(copy, call, "stdout")._replace(propose=_AS_OUTPUT)
            path = call.arguments[-2]
            yield Redirection(
                Edit(path.start, path.stop, f'"{proposals.LOG}"'), proposals.log_elsewhere, call.start
            )


def _prints(copy: WorkingCopy) -> bool:
    """Return whether the answer may go to standard output. For a helper, the solution may do the printing."""
    return copy.is_helper or copy.first(_PRINTS) is not None


def _standard(copy: WorkingCopy, call: Call, stream: str) -> Redirection:
    """Replace a call with a stream. The `_s` functions store it in their first argument, and return 0."""
    holder = " ".join(copy.code[call.arguments[0]].split())
    replacement = f"(*(FILE**)({holder}) = {stream}, 0)" if call.head[1] else f"({stream})"
    return Redirection(
        Edit(call.start, call.end, replacement), _proposer(is_input=stream == "stdin"), call.start
    )


def _proposer(is_input: bool) -> Callable[[WorkingCopy, int], bool]:
    return proposals.input_from_file if is_input else proposals.output_to_file


def _streams(copy: WorkingCopy) -> Iterator[Redirection]:
    answers_in_file = not _prints(copy) or copy.first(r"\bcout\s*\.\s*rdbuf\b|(?:define|ofstream)\s+cout\b")
    for found in copy.find(rf"{_STD}\b([io]?)fstream\b(?=\s+(\w+)|\s*[({{])")[:MOST_OF_A_KIND]:
        opening = (found[2] and copy.first(rf"\b{found[2]}\s*\.\s*open\b")) or found
        statement = copy.code[opening.start() : copy.code.find(";", opening.start())]
        is_input = found[1] == "i" or (not found[1] and not re.search(r"::\s*(out|app)\b", statement))
        edit = Edit(*found.span(), f"{_STREAM}<std::{found[1]}fstream>")
        yield Redirection(
            edit, _proposer(is_input) if is_input or answers_in_file else _AS_OUTPUT, opening.start()
        )
