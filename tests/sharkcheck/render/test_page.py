from dataclasses import replace

from properties.replication import REPLICATION
from sharkcheck.report import (
    Counterexample,
    Explanation,
    Fault,
    FirstDifference,
    JudgeWarning,
    LineEdit,
    Repair,
    Report,
)
from tests.pages import WRONG, replayed, report_page, texts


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


def test_the_page_says_on_which_line_an_output_first_differs():
    report = Report("a.py", "own", "wrong-answer", counterexample=Counterexample("", "1\n2", "1\n3"))
    assert "The first difference is on line 2 of the output." in report_page([report])


def test_a_repair_is_a_diff_whose_code_stays_text_and_fits_a_phone(opened):
    long = "if a<b: x = '</pre><img src=x>'" + " + 1" * 40
    edits = (LineEdit(7, "\tx = 0", f"\t{long}"), LineEdit(12, "\ty = 1", "\ty = 1\n\tbreak"))
    page = opened(report_page([replace(WRONG, repair=Repair(edits, 3120))]), width=320)
    assert texts(page, ".repair h2") == ["A change that makes it pass (3,120 cases)"]
    assert texts(page, ".diff del") == ["7 -    x = 0"]
    assert texts(page, ".diff ins") == [f"7 +    {long}", "12 +    break"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
