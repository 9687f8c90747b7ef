"""Smaller texts that may be legal inputs. They are guesses, and only a validator makes them safe.

Nearly every input is counts followed by what they count: rows, the items of a row, the letters of a word, the
edges of a graph or whole test cases. Nothing says which number counts what, so each pass pairs a number with
whatever has that many parts, drops some of the parts, and lowers the number to match.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from sharkcheck.programs.edits import Edit, lower_values, ranges

Edits = list[Edit[str]]
Span = tuple[int, int]

MOST_PLACES = 64
"""For each size of a range that is dropped."""
MOST_COUNTS = 24
WIDEST_HEADER = 8

_INTEGER = re.compile(r"-?[0-9]{1,30}")


class Token(NamedTuple):
    start: int
    end: int
    text: str
    value: int | None

    def becomes(self, value: int) -> Edit[str]:
        return self.start, self.end, str(value)


class Line(NamedTuple):
    start: int
    end: int
    """Past its line break."""
    tokens: list[Token]


class Count(NamedTuple):
    """A number that may say how many there are of something after it."""

    line: int
    token: Token
    value: int


Pass = Callable[[list[Line]], Iterator[Edits]]


def parsed(text: str) -> list[Line]:
    def token(word: re.Match[str]) -> Token:
        return Token(*word.span(), word[0], int(word[0]) if _INTEGER.fullmatch(word[0]) else None)

    words = re.compile(r"\S+")
    return [
        Line(*line.span(), list(map(token, words.finditer(text, *line.span()))))
        for line in re.finditer(r"[^\n]*\n", text)
    ]


# Passes that lower a count


def fewer_test_cases(lines: list[Line]) -> Iterator[Edits]:
    """Where one case ends is not known, so every line is tried."""
    first = lines[0].tokens[0] if lines and len(lines[0].tokens) == 1 else None
    if first and first.value and 1 < first.value < len(lines):
        for left in dict.fromkeys((1, first.value // 2, first.value - 1)):
            for line in lines[2:]:
                yield [first.becomes(left), (line.start, lines[-1].end, "")]
                yield [first.becomes(left), (lines[1].start, line.start, "")]


def fewer_rows_and_columns(lines: list[Line]) -> Iterator[Edits]:
    for count in _counts(lines):
        blocks, rows = list(_blocks(lines, count.line, count.value)), _rows_of_width(lines, count)
        # Each of these is the sequences that lose the same places: one list, parallel lists, a square grid.
        shapes = [[block] for block in blocks] + [rows, rows[:1], rows[1:2]] * bool(rows)
        shapes += [[block, *rows] for block in blocks if rows]
        shapes += [[one, other] for one in blocks for other in blocks if one[-1][1] == other[0][0]]
        shapes += [[block] for block in _blocks(lines, count.line, count.value - 1)]
        shapes += [[row] for row in _grouped(lines, count)]
        shapes = [shape for nth, shape in enumerate(shapes) if shape and shape not in shapes[:nth]]
        for start, end in ranges(count.value, MOST_PLACES):
            for shape in (shape for shape in shapes if all(end <= len(parts) for parts in shape)):
                left = count.value - (end - start)
                edits = [count.token.becomes(left), *(_dropping(parts, start, end) for parts in shape)]
                yield edits
                if clamps := _clamped(lines, count, left):
                    yield edits + clamps


def fewer_vertices(lines: list[Line]) -> Iterator[Edits]:
    """Merge the two ends of an edge, or drop a vertex that has none. The later vertices move down by one."""
    counts = _counts(lines)
    for vertices in counts:
        beside = [each for each in counts if 0 <= each.line - vertices.line <= 1 and each != vertices]
        for edges in (None, *beside):  # a tree has no count of its edges
            length = edges.value if edges else vertices.value - 1
            for start in _block_starts(lines, (edges or vertices).line, length):
                rows = lines[start : start + length]
                if all(_is_edge(row, vertices.value) for row in rows):
                    yield from _without_a_vertex(vertices, edges, rows)


def _without_a_vertex(vertices: Count, edges: Count | None, rows: list[Line]) -> Iterator[Edits]:
    ends = [(token, token.value or 0) for row in rows for token in row.tokens[:2]]

    def renumbered(gone: int, into: int) -> Edits:
        moved = [
            token.becomes(into if value == gone else value - 1) for token, value in ends if value >= gone
        ]
        return [vertices.token.becomes(vertices.value - 1), *moved]

    unused = sorted(set(range(1, vertices.value + 1)) - {value for _token, value in ends})
    yield from (renumbered(gone, gone) for gone in unused[:MOST_PLACES])
    for row in rows[: 4 * MOST_PLACES]:
        into, gone = sorted(token.value or 0 for token in row.tokens[:2])
        fewer = [edges.token.becomes(edges.value - 1)] if edges else []
        yield [(row.start, row.end, ""), *fewer, *renumbered(gone, into)]


def _is_edge(row: Line, vertices: int) -> bool:
    ends = [token.value for token in row.tokens[:2]]
    return len(ends) == 2 and all(end is not None and 0 <= end <= vertices for end in ends)


def _counts(lines: list[Line]) -> list[Count]:
    """Return the numbers on short lines that are unlike a neighbour, and those that count their own line."""
    widths, counts = [len(line.tokens) for line in lines], []
    for index, line in enumerate(lines):
        stands_out = index < 3 or len({*widths[index - 1 : index + 2]}) > 1
        for place, token in enumerate(line.tokens[:WIDEST_HEADER]):
            is_header = stands_out and widths[index] <= WIDEST_HEADER
            value = token.value or 0
            if 0 < value < lines[-1].end and (is_header or value == widths[index] - place - 1):
                counts.append(Count(index, token, value))
        if len(counts) >= MOST_COUNTS:
            break
    return counts


def _block_starts(lines: list[Line], after: int, length: int) -> list[int]:
    """Return where a block of rows may start: soon after its count, or where the rows' width changes."""
    runs = [[index for index, _line in run] for _width, run in groupby(enumerate(lines), _width_of)]
    following = [token.value for token in lines[after].tokens if token.value]  # past another count's rows
    starts = [after + 1, len(lines) - length, *(after + 1 + value for value in following), after + 2]
    starts += [start for run in runs if len(run) >= length for start in (run[0], run[-1] + 1 - length)]
    return [start for start in dict.fromkeys(starts) if after < start <= len(lines) - length][:5] * (
        length > 0
    )


