"""Functions in C, C++ and Java that print the lines which `printed` reads.

Each prints one item, so that they compile as they are, however the program stores its board.
"""

from collections.abc import Iterator
from typing import NamedTuple

from properties.sharks.tracer.game import SharkGame
from properties.sharks.tracer.game_tree import Checkpoint, game_tree
from properties.sharks.tracer.printed import item_forms
from sharkcheck.i18n import _, say
from sharkcheck.problem.tracer import TraceCode

MOST_LINES = 5000
"""The functions then fall silent, so as not to slow a large case. So many lines are more than the runner
keeps, and `printed` knows from its cut that the trace is not whole.
"""


class _Dialect(NamedTuple):
    opening: tuple[str, ...]
    constants: str
    string: str
    call: str
    """The start of a call that formats to standard error."""


_C = _Dialect(("#include <stdio.h>",), "enum { %s };", "const char *", "fprintf(stderr, ")
_JAVA = _Dialect((), "static final int %s;", "String ", "System.err.printf(")
_DIALECTS = {"c": _C, "cpp": _C, "java": _JAVA}


def trace_code(game: SharkGame, text: str, language: str) -> TraceCode | None:
    if (dialect := _DIALECTS.get(language)) is None:
        return None
    opening = game_tree(game, text)[0].first
    return TraceCode(_advice(game, opening, dialect), "\n".join(_lines(game, opening, dialect)))


def _advice(game: SharkGame, opening: Checkpoint, dialect: _Dialect) -> str:
    names = ((phase.name, say(game.phase_names[phase.name])) for phase in game.phases)
    phases = ", ".join(f'"{id}"' + f" ({name})" * (name != id) for id, name in names)
    sentences = [
        _("To learn which phase goes wrong first, paste this into your class.")
        if dialect is _JAVA
        else _("To learn which phase goes wrong first, paste this at the top of your file."),
        _(
            "After each phase call tracePhase, and then the others for all that is on the board. "
            "The phases are {phases}."
        ).format(phases=phases),
        _("The round is the number of fish eaten so far.")
        if opening.numbered
        else _("The first round is 1."),
        _("Set ROW_0 and DIR_1 to match your numbering, and check again."),
    ]
    return " ".join(sentences)


def _lines(game: SharkGame, opening: Checkpoint, dialect: _Dialect) -> Iterator[str]:
    def function(signature: str, words: str, values: str, unless: str = "") -> Iterator[str]:
        yield f"static void {signature} {{"
        yield f"    if ({unless}++traceLines > {MOST_LINES}) return;"
        yield f'    {dialect.call}"sharkcheck {words}\\n", {values});'
        yield "}"

    shift = " + 1" if opening.frame.board.origin else ""
    cell = f"r - ROW_0{shift}, c - ROW_0{shift}"
    yield from dialect.opening
    # In English alone: a Korean comment can swallow its line's end in a file of another encoding.
    yield "// Your own numbers for the first row, and for the input's direction 1:"
    yield dialect.constants % "ROW_0 = 0, DIR_1 = 0"
    yield "static long traceLines = 0;"
    yield from function(f"tracePhase(int round, {dialect.string}phase)", "%d %s", "round, phase")
    last = "number" if opening.numbered else "count"
    yield from function(
        f"traceFish(int r, int c, int d, int {last})",
        "fish %d %d %d %d",
        f"{cell}, d - DIR_1 + 1, {last}",
        unless=f"{last} <= 0 || ",
    )
    yield from function("traceShark(int r, int c)", "shark %d %d", cell)
    if "smell" in item_forms(game, opening):
        yield from function("traceSmell(int r, int c)", "smell %d %d", cell)
