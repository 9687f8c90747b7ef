"""A class, as a teacher checks it. A file that does not compile takes no time, so most here are such."""

import csv
import json
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest

from tests.programs import EXAMPLES, ending_with
from tests.zips import laid_out, zipped

BROKEN = "print("
CLASS = {
    "class/kimchi/23290.py": "kimchis_secret = (",
    "class/kimchi/kimchis.hwp": "",
    "class/leeway.zip": zipped({"23290.py": "leeways_secret = (", "19236.py": BROKEN, "leeways.pdf": ""}),
    "class/choiyuna/main.txt": BROKEN,
}
STUDENTS = ["choiyuna", "kimchi", "leeway"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pages(folder="pages"):
    return {path.stem: path.read_text("utf-8") for path in sorted(Path(folder).iterdir())}


@pytest.mark.slow
def test_a_zip_is_checked_under_the_path_that_the_teacher_knows(command, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    right = (EXAMPLES / "replication" / "solution.py").read_text("utf-8")
    kim = zipped({"main.py": "import util\n" + right, "util.py": "ROWS = 4"})
    laid_out({"23290/all.zip": zipped({"kim.zip": kim, "lee.zip": zipped({"a.py": BROKEN})})})
    done = command("check", "23290/all.zip", "--cases=5", "--json", "--csv=a.csv", "--html=a.html")
    with Path("a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [
            (Path(row["path"]), row["student"], row["problem"], row["verdict"])
            for row in csv.DictReader(file)
        ]
    assert rows == [
        (Path("23290/all.zip/kim.zip/main.py"), "kim", "23290", "passed"),
        (Path("23290/all.zip/lee.zip/a.py"), "lee", "23290", "compile-error"),
    ]
    assert str(scratch) not in done.out + done.err + Path("a.html").read_text("utf-8")
    assert list(scratch.rglob("*.py")) == []


def test_what_is_skipped_is_in_the_terminal_and_the_page_and_beside_json(command):
    laid_out(CLASS)
    shown, as_json = command("check", "class", "--html=a.html"), command("check", "class", "--json")
    for text in (shown.out, Path("a.html").read_text("utf-8"), as_json.err):
        assert all(name in text for name in ("kimchis.hwp", "leeways.pdf", "main.txt", "No solution inside"))
    assert [json.loads(line)["verdict"] for line in as_json.out.splitlines()] == ["compile-error"] * 3
    assert (shown.status, as_json.status) == (1, 1)


def test_a_class_with_no_solution_says_what_it_has(command):
    laid_out({"class.zip": zipped({"main.txt": BROKEN})})
    done = command("check", "class.zip")
    assert done.status == 2
    assert "main.txt" in done.err
    assert "There are no solutions in class.zip." in done.err


def test_an_archive_that_cannot_be_opened_is_not_checked(command):
    laid_out({"kim.egg": "?"})
    done = command("check", "kim.egg")
    assert done.status == 2
    assert "kim.egg: Only zips are opened, not .egg files." in done.err


def test_even_force_spares_a_zip(command):
    laid_out(CLASS)
    assert "is a solution" in command("check", "class", "--csv=class/leeway.zip", "--force").err


@pytest.mark.parametrize(("name", "language"), [("a.swift", "Swift"), ("A.KT", "Kotlin"), ("a.cs", "C#")])
def test_a_language_that_is_not_supported_is_sent_to_cmd(command, name, language):
    Path(name).write_text("main")
    complaint = command("check", name).err
    assert f"{language} is not supported" in complaint
    assert "--cmd" in complaint
    assert "--language" not in complaint


def test_a_students_page_holds_nothing_of_the_others(command):
    laid_out(CLASS)
    command("check", "class", "--pages=out/pages")
    assert {
        name: [each for each in STUDENTS if each in page] for name, page in pages("out/pages").items()
    } == {name: [name] for name in STUDENTS}
    assert all(word in pages("out/pages")["leeway"] for word in ("leeways_secret", "19236.py", "leeways.pdf"))


def test_a_student_with_no_solution_has_a_page_that_says_so(command):
    laid_out(CLASS)
    command("check", "class", "--pages=pages")
    assert all(text in pages()["choiyuna"] for text in ("<h1>choiyuna", "No solution was found.", "main.txt"))


def test_a_page_that_may_be_of_several_people_is_pointed_out(command):
    laid_out({**CLASS, "class/monday/han/23290.py": BROKEN, "class/monday/oh/23290.py": BROKEN})
    [complaint] = command("check", "class", "--pages=pages").err.splitlines()
    assert "monday.html has several solutions to one problem" in complaint


def test_without_students_each_file_has_a_page(command):
    laid_out(dict.fromkeys(["c/23290/kim.py", "c/23290/lee.py", "c/19236/kim.py"], BROKEN))
    command("check", "c", "--pages=pages")
    assert list(pages()) == ["19236_kim.py", "23290_kim.py", "23290_lee.py"]


def test_a_command_with_no_file_has_a_page(command):
    command("check", "--cmd=no-such-program", "-p23290", "--pages=pages")
    assert list(pages()) == ["solution"]


def test_a_later_check_does_not_trip_over_the_reports(command):
    laid_out(CLASS)
    arguments = ["check", "class", "--pages=class/pages", "--html=class/a.html", "--csv=class/a.csv"]
    runs = [command(*arguments), command(*arguments), command("check", "class")]
    assert len({(done.status, done.err, done.out.partition("Student")[2]) for done in runs}) == 1
    assert list(pages("class/pages")) == STUDENTS


def test_somebodys_page_is_replaced_only_by_force(command):
    laid_out({**CLASS, "pages/kimchi.html": "Marks", "pages/notes.html": "Notes"})
    done = command("check", "class", "--pages=pages")
    assert (done.status, done.out, pages()) == (2, "", {"kimchi": "Marks", "notes": "Notes"})
    assert "kimchi.html is left as it is" in done.err
    command("check", "class", "--pages=pages", "--force")
    assert "kimchis_secret" in pages()["kimchi"]
    assert pages()["notes"] == "Notes"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--pages=class/leeway.zip --force", "not a folder"),
        ("--pages=new --html=new", "the same file"),
        ("--pages=. --html=kimchi.html", "the same file"),
    ],
)
def test_pages_that_cannot_be_written_stop_it_before_the_work(command, arguments, cause):
    laid_out(CLASS)
    before = set(Path().rglob("*"))
    done = command("check", "class", *arguments.split())
    assert (done.status, done.out, set(Path().rglob("*"))) == (2, "", before)
    assert cause in done.err


