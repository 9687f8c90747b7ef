"""Modules, headers and classes beside a solution."""

import pytest

from sharkcheck.building.build import CompileError
from sharkcheck.building.crashes import crash_fault
from sharkcheck.checking.folders import solutions_in
from sharkcheck.source.reading import read_source
from tests.sharkcheck.building.trying import adapted, assert_adds, run_of

READ_C = 'int a, b; scanf("%d %d", &a, &b); printf("%d", add(a, b));'
JAVA_MAIN = """public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(ADD(in.nextInt(), in.nextInt())); }"""

PROJECTS = {
    "python": (
        {
            "a.py": "import sys\nfrom 도구 import add\nadd(input())",
            "도구/__init__.py": "from .adding import add",
            "도구/adding.py": "import tell\ndef add(line): tell.say(sum(map(int, line.split())))",
            "tell.py": "def say(answer): print(answer); exit()",
        },
        2,
    ),
    "gcc": (
        {
            "a.c": f'#include <stdio.h>\n#include "lib/add.h"\nint main() {{ {READ_C} }}',
            "lib/add.h": '#include "type.h"\nnumber add(number, number);',
            "lib/type.h": "#include <windows.h>\ntypedef __int32 number;",
            "lib/add.c": '#include "add.h"\nnumber add(number a, number b) { return a + b; }',
        },
        2,
    ),
    "javac": (
        {
            "Main.java": f"public class Main {{\n{JAVA_MAIN.replace('ADD', '계산.add')} }}",
            "계산.java": "package x; public class 계산 {\n"
            "static int add(int a, int b) { return new Two(a, b).sum; } }",
            "Others.java": "class Two { int sum; Two(int a, int b) { sum = a + b; } }",
        },
        4,
    ),
    "node": (
        {
            "a.js": 'const add = require("./add");\nconsole.log(add(String(require("fs").readFileSync(0))));',
            "add.js": 'module.exports = (text) => text.split(" ").reduce((a, b) => a + Number(b), 0);',
        },
        1,
    ),
    "rustc": (
        {
            "a.rs": """mod add;\nfn main() { let mut line = String::new();
                std::io::stdin().read_line(&mut line).unwrap(); println!("{}", add::add(&line)); }""",
            "add.rs": "pub fn add(s: &str) -> i32 { s.split_whitespace().flat_map(str::parse::<i32>).sum() }",
        },
        1,
    ),
    "go": (
        {
            "a.go": 'package main\nimport "fmt"\n'
            "func main() { var a, b int; fmt.Scan(&a, &b); fmt.Print(add(a, b)) }",
            "add.go": "package main\nfunc add(a, b int) int { return a + b }",
        },
        3,
    ),
}


