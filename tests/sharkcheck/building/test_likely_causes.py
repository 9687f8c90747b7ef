from pathlib import Path

import pytest

from sharkcheck.building import likely_causes
from sharkcheck.building.languages import language_of
from sharkcheck.building.working_copy import WorkingCopy, is_sample
from sharkcheck.source.reading import read_source
from tests.sharkcheck.building.trying import built_from, rejection_of, run_of, source_of

ROOT = Path(__file__).parents[3]
EXAMPLES = ROOT / "examples"
WHOLE_PROGRAMS = sorted(
    path
    for folder in (EXAMPLES, ROOT / "tests/samples")
    for path in folder.rglob("*.*")
    if language_of(path) and b"PROBLEM = " not in path.read_bytes()  # a problem's file is no solution
    if path.stem not in ("generator", "validator")  # nor are these
)


def copy_of(source):
    return WorkingCopy(source, language_of(source.path))


def causes_in(name, text):
    return [cause.message for cause in likely_causes.for_failed_samples(copy_of(source_of(name, text)))]


def test_a_whole_program_has_no_likely_cause():
    copies = [copy_of(read_source(path)) for path in WHOLE_PROGRAMS]
    found = {
        copy.source.path: likely_causes.for_failed_samples(copy) + likely_causes.for_compile_error(copy)
        for copy in copies
    }
    assert len(found) > 10
    assert {path: causes for path, causes in found.items() if causes} == {}


@pytest.mark.parametrize(
    "example", ["replication/solution.py", "replication/wrong.py", "teen_shark/solution.py"]
)
def test_two_python_solutions_in_one_file(example):
    text = (EXAMPLES / example).read_text(encoding="utf-8")
    (cause,) = likely_causes.messages_for(built_from("a.py", text + text).likely_causes, [])
    assert "several solutions" in cause


@pytest.mark.parametrize(
    "example", ["Main.java", "solution.cpp", "solution.go", "solution.js", "solution.rs"]
)
def test_two_solutions_in_any_language(example):
    text = (EXAMPLES / "replication" / example).read_text(encoding="utf-8")
    (cause,) = likely_causes.for_compile_error(copy_of(source_of(example, text + text)))
    assert "several solutions" in cause


@pytest.mark.needs("gcc")
def test_the_cause_comes_with_the_compile_error():
    error = rejection_of("a.c", "int main() {}\n// second try\nint main() {}")
    assert error.faults[0].line == 3
    assert "several solutions (see lines 1, 3)" in error.notes[0]


def test_a_debug_print_between_reads_is_no_second_solution():
    lines = (EXAMPLES / "replication/wrong.py").read_text(encoding="utf-8").split("\n")
    for place in (at for at, line in enumerate(lines) if line[:1].isalpha()):
        assert causes_in("a.py", "\n".join([*lines[:place], "print(1)", *lines[place:]])) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", "T = int(input())\nfor tc in range(1, T + 1):\n  m = input(); print(f'#{tc}', m)"),
        ("a.py", "for tc in range(int(input())):\n  print(input())"),
        ("a.py", "for tc in range(1, 1 + int(sys.stdin.readline().strip())):\n  print(input())"),
        ("a.cpp", "int main() { int T; cin >> T;\n while (T--) { cin >> m >> s; cout << m; } }"),
        (
            "a.c",
            'int main() { scanf("%d", &test_case);\n for (int t = 1; t <= test_case; t++) printf("#"); }',
        ),
        ("A.java", "int TC = Integer.parseInt(br.readLine());\n for (int t = 1; t <= TC; t++) out.print(t);"),
        (
            "A.java",
            "int T = sc.nextInt(); for (int t = 0; t < T; t++) { m = sc.nextInt(); print(System.in);}",
        ),
    ],
)
def test_a_leading_test_count(name, text):
    (cause,) = causes_in(name, text)
    assert cause.startswith("Line 1 seems to read a number of test cases")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", "m, t = map(int, input().split())\nfor _ in range(t):\n  print(m)"),
        ("a.py", "t = input().split()\nfor word in t:\n  print(word)"),
        ("a.py", "T = 1  # int(input())\nfor _ in range(T):\n  print(input())"),
        ("a.cpp", "int main() { cin >> m; cin >> t; cin >> r >> c;\n while (t--) cout << m; }"),
        ("A.java", "m = sc.nextInt(); t = sc.nextInt();\n for (int i = 0; i < m; i++) print(System.in);"),
        ("A.java", "t = sc.nextInt();\n for (int t = 0; t < m; t++) print(System.in);"),
    ],
)
def test_a_number_of_rounds_is_no_test_count(name, text):
    assert causes_in(name, text) == []


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.py", "import sys\ndef solution(fish):\n  return len(fish)", "solution on line 2 is never called"),
        ("a.py", "def main():\n  print(input())", "main on line 1 is never called"),
        ("a.js", "function solution(input) { return 1; }", "solution on line 1 is never called"),
        ("a.py", "m, s = map(int, input().split())\n# print(m)", "never prints"),
        ("a.py", "fish = [1, 2]\nprint(len(fish))", "never reads"),
        ("a.cpp", "#include <iostream>\nint main() { return 0; }", "neither reads"),
    ],
)
def test_an_unfinished_program(name, text, words):
    (cause,) = causes_in(name, text)
    assert words in cause


