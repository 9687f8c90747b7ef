"""BOJ 19236 as pictures.

A trace may come from a misreading, so the shark's choices are read from the tree, not from the rules.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from oracles.teen_shark.model import CELLS, SIZE, Cell, State, Step
from oracles.teen_shark.rules import AHEAD
from properties.sharks.board import Board, BoardFrame, Choice, Path, Swimmer, Tile, grid, picture_of, pictured
from sharkcheck.problem.narration import Narration
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.picture import Picture
from sharkcheck.problem.trace import Trace

EATEN, SCORE = Phrase("Fish eaten"), Phrase("Score")
_CHOICES = Phrase("the shark's choices, nearest first")


def board(step: Step[State], choices: Sequence[Choice] = ()) -> Board:
    state = step.state
    fish = dict(zip(CELLS, state.board, strict=True))

    def tile(cell: Cell) -> Tile:
        here = fish[cell]
        return Tile(
            fish=(Swimmer(AHEAD[here.heading], number=here.number),) if here else (),
            shark=Swimmer(AHEAD[state.heading]) if cell == state.shark else None,
            marks=tuple(nth for nth, choice in enumerate(choices, 1) if choice.cell == cell),
        )

    return Board(grid(SIZE, 0, tile), 0, _CHOICES)


def picture(step: Step[State]) -> Picture:
    """Return the whole state: the board, the fish eaten and the score."""
    shown = picture_of(board(step))
    values = {EATEN: ", ".join(map(str, step.state.eaten)), SCORE: step.state.score}
    return Picture(shown.grids, values, legend=shown.legend)


def frames(trace: Trace) -> list[BoardFrame]:
    paths = list(_paths(trace))
    choices: dict[Path, list[Choice]] = defaultdict(list)
    for path in dict.fromkeys(paths):
        choices[path[:-1]].append(path[-1])
    return [_frame(step, path, choices[path]) for step, path in zip(trace, paths, strict=True)]


def _paths(trace: Trace) -> Iterator[Path]:
    path: Path = ()
    for depth, phase, state in trace:
        if phase == "hunt":
            path = (*path[: depth - 1], Choice(state.shark, state.eaten[-1] or None))
        yield path


def _frame(step: Step[State], path: Path, choices: Sequence[Choice]) -> BoardFrame:
    if step.phase == "hunt":
        return BoardFrame(step.round, step.phase, board(step), _hunt(path[-1]), step.state.score, path)
    return BoardFrame(step.round, step.phase, board(step, choices), _swim(choices), step.state.score, path)


def _hunt(choice: Choice) -> Phrase:
    if choice.number is None:
        return Phrase("The shark stops on the empty cell {cell}.", cell=choice.cell)
    return Phrase("The shark eats fish {number} at {cell}.", number=choice.number, cell=choice.cell)


def _swim(choices: Sequence[Choice]) -> Phrase:
    if not choices:
        return Phrase("The fish swim. The shark has no choice left, so this line ends.")
    return Phrase("The fish swim. The shark's choices: {choices}.", choices=", ".join(map(str, choices)))


NARRATION = Narration(
    lambda trace: pictured(frames(trace)),
    total=SCORE,
    phases={"hunt": Phrase("hunt"), "swim": Phrase("swim")},
    choice=Phrase("fish"),
    tree_title=Phrase("The shark's choices: the fish eaten, and the best score of each line"),
)
