from dataclasses import replace
from pathlib import PurePath

import pytest

from sharkcheck.render import class_page
from sharkcheck.report import Counterexample, Diagnosis, Explanation, Fault, Report
from sharkcheck.report.classroom import Roster, Skipped, Student
from tests.pages import SAMPLE, WRONG, report_page, texts


def test_a_class_opens_with_its_table_and_commonest_faults(opened):
    others = [Report("lee.cpp", "19236", "passed", cases=900), Report("notes.py", None, "not-checked")]
    page = opened(report_page([*others, WRONG, replace(WRONG, path="박지수.java")]), width=340)
    assert texts(page, ".tally b") == ["2", "1", "1", "2"]
    assert texts(page, "tbody td:last-child") == ["", "", "revisit-forbidden", "revisit-forbidden"]
    assert page.locator(".board").count() == 0
    page.get_by_role("link", name="박지수.java").click()
    page.wait_for_selector("#solution-4 .board")
    page.locator("#solution-4 .boards").scroll_into_view_if_needed()
    page.keyboard.press("End")
    assert texts(page, ".total") == ["Fish: 3", "Fish: 2"]
    assert page.evaluate("document.documentElement.scrollWidth") == 340


def test_300_solutions_with_one_fault_share_a_replay():
    html = report_page([replace(WRONG, path=f"{nth}.py") for nth in range(300)])
    assert html.count('id="picture-') == 1
    assert len(html) < 700_000


def test_replays_past_the_room_for_them_are_left_to_the_command(monkeypatch):
    monkeypatch.setattr("sharkcheck.render.page.ROOM_FOR_REPLAYS", 1)
    other = replace(WRONG, counterexample=Counterexample(SAMPLE.format(rounds=1), "9", "8"))
    html = report_page([WRONG, other, WRONG])
    assert html.count('class="card player"') == 2
    assert html.count("sharkcheck explain 23290 --as revisit-forbidden") == 1


CRASH = Report("class/lee/b.py", "19236", "runtime-error", faults=(Fault("IndexError: <b>list</b>", 3),))
REPORTS = [
    Report("class/김철수/a.py", "23290", "passed", cases=1200),
    replace(CRASH, path="class/김철수/b.py"),
    replace(CRASH, path="class/김철수/c.py"),
    CRASH,
    Report("class/lee/x.swift", None, "not-checked", notes=("Swift is not supported.",)),
]
ROSTER = Roster(
    (Student("<i>choi"), Student("lee", (3, 4)), Student("김철수", (0, 1, 2))),
    (Skipped(PurePath("<i>choi"), "no-solution"), Skipped(PurePath("<u>.hwp"), "not-source")),
)


@pytest.mark.parametrize("width", [320, 1200])
def test_students_stand_against_problems(opened, width):
    page = opened(class_page.report_page(REPORTS, roster=ROSTER), width=width)
    rows = [
        [" ".join(cell.split()) for cell in texts(row, "th, td")]
        for row in page.locator(".students tr").all()
    ]
    crash = "line 3: IndexError: <b>list</b>"
    assert rows == [
        ["Student", "19236", "23290", "Unknown problem"],
        ["<i>choi", "–", "–", "–"],
        ["lee", f"runtime error {crash}", "–", "not checked x.swift Swift is not supported."],
        ["김철수", f"runtime error b.py {crash} runtime error c.py {crash}", "passed 1,200 cases", "–"],
    ]
    assert texts(page, ".skipped code") == ["<i>choi", "<u>.hwp"]
    assert texts(page, ".tallies > :last-child :is(span, b)") == ["runtime error: IndexError", "2"]
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_many_problems_scroll_inside_the_table(opened):
    reports = [Report(f"{nth}.py", str(20000 + nth), "passed", cases=9) for nth in range(15)]
    roster = Roster((Student("남궁민수", tuple(range(15))), Student("lee")))
    page = opened(class_page.report_page(reports, roster=roster), width=800)
    page.locator(".students a").last.scroll_into_view_if_needed()
    name = page.get_by_role("rowheader", name="남궁민수").bounding_box()
    assert name["x"] >= 0
    assert name["width"] > 50
    assert page.evaluate("document.documentElement.scrollWidth") == 800


def test_a_verdict_leads_to_its_report_and_that_leads_back(opened):
    reports = [replace(CRASH, path=f"{nth}/a.py") for nth in range(40)]
    roster = Roster(tuple(Student(str(nth), (nth,)) for nth in range(40)))
    page = opened(class_page.report_page(reports, roster=roster))
    top = "document.querySelector('.students').getBoundingClientRect().top"
    page.locator(".students a").last.click()
    assert page.evaluate(top) < -800
    page.locator("#solution-40").get_by_role("link", name="Back to the table").click()
    assert 0 <= page.evaluate(top) < 100


def test_a_table_of_files_shows_what_a_pass_rests_on(opened):
    assert texts(opened(report_page(REPORTS)), ".files .cases") == ["1,200 cases"]


@pytest.mark.parametrize("roster", [Roster(), Roster(tuple(Student(str(nth), (nth,)) for nth in range(60)))])
def test_a_long_cause_is_cut_as_text_wherever_the_cut_falls(opened, roster):
    notes = ["x" * (90 + nth) + " `a < b && c` and `d` " + "more " * 20 for nth in range(60)]
    reports = [Report(f"{nth}.py", None, "not-checked", notes=(note,)) for nth, note in enumerate(notes)]
    page = opened(class_page.report_page(reports, roster=roster))
    causes = texts(page, ".attempt small, .files td:last-child")
    assert len(causes) == len(notes)
    for cause, note in zip(causes, notes, strict=True):
        assert cause.endswith("...")
        assert note.replace("`", "").startswith(cause.removesuffix("..."))
    assert page.locator("code code, code td, code a").count() == 0


def test_a_common_faults_names_are_set_as_code(opened):
    diagnosis = Diagnosis(("id",), explanations=(Explanation("id", "Reads `n`.", "", "`k` is unused"),))
    page = opened(report_page([Report("a.py", "x", "wrong-answer", diagnosis=diagnosis)] * 2))
    assert texts(page, ".tally code") == ["k", "n"]


def test_a_name_with_a_space_keeps_to_one_line_beside_long_causes(opened):
    reports = [replace(CRASH, problem=str(nth), faults=(Fault("word " * 25, 1),)) for nth in range(4)]
    roster = Roster((Student("남궁 민수", (0, 1, 2, 3)), Student("lee")))
    page = opened(class_page.report_page(reports, roster=roster), width=1200)
    assert page.get_by_text("남궁 민수").bounding_box()["height"] < 30


def test_the_link_back_covers_no_headline(opened):
    page = opened(class_page.student_page("lee", [CRASH] * 8, ()), width=320)
    for report in page.locator("details.solution").all():
        link, headline = (report.locator(part).bounding_box() for part in (".to-table", ".headline"))
        assert link["y"] + link["height"] <= headline["y"]


@pytest.mark.parametrize("problems", [4, 5, 12])
def test_every_problem_fits_on_paper(opened, problems):
    reports = [replace(CRASH, problem=str(20000 + nth)) for nth in range(problems)]
    roster = Roster((Student("남궁 민수", tuple(range(problems))), Student("lee")))
    page = opened(class_page.report_page(reports, roster=roster), width=700)
    page.emulate_media(media="print")
    assert page.evaluate("document.documentElement.scrollWidth") == 700
