"""Finding a C or C++ variable that is read before it is set.

Compilers guess at this, often wrongly, and AddressSanitizer does not see it. So a copy fills each local
variable that has no initialiser, as it is declared: with zeros, or with ones if the environment names it. If
the output depends on which, the variable was read before it was set.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sharkcheck.building.working_copy import Edit, WorkingCopy
from sharkcheck.source import lexing

HEADER = "fill_uninitialised.h"
SETTING = "SHARKCHECK_UNSET"
"""The number of the variable that gets ones, counting from 1; or ALL."""
ALL = -1

_MOST_VARIABLES = 200
_NOT_TYPES = (
    "break|case|class|co_return|const|constexpr|continue|delete|do|else|extern|friend|goto|namespace|new"
    "|register|return|static|thread_local|throw|typedef|using"
)
_TYPE = r"(?:(?:struct|enum|union|unsigned|signed|long|short|volatile)\s+)*\w+(?:::\w+)*(?:<\w[\w\s:,<>]*>)?"
_DECLARATION = (
    rf"(?<=[;{{}}])\s*(?!(?:{_NOT_TYPES})\b|(?:struct|enum|union)\s+\w+\s*;){_TYPE}(?=\s+\w+\s*[,;=\[])"
)
_WITHOUT_VALUE = re.compile(r"\s*(\w+)(?:\s*\[[^\]]+\])*\s*")
_OPENS_CODE = re.compile(r"(?:[);{}:]|\b(?:else|do|const|try|noexcept)|->\s*[\w:<>]+)\s*$")


class Variable(NamedTuple):
    name: str
    line: int


def instrument(copy: WorkingCopy) -> list[Variable]:
    """Make the copy fill its variables, and return them in the order of their numbers."""
    variables, edits = [], []
    for name, start, end in list(_uninitialised_locals(copy))[:_MOST_VARIABLES]:
        variables.append(Variable(copy.renamed.get(name, name), copy.line_at(start)))
        edits.append(Edit(end, end, f" SHARKCHECK_FILL({name}, {len(variables)});"))
    copy.apply(edits)
    return variables


def _uninitialised_locals(copy: WorkingCopy) -> Iterator[tuple[str, int, int]]:
    """Yield each name, its offset, and the end of its statement.

    One that is read from the input is left out: if that read fails, the fault lies elsewhere.
    """
    code = copy.code
    for head in copy.find(_DECLARATION):
        opening, end = _enclosing(code, head.start()), _end_of_statement(code, head.end())
        if (
            opening is None
            or code[opening] != "{"
            or not _OPENS_CODE.search(code[max(0, opening - 60) : opening])
        ):
            continue
        declarators = lexing.arguments(code, head.end() - 1, end)
        for place in declarators:
            bare = _WITHOUT_VALUE.fullmatch(code, place.start, place.stop)
            if not bare:
                continue
            is_used_here = len(re.findall(rf"\b{bare[1]}\b", code[head.end() : end])) > 1
            read = re.compile(rf"(?:\bcin\s*>>[^;]*?|scanf(?:_s)?\s*\([^;]*?&\s*)(?<![\w.\[]){bare[1]}\b")
            if not is_used_here and not read.search(code, end, lexing.closing(code, opening)):
                yield bare[1], bare.start(1), end + 1


def _enclosing(code: str, offset: int) -> int | None:
    """Return the offset of the innermost bracket that is open."""
    depth = 0
    for bracket in re.finditer(r"[][(){}]", code[offset - 1 :: -1]):
        depth += 1 if bracket[0] in ")]}" else -1
        if depth < 0:
            return offset - 1 - bracket.start()
    return None


def _end_of_statement(code: str, offset: int) -> int:
    while mark := re.compile(r"[;([{]").search(code, offset):
        if mark[0] == ";":
            return mark.start()
        offset = lexing.closing(code, mark.start()) + 1
    return len(code)
