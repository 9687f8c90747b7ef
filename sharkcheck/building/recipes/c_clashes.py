"""Globals that are named as something in this compiler's library, such as `y1`, `next` or `time`."""

import re

from sharkcheck.building import lexing
from sharkcheck.building.draft import Draft
from sharkcheck.building.recipes.c_errors import Error
from sharkcheck.i18n import _

_CLASH = re.compile(
    r"reference to '\w+' is ambiguous|redeclared|redefinition|conflicting (declaration|types)"
)
_ALSO_METHODS = frozenset({"begin", "count", "data", "empty", "end", "erase", "fill", "find", "size", "swap"})


def rename(draft: Draft, error: Error) -> None:
    """Every use is renamed alike, local ones too, so each still means what it meant."""
    name = error.subject
    if not (name and error.line and error.involves_library and _CLASH.search(error.message)):
        return
    if name in draft.renamed:
        return
    uses = [use for use in draft.find(rf"\b{name}\b") if not _stays(draft.code, use)]
    declarations = [use.start() for use in uses if _declares(draft.code, use)]
    if declarations:
        note = _(
            "Line {line} declares {name}, which this compiler's library declares too. "
            "It was renamed; a judge may need another name as well."
        )
        outermost = min(declarations[:100], key=lambda offset: lexing.depth(draft.code, offset))
        draft.warn(note, draft.line_at(outermost), name=name)
        draft.rename(name, f"{name}_renamed_", uses)


def _stays(code: str, use: re.Match[str]) -> bool:
    """The library's own, and methods, which a call does not tell from the library's."""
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
