"""Whole runs. `python -m benchmarks.tracing` measures many more programs and faults."""

import pytest

from benchmarks.planted import right_programs
from benchmarks.tracing import SPOILER, located
from properties.sharks.board import BOARD
from properties.sharks.tracer.comparison import compare
from properties.sharks.tracer.facts import FISH_CELLS, SHARK_CELL, SMELL
from properties.sharks.tracer.game_tree import game_tree
from sharkcheck.building.build import build
from sharkcheck.i18n import say
from sharkcheck.problem.discovery import named
from sharkcheck.problem.picture import differences
from sharkcheck.source.reading import Source
from sharkcheck.tracing.locate import locate
from tests.programs import EXAMPLES

REPLICATION, TEEN_SHARK = named("23290"), named("19236")

COUNTS = """\
m, s = map(int, input().split())
ways = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
board = [[[] for _ in range(4)] for _ in range(4)]
smell = [[0] * 4 for _ in range(4)]
for _ in range(m):
    r, c, d = map(int, input().split())
    board[r - 1][c - 1].append(d - 1)
shark = tuple(int(word) - 1 for word in input().split())
cells = [(r, c) for r in range(4) for c in range(4)]

def ahead(cell, d):
    return cell[0] + ways[d][0], cell[1] + ways[d][1]

def swim(old):
    new = [[[] for _ in range(4)] for _ in range(4)]
    for r, c in cells:
        for d in old[r][c]:
            to, way = (r, c), d
            for turn in range(8):
                y, x = ahead((r, c), (d - turn) % 8)
                if (y, x) in cells and (y, x) != shark and not smell[y][x]:
                    to, way = (y, x), (d - turn) % 8
                    break
            new[to[0]][to[1]].append(way)
    return new

for _ in range(s):
    moved = swim(board)
    routes = [[shark]]
    for _ in range(3):
        routes = [way + [ahead(way[-1], d)] for way in routes for d in (2, 0, 6, 4)]
        routes = [way for way in routes if way[-1] in cells]
    route = max(routes, key=lambda way: sum(len(moved[r][c]) for r, c in set(way[1:])))
    shark = route[-1]
    for r, c in route[1:]:
        if moved[r][c]:
            moved[r][c] = []
            smell[r][c] = 3
    for r, c in cells:
        smell[r][c] = max(smell[r][c] - 1, 0)
    for r, c in cells:
        board[r][c] += moved[r][c]
print(sum(len(board[r][c]) for r, c in cells))
"""
CHOICES = """\
import copy
ways = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
rows = [list(map(int, input().split())) for _ in range(4)]
start = {(r, c): [rows[r][2 * c], rows[r][2 * c + 1] - 1] for r in range(4) for c in range(4)}

def play(sea, y, x):
    sea = copy.deepcopy(sea)
    meal, way = sea[y, x]
    sea[y, x] = [0, 0]
    for number in range(1, 17):
        for (r, c), fish in sea.items():
            if fish[0] == number:
                while (to := (r + ways[fish[1]][0], c + ways[fish[1]][1])) not in sea or to == (y, x):
                    fish[1] = (fish[1] + 1) % 8
                sea[r, c], sea[to] = sea[to], fish
                break
    best = 0
    for far in (3, 2, 1):
        to = y + far * ways[way][0], x + far * ways[way][1]
        if to in sea and sea[to][0]:
            best = max(best, play(sea, *to))
    return meal + best

print(play(start, 0, 0))
"""
PLAIN = "1 {} 2 1 3 1 4 1 5 1 6 1 7 1 8 1 9 1 10 1 11 1 12 1 13 1 14 1 15 1 16 1"


def difference(problem, source, old, new, text):
    assert source.count(old) == 1
    return located(problem, source.replace(old, new), text).difference


def line_of(source, text):
    return source[: source.index(text)].count("\n") + 1


def test_a_wrong_turn_is_shown_on_the_line_that_stores_it():
    found = difference(REPLICATION, COUNTS, "append(way)", "append(d)", "1 2 1 1 3 3 4")
    line = line_of(COUNTS, "append(way)")
    assert (found.round, found.phase, found.variable, found.line) == (1, "swim", "new", line)
    assert found.sentence == (
        f"Round 1, swim. After line {line}, `new` has a fish heading ↑ at (2, 1); "
        "the rules give a fish heading ↓ at (2, 1)."
    )
    assert [each.at for each in differences(found.expected, found.got)] == [(2, 1)]


def test_what_was_not_read_is_not_drawn():
    swim = game_tree(REPLICATION.tracer.game, "1 2 1 3 5 1 2")[1].checkpoints["swim"]

    def drawn(unseen):
        grid = compare(swim, FISH_CELLS, {}, unseen).got.grids[BOARD]
        return {say(item.kind.name) for row in grid for cell in row for item in cell}

    assert drawn(set()) == {"shark", "smell"}
    assert drawn({SHARK_CELL}) == {"smell"}
    assert drawn({SMELL}) == {"shark"}


