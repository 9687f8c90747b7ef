import re
import subprocess

import pytest

from properties.sharks.tracer import trace_code
from sharkcheck.building import compiler, toolchain
from sharkcheck.building.languages import CPP, C
from sharkcheck.problem.discovery import named
from sharkcheck.problem.picture import differences
from sharkcheck.running.supervisor import monitor
from tests.programs import EXAMPLES

REPLICATION, PACMAN, TEEN_SHARK = map(named, ("23290", "pacman", "19236"))
CASE = "1 2 1 1 3 3 4"
PACMAN_CASE = "1 2 3 4 1 1 1"  # the same case, in that judge's format
BOARD = "1 7 2 1 3 1 4 1 5 1 6 1 7 1 8 1 9 1 10 1 11 1 12 1 13 1 14 1 15 1 16 1"
RIGHT = "Every state that the program printed follows the rules."


def lines(problem, case):
    """What a right program would print."""
    for frame in problem.tracer.game.frames(case):
        board, words = frame.board, ["sharkcheck", frame.round, frame.phase]
        for row, tiles in enumerate(board.tiles, board.origin):
            for column, tile in enumerate(tiles, board.origin):
                for way, many, number in tile.fish:
                    words += [
                        "fish",
                        row,
                        column,
                        problem.tracer.game.headings.index(way) + 1,
                        number or many,
                    ]
                words += ["shark", row, column] * bool(tile.shark) + ["smell", row, column] * (
                    tile.smell is not None
                )
        yield " ".join(map(str, words))


def locate(problem, case, *printed):
    return problem.tracer.compare_printed(case, "\r\n".join(printed))


def test_other_text_is_ignored():
    assert locate(REPLICATION, CASE, "debug 1 swim", "sharkcheck is watching") is None


@pytest.mark.parametrize(
    ("problem", "case"), [(REPLICATION, CASE), (PACMAN, PACMAN_CASE), (TEEN_SHARK, BOARD)]
)
def test_right_lines_get_no_difference(problem, case):
    assert locate(problem, case, "debug", *lines(problem, case)) == (None, RIGHT)


def test_choices_may_come_in_any_order():
    assert locate(TEEN_SHARK, BOARD, *reversed(list(lines(TEEN_SHARK, BOARD)))) == (None, RIGHT)


def test_a_wrong_fish_is_named_and_drawn():
    found = locate(
        REPLICATION, CASE, "sharkcheck 1 cast fish 1 1 3", "sharkcheck 1 swim fish 1 2 5"
    ).difference
    assert found.sentence == (
        "Round 1, swim. The program printed a fish heading → at (1, 2); "
        "the rules give a fish heading ↓ at (2, 1)."
    )
    assert [each.at for each in differences(found.expected, found.got)] == [(1, 2), (2, 1)]


def test_headings_are_those_of_the_format():
    assert locate(PACMAN, PACMAN_CASE, "sharkcheck 1 swim fish 2 1 5").note == RIGHT
    assert locate(REPLICATION, CASE, "sharkcheck 1 swim fish 2 1 5").difference


def test_counts_of_zero_may_be_printed():
    assert locate(REPLICATION, CASE, "sharkcheck 1 swim fish 2 1 7 1 fish 4 4 1 0").note == RIGHT


def test_an_item_that_is_printed_twice_is_not_said_to_differ_from_itself():
    assert locate(REPLICATION, CASE, "sharkcheck 1 swim shark 3 4 shark 3 4").note == RIGHT
    assert (
        locate(
            TEEN_SHARK, BOARD, *(f"{line} {line.split(maxsplit=3)[3]}" for line in lines(TEEN_SHARK, BOARD))
        ).note
        == RIGHT
    )


def test_a_line_without_fish_says_that_there_are_none():
    found = locate(REPLICATION, CASE, "sharkcheck 1 swim fish 2 1 7", "sharkcheck 2 swim").difference
    assert (found.round, found.phase) == (2, "swim")


def test_a_missing_choice_and_a_forbidden_one():
    first = list(lines(TEEN_SHARK, BOARD))[:2]
    assert "printed no line for that choice" in locate(TEEN_SHARK, BOARD, *first).difference.sentence
    found = locate(TEEN_SHARK, BOARD, *first, "sharkcheck 2 swim shark 1 1").difference
    assert (
        found.sentence
        == "Round 2, hunt. The program printed the shark at (1, 1), which it cannot choose from (0, 0)."
    )


