"""Finding the answer in an output that has debug prints left in it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

DEPTH = 3
"""How many like lines, or numbers, may stand between the answer and the nearer end of the output."""

_NUMBER = re.compile(r"(?:(?<![\w-])-)?[0-9]+(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?")
_SEPARATORS = ",_'\u00a0\u202f"
_GROUPED = re.compile(rf"[0-9]{{1,3}}(?:[{_SEPARATORS}][0-9]{{3}})+|[0-9]{{1,3}}(?:\.[0-9]{{3}}){{2,}}")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


class Place(NamedTuple):
    """The nth number from one end, counting only the lines of one shape, or all lines."""

    shape: str | None
    from_end: bool
    nth: int


LONE = "#"
USUAL = (Place(LONE, True, 0), Place(None, True, 0))
"""The last line that is only a number; and the last number."""

ANYWHERE: tuple[Place, ...] = ()


def is_noisy(output: str) -> bool:
    """Return whether an output has a number, and something besides."""
    return bool(_NUMBER.search(output)) and not any(
        form.fullmatch(output.strip()) for form in (_NUMBER, _GROUPED)
    )


def separator_in(got: str, expected: str) -> str | None:
    """Return the thousands separator, if it is all that tells an answer from the right one."""
    grouped = f"{int(expected):,}"
    spellings = (mark for mark in f"{_SEPARATORS}. " if got == grouped.replace(",", mark))
    return next(spellings, None) if "," in grouped else None


def answer_in(output: str, places: Sequence[Place], expected: str) -> str | None:
    """Return the number at these places. Where they disagree, the program gets the benefit of the doubt."""
    lines = _lines(output)
    if not places and expected in _numbers(lines, None, True):
        return expected
    found = [number for place in places if (number := _at(lines, place))]
    if expected in found:
        return expected
    for grouped in _GROUPED.finditer(output):
        if separator_in(grouped[0], expected):
            return grouped[0]
    return found[0] if found else _at(lines, USUAL[0])


def lines_in(output: str, expected: str) -> str | None:
    """Return an answer of several whole numbers, a line each, if an output has it and something besides.

    It is the last numbers, or the last or first lines that are only a number. If one of these is right, the
    program gets the benefit of the doubt.
    """
    lines, wanted = _lines(output), expected.split()
    if len(output.split()) <= len(wanted):
        return None
    lone = [line.strip() for line in lines if _shape(line) == LONE]
    last = list(islice(_numbers(lines, None, True), len(wanted)))[::-1]
    found = [each for each in (lone[-len(wanted) :], last, lone[: len(wanted)]) if len(each) == len(wanted)]
    return "\n".join(wanted if wanted in found else found[0]) if found else None


def learn_places(samples: Sequence[tuple[str, str]]) -> tuple[Place, ...]:
    """Return where the answer stands, given some outputs with the answers that they should hold."""
    outputs = [(_lines(output), expected) for output, expected in samples]
    votes = Counter(place for lines, expected in outputs for place in _places_of(expected, lines))
    most = max(votes.values(), default=0)
    best = tuple(place for place in dict.fromkeys((*USUAL, *votes)) if votes[place] == most)
    usual = max(USUAL, key=votes.__getitem__)
    if 2 * votes[usual] > len(samples) and any(is_noisy(output) for output, _ in samples):
        return (usual,)
    if most < len(samples) and all(expected in _numbers(lines, None, True) for lines, expected in outputs):
        return ANYWHERE
    return best if 2 * most > len(samples) else (usual,)


def _places_of(expected: str, lines: list[str]) -> Iterator[Place]:
    holders = [line for line in lines if expected in line and expected in _NUMBER.findall(line)]
    shapes = dict.fromkeys(map(_shape, holders[-DEPTH:] + holders[:DEPTH]))
    for shape in (None, *shapes):
        for from_end in (True, False):
            for nth, number in enumerate(islice(_numbers(lines, shape, from_end), DEPTH)):
                if number == expected:
                    yield Place(shape, from_end, nth)


def _at(lines: list[str], place: Place) -> str | None:
    return next(islice(_numbers(lines, place.shape, place.from_end), place.nth, None), None)


def _numbers(lines: list[str], shape: str | None, from_end: bool) -> Iterator[str]:
    for line in reversed(lines) if from_end else lines:
        if shape is None or _shape(line) == shape:
            numbers = _NUMBER.findall(line)
            yield from reversed(numbers) if from_end else numbers


def _shape(line: str) -> str:
    return _NUMBER.sub(LONE, line.strip())


def _lines(output: str) -> list[str]:
    return _COLOUR.sub("", output).splitlines()
