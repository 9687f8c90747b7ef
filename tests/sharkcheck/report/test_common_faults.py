from dataclasses import replace

import pytest

from sharkcheck.report import Diagnosis, Explanation, Fault, Report
from sharkcheck.report.classroom import NO_ROSTER, Roster, Student
from sharkcheck.report.common_faults import common_faults, kind_of_fault

WRONG = Report("a.py", "23290", "wrong-answer")
NAMED = replace(
    WRONG, diagnosis=Diagnosis(("id",), explanations=(Explanation("id", "Does.", "", "A title"),))
)


def crash(message, line=1):
    return replace(WRONG, verdict="runtime-error", faults=(Fault(message, line),))


def listed(reports, roster=NO_ROSTER):
    return [(kind.title, count, kind.is_one_fault) for kind, count in common_faults(reports, roster)]


@pytest.mark.parametrize(
    ("message", "kind"),
    [
        ("IndexError: list index out of range", "IndexError"),
        ("KeyError: (3, 4)", "KeyError"),
        ("StopIteration", "StopIteration"),
        ("java.lang.ArrayIndexOutOfBoundsException: Index 4 out of bounds", "ArrayIndexOutOfBoundsException"),
        ("SIGSEGV: It used memory that is not its own.", "SIGSEGV"),
        ("AddressSanitizer: stack-overflow: the recursion is too deep", "AddressSanitizer: stack-overflow"),
        ("UBSan: index -1 out of bounds for type 'int [4][4]'", "UBSan: index _ out of bounds for type _"),
        ("An exception was not caught: std::out_of_range: vector 5", "std::out_of_range"),
        ("panic: index out of range [5] with length 3", "panic: index out of range _ with length _"),
        ("Assertion `n > 0' failed.", "Assertion"),
    ],
)
def test_a_crash_is_known_by_its_kind(message, kind):
    assert kind_of_fault(message) == kind


def test_only_what_two_share_is_listed():
    reports = [NAMED, crash("IndexError: list", 3), crash("IndexError: tuple", 9), crash("KeyError: 1")]
    unchecked = [replace(WRONG, verdict=verdict) for verdict in ("passed", "not-checked")] * 2
    assert listed(reports + unchecked) == [("runtime error: IndexError", 2, True)]


def test_a_student_is_counted_once():
    assert listed([NAMED] * 3) == [("A title (23290)", 3, True)]
    assert listed([NAMED] * 3, Roster((Student("a", (0, 1)), Student("b", (2,))))) == [
        ("A title (23290)", 2, True)
    ]
    assert listed([NAMED] * 2, Roster((Student("a", (0, 1)), Student("b")))) == []


def test_a_shared_symptom_is_not_called_one_fault():
    others = [replace(WRONG, verdict=verdict) for verdict in ("time-limit", "compile-error")]
    assert listed([WRONG, *others, NAMED] * 2 + [replace(WRONG, problem="19236")]) == [
        ("A title (23290)", 2, True),
        ("wrong answer with no named cause (23290)", 2, False),
        ("time limit (23290)", 2, False),
        ("compile error", 2, False),
    ]
