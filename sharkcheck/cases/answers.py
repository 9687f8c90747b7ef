"""Asking a problem for an answer, and comparing another with it."""

import re

from sharkcheck.cases.mistakes import mistake, quoted
from sharkcheck.i18n import _
from sharkcheck.problem.errors import IllegalInput
from sharkcheck.problem.record import Problem
from sharkcheck.tokens import same_tokens


def expected(problem: Problem, text: str) -> str:
    """Return the oracle's answer to a legal input."""
    return str(problem.solve(text)).rstrip()


def answer(problem: Problem, text: str) -> str:
    """Return the answer to an input, the quickest way. Raise IllegalInput if the problem forbids it."""
    return str(solved(problem, text)).rstrip()


def solved(problem: Problem, text: str) -> object:
    """As `answer`, but return the value as the problem gives it."""
    if problem.validate:
        problem.validate(text)
    return (problem.fast_solve or problem.solve)(text)


def laid_out(problem: Problem, text: str) -> str:
    """Return an input in the problem's own layout, or at least with the line ends that a judge gives."""
    if problem.normalize:
        return problem.normalize(text)
    return with_line_ends(text)


def with_line_ends(text: str) -> str:
    """Return a text in which every line ends in LF."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text if text.endswith("\n") or not text else text + "\n"


def is_legal(problem: Problem, text: str) -> bool:
    try:
        if problem.validate:
            problem.validate(text)
    except IllegalInput:
        return False
    return True


def agrees(problem: Problem, text: str, expected: str, got: str) -> bool:
    """Return whether `got` is a right answer to an input whose oracle's answer is `expected`."""
    if problem.compare is None:
        return same_tokens(expected, got)
    if problem.compare(text, expected, got):
        return True
    if problem.compare(text, expected, expected):
        return False
    sentence = _("compare rejects {answer}, the oracle's own answer to the input {input}.")
    raise mistake(problem, problem.compare, sentence.format(answer=quoted(expected), input=quoted(text)))


def is_integer(answer: str) -> bool:
    """Return whether an answer is one whole number, and short enough for `int` to read."""
    return bool(re.fullmatch("-?[0-9]{1,4000}", answer))
