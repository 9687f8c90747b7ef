"""C and C++ that read their input from a file, or write their answer to one."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from sharkcheck.building import compiler, offers
from sharkcheck.building.draft import MOST_OF_A_KIND, Call, Draft, Edit
from sharkcheck.building.recipes.c_conditions import skipped_lines

_STD = r"(?:\bstd\s*::\s*|::)?"
_STREAM = "standard_stream"
_AS_OUTPUT = partial(offers.output_to_file, purpose="output")
_PRINTS = r"\b(?:printf|printf_s|puts|putchar)\s*\(|\bcout\s*<<"


class Redirection(NamedTuple):
    edit: Edit
    offer: Callable[[Draft, int], bool]
    opened_at: int
    """Where the file is named, which may be far from what is edited."""


def redirect(draft: Draft) -> dict[str, str]:
    """Returns the headers to put before the solution."""
    skipped = skipped_lines(draft)
    edits = []
    for edit, offer, opened_at in (*_reopenings(draft), *_openings(draft), *_streams(draft)):
        if draft.line_at(edit.start) not in skipped and offer(draft, draft.line_at(opened_at)):
            edits.append(edit)
    if any(offers.LOG not in edit.text for edit in edits):
        # What is closed now is a standard stream, which the program may go on using.
        edits += [Edit(*found.span(), "ferror") for found in draft.find(r"\bfclose\b")]
    draft.apply(edits)
    name = f"{_STREAM}.h"
    return {name: compiler.support(name)} if any(_STREAM in edit.text for edit in edits) else {}


def _reopenings(draft: Draft) -> Iterator[Redirection]:
    for call in draft.calls(rf"{_STD}\bfreopen(_s)?"):
        stream = draft.code[call.arguments[-1]].strip() if len(call.arguments) >= 3 else ""
        if stream in ("stdin", "stdout") and draft.code[call.arguments[-3]].strip() not in (
            "NULL",
            "nullptr",
        ):
            yield _standard(draft, call, stream)


def _openings(draft: Draft) -> Iterator[Redirection]:
    prints = _prints(draft)
    for call in draft.calls(rf"{_STD}\bfopen(_s)?"):
        mode = draft.text[call.arguments[-1]].strip() if call.arguments else ""
        if mode.startswith('"r'):
            yield _standard(draft, call, "stdin")
        elif mode.startswith(('"w', '"a')) and not prints:
            yield _standard(draft, call, "stdout")
        elif mode.startswith(('"w', '"a')) and len(call.arguments) > 1:
            yield _standard(draft, call, "stdout")._replace(offer=_AS_OUTPUT)
            path = call.arguments[-2]
            yield Redirection(
                Edit(path.start, path.stop, f'"{offers.LOG}"'), offers.log_elsewhere, call.start
            )


def _prints(draft: Draft) -> bool:
    """Whether the answer may go to standard output. For a helper, the solution may do the printing."""
    return draft.is_helper or draft.first(_PRINTS) is not None


def _standard(draft: Draft, call: Call, stream: str) -> Redirection:
    """The `_s` functions hand the stream back through their first argument, and return 0."""
    holder = " ".join(draft.code[call.arguments[0]].split())
    replacement = f"(*(FILE**)({holder}) = {stream}, 0)" if call.head[1] else f"({stream})"
    return Redirection(
        Edit(call.start, call.end, replacement), _offer(is_input=stream == "stdin"), call.start
    )


def _offer(is_input: bool) -> Callable[[Draft, int], bool]:
    return offers.input_from_file if is_input else offers.output_to_file


def _streams(draft: Draft) -> Iterator[Redirection]:
    answers_in_file = not _prints(draft) or draft.first(r"\bcout\s*\.\s*rdbuf\b|(?:define|ofstream)\s+cout\b")
    for found in draft.find(rf"{_STD}\b([io]?)fstream\b(?=\s+(\w+)|\s*[({{])")[:MOST_OF_A_KIND]:
        opening = (found[2] and draft.first(rf"\b{found[2]}\s*\.\s*open\b")) or found
        statement = draft.code[opening.start() : draft.code.find(";", opening.start())]
        is_input = found[1] == "i" or (not found[1] and not re.search(r"::\s*(out|app)\b", statement))
        edit = Edit(*found.span(), f"{_STREAM}<std::{found[1]}fstream>")
        yield Redirection(
            edit, _offer(is_input) if is_input or answers_in_file else _AS_OUTPUT, opening.start()
        )
