"""A version that is run cheaply does what the edited file does when it is built by itself."""

import time
from contextlib import nullcontext
from dataclasses import replace

import pytest

from sharkcheck.building.build import build
from sharkcheck.repair.edit import applied, replacements_of
from sharkcheck.repair.finding import variants_of
from sharkcheck.repair.kinds import proposals
from sharkcheck.repair.variants.trial import OutOfTime, Trial
from sharkcheck.repair.workers import Allowance, Workers
from sharkcheck.repair.writing import Writer
from sharkcheck.running import runners
from sharkcheck.running.program import Limits
from sharkcheck.source.reading import read_source
from tests.folders import saved
from tests.programs import EXAMPLES

INPUT = "5 3\n4 3 5\n1 3 5\n2 4 2\n2 1 6\n3 4 4\n4 2\n"
ORIGINAL = frozenset()
LOOPS = {
    "main.py": """\
n = int(input())
while n != 0:
    n -= 2
if n == 5:
    n = 1
print(7 // (n + 1))
""",
    "main.c": """\
#include <stdio.h>
const int T[2] = {7, 8};
int main() {
    int n; scanf("%d", &n);
    while (n != 0) n -= 2;
    if (n == 5)
        n = 1;
    printf("%d", T[0] / (n + 1));
}
""",
    "Main.java": """\
class Main { public static void main(String[] a) {
    int n = new java.util.Scanner(System.in).nextInt();
    while (n != 0) n -= 2;
    if (n == 5)
        n = 1;
    System.out.println(7 / (n + 1));
    System.exit(0);
} }
""",
}


def opened(path, scratch, seconds=600):
    built = build(read_source(path))
    code = Writer(built.text, built.language.grammar)
    allowance = Allowance(2, time.monotonic() + seconds, lambda: None, nullcontext)
    return built, Workers(variants_of(built, code, proposals(code), scratch, allowance.deadline), allowance)


def edited(built, proposal):
    return applied(built.text, replacements_of(proposal.edits))


@pytest.mark.parametrize(
    "name",
    [
        "solution.py",
        pytest.param("solution.c", marks=pytest.mark.needs("gcc")),
        pytest.param("solution.cpp", marks=pytest.mark.needs("g++")),
        pytest.param("Main.java", marks=pytest.mark.needs("javac")),
    ],
)
def test_a_version_answers_as_its_own_build_does(name, tmp_path):
    built, workers = opened(EXAMPLES / "replication" / name, tmp_path)
    with workers:
        tried = workers.variants.proposals[:600:3]
        original, *outcomes = workers.run(
            [Trial(each, INPUT, 0.1) for each in (ORIGINAL, *(frozenset(each.edits) for each in tried))]
        )
    assert original.output == runners.run_once(built.program, INPUT, Limits(60, 1024)).output
    by_kind = {
        proposal.kind: (proposal, outcome)
        for proposal, outcome in zip(tried, outcomes, strict=True)
        if outcome.ending == "finished" and outcome.output != original.output
    }
    assert len(by_kind) >= 4
    for proposal, outcome in list(by_kind.values())[:5]:
        own = build(replace(built.source, text=edited(built, proposal)))
        assert runners.run_once(own.program, INPUT, Limits(60, 1024)).output == outcome.output, proposal


@pytest.mark.parametrize(
    "name",
    [
        "main.py",
        pytest.param("main.c", marks=pytest.mark.needs("gcc")),
        pytest.param("Main.java", marks=pytest.mark.needs("javac")),
    ],
)
def test_a_hang_and_a_crash_cost_only_their_own_trials(name, tmp_path):
    built, workers = opened(saved(tmp_path / name, LOOPS[name]), tmp_path)
    with workers:
        crashing = next(each for each in workers.variants.proposals if "(n + 0)" in edited(built, each))
        trials = [
            Trial(ORIGINAL, "1\n", 0.05),
            Trial(frozenset(crashing.edits), "2\n", 5),
            Trial(ORIGINAL, "2\n", 5, is_traced=True),
        ]
        hang, crash, fine = workers.run(trials)
    assert (hang.ending, crash.ending, fine.ending, fine.output.strip()) == (
        "stopped",
        "crashed",
        "finished",
        "7",
    )
    skipped = next(nth for nth, line in enumerate(LOOPS[name].split("\n"), 1) if "n = 1" in line)
    assert {skipped - 1, skipped, skipped + 1} & fine.lines == {skipped - 1, skipped + 1}


@pytest.mark.needs("gcc")
def test_an_edit_that_only_the_linker_rejects_is_left_out_alone(tmp_path):
    text = (
        "int min(int a, int b) { return a < b ? a : b; }\nint main() { int n = 2; return min(n, 3) - 2; }\n"
    )
    built, workers = opened(saved(tmp_path / "main.c", text), tmp_path)
    with workers:
        versions = [edited(built, each) for each in workers.variants.proposals]
    assert text.replace("a : b", "b : b") in versions
    assert not any("max(" in version for version in versions)


def test_a_python_version_that_cannot_be_stopped_costs_only_its_own_trial(tmp_path):
    _built, workers = opened(
        saved(tmp_path / "main.py", "print(sum(range(int(input()) * 10**11)))\n"), tmp_path
    )
    with workers:
        outcomes = workers.run([Trial(ORIGINAL, "1\n", 0.01), Trial(ORIGINAL, "0\n", 5)])
    assert [(each.ending, each.output.strip()) for each in outcomes] == [("stopped", ""), ("finished", "0")]


@pytest.mark.parametrize("name", ["main.py", pytest.param("main.c", marks=pytest.mark.needs("gcc"))])
def test_nothing_is_built_or_waited_for_past_the_deadline(name, tmp_path):
    with (
        pytest.raises(OutOfTime),
        opened(saved(tmp_path / name, LOOPS[name]), tmp_path, seconds=0)[1] as workers,
    ):
        workers.run([Trial(ORIGINAL, "1\n", 600)])
