"""Globals that are named as something in this compiler's library, such as `y1`, `next` or `time`."""

import re
from itertools import chain

from sharkcheck.building.declarations import c_names
from sharkcheck.building.recipes.c_errors import Error
from sharkcheck.building.working_copy import WorkingCopy
from sharkcheck.i18n import _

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
    tree = copy.tree
    at_top = tree.outside("compound_statement", "field_declaration_list", "parameter_list")
    declared = [node for node in c_names(chain(at_top, tree.nodes)) if tree.of(node) == name]
    if declared:
        note = _(
            "Line {line} declares {name}, which this compiler's library declares too. "
            "It was renamed; a judge may need another name as well."
        )
        copy.warn(note, copy.line_at(declared[0].start_byte), name=name)
        functions = (node.named_children[0] for node in tree.find("function_declarator"))
        method_ends = {node.end_byte for node in functions if node.type != "identifier"}
        uses = [use for use in copy.find(rf"\b{name}\b") if not _keeps_its_name(copy.code, use, method_ends)]
        copy.rename(name, f"{name}_renamed_", uses)


def _keeps_its_name(code: str, use: re.Match[str], method_ends: set[int]) -> bool:
    """Return whether a use is the library's own, or a method that cannot be told from the library's.

    The tokens around it decide, since it may be in a macro, as in `#define all(v) v.begin(), v.end()`.
    """
    before = code[max(0, use.start() - 100) : use.start()].rstrip()
    after = code[use.end() : use.end() + 100].lstrip()
    if re.search(r"(?:\bstd|\bios\w*|>)\s*::$|#\s*include\s*<[\w/]*$", before):
        return True
    is_call = before.endswith((".", "->")) and after.startswith("(")
    return use[0] in _ALSO_METHODS and (is_call or use.end() in method_ends)
