from properties.replication import REPLICATION
from properties.teen_shark import TEEN_SHARK
from sharkcheck.render import class_page
from sharkcheck.render.page import Replayable
from sharkcheck.replay import misreading_named, replay_of
from sharkcheck.report import (
    Counterexample,
    Diagnosis,
    Explanation,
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
    return class_page.report_page(
        reports, [Replayable(REPLICATION, "23290"), Replayable(TEEN_SHARK, "19236")]
    )


def replayed(problem, text, *names):
    return replay_of(problem, text, [misreading_named(problem, name) for name in names])


def largest(problem, *quantities):
    cases = [case.input for case in problem.search.coverage_cases()]
    sizes = [[measured[name] for name in quantities] for measured in problem.search.measure(cases)]
    return cases[sizes.index(max(sizes))]


def texts(page, selector):
    return page.locator(selector).all_text_contents()
