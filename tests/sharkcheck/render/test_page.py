import re
import shutil
from dataclasses import replace

import pytest
from hypothesis import strategies as st

from benchmarks.built_in import FAMILY
from properties.replication import REPLICATION
from properties.teen_shark import TEEN_SHARK
from sharkcheck import Picture, Problem, Step, i18n
from sharkcheck.cases import corpora
from sharkcheck.problem.discovery import named
from sharkcheck.render import page as pages
from sharkcheck.render import page_data
from sharkcheck.render.page import Replayable, replay_page
from sharkcheck.replay import misreading_named, replay_of
from sharkcheck.report import (
    Counterexample,
    Diagnosis,
    Explanation,
    Fault,
    FirstDifference,
    JudgeWarning,
    LineEdit,
    Repair,
    Report,
)

SAMPLE = "5 {rounds}\n4 3 5\n1 3 5\n2 4 2\n2 1 6\n3 4 4\n4 2\n"
BOARD = "12 6 14 5 4 5 6 7 15 1 11 7 3 7 7 5 10 3 8 3 16 6 1 1 5 8 2 7 13 6 9 2"
WRONG = Report(
    "kim.py",
    "23290",
    "wrong-answer",
    cases=12,
    counterexample=Counterexample("1 2\n1 2 5\n3 1\n", "3", "2"),
    diagnosis=Diagnosis(
        ("revisit-forbidden",), 200, explanations=(Explanation("revisit-forbidden", "It does.", "It must."),)
    ),
)


def report_page(reports):
    return pages.report_page(reports, [Replayable(REPLICATION, "23290"), Replayable(TEEN_SHARK, "19236")])


def replayed(problem, text, *names):
    return replay_of(problem, text, [misreading_named(problem, name) for name in names])


def largest(problem, *quantities):
    cases = [case.input for case in problem.search.coverage_cases()]
    sizes = [[measured[name] for name in quantities] for measured in problem.search.measure(cases)]
    return cases[sizes.index(max(sizes))]


@pytest.fixture(scope="module")
def tab():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    api = pytest.importorskip("playwright.sync_api", reason="playwright, of the dev extra, is not installed")
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser.new_context(offline=True, permissions=["clipboard-read", "clipboard-write"]).new_page()


@pytest.fixture
def opened(tab, tmp_path):
    """Open a page from a file. It must raise no error and ask for nothing else."""
    path, troubles = tmp_path / "page.html", []
    listeners = {
        "pageerror": lambda error: troubles.append(error),
        "console": lambda message: troubles.append(message.text),
        "request": lambda request: request.url == path.as_uri() or troubles.append(request.url),
    }

    def open_page(html, width=1000, scheme="light"):
        path.write_text(html, encoding="utf-8")
        tab.set_viewport_size({"width": width, "height": 800})
        tab.emulate_media(color_scheme=scheme)
        tab.goto(path.as_uri())
        return tab

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield open_page
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert troubles == []


def texts(page, selector):
    return page.locator(selector).all_text_contents()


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


def test_a_report_shows_all_that_was_found_and_users_text_stays_text(opened):
    def odd(name):
        return f"</script><img src=x class={name}>&amp;{{{{ 1 }}}}"

    start, _cast, swim, *_ = (frame.picture for frame in replayed(REPLICATION, "1 1 1 2 5 3 1").right.frames)
    difference = FirstDifference(1, "swim", "board", 31, odd("sentence"), swim, start)
    rivals = ((Explanation("other", odd("rival"), "A rule."),),)
    report = replace(
        WRONG,
        path=odd("path") + "\u202e\udc80",
        notes=(odd("note"),),
        faults=(Fault(odd("message"), 7, odd("source")),),
        counterexample=replace(WRONG.counterexample, got=odd("got")),
        diagnosis=replace(WRONG.diagnosis, first_difference=difference, hints=(odd("hint"),), rivals=rivals),
    )
    page = opened(report_page([report]))
    shown = page.inner_text("main")
    for name in ("path", "note", "message", "source", "got", "sentence", "hint", "rival"):
        assert odd(name) in shown
    for words in ("\\u202e", "wrong answer", "Line 7", "It does.", "It must.", "all 200 inputs"):
        assert words in shown
    assert page.locator("img").count() == 0
    assert texts(page, ".still .right .tiles .differs") == ["", "→×1"]
    assert texts(page, ".still .misread .tiles .differs") == ["→×1", ""]
    page.locator(".copy").click()
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == ["1 2", "1 2 5", "3 1"]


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


