import pytest

from sharkcheck.diagnosis import hints
from sharkcheck.diagnosis.evidence import Observation
from sharkcheck.problem.search import TestCase


def seen(right, got):
    return Observation(
        TestCase("", str(right)), None if got is None else str(got), fails=got != right, work=1
    )


def test_the_first_wrong_round_is_given_with_its_counts():
    [hint] = hints.first_wrong_round({1: seen(2, 2), 2: seen(4, 3), 3: seen(7, 7), 4: seen(9, 8)})
    assert "right after round 1, and wrong after round 2: 3 in place of 4" in hint


def test_a_round_that_crashes_has_no_count():
    [hint] = hints.first_wrong_round({4: seen(2, 2), 5: seen(4, None)})
    assert "round 5 gets no answer" in hint


@pytest.mark.parametrize("by_round", [{}, {1: seen(2, 1)}, {7: seen(5, 4), 8: seen(9, 8)}])
def test_no_round_is_given_unless_the_one_before_is_known_to_be_right(by_round):
    assert list(hints.first_wrong_round(by_round)) == []


@pytest.mark.parametrize(
    ("errors", "said"),
    [
        ([65536], "16 bits"),
        ([256, 512, -256, 7], "8 bits"),
        ([256], None),
        ([65536, 1, 2, 3], None),
        ([], None),
    ],
)
def test_a_narrow_type_is_suggested_only_by_many_round_errors(errors, said):
    found = list(hints.narrow_type([seen(10**6, 10**6 - error) for error in errors]))
    assert [said in hint for hint in found] == ([True] if said else [])


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (lambda _: 1, "exactly +1"),
        (lambda n: -n, "too low"),
        (lambda n: n, "too high"),
        (lambda n: n % 2 or -1, None),
    ],
)
def test_errors_that_all_lean_one_way_are_pointed_out(error, said):
    failing = [seen(3 * n, 3 * n + error(n)) for n in range(1, 25)]
    assert [said in hint for hint in hints.bias(failing)] == ([True] if said else [])
    assert list(hints.bias(failing[1:])) == []
