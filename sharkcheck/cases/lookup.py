"""A problem by its name or file, and a case from a file, with errors in the user's words."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sharkcheck.cases import answers
from sharkcheck.errors import CannotCheck, ProblemError, reason
from sharkcheck.i18n import _, say
from sharkcheck.problem import discovery
from sharkcheck.problem.corpus import BadFile
from sharkcheck.problem.decoding import NotText, decode, text_of
from sharkcheck.problem.errors import IllegalInput
from sharkcheck.problem.record import Problem

STANDARD_INPUT = Path("-")

ProblemName = str | int | os.PathLike[str] | Problem


def problem_named(name: ProblemName) -> Problem:
    """Return a built-in problem, or the one in a Python file. A user's own is guarded and verified."""
    if isinstance(name, Problem):
        return name if name.is_built_in else _own(name)
    text = str(name) if isinstance(name, int) else os.fspath(name)
    if text.lower().endswith(".py"):
        from sharkcheck.cases.problem_file import problem_in

        path = Path(text)
        with _reading(path):
            source = decode(path.read_bytes()).text
        return problem_named(problem_in(path.resolve(), source))
    if problem := discovery.named(text):
        return problem
    if os.path.isfile(f"{text}.py"):  # noqa: PTH113 - never raises
        raise CannotCheck(_("There is no problem called {name!r}. Did you mean {name}.py?").format(name=text))
    message = _(
        "There is no problem called {name!r}. Use one of {names}, or a problem's .py file or folder. "
        "To list the others: sharkcheck problems"
    )
    raise CannotCheck(message.format(name=text, names=problem_ids()))


def _own(problem: Problem) -> Problem:
    from sharkcheck.cases.own_problem import guarded  # it imports Hypothesis, which takes 0.2 s

    return guarded(problem)


def problem_ids() -> str:
    return ", ".join(problem.id for problem in discovery.built_ins())


def read_input(problem: Problem, path: Path) -> str:
    """Return the legal input in a file, or on standard input."""
    text = read_unchecked(problem, path)
    answer_to(problem, text, path)
    return text


def read_unchecked(problem: Problem, path: Path) -> str:
    """Return the input in a file, laid out as a judge would give it. It may yet be illegal."""
    text = read_text(path, problem.max_input_bytes)
    with _given(problem, path):
        return answers.laid_out(problem, text)


def read_text(path: Path, most_bytes: int) -> str:
    """Return the text in a file, or on standard input."""
    try:
        with _reading(path):
            if path == STANDARD_INPUT:
                return text_of(sys.stdin.buffer, most_bytes) if sys.stdin else ""
            with path.open("rb") as file:
                return text_of(file, most_bytes)
    except IllegalInput as error:
        raise illegal(error, path) from error


def answer_to(problem: Problem, text: str, path: Path = STANDARD_INPUT) -> object:
    """Return the answer to an input that the user gave, as the problem gives it."""
    with _given(problem, path):
        return answers.solved(problem, answers.laid_out(problem, text))


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = _("Cannot read {path}: {reason}")
        raise CannotCheck(message.format(path=path, reason=reason(error))) from error
    except NotText as error:
        raise CannotCheck(
            _("Cannot read {path}: {reason}").format(path=path, reason=say(error.phrase))
        ) from error


@contextmanager
def _given(problem: Problem, path: Path) -> Iterator[None]:
    try:
        yield
    except IllegalInput as error:
        raise illegal(error, path) from error
    except ProblemError as error:
        if problem.validate:
            raise
        message = _("Either the input is illegal, or the problem's file is at fault. {detail}")
        raise CannotCheck(message.format(detail=error.detail)) from error


def illegal(error: IllegalInput, path: Path = STANDARD_INPUT) -> CannotCheck:
    if path == STANDARD_INPUT:
        return CannotCheck(_("Illegal input: {reason}.").format(reason=say(error.phrase)))
    return CannotCheck(_("Illegal input in {path}: {reason}.").format(path=path, reason=say(error.phrase)))


def bad_file(error: BadFile) -> str:
    if error.trouble == "newer":
        sentence = _("{path} was written by a newer sharkcheck ({detail}), and is left as it is.")
    else:
        sentence = _("{path} is damaged ({detail}), and is left as it is.")
    return sentence.format(path=error.path, detail=error.detail)
