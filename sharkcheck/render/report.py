"""One report in the terminal: the layout of `sharkcheck.report.text`, in colour."""

from rich.console import Console
from rich.text import Text
from rich.theme import Theme

from sharkcheck.drawing.escaping import plain
from sharkcheck.render.terminal import can_show_arrows
from sharkcheck.report import Report
from sharkcheck.report.text import layout, repair_layout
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
    "removed": "red",
    "added": "green",
}


def show_report(report: Report, console: Console) -> None:
    with console.use_theme(Theme({**STYLES, "verdict": _verdict_style(report)})):
        console.print(layout(report, console.width, can_show_arrows(console.encoding)), soft_wrap=True)


def show_repair(report: Report, console: Console, heading: str = "") -> None:
    """Print the repair of a report whose other parts have been shown, if one was sought."""
    if text := repair_layout(report, console.width):
        with console.use_theme(Theme(STYLES)):
            console.print(Text(f"\n{plain(heading)}\n" if heading else "\n") + text, soft_wrap=True)


def verdict_text(report: Report) -> Text:
    return Text(verdict_name(report), _verdict_style(report))


def _verdict_style(report: Report) -> str:
    return f"bold {COLOURS.get(tone(report), 'red')}"
