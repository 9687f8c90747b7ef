import re

import pytest
from hypothesis import strategies as st

from benchmarks.built_in import FAMILY
from properties.replication import REPLICATION
from properties.teen_shark import TEEN_SHARK
from sharkcheck import Picture, Problem, Step, i18n
from sharkcheck.cases import corpora
from sharkcheck.problem.discovery import named
from sharkcheck.render import page_data
from sharkcheck.render.page import replay_page
from sharkcheck.replay import replay_of
from sharkcheck.report import (
    Diagnosis,
    FirstDifference,
    Report,
)
from tests.pages import BOARD, SAMPLE, largest, replayed, report_page, texts


def test_a_replay_is_stepped_with_keys_the_slider_and_the_plot(opened):
    page = opened(replay_page(replayed(REPLICATION, SAMPLE.format(rounds=3), "ties-take-last")))
    assert texts(page, ".moment") == ["Round 1, hunt"]
    assert texts(page, ".right .tiles .tile")[:4] == ["", "3", "↖×1", "→×1"]
    assert page.locator(".right .tiles .differs").count() == 5
    for key, moment in [
        ("ArrowRight", "Round 1, fade"),
        ("Shift+ArrowRight", "Round 2, cast"),
        ("Home", "Start"),
        ("ArrowLeft", "Start"),
        ("End", "Round 3, clone"),
    ]:
        page.keyboard.press(key)
        assert texts(page, ".moment") == [moment]
    assert texts(page, ".right .total") == ["Fish: 17"]
    page.locator("input").fill("7")
    page.locator("input").press("ArrowRight")
    assert texts(page, ".moment") == ["Round 2, hunt"]
    page.locator(".plot").click(position={"x": 850, "y": 50})
    assert texts(page, ".moment") == ["Round 3, cast"]
    page.locator(".to-difference").click()
    assert texts(page, ".moment") == ["Round 1, hunt"]


def test_a_node_of_the_tree_leads_to_its_line(opened):
    page = opened(replay_page(replayed(TEEN_SHARK, BOARD, "scan-stops-at-gap")))
    page.keyboard.press("End")
    assert texts(page, ".total") == ["Score: 76", "Score: 50"]
    assert texts(page, ".missing .caption") == ["This run has no such line of play."]
    page.locator(".node").last.click()
    assert texts(page, ".caption") == ["The shark eats fish 16 at (3, 3)."] * 2


def test_of_a_huge_tree_the_page_keeps_the_lines_that_matter(opened, monkeypatch):
    monkeypatch.setattr(page_data, "MOST_NODES", 3)
    page = opened(replay_page(replayed(TEEN_SHARK, BOARD)))
    page.keyboard.press("End")
    assert texts(page, ".total") == ["Score: 76"]
    assert "… 54" in texts(page, ".scores")


def test_a_crowded_run_fits_a_phone_in_the_dark_in_korean(opened):
    i18n.use("ko")
    replay = replayed(REPLICATION, largest(REPLICATION, "kinds"), "smell-does-not-block")
    page = opened(replay_page(replay), width=340, scheme="dark")
    page.keyboard.press("End")
    assert page.get_attribute("html", "lang") == "ko"
    assert "물고기" in texts(page, ".total")[0]
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    spilling = """tiles => tiles.filter((tile) => [...tile.children].some((sign) => {
        const [inner, outer] = [sign.getBoundingClientRect(), tile.getBoundingClientRect()];
        return inner.left < outer.left || inner.right > outer.right || inner.bottom > outer.bottom;
    })).length"""
    assert page.eval_on_selector_all(".tiles .tile", spilling) == 0
    background = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert max(map(int, re.findall(r"\d+", background))) < 64


@pytest.mark.slow
def test_a_run_of_100_rounds_stays_small():
    replay = replayed(REPLICATION, largest(REPLICATION, "rounds", "population"), "smell-does-not-block")
    assert len(replay.moments) == 501
    assert len(replay_page(replay).encode()) < 1_000_000


def replay_of_states(*states, answer="0"):
    steps = [Step(0, "move", state) for state in states]
    return replay_of(Problem("own", st.just(""), lambda _text: answer, trace=lambda _text: steps), "")


def test_plain_grids_and_values_are_shown_as_text_with_no_plot(opened):
    odd = "<img src=x>"
    first, second = Picture({"map": ["#.", ".."], odd: [[odd]]}, {odd: odd}), Picture(values={"time": 2})
    page = opened(replay_page(replay_of_states(first, second)), width=340)
    assert texts(page, ".tiles .tile") == ["#", ".", ".", ".", odd]
    assert texts(page, "h5") + texts(page, ".values > *") == ["map", odd, odd, odd]
    assert page.locator(".overview").is_hidden()
    assert page.locator("img").count() == 0
    page.keyboard.press("End")
    assert (texts(page, ".moment"), texts(page, ".values > *")) == (["move"], ["time", "2"])
    assert page.locator(".board").count() == 0


def test_a_large_grid_scrolls_to_its_difference_and_fits_a_phone(opened):
    rows = [[0] * 300 for _ in range(120)]
    expected = Picture({"map": rows}, {"time": 1})
    rows[110][250] = 7
    difference = FirstDifference(
        1, "move", None, None, "It differs.", expected, Picture({"map": rows}, {"time": 2})
    )
    report = Report("a.py", "own", "wrong-answer", diagnosis=Diagnosis(first_difference=difference))
    page = opened(report_page([report]), width=340)
    assert texts(page, ".misread .differs") == ["7", "2"]
    assert "Only rows 20-119 and columns 200-299 are shown, of 120 x 300." in texts(page, ".aside")
    tile, box = (page.locator(f".misread {part}").bounding_box() for part in (".tile.differs", ".large"))
    assert 0 < tile["x"] - box["x"] < box["width"]
    assert 0 < tile["y"] - box["y"] < box["height"]
    assert page.evaluate("document.documentElement.scrollWidth") == 340


@pytest.mark.parametrize("problem", FAMILY, ids=lambda problem: problem.id)
def test_a_simulation_opens_at_its_first_difference(opened, problem):
    id = problem.misreadings.listed[0].id
    page = opened(replay_page(replayed(problem, corpora.witnesses(problem)[id], id)))
    assert page.locator(".right .differs").count()
    assert not page.locator(".stretch").is_visible()


def test_the_page_says_when_it_has_only_a_stretch_of_the_run(opened):
    page = opened(replay_page(replayed(named("20057"), "301" + " 0" * 301 * 301)))
    assert texts(page, ".stretch") == ["This run is too large to show whole. Only rounds 0 to 7 are shown."]
