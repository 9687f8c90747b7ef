import re
from dataclasses import replace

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
    Fault,
    FirstDifference,
    Report,
)
from tests.pages import BOARD, SAMPLE, WRONG, largest, replayed, report_page, texts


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
    assert texts(page, ".moment") == ["Round 3, clone"]
    page.locator(".to-difference").click()
    assert texts(page, ".moment") == ["Round 1, hunt"]


def test_a_node_of_the_tree_leads_to_its_line(opened):
    page = opened(replay_page(replayed(TEEN_SHARK, BOARD, "scan-stops-at-gap")))
    page.keyboard.press("End")
    assert texts(page, ".total") == ["Score: 76", "Score: 54"]
    page.locator(".node").last.click()
    assert texts(page, ".caption") == ["The shark eats fish 16 at (3, 3)."] * 2


def test_of_a_huge_tree_the_page_keeps_the_lines_that_matter(opened, monkeypatch):
    monkeypatch.setattr(page_data, "MOST_NODES", 3)
    page = opened(replay_page(replayed(TEEN_SHARK, BOARD)))
    page.keyboard.press("End")
    assert texts(page, ".total") == ["Score: 76"]
    assert "… 54" in texts(page, ".scores")
    page.get_by_role("button", name="fish: 12, 14, 13", exact=True).click()
    assert walk(page)[-1][1:] == (["Score: 76"], ["Answer: 76"])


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


def walk(page):
    """Step to the end with the button. Return the title, the totals and the notes of each step."""
    steps = page.evaluate("""() => {
        const texts = (selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent);
        const slider = document.querySelector("input");
        const seen = () => [texts(".moment")[0], texts(".total"), texts(".note span")];
        const steps = [seen()];
        while (slider.value !== slider.max) {
            document.querySelector(".forward").click();
            if (document.querySelector(".missing")) throw Error("A run has no board.");
            steps.push(seen());
        }
        return steps;
    }""")
    return list(map(tuple, steps))


def witnessed(name):
    return replayed(TEEN_SHARK, corpora.witnesses(TEEN_SHARK)[name], name)


MISCOUNTS = (
    "last-fish-unscored fish-scored-from-zero first-meal-alone-unscored empty-line-unscored "
    "scored-only-at-edge"
)
"""Their answer is not the score of their best line."""


def test_stepping_forward_ends_on_both_answers_whatever_is_misread(opened):
    for name in corpora.witnesses(TEEN_SHARK):
        replay = witnessed(name)
        right, misread = (track.answer for track in replay.tracks)
        first, *_rest = steps = walk(opened(replay_page(replay)))
        _title, totals, notes = steps[-1]
        assert first[2][0].startswith("First difference: "), name
        assert sum("First difference" in "".join(said) for *_, said in steps) == 1, name
        assert notes[-1].endswith(f"Answer by the rules: {right}. As misread: {misread}."), name
        assert totals[0] == f"Score: {right}", name
        assert (totals[1] != f"Score: {misread}") == (name in MISCOUNTS.split()), name
        assert ("counts the lines in another way" in notes[-1]) == (name in MISCOUNTS.split()), name


def test_the_player_says_when_it_goes_back_for_the_line_that_gives_the_answer(opened):
    page = opened(replay_page(witnessed("branches-share-positions")))
    assert texts(page, ".caption") == [f"The shark eats fish {fish} at (0, 2)." for fish in (7, 11)]
    assert page.locator(".misread .tiles .differs").count()
    _first, detour, back, last = walk(page)
    assert detour[2] == ["The answer comes from another line. Step forward to follow it."]
    assert back[:2] == ("Round 2, hunt", ["Score: 9", "Score: 17"])
    assert back[2][0].startswith("Back at an earlier choice")
    assert last[2] == ["Answer by the rules: 9. As misread: 17."]
    assert page.locator(".tiles .differs").count() == 0
    assert texts(page, "[aria-current=true] text") == ["8", "16"]


