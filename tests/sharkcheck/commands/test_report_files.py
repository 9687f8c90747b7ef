"""`--csv` and `--html` lose nothing. Most tests check a file that is not there, which takes no time."""

import csv
import io
import os
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from sharkcheck import i18n
from sharkcheck.commands.report_file import ReportFile
from sharkcheck.errors import CannotCheck
from sharkcheck.render.class_page import report_page
from sharkcheck.render.spreadsheet import spreadsheet
from sharkcheck.report import JudgeWarning, Report

RELEASED = Path(__file__).with_name("released")
"""What each release wrote. The pages' styles, scripts and icons are cut out."""
CASE = b"1 2\n1 2 5\n3 1\n"
REPORT = Report(
    '"김".py', "23290", "passed", 9, notes=("x" * 200_000,), warnings=(JudgeWarning("layout", "A."),)
)
TABLE = spreadsheet([REPORT, REPORT])
GRADEBOOK = "이름,점수\n김철수,90\n".encode("cp949")

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links, modes, devices or limits")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def refused(command):
    """Run a command that must stop before its work, and change nothing. Gives its complaint."""

    def run(*arguments):
        before = contents()
        done = command(*arguments, stdin=CASE)
        assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
        assert contents() == before
        return done.err

    return run


def explain_in_a_process(*options, stdin=None, **how):
    return subprocess.run(
        [sys.executable, "-m", "sharkcheck", "explain", "23290", *options],
        **({"stdin": stdin} if stdin else {"input": CASE}),
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **how},
    )


def saved_again(change, quoting):
    """A table of ours, after another program has changed its rows."""
    rows = list(csv.reader(io.StringIO(spreadsheet([Report("a.py", None, "passed")])[1:])))
    csv.writer(text := io.StringIO(), quoting=quoting).writerows(change(rows))
    return text.getvalue().encode("utf-8-sig")


SOMEBODYS_WORK = {
    "gradebook": GRADEBOOK,
    "kotlin": b"fun main() {}\n",
    "workbook": b"PK\x03\x04\xff\x00",
    "page": "<!doctype html>\n<title>My · sharkcheck</title>\n<script></script>\n</body>\n</html>".encode(),
    "page-with-more": (RELEASED / "0.1.0.html").read_bytes() + b"<p>Marks: 90</p>",
    "column-of-marks": saved_again(lambda rows: [[*row, "90"] for row in rows], csv.QUOTE_ALL),
    "marks-in-the-last-column": saved_again(lambda rows: [[*row[:-1], "90"] for row in rows], csv.QUOTE_ALL),
    "row-of-marks": saved_again(lambda rows: [*rows, ["late.py", "90", *[""] * 11]], csv.QUOTE_ALL),
    "cell-edited-in-excel": saved_again(lambda rows: [rows[0], [*rows[1][:-1], "90"]], csv.QUOTE_MINIMAL),
}


@pytest.mark.parametrize("data", SOMEBODYS_WORK.values(), ids=SOMEBODYS_WORK)
@pytest.mark.parametrize("start", ["check gone.py --csv", "check gone.py --html", "explain 23290 --html"])
def test_somebodys_work_is_replaced_only_by_force(command, refused, start, data):
    Path("work").write_bytes(data)
    assert "work is left as it is" in refused(*start.split(), "work")
    command(*start.split(), "work", "--force", stdin=CASE)
    assert Path("work").read_bytes() != data
    assert list(contents()) == [Path("work")]


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_an_empty_file_or_a_report_of_any_release_is_replaced(command, language):
    command("explain", "23290", "--html", "out", "--lang", language, stdin=CASE)
    ours = [Path("out").read_bytes(), TABLE.encode(), report_page([REPORT]).encode()]
    ours += [saved_again(list, csv.QUOTE_ALL), *(path.read_bytes() for path in RELEASED.iterdir())]
    for data in (b"", *ours):
        Path("out").write_bytes(data)
        command("check", "gone.py", "--csv", "out")
        assert b'"gone.py"' in Path("out").read_bytes()


@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "Main.kt", "--csv", "Main.kt"],
        ["check", ".", "--csv", "Main.kt"],
        ["check", "Main.kt", "--csv", "hard-link"],
        ["check", "Main.kt", "--csv", "helper.py"],
        ["check", "Main.kt", "--html", "notebook.ipynb"],
        ["check", "Main.kt", "--input", "cases/1.IN", "--csv", "cases/../cases/1.IN"],
        ["check", "Main.kt", "--input", "cases", "--csv", "cases/1.IN"],
        ["check", "--cmd", 'ruby "run me"', "--csv", "run me"],
        ["check", "--cmd", "kotlin --script=Main.kt", "--html", "Main.kt"],
        ["explain", "23290", "cases/1.IN", "--html", "cases/1.IN"],
    ],
    ids=" ".join,
)
def test_even_force_spares_a_solution_or_an_input(refused, arguments):
    Path("cases").mkdir()
    for name in ("Main.kt", "helper.py", "notebook.ipynb", "cases/1.IN", "run me"):
        Path(name).write_bytes(CASE)
    os.link("Main.kt", "hard-link")
    assert "is a solution or an input" in refused(*arguments, "--force")


