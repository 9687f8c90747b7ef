from benchmarks.repair import Measured, planted, repaired, summary
from sharkcheck.report import LineEdit, Repair, Report

PLANTED = {program.label: program for program in planted()}


def test_every_planted_fault_changes_its_program():
    assert len(PLANTED) == 70
    assert all(program.text != program.right for program in PLANTED.values())


def test_edits_are_applied_by_their_lines_in_the_original():
    repair = Repair((LineEdit(1, "a", "a\nb"), LineEdit(2, "c", ""), LineEdit(3, "d", "e")), 1)
    assert repaired("a\nc\nd\nf\n", repair).split() == ["a", "b", "e", "f"]


def test_the_summary_counts_a_false_repair_and_keeps_a_slow_one_apart():
    def report(seconds, **fields):
        return Report("main.py", "23290", "wrong-answer", seconds=1, repair_seconds=seconds, **fields)

    repair = Repair((), 1)
    results = [
        Measured(report(2, repair=repair), holds=True),
        Measured(report(4, repair=repair), holds=False),
        Measured(report(30, slow_repair=repair), holds=True),
        Measured(report(20), holds=True),
    ]
    assert summary("all", results) == "| all | 2 of 4 | 1 | 1 | 3.0 s | 4.0 s | 20.0 s |"
