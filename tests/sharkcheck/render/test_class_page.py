from dataclasses import replace

from sharkcheck.report import (
    Counterexample,
    Report,
)
from tests.pages import SAMPLE, WRONG, report_page, texts


def test_a_class_opens_with_its_table_and_commonest_faults(opened):
    others = [Report("lee.cpp", "19236", "passed", cases=900), Report("notes.py", None, "not-checked")]
    page = opened(report_page([*others, WRONG, replace(WRONG, path="박지수.java")]), width=340)
    assert texts(page, ".tally b") == ["2", "1", "1", "2"]
    assert texts(page, "tbody td:last-child") == ["", "", "revisit-forbidden", "revisit-forbidden"]
    assert page.locator(".board").count() == 0
    page.get_by_role("link", name="박지수.java").click()
    page.wait_for_selector("#solution-4 .board")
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
