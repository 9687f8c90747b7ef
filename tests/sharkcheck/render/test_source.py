"""The solution's own code in the page, and the colours of the boards in a terminal."""

import io
import re
from dataclasses import replace

import pytest
from rich.console import Console

from properties.replication import REPLICATION
from sharkcheck.render.highlighting import highlighted
from sharkcheck.render.report import show_report
from sharkcheck.report import FirstDifference, Listing
from tests.pages import WRONG, replayed, report_page, texts
from tests.programs import EXAMPLES

SOURCE = f'def f(x):\n    """A\n    b."""\n\n    return "</pre><script>alert(1)</script>"  # {"주석" * 60}\n'
RUNS = replayed(REPLICATION, WRONG.counterexample.input, "revisit-forbidden")
BOARDS = [frame.picture for frame in RUNS.moments[RUNS.first_difference]]
TRACED = replace(
    WRONG,
    listing=Listing(SOURCE, "python"),
    diagnosis=replace(
        WRONG.diagnosis,
        first_difference=FirstDifference(1, "hunt", "x", 5, "After line 5, `x` is wrong.", *BOARDS, (1, 5)),
    ),
)


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("solution.py", "python"),
        ("solution.py", "pypy"),
        ("solution.c", "c"),
        ("solution.cpp", "cpp"),
        ("Main.java", "java"),
        ("solution.js", "javascript"),
        ("solution.rs", "rust"),
        ("solution.go", "go"),
    ],
)
def test_highlighting_keeps_every_line(name, language):
    listing = Listing("\n\n" + (EXAMPLES / "replication" / name).read_text(encoding="utf-8") + "\n")
    lines = highlighted(listing.text, language)
    assert ["".join(token.text for token in line) for line in lines] == listing.lines
    assert {"keyword", "number"} <= {token.kind for line in lines for token in line}


def test_the_page_has_the_whole_source_with_its_marks(opened):
    page = opened(report_page([TRACED]))
    assert texts(page, ".listing .line") == SOURCE.splitlines()
    marked = page.locator(".listing .line.named"), page.locator(".listing .line.ran")
    assert [[line.get_attribute("data-line") for line in lines.all()] for lines in marked] == [
        ["5"],
        ["1", "5"],
    ]
    colour = "element => getComputedStyle(element).color"
    keyword, line = (page.locator(f".listing {name}").first for name in (".t-keyword", ".line"))
    assert keyword.evaluate(colour) != line.evaluate(colour)


def test_backticks_become_code(opened):
    page = opened(report_page([TRACED]))
    assert "`" not in page.inner_text("body")
    assert "x" in texts(page, "p code")


def test_a_long_line_does_not_widen_a_phones_page(opened):
    assert opened(report_page([TRACED]), width=320).evaluate("document.documentElement.scrollWidth") <= 320


def test_the_boards_are_coloured_and_read_without_it():
    shown = io.StringIO()
    show_report(
        TRACED, Console(file=shown, width=80, force_terminal=True, color_system="standard", no_color=False)
    )
    assert re.search(r"\x1b\[1;31m[ *S]*\*", shown.getvalue())
    assert re.search(r"\x1b\[1;36mS", shown.getvalue())
    assert re.sub(r"\x1b\[[\d;]*m", "", shown.getvalue()) == f"{TRACED}\n"
