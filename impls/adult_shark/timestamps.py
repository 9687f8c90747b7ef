"""BOJ 19237 with timestamps: smell is never aged or removed, and a second costs only as much as its sharks.

Each cell keeps who marked it last, and the second in which that smell goes. Fading is a tick of the clock.
Cells are numbered in reading order, with a number skipped after each row, so a step is an addition.
"""

from collections.abc import Iterator

from oracles.adult_shark.model import HEADINGS, LAST_SECOND, Case, Shark, Smell, State, Step


class Sea:
    def __init__(self, case: Case) -> None:
        self.case = case
        self.stride = stride = len(case.grid) + 1
        grid = {r * stride + c: number for r, line in enumerate(case.grid) for c, number in enumerate(line)}
        self.steps = {1: -stride, 2: stride, 3: -1, 4: 1}
        self.lines = {
            number: {facing: lines[facing - 1] for facing in HEADINGS}
            for number, lines in enumerate(case.preferences, 1)
        }
        self.sharks = sorted((n, cell, case.headings[n - 1]) for cell, n in grid.items() if n)
        self.owner = grid
        self.expiry = {cell: case.lifetime if number else 0 for cell, number in grid.items()}
        self.clock = 0
        """The last second that is over."""

    def play(self) -> Iterator[tuple[int, str]]:
        yield 0, "start"
        while len(self.sharks) > 1 and self.clock < LAST_SECOND:
            second = self.clock + 1
            self.sharks = [self._moved(*shark) for shark in self.sharks]
            yield second, "move"
            self.sharks = sorted({shark[1]: shark for shark in reversed(self.sharks)}.values())
            yield second, "expel"
            for number, cell, _ in self.sharks:
                self.owner[cell], self.expiry[cell] = number, second + self.case.lifetime
            yield second, "mark"
            self.clock = second
            yield second, "fade"

    def _moved(self, number: int, cell: int, facing: int) -> tuple[int, int, int]:
        retreats = []
        for heading in self.lines[number][facing]:
            if (there := cell + self.steps[heading]) in self.expiry:
                if self.expiry[there] <= self.clock:
                    return number, there, heading
                if self.owner[there] == number:
                    retreats.append((number, there, heading))
        return retreats[0]

    def state(self) -> State:
        sharks = tuple(Shark(n, divmod(cell, self.stride), heading) for n, cell, heading in self.sharks)
        smell = tuple(
            Smell(divmod(cell, self.stride), self.owner[cell], expiry - self.case.lifetime)
            for cell, expiry in self.expiry.items()
            if expiry > self.clock
        )
        return State(len(self.case.grid), sharks, smell)


def answer(case: Case) -> int:
    sea = Sea(case)
    second, _ = max(sea.play())
    return second if len(sea.sharks) == 1 else -1


def trace(case: Case) -> Iterator[Step[State]]:
    sea = Sea(case)
    for second, phase in sea.play():
        yield Step(second, phase, sea.state())
