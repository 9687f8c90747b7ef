"""One report in the terminal: the layout of `sharkcheck.report.text`, in colour."""

from collections.abc import Sequence
from dataclasses import replace

from rich.console import Console
from rich.text import Text
from rich.theme import Theme

from sharkcheck.drawing.escaping import plain
from sharkcheck.render.terminal import can_show_arrows
from sharkcheck.report import Report
from sharkcheck.report.text import PARTS, Part, layout
from sharkcheck.report.verdicts import tone, verdict_name

COLOURS = {
    "passed": "green",
    "warned": "yellow",
    "extra-output": "yellow",
    "time-limit": "yellow",
    "not-checked": "magenta",
}
STYLES = {
    "heading": "bold",
    "warnings": "bold yellow",
    "warning": "yellow",
    "aside": "dim",
    "named": "bold yellow",
    "removed": "red",
    "added": "green",
}


def show_report(report: Report, console: Console, parts: Sequence[Part] = PARTS) -> None:
    """Print these parts. If they follow others, an empty line comes first."""
    if text := layout(report, console.width, can_show_arrows(console.encoding), parts):
        with console.use_theme(Theme({**STYLES, "verdict": _verdict_style(report)})):
            console.print(text if PARTS[0] in parts else Text("\n") + text, soft_wrap=True)


def show_repair(report: Report, console: Console, heading: str) -> None:
    """Print the repair of one of a class's solutions, if one was sought."""
    if text := layout(replace(report, trace_code=None), console.width, parts=["fix"]):
        with console.use_theme(Theme(STYLES)):
            console.print(Text(f"\n{plain(heading)}\n") + text, soft_wrap=True)


def verdict_text(report: Report) -> Text:
    return Text(verdict_name(report), _verdict_style(report))


def _verdict_style(report: Report) -> str:
    return f"bold {COLOURS.get(tone(report), 'red')}"
