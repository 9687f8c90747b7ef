"""Layouts are recognised on a grid that belongs to no problem."""

import json
from collections import Counter, deque
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

from properties.sharks.board import Board, BoardFrame, Swimmer, Tile
from properties.sharks.tracer.facts import View
from properties.sharks.tracer.game_tree import Checkpoint
from properties.sharks.tracer.layout_inference import Example, infer_layouts
from properties.sharks.tracer.layouts import Geometry
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.tracer import Value
from sharkcheck.tracing import recorder
from sharkcheck.tracing.recording import decode

ROWS, COLUMNS = 3, 5
WAYS = ((0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1))
GEOMETRY = Geometry(ROWS, COLUMNS, WAYS)
CELLS = [(row, column) for row in range(ROWS) for column in range(COLUMNS)]
SHUFFLED = (3, 0, 6, 1, 7, 2, 5, 4)


def value(data):
    return Value(decode(json.loads(json.dumps(recorder.encode(data, [recorder.MAX_ITEMS])))))


def grid(cell, margin=0, wall=None):
    return [
        [cell(r, c) if (r, c) in CELLS else wall for c in range(-margin, COLUMNS + margin)]
        for r in range(-margin, ROWS + margin)
    ]


def checkpoint(fish):
    def tile(row, column):
        here = Counter((way, *number) for r, c, way, *number in fish if (r, c) == (row, column))
        return Tile(tuple(Swimmer(WAYS[way], many, *number) for (way, *number), many in here.items()))

    return Checkpoint(BoardFrame(1, "swim", Board(grid(tile), 0), Phrase(""), 0), None)


def crowd(random):
    return [(*random.choice(CELLS), random.randrange(8)) for _ in range(10)]


def numbered(random):
    numbers = random.sample(range(1, len(CELLS) + 1), len(CELLS))
    return [(*cell, random.randrange(8), number) for cell, number in zip(CELLS, numbers, strict=True)][1:]


def ways(fish, row, column):
    return [way for r, c, way in fish if (r, c) == (row, column)]


def at(fish, row, column):
    return next(([number, way] for r, c, way, number in fish if (r, c) == (row, column)), [-1, 0])


def by_number(fish, record, missing):
    table = {number: record(r, c, way) for r, c, way, number in fish}
    return [table.get(number, missing) for number in range(len(CELLS) + 1)]


CROWDS = {
    "lists of headings": lambda f: grid(lambda r, c: ways(f, r, c)),
    "deques, padded": lambda f: grid(lambda r, c: deque(w + 1 for w in ways(f, r, c)), 1, deque()),
    "counts": lambda f: grid(lambda r, c: [f.count((r, c, w)) for w in range(8)]),
    "heading first": lambda f: [grid(lambda r, c, w=w: f.count((r, c, w))) for w in range(8)],
    "numpy": lambda f: np.array(grid(lambda r, c: [f.count((r, c, w)) for w in range(8)])),
    "one flat list": lambda f: [f.count((r, c, w)) for r, c in CELLS for w in range(8)],
    "tuples from 1": lambda f: [(r + 1, c + 1, w + 1) for r, c, w in f],
    "column first": lambda f: [(w, c, r) for r, c, w in f],
    "own order": lambda f: [(r, c, SHUFFLED[w]) for r, c, w in f],
    "vectors": lambda f: [((r, c), WAYS[w]) for r, c, w in f],
    "objects": lambda f: [SimpleNamespace(y=r, x=c, d=w) for r, c, w in f],
    "some dead": lambda f: [[*each, False] for each in f] + [[0, 0, 3, True]],
    "Counter": Counter,
    "dictionary of lists": lambda f: {(r, c): ways(f, r, c) for r, c, _ in f},
    "Counters in cells": lambda f: grid(lambda r, c: Counter(ways(f, r, c))),
    "beside the smell": lambda f: grid(lambda r, c: [ways(f, r, c), r % 2]),
}
NUMBERED = {
    "pairs": (lambda f: grid(lambda r, c: at(f, r, c)), (True, True, True)),
    "flat pairs": (lambda f: [at(f, *cell) for cell in CELLS], (True, True, True)),
    "packed": (lambda f: grid(lambda r, c: at(f, r, c)[0] * 10 + at(f, r, c)[1]), (True, True, True)),
    "numbers, walled": (lambda f: grid(lambda r, c: at(f, r, c)[0] - 1, 1, 99), (True, False, True)),
    "headings": (lambda f: grid(lambda r, c: at(f, r, c)[1]), (True, True, False)),
    "table": (lambda f: by_number(f, lambda r, c, w: [r, c, w + 1], None), (True, True, True)),
    "table of headings": (lambda f: by_number(f, lambda r, c, w: w, -1), (False, True, True)),
    "dictionary": (lambda f: {n: {"at": (r, c), "way": w} for r, c, w, n in f}, (True, True, True)),
}


def readings(held, make):
    """What each recognised layout makes of fish that it was not learned from."""
    random = Random(1)
    examples = [Example(value(held(fish)), checkpoint(fish)) for fish in (make(random) for _ in range(6))]
    fresh = make(random)
    layouts = infer_layouts(examples, GEOMETRY, lambda route: True)
    return {
        each.view for each in layouts if checkpoint(fresh).matches(each.view, each.read(value(held(fresh))))
    }


@pytest.mark.parametrize("name", CROWDS)
def test_a_crowd_is_read_with_its_headings(name):
    assert View("fish", cell=True, heading=True) in readings(CROWDS[name], crowd)


@pytest.mark.parametrize("name", NUMBERED)
def test_numbered_fish_are_read(name):
    held, parts = NUMBERED[name]
    assert View("fish", *parts) in readings(held, numbered)


def test_counts_alone_give_no_headings():
    assert readings(lambda f: grid(lambda r, c: len(ways(f, r, c))), crowd) == {View("fish", cell=True)}


def junk(random, depth):
    if not depth or random.random() < 0.2:
        return random.choice([None, "x", 1.5, *range(-1, 9)])
    items = [junk(random, depth - 1) for _ in range(random.randrange(6))]
    return random.choice([items, {(nth, random.randrange(4)): item for nth, item in enumerate(items)}])


@pytest.mark.parametrize("make", [crowd, numbered])
def test_nothing_is_found_in_junk(make):
    random = Random(2)
    for _ in range(40):
        examples = [Example(value(junk(random, 4)), checkpoint(make(random))) for _ in range(3)]
        assert [
            each for each in infer_layouts(examples, GEOMETRY, lambda route: True) if each.view.parts > 1
        ] == []
