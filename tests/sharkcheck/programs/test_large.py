import subprocess
import sys
from pathlib import Path

import pytest

from tests.folders import checked, said, saved, written
from tests.sharkcheck.running.programs import linux

COPIES = "import sys; sys.stdout.write(sys.stdin.read(){})"
MEASURED = """
import os, sys
from sharkcheck import cli
from sharkcheck.running.supervisor.process_tree import peak_megabytes
cli.run(sys.argv[1:])
print(round(peak_megabytes(os.getpid())))
"""
"""Not `ru_maxrss`, which starts at the peak of the pytest worker that started the process."""


def folder_of(path, lines):
    single = f"for start in range(0, {lines}, 1000): print(*range(start, start + 1000), sep='\\n')"
    return written(path, {"singlegen.py": single, "correct.py": COPIES.format("")})


@pytest.mark.slow
def test_a_long_case_is_saved_whole_and_shown_at_its_first_wrong_line(tmp_path):
    solution = saved(tmp_path / "main.py", COPIES.format(".replace('\\n7777\\n', '\\nseven\\n')"))
    report = checked(solution, folder_of(tmp_path / "p", 10_000))
    shown, kept = str(report), Path(report.saved_in)
    assert len(shown) < 3000
    assert "line 7,778" in shown
    assert "seven" in shown
    assert str(kept) in said(report)
    numbers = list(map(str, range(10_000)))
    assert (kept / "input.txt").read_text().split() == (kept / "expected.txt").read_text().split() == numbers
    assert (kept / "got.txt").read_text().split()[7777] == "seven"


@linux
@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "verdict"), [(".replace('\\n', ' \\n')", "passed"), ("[:-3]", "wrong-answer")]
)
def test_thirty_megabytes_take_a_bounded_multiple_of_their_size(tmp_path, change, verdict):
    solution, folder = (
        saved(tmp_path / "main.py", COPIES.format(change)),
        folder_of(tmp_path / "p", 4_000_000),
    )
    reports = [f"--html={tmp_path / 'r.html'}", f"--csv={tmp_path / 'r.csv'}"]
    command = [sys.executable, "-c", MEASURED, "check", solution, "-p", folder, "--cases=1", *reports]
    out = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert f"main.py: {verdict.replace('-', ' ')}" in out
    assert 30 < int(out.split()[-1]) < 600
    assert max(len(out), (tmp_path / "r.html").stat().st_size, (tmp_path / "r.csv").stat().st_size) < 500_000