def test_a_line_that_the_runner_cut_is_not_judged():
    found = REPLICATION.tracer.compare_printed(
        CASE, "sharkcheck 1 cast fish 1 1 3\nsharkcheck 1 swim\n...\n 1 7\n"
    )
    assert found.difference is None
    assert "could not be compared" in found.note


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("sharkcheck 0 swim", "counted from 1"),
        ("sharkcheck 1", "cast, swim, hunt, fade, clone"),
        ("sharkcheck 1 swim fish 1 1", "fish R C H [COUNT]"),
        ("sharkcheck 1 swim 1 1 1", "Each item"),
        ("sharkcheck 1 swim shark " + "9" * 5000 + " 1", "Each item"),
        ("sharkcheck 1 swim fish 0 1 1", "(0, 1) is off the grid"),
        ("sharkcheck 1 swim fish 1 1 0", "from 1 to 8"),
    ],
    ids=range(7),
)
def test_a_malformed_line_gets_a_note(line, reason):
    found = locate(REPLICATION, CASE, line)
    assert found.difference is None
    assert reason in found.note


def test_items_may_follow_on_lines_of_their_own():
    printed = [re.sub(" (?=fish|shark |smell)", "\nsharkcheck ", line) for line in lines(REPLICATION, CASE)]
    assert locate(REPLICATION, CASE, *printed) == (None, RIGHT)
    assert locate(REPLICATION, CASE, "sharkcheck 1 swim", "debug", "sharkcheck fish 1 2 5").difference


def test_a_state_that_the_runner_cut_between_its_lines_is_not_judged():
    errors = "sharkcheck 1 swim\nsharkcheck shark 3 4\nsharkcheck fi\n...\n 1 7\n"
    assert (
        REPLICATION.tracer.compare_printed(CASE, "sharkcheck 1 cast fish 1 1 3\n" + errors).difference is None
    )


@pytest.mark.needs("gcc", "g++")
@pytest.mark.parametrize(("language", "name"), [(C, "main.c"), (CPP, "main.cpp")], ids=["c", "cpp"])
def test_the_reports_code_with_the_documented_calls_prints_what_is_read(language, name):
    page = (EXAMPLES.parent / "docs" / "fix.md").read_text(encoding="utf-8")
    calls = re.search(r"```cpp\n(.*?)```", page, re.DOTALL)[1]
    code = REPLICATION.tracer.trace_code(CASE, language.id).code
    program = f"{code}\nint count[4][4][8];\nint main() {{ int round = 1; count[1][0][6] = 1;\n{calls}}}"
    outcome = compiler.compiled(
        toolchain.require(language), (name, "-o", compiler.EXECUTABLE), {name: program}
    )
    assert outcome.succeeded, outcome.messages
    run = subprocess.run([outcome.folder / compiler.EXECUTABLE], capture_output=True, check=True)
    assert REPLICATION.tracer.compare_printed(CASE, run.stderr.decode()).note == RIGHT


def test_the_reports_code_falls_silent_only_after_the_runner_has_cut_its_lines():
    assert trace_code.MOST_LINES * len("sharkcheck 1 cast\n") > 2 * monitor.ERRORS_KEPT


def test_a_wrong_shark_comes_with_the_right_route():
    found = locate(REPLICATION, CASE, "sharkcheck 1 hunt shark 4 4").difference
    assert found.remark.startswith("By the rules: The shark goes up, up, left and eats nothing.")
    assert "before the shark moved" in found.remark
    assert locate(REPLICATION, CASE, "sharkcheck 1 swim shark 4 4").difference.remark == ""


def test_the_boards_of_a_forbidden_choice_differ_only_in_the_shark():
    found = locate(
        TEEN_SHARK, BOARD, *list(lines(TEEN_SHARK, BOARD))[:2], "sharkcheck 2 swim shark 1 1"
    ).difference
    assert [each.at for each in differences(found.expected, found.got)] == [(0, 0), (1, 1)]


def test_the_advice_gives_the_problems_own_items_and_numbering():
    assert '"fish R C H [COUNT]", "shark R C", "smell R C"' in REPLICATION.tracer.how_to_print(CASE, "0")
    assert REPLICATION.tracer.how_to_print(CASE, "0").endswith("(1, 1).")
    assert (
        '"fish R C H NUMBER", "shark R C [H]". PHASE is one of hunt, swim;'
        in TEEN_SHARK.tracer.how_to_print(BOARD, "0")
    )
    assert TEEN_SHARK.tracer.how_to_print(BOARD, "0").endswith("(0, 0).")


def test_a_program_that_prints_no_number_gets_no_advice():
    assert REPLICATION.tracer.how_to_print(CASE, "[0]") is None


def test_a_shark_printed_with_two_headings_is_quoted_with_the_wrong_one():
    found = locate(TEEN_SHARK, BOARD, "sharkcheck 1 hunt shark 0 0 7 shark 0 0 1").difference
    assert found.sentence.endswith("printed the shark heading ↑; the rules give the shark heading →.")
