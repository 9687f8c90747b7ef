"""A trusted solution and a generator, given as options."""

import pytest

import sharkcheck
from tests.folders import (
    BEST,
    GENERATOR,
    RIGHT,
    SUBARRAY,
    TRUSTED,
    WRONG,
    against,
    checked,
    said,
    saved,
    subarray,
    written,
)
from tests.programs import EXAMPLES, ending_with

pytestmark = pytest.mark.slow

DRAWS = "n = r.randint(4, 9); print(n); print(*[r.randint(-99, 99) for _ in range(n)])"


def test_a_pass_says_whose_answers_it_matched_and_that_the_inputs_were_small():
    report = against(RIGHT)
    assert (report.verdict, report.cases, report.skipped) == ("passed", 100, 0)
    assert "compared with those of correct.py" in said(report)
    assert [warning.kind for warning in report.warnings] == ["small-inputs"]


def test_a_large_input_lifts_the_warning(tmp_path):
    large = saved(tmp_path / "large.py", "print(2000); print(*[7] * 2000)")
    assert against(RIGHT, RIGHT, [GENERATOR, large], cases=300).warnings == ()


def test_a_failure_says_whose_answer_is_expected_and_is_tried_first_next_time():
    report = against(WRONG, cases=2000)
    assert (report.verdict, report.counterexample.got) == ("wrong-answer", "0")
    assert "The expected answer is that of correct.py" in said(report)
    assert against(WRONG, cases=1, seed=2).verdict == "wrong-answer"


@pytest.mark.parametrize(
    "opening",
    [
        "import random as r",
        "import random as r; r.seed(42)",
        "import random as r, sys; r.seed(int(sys.argv[1]))",
        "import random as r, sys; r.seed(sys.argv[1])",
        "import random as r; r.seed()",
        "import random; r = random.Random()",
        "import random; r = random.Random(7)",
        "import random as r, sys; sys.stdout = open('input.txt', 'w')",
        "import numpy.random as r; r.seed(42)",
        "import numpy as np, types; r = types.SimpleNamespace(randint=np.random.default_rng(42).integers)",
    ],
)
def test_a_python_generator_works_as_it_is_and_the_seed_repeats_its_inputs(tmp_path, opening):
    generator = saved(tmp_path / "gen.py", f"{opening}\n{DRAWS}")

    def inputs(seed):
        seen = []
        against(
            lambda text: seen.append(text) or "0", saved(tmp_path / "0.py", "print(0)"), generator, seed=seed
        )
        return list(dict.fromkeys(seen))

    first = inputs(1)
    assert len(first) == 100
    assert first == inputs(1) != inputs(2)


def test_a_generator_that_never_varies_is_told_of(tmp_path):
    report = against(RIGHT, generator=saved(tmp_path / "gen.py", "print(1); print(5)"))
    assert (report.verdict, report.cases) == ("passed", 1)
    assert "gen.py gave only one input" in said(report)


@pytest.mark.parametrize(
    ("ending", "is_clear"),
    [("print(text)", True), ("print('done')", False), ("with open('2.in', 'w') as f: f.write(text)", False)],
)
def test_a_generator_that_writes_a_file_and_something_else_is_not_guessed_at(tmp_path, ending, is_clear):
    source = "import random\ntext = f'1\\n{random.randint(1, 999)}\\n'\n"
    source += f"with open('input.txt', 'w') as f: f.write(text)\n{ending}"
    report = against(RIGHT, generator=saved(tmp_path / "gen.py", source), cases=10)
    assert report.verdict == ("passed" if is_clear else "not-checked")
    assert ("Make it print one input" in said(report)) != is_clear


def test_a_stored_input_is_dropped_when_the_generators_helper_is_corrected(tmp_path):
    generator = "import random, limits\nprint(1)\nprint(random.randint(limits.LEAST, 500))"
    written(tmp_path, {"gen.py": generator, "limits.py": "LEAST = -500"})
    assert against(WRONG, generator=tmp_path / "gen.py").verdict == "wrong-answer"
    written(tmp_path, {"limits.py": "LEAST = 1"})
    assert against(WRONG, generator=tmp_path / "gen.py").passed


def test_large_inputs_that_a_brute_force_cannot_answer_wait_for_small_ones(tmp_path):
    large = saved(
        tmp_path / "large.py", "import random; print(9999); print(*random.choices(range(9), k=9999))"
    )
    report = against(RIGHT, generator=[large, GENERATOR], cases=300)
    assert (report.verdict, report.cases, report.skipped) == ("passed", 300, 0)