@pytest.mark.slow
def test_smell_that_goes_early_is_blamed_before_the_swim_that_it_spoils():
    found = difference(REPLICATION, COUNTS, "smell[r][c] = 3", "smell[r][c] = 2", "1 3 1 3 5 1 2")
    assert (found.round, found.phase, found.variable) == (2, "fade", "smell")
    assert found.line == line_of(COUNTS, "smell[r][c] = max")


@pytest.mark.slow
def test_a_program_that_is_wrong_in_every_swim_is_not_unreadable():
    found = difference(
        REPLICATION, COUNTS, "ahead((r, c), (d - turn) % 8)", "ahead((r, c), (turn - d) % 8)", "1 2 2 2 3 4 4"
    )
    assert (found.round, found.phase) == (1, "swim")


@pytest.mark.slow
def test_a_choice_that_is_never_tried():
    found = difference(TEEN_SHARK, CHOICES, "(3, 2, 1)", "(2, 1)", PLAIN.format(7))
    assert found.sentence == (
        "Round 2, hunt. The shark can go from (0, 0) to (0, 3), but the program never tries that choice."
    )


@pytest.mark.slow
def test_a_board_shared_between_choices_is_the_fault_of_the_next_hunt():
    found = difference(TEEN_SHARK, CHOICES, "copy.deepcopy(sea)", "dict(sea)", PLAIN.format(7))
    assert (found.phase, found.variable) == ("hunt", "sea")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [("1] - 1]", "1] % 8]", "turned by the same angle"), ("start, 0, 0", "start, 0, 1", "on another cell")],
)
def test_a_wrong_setup_is_not_blamed_on_the_first_swim(old, new, advice):
    found = located(TEEN_SHARK, CHOICES.replace(old, new), PLAIN.format(7))
    assert found.difference is None
    assert advice in found.note


@pytest.mark.slow
def test_a_later_fault_is_not_called_first_after_wrong_smell():
    source = COUNTS.replace("    shark = route", "    smell[route[1][0]][route[1][1]] = 3\n    shark = route")
    assert difference(REPLICATION, source, "set(way[1:])", "way[1:]", "1 3 1 1 1 4 4") is None


@pytest.mark.slow
def test_a_shark_is_named_by_the_argument_and_not_by_the_global_that_it_came_from():
    source = (
        CHOICES.replace("y, x):\n    sea =", "y, x, way):\n    sea =")
        .replace("meal, way = sea[y, x]", "meal = sea[y, x][0]")
        .replace("print(play(start, 0, 0))", "first = start[0, 0][1]\nprint(play(start, 0, 0, first))")
    )
    found = difference(TEEN_SHARK, source, "*to)", "*to, way)", PLAIN.format(7))
    assert (found.round, found.phase, found.variable) == (2, "hunt", "way")


def test_a_right_state_gets_no_difference_even_if_the_answer_is_wrong():
    source = (EXAMPLES / "teen_shark" / "solution.py").read_text(encoding="utf-8")
    found = located(TEEN_SHARK, source + SPOILER, PLAIN.format(6))
    assert found.difference is None
    assert "follow the rules" in found.note


@pytest.mark.slow
def test_a_table_that_keeps_its_eaten_fish_is_matched_to_the_right_choice():
    (program,) = (each for each in right_programs() if each.name == "teen_shark/table_undo")
    case = "4 7 16 1 7 5 5 1 1 5 12 2 15 5 8 5 2 7 13 7 11 2 10 5 14 2 6 2 3 5 9 1"
    assert located(TEEN_SHARK, program.source + SPOILER, case).difference is None


@pytest.mark.slow
@pytest.mark.parametrize("source", ["print(len(input()))", "input()\n[][0]"])
def test_a_program_with_no_board_gets_one_line(source):
    found = located(REPLICATION, source, "1 1 1 1 1 1 1")
    assert found == (None, "The board could not be found among the program's variables.")


@pytest.mark.slow
def test_a_program_that_never_gets_past_its_first_meal_is_not_told_that_its_headings_are_turned():
    source = CHOICES.replace("return meal + best", "return meal")
    found = located(TEEN_SHARK, source, PLAIN.format(7))
    assert found.difference is None
    assert "how the answer is worked out" in found.note