def test_a_pass_with_warnings_stands_out_and_says_each_once(opened):
    message = "Line 3 reads <b>input.txt</b>."
    clean = Report("lee.cpp", "19236", "passed", cases=900)
    warnings = (JudgeWarning("needs-changes", message, 3), JudgeWarning("needs-changes", "Line 4 too.", 4))
    warned = replace(clean, path="kim.cpp", notes=(message, "A note."), warnings=warnings)
    page = opened(report_page([warned]))
    assert texts(page, ".verdict") == ["passed with warnings"]
    assert texts(page, ".warnings dd") == [message, "Line 4 too."]
    assert texts(page, ".notes li") == ["A note."]

    page = opened(report_page([clean, warned]), width=340, scheme="dark")
    assert texts(page, ".tally span") == ["passed", "passed with warnings", "needs changes"]
    assert texts(page, ".tally b") == ["1", "1", "1"]
    assert texts(page, "tbody td:last-child") == ["", "needs changes"]
    colours = page.eval_on_selector_all("td .verdict", "all => all.map((one) => getComputedStyle(one).color)")
    assert len(set(colours)) == 2
    assert page.evaluate("document.documentElement.scrollWidth") == 340


@pytest.mark.slow
def test_a_run_of_100_rounds_stays_small():
    replay = replayed(REPLICATION, largest(REPLICATION, "rounds", "population"), "smell-does-not-block")
    assert len(replay.moments) == 501
    assert len(replay_page(replay).encode()) < 1_000_000


def test_300_solutions_with_one_fault_share_a_replay():
    html = report_page([replace(WRONG, path=f"{nth}.py") for nth in range(300)])
    assert html.count('id="picture-') == 1
    assert len(html) < 700_000


def test_replays_past_the_room_for_them_are_left_to_the_command(monkeypatch):
    monkeypatch.setattr(pages, "ROOM_FOR_REPLAYS", 1)
    other = replace(WRONG, counterexample=Counterexample(SAMPLE.format(rounds=1), "9", "8"))
    html = report_page([WRONG, other, WRONG])
    assert html.count('class="card player"') == 2
    assert html.count("sharkcheck explain 23290 --as revisit-forbidden") == 1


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


def test_the_page_says_on_which_line_an_output_first_differs():
    report = Report("a.py", "own", "wrong-answer", counterexample=Counterexample("", "1\n2", "1\n3"))
    assert "The first difference is on line 2 of the output." in report_page([report])


@pytest.mark.parametrize("problem", FAMILY, ids=lambda problem: problem.id)
def test_a_simulation_opens_at_its_first_difference(opened, problem):
    id = problem.misreadings.listed[0].id
    page = opened(replay_page(replayed(problem, corpora.witnesses(problem)[id], id)))
    assert page.locator(".right .differs").count()
    assert not page.locator(".stretch").is_visible()


def test_the_page_says_when_it_has_only_a_stretch_of_the_run(opened):
    page = opened(replay_page(replayed(named("20057"), "301" + " 0" * 301 * 301)))
    assert texts(page, ".stretch") == ["This run is too large to show whole. Only rounds 0 to 7 are shown."]


def test_a_repair_is_a_diff_whose_code_stays_text_and_fits_a_phone(opened):
    long = "if a<b: x = '</pre><img src=x>'" + " + 1" * 40
    edits = (LineEdit(7, "\tx = 0", f"\t{long}"), LineEdit(12, "\ty = 1", "\ty = 1\n\tbreak"))
    page = opened(report_page([replace(WRONG, repair=Repair(edits, 3120))]), width=320)
    assert texts(page, ".repair h2") == ["A change that makes it pass (3,120 cases)"]
    assert texts(page, ".diff del") == ["7 -    x = 0"]
    assert texts(page, ".diff ins") == [f"7 +    {long}", "12 +    break"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
