"""Debug prints. While they are there no version gives a right output, so they are deleted first of all."""

from collections.abc import Sequence

from sharkcheck.problem.search import TestCase
from sharkcheck.repair.edit import Candidate, Edit, Proposal
from sharkcheck.repair.kinds.insertions import function_name
from sharkcheck.repair.nodes import Node, called
from sharkcheck.repair.pool import KNOWN_SECONDS, IsRight
from sharkcheck.repair.variants.trial import Trial
from sharkcheck.repair.workers import Workers
from sharkcheck.repair.writing import Writer, prints

MOST_PRINTS = 40
TRIAL_SECONDS = KNOWN_SECONDS / 10


def deletions(code: Writer) -> list[Proposal]:
    """Return the deletion of each statement that does nothing but print, such as a loop that shows a board."""
    functions = [node for node in code.find("function") if function_name(node) != "main"]
    printers = [node for node in functions if _only_prints(node["body"] or node, ())]
    names = [function_name(node) for node in printers]
    printing = [node for node in code.statements if node.kind != "function" and _only_prints(node, names)]
    outermost = [
        node
        for node in printing
        if not any(around in printing or around in printers for around in node.ancestors())
    ]
    return [code.propose("delete", 100, node, code.deleting(node)) for node in outermost[-MOST_PRINTS:]]


def without_debug_prints(
    workers: Workers, found: Sequence[Proposal], cases: Sequence[TestCase], is_right: IsRight
) -> Candidate:
    """Return the deletions after which most outputs are right, or at least as long as the right one."""

    def scores(candidates: Sequence[Candidate]) -> list[int]:
        outcomes = iter(
            workers.run([Trial(each, case.input, TRIAL_SECONDS) for each in candidates for case in cases])
        )
        outputs = [[(case, next(outcomes).output) for case in cases] for _each in candidates]
        return [
            sum(is_right(case, got) + (len(got.split()) == len(case.answer.split())) for case, got in each)
            for each in outputs
        ]

    every: list[Edit] = [edit for proposal in reversed(found) for edit in proposal.edits]
    best, best_score = frozenset(every), -1
    while best:  # put back the print that helps most, the last of equals
        candidates = [best - {edit} for edit in every if edit in best]
        score, nth = max((score, -nth) for nth, score in enumerate(scores(candidates)))
        if score <= best_score:
            break
        best, best_score = candidates[-nth], score
    return best if best and best_score > scores([frozenset()])[0] else frozenset()


def _only_prints(node: Node, printers: Sequence[str]) -> bool:
    actions = [each for each in node.walk() if each.is_statement and each.kind not in ("if", "loop")]
    return bool(actions) and all(prints(each) or called(each.expression) in printers for each in actions)
