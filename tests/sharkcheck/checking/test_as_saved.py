"""The file as it was saved comes first, and only the changes that it needs are made."""

import pytest

from sharkcheck import check, home
from sharkcheck.building import adapting
from tests import abilities
from tests.programs import changed, ending_with, line_of, own_notes
from tests.sharkcheck.building.trying import assert_notes, built_from, notes_of_adder, run_of

ADD = "print(sum(map(int, input().split())))"
LOCAL_COUNT = "try:\n  sys.stdin = open('in'); tests = int(input())\nexcept OSError:\n  tests = 1"

ACCEPTED = {
    "count.py": f"import sys\n{LOCAL_COUNT}\nfor _ in range(tests): {ADD}",
    "reads its log.py": f"open('log', 'w').write('7')\nassert open('log').read() == '7'\n{ADD}",
    "own descriptor.py": "log = open('log', 'w')\nprint(7, file=log)\n"
    "with open(1, 'w') as out: out.write(str(sum(map(int, input().split()))))",
    "dead code.py": f"def never():\n  import numpy, pandas\n  return open('in')\n{ADD}",
    "count.c": """#include <stdio.h>
        int main() {
            int a, b, tests = 1;
            if (fopen("in", "r")) { freopen("in", "r", stdin); scanf("%d", &tests); }
            while (tests--) { scanf("%d %d", &a, &b); printf("%d", a + b); }
        }""",
    "user.py": f"import os\nassert os.environ['USERNAME' if os.name == 'nt' else 'USER'] != 'me'\n{ADD}",
    "temporary.c": """#include <stdio.h>
        int main() {
            int a, b; FILE *file = tmpfile();
            scanf("%d %d", &a, &b); fprintf(file, "%d", a); rewind(file); fscanf(file, "%d", &a);
            printf("%d", a + b);
        }""",
    "own names.c": """#include <stdio.h>
        #include <stdlib.h>
        struct { int BOOL, errno_t; } two;
        void never() { system("cls"); }
        int main() { scanf("%d %d", &two.BOOL, &two.errno_t); printf("%d", two.BOOL + two.errno_t); }""",
    "Main.java": """public class Main { public static void main(String[] args) {
        try { System.setIn(new java.io.FileInputStream("in")); System.out.println(0); } catch (Exception e) {}
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.println(in.nextInt() + in.nextInt()); } }""",
    "flag.js": """let text; try { text = require("fs").readFileSync("in"); console.log(0); }
        catch { text = require("fs").readFileSync(0); }
        console.log(String(text).split(" ").reduce((a, b) => a +\u00a0Number(b), 0));""",
}
NEEDS = {"c": ["gcc"], "java": ["javac"], "js": ["node"], "py": []}


def with_toolchains(names):
    return [pytest.param(name, marks=pytest.mark.needs(*NEEDS[name.split(".")[1]])) for name in names]


@pytest.mark.parametrize("name", with_toolchains(ACCEPTED))
def test_what_a_judge_accepts_is_not_changed(name):
    assert notes_of_adder(name, ACCEPTED[name]) == ()


