import pytest

from properties.replication import REPLICATION
from properties.replication import frames as replication
from properties.sharks.board import Choice, Swimmer, Tile
from properties.teen_shark import TEEN_SHARK
from properties.teen_shark import frames as teen_shark
from sharkcheck.problem.picture import differences


def frames_of(problem, answer, *names):
    [text] = [text for text, given in problem.samples.items() if str(given) == str(answer)]
    catalogue = problem.misreadings
    module = replication if problem is REPLICATION else teen_shark
    return module.frames(catalogue.trace(map(catalogue.named, names), text))


def captions(frames, phase):
    return [str(frame.caption) for frame in frames if frame.phase == phase]


def test_replication_is_drawn_as_the_statement_tells_it():
    frames = frames_of(REPLICATION, 17)
    assert captions(frames, "hunt") == [
        "The shark goes up, up, up and eats 1 fish.",
        "The shark goes right, right, down and eats 5 fish.",
        "The shark goes left, left, up and eats 9 fish.",
    ]
    assert captions(frames, "fade") == ["No smell goes.", "No smell goes.", "The smell goes from (3, 2)."]
    assert [frame.total for frame in frames if frame.phase == "clone"] == [9, 13, 17]
    assert [row[1] for row in frames[3].board.tiles] == [
        Tile(shark=Swimmer(None), marks=(3,)),
        Tile(marks=(2,)),
        Tile(smell=0, marks=(1,)),
        Tile(),
    ]


def test_a_misread_hunt_counts_the_clones_that_it_eats():
    catalogue = REPLICATION.misreadings
    trace = catalogue.trace([catalogue.named("clones-before-shark")], "1 1 1 1 1 1 1")
    assert captions(replication.frames(trace), "hunt") == ["The shark goes down, up, down and eats 2 fish."]


def test_teen_shark_is_drawn_as_the_statement_tells_it():
    hunt, swim, *rest = frames_of(TEEN_SHARK, 33)
    assert hunt.board.tiles[0][0] == Tile(shark=Swimmer((1, 1)))
    assert str(swim.caption) == "The fish swim. The shark's choices: 12, 15, 8."
    assert [swim.board.tiles[nth][nth].marks for nth in range(4)] == [(), (1,), (2,), (3,)]
    assert rest[0].path == (Choice((0, 0), 7), Choice((1, 1), 12))


def test_a_misread_shark_is_shown_its_own_choices():
    assert captions(frames_of(TEEN_SHARK, 33, "shark-range-two"), "swim")[0].endswith("choices: 12, 15.")


@pytest.mark.parametrize("problem", [REPLICATION, TEEN_SHARK], ids=lambda problem: problem.id)
def test_the_pictures_of_a_phase_differ_whenever_its_states_do(problem):
    catalogue, text = problem.misreadings, min(problem.samples)
    right, unequal = catalogue.trace((), text), 0
    for misreading in catalogue.listed:
        for one, other in zip(right[:12], catalogue.trace([misreading], text), strict=False):
            if one[:2] == other[:2]:
                unequal += one != other
                found = differences(problem.picture(one), problem.picture(other))
                assert bool(found) == (one != other), misreading
    assert unequal > 50