def test_every_node_of_the_tree_shows_its_choice_and_leads_on_to_the_answers(opened):
    page = opened(replay_page(replayed(TEEN_SHARK, BOARD, "scan-stops-at-gap")))
    for name in texts(page, ".node title"):
        page.get_by_role("button", name=name, exact=True).click()
        assert name in texts(page, "[aria-current=true] title")
        assert walk(page)[-1][1] == ["Score: 76", "Score: 54"], name


def test_a_wrong_choice_has_one_moment_and_is_related_to_the_boards_shown(opened):
    page = opened(replay_page(witnessed("shark-greedy")))
    (title, _totals, [note]), (later, totals, _notes), *_ = walk(page)
    assert note.startswith(f"First difference: {later}. The shark never tries")
    assert f"one phase earlier ({title})" in note
    assert (title, later, totals) == ("Round 1, swim", "Round 2, hunt", ["Score: 10", "Score: 15"])


def scroll_to(page, selector):
    page.eval_on_selector(selector, "one => one.scrollIntoView()")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def boards_are_in_view(page):
    boards, controls = (page.locator(part).bounding_box() for part in (".boards", ".controls"))
    return controls["y"] + controls["height"] <= boards["y"] < 200


@pytest.mark.parametrize("width", [320, 1200])
def test_the_tree_says_that_it_can_be_clicked_and_a_click_shows_the_boards(opened, width):
    page = opened(replay_page(replayed(TEEN_SHARK, BOARD, "scan-stops-at-gap")), width=width)
    page.set_viewport_size({"width": width, "height": 500})
    assert texts(page, ".hint") == ["Click a circle to see that choice on the boards."]
    scroll_to(page, ".chart")
    assert not boards_are_in_view(page)
    page.locator(".node").last.click()
    assert boards_are_in_view(page)
    page.keyboard.press("ArrowRight")
    assert texts(page, ".moment") == ["Round 2, swim"]


