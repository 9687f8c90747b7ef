"""A problem of the user's own gets the same verdicts as a built-in one."""

import re
import sys
from dataclasses import replace

import pytest
from hypothesis import strategies as st

import sharkcheck
from sharkcheck import Problem, home
from tests.sharkcheck.cases.problems import numbers, of_lists, of_numbers, spread, spread_file


def check(solution, problem, cases=150, **options):
    return sharkcheck.check(solution, problem, cases=cases, seed=1, **options)


@pytest.mark.slow
def test_a_right_solution_passes_and_a_seed_repeats_its_cases(tmp_path):
    tried = [], []
    for inputs in tried:
        report = check(lambda text, inputs=inputs: inputs.append(text) or spread(text), spread_file(tmp_path))
        assert (report.verdict, report.problem, report.cases, report.warnings) == (
            "passed",
            "spread",
            150,
            (),
        )
    assert tried[0] == tried[1]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_failure_is_shrunk_through_the_strategy_so_every_input_is_legal(seed):
    tried = []

    def wrong(text):
        tried.append(text)
        return spread(text) + (len(numbers(text)) > 3 and max(numbers(text)) >= 50)

    report = sharkcheck.check(wrong, of_lists(), cases=300, seed=seed)
    assert sorted(numbers(report.counterexample.input)) == [1, 1, 1, 50]
    assert (report.counterexample.expected, report.counterexample.got) == ("49", "50")
    assert all(int(text.split()[0]) == len(numbers(text)) > 0 and min(numbers(text)) >= 1 for text in tried)


def test_a_failure_on_a_given_input_is_shrunk_too(tmp_path):
    (tmp_path / "big.in").write_bytes("6\r\n71 72 73 74 75 99".encode("utf-16"))
    report = check(lambda text: 0, of_lists(), inputs=tmp_path / "big.in")
    assert sorted(numbers(report.counterexample.input)) == [1, 2]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("inputs", "count"),
    [(st.just(""), 1), (st.integers(1, 250).map(str), 250), (st.integers().map(lambda n: str(n % 3)), 3)],
)
def test_a_problem_with_few_inputs_ends_when_they_run_out(inputs, count):
    report = sharkcheck.check(
        lambda text: "yes", Problem("few", inputs, lambda text: "yes"), time=600, seed=1
    )
    assert (report.verdict, report.cases, report.warnings) == ("passed", count, ())
    assert f"all {count} were tried" in report.notes[0]