def slow_then_quick():
    ending_with(Path("class/a_slow.py"), "import time", "time.sleep(0.7)", "print(answer)")
    laid_out({"class/b_quick.py": BROKEN, "case.in": "1 2\n1 2 5\n3 1\n"})
    return [sys.executable, "-m", "sharkcheck", "check", "class", "-j2", "-p23290", "--input=case.in"]


@pytest.mark.slow
def test_verdicts_reach_a_pipe_as_they_finish_and_json_keeps_its_order():
    arguments = slow_then_quick()
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, bufsize=0) as process:
        first = ""
        while "\n" not in first and (piece := process.stdout.read(4096)):  # Windows sends a line in pieces
            first += piece.decode()
        process.communicate()
    assert first.split() == ["compile", "error", "23290", str(Path("class/b_quick.py"))]
    lines = subprocess.run([*arguments, "--json"], capture_output=True).stdout.splitlines()
    assert [Path(json.loads(line)["path"]).stem for line in lines] == ["a_slow", "b_quick"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal")
def test_a_terminal_shows_verdicts_at_once_and_keeps_only_the_table():
    screen, terminal = os.openpty()
    settings = {**os.environ, "TERM": "xterm", "NO_COLOR": "1"}
    with subprocess.Popen(slow_then_quick(), stdout=terminal, stderr=terminal, env=settings):
        os.close(terminal)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    assert b"compile error" in shown.rpartition(b"1 of 2 solutions checked")[0]
    kept = []
    for line in shown.split(b"\n"):  # the display goes up and erases each line that it drew
        kept[len(kept) - line.count(b"\x1b[1A\x1b[2K") :] = [line.rpartition(b"\x1b[2K")[2]]
    assert sum(b"b_quick.py" in line for line in kept) == 1
