"""What is being done, shown while it is done, if standard error is a terminal."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from sharkcheck.checking.check import Check
from sharkcheck.drawing.escaping import plain
from sharkcheck.i18n import _
from sharkcheck.render.terminal import console

if TYPE_CHECKING:
    from rich.text import Text

MOST_LINES = 8


class Silence:
    def announce(self, line: "Text") -> None:
        """Print a finished solution's line on standard output."""
        with self.paused():
            console().print(line, soft_wrap=True)

    def update(self) -> None:
        pass

    @contextmanager
    def paused(self) -> Iterator[None]:
        yield


class Display(Silence):
    def __init__(self, checks: Sequence[Check]) -> None:
        from rich.live import Live

        self._checks = checks
        self._announced: list[Text] = []
        self.live = Live(
            console=console(sys.stderr), auto_refresh=False, transient=True, redirect_stdout=False
        )

    def announce(self, line: "Text") -> None:
        """On a terminal, show it only as long as the display lasts, since a table of them all follows."""
        if sys.stdout.isatty() and self.live.console.is_interactive:
            self._announced += line.split()
        else:
            super().announce(line)
        self.update()

    def update(self) -> None:
        from rich.text import Text

        checks = self._checks
        lines = [line for check in checks if (line := _line(check, len(checks) > 1))][:MOST_LINES]
        if len(checks) > 1:
            done = sum(check.stage == "done" for check in checks)
            lines.append(_("{done} of {total} solutions checked").format(done=done, total=len(checks)))
        room = max(1, self.live.console.height - len(lines) - 1)
        shown = Text("\n", no_wrap=True, overflow="crop").join([*self._announced[-room:], *map(Text, lines)])
        self.live.update(shown, refresh=True)

    @contextmanager
    def paused(self) -> Iterator[None]:
        self.live.stop()
        yield
        self.live.start()


@contextmanager
def progress(checks: Sequence[Check]) -> Iterator[Silence]:
    if not sys.stderr.isatty():
        yield Silence()
        return
    display = Display(checks)
    with display.live:
        yield display


def _line(check: Check, is_of_a_class: bool) -> str:
    doing = {
        "building": _("{name}: building"),
        "searching": _("{name}: searching, {cases:,} cases"),
        "shrinking": _("{name}: a fault is found; making the input smaller"),
        "explaining": _("{name}: looking for the cause"),
        "repairing": _("{name}: looking for a fix. Ctrl-C stops that."),
    }.get(check.stage, "")
    if names := check.compiling:
        doing = _("{name}: building the problem's programs, which is done once: {files}")
    path = Path(check.report.path)
    name = Path(*path.parts[-2:]) if is_of_a_class else path.name  # every student may have a main.py
    return plain(doing.format(name=name, cases=check.cases, files=", ".join(names)))