def test_the_programs_may_be_saved_on_windows_and_read_input_txt(tmp_path):
    def on_windows(text):
        return f"# 한글 주석\n{text}\n".replace("\n", "\r\n").encode("cp949")

    trusted = on_windows(f"import sys\nsys.stdin = open('input.txt')\n{BEST}print(best)")
    generator = on_windows(f"import random as r\n{DRAWS}")
    folder = written(tmp_path / "내 풀이", {"친구.py": trusted, "생성기.py": generator})
    assert against(RIGHT, folder / "친구.py", folder / "생성기.py").verdict == "passed"
    assert against(WRONG, folder / "친구.py", folder / "생성기.py").verdict == "wrong-answer"


def test_with_no_generator_the_inputs_are_the_search(tmp_path):
    inputs = written(tmp_path, {"1.in": "2\n1 2\n", "2.in": b"2\r\n-5 -7\r\n"})
    assert checked(RIGHT, against=TRUSTED, inputs=inputs).cases == 2
    example = checked(WRONG, against=TRUSTED, inputs=inputs).counterexample
    assert (example.input, example.expected) == ("2\n-5 -7\n", "-5")


def test_with_no_inputs_at_all_the_example_that_is_offered_is_a_generator(tmp_path):
    report = checked(WRONG, against=TRUSTED)
    assert report.verdict == "not-checked"
    assert "give it with --generator" in report.notes[0]
    example = saved(tmp_path / "gen.py", report.notes[0].rpartition(": ")[2])
    assert against(RIGHT, generator=example).cases == 100


def test_against_completes_a_folder_that_has_no_trusted_solution(tmp_path):
    folder = subarray(tmp_path / "p", {"correct.py": None})
    assert "has no trusted solution" in checked(WRONG, folder).notes[0]
    assert checked(WRONG, folder, against=TRUSTED, cases=2000).counterexample.input == "1\n-1\n"


def test_a_generator_adds_to_a_folders_own(tmp_path):
    solution = saved(tmp_path / "main.py", f"{BEST}print(best + (n == 50))")
    assert checked(solution, SUBARRAY).passed
    longest = saved(tmp_path / "gen.py", "print(50); print(*[1] * 50)")
    assert checked(solution, SUBARRAY, generators=longest).counterexample.input.startswith("50\n")


def test_a_generator_completes_a_problem_in_python_whose_oracle_still_answers(tmp_path):
    generator = saved(tmp_path / "gen.py", "print(2); print(77, 77)")
    right = (EXAMPLES / "ranks" / "solution.py").read_text(encoding="utf-8")
    source = "import io, sys\nsys.stdin = io.StringIO(t := sys.stdin.read())\nassert '77 77' not in t\n"
    problem = EXAMPLES / "ranks" / "ranks.py"
    report = checked(saved(tmp_path / "main.py", source + right), problem, generators=generator, cases=10)
    assert (report.verdict, report.counterexample.expected) == ("runtime-error", "1\n1")


def test_with_a_built_in_problem_the_oracle_guards_the_right_one_and_names_the_cause(tmp_path):
    right, wrong = (EXAMPLES / "replication" / name for name in ("solution.py", "wrong.py"))
    assert checked(wrong, against=right).diagnosis.misreadings == ("revisit-forbidden",)
    report = checked(
        right, against=ending_with(tmp_path / "friend.py", "print(answer + (answer == 5))"), cases=300
    )
    assert (report.verdict, report.counterexample) == ("passed", None)
    assert "The trusted solutions disagree" in said(report)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"against": "missing.py"}, "missing.py"),
        ({"tolerance": -1}, "--tolerance must be 0 or more"),
        ({"tolerance": 0.1, "checker": RIGHT}, "not both"),
    ],
)
def test_a_bad_option_is_refused_at_once(options, cause):
    with pytest.raises(ValueError, match=cause):
        sharkcheck.check(RIGHT, **options)


def test_solve_takes_a_folder():
    assert sharkcheck.solve(SUBARRAY, "3\r\n2 -1 2 \r\n") == "3"
    with pytest.raises(ValueError, match="out of range"):
        sharkcheck.solve(SUBARRAY, "1\n5000\n")
