import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.folders import saved
from tests.programs import EXAMPLES

PROBLEM = ("-p", EXAMPLES / "ranks" / "ranks.py", "--seed", 1)
WRONG = """\
input()
xs = list(map(int, input().split()))  # 점수
for x in xs:
    print(1 + sum(y >= x for y in xs))
""".replace("\n", "\r\n")


@pytest.fixture(autouse=True)
def wrong(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return saved(tmp_path / "class" / "main.py", WRONG.encode("cp949"))


def test_one_file_gets_its_counterexample_and_then_its_fix(command, wrong):
    result = command("check", wrong, *PROBLEM, "--repair-time", 300, "--html", "page.html")
    report, _title, fix = result.out.partition("\n\nA change that makes it pass (")
    assert (result.status, report.count("Expected:"), "Expected:" in fix) == (1, 1, False)
    assert fix.splitlines()[1:] == [
        "  3   for x in xs:",
        "  4 -     print(1 + sum(y >= x for y in xs))",
        "  4 +     print(1 + sum(y > x for y in xs))",
    ]
    assert "y &gt; x" in Path("page.html").read_text(encoding="utf-8")


@pytest.mark.needs("patch")
def test_the_json_and_the_patch_give_the_same_change(command, wrong):
    for _again in range(2):  # its own patch may be replaced
        result = command("check", wrong, *PROBLEM, "--repair-time", 300, "--json", "--patch", "fix.patch")
        assert (result.status, result.err) == (1, "")
    repair = json.loads(result.out)["repair"]
    line = "    print(1 + sum(y {} x for y in xs))"
    assert repair == {
        "edits": [{"line": 4, "before": line.format(">="), "after": line.format(">")}],
        "cases": repair["cases"],
    }
    assert wrong.read_bytes() == WRONG.encode("cp949")
    subprocess.run(["patch", wrong, "fix.patch"], check=True, capture_output=True)
    assert wrong.read_bytes() == WRONG.replace(">=", ">").encode("cp949")


def test_a_class_and_no_repair_seek_none(command, wrong):
    for arguments in ([wrong.parent], [wrong, "--no-repair"]):
        report = json.loads(command("check", *arguments, *PROBLEM, "--json").out)
        assert (report["verdict"], report["repair"], report["repair_seconds"]) == ("wrong-answer", None, None)


@pytest.mark.slow
def test_a_class_can_ask_for_fixes(command, wrong):
    out = command("check", "class", *PROBLEM, "--repair", "--repair-time", 300).out
    assert f"\n{Path('class', 'main.py')}\nA change that makes it pass" in out


def test_without_a_fix_no_patch_is_written(command, wrong):
    result = command("check", wrong, *PROBLEM, "--repair-time", 0.001, "--patch", "fix.patch")
    assert (result.status, Path("fix.patch").exists()) == (1, False)
    assert "No patch was written" in result.err


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["--patch", "class/main.py", "--force"], "is a solution"),
        (["--patch", "notes"], "left as it is"),
        (["--patch", "out", "--html", "out"], "the same file"),
        (["--patch", "out", "--no-repair"], "the fix of one file"),
        (["--patch", "out", "other.py"], "the fix of one file"),
        (["--repair-time", 0], "must be above 0"),
    ],
)
def test_a_bad_option_is_refused_before_the_work(command, wrong, arguments, why):
    Path("notes").write_text("mine")
    result = command("check", wrong, *arguments)
    assert (result.status, result.out, why in " ".join(result.err.split())) == (2, "", True)
    assert (Path("notes").read_text(), wrong.read_bytes()) == ("mine", WRONG.encode("cp949"))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_the_counterexample_comes_while_the_fix_is_sought_and_ctrl_c_keeps_it(tmp_path, monkeypatch):
    hopeless = EXAMPLES.parent / "tests" / "samples" / "wrong" / "teen_shark" / "biggest_first.py"
    monkeypatch.setenv("TMPDIR", str(scratch := saved(tmp_path / "tmp" / "mine", "").parent))
    with subprocess.Popen(
        [
            sys.executable,
            "-m",
            "sharkcheck",
            "check",
            hopeless,
            "-p",
            "19236",
            "--repair-time",
            "600",
            "--csv",
            "table.csv",
        ],
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert any(line.startswith("Expected:") for line in process.stdout)
            assert any(", seed " in line for line in process.stdout)  # which ends the explanation
            process.send_signal(signal.SIGINT)
            rest = process.stdout.read()
            assert process.wait(60) == 130
        finally:
            process.kill()
    assert rest.endswith("Stopped before a fix was found.\n")
    assert "wrong-answer" in Path("table.csv").read_text(encoding="utf-8")
    assert [path.name for path in scratch.iterdir()] == ["mine"]