LOGGING = {
    "a.py": f"import os\nlog = open(os.path.join(os.path.dirname(__file__), 'no', 'log'), 'w')\n{ADD}",
    "a.c": """#include <stdio.h>
        int main() { int a, b; FILE *log = fopen("no/log", "w"); if (!log) return 1;
            scanf("%d %d", &a, &b); fprintf(log, "7"); fclose(log); printf("%d", a + b); }""",
    "Main.java": """public class Main { public static void main(String[] args) throws Exception {
        new java.io.PrintWriter(new java.io.FileWriter("no/log", true), true).println(7);
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.println(in.nextInt() + in.nextInt()); } }""",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", with_toolchains(LOGGING))
def test_a_log_in_a_missing_folder_is_written_elsewhere(name):
    assert_notes(notes_of_adder(name, LOGGING[name]), (2, "written elsewhere"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("logging.basicConfig(level=0, filename='no/log'); logging.info('7')", "written elsewhere"),
        ("logging.getLogger().addHandler(logging.FileHandler('no/log', 'w'))", "written elsewhere"),
        ("if not os.path.isdir('no/folder'): os.mkdir('no/folder')", "makes a folder"),
        ("os.makedirs(os.path.join(__file__, 'folder'), exist_ok=True)", "makes a folder"),
    ],
)
def test_other_ways_to_keep_a_log(line, words):
    assert_notes(notes_of_adder("a.py", f"import logging, os\n{line}\n{ADD}"), (2, words))


def test_a_folder_that_is_made_twice_is_the_programs_own_fault():
    built = built_from("a.py", f"import os\nfor _ in range(2): os.mkdir('out')\n{ADD}")
    assert (built.notes, "FileExistsError" in run_of(built).errors) == ((), True)


@pytest.mark.needs("javac")
@pytest.mark.skipif(abilities.UNDER_WINE, reason="under Wine the JVM itself dies in createTempFile")
def test_java_can_make_a_temporary_file():
    text = """public class Main { public static void main(String[] args) throws Exception {
        java.io.File.createTempFile("log", null);
        System.out.println(42); } }"""
    assert notes_of_adder("Main.java", text) == ()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "notes"),
    [
        (
            "def never(): print(0)\nout = open('out', 'w')\nout.write(str(sum(map(int, input().split()))))",
            [(2, "output to a file")],
        ),
        (
            "a = open('in').read().split()[0]\nprint(int(a) + int(open('in').read().split()[1]))",
            [(1, "reads a file"), (2, "reads a file")],
        ),
        (f"import sys\nsys.stdin = open('in')  # /dev/stdin\n{ADD}", [(2, "reads a file")]),
    ],
    ids=["the answer looks like a log", "opened twice", "the judge's path in a comment"],
)
def test_other_habits_with_files(text, notes):
    assert_notes(notes_of_adder("a.py", text), *notes)


@pytest.mark.slow
def test_a_wrong_program_that_prints_the_time_still_gets_its_input():
    text = (
        "import time\ntry: a = len(open('in').read())\nexcept OSError: a = 0\nprint(a + 99, time.time_ns())"
    )
    assert_notes(built_from("a.py", text).notes, (2, "reads a file"))


def test_only_the_change_that_is_needed_is_made():
    text = f"import sys\ndef never(): open('a')\n{LOCAL_COUNT}\nsys.stdin = open('in')\n{ADD} * tests"
    assert_notes(notes_of_adder("a.py", text.replace(") * tests", " * tests)")), (7, "reads a file"))


@pytest.mark.slow
def test_a_change_behind_a_swallowed_error_is_found_among_many(monkeypatch):
    monkeypatch.setattr(adapting, "MOST_BUILDS", 2)
    dead = "".join(f"def never{number}(): open('a')\n" for number in range(4))
    text = f"import sys\n{dead}try:\n  sys.stdin = open('in')\n  {ADD}\nexcept OSError:\n  pass"
    assert_notes(notes_of_adder("a.py", text), (7, "reads a file"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (f"import sys\n{LOCAL_COUNT}\ninput()\nnowhere", None, "NameError"),
        ("import sys\nsys.stdin = open('in')\nnowhere", 2, "NameError"),
        ("import sys\ntry: text = open('in').read()\nexcept OSError: sys.exit(3)\n{}[text]", 2, "KeyError"),
    ],
    ids=["local branch", "crash at once", "crash on its input"],
)
def test_a_program_that_answers_nothing_shows_its_own_fault(text, line, words):
    built = built_from("a.py", text)
    assert [warning.line for warning in built.warnings] == ([line] if line else [])
    assert words in run_of(built).errors


@pytest.mark.parametrize("at_home", ["print(42, 3)", "error = 0"])
def test_a_local_branch_does_not_rescue_a_wrong_program(at_home):
    text = f"import sys\nerror = 1\ntry: sys.stdin = open('in'); {at_home}\nexcept OSError: pass\n"
    built = built_from("a.py", text + "print(sum(map(int, input().split())) + error)")
    assert (built.notes, run_of(built).output.split()) == ((), ["43"])


@pytest.mark.needs("g++")
def test_a_stream_that_is_handed_to_a_function():
    text = """
        #include <cstdio>
        #include <fstream>
        int next(std::ifstream& in) { int n = 0; in >> n; return n; }
        int main() { std::ifstream in("in"); int a = next(in); std::printf("%d", a + next(in)); }
    """
    assert_notes(notes_of_adder("a.cpp", text), (4, "reads a file"))


@pytest.mark.needs("gcc")
def test_a_local_branch_in_visual_studios_words_is_left_off():
    text = """
        #include <stdio.h>
        int main() {
            int a, b; FILE *file;
            if (fopen_s(&file, "in", "r") == 0) puts("local");
            scanf("%d %d", &a, &b); printf("%d", a + b);
        }
    """
    assert_notes(notes_of_adder("a.c", text), (4, "fopen_s"))


