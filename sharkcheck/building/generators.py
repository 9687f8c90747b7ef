"""Calling a generator, so that its random choices can be recorded and replayed.

A generator gets its seed as its first argument. If its working folder holds `choices.txt`, then its n-th draw
gives the n-th number of that file instead, cut to the draw's bound, and once the file has run out the seed's
own values follow. After its output it prints a mark and every choice that it made. Whatever the file holds,
the output is one that the generator could have made by chance.

`support/choices.h` does this for testlib, and `support/sharkcheck_choices.py` for Python's `random`.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from sharkcheck.building import cache, compiler
from sharkcheck.running.program import Call, Program

_MARK = "\x1echoices"
_ENTRY = '__import__("sharkcheck_choices").run()\n'


def call(seed: int, choices: Sequence[int] | None = None) -> Call:
    files = () if choices is None else (("choices.txt", " ".join(map(str, choices))),)
    return Call(arguments=(str(seed),), files=files)


def recorded(output: str) -> tuple[str, tuple[int, ...]]:
    """Return the input in a replay's output, and the choices. The input is "" if the two are mixed."""
    text, _mark, choices = output.partition(_MARK)
    return ("", ()) if re.search(r"[^0-9\s]", choices) else (text, tuple(map(int, choices.split())))


def seeded(program: Program) -> Program:
    """Return a Python generator as a program that follows the protocol. Any other is returned as it is."""
    if program.warm != "python" or program.entry is None:
        return program
    helper = "sharkcheck_choices.py"
    folder = cache.folder_with({"generate.py": _ENTRY, helper: compiler.support(helper)})
    return replace(
        program,
        entry=str(folder / "generate.py"),
        generator=program.entry,
        visible=(folder, *program.visible),
        environment={**program.environment, "SHARKCHECK_GENERATOR": program.entry, "PYTHONHASHSEED": "0"},
    )