@pytest.mark.slow
def test_a_shark_that_is_read_wrongly_is_not_blamed_on_its_hunt():
    source = COUNTS.replace("shark = tuple(int(word) - 1 for word in input().split())", "shark = 1, 1")
    found = located(REPLICATION, source + SPOILER, "1 1 4 3 7 1 1")
    assert found.difference is None
    assert "starting cell" in found.note


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "text", "phase"),
    [
        ("new[to[0]][to[1]]", "new[to[1]][to[0]]", "1 1 1 2 5 4 1", "swim"),
        ("board[r][c] += moved[r][c]", "pass", "1 1 1 1 5 4 4", "clone"),
        ("+= moved[r][c]", "+= moved[r][c] * 2", "1 1 1 4 1 3 1", "clone"),
        ("in route[1:]:", "in cells[4:]:", "1 1 4 1 5 1 4", "hunt"),
        ("smell[r][c] = 3", "smell[c][r] = 3", "1 4 4 2 1 3 2", "hunt"),
    ],
    ids=[
        "fish transposed",
        "board never changes",
        "survivors doubled",
        "hunt always wrong",
        "smell transposed",
    ],
)
def test_a_phase_that_is_wrong_in_every_calibration_run_is_still_found(old, new, text, phase):
    found = difference(REPLICATION, COUNTS, old, new, text)
    assert (found.round, found.phase) == (1, phase)


@pytest.mark.slow
def test_a_swim_that_is_never_right_is_found_in_a_layout_of_its_own():
    source = (
        COUNTS.replace("new = [[[] for _ in range(4)] for _ in range(4)]", "new = []")
        .replace("new[to[0]][to[1]].append(way)", "new.append((*to, way))")
        .replace("    moved = swim(board)\n", "    swum = swim(board)\n")
        .replace("len(moved[r][c]) for r, c in set(way[1:])", "fish[:2] in way[1:] for fish in swum")
        .replace("if moved[r][c]:", "if any(fish[:2] == (r, c) for fish in swum):")
        .replace("moved[r][c] = []", "swum = [fish for fish in swum if fish[:2] != (r, c)]")
        .replace("+= moved[r][c]", "+= [fish[2] for fish in swum if fish[:2] == (r, c)]")
    )
    found = difference(REPLICATION, source, "if (y, x) in cells", "if x and (y, x) in cells", "1 1 1 1 7 1 4")
    assert (found.round, found.phase) == (1, "swim")


@pytest.mark.slow
def test_a_choice_that_wraps_round_the_grid_is_found_though_it_adds_rounds():
    old = "if to in sea and sea[to][0]:"
    new = "if max(to) < 4 and (to := (to[0] % 4, to[1] % 4)) and sea[to][0]:"
    found = difference(TEEN_SHARK, CHOICES, old, new, PLAIN.format(1))
    assert (found.round, found.phase) == (2, "hunt")
    assert "cannot choose" in found.sentence


@pytest.mark.slow
def test_a_legal_choice_that_is_tried_again_is_not_called_forbidden():
    found = difference(TEEN_SHARK, CHOICES, "for far in (3, 2, 1):", "for far in (1, 1, 1):", PLAIN.format(7))
    assert "choose" not in (found.sentence if found else "")
    assert "no choice left" not in (found.sentence if found else "")


@pytest.mark.slow
def test_a_choice_off_the_grid_is_not_shown_as_a_cell():
    source = CHOICES.replace("sea[y, x]", "sea[y % 4, x % 4]").replace("== (y, x)", "== (y % 4, x % 4)")
    new = "-2 < min(to) <= max(to) < 4 and sea[to[0] % 4, to[1] % 4][0]"
    found = difference(TEEN_SHARK, source, "to in sea and sea[to][0]", new, PLAIN.format(1))
    assert (found.round, found.phase) == (2, "hunt")
    assert "could not be read for certain" in found.sentence


@pytest.mark.slow
def test_a_solution_is_traced_with_its_helper_module(tmp_path):
    first, ways, *rest = COUNTS.replace("append(way)", "append(d)").split("\n")
    (tmp_path / "compass.py").write_text(ways, encoding="utf-8")
    source = Source(tmp_path / "main.py", "\n".join([first, "from compass import ways", *rest]))
    found = locate(REPLICATION.tracer, build(source), "1 2\n1 1 3\n3 4\n").difference
    assert (found.round, found.phase, found.variable) == (1, "swim", "new")


@pytest.mark.slow
def test_a_call_that_only_tests_a_choice_is_no_round():
    source = (
        CHOICES.replace(
            "x):\n    sea =", "x):\n    if (y, x) not in sea or not sea[y, x][0]: return 0\n    sea ="
        )
        .replace("if to in sea and sea[to][0]:", "if far:")
        .replace("(3, 2, 1)", "(1, 2, 3, 4)")
    )
    found = difference(TEEN_SHARK, source, "copy.deepcopy(sea)", "dict(sea)", PLAIN.format(7))
    assert (found.phase, found.variable) == ("hunt", "sea")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("problem", "source", "text"),
    [
        (REPLICATION, COUNTS.replace("swim(board)", "[[x[:] for x in r] for r in board]"), "1 1 1 3 1 3 1"),
        (TEEN_SHARK, CHOICES.replace("range(1, 17)", "()"), PLAIN.format(7)),
    ],
    ids=["routes", "rows as read"],
)
def test_another_variable_is_not_taken_for_a_swim_that_never_happens(problem, source, text):
    assert located(problem, source, text).difference is None