def saved(folder, files):
    """Return the first file."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="cp949")
    return folder / next(iter(files))


def build_of(folder, files):
    return adapted(read_source(saved(folder, files)))


@pytest.mark.parametrize(
    "tool", [pytest.param(tool, marks=pytest.mark.needs(*{tool} - {"python"})) for tool in PROJECTS]
)
def test_helpers_are_built_in_with_a_warning_and_get_no_row_of_their_own(tmp_path, tool):
    files, line = PROJECTS[tool]
    main, *helpers = files
    built = build_of(tmp_path, files)
    assert_adds(built)
    assert sorted(built.helpers) == sorted(helpers)
    assert {(warning.kind, warning.line) for warning in built.warnings} == {("several-files", line)}
    assert all("takes one file" in warning.message for warning in built.warnings)
    unfinished = saved(tmp_path, {f"unfinished{built.source.path.suffix}": "int x;"})
    assert set(solutions_in([tmp_path])[0]) == {tmp_path / main, unfinished}


OTHER_LAYOUTS = {
    "python": {
        "a.py": "import os, sys\nsys.path.insert(0, os.path.join(os.path.dirname(__file__), 'lib', 'my'))\n"
        "from adding import add\nprint(add())",
        "lib/my/adding.py": "import reading\nadd = lambda: sum(map(int, reading.text.split()))",
        "lib/my/reading.py": "\ntext = open('in').read()",
    },
    "gcc": {
        "a.c": f'#include <stdio.h>\n#include "include/sum.h"\nint main() {{ start(); {READ_C} }}',
        "include/sum.h": "#include <stdio.h>\nint add(int, int); void start(void);",
        "src/other.c": '#include "../include/sum.h"\nvoid start() { freopen("in", "r", stdin); }\n'
        "int add(int a, int b) { return a + b; }",
    },
    "javac": {
        "Main.java": "package boj; import boj.util.In; class Main { public static void main(String[] args)\n"
        "throws Exception { java.util.Scanner s = In.open(); System.out.print(s.nextInt() + s.nextInt()); }}",
        "util/In.java": "package boj.util; public class In { public static java.util.Scanner open()\n"
        'throws Exception { return new java.util.Scanner(new java.io.FileReader("in")); } }',
    },
}


@pytest.mark.slow
@pytest.mark.parametrize(
    "tool", [pytest.param(tool, marks=pytest.mark.needs(*{tool} - {"python"})) for tool in OTHER_LAYOUTS]
)
def test_a_helper_in_a_subfolder_that_reads_a_file(tmp_path, tool):
    main, *helpers = files = OTHER_LAYOUTS[tool]
    built = build_of(tmp_path, files)
    assert_adds(built)
    assert sorted(built.helpers) == sorted(helpers)
    assert any(note.startswith(f"{helpers[-1]}: Line 2 reads a file") for note in built.notes)
    assert solutions_in([tmp_path])[0] == [tmp_path / main]


LOGGING_HELPERS = {
    "python": {
        "a.py": "from debug import log\nlog()\nprint(eval(input().replace(' ', '+')))",
        "debug.py": "def log(): print(7, file=open('no/log', 'a'))",
    },
    "gcc": {
        "a.c": f'#include "debug.h"\nint main() {{ {READ_C} }}',
        "debug.h": "#include <stdio.h>\n"
        'int add(int a, int b) { fputs("7", fopen("no/log", "a")); return a + b; }',
    },
    "javac": {
        "Main.java": f"class Main {{ {JAVA_MAIN.replace('ADD', 'Debug.add')} }}",
        "Debug.java": "class Debug { static int add(int a, int b) {\n"
        'try { new java.io.PrintStream("no/log").print(7); }\n'
        "catch (Exception e) { throw new Error(e); } return a + b; } }",
    },
}


@pytest.mark.slow
@pytest.mark.parametrize(
    "tool", [pytest.param(tool, marks=pytest.mark.needs(*{tool} - {"python"})) for tool in LOGGING_HELPERS]
)
def test_a_helpers_log_is_not_taken_for_the_answer(tmp_path, tool):
    built = build_of(tmp_path, LOGGING_HELPERS[tool])
    assert_adds(built)
    assert "written elsewhere" in built.notes[-1]


@pytest.mark.parametrize(("call", "taken"), [("insert(0, 'lib')", "lib/two.py"), ("append('lib')", "two.py")])
def test_modules_are_sought_in_pythons_order(tmp_path, call, taken):
    files = {"a.py": f"import sys; sys.path.{call}\nimport two\nprint(two.name)"}
    built = build_of(tmp_path, files | {name: f"name = {name!r}" for name in ("two.py", "lib/two.py")})
    assert (built.helpers, run_of(built).output.split()) == ((taken,), [taken])


@pytest.mark.needs("javac")
@pytest.mark.parametrize(("imported", "taken"), [("old.Pair", "Two.java"), ("old.Two", "old/Two.java")])
def test_classes_are_sought_in_javas_order(tmp_path, imported, taken):
    two = "public class Two { static int add(int a, int b) { return a + b; } }"
    main = f"import {imported}; class Main {{ {JAVA_MAIN.replace('ADD', 'Two.add')} }}"
    built = build_of(tmp_path, {"Main.java": main, "Two.java": two, "old/Two.java": f"package old; {two}"})
    assert built.helpers == (taken,)


@pytest.mark.needs("gcc")
def test_a_backup_of_a_source_file_is_not_linked_too(tmp_path):
    files = {
        "a.c": f'#include <stdio.h>\n#include "sum.h"\nint main() {{ {READ_C} }}',
        "sum.h": "int add(int, int);",
        "body.c": '#include "sum.h"\nint add(int a, int b) { return a + b; }',
        "backup/body.c": '#include "../sum.h"\nint add(int a, int b) { return 0; }',
    }
    assert_adds(build_of(tmp_path, files))


def test_a_helpers_local_branch_is_left_off(tmp_path):
    local = "import sys\ntry: sys.stdin = open('in'); print('local')\nexcept OSError: pass"
    built = build_of(
        tmp_path, {"a.py": "import home\nprint(eval(input().replace(' ', '+')))", "home.py": local}
    )
    assert_adds(built)
    assert [warning.kind for warning in built.warnings] == ["several-files"]


@pytest.mark.needs("gcc")
def test_a_function_is_not_taken_from_somebody_elses_solution(tmp_path):
    files = {
        "a.c": '#include "sum.h"\nint main() { return add(1, 2); }',
        "sum.h": "int add(int, int);",
        "b.c": '#include "sum.h"\nint add(int a, int b) { return a + b; }\nint main() {}',
    }
    with pytest.raises(CompileError, match="undefined reference"):
        build_of(tmp_path, files)


def test_a_helper_that_a_judge_would_do_without_is_left_alone(tmp_path):
    text = "try:\n  from debug import log\nexcept ImportError:\n  log = len\nlog('1')\n"
    files = {"a.py": text + "print(sum(map(int, input().split())))", "debug.py": "log = print"}
    built = build_of(tmp_path, files)
    assert_adds(built)
    assert built.notes == ()


@pytest.mark.slow
def test_an_editors_import_of_another_solution_does_not_run_it(tmp_path):
    text = "from other import dx\ndx = 0\nprint(sum(map(int, input().split())) + dx)"
    built = build_of(tmp_path, {"a.py": text, "other.py": "dx = input()"})
    assert_adds(built)
    assert built.helpers == ()


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": "import shark", "shark.py": "print(sum(map(int, input().split())))"},
        {
            "a.py": "from main import total\ntotal += 0\nprint(total)",
            "main.py": "total = eval(input().replace(' ', '+'))",
        },
        {
            "a.py": "from lib import add\nclass A:\n  def add(self): return add()\nprint(A().add())",
            "lib.py": "def add(): return sum(map(int, input().split()))",
        },
    ],
    ids=["run by its import", "called main", "named like a method"],
)
def test_a_helper_is_needed_however_it_is_used(tmp_path, files):
    built = build_of(tmp_path, files)
    assert_adds(built)
    assert [warning.kind for warning in built.warnings] == ["several-files"]


def test_a_crash_in_a_helper_is_shown_at_the_call(tmp_path):
    built = build_of(
        tmp_path, {"a.py": "from lib.main import f\nf()\n\n\n", "lib/main.py": "\n\ndef f(): 1 / 0"}
    )
    assert crash_fault(built, run_of(built)).line == 2


def test_a_helper_that_only_defines_reading_and_printing_gets_no_row(tmp_path):
    files = {
        "a.py": "import util\nutil.say(util.ask())",
        "util.py": "def ask(): input()\ndef say(a): print(a)",
    }
    assert solutions_in([saved(tmp_path, files).parent])[0] == [tmp_path / "a.py"]


@pytest.mark.needs("gcc")
def test_a_header_of_ones_own_with_visual_studios_names(tmp_path):
    files = {
        "a.c": f'#include "pch.h"\nint main() {{ BOOL no = FALSE; {READ_C} return no; }}',
        "pch.h": "#include <stdio.h>\ntypedef int BOOL;\nenum { FALSE };\n#define add(a, b) a + b",
    }
    built = build_of(tmp_path, files)
    assert_adds(built)
    assert [warning.kind for warning in built.warnings] == ["several-files"]


@pytest.mark.needs("javac")
def test_a_class_of_ones_own_with_a_library_name(tmp_path):
    files = {
        "Main.java": f"class Main {{ {JAVA_MAIN.replace('ADD', 'Queue.add')} }}",
        "Queue.java": "class Queue { static int add(int a, int b) { return a + b; } }",
    }
    assert_adds(build_of(tmp_path, files))


def test_an_imported_name_may_also_be_a_parameter(tmp_path):
    text = "from other import two\ndef add(two): return sum(two)\nprint(add(two()))"
    assert_adds(build_of(tmp_path, {"a.py": text, "other.py": "two = lambda: map(int, input().split())"}))


@pytest.mark.can("link")
def test_no_link_leads_out_of_the_solutions_folder(tmp_path):
    secret = saved(tmp_path, {"secret.py": "answer = 42"})
    (tmp_path / "class").mkdir()
    (tmp_path / "class/link.py").symlink_to(secret)
    built = build_of(tmp_path, {"class/a.py": "import link\nprint(link.answer)"})
    assert (built.helpers, run_of(built).ending) == ((), "crashed")


@pytest.mark.needs("gcc")
def test_no_include_leads_out_of_the_solutions_folder(tmp_path):
    files = {
        "class/a.c": '#include "../secret.h"\nint main() { return SECRET; }',
        "secret.h": "#define SECRET 0",
    }
    with pytest.raises(CompileError):
        build_of(tmp_path, files)


@pytest.mark.needs("gcc")
def test_an_error_in_a_header_says_where_it_is(tmp_path):
    with pytest.raises(CompileError) as raised:
        build_of(tmp_path, {"a.c": '\n#include "add.h"\nint main() {}', "add.h": "\n\nint add = nowhere;"})
    [fault] = raised.value.faults
    assert (fault.line, fault.message[:9], raised.value.notes) == (2, "add.h:3: ", ())


@pytest.mark.needs("javac")
def test_an_import_from_a_file_of_the_same_package(tmp_path):
    files = {
        "Main.java": f"package boj;\nimport static boj.Util.*;\n"
        f"class Main {{ {JAVA_MAIN.replace('ADD', 'add')} }}",
        "Util.java": "package boj; public class Util { static int add(int a, int b) { return a + b; } }",
    }
    built = build_of(tmp_path, files)
    assert_adds(built)
    assert built.helpers == ("Util.java",)


@pytest.mark.needs("javac")
def test_a_class_is_not_taken_from_somebody_elses_solution(tmp_path):
    files = {
        "Main.java": f"class Main {{ Fish fish; {JAVA_MAIN.replace('ADD', 'Math.max')} }}",
        "Other.java": f"class Fish {{}} class Other {{ {JAVA_MAIN.replace('ADD', 'Math.max')} }}",
    }
    with pytest.raises(CompileError, match="class Fish"):
        build_of(tmp_path, files)
