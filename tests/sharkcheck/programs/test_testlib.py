"""Programs that include the real testlib.h."""

import pytest

from sharkcheck.building import compiler
from sharkcheck.checking.verifying import verify
from sharkcheck.programs.lookup import find_problem
from tests.folders import READS, checked, copy_testlib, said, saved, written

pytestmark = pytest.mark.needs("g++")

# Print any index of a largest number.
FILES = {
    "generator.cpp": """#include "testlib.h"
int main(int argc, char **argv) {
    registerGen(argc, argv, 1);
    int n = rnd.next(4, 30);
    std::printf("%d\\n", n);
    for (int i = 1; i <= n; i++) std::cout << rnd.next(10LL, 40LL) << (i < n ? ' ' : '\\n');
}""",
    "validator.cpp": """#include "testlib.h"
int main(int argc, char **argv) {
    registerValidation(argc, argv);
    int n = inf.readInt(1, 30, "n");
    inf.readEoln();
    inf.readInts(n, 1, 40, "x");
    inf.readEoln();
    inf.readEof();
}""",
    "checker.cpp": """#include "testlib.h"
int main(int argc, char **argv) {
    registerTestlibCmd(argc, argv);
    int n = inf.readInt();
    std::vector<int> xs;
    for (int i = 0; i < n; i++) xs.push_back(inf.readInt());
    int got = xs[ouf.readInt(0, n - 1)], best = xs[ans.readInt()];
    if (got != best) quitf(_wa, "%d is less than %d", got, best);
    quitf(_ok, "a largest");
}""",
    "correct.py": f"{READS}print(xs.index(max(xs)))",
    "sample.in": b"2\r\n3 3\r\n",
    "sample.out": "1",
}
LAST = f"{READS}print(n - 1 - xs[::-1].index(max(xs)))"
SKIPS_THE_LAST = f"{READS}print(xs.index(max(xs[:-1] or xs)))"


@pytest.fixture
def folder(tmp_path):
    copy_testlib(tmp_path / "third_party" / "testlib")
    return written(tmp_path / "testcase" / "own" / "1", FILES)


def test_all_three_kinds_work_and_a_second_check_compiles_nothing(folder, tmp_path, monkeypatch):
    assert verify(find_problem(folder)).faults == []
    monkeypatch.setattr(compiler, "run_compiler", lambda *_: pytest.fail("it was compiled again"))
    right = checked(saved(tmp_path / "last.py", LAST), folder)
    assert (right.verdict, right.cases, right.skipped) == ("passed", 100, 0)
    wrong = checked(saved(tmp_path / "wrong.py", SKIPS_THE_LAST), folder)
    assert wrong.counterexample.input == "2\n1 2\n"
    assert "1 is less than 2" in said(wrong)
    assert checked(saved(tmp_path / "words.py", "print('words')"), folder).verdict == "wrong-answer"


def test_the_generators_choices_are_replayed(folder, tmp_path):
    (folder / "validator.cpp").unlink()
    report = checked(saved(tmp_path / "wrong.py", SKIPS_THE_LAST), folder)
    assert report.counterexample.input == "4\n10 10 10 11\n"


def test_a_missing_header_and_an_error_are_told_apart(tmp_path):
    solution, folder = saved(tmp_path / "last.py", LAST), written(tmp_path / "p", FILES)
    assert "It includes testlib.h, which was not found" in checked(solution, folder).notes[0]
    copy_testlib(written(folder, {"validator.cpp": FILES["validator.cpp"].replace("readEof", "readEnd")}))
    assert "validator.cpp does not compile: line 8" in checked(solution, folder).notes[0]
