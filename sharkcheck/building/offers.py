"""The changes that several languages offer. Each function returns whether its change is to be made."""

import sys
from collections.abc import Collection

from sharkcheck.building.draft import Draft, Purpose
from sharkcheck.i18n import _

LOG = "redirected.log"
"""What takes the place of a log's path. It is in the scratch folder."""


def input_from_file(draft: Draft, line: int, purpose: Purpose = "input") -> bool:
    note = _(
        "Line {line} reads a file, and was given the case instead. "
        "A judge has no such file: it gives the input on standard input."
    )
    return draft.offer("" if _names_standard_stream(draft, line) else note, line, purpose)


def input_from_string(draft: Draft, line: int) -> bool:
    note = _(
        "Line {line} reads a sample that is written in the source, and was given the case instead. "
        "Remove it before you submit."
    )
    return draft.offer(note, line, "input")


def output_to_file(draft: Draft, line: int, purpose: Purpose = "run") -> bool:
    """For a file that looks like a log, the purpose is "output"."""
    note = _(
        "Line {line} sends the output to a file. It was sent to standard output, where a judge looks for it."
    )
    return draft.offer("" if _names_standard_stream(draft, line) else note, line, purpose)


def log_elsewhere(draft: Draft, line: int) -> bool:
    note = _(
        "Line {line} writes a file in a folder that a judge may lack or protect. "
        "It was written elsewhere; remove it before you submit."
    )
    return draft.offer(note, line)


def _names_standard_stream(draft: Draft, line: int) -> bool:
    """A judge has /dev/stdin. That Windows lacks it is nothing for the author to change."""
    if sys.platform != "win32":
        return False
    text, code = (whole.split("\n")[line - 1] for whole in (draft.text, draft.code))
    return "/dev/std" in text[: len(code.rstrip())]


def unused_import(draft: Draft, line: int, name: str, purpose: Purpose = "run") -> bool:
    note = _(
        "Line {line} imports {name}, which a judge may lack. It was left out; remove it before you submit."
    )
    return draft.offer(note, line, purpose, name=name)


def helper_files(draft: Draft, line: int, names: Collection[str], purpose: Purpose = "run") -> bool:
    """`names` are paths from the solution's folder. With none, there is nothing to offer."""
    note = _(
        "Line {line} needs code from beside the file: {names}. "
        "A judge takes one file, so paste that code in before you submit."
    )
    is_made = bool(names) and draft.offer(note, line, purpose, "several-files", names=", ".join(names))
    for name in names if is_made else ():
        draft.helpers.setdefault(name, line)
    return is_made
