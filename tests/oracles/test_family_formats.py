"""What the readers of the other shark problems accept, and what they say of the rest. `/` is a line break."""

import pytest

from oracles.reading import IllegalInput
from sharkcheck.problem.discovery import named

LINES = "/1 2 3 4" * 8
PUPILS = "/2 1 3 4 5/3 1 2 4 5/4 1 2 3 5/5 1 2 3 4/6 1 2 3 4/7 1 2 3 4/8 1 2 3 4/9 1 2 3 4"
ICE = "/0 0 0 0" * 3


def refusal(id, text):
    with pytest.raises(IllegalInput) as error:
        named(id).validate(text.replace("/", "\n"))
    return str(error.value)


# An input with {} for one number, what that is called, its line, and its limits. A limit that the rest of
# the input does not fit is in brackets: the reader must get past it, and may then refuse something else.
LIMITS = [
    ("16236", "{}/9 0/0 0", "the side of the grid N", 1, 2, [20]),
    ("16236", "2/1 0/0 {}", "the number at (2, 2)", 3, [0], 9),
    ("19237", "{} 2 1/1 0/0 2/1 1" + LINES, "the side of the grid N", 1, 2, [20]),
    ("19237", "2 {} 1/1 0/0 2/1 1" + LINES, "the number of sharks M", 1, 2, [4]),
    ("19237", "2 2 {}/1 0/0 2/1 1" + LINES, "the lifetime of smell k", 1, 1, 1000),
    ("19237", "2 2 1/1 0/0 {}/1 1" + LINES, "the number at (2, 2)", 3, [0], 2),
    ("19237", "2 2 1/1 0/0 2/1 {}" + LINES, "the heading of shark 2", 4, 1, 4),
    ("19237", "2 2 1/1 0/0 2/1 1" + LINES[:-1] + "{}", "a preference of shark 2 for heading 4", 12, [1], 4),
    ("17143", "{} 2 0", "the number of rows R", 1, 2, 100),
    ("17143", "2 {} 0", "the number of columns C", 1, 2, 100),
    ("17143", "2 3 {}", "the number of sharks M", 1, 0, [6]),
    ("17143", "2 3 1/{} 1 1 1 1", "the row of shark 1", 2, 1, 2),
    ("17143", "2 3 1/1 {} 1 1 1", "the column of shark 1", 2, 1, 3),
    ("17143", "2 3 1/1 1 {} 1 1", "the speed of shark 1", 2, 0, 1000),
    ("17143", "2 3 1/1 1 1 {} 1", "the heading of shark 1", 2, 1, 4),
    ("17143", "2 3 1/1 1 1 1 {}", "the size of shark 1", 2, 1, 10000),
    ("20056", "{} 0 1", "the side of the grid N", 1, 4, 50),
    ("20056", "4 {} 1", "the number of fireballs M", 1, 0, [16]),
    ("20056", "4 0 {}", "the number of moves K", 1, 1, 1000),
    ("20056", "4 1 1/{} 1 1 1 1", "the row of fireball 1", 2, 1, 4),
    ("20056", "4 1 1/1 {} 1 1 1", "the column of fireball 1", 2, 1, 4),
    ("20056", "4 1 1/1 1 {} 1 1", "the mass of fireball 1", 2, 1, 1000),
    ("20056", "4 1 1/1 1 1 {} 1", "the speed of fireball 1", 2, 1, 1000),
    ("20056", "4 1 1/1 1 1 1 {}", "the heading of fireball 1", 2, 0, 7),
    ("20057", "{}/0 0 0/0 0 0/0 0 0", "the side of the grid N", 1, 3, [499]),
    ("20057", "3/0 0 {}/0 0 0/0 0 0", "the number at (1, 3)", 2, 0, 1000),
    ("20058", "{} 1/0 0 0 0" + ICE + "/0", "the exponent N", 1, 2, [6]),
    ("20058", "2 {}/0 0 0 0" + ICE + "/0", "the number of firestorms Q", 1, 1, [1000]),
    ("20058", "2 1/0 {} 0 0" + ICE + "/0", "the number at (1, 2)", 2, 0, 100),
    ("20058", "2 2/0 0 0 0" + ICE + "/0 {}", "the level of round 2", 6, 0, 2),
    ("21608", "{}/1 2 3 4 5" + PUPILS, "the side of the grid N", 1, 3, [20]),
    ("21608", "3/{} 2 3 4 5" + PUPILS, "the number of a pupil", 2, 1, [9]),
    ("21608", "3/1 2 3 4 {}" + PUPILS, "a pupil whom pupil 1 likes", 2, [1], 9),
    ("21609", "{} 1/1", "the side of the grid N", 1, 1, [20]),
    ("21609", "1 {}/1", "the number of colours M", 1, 1, 5),
    ("21609", "1 3/{}", "the number at (1, 1)", 2, -1, 3),
    ("21610", "{} 1/0 0/0 0/1 1", "the side of the grid N", 1, 2, [50]),
    ("21610", "2 {}/0 0/0 0/1 1", "the number of moves M", 1, 1, [100]),
    ("21610", "2 1/0 0/{} 0/1 1", "the number at (2, 1)", 3, 0, 100),
    ("21610", "2 1/0 0/0 0/{} 1", "the heading of round 1", 4, 1, 8),
    ("21610", "2 1/0 0/0 0/1 {}", "the distance of round 1", 4, 1, 50),
    ("21611", "{} 1/0 0 0/0 0 0/0 0 0/1 1", "the side of the grid N", 1, 3, [49]),
    ("21611", "3 {}/0 0 0/0 0 0/0 0 0/1 1", "the number of blizzards M", 1, 1, [100]),
    ("21611", "3 1/0 0 0/{} 0 0/0 0 0/1 1", "the number at (2, 1)", 3, 0, 3),
    ("21611", "3 1/0 0 0/0 0 0/0 0 0/{} 1", "the heading of round 1", 5, 1, 4),
    ("21611", "5 1" + "/0 0 0 0 0" * 5 + "/1 {}", "the distance of round 1", 7, 1, 2),
    ("23291", "{} 0/1 2 3 4", "the number of tanks N", 1, 4, [100]),
    ("23291", "4 {}/1 2 3 4", "the difference K", 1, 0, 10),
    ("23291", "4 0/1 2 {} 4", "the number of fish in tank 3", 2, 1, 10000),
]


