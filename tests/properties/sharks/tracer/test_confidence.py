"""Programs whose variables invite a misreading. A value that they never held must not be stated."""

import pytest

from benchmarks.tracing import located
from properties.sharks.board import BOARD, FISH
from sharkcheck.problem.discovery import named

REPLICATION, TEEN_SHARK = named("23290"), named("19236")

RECORDS = """\
m, s = map(int, input().split())
ways = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
cells = [(r, c) for r in range(1, 5) for c in range(1, 5)]
fish = [tuple(map(int, input().split())) for _ in range(m)]
shark = tuple(map(int, input().split()))
smell = {}

def ahead(cell, d):
    return cell[0] + ways[d][0], cell[1] + ways[d][1]

def swim(r, c, d):
    for turn in range(8):
        to = ahead((r, c), (d - turn) % 8)
        if to in cells and to != shark and to not in smell:
            return (*to, (d - turn) % 8)
    return r, c, d

def hunt(prey):
    routes = [[shark]]
    for _ in range(3):
        routes = [way + [ahead(way[-1], d)] for way in routes for d in (2, 0, 6, 4)]
        routes = [way for way in routes if way[-1] in cells]
    most, best = -1, [(0, 0)] * 3
    for way in routes:
        catch = sum(cell in way[1:] for cell in prey)
        if catch > most:
            most, best = catch, way[1:]
    return best

"""
HEADINGS_FROM_0 = (
    RECORDS
    + """\
for _ in range(s):
    moved = [swim(r, c, d - 1) for r, c, d in fish]
    route = hunt([each[:2] for each in moved])
    shark = route[-1]
    smell = {cell: left - 1 for cell, left in smell.items() if left > 1}
    smell |= {each[:2]: 2 for each in moved if each[:2] in route}
    moved = [each for each in moved if each[:2] not in route]
    fish = fish + [(r, c, d + 1) for r, c, d in moved]
print(len(fish))
"""
)
CORPSES = (
    RECORDS
    + """\
table = [(r, c, d - 1, -1) for r, c, d in fish]
for _ in range(s):
    eggs = [each for each in table if each[3] < 0]
    table = [(*swim(*each[:3]), -1) if each[3] < 0 else each for each in table]
    route = hunt([each[:2] for each in table if each[3] < 0])
    shark = route[-1]
    table = [(*each[:3], 3) if each[3] < 0 and each[:2] in route else each for each in table]
    table = [(*each[:3], max(each[3] - 1, -1)) for each in table if each[3] != 1]
    smell = [each[:2] for each in table if each[3] > 0]
    table = table + eggs
print(sum(each[3] < 0 for each in table))
"""
)
ZERO_FOR_EATEN = """\
ways = [None, (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
rows = [list(map(int, input().split())) for _ in range(4)]
start = {(r, c): rows[r][2 * c : 2 * c + 2] for r in range(4) for c in range(4)}

def play(sea, y, x):
    meal, way = sea[y, x]
    sea[y, x][1] = 0
    sea = {cell: fish[:] for cell, fish in sea.items()}
    for number in range(1, 17):
        for (r, c), fish in sea.items():
            if fish[0] == number and fish[1]:
                while (to := (r + ways[fish[1]][0], c + ways[fish[1]][1])) not in sea or to == (y, x):
                    fish[1] = fish[1] % 8 + 1
                sea[r, c], sea[to] = sea[to], fish
                break
    best = 0
    for far in (1, 2, 3):
        to = y + far * ways[way][0], x + far * ways[way][1]
        if to in sea and sea[to][1]:
            best = max(best, play(sea, *to))
    return meal + best

print(play(start, 0, 0))
"""
CONVERTED_FIRST = (
    HEADINGS_FROM_0.replace(
        "for _ in range(s):", "fish = [(r, c, d - 1) for r, c, d in fish]\nfor _ in range(s):"
    )
    .replace("swim(r, c, d - 1)", "swim(r, c, d)")
    .replace("d + 1", "d")
)
UNREAD = "could not be read for certain"
TOO_LITTLE = "The program's variables show too little to tell where it first leaves the rules."


def spoilt(source, old, new, text):
    assert old in source
    return located(REPLICATION, source.replace(old, new), text)


def assert_only_the_phase_is_named(found, *where):
    assert (found.round, found.phase, found.variable) == where
    assert UNREAD in found.sentence
    assert {
        cell for picture in (found.expected, found.got) for row in picture.grids[BOARD] for cell in row
    } == {""}


@pytest.mark.slow
def test_headings_from_0_are_not_read_as_those_of_the_input():
    found = spoilt(CONVERTED_FIRST, "(d - turn)", "(d + turn)", "1 1 1 1 1 1 4").difference
    assert found.sentence.endswith(
        "`moved` has a fish heading → at (1, 2); the rules give a fish heading ↓ at (2, 1)."
    )


@pytest.mark.slow
def test_a_right_swim_is_not_blamed_for_headings_that_are_numbered_in_its_own_way():
    assert spoilt(HEADINGS_FROM_0, "fish = fish + [", "fish = [", "1 1 1 1 1 3 3") == (None, TOO_LITTLE)


@pytest.mark.slow
def test_headings_that_no_swim_bears_out_are_not_stated():
    source = CORPSES.replace("(r, c, d - 1, -1)", "(r, c, d % 8, -1)")
    found = located(REPLICATION, source, "1 1 2 2 1 1 4")
    assert found.difference.sentence.endswith(
        "`table` has a fish at (1, 1); the rules give a fish at (2, 1)."
    )
    fish = [
        item
        for row in found.difference.got.grids[BOARD]
        for cell in row
        for item in cell
        if item.kind == FISH
    ]
    assert [each.direction for each in fish] == [None]


@pytest.mark.slow
def test_a_mark_for_an_eaten_fish_is_not_read_as_a_heading():
    case = "1 5 2 1 3 1 4 1 5 1 6 1 7 1 8 1 9 1 10 1 11 1 12 1 13 1 14 1 15 1 16 1"
    assert_only_the_phase_is_named(located(TEEN_SHARK, ZERO_FOR_EATEN, case).difference, 2, "hunt", "sea")


@pytest.mark.slow
def test_a_corpse_is_not_counted_as_a_fish():
    source = CORPSES.replace("table = table + eggs", "table = table + eggs[1:]")
    found = located(REPLICATION, source, "1 1 1 1 1 3 1")
    assert_only_the_phase_is_named(found.difference, 1, "clone", "table")


@pytest.mark.slow
@pytest.mark.parametrize(("start", "variable"), [("0, [(0, 0)] * 3", "shark"), ("0, []", "route")])
def test_a_route_that_was_not_found_is_neither_a_cell_nor_no_shark(start, variable):
    found = spoilt(CONVERTED_FIRST, "-1, [(0, 0)] * 3", start, "1 5 2 4 1 2 3")
    assert_only_the_phase_is_named(found.difference, 3, "hunt", variable)
