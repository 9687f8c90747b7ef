"""BOJ 21609 as pictures."""

from oracles.middle_school.model import EMPTY, State
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.picture import Picture
from sharkcheck.problem.trace import Step

PHASES = {
    "pick": Phrase("pick a group"),
    "clear": Phrase("remove the group"),
    "fall": Phrase("fall"),
    "turn": Phrase("turn"),
    "fall-again": Phrase("fall again"),
}
TOTAL = Phrase("Score")


def picture(step: Step[State]) -> Picture:
    blocks, score, group = step.state
    signs = [
        [
            "." if block == EMPTY else f"<{block}>" if (row, column) in group else block
            for column, block in enumerate(line)
        ]
        for row, line in enumerate(blocks)
    ]
    values = {TOTAL: score} | ({Phrase("Blocks in the chosen <group>"): len(group)} if group else {})
    return Picture({Phrase("the blocks"): signs}, values, origin=1)


def total(state: State) -> int:
    return state.score