@pytest.mark.parametrize(("id", "text", "what", "line", "low", "high"), LIMITS)
def test_a_number_past_its_limit_is_named_with_its_place_and_its_limits(id, text, what, line, low, high):
    fitting = [limit for limit in (low, high) if isinstance(limit, int)]
    [low], [high] = ([limit] if isinstance(limit, int) else limit for limit in (low, high))
    for limit in fitting:
        legal = text.format(limit).replace("/", "\n") + "\n"
        assert named(id).normalize(legal.replace("\n", " \r\n")) == legal
    for past in (low - 1, high + 1):
        message = f"line {line}: {what} is {past}, but must be a whole number from {low} to {high}"
        assert refusal(id, text.format(past)) == message


@pytest.mark.parametrize(
    ("id", "text", "message"),
    [
        ("16236", "2/9 6/0 7", "line 3: the number at (2, 2) is 7, but must be from 0 to 6, or 9"),
        ("16236", "2/9 0/0 9", "line 3: the shark is already on line 2, and may appear only once"),
        ("16236", "2/1 0/0 0", "the grid has no shark, but exactly one cell must be 9"),
        ("19237", "2 2 1/1 0/0 1", "line 3: shark 1 is already on line 2, and may appear only once"),
        ("19237", "2 2 1/1 0/0 0", "shark 2 is not on the grid"),
        (
            "19237",
            "2 3 1/1 3/0 2",
            "shark 3 at (1, 2) has no empty neighbour, but every shark must start with one",
        ),
        (
            "19237",
            "2 2 1/1 0/0 2/1 1/1 2 3 3",
            "line 5: a line of preferences of shark 1 must hold each of 1 to 4 once",
        ),
        (
            "17143",
            "2 2 2/1 2 0 1 1/1 2 0 1 2",
            "line 3: the cell (1, 2) is already on line 2, and may appear only once",
        ),
        (
            "17143",
            "2 2 2/1 2 0 1 5/2 1 0 1 5",
            "line 3: the size 5 is already on line 2, and may appear only once",
        ),
        (
            "20056",
            "4 2 1/1 2 1 1 1/1 2 2 2 2",
            "line 3: the cell (1, 2) is already on line 2, and may appear only once",
        ),
        ("20057", "4", "line 1: the side of the grid N is 4, but must be odd"),
        ("20057", "3/0 0 0/0 7 0/0 0 0", "the centre, (2, 2), is 7, but must be 0"),
        ("20057", "5" + "/1 2 3 4 5" * 5, "the centre, (3, 3), is 3, but must be 0"),
        (
            "21608",
            "3/2 1 3 4 5" + PUPILS,
            "line 3: the list of pupil 2 is already on line 2, and may appear only once",
        ),
        ("21608", "3/1 2 3 4 1", "line 2: pupil 1 and the four whom that pupil likes must all differ"),
        ("21608", "3/1 2 3 4 4", "line 2: pupil 1 and the four whom that pupil likes must all differ"),
        ("21611", "4 1", "line 1: the side of the grid N is 4, but must be odd"),
        ("21611", "3 1/0 0 0/0 2 0/0 0 0/1 1", "the centre, (2, 2), is 2, but must be 0"),
        (
            "21611",
            "3 1/0 0 0/1 0 0/0 0 2/1 1",
            "the marble at (3, 3) comes after the empty cell (3, 1), "
            "but the marbles must fill the spiral with no gap",
        ),
        (
            "21611",
            "3 1/0 0 0/2 0 1/1 1 1/1 1",
            "four equal marbles follow each other from (3, 1), but an input may have at most three",
        ),
        ("23291", "6 0", "line 1: the number of tanks N is 6, but must be a multiple of 4"),
    ],
)
def test_a_broken_guarantee_is_named_with_its_place(id, text, message):
    assert refusal(id, text) == message


@pytest.mark.parametrize("id", dict.fromkeys(id for id, *_ in LIMITS))
def test_nothing_may_follow_a_case(id):
    assert "'5' comes after the end of the case" in refusal(id, next(iter(named(id).samples)) + "5")


@pytest.mark.parametrize(
    ("id", "kib"), [("16236", 64), ("20056", 128), ("17143", 512), ("20057", 2048)], ids=str
)
def test_the_cap_on_an_input_follows_the_problem(id, kib):
    text = next(iter(named(id).samples))
    assert named(id).max_input_bytes == kib * 1024
    assert named(id).normalize(text.ljust(kib * 1024)) == text
    assert refusal(id, text.ljust(kib * 1024 + 1)) == f"the input is over {kib} KiB"