def _width_of(numbered: tuple[int, Line]) -> int:
    return len(numbered[1].tokens)


def _blocks(lines: list[Line], after: int, length: int) -> Iterator[list[Span]]:
    for start in _block_starts(lines, after, length):
        yield [line[:2] for line in lines[start : start + length]]


def _rows_of_width(lines: list[Line], count: Count) -> list[list[Span]]:
    """Return the parts of each later line with so many tokens, or each word that has so many letters."""
    rows = []
    for line in lines[count.line :]:
        tokens = [token for token in line.tokens if token.start > count.token.start]
        if len(tokens) == count.value and (
            line is not lines[count.line] or count.value > 2 or len(lines) == 1
        ):
            rows.append(_spaced(tokens))
        elif len(tokens) == 1 and len(tokens[0].text) == count.value:
            rows.append(_letters(tokens[0]))
    return rows


def _grouped(lines: list[Line], count: Count) -> Iterator[list[Span]]:
    """Yield the parts of the count's own line or the next, if it has pairs or triples, or one item fewer."""
    for line in lines[count.line : count.line + 3]:
        spans = _spaced([token for token in line.tokens if token.start > count.token.start])
        if spans and len(spans) in (count.value, count.value - 1, count.value + 1):
            yield spans
        elif spans and (size := len(spans) // count.value) in (2, 3) and len(spans) % count.value == 0:
            yield [(spans[at][0], spans[at + size - 1][1]) for at in range(0, len(spans), size)]


def _clamped(lines: list[Line], count: Count, left: int) -> Edits:
    """Lower the indices that a smaller count leaves out of range."""
    tokens = (token for line in lines[count.line :] for token in line.tokens if token != count.token)
    return [token.becomes(left) for token in tokens if token.value and 0 < left < token.value <= count.value]


def _spaced(tokens: Sequence[Token]) -> list[Span]:
    return [token[:2] for token in tokens]


def _letters(token: Token) -> list[Span]:
    return [(at, at + 1) for at in range(token.start, token.end)]


def _dropping(parts: Sequence[Span], start: int, end: int) -> Edit[str]:
    """Drop a range of parts, with the spaces on one side of it."""
    if end < len(parts):
        return parts[start][0], parts[end][0], ""
    return parts[start - 1][1] if start else parts[0][0], parts[-1][1], ""


# Passes that need no count


def fewer_lines(lines: list[Line]) -> Iterator[Edits]:
    """For an input that ends with the file, or with a line such as 0 0."""
    for start, end in ranges(len(lines), MOST_PLACES):
        yield [(lines[start].start, lines[end - 1].end, "")]
    for line in lines[1 : 4 * MOST_PLACES]:
        yield from ([span] for span in ((0, line.start, ""), (line.start, lines[-1].start, "")))
        yield [(line.start, lines[-1].end, "")]


def shorter_lines(lines: list[Line]) -> Iterator[Edits]:
    for line in lines[:MOST_PLACES]:
        words = [
            _letters(token)
            for token in line.tokens[:WIDEST_HEADER]
            if token.value is None or token.end - token.start > 9
        ]
        for parts in (_spaced(line.tokens), *words):
            dropped = (each for each in ranges(len(parts), MOST_PLACES) if each != (0, len(parts)))
            yield from ([_dropping(parts, *each)] for each in dropped)


def lower_together(lines: list[Line]) -> Iterator[Edits]:
    """Lower many numbers at once: to their ranks, by a factor, to one value, and all that are equal."""
    for first in range(min(3, len(lines))):
        numbers = _numbers(lines[first:])
        ranks = {
            value: rank for rank, value in enumerate(sorted({abs(each[1]) for each in numbers} - {0}), 1)
        }
        yield _mapped(numbers, lambda value: ranks.get(value, 0))  # noqa: B023 - it is called at once
        for factor in (1000, 10, 2):
            yield _mapped(numbers, lambda value: -(-value // factor))  # noqa: B023
    numbers = _numbers(lines)
    for start, end in ranges(len(numbers), MOST_PLACES):
        for most in (0, 1) if end - start > 1 else ():
            yield _mapped(numbers[start:end], lambda value: min(value, most))  # noqa: B023
    equal = defaultdict(list)
    for token, value in numbers:
        equal[value].append(token)
    for value, tokens in equal.items():
        for lower in lower_values(value) if len(tokens) > 1 else ():
            yield [token.becomes(lower) for token in tokens]


def lower_numbers(lines: list[Line]) -> Iterator[Edits]:
    for token, value in _numbers(lines):
        yield from ([token.becomes(lower)] for lower in (*lower_values(value), *[-value] * (value < 0)))


def _numbers(lines: Iterable[Line]) -> list[tuple[Token, int]]:
    return [(token, token.value) for line in lines for token in line.tokens if token.value is not None]


def _mapped(numbers: Iterable[tuple[Token, int]], size: Callable[[int], int]) -> Edits:
    """Give each number another size, and the same sign."""
    return [token.becomes(size(value) if value >= 0 else -size(-value)) for token, value in numbers]


PASSES: tuple[Pass, ...] = (
    fewer_test_cases,
    fewer_rows_and_columns,
    fewer_vertices,
    fewer_lines,
    shorter_lines,
    lower_together,
    lower_numbers,
)
