"""`sharkcheck doctor`."""

import click
from rich.table import Table
from rich.text import Text

from sharkcheck import home
from sharkcheck.building.doctor import toolchains
from sharkcheck.building.toolchain import choice
from sharkcheck.drawing.escaping import plain
from sharkcheck.i18n import _
from sharkcheck.render.terminal import console
from sharkcheck.running.runners import isolation


@click.command(help=_("Say which languages and isolation work, and how to get the rest."))
def command() -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for toolchain in toolchains():
        chosen = toolchain.version and choice(toolchain.language.tool)
        lines = (f"{toolchain.version} ({chosen})" if chosen else toolchain.version, toolchain.advice)
        table.add_row(*_row(toolchain.language.name, bool(toolchain.version), *filter(None, lines)))
    why_not = isolation()
    isolated = _("bubblewrap: no network, no home, and nowhere to write but a scratch folder")
    table.add_row(*_row(_("Isolation"), not why_not, why_not or isolated))
    console().print(table)
    click.echo()
    click.echo(_("Your corpus: {path}").format(path=plain(str(home.corpus_folder()))))
    click.echo(_("Build cache: {path}").format(path=plain(str(home.cache_folder()))))


def _row(name: str, works: bool, *details: str) -> tuple[Text, ...]:
    state = Text(_("works"), "green") if works else Text(_("missing"), "red")
    return Text(name), state, Text("\n".join(map(plain, details)))
