import pytest
from hypothesis import given
from hypothesis import strategies as st

from sharkcheck.programs import text_edits
from sharkcheck.programs.edits import applied
from tests.folders import BEST, READS, SUBARRAY, WRONG, against, checked, said, saved, written

LONG = "import random\nn = random.randint(4, 40)\nprint(n)\nprint(*({} for _ in range(n)))"


@pytest.mark.parametrize(
    "draw",
    ["random.randint(10, 999)", "random.choice(range(10, 1000))", "10 + int(random.random() * 990)"],
)
@pytest.mark.slow
def test_without_a_validator_the_generators_choices_are_lowered_and_its_bounds_hold(tmp_path, draw):
    solution = saved(tmp_path / "main.py", f"{BEST}print(best + (max(xs) >= 990))")
    report = against(solution, generator=saved(tmp_path / "gen.py", LONG.format(draw)))
    count, *xs = map(int, report.counterexample.input.split())
    assert (count, sorted(xs)[:3]) == (4, [10, 10, 10])
    assert 990 <= max(xs) <= 999


@pytest.mark.slow
def test_a_generator_with_its_own_chance_gives_the_smallest_of_many_draws(tmp_path):
    source = LONG.format("10 + os.urandom(1)[0] % 9").replace(
        "random.randint(4, 40)", "4 + os.urandom(1)[0] % 8"
    )
    generator = saved(tmp_path / "gen.py", f"import os\n{source}")
    count, *xs = against(
        saved(tmp_path / "main.py", "print(0)"), generator=generator
    ).counterexample.input.split()
    assert (count, [len(x) for x in xs]) == ("4", [2] * 4)


def test_a_validator_lets_edits_go_below_the_generators_least_size():
    assert checked(WRONG, SUBARRAY, cases=2000).counterexample.input == "1\n-1\n"


@pytest.mark.slow
def test_a_hang_gives_way_to_a_wrong_answer_on_a_smaller_input(tmp_path):
    solution = saved(tmp_path / "main.py", f"{BEST}while n > 3: pass\nprint(best + 1)")
    report = checked(solution, SUBARRAY, time_limit=0.3)
    assert (report.verdict, report.counterexample.input) == ("wrong-answer", "1\n0\n")


@pytest.mark.slow
def test_no_edit_is_shown_that_the_validator_rejects(tmp_path):
    validator = saved(
        tmp_path / "val.py", f"{READS}assert n == len(xs) >= 2 and len(set(xs)) == n and 0 not in xs"
    )
    report = against(WRONG, validator=validator, cases=2000)
    count, *xs = map(int, report.counterexample.input.split())
    assert (count, sorted(xs)) == (2, [-2, -1])


@pytest.mark.slow
@pytest.mark.parametrize("source", [f"{READS}print('valid' if n == len(xs) >= 3 else 'invalid')", "pass"])
def test_a_validator_that_always_ends_with_0_lets_no_illegal_edit_through(tmp_path, source):
    report = against(WRONG, validator=saved(tmp_path / "val.py", source), cases=2000)
    count, *xs = report.counterexample.input.split()
    assert (count, len(xs)) == ("3", 3)
    assert ("accepts even nonsense" in said(report)) == (source == "pass")


@pytest.mark.slow
def test_a_grid_loses_rows_and_columns_with_their_counts(tmp_path):
    reads = "h, w = map(int, input().split()); rows = [input() for _ in range(h)]\n"
    files = {
        "generator.py": "import random\nprint(9, 8)\n"
        "for _ in range(9): print(''.join(random.choices('.#', k=8)))",
        "validator.py": f"import sys\n{reads}assert h and w and not sys.stdin.read()\n"
        "assert {w} == set(map(len, rows))",
        "correct.py": f"{reads}print(sum(row.count('#') for row in rows))",
    }
    solution = saved(
        tmp_path / "main.py", f"{reads}print(sum(row.replace('##', '#').count('#') for row in rows))"
    )
    assert checked(solution, written(tmp_path / "p", files)).counterexample.input == "1 2\n##\n"


@pytest.mark.parametrize(
    ("text", "smaller"),
    [
        ("3\n7 8 9\n", "2\n7 9\n"),
        ("3 7 8 9\n", "2 8 9\n"),
        ("3\nabc\n", "2\nac\n"),
        ("3\n1 2 3\n4 5 6\n", "2\n1 3\n4 6\n"),
        ("2\n1 2\n3 4\n", "1\n4\n"),
        ("2 3\n1 2 3\n4 5 6\n", "2 2\n1 2\n4 5\n"),
        ("2\n1\n5\n2\n6 7\n", "1\n2\n6 7\n"),
        ("4 3\n1 2\n2 3\n3 4\n", "3 2\n1 2\n2 3\n"),
        ("4\n1 2\n1 3\n3 4\n", "3\n1 2\n2 3\n"),
        ("5 6\n7 8\n0 0\n", "7 8\n0 0\n"),
        ("3\n500 20 500\n", "3\n2 1 2\n"),
        ("2 4 14\n", "2 4 6\n"),
        ("-1000\n", "-1\n"),
    ],
)
def test_one_edit_keeps_a_count_and_its_items_together(text, smaller):
    lines = text_edits.parsed(text)
    assert smaller in {applied(text, edits) for edits_of in text_edits.PASSES for edits in edits_of(lines)}


@given(st.text("0123-a \n", max_size=30))
def test_any_text_can_be_edited_within_its_bounds(text):
    lines = text_edits.parsed(f"{text}\n")
    spans = [edit[:2] for edits_of in text_edits.PASSES for edits in edits_of(lines) for edit in edits]
    assert all(0 <= start <= end <= len(text) + 1 for start, end in spans)