@pytest.mark.parametrize("choose", ["Enter", "Space"])
def test_the_tree_is_one_stop_for_tab_and_is_walked_with_keys(opened, choose):
    page = opened(replay_page(replayed(TEEN_SHARK, BOARD, "scan-stops-at-gap")))
    page.locator("input").focus()
    for key in ("Tab", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown"):
        page.keyboard.press(key)
    assert texts(page, ".node:focus title") == ["fish: 12, 14, 7"]
    assert page.locator(".node[tabindex='0']").count() == 1
    page.keyboard.press(choose)
    assert texts(page, ".caption") == ["The shark eats fish 7 at (2, 1)."] * 2


def comes_true(page, condition):
    """Return whether the condition holds within five seconds. The browser scrolls smoothly."""
    return page.evaluate(f"""async () => {{
        for (let tries = 0; tries < 250 && !({condition}); tries++) {{
            await new Promise((done) => setTimeout(done, 20));
        }}
        return Boolean({condition});
    }}""")


@pytest.mark.parametrize("focused", [False, True])
def test_the_keys_scroll_the_page_while_the_replay_is_out_of_view(opened, focused):
    page = opened(report_page([replace(WRONG, notes=("A note.",) * 80)]))
    if focused:
        page.locator("input").focus()
    scroll_to(page, "h1")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("End")
    assert comes_true(page, "scrollY + innerHeight >= document.documentElement.scrollHeight - 1")
    assert texts(page, ".moment") == ["Round 1, hunt"]
    page.keyboard.press("Home")
    assert texts(page, ".moment") == ["Start"]


@pytest.mark.parametrize("how", ["focus", "click"])
def test_the_keys_scroll_a_block_of_code_beside_a_replay(opened, how):
    page = opened(report_page([replace(WRONG, faults=(Fault("x", 7, "x = 1 + " * 90),))]))
    page.set_viewport_size({"width": 1000, "height": 2000})
    page.eval_on_selector(".fault .source", "code => code.style.whiteSpace = 'pre'")
    getattr(page.locator(".fault .source"), how)()
    page.keyboard.press("ArrowRight")
    assert comes_true(page, "document.querySelector('.fault .source').scrollLeft")
    assert texts(page, ".moment") == ["Round 1, hunt"]
    page.locator("h1").click()
    page.keyboard.press("ArrowRight")
    assert texts(page, ".moment") == ["Round 1, fade"]


def test_a_click_on_the_plot_shows_the_count_that_it_has_there(opened):
    replay = replayed(REPLICATION, SAMPLE.format(rounds=20), "ties-take-last")
    page = opened(replay_page(replay))
    page.set_viewport_size({"width": 1000, "height": 500})
    for now in (14, 0, 20):
        scroll_to(page, ".chart")
        page.locator(".plot text[text-anchor=middle]", has_text=re.compile(f"^{now}$")).click()
        assert texts(page, ".total") == [f"Fish: {track.totals[now]:,}" for track in replay.tracks]
        assert page.locator(".plot circle").count() == 2
        assert boards_are_in_view(page)
    page.keyboard.press("ArrowLeft")
    assert page.locator(".plot circle").count() == 0


ILLEGIBLE = """all => all.filter((tile) => [...tile.querySelectorAll("span:not(.spoken)")].some((sign) => {
    const [inner, outer] = [sign.getBoundingClientRect(), tile.getBoundingClientRect()];
    const spill = [outer.left - inner.left, inner.right - outer.right, inner.bottom - outer.bottom];
    return parseFloat(getComputedStyle(sign).fontSize) < 10 || Math.max(...spill) > 0.5;
})).map((tile) => tile.textContent)"""


@pytest.mark.parametrize("problem", [REPLICATION, TEEN_SHARK, *FAMILY], ids=lambda problem: problem.id)
def test_boards_and_titles_are_legible_on_the_narrowest_phone(opened, problem):
    id = problem.misreadings.listed[0].id
    text = largest(problem, "kinds") if problem is REPLICATION else corpora.witnesses(problem)[id]
    page = opened(replay_page(replayed(problem, text, id)), width=320)
    for key in ("ArrowRight", "End"):
        page.locator("input").press(key)
        assert page.eval_on_selector_all(".tiles .tile", ILLEGIBLE) == []
        assert page.locator(".moment").bounding_box()["height"] < 40
        assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_two_small_boards_stay_side_by_side_and_whole_on_a_phone(opened):
    page = opened(replay_page(replayed(TEEN_SHARK, BOARD, "scan-stops-at-gap")), width=320)
    right, misread = (board.bounding_box() for board in page.locator(".tiles").all())
    assert (right["y"], right["height"]) == (misread["y"], misread["height"])
    hidden = "boxes => boxes.map((box) => box.scrollWidth - box.clientWidth)"
    assert page.eval_on_selector_all(".scroller", hidden) == [0, 0]


def test_a_class_prints_with_the_boards_of_its_closed_reports(opened):
    page = opened(report_page([WRONG, replace(WRONG, path="lee.py"), replace(WRONG, path="park.py")]))
    page.locator("#solution-1 > summary").click()
    page.evaluate("""addEventListener("beforeprint", () => {
        const boards = [...document.querySelectorAll(".board")];
        window.printed = boards.filter((board) => board.checkVisibility()).length;
    })""")
    page.pdf()
    assert page.evaluate("printed") == 2 * 3
    assert page.locator("details[open]").count() == 1


def test_print_is_dark_on_light_with_its_colours_and_cuts_no_board(opened):
    page = opened(replay_page(replay_of_states({"map": [[100] * 40] * 40})), width=700, scheme="dark")
    page.emulate_media(media="print")
    try:
        style = page.eval_on_selector(".tile", "one => ({ ...getComputedStyle(one) })")
        tile, card = (page.locator(part).last.bounding_box() for part in (".tiles .tile", ".player"))
    finally:
        page.emulate_media(media="null")
    assert max(map(int, re.findall(r"\d+", style["color"]))) < 64
    assert style["printColorAdjust"] == "exact"
    assert tile["x"] + tile["width"] <= card["x"] + card["width"]
    assert tile["y"] + tile["height"] <= card["y"] + card["height"]
