"""Finding a C or C++ variable that is read before it is set.

Compilers guess at this, often wrongly, and AddressSanitizer does not see it. So a copy fills each local
variable that has no initialiser, as it is declared: with zeros, or with ones if the environment names it. If
the output depends on which, the variable was read before it was set.
"""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from sharkcheck.building.working_copy import Edit, WorkingCopy

HEADER = "fill_uninitialised.h"
SETTING = "SHARKCHECK_UNSET"
"""The number of the variable that gets ones, counting from 1; or ALL."""
ALL = -1

_MOST_VARIABLES = 200
_NOT_FILLED = frozenset({"const", "constexpr", "extern", "register", "static", "thread_local"})


class Variable(NamedTuple):
    name: str
    line: int


def instrument(copy: WorkingCopy) -> list[Variable]:
    """Make the copy fill its variables, and return them in the order of their numbers."""
    variables, edits = [], []
    for name, start, end in sorted(_uninitialised_locals(copy), key=lambda found: found[1])[:_MOST_VARIABLES]:
        variables.append(Variable(copy.renamed.get(name, name), copy.line_at(start)))
        edits.append(Edit(end, end, f" SHARKCHECK_FILL({name}, {len(variables)});"))
    copy.apply(edits)
    return variables


def _uninitialised_locals(copy: WorkingCopy) -> Iterator[tuple[str, int, int]]:
    """Yield each name, its offset, and the end of its statement.

    One that is read from the input is left out: if that read fails, the fault lies elsewhere.
    """
    tree, reads = copy.tree, _reads(copy)
    for block in tree.find("compound_statement", "case_statement"):
        for statement in block.named_children:
            if statement.type != "declaration" or statement.has_error:
                continue
            if any(part.child_count == 1 and tree.of(part) in _NOT_FILLED for part in statement.children):
                continue
            end, words = statement.end_byte, Counter[str]()
            for node in statement.children_by_field_name("declarator"):
                while node.type == "array_declarator":
                    node = node.named_children[0]
                if node.type != "identifier":
                    continue
                name, words = tree.of(node), words or Counter(re.findall(r"\w+", tree.of(statement)))
                later = bisect(reads[name], end)
                if words[name] == 1 and later == bisect(reads[name], block.end_byte):
                    yield name, node.start_byte, end


def _reads(copy: WorkingCopy) -> defaultdict[str, list[int]]:
    """Return the offsets at which each name is read into."""
    offsets = defaultdict(list)
    for read in copy.find(r"(\bcin\s*>>)[^;]*|scanf(?:_s)?\s*\([^;]*"):
        for name in re.finditer(r"(?<![\w.\[])(\w+)" if read[1] else r"&\s*(\w+)", read[0]):
            offsets[name[1]].append(read.start() + name.start(1))
    return offsets
