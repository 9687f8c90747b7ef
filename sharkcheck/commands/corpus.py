"""`sharkcheck corpus list|add|verify`."""

from collections.abc import Iterator
from pathlib import Path

import click

from sharkcheck.cases import answers, corpora
from sharkcheck.cases.lookup import bad_file, illegal, read_input
from sharkcheck.commands.common import (
    FAULT,
    NOT_CHECKED,
    complain,
    input_argument,
    problem_argument,
    problem_for,
    say_wrapped,
    writing,
)
from sharkcheck.drawing.escaping import plain
from sharkcheck.drawing.lines import one_line
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _, ngettext, say
from sharkcheck.problem.corpus import BadFile
from sharkcheck.problem.discovery import originals
from sharkcheck.problem.errors import IllegalInput
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase

SHOWN_CHARACTERS = 200

any_problem_argument = click.argument(
    "problems",
    metavar="[PROBLEM]",
    required=False,
    callback=lambda context, _parameter, name: originals() if name is None else [problem_for(context, name)],
)


@click.group(help=_("See, add to and verify the cases that are tried first."))
def command() -> None:
    pass


@command.command("list", help=_("List the cases that come with sharkcheck, and your own."))
@any_problem_argument
def list_(problems: list[Problem]) -> int:
    status = 0
    for problem, folder, cases, bad in _corpora(problems):
        if cases:
            say_wrapped(f"{say(problem.name)}: {folder}", "")
        for path, entry, text in cases:
            say_wrapped(f"  {path.name}: {entry.why}", "      ")
            say_wrapped(f"    {_one_line(text)} => {_one_line(entry.answer)}", "      ")
        for error in bad:
            complain(bad_file(error))
            status = NOT_CHECKED
    return status


@command.command(help=_("Keep an input in your own corpus.\n\nWithout INPUT, standard input is read."))
@problem_argument
@input_argument
@click.option("--why", default="Added with 'sharkcheck corpus add'.", help=_("Why it is worth keeping."))
def add(problem: Problem, path: Path, why: str) -> None:
    text = read_input(problem, path)
    known = (
        case.path
        for *_where, cases, _bad in _corpora([problem])
        for case in cases
        if case.input == text and not corpora.is_stale(problem, case.entry)
    )
    if stored_path := next(known, None):
        click.echo(_("It is already kept, in {path}").format(path=plain(str(stored_path))))
        return
    folder = corpora.own_folder(problem)
    entry = corpora.entry(
        problem, TestCase(text, answers.expected(problem, text)), plain(why, keep="\n"), "added"
    )
    try:
        with writing(folder):
            stored_path, _is_new = corpora.add(problem, folder, entry)
    except BadFile as error:
        raise CannotCheck(bad_file(error)) from error
    click.echo(_("Kept in {path}").format(path=plain(str(stored_path))))


@command.command(help=_("Check that every file can be read, and holds a legal input and its right answer."))
@any_problem_argument
def verify(problems: list[Problem]) -> int:
    unreadable: list[str] = []
    wrong: list[str] = []
    total = 0
    for problem, _folder, cases, bad in _corpora(problems):
        unreadable += map(bad_file, bad)
        wrong += filter(None, (_what_is_wrong(problem, stored) for stored in cases))
        total += len(cases) + len(bad)
    for message in unreadable + wrong:
        complain(message)
    sentence = ngettext("{right} of {total} file is right.", "{right} of {total} files are right.", total)
    click.echo(sentence.format(right=total - len(unreadable) - len(wrong), total=total))
    return NOT_CHECKED if unreadable else FAULT if wrong else 0


def _corpora(
    problems: list[Problem],
) -> Iterator[tuple[Problem, Path, list[corpora.CorpusCase], list[BadFile]]]:
    for problem in problems:
        for folder in filter(None, (problem.corpus, corpora.own_folder(problem))):
            yield problem, folder, *corpora.load(problem, folder)


def _what_is_wrong(problem: Problem, case: corpora.CorpusCase) -> str | None:
    try:
        if answers.agrees(problem, case.input, answers.answer(problem, case.input), case.entry.answer):
            return None
    except IllegalInput as error:
        return str(illegal(error, case.path))
    right = answers.expected(problem, case.input)
    message = _("{path} gives the answer {stored}, but it is {right}. Correct the file, or delete it.")
    return message.format(path=case.path, stored=_one_line(case.entry.answer), right=_one_line(right))


def _one_line(text: str) -> str:
    return one_line(text, SHOWN_CHARACTERS)
