"""The changes that several languages propose. Each function returns whether its change is to be made."""

import sys
from collections.abc import Collection

from sharkcheck.building.working_copy import Purpose, WorkingCopy
from sharkcheck.i18n import _

LOG = "redirected.log"
"""What takes the place of a log's path. It is in the scratch folder."""


def input_from_file(copy: WorkingCopy, line: int, purpose: Purpose = "input") -> bool:
    """Propose to read standard input instead of a file."""
    note = _(
        "Line {line} reads a file, and was given the case instead. "
        "A judge has no such file: it gives the input on standard input."
    )
    return copy.propose("" if _names_standard_stream(copy, line) else note, line, purpose)


def input_from_string(copy: WorkingCopy, line: int) -> bool:
    """Propose to read standard input instead of a sample in the source."""
    note = _(
        "Line {line} reads a sample that is written in the source, and was given the case instead. "
        "Remove it before you submit."
    )
    return copy.propose(note, line, "input")


def output_to_file(copy: WorkingCopy, line: int, purpose: Purpose = "run") -> bool:
    """Propose to print instead of writing a file. If it looks like a log, the purpose is "output"."""
    note = _(
        "Line {line} sends the output to a file. It was sent to standard output, where a judge looks for it."
    )
    return copy.propose("" if _names_standard_stream(copy, line) else note, line, purpose)


def log_elsewhere(copy: WorkingCopy, line: int) -> bool:
    """Propose to write a log in the scratch folder."""
    note = _(
        "Line {line} writes a file in a folder that a judge may lack or protect. "
        "It was written elsewhere; remove it before you submit."
    )
    return copy.propose(note, line)


def _names_standard_stream(copy: WorkingCopy, line: int) -> bool:
    """Return whether a line uses /dev/stdin or its like on Windows. A judge has those: no note is due."""
    if sys.platform != "win32":
        return False
    text, code = (whole.split("\n")[line - 1] for whole in (copy.text, copy.code))
    return "/dev/std" in text[: len(code.rstrip())]


def unused_import(copy: WorkingCopy, line: int, name: str, purpose: Purpose = "run") -> bool:
    """Propose to leave out an import."""
    note = _(
        "Line {line} imports {name}, which a judge may lack. It was left out; remove it before you submit."
    )
    return copy.propose(note, line, purpose, name=name)


def helper_files(copy: WorkingCopy, line: int, names: Collection[str], purpose: Purpose = "run") -> bool:
    """Propose to build in these files, named by their paths from the solution's folder, if there are any."""
    note = _(
        "Line {line} needs code from beside the file: {names}. "
        "A judge takes one file, so paste that code in before you submit."
    )
    is_made = bool(names) and copy.propose(note, line, purpose, "several-files", names=", ".join(names))
    for name in names if is_made else ():
        copy.helpers.setdefault(name, line)
    return is_made
