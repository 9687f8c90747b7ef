"""A fault in one of the problem's own programs is never the solution's."""

import pytest

from sharkcheck import home
from sharkcheck.programs import toolset
from tests.folders import BEST, GENERATOR, READS, RIGHT, WRONG, against, checked, said, saved, subarray
from tests.sharkcheck.running.programs import sandboxed

pytestmark = pytest.mark.slow

GENERATES = GENERATOR.read_text(encoding="utf-8")
NO_SAMPLE = {"sample_1.in": None, "sample_1.out": None}


def faults(when):
    """Programs that go wrong if `when` holds of n."""
    return {
        "the generator crashes": ("generator.py", f"{GENERATES}assert not ({when})"),
        "the validator objects": ("validator.py", f"{READS}assert not ({when})"),
        "the trusted one crashes": ("correct.py", f"{BEST}assert not ({when})\nprint(best)"),
        "the trusted one hangs": ("correct.py", f"{BEST}while {when}: pass\nprint(best)"),
        "the trusted one varies": (
            "correct.py",
            f"import os\n{BEST}print(os.urandom(8).hex() if {when} else best)",
        ),
    }


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(toolset, "LEAST_SECONDS", 1.0)
    monkeypatch.setattr("sharkcheck.programs.search.HOPELESS_SKIPS", 8)


@pytest.mark.parametrize("fault", faults(""))
def test_an_input_on_which_a_program_fails_is_skipped_and_counted(tmp_path, fault):
    name, source = faults("n == 7")[fault]
    report = checked(RIGHT, subarray(tmp_path / "p", {name: source, "metadata.yaml": None}), cases=40)
    assert report.verdict == "passed"
    assert 0 < report.skipped < 20
    assert "skipped" in said(report)
    assert name in next(note for note in report.notes if "skipped" in note)


@pytest.mark.parametrize("fault", faults(""))
def test_if_most_are_skipped_nothing_is_checked_and_the_program_is_named(tmp_path, fault):
    name, source = faults("n != 5")[fault]
    report = checked(RIGHT, subarray(tmp_path / "p", {name: source, "metadata.yaml": None}), cases=40)
    assert (report.verdict, report.counterexample) == ("not-checked", None)
    assert report.notes[0].startswith(f"{name} is at fault")
    assert not list(home.corpus_folder().rglob("*.toml"))


def test_a_real_fault_is_found_among_skipped_inputs(tmp_path):
    name, source = faults("n == 7")["the trusted one crashes"]
    report = checked(WRONG, subarray(tmp_path / "p", {name: source}), cases=2000)
    assert (report.verdict, report.counterexample.input) == ("wrong-answer", "1\n-1\n")


@pytest.mark.parametrize("name", ["correct.py", "validator.py", "generator.py", "checker.py"])
def test_a_program_that_does_not_compile_is_named_and_is_no_compile_error(tmp_path, name):
    report = checked(RIGHT, subarray(tmp_path / "p", {name: "print(\n", **NO_SAMPLE}))
    assert report.verdict == "not-checked"
    assert f"{name} does not compile: line 1" in report.notes[0]


def test_a_trusted_solution_that_fails_the_sample_gives_way_to_the_next(tmp_path):
    files = {"correct.py": "print(0)"}
    assert "answers '0' to the sample" in checked(RIGHT, subarray(tmp_path / "one", files)).notes[0]
    files |= {"correct_a.kt": "fun main() {}", "correct_b.py": f"{BEST}print(best)"}
    report = checked(RIGHT, subarray(tmp_path / "three", files))
    assert report.passed
    assert "those of correct_b.py" in said(report)


def test_a_trusted_solution_that_prints_nothing_is_at_fault(tmp_path):
    report = against(RIGHT, saved(tmp_path / "friend.py", BEST))
    assert (report.verdict, report.counterexample) == ("not-checked", None)
    assert "friend.py is at fault: it printed nothing" in report.notes[0]


def test_a_prompt_in_the_trusted_solution_is_pointed_out_first(tmp_path):
    report = against(RIGHT, saved(tmp_path / "friend.py", f"print('n:', end=' ')\n{BEST}print(best)"))
    assert report.notes[0].startswith("friend.py prints the same, and more")


def test_where_trusted_solutions_disagree_the_solution_is_not_blamed(tmp_path):
    files = {"correct.py": f"{BEST}print(best + (n == 7))", "correct_b.py": f"{BEST}print(best)"}
    report = checked(RIGHT, subarray(tmp_path / "p", files))
    assert report.passed
    assert "The trusted solutions disagree" in said(report)


def test_shrinking_never_leads_to_where_the_trusted_solution_is_unsteady(tmp_path):
    trusted = f"import os\n{BEST}print(os.urandom(8).hex() if n < 3 else best)"
    report = checked(WRONG, subarray(tmp_path / "p", {"correct.py": trusted}), cases=2000)
    _count, *xs = map(int, report.counterexample.input.split())
    assert len(xs) >= 3
    assert report.counterexample.expected == str(max(xs))


def test_a_limit_that_the_folders_own_solution_breaks_is_not_held_against_another(tmp_path):
    slow = f"import time\n{BEST}time.sleep(0.4 * (n > 10))\nprint(best)"
    files = {"metadata.yaml": "timeLimitMs: 200", **NO_SAMPLE}
    solution = saved(tmp_path / "main.py", slow)
    assert checked(solution, subarray(tmp_path / "quick", files), cases=20).verdict == "time-limit"
    report = checked(solution, subarray(tmp_path / "slow", {**files, "correct.py": slow}), cases=20)
    assert report.passed
    assert "correct.py itself takes" in said(report)
    both = subarray(tmp_path / "both", {**files, "correct.py": slow, "correct_b.py": f"{BEST}print(best)"})
    assert checked(solution, both, cases=20).verdict == "time-limit"


@sandboxed
def test_a_folders_programs_are_contained(tmp_path):
    diary = saved(tmp_path / "diary", "private")
    prying = f"import os\nassert not os.path.exists({str(diary)!r})\n"
    files = {
        "generator.py": prying + GENERATES,
        "validator.py": prying,
        "correct.py": f"{prying}{BEST}print(best)",
        "checker.py": prying,
    }
    report = checked(saved(tmp_path / "main.py", "print('other')"), subarray(tmp_path / "p", files), cases=10)
    assert (report.verdict, report.cases, report.skipped) == ("passed", 10, 0)


def test_a_crash_of_the_solution_is_still_its_own(tmp_path):
    report = against(saved(tmp_path / "main.py", f"{BEST}print(best + 0 // (n - 4))"))
    assert (report.verdict, report.faults[0].line) == ("runtime-error", 3)
