"""Globals that are named as something in this compiler's library, such as `y1`, `next` or `time`."""

import re

from sharkcheck.building.recipes.c_errors import Error
from sharkcheck.building.working_copy import WorkingCopy
from sharkcheck.i18n import _
from sharkcheck.source import lexing

_CLASH = re.compile(
    r"reference to '\w+' is ambiguous|redeclared|redefinition|conflicting (declaration|types)"
)
_ALSO_METHODS = frozenset({"begin", "count", "data", "empty", "end", "erase", "fill", "find", "size", "swap"})


def rename(copy: WorkingCopy, error: Error) -> None:
    """Rename the global that an error is about. Local uses are renamed too, so no meaning changes."""
    name = error.subject
    if not (name and error.line and error.involves_library and _CLASH.search(error.message)):
        return
    if name in copy.renamed:
        return
    uses = [use for use in copy.find(rf"\b{name}\b") if not _keeps_its_name(copy.code, use)]
    declarations = [use.start() for use in uses if _declares(copy.code, use)]
    if declarations:
        note = _(
            "Line {line} declares {name}, which this compiler's library declares too. "
            "It was renamed; a judge may need another name as well."
        )
        outermost = min(declarations[:100], key=lambda offset: lexing.depth(copy.code, offset))
        copy.warn(note, copy.line_at(outermost), name=name)
        copy.rename(name, f"{name}_renamed_", uses)


def _keeps_its_name(code: str, use: re.Match[str]) -> bool:
    """Return whether a use is the library's own, or a method that cannot be told from the library's."""
    before, after = _around(code, use)
    if re.search(r"(?:\bstd|\bios\w*|>)\s*::$|#\s*include\s*<[\w/]*$", before):
        return True
    is_call = before.endswith((".", "->")) and after.startswith("(")
    is_definition = re.match(r"\([^()]*\)\s*(?:const\s*)?\{", after)
    return use[0] in _ALSO_METHODS and bool(is_call or is_definition)


def _declares(code: str, use: re.Match[str]) -> bool:
    before, _after = _around(code, use)
    return bool(re.search(r"(?:\b(?!return$|else$)\w+|[>*&,{}])$", before))


def _around(code: str, use: re.Match[str]) -> tuple[str, str]:
    return code[max(0, use.start() - 100) : use.start()].rstrip(), code[use.end() : use.end() + 100].lstrip()