def test_a_module_that_a_judge_lacks():
    built = built_from("a.py", "from sortedcontainers import SortedList\nprint(SortedList(input()))")
    assert run_of(built).ending == "crashed"
    assert built.likely_causes[0].message.startswith("Line 1 imports sortedcontainers")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "마법사 상어와 복제\n1. 물고기를 복제한다\n2. 상어가 3칸 이동(사전순)\n- 냄새는 2턴 뒤에 사라짐",
            "notes",
        ),
        ("To do: solve this one.\nMove the fish first, then the shark.\nTry it again on Friday.", "notes"),
        ("## 풀이\n구현 문제다.\n```python\nprint(1)\n```\n", "Markdown: line 3"),
        ("a = 1\n<<<<<<< HEAD\nb = 1\n=======\nb = 2\n>>>>>>> mine\n", "Line 2 begins a merge conflict"),
    ],
    ids=range(4),
)
def test_what_is_not_code(text, words):
    assert words in rejection_of("a.py", text).notes[0]


@pytest.mark.parametrize(
    "text", ["m = int(input())\nif m\n  print(m)", 'print "상어"', "for 상어 in 바다\n  pass"]
)
def test_a_plain_syntax_error_has_no_other_cause(text):
    assert rejection_of("a.py", text).notes == ()


COUNTING = "t = int(input())\nfor _ in range(t):\n    print(sum(map(int, input().split())))\n"


@pytest.mark.parametrize(
    ("text", "case", "is_named"),
    [
        (COUNTING, "1 2\n", True),
        (COUNTING, "1\n1 2\n", False),
        ("print('Hello')", "1 2\n", True),
        ("print('Hello')", "", False),
    ],
)
def test_a_cause_is_not_named_where_the_problem_may_ask_for_it(text, case, is_named):
    assert bool(likely_causes.messages_for(built_from("a.py", text).likely_causes, [case])) == is_named


@pytest.mark.parametrize("literal", ["1 2 3 4 5", '"-1 -2\\n" + "3 4 5"', "2 3\n#.#\n...\n", '"2\\nab\\ncd"'])
def test_a_pasted_sample_may_hold_negative_numbers_grids_and_words(literal):
    assert is_sample(literal)


@pytest.mark.parametrize("literal", ["", "1 2", "input.txt", "3 apples\nare left", "text\n1 2 3"])
def test_other_strings_are_not_samples(literal):
    assert not is_sample(literal)


def test_an_overload_of_main_is_no_second_solution():
    text = "class A { void main(int n) { print(n); } static void main(String[] a) { read(); } }"
    assert causes_in("A.java", text) == []
