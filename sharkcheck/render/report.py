"""One report in the terminal: the layout of `sharkcheck.report.text`, in colour."""

from rich.console import Console
from rich.text import Text
from rich.theme import Theme

from sharkcheck.render.terminal import can_show_arrows
from sharkcheck.report import Report
from sharkcheck.report.text import layout
from sharkcheck.report.verdicts import tone, verdict_name

COLOURS = {
    "passed": "green",
    "warned": "yellow",
    "extra-output": "yellow",
    "time-limit": "yellow",
    "not-checked": "magenta",
}
STYLES = {"heading": "bold", "warnings": "bold yellow", "warning": "yellow", "aside": "dim"}


def show_report(report: Report, console: Console) -> None:
    with console.use_theme(Theme({**STYLES, "verdict": _verdict_style(report)})):
        console.print(layout(report, console.width, can_show_arrows(console.encoding)), soft_wrap=True)


def verdict_text(report: Report) -> Text:
    return Text(verdict_name(report), _verdict_style(report))


def _verdict_style(report: Report) -> str:
    return f"bold {COLOURS.get(tone(report), 'red')}"