def test_even_force_spares_the_file_on_standard_input():
    Path("case").write_bytes(CASE)
    with Path("case").open("rb") as case:
        assert explain_in_a_process("--html", "case", "--force", stdin=case).returncode == 2
    assert Path("case").read_bytes() == CASE


def test_the_two_options_need_two_files(refused):
    assert "the same file" in refused("check", "gone.py", "--csv", "out", "--html", Path("out").absolute())


def test_a_read_only_file_stays(refused):
    Path("out").write_bytes(TABLE.encode())
    Path("out").chmod(0o444)
    assert "read-only" in refused("check", "gone.py", "--csv", "out", "--force")


def test_a_file_that_appears_during_the_work_stays():
    file = ReportFile(Path("out"), [], force=False)
    assert contents() == {}
    Path("out").write_bytes(GRADEBOOK)
    with pytest.raises(CannotCheck, match="left as it is"):
        file.write(TABLE)
    assert contents() == {Path("out"): GRADEBOOK}


@posix
def test_a_symbolic_link_is_judged_and_written_through(command, refused):
    Path("link").symlink_to("real")
    assert "the same file" in refused("check", "gone.py", "--csv", "link", "--html", "real")
    command("check", "gone.py", "--csv", "link")
    assert Path("link").is_symlink()
    assert b'"gone.py"' in Path("real").read_bytes()
    assert "is a solution" in refused("check", "real", "--csv", "link", "--force")
    Path("real").write_bytes(GRADEBOOK)
    assert "left as it is" in refused("check", "gone.py", "--csv", "link")


@posix
def test_a_replaced_file_keeps_its_mode_and_a_new_one_gets_the_usual(command):
    Path("private").touch(mode=0o600)
    Path("usual").touch()
    command("check", "gone.py", "--csv", "private", "--html", "new")
    assert Path("private").stat().st_size > 0
    assert stat.S_IMODE(Path("private").stat().st_mode) == 0o600
    assert Path("new").stat().st_mode == Path("usual").stat().st_mode


@pytest.mark.slow
@posix
@pytest.mark.parametrize("too_large", ["page", "table"])
def test_a_full_disk_leaves_the_old_file_whole_and_the_other_is_written(too_large):
    Path(too_large).write_bytes(old := (RELEASED / "0.1.0.csv").read_bytes())
    other = {"page": ["--csv", "table"], "table": ["--html", "/dev/stdout"]}[too_large]
    option, room = {"page": ("--html", 4096), "table": ("--csv", 64)}[too_large]
    script = (
        f"import resource as r, sharkcheck.cli as c; r.setrlimit(r.RLIMIT_FSIZE, ({room}, {room})); c.main()"
    )
    done = subprocess.run(
        [sys.executable, "-B", "-c", script, "check", "gone.py", option, too_large, *other],
        capture_output=True,
    )
    assert done.returncode == 2
    assert f"Cannot write {too_large}: File too large" in done.stderr.decode()
    files = contents()
    assert files.pop(Path(too_large)) == old
    [written] = filter(None, [done.stdout, *files.values()])
    assert b"not-checked" in written


def test_the_null_device_takes_both(command):
    done = command("check", "gone.py", "--csv", os.devnull, "--html", os.devnull)
    assert done.err.count("\n") == 1  # of gone.py
    assert stat.S_ISCHR(Path(os.devnull).stat().st_mode)


@posix
def test_a_named_pipe_and_a_nameless_file_are_written_to(command):
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    with os.fdopen(reader, "rb") as pipe, tempfile.TemporaryFile(dir=".") as file:
        command("check", "gone.py", "--csv", "pipe", "--html", f"/dev/fd/{file.fileno()}")
        file.seek(0)
        assert b'"gone.py"' in pipe.read()
        assert file.read().endswith(b"</html>")
    assert [path.is_fifo() for path in Path().iterdir()] == [True]


@pytest.mark.slow
@posix
def test_standard_output_is_added_to_when_the_shell_has_made_it_a_file():
    Path("log").write_bytes(b"Earlier.\n")
    with Path("log").open("ab") as log:
        assert explain_in_a_process("--html", "/dev/stdout", stdout=log).returncode == 0
    text = Path("log").read_bytes()
    assert text.startswith(b"Earlier.\n")
    assert b"Answer: 3\n<!doctype html>" in text


@posix
@pytest.mark.parametrize(
    "arguments",
    [
        "check gone.py --csv loop",
        "check gone.py --html loop/page.html",
        "check loop.py --csv /dev/null",
        "check gone.py -p 23290 --input loop --csv new",
        "explain 23290 --html loop",
        "explain 23290 loop --html new",
        "solve 23290 loop",
        "corpus add 23290 loop",
        "export 19236 loop --format icpc",
        "export 19236 loop/tests --format oj",
    ],
)
def test_a_loop_of_links_is_named_as_the_cause(refused, arguments):
    for name in ("loop", "loop.py"):
        Path(name).symlink_to(name)
    assert "symbolic links" in refused(*arguments.split())