@pytest.mark.slow
def test_an_adaptation_that_was_used_is_reported_however_guarded_it_looks(tmp_path):
    guarded = "import sys\nif not sys.argv[1:]:\n    sys.stdin = open('input.txt')\nmain()"
    path = changed(tmp_path / "a.py", "replication/solution.py", ("\nmain()", f"\n{guarded}"))
    report = check(path, cases=5)
    [warning] = [warning for warning in report.warnings if warning.kind == "needs-changes"]
    assert (report.verdict, warning.line) == ("passed", line_of(path, "input.txt"))
    assert own_notes(report) == [warning.message]


@pytest.mark.slow
def test_the_original_is_tried_before_its_copy_is_blamed(tmp_path, no_diagnosis):
    """As saved, it needs the file for all but seven rounds. The copy is wrong on seven."""
    path = ending_with(
        tmp_path / "a.py",
        "try: is_local = bool(open('in'))",
        "except OSError:",
        "    if rounds != 7: raise",
        "    is_local = False",
        "print(answer + (rounds == 7 and is_local))",
    )
    (tmp_path / "seven.in").write_text("1 7 2 2 2 4 2")
    report = check(path, 23290, inputs=tmp_path / "seven.in")
    assert (report.verdict, own_notes(report)) == ("passed", [])
    assert not home.corpus_folder().exists()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["py", pytest.param("c", marks=pytest.mark.needs("gcc"))])
def test_a_change_that_no_sample_needs_is_tried_before_a_crash_is_blamed(tmp_path, no_shrinking, language):
    if language == "py":
        path = ending_with(tmp_path / "a.py", "if rounds == 11: open('no/log', 'a')", "print(answer)")
    else:
        log = 'if (rounds == 11 && !fopen("no/log", "a")) return 1;\n    return 0;'
        path = changed(tmp_path / "a.c", "replication/solution.c", ("return 0;", log))
    (tmp_path / "long.in").write_text("1 11 2 2 2 4 2")
    report = check(path, 23290, inputs=tmp_path / "long.in")
    lines = [warning.line for warning in report.warnings if warning.kind == "needs-changes"]
    assert (report.verdict, lines) == ("passed", [line_of(path, "no/log")])
    assert not home.corpus_folder().exists()


@pytest.mark.slow
def test_a_helpers_log_that_no_sample_reaches(tmp_path, no_shrinking):
    (tmp_path / "debug.py").write_text("def log(): open('no/log', 'a')")
    path = ending_with(tmp_path / "a.py", "import debug", "if rounds == 11: debug.log()", "print(answer)")
    (tmp_path / "long.in").write_text("1 11 2 2 2 4 2")
    report = check(path, 23290, inputs=tmp_path / "long.in")
    assert report.passed
    assert any(note.startswith("debug.py: Line 1 writes a file") for note in report.notes)


@pytest.mark.slow
def test_the_file_as_saved_is_blamed_if_each_build_fails_somewhere(tmp_path, no_diagnosis, no_shrinking):
    """As saved, it crashes on 11 rounds. The copy is wrong on 12."""
    path = ending_with(
        tmp_path / "a.py",
        "try: answer += rounds > 10 and bool(open('no/log', 'a')) and rounds == 12",
        "except OSError:",
        "    if rounds == 11: raise",
        "print(answer)",
    )
    for rounds in (11, 12):
        (tmp_path / f"{rounds}.in").write_text(f"1 {rounds} 2 2 2 4 2")
    report = check(path, 23290, inputs=tmp_path)
    assert (report.verdict, report.faults[0].line) == ("runtime-error", line_of(path, "no/log"))
    assert not any("written elsewhere" in note for note in report.notes)


@pytest.mark.needs("javac")
def test_an_exception_that_was_caught_and_printed_is_not_named_as_the_fault(
    tmp_path, no_diagnosis, no_shrinking
):
    path = tmp_path / "Main.java"
    path.write_text(
        """public class Main { public static void main(String[] args) {
        try { System.setIn(new java.io.FileInputStream("in")); } catch (Exception e) { e.printStackTrace(); }
        System.out.println(1000 + new java.util.Scanner(System.in).nextInt()); } }"""
    )
    report = check(path, 19236, cases=1, cold=True)
    assert (report.verdict, report.faults) == ("wrong-answer", ())
    assert not any("reads a file" in note for note in report.notes)
