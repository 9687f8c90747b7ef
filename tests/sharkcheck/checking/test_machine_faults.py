"""The machine's faults are not the program's."""

import json
import os
import subprocess
import sys

import pytest

from sharkcheck import check, home
from tests.programs import EXAMPLES, changed, ending_with

C = "replication/solution.c"
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs the limits of Linux")


def check_under(limit, size, path, *options):
    def set_limit():
        import resource

        resource.setrlimit(getattr(resource, limit), (size, size))

    command = [sys.executable, "-m", "sharkcheck", "check", path, "--cases=3", "--json", "-j1", *options]
    result = subprocess.run(command, preexec_fn=set_limit, capture_output=True, env=os.environ)
    return json.loads(result.stdout)


def assert_not_blamed(report, words):
    assert (report["verdict"], report["counterexample"]) == ("not-checked", None)
    assert words in report["notes"][0]
    assert not home.corpus_folder().exists()


@linux
@pytest.mark.needs("gcc")
def test_a_low_stack_limit_is_named(tmp_path):
    large = ("int total = 0;", "volatile char large[30 << 20]; large[0] = 0; int total = large[0];")
    path = changed(tmp_path / "a.c", C, large)
    assert_not_blamed(check_under("RLIMIT_STACK", 8 << 20, path), "ulimit -s 8192")


@pytest.mark.slow
@linux
def test_a_program_that_may_not_raise_its_own_stack_limit(tmp_path):
    raising = "import resource; resource.setrlimit(resource.RLIMIT_STACK, (1 << 29, -1))"
    path = ending_with(tmp_path / "a.py", raising, "print(answer)")
    assert_not_blamed(check_under("RLIMIT_STACK", 8 << 20, path, "-p", "23290"), "ulimit -s 8192")


@pytest.mark.slow
@linux
def test_a_full_disk_is_no_crash(tmp_path):
    path = ending_with(
        tmp_path / "a.py", "import os; os.write(os.open('/dev/full', os.O_WRONLY), b'1')", "print(answer)"
    )
    assert_not_blamed(check(path, 23290, cases=1).to_dict(), "No space left")


@linux
@pytest.mark.needs("gcc")
def test_a_low_stack_limit_does_not_excuse_another_crash(tmp_path):
    path = changed(tmp_path / "a.c", C, ("int total = 0;", "int *volatile none = 0; int total = *none;"))
    assert check_under("RLIMIT_STACK", 8 << 20, path)["verdict"] == "runtime-error"


@linux
@pytest.mark.needs("javac")
@pytest.mark.parametrize("options", [["-p", "23290"], []], ids=["problem given", "problem unknown"])
def test_a_jvm_that_cannot_start_under_a_limit_on_memory(tmp_path, options):
    """It is built beforehand, or the compiler would be the one to meet the limit."""
    path = tmp_path / "Main.java"
    path.write_text("class Main { public static void main(String[] args) { System.out.println(1); } }")
    assert check(path, 19236, cases=1, cold=True).verdict == "passed"
    assert_not_blamed(check_under("RLIMIT_AS", 2000 << 20, path, *options), "ulimit -v 2048000")


@pytest.mark.slow
@linux
def test_memory_that_the_machine_refuses_is_no_crash(tmp_path):
    path = ending_with(tmp_path / "a.py", "untouched = bytes(3000 << 20)", "print(answer)")
    assert check(path, 23290, cases=1).verdict == "passed"
    assert_not_blamed(check_under("RLIMIT_AS", 2000 << 20, path, "-p", "23290"), "ulimit -v 2048000")


@pytest.mark.slow
@pytest.mark.parametrize(
    "example",
    [
        "solution.py",
        pytest.param("solution.c", marks=pytest.mark.needs("gcc")),
        pytest.param("Main.java", marks=pytest.mark.needs("javac")),
    ],
)
def test_a_truncated_build_is_made_again(tmp_path, monkeypatch, example):
    monkeypatch.setenv("SHARKCHECK_HOME", str(tmp_path))
    path = EXAMPLES / "replication" / example
    assert check(path, cases=3).passed
    files = [file for file in home.cache_folder().rglob("*") if file.is_file() and file.suffix != ".json"]
    sizes = [file.stat().st_size for file in files]
    for file, size in zip(files, sizes, strict=True):
        os.truncate(file, size // 2)
    assert check(path, cases=3).passed
    assert all(file.stat().st_size > size // 2 for file, size in zip(files, sizes, strict=True))


@pytest.mark.needs("gcc")
@pytest.mark.can("sanitize")
def test_a_pass_says_so_if_the_sanitizers_cannot_start():
    report = check_under("RLIMIT_AS", 4000 << 20, EXAMPLES / "replication" / "solution.c")
    assert report["verdict"] == "passed"
    assert any("undefined behaviour was not sought" in note for note in report["notes"])
