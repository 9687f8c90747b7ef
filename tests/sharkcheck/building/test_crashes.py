import pytest

from sharkcheck.building.crashes import crash_fault, sanitizer_faults
from sharkcheck.running.program import Run
from sharkcheck.running.runners import run_once
from tests.sharkcheck.building.trying import CASE, LIMITS, assert_notes, built_from, run_of

FAULTY_CPP = """
    #include <cassert>
    #include <cstdio>
    #include <vector>
    int grid[4][4];
    int deep(int n) { volatile char frame[4096]; return deep(n + 1) + frame[n % 9]; }
    int swim(int n) { grid[0][0] = n; }
    int main() {
        int fault; scanf("%d", &fault);
        std::vector<int> fish(2); fish.reserve(9);
        int *leaked = new int[4], *none = nullptr;
        if (fault == 1) grid[fault][fault + 3] = 1;
        if (fault == 2) fish[fault] = 1;
        if (fault == 3) fish.at(fault) = 1;
        if (fault == 4) leaked[fault] = 1;
        if (fault == 5) *none = 1;
        if (fault == 6) printf("%d", 1 / (fault - 6));
        if (fault == 7) printf("%d", fault * 1000000000);
        if (fault == 8) deep(0);
        if (fault == 9) swim(0);
        assert(fault != 10);
        if (fault == 11) { fish.clear(); fish.back() = 1; }
        if (fault == 12) { int &first = fish[0]; fish.resize(99); first = 1; }
    }
"""


@pytest.mark.needs("g++")
@pytest.mark.can("sanitize")
@pytest.mark.parametrize(
    ("fault", "line", "words"),
    [
        pytest.param(2, 12, "outside its vector", marks=pytest.mark.can("use libstdc++")),
        (3, 13, "std::out_of_range"),
        (4, 14, "heap-buffer-overflow"),
        (5, 15, "null pointer"),
        (6, 16, "division by zero"),
        (7, 17, "signed integer overflow"),
        (8, 5, "recursion"),
        (9, 6, "without returning a value"),
        (10, 20, "fault != 10"),
        pytest.param(11, 21, "empty container", marks=pytest.mark.can("use libstdc++")),
        (12, 22, "after its vector grew"),
    ],
)
def test_the_sanitizers_name_the_line(fault, line, words):
    built = built_from("a.cpp", FAULTY_CPP)
    (found,) = sanitizer_faults(built, f"{fault}\n")
    assert (found.line, found.source) == (line, built.source.line(line))
    assert words in found.message


@pytest.mark.needs("g++")
def test_an_arrays_index_needs_no_sanitizer_library():
    (found,) = sanitizer_faults(built_from("a.cpp", FAULTY_CPP), "1\n")
    assert (found.line, "index 4 out of bounds" in found.message) == (11, True)


@pytest.mark.needs("g++")
def test_a_leak_is_no_fault():
    assert sanitizer_faults(built_from("a.cpp", FAULTY_CPP), "0\n") == ()


@pytest.mark.needs("g++")
def test_a_missing_return_is_named_before_it_does_harm():
    assert_notes(built_from("a.cpp", FAULTY_CPP).notes, (6, "returns nothing"))


@pytest.mark.needs("g++")
@pytest.mark.parametrize(("fault", "words"), [(3, "std::out_of_range"), (10, "fault != 10")])
def test_what_cpp_says_as_it_aborts(fault, words):
    built = built_from("a.cpp", FAULTY_CPP)
    assert words in crash_fault(built, run_once(built.program, f"{fault}\n", LIMITS)).message


@pytest.mark.needs("g++")
@pytest.mark.parametrize(
    "errors",
    [
        "Assertion failed!\r\n\r\nFile: main.cpp, Line 20\r\n\r\nExpression: fault != 10\r\n",
        "Assertion failed: fault != 10, file main.cpp, line 20\r\n",
        "Assertion failed: (fault != 10), function main, file main.cpp, line 20.\n",
        "Assertion failed: fault != 10 (main.cpp: main: 20)\n",
    ],
    ids=["MinGW", "Microsoft", "macOS", "musl"],
)
def test_a_failed_assertion_in_other_libraries_words(errors):
    fault = crash_fault(built_from("a.cpp", FAULTY_CPP), Run("crashed", "", errors, 3))
    assert fault.line == 20
    assert "fault != 10" in fault.message


@pytest.mark.parametrize("words", ["due to", "with"])
def test_an_uncaught_exception_in_the_words_of_libcxx(words):
    errors = f"libc++abi: terminating {words} uncaught exception of type std::out_of_range: vector\n"
    fault = crash_fault(None, Run("crashed", "", errors, -6))
    assert fault.message == "An exception was not caught: std::out_of_range: vector"


@pytest.mark.needs("gcc")
@pytest.mark.can("sanitize")
def test_c_that_had_to_be_adapted_is_sanitized_too():
    built = built_from("a.c", '#include "pch.h"\nint *volatile none;\nvoid main() {\n  *none = 1;\n}')
    assert crash_fault(built, run_of(built)).message.startswith("SIGSEGV: It used memory")
    assert [fault.line for fault in sanitizer_faults(built, CASE)] == [4]


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("def f(a):\n  return a[9]\nf([])", 2, "IndexError: list index out of range"),
        ("import sys\nsys.stdin = open(\n'in')\nimport random\nrandom.choice([])", 5, "IndexError: Cannot"),
        ("def f():\n  f()\nf()", 2, "RecursionError"),
        ("try:\n  1 / 0\nexcept Exception:\n  raise ValueError('a\\nb')", 4, "ValueError: a"),
        ("import threading\ndef f():\n  {}[3]\nthreading.Thread(target=f).start()", 3, "KeyError: 3"),
        ("from collections import deck", 1, "ImportError: cannot import name 'deck'"),
        ("raise OSError(__file__)", 1, "OSError: main.py"),
        ("print(1)\nexit(3)", None, "It ended with exit status 3."),
    ],
    ids=range(8),
)
def test_python_crashes(text, line, message):
    built = built_from("a.py", text)
    fault = crash_fault(built, run_of(built))
    assert (fault.line, fault.source) == (line, line and built.source.line(line))
    assert fault.message.startswith(message)
    assert sanitizer_faults(built, CASE) == ()


@pytest.mark.needs("node")
@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "const grid = [];\n[1].forEach((n) => grid[n][n]);",
            "TypeError: Cannot read properties of undefined",
        ),
        ("let a;\nthrow 'lost';", "lost"),
    ],
)
def test_javascript_crashes(text, message):
    built = built_from("a.js", text)
    fault = crash_fault(built, run_of(built))
    assert fault.line == 2
    assert fault.message.startswith(message)


@pytest.mark.parametrize(
    ("run", "words"),
    [
        (Run("crashed", "", status=-8), "SIGFPE: It divided by zero"),
        (Run("crashed", "", status=-15), "SIGTERM"),
        (Run("crashed", "", status=0xC00000FD), "stack overflowed"),
        (Run("crashed", "", "a.rb:3: undefined method\n", 1), "status 1, saying: a.rb:3: undefined method"),
        (
            Run("crashed", "", 'Traceback:\n  File "/a/b.py", line 3, in f\n    x\nKeyError: 1\n', 1),
            "KeyError: 1",
        ),
    ],
)
def test_a_commands_crash_is_put_in_words(run, words):
    assert words in crash_fault(None, run).message
