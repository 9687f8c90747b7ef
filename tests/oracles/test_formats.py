import pytest

from oracles.reading import IllegalInput
from oracles.replication.model import BOJ, PACMAN, Case, Fish
from oracles.teen_shark import model as teen_shark
from properties.replication import REPLICATION

BOARD = "7 6 2 3 15 6 9 8\n3 1 1 8 14 7 10 1\n6 1 13 6 4 3 11 4\n16 1 8 7 5 2 12 2\n"


def refusal(parse, text):
    with pytest.raises(IllegalInput) as error:
        parse(text.replace("/", "\n"))
    return str(error.value).replace(", but must be a whole number from", ";")


def test_replication_is_read_and_written():
    text, case = "2 100\n1 4 8\n4 1 1\n4 3\n", Case((Fish((1, 4), 8), Fish((4, 1), 1)), 100, (4, 3))
    assert BOJ.parse(text) == case
    assert BOJ.write(case) == text


@pytest.mark.parametrize("heading", range(1, 9))
def test_pacman_has_the_hunter_first_and_its_own_headings(heading):
    text, case = f"1 25\n1 4\n2 3 {heading}\n", Case((Fish((2, 3), (3 - heading) % 8 + 1),), 25, (1, 4))
    assert PACMAN.parse(text) == case
    assert PACMAN.write(case) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0 1/1 1", "line 1: M, the number of fish, is 0; 1 to 10"),
        ("11 1", "line 1: M, the number of fish, is 11; 1 to 10"),
        ("1 101", "line 1: S, the number of rounds, is 101; 1 to 100"),
        ("2 1/1 1 1/5 1 1", "line 3: the row of fish 2 is 5; 1 to 4"),
        ("1 1/1 0 1", "line 2: the column of fish 1 is 0; 1 to 4"),
        ("1 1/1 1 9", "line 2: the heading of fish 1 is 9; 1 to 8"),
        ("1 1/1 1 1/0 1", "line 3: the shark's row is 0; 1 to 4"),
        ("1 1/1 1 1/1 5", "line 3: the shark's column is 5; 1 to 4"),
        ("1 1/1 1 1", "the input ends after line 2: the shark's row is missing"),
        ("1 1/1 1 1/1 1/2", "line 4: '2' comes after the end of the case"),
    ],
)
def test_an_illegal_replication_input_is_named(text, message):
    assert refusal(BOJ.parse, text) == message


def test_pacman_has_fewer_rounds():
    assert refusal(PACMAN.parse, "1 26/1 1/1 1 1") == "line 1: S, the number of rounds, is 26; 1 to 25"


@pytest.mark.parametrize("rounds", [27, 100])
def test_past_the_cap_the_longest_legal_run_is_named(rounds):
    assert refusal(REPLICATION.validate, f"5 {rounds}/4 3 5/1 3 5/2 4 2/2 1 6/3 4 4/4 2") == (
        f"S is {rounds}, but the grid holds more than 1,000,000 fish in round 27; "
        "the longest legal S for these fish is 26"
    )


def test_teen_shark_is_read_and_written():
    case = teen_shark.parse(BOARD)
    assert (case[0], case[4], case[-1]) == ((7, 6), (3, 1), (12, 2))
    assert teen_shark.write(case) == BOARD


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BOARD.replace("16 1", "17 1"), "line 4: the number of the fish at (3, 0) is 17; 1 to 16"),
        (BOARD.replace("14 7", "14 9"), "line 2: the heading of the fish at (1, 2) is 9; 1 to 8"),
        (BOARD.replace("13 6", "2 6"), "line 3: fish 2 is already on line 1; each of 1 to 16 appears once"),
        (BOARD + "33", "line 5: '33' comes after the end of the case"),
    ],
    ids=["number", "heading", "twice", "more"],
)
def test_an_illegal_teen_shark_input_is_named(text, message):
    assert refusal(teen_shark.parse, text) == message
