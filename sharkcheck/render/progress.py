"""What is being done, shown while it is done, if standard error is a terminal."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from sharkcheck.checking.check import Check
from sharkcheck.drawing.escaping import plain
from sharkcheck.i18n import _
from sharkcheck.render.terminal import console

MOST_LINES = 8


class Silence:
    def update(self) -> None:
        pass

    @contextmanager
    def paused(self) -> Iterator[None]:
        yield


class Display(Silence):
    def __init__(self, checks: Sequence[Check]) -> None:
        from rich.live import Live

        self._checks = checks
        self.live = Live(
            console=console(sys.stderr), auto_refresh=False, transient=True, redirect_stdout=False
        )

    def update(self) -> None:
        from rich.text import Text

        checks = self._checks
        lines = list(filter(None, map(_line, checks)))[:MOST_LINES]
        if len(checks) > 1:
            done = sum(check.stage == "done" for check in checks)
            lines.append(_("{done} of {total} solutions checked").format(done=done, total=len(checks)))
        self.live.update(Text("\n".join(lines), no_wrap=True, overflow="crop"), refresh=True)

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


def _line(check: Check) -> str:
    doing = {
        "building": _("{name}: building"),
        "searching": _("{name}: searching, {cases:,} cases"),
        "shrinking": _("{name}: a fault is found; making the input smaller"),
        "explaining": _("{name}: looking for the cause"),
        "repairing": _("{name}: looking for a fix. Ctrl-C stops that."),
    }.get(check.stage, "")
    if names := check.compiling:
        doing = _("{name}: building the problem's programs, which is done once: {files}")
    return plain(doing.format(name=Path(check.report.path).name, cases=check.cases, files=", ".join(names)))
