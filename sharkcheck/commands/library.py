"""`sharkcheck library add|remove|list`."""

import os
from pathlib import Path

import click

from sharkcheck import home
from sharkcheck.commands.common import writing
from sharkcheck.drawing.escaping import plain
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _, ngettext
from sharkcheck.library.index import index_of
from sharkcheck.library.roots import roots, save_roots

folder_argument = click.argument(
    "folder",
    type=click.Path(readable=False),
    callback=lambda _context, _parameter, name: Path(os.path.realpath(name)),
)


@click.group(help=_("Remember trees of problem folders, such as testcase.ac's."))
def command() -> None:
    pass


@command.command(help=_("Add a library, or read it again. Its files stay where they are."))
@folder_argument
def add(folder: Path) -> None:
    if not os.path.isdir(folder):  # noqa: PTH112 - never raises
        raise CannotCheck(_("{path} is not a folder.").format(path=folder))
    known = roots()
    click.echo(plain(_("Reading {path} ...").format(path=folder)), err=True)
    if not index_of(folder, refresh=True):
        message = _(
            "There are no problem folders in {path}. One has files such as correct.cpp and generator.py."
        )
        raise CannotCheck(message.format(path=folder))
    with writing(home.libraries_file()):
        save_roots(list(dict.fromkeys([*known, folder])))
    click.echo(plain(_summary(folder)))
    click.echo(_("Name one with -p, or name your file after it. To search them: sharkcheck problems WORDS"))


@command.command(help=_("Forget a library. Its files are not touched."))
@folder_argument
def remove(folder: Path) -> None:
    known = roots()
    if folder not in known:
        message = _("{path} is not a library. To see those that are: sharkcheck library list")
        raise CannotCheck(message.format(path=folder))
    with writing(home.libraries_file()):
        save_roots([root for root in known if root != folder])
    click.echo(plain(_("{path} is no longer a library.").format(path=folder)))


@command.command("list", help=_("List the libraries."))
def list_() -> None:
    for line in [*map(_summary, roots())] or [
        _("There are no libraries. To add one: sharkcheck library add FOLDER")
    ]:
        click.echo(plain(line))


def _summary(root: Path) -> str:
    if not os.path.isdir(root):  # noqa: PTH112 - never raises
        return _("{path} is not a folder.").format(path=root)
    entries = index_of(root)
    sentence = ngettext(
        "{path}: {count:,} problem, {ready:,} with a trusted solution and inputs.",
        "{path}: {count:,} problems, {ready:,} with a trusted solution and inputs.",
        len(entries),
    )
    ready = sum(
        "solution" in each.offers and ("generator" in each.offers or "inputs" in each.offers)
        for each in entries
    )
    return sentence.format(path=root, count=len(entries), ready=ready)
