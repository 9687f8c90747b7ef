"""Making the programs of a problem package from templates."""

import re
from collections.abc import Mapping
from pathlib import Path

STRICT_INPUT = Path(__file__).with_name("strict_input.h")


def filled(template: Path, **values: object) -> str:
    """Return a file with its own headers pasted in, and each `@name@` replaced by that value."""

    def header(match: re.Match[str]) -> str:
        path = STRICT_INPUT if match[1] == STRICT_INPUT.name else template.with_name(match[1])
        return path.read_text(encoding="utf-8")

    text = re.sub(r'#include "(.+)"\n', header, template.read_text(encoding="utf-8"))
    return re.sub(r"@(\w+)@", lambda match: str(values[match[1]]), text)


def with_faults(solution: str, faults: Mapping[str, tuple[str, str]]) -> dict[str, str]:
    """Return a wrong solution for each fault, given as a piece of the solution and its replacement."""
    wrong = {}
    for name, (piece, instead) in faults.items():
        before, after = solution.split(piece)  # fails unless the piece is there exactly once
        wrong[name] = f"// Wrong on purpose: {name}.\n{before}{instead}{after}"
    return wrong
