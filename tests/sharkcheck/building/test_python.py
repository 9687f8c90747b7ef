import os

import pytest

from sharkcheck.building.languages import PYPY, PYTHON
from tests.sharkcheck.building.trying import (
    assert_adds,
    assert_notes,
    built_from,
    notes_of_adder,
    rejection_of,
    run_of,
)

ADD = "print(sum(map(int, input().split())))"


@pytest.mark.slow
@pytest.mark.parametrize(
    "reading",
    [
        r'sys.stdin = open("C:\\Users\\상어\\input.txt", "rt", encoding="utf-8"); line = input()',
        'line = open(mode="rb", file=os.path.join(os.path.dirname(__file__), "in.txt")).readline()',
        "with io.open(sys.argv[1]) as 파일: line = 파일.read()",
        'line = pathlib.Path("input.txt").read_text()',
        'line = (pathlib.Path(__file__).parent / "input.txt").open().read()',
        'import fileinput; line = next(fileinput.input("input.txt"))',
        'if True: sys.stdin = open(\n    "input.txt",\n)\nline = sys.stdin.readline()',
    ],
)
def test_input_from_a_file_is_the_case(reading):
    text = f"import io, os, pathlib, sys\n{reading}\nprint(sum(map(int, line.split())))"
    assert_notes(notes_of_adder("a.py", text), (2, "reads a file"))


@pytest.mark.parametrize(
    "reading",
    [
        "line = open(0).read()",
        "line = open('/dev/stdin').read()",
        "line = os.read(0, os.fstat(0).st_size or 99)",
        "# sys.stdin = open('input.txt')\nline = input(); \"open('input.txt')\"",
        "line = io.StringIO(sys.stdin.read()).readline()",
        "try:\n  sys.stdin = open('in'); print('local')\nexcept FileNotFoundError:\n  pass\nline = input()",
        "if os.path.exists('in.txt'):\n  sys.stdin = open('in.txt')\nline = input()",
        "def open(door): return input()\nline = open('door')",
        "line = input(); open('log.txt', 'w').write('7')",
    ],
)
def test_what_a_judge_accepts_gets_no_note(reading):
    assert notes_of_adder("a.py", f"import io, os, sys\n{reading}\nprint(sum(map(int, line.split())))") == ()


def test_a_try_around_the_whole_program_is_no_fallback():
    text = f"import sys\ntry:\n  sys.stdin = open('in')\n  {ADD}\nexcept Exception as error:\n  print(error)"
    assert_notes(notes_of_adder("a.py", text), (3, "reads a file"))


@pytest.mark.slow
def test_a_sample_in_the_source_and_output_to_a_file():
    text = f'''
        import io, os, sys
        os.chdir("D:/algorithm")
        SAMPLE = """1 2
        3 4 5"""
        sys.stdin = io.StringIO(SAMPLE.strip())
        sys.stdout = open("out/output.txt", "w")
        {ADD}
    '''
    assert_notes(notes_of_adder("a.py", text), (2, "folder"), (5, "sample"), (6, "output to a file"))


def test_an_answer_that_is_only_written_to_a_file():
    text = "with open('output.txt', 'w') as out:\n  out.write(str(sum(map(int, input().split()))))"
    assert_notes(notes_of_adder("a.py", text), (1, "output to a file"))


@pytest.mark.parametrize(
    "leaving", ["exit()", "quit(0)", "exit\nexit(0)", "def f(exit): return exit\nexit(f(0))"]
)
def test_exit_and_quit_exist(leaving):
    assert notes_of_adder("a.py", f"{ADD}\n{leaving}\nprint('too far')") == ()


def test_our_own_packages_are_out_of_reach():
    text = """
        import importlib.util, sys
        ours = [name for name in ("corpus", "oracles", "pytest", "numpy") if importlib.util.find_spec(name)]
        print(ours or ("site" in sys.modules) or 42)
    """
    notes_of_adder("a.py", text)


def test_imports_that_an_editor_added_are_left_out():
    text = f"""
        from turtle import left
        import sys, pandas as pd
        from 백준.utils import (
            debug,
        )
        from helpers import *
        try:
            import line_profiler
        except ImportError:
            left = sys.maxsize
        {ADD}; left
    """
    assert_notes(
        notes_of_adder("a.py", text), (1, "turtle"), (2, "pandas"), (3, "백준.utils"), (6, "helpers")
    )


def test_numpy_is_provided():
    text = "import numpy as np\nprint(np.array(input().split(), int).sum())"
    assert_notes(notes_of_adder("a.py", text), (1, "numpy"))


def test_a_package_that_lies_beside_our_numpy_is_named():
    text = "import numpy as np\nimport rich\nprint(rich and np.array(input().split(), int).sum())"
    assert_notes(notes_of_adder("a.py", text), (1, "numpy"), (2, "A judge lacks it"))


def test_korean_output_whatever_the_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    built = built_from("a.py", "#!/usr/bin/python\n# coding: euc-kr\nprint('상어')")
    assert run_of(built).output == "상어" + os.linesep


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("x = 1\nif x\n  pass", 2, "SyntaxError"),
        ("x = 1\n\nreturn x", 3, "'return' outside function"),
        ("def f():\n\tx = 1\n        y = 2", 3, "TabError"),
        ("x = " + "(" * 500 + ")" * 500, 1, "too many nested"),
    ],
    ids=range(4),
)
def test_a_syntax_error_is_a_compile_error(text, line, message):
    (fault,) = rejection_of("a.py", text).faults
    assert (fault.line, fault.source) == (line, text.split("\n")[line - 1].strip()[:500])
    assert message in fault.message


@pytest.mark.needs("pypy3")
@pytest.mark.parametrize(
    ("name", "header"),
    [
        ("a.py", "#!/usr/bin/env pypy3"),
        ("a.py", "# PyPy3 312ms"),
        ("a_pypy.py", ""),
        ("a.py", "import pypyjit"),
    ],
)
def test_pypy_is_told_from_the_file(name, header):
    assert built_from(name, f"{header}\n{ADD}").language is PYPY


@pytest.mark.needs("pypy3")
def test_a_language_can_be_forced():
    text = "import sys\nprint(42 if sys.implementation.name == '{}' else 0); exit()"
    assert_adds(built_from("a.py", text.format("pypy"), PYPY))
    assert_adds(built_from("pypy.py", text.format("cpython"), PYTHON))


@pytest.mark.needs("pypy3")
def test_what_our_pypy_cannot_run_is_given_to_python():
    assert built_from("a_pypy.py", "import numpy\nprint(numpy.int8(42))").language is PYTHON


def test_a_mention_of_pypy_without_pypy_runs_on_python(monkeypatch):
    monkeypatch.setenv("PATH", "")
    built = built_from("a.py", f"# pypy3\n{ADD}")
    assert built.language is PYTHON
    assert "PyPy" in built.notes[0]
