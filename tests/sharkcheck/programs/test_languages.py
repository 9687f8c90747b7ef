"""In every language, a program gets its arguments and files anew on each run, warm or cold."""

import pytest

from tests.folders import checked, saved, written

pytestmark = pytest.mark.slow

# Each is a generator when it has one argument, and prints its seed. With three, it is a checker that
# accepts any output that begins as the trusted answer does. With none, it is the trusted solution.
SOURCES = {
    "python3": (
        "py",
        "import sys\na = sys.argv[1:]\n"
        "if len(a) == 3: sys.exit(open(a[1]).read(1) != open(a[2]).read(1))\n"
        "print(a[0] if a else input())",
    ),
    "java": (
        "java",
        """import java.nio.file.*;
public class Main { public static void main(String[] a) throws Exception {
    if (a.length == 3)
        System.exit(Files.readAllBytes(Paths.get(a[1]))[0] == Files.readAllBytes(Paths.get(a[2]))[0] ? 0 : 1);
    System.out.println(a.length > 0 ? a[0] : new java.util.Scanner(System.in).next());
} }""",
    ),
    "nodejs": (
        "js",
        """const a = process.argv.slice(2), read = path => require("fs").readFileSync(path, "utf8");
if (a.length == 3) process.exit(read(a[1])[0] == read(a[2])[0] ? 0 : 1);
console.log(a.length ? a[0] : read(0).trim());""",
    ),
    "c11": (
        "c",
        """#include <stdio.h>
int main(int n, char **a) {
    char word[32];
    if (n == 4) return fgetc(fopen(a[2], "r")) != fgetc(fopen(a[3], "r"));
    puts(n > 1 ? a[1] : fgets(word, 32, stdin));
}""",
    ),
}
SOURCES["pypy3"] = SOURCES["python3"]
NEEDS = {"java": ["javac"], "nodejs": ["node"], "c11": ["gcc"], "pypy3": ["pypy3"]}


@pytest.mark.parametrize(
    "tag", [pytest.param(tag, marks=pytest.mark.needs(*NEEDS.get(tag, ()))) for tag in SOURCES]
)
def test_a_generator_a_checker_and_a_trusted_solution(tmp_path, tag):
    suffix, source = SOURCES[tag]
    names = [f"{role}.{suffix}" for role in ("generator", "checker", "correct")]
    metadata = "codes:\n" + "".join(f"  {name}: {tag}\n" for name in names)
    folder = written(tmp_path / "p", {**dict.fromkeys(names, source), "metadata.yaml": metadata})
    right = checked(saved(tmp_path / "right.py", "print(input()[0])"), folder, cases=12)
    assert (right.verdict, right.cases, right.skipped) == ("passed", 12, 0)
    wrong = checked(saved(tmp_path / "wrong.py", "print('x')"), folder, cases=12).counterexample
    assert wrong.input.strip() == wrong.expected
