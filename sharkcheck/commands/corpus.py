"""`sharkcheck corpus list|add|verify`."""

from collections.abc import Iterator
from pathlib import Path

import click

from corpus import store
from oracles.reading import IllegalInput
from properties import kept, registry
from properties.problem import Problem
from sharkcheck import home
from sharkcheck.commands.common import FAULT, NOT_CHECKED, complain, input_argument, problem_argument, writing
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _, ngettext, say
from sharkcheck.problems import bad_file, problem_named, read_case
from sharkcheck.render.terminal import plain

any_problem_argument = click.argument(
    "problems",
    metavar="[PROBLEM]",
    required=False,
    callback=lambda _context, _parameter, name: registry.PROBLEMS if name is None else [problem_named(name)],
)


@click.group(help=_("See, add to and verify the cases that are tried first."))
def command() -> None:
    pass


@command.command("list", help=_("List the cases that come with sharkcheck, and your own."))
@any_problem_argument
def list_(problems: list[Problem]) -> int:
    status = 0
    for problem, corpus, cases, bad in _corpora(problems):
        if cases:
            click.echo(f"{say(problem.title)}: {plain(str(corpus / problem.folder))}")
        for path, entry, case in cases:
            click.echo(plain(f"  {path.name}: {entry.why}"))
            click.echo(f"    {' / '.join(problem.write(case).splitlines())} => {entry.answer}")
        for error in bad:
            complain(bad_file(error))
            status = NOT_CHECKED
    return status


@command.command(help=_("Keep an input in your own corpus.\n\nWithout INPUT, standard input is read."))
@problem_argument
@input_argument
@click.option("--why", default="Added with 'sharkcheck corpus add'.", help=_("Why it is worth keeping."))
def add(problem: Problem, path: Path, why: str) -> None:
    case = read_case(problem, path)
    known = (
        stored.path for *_where, cases, _bad in _corpora([problem]) for stored in cases if stored.case == case
    )
    if stored_path := next(known, None):
        click.echo(_("It is already kept, in {path}").format(path=plain(str(stored_path))))
        return
    folder = home.corpus_folder() / problem.folder
    entry = kept.entry(problem, case, problem.oracle.answer(case), plain(why, keep="\n"), "added")
    try:
        with writing(folder):
            stored_path, _is_new = store.add(folder, entry)
    except store.BadFile as error:
        raise CannotCheck(bad_file(error)) from error
    click.echo(_("Kept in {path}").format(path=plain(str(stored_path))))


@command.command(help=_("Check that every file can be read, and holds a legal input and its right answer."))
@any_problem_argument
def verify(problems: list[Problem]) -> int:
    unreadable: list[str] = []
    wrong: list[str] = []
    total = 0
    for problem, _corpus, cases, bad in _corpora(problems):
        unreadable += map(bad_file, bad)
        wrong += filter(None, (_what_is_wrong(problem, stored) for stored in cases))
        total += len(cases) + len(bad)
    for message in unreadable + wrong:
        complain(message)
    sentence = ngettext("{right} of {total} file is right.", "{right} of {total} files are right.", total)
    click.echo(sentence.format(right=total - len(unreadable) - len(wrong), total=total))
    return NOT_CHECKED if unreadable else FAULT if wrong else 0


def _corpora(problems: list[Problem]) -> Iterator[tuple[Problem, Path, list[kept.Kept], list[store.BadFile]]]:
    for problem in problems:
        for corpus in (store.SHIPPED, home.corpus_folder()):
            yield problem, corpus, *kept.load(problem, corpus)


def _what_is_wrong(problem: Problem, stored: kept.Kept) -> str | None:
    try:
        answer = problem.answer(stored.case)
    except IllegalInput as error:
        return _("Illegal input in {path}: {reason}.").format(path=stored.path, reason=say(error.phrase))
    if answer == stored.entry.answer:
        return None
    return _("{path} gives the answer {stored}, but it is {right}.").format(
        path=stored.path, stored=stored.entry.answer, right=problem.oracle.answer(stored.case)
    )
