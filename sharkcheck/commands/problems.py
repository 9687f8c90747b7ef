"""`sharkcheck problems`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import click
from rich.cells import cell_len

from sharkcheck.commands.common import FAULT, NOT_CHECKED, complain
from sharkcheck.drawing.escaping import plain
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _, ngettext, say
from sharkcheck.library import index
from sharkcheck.problem.discovery import built_ins, squeezed
from sharkcheck.problem.record import Problem
from sharkcheck.programs.lookup import find_problem

WIDEST_COLUMN = 32


class Row(NamedTuple):
    id: str
    title: str
    offers: str


@click.command(help=_("List the known problems, or search their ids and titles."))
@click.argument("words", nargs=-1)
@click.option(
    "--verify", is_flag=True, help=_("Take each word for a PROBLEM, and see whether its own parts agree.")
)
def command(words: Sequence[str], verify: bool) -> int:
    if verify:
        if not words:
            raise CannotCheck(_("Give the problems to verify."))
        return max([_verified(name) for name in words])
    rows = list(_rows([squeezed(word) for word in words]))
    if not rows:
        complain(_("No problem here has those words. To add more problems: sharkcheck library add FOLDER"))
        return FAULT
    widths = [min(WIDEST_COLUMN, max(cell_len(row[column]) for row in rows)) for column in range(2)]
    click.echo(
        "\n".join(
            plain(f"{_padded(id, widths[0])}  {_padded(title, widths[1])}  {offers}")
            for id, title, offers in rows
        )
    )
    return 0


def _rows(words: Sequence[str]) -> Iterator[Row]:
    def matches(*names: str) -> bool:
        return all(any(word in squeezed(name) for name in names) for word in words)

    for problem in built_ins():
        if matches(problem.id, say(problem.title), *problem.names):
            yield Row(problem.id, say(problem.title), ", ".join(_built_in_offers(problem)))
    titles = {
        "solution": _("solution"),
        "generator": _("generator"),
        "inputs": _("fixed inputs"),
        "validator": _("validator"),
        "checker": _("checker"),
    }
    hidden = {problem.id for problem in built_ins()}
    for entry in index.entries():
        if entry.id not in hidden and matches(entry.id, entry.key):
            yield Row(
                entry.id,
                entry.title,
                ", ".join(titles[name] for name in entry.offers.split()) or _("nothing"),
            )


def _built_in_offers(problem: Problem) -> Iterator[str]:
    has = {_("built in"): True, _("named causes"): problem.misreadings, _("replay"): problem.trace}
    return (name for name, part in has.items() if part)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def _verified(name: str) -> int:
    from sharkcheck.checking.verifying import verify

    try:
        faults, notes, cases = verify(find_problem(name))
    except CannotCheck as error:
        complain(str(error))
        return NOT_CHECKED
    if faults:
        click.echo(plain(_("{name}: not verified.").format(name=name)))
    else:
        sentence = ngettext(
            "{name}: its parts agree on {count:,} input.",
            "{name}: its parts agree on {count:,} inputs.",
            cases,
        )
        click.echo(plain(sentence.format(name=name, count=cases)))
    for sentence in (*faults, *notes):
        click.echo(plain(f"  {sentence}"))
    return FAULT if faults else 0
