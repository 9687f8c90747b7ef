"""Debug prints. While they are there no version gives a right output, so they are deleted first of all."""

from collections.abc import Iterator, Sequence

from sharkcheck.problem.search import TestCase
from sharkcheck.repair.edit import Candidate, Proposal
from sharkcheck.repair.nodes import Node, called, function_name
from sharkcheck.repair.pool import KNOWN_SECONDS, IsRight
from sharkcheck.repair.variants.trial import Outcome, Trial
from sharkcheck.repair.workers import Workers
from sharkcheck.repair.writing import Writer, prints

MOST_PRINTS = 40
TRIAL_SECONDS = KNOWN_SECONDS / 10


def deletions(code: Writer) -> list[Proposal]:
    """Return the deletion of each statement that only prints, such as a loop that shows a board."""
    functions = [node for node in code.find("function") if function_name(node) != "main"]
    printers = [node for node in functions if _only_prints(node["body"] or node, ())]
    names = [function_name(node) for node in printers]
    printing = [node for node in code.statements if node.kind != "function" and _only_prints(node, names)]
    outermost = [
        node
        for node in printing
        if not any(around in printing or around in printers for around in node.ancestors())
    ]
    return [code.propose("delete", 1, node, code.deleting(node)) for node in outermost[-MOST_PRINTS:]]


def debug_prints(
    workers: Workers, found: Sequence[Proposal], cases: Sequence[TestCase], is_right: IsRight
) -> Candidate:
    """Return the deletions of the prints that run on these cases, and are no part of the answer."""

    def score(outcomes: Iterator[Outcome]) -> int:
        outputs = zip(cases, (outcome.output for outcome in outcomes), strict=False)
        return sum(
            is_right(case, got) + (len(got.split()) == len(case.answer.split())) for case, got in outputs
        )

    as_it_is = workers.run([Trial(frozenset(), case.input, TRIAL_SECONDS, is_traced=True) for case in cases])
    if all(
        len(outcome.output.split()) <= len(case.answer.split())
        for case, outcome in zip(cases, as_it_is, strict=True)
    ):
        return frozenset()
    lines = {line for outcome in as_it_is for line in outcome.lines}
    every = [edit for proposal in reversed(found) for edit in proposal.edits if edit.line in lines]
    best, best_score = frozenset(every), -1
    while best:  # put back the print that helps most, the last of equals
        candidates = [best - {edit} for edit in every if edit in best]
        outcomes = iter(
            workers.run([Trial(each, case.input, TRIAL_SECONDS) for each in candidates for case in cases])
        )
        scores = {each: score(outcomes) for each in candidates}
        if max(scores.values()) <= best_score:
            break
        best, best_score = max(scores.items(), key=lambda each: each[1])
    return best if best_score > score(iter(as_it_is)) else frozenset()


def _only_prints(node: Node, printers: Sequence[str]) -> bool:
    actions = [each for each in node.walk() if each.is_statement and each.kind not in ("if", "loop")]
    return bool(actions) and all(prints(each) or called(each.expression) in printers for each in actions)
