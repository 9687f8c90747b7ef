from itertools import pairwise

import pytest

from properties.replication import REPLICATION
from properties.teen_shark import TEEN_SHARK
from sharkcheck.errors import CannotCheck
from sharkcheck.problem.discovery import named
from sharkcheck.replay import as_programmed, misreading_named, replay_of


def replayed(problem, answer, *names):
    [case] = [text for text, given in problem.samples.items() if str(given) == str(answer)]
    return replay_of(problem, case, [misreading_named(problem, name) for name in names])


def place(frame):
    return frame.round, frame.phase


def test_the_best_line_sums_to_the_answer():
    for text, answer in TEEN_SHARK.samples.items():
        line = replay_of(TEEN_SHARK, text).right.best_line
        assert sum(choice.number for choice in line) == int(answer)


@pytest.mark.parametrize(("problem", "answer"), [(REPLICATION, "17"), (TEEN_SHARK, "33")])
def test_nothing_differs_before_the_first_difference_and_no_frame_is_lost(problem, answer):
    for misreading in problem.misreadings.listed:
        replay = replayed(problem, answer, misreading.id)
        first = replay.first_difference
        assert first is not None or replay.misread.answer == answer, misreading
        for right, misread in replay.moments[:first]:
            assert (right.picture, right.total) == (misread.picture, misread.total), misreading
        assert [right for right, _ in replay.moments if right] == replay.right.frames
        assert sum(misread is not None for _, misread in replay.moments) == len(replay.misread.frames)
        assert len({moment.frame.path[:1] for moment in replay.moments}) == 1, misreading


def test_the_age_of_a_smell_differs_before_it_has_an_effect():
    replay = replayed(REPLICATION, 35, "smell-not-refreshed")
    first = replay.moments[replay.first_difference]
    assert (place(first.frame), [found.at for found in first.differences]) == ((4, "hunt"), [(1, 3)])
    assert place(replay.first_effect.frame) == (4, "fade")


def test_a_choice_of_the_misread_run_alone_stays_under_its_parent():
    replay = replayed(TEEN_SHARK, 76, "shark-lands-on-empty")
    paths = list(dict.fromkeys(moment.frame.path for moment in replay.moments))
    assert len(paths) > len(replay.right.best)
    for before, path in pairwise(paths):
        assert before[: len(path) - 1] == path[:-1]


def test_the_variant_replayed_is_the_one_that_gives_the_programs_answer():
    catalogue = REPLICATION.misreadings
    case = "5 8 4 3 5 1 3 5 2 4 2 2 1 6 3 4 4 4 2"
    variants = [
        (one.id, catalogue.answer([one], case)) for one in catalogue.written if one not in catalogue.listed
    ]
    assert any(answer != catalogue.answer([catalogue.named(name)], case) for name, answer in variants)
    for name, answer in variants:
        assert catalogue.answer(as_programmed(REPLICATION, case, [name], f"{answer}\n"), case) == answer


def test_of_variants_with_one_answer_the_one_replayed_is_the_one_that_the_diagnosis_drew():
    problem, name = named("21608"), "worthless-seat-missed"
    catalogue = problem.misreadings
    case = "3 1 2 3 4 5 2 1 3 4 5 3 1 2 4 5 4 1 2 3 5 5 1 2 3 4 6 1 2 3 4 7 1 2 3 4 8 1 2 3 4 9 1 2 3 4"
    variants = [one for one in catalogue.written if one.id == name]
    answers = [catalogue.answer([one], case) for one in variants]
    assert len(set(answers)) < len(variants)
    for variant, answer in zip(variants, answers, strict=True):
        *_, last = catalogue.run([variant], case)
        assert as_programmed(problem, case, [name], answer, problem.picture(last)) == (variant,)


def test_a_misreading_given_twice_acts_once():
    twice = replayed(TEEN_SHARK, 33, "first-fish-scored-twice", "First_Fish_Scored_Twice")
    assert twice.misread.answer == str(33 + 7)


@pytest.mark.parametrize(
    ("name", "offered"),
    [
        ("turns-clokwise", "The closest: turns-clockwise"),
        ("smell-lasts", "The closest: smell-lasts-one-round, smell-lasts-three-rounds."),
        ("?", "Use one of: .*revisit-forbidden"),
    ],
)
def test_an_unknown_misreading_gets_close_ones(name, offered):
    with pytest.raises(CannotCheck, match=offered):
        misreading_named(REPLICATION, name)


def tornado(size, sand_at):
    """Return an input of BOJ 20057 with sand in one cell."""
    rows = (
        " ".join("999" if (row, column) == sand_at else "0" for column in range(size)) for row in range(size)
    )
    return "\n".join([str(size), *rows, ""])


@pytest.mark.slow
def test_of_a_run_that_is_too_large_only_the_start_is_kept():
    replay = replay_of(named("20057"), tornado(301, (0, 0)))
    assert (replay.is_whole, replay.right.answer) == (False, str(999 - 9 - 69 - 19))
    assert [frame.round for frame in replay.right.frames[:: len(replay.right.frames) - 1]] == [0, 7]
    assert replay_of(named("20057"), tornado(9, (0, 0))).is_whole


@pytest.mark.slow
def test_of_a_large_misread_run_the_part_that_differs_is_kept():
    problem = named("20057")
    replay = replay_of(problem, tornado(101, (30, 60)), [misreading_named(problem, "ten-and-one-swapped")])
    moment = replay.moments[replay.first_difference]
    assert not replay.is_whole
    assert replay.right.frames[0].round > 0
    assert (moment.frame.phase, moment.differences[0].at) == ("scatter", (30, 60))
