"""Click's help page with its own words translated, and wrapped by columns: a Korean letter takes two."""

from collections.abc import Iterable

import click

from sharkcheck.commands.examples import examples
from sharkcheck.i18n import _


class _Formatter(click.HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, prefix or _("Usage:") + " ")

    def write_heading(self, heading: str) -> None:
        super().write_heading({"Options": _("Options"), "Commands": _("Commands")}.get(heading, heading))

    def write_text(self, text: str) -> None:
        for paragraph in text.split("\n"):
            self._write_beside("", paragraph, self.current_indent)

    def write_dl(self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2) -> None:
        rows = list(rows)
        margin = self.current_indent + max(len(term) for term, _text in rows) + col_spacing
        for term, text in rows:
            self._write_beside(term, text.replace("[required]", _("[required]")), margin)

    def _write_beside(self, term: str, text: str, margin: int) -> None:
        from rich.console import Console
        from rich.text import Text

        left = " " * self.current_indent + term
        for line in Text(text).wrap(Console(), max(self.width - margin, 20)):
            self.write(f"{left:{margin}}{line.plain}".rstrip() + "\n")
            left = ""


class _Context(click.Context):
    formatter_class = _Formatter

    def get_help(self) -> str:
        formatter = self.make_formatter()
        self.command.format_help(self, formatter)
        if listed := examples(self.command_path.partition(" ")[2]):
            with formatter.section(_("Examples")):
                for purpose, arguments in listed:
                    formatter.write_text(purpose)
                    formatter.write(f"    sharkcheck {arguments}\n")
        return formatter.getvalue().rstrip("\n")


def add_help(command: click.Command) -> None:
    command.context_class = _Context
    click.help_option("-h", "--help", help=_("Show this message and exit."))(command)