@pytest.mark.slow
@pytest.mark.parametrize("how_long", [{"time": 600}, {"cases": 500}])
def test_the_largest_inputs_are_tried_even_if_the_others_run_out(how_long):
    problem = of_numbers(3, largest=lambda rng: "1000000\n")
    report = sharkcheck.check(lambda text: int(text) % 2**16, problem, **how_long)
    assert (report.verdict, report.counterexample.input) == ("wrong-answer", "1000000\n")
    assert "is not shrunk" in report.notes[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answer", "printed", "verdict", "warnings"),
    [
        ("-1", "-1\n", "passed", []),
        ("-1", "1", "wrong-answer", []),
        ("-1", "debug 7\n-1", "extra-output", []),
        ("", "\n", "passed", []),
        ("", "0", "wrong-answer", []),
        ("YES", "YES \n\n", "passed", []),
        ("YES", "Yes", "wrong-answer", []),
        ("  *\n ***", "  *\r\n *** \r\n", "passed", []),
        ("1\n2", "1 2", "passed", ["layout"]),
        ("1\n2", "1\n2\n2", "wrong-answer", []),
        ("1\n2", "2", "wrong-answer", []),
        ("9" * 5000, "9" * 5000, "passed", []),
        ("9" * 5000, "8" * 5000, "wrong-answer", []),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_answers_are_compared_by_tokens(answer, printed, verdict, warnings):
    report = check(lambda text: printed, of_numbers(3, lambda text: answer))
    assert (report.verdict, [warning.kind for warning in report.warnings]) == (verdict, warnings)


@pytest.mark.slow
def test_a_list_whose_last_number_is_right_is_not_taken_for_debug_prints():
    problem = of_lists(lambda text: " ".join(map(str, numbers(text))))
    assert check(lambda text: f"0 {numbers(text)[-1]}", problem).verdict == "wrong-answer"


@pytest.mark.slow
def test_a_large_number_that_is_off_by_one_is_not_called_a_matter_of_form():
    report = check(lambda text: 2**53 + 1, of_numbers(3, lambda text: 2**53))
    assert (report.verdict, report.notes) == ("wrong-answer", ())


@pytest.mark.slow
@pytest.mark.parametrize(("times", "verdict"), [(1, "passed"), (3, "output-limit")])
def test_the_output_limit_leaves_room_for_a_long_answer(tmp_path, times, verdict):
    (tmp_path / "main.py").write_text(f"print('abcdefghi\\n' * 300_000 * {times})")
    assert check(tmp_path / "main.py", of_numbers(1, lambda text: "abcdefghi\n" * 300_000)).verdict == verdict
    assert not home.corpus_folder().exists()


@pytest.mark.slow
def test_a_comparison_that_accepts_anything_is_pointed_out():
    problem = of_numbers(3, compare=lambda text, got, expected: got == text.strip())
    assert "compare accepts even" in check(lambda text: "banana", problem).notes[0]


def test_a_sample_may_be_an_indented_triple_quoted_string():
    sample = """
        2
        1 9
        """
    tried = []
    assert check(lambda text: tried.append(text) or spread(text), of_lists(samples={sample: "\n8\n"})).passed
    assert tried[0] == "2\n1 9\n"


@pytest.mark.slow
def test_a_failure_on_an_input_that_opens_with_a_blank_line_says_so():
    report = check(lambda text: int(text.splitlines()[0]), Problem("blank", st.just("\n1\n"), int))
    assert "begins with white space" in report.notes[0]


@pytest.mark.slow
def test_a_shorter_failure_is_preferred_to_the_one_that_hypothesis_finds_simplest():
    inputs = st.one_of(st.just("long " * 9), st.integers(1, 9).map(str))
    problem = Problem("stalls", inputs, lambda text: "False", samples={"long " * 9: "False"})
    report = check(lambda text: len(text) > 9 or text == "7", problem)
    assert report.counterexample.input == "7"


@pytest.mark.slow
def test_a_comparison_accepts_any_right_answer():
    problem = of_lists(
        lambda text: numbers(text)[0], compare=lambda text, expected, got: got in text.split()[1:]
    )
    assert check(lambda text: numbers(text)[-1], problem).passed
    assert check(lambda text: 100, problem).verdict == "wrong-answer"


@pytest.mark.slow
def test_an_oracle_may_recurse_as_deeply_as_its_file_allows():
    def depth(n):
        return n and 1 + depth(n - 1)

    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(20_000)
    try:
        report = check(
            lambda text: min(int(text), 40), of_numbers(99, lambda text: depth(5000) * 0 + int(text))
        )
        assert sys.getrecursionlimit() == 20_000
    finally:
        sys.setrecursionlimit(limit)
    assert report.counterexample.input == "41\n"


def test_solve_gives_an_int_for_a_built_in_problem_and_else_what_the_problem_gives(tmp_path):
    assert sharkcheck.solve(23290, "1 2 2 2 2 4 2") == 2
    assert sharkcheck.solve(spread_file(tmp_path), "2\n1 9") == "8"


@pytest.mark.parametrize(
    ("validate", "reason"),
    [(lambda text: text != "7\n", "validator rejects it"), (lambda text: int(text) < 7 or int("x"), "'x'")],
)
def test_a_validator_refuses_an_input(validate, reason):
    problem = of_numbers(3, validate=validate)
    assert sharkcheck.solve(problem, "2") == 2
    with pytest.raises(ValueError, match=f"Illegal input: .*{reason}"):
        sharkcheck.solve(problem, "7")


def test_with_no_validator_an_input_that_the_oracle_cannot_read_may_be_illegal():
    with pytest.raises(ValueError, match="Either the input is illegal"):
        sharkcheck.solve(of_numbers(3), "x")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_problem_file_is_read_as_it_was_saved(tmp_path, encoding):
    path = spread_file(tmp_path, ("str(max(xs) - min(xs))", "'예'"), name="문제.py", encoding=encoding)
    assert sharkcheck.solve(path, "1 1") == "예"


def test_a_problem_file_imports_its_neighbours_but_they_hide_no_standard_module(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    (tmp_path / "colorsys.py").write_text("print(input())")
    (tmp_path / "beside_spread.py").write_text("ANSWER = 7")
    imports = ("def solve(text):\n", "def solve(text):\n    import colorsys, beside_spread\n")
    path = spread_file(tmp_path, imports, ("max(xs) - min(xs)", "beside_spread.ANSWER"))
    assert sharkcheck.solve(path, "1 1") == "7"


def test_what_a_problem_prints_goes_to_standard_error(tmp_path, capsys):
    path = spread_file(tmp_path, ("    return", "    print('debug')\n    return"))
    assert sharkcheck.solve(path, "1 1") == "0"
    assert capsys.readouterr() == ("", "debug\n")


@pytest.mark.parametrize(
    "field", [{"id": "../up"}, {"id": ""}, {"id": 7}, {"seconds": 0}, {"memory_mb": "1"}]
)
def test_a_bad_id_or_limit_is_refused(field):
    with pytest.raises(ValueError, match=re.escape(f"{next(iter(field))} must be")):
        replace(of_lists(), **field)
