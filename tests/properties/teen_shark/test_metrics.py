"""The metrics, worked out again from the oracle's tree of choices."""

from collections import Counter
from itertools import accumulate, islice
from types import SimpleNamespace

import pytest

from oracles.teen_shark import rules
from oracles.teen_shark.model import CELLS
from properties.teen_shark import CODEC, TEEN_SHARK


def grown(state, parent=None):
    node = SimpleNamespace(**state._asdict(), state=state, parent=parent, depth=len(state.eaten))
    node.swum = rules.swim(state)
    node.children = [grown(choice, node) for choice in rules.hunt(node.swum)]
    return node


def walk(node, order=iter):
    return [node, *(later for child in order(node.children) for later in walk(child, order))]


def swim_turn_by_turn(state):
    """For each fish: its number, what it faces, its turns, and whom it swaps with."""
    grid = rules.fish_by_cell(state)
    for number in sorted(fish.number for fish in grid.values()):
        [here] = [cell for cell in grid if grid[cell].number == number]
        fish, turns = grid.pop(here), 0
        faces = rules.ahead(here, fish.heading)
        while (there := rules.ahead(here, fish.heading)) not in CELLS or there == state.shark:
            fish, turns = fish._replace(heading=rules.anticlockwise(fish.heading)), turns + 1
        if other := grid.get(there):
            grid[here] = other
        grid[there] = fish
        yield SimpleNamespace(number=number, faces=faces, turns=turns, other=other and other.number)


def swim_events(node, swim):
    swaps = {(turn.number, turn.other) for turn in swim if turn.other}
    return {
        "fish-faces-shark": any(turn.faces == node.shark for turn in swim),
        "six-turns": any(turn.turns == 6 for turn in swim),
        "fish-enters-gap": len(swaps) < len(swim),
        "swapped-twice": len({other for _, other in swaps}) < len(swaps),
        "swapped-back": any(swap[::-1] in swaps for swap in swaps),
        "swim-moves-nothing": numbers(node) == numbers(node.swum),
    }


def distance(node):
    return max(abs(now - before) for now, before in zip(node.shark, node.parent.shark, strict=True))


def place(node):
    return [sibling.shark for sibling in node.parent.children].index(node.shark)


def waiting(node):
    return place(node) + waiting(node.parent) if node.parent else 0


def move_events(node):
    gaps = distance(node) - 1 - place(node)
    higher = sum(sibling.score > node.score for sibling in node.parent.children)
    return {
        "gap-passed": gaps > 0,
        "two-gaps-passed": gaps == 2,
        "fish-passed": place(node) > 0,
        "two-fish-passed": place(node) == 2,
        "longest-move": distance(node) == 3,
        "stops-short": node is not node.parent.children[-1],
        "not-greedy": higher > 0,
        "lowest-of-three": higher == 2,
        "same-heading": node.heading == node.parent.heading,
        "back-at-start": node.shark == (0, 0),
    }


def numbers(node):
    return [fish and fish.number for fish in node.board]


KEYS = {
    "twin-by-score": lambda node: (node.shark, node.heading, node.score),
    "twin-by-gaps": lambda node: (node.shark, node.heading, [not fish for fish in node.board]),
    "twin-by-eaten": lambda node: (node.shark, node.heading, set(node.eaten)),
    "twin-by-places": numbers,
}


def measured(case):
    root = grown(rules.enter(case))
    nodes = walk(root)
    answer = max(node.score for node in nodes)
    best = [node for node in nodes if node.score == answer]
    ends = [node.score for node in nodes if not node.children]
    line = [node for node in nodes if all(end.eaten[: node.depth] == node.eaten for end in best)]
    rivals = [(node, on) for on in line for node in nodes if node.depth == on.depth and node is not on]
    swims = [(node, list(swim_turn_by_turn(node.state))) for node in line if node.children]
    turns = [turn for _, swim in swims for turn in swim]
    deepest_best = max(node.depth for node in best)

    found = Counter()
    for events in [*map(move_events, line[1:]), *(swim_events(*pair) for pair in swims)]:
        found.update({name: int(happens) for name, happens in events.items()})
    for name, key in KEYS.items():
        found[name] = sum(node.score >= on.score and key(node) == key(on) for node, on in rivals)
    pushes = Counter((node.depth, turn.other) for node, swim in swims for turn in swim if turn.other)
    return dict(found) | {
        "ends-at-once": len(nodes) == 1,
        "ends-facing-gaps": not line[-1].children and rules.ahead(line[-1].shark, line[-1].heading) in CELLS,
        "all-eaten": sum(node.depth == 16 for node in nodes),
        "best-lines-tie": len(best) * (len(best) > 1),
        "longer-line-loses": sum(node.depth > deepest_best for node in nodes),
        "score": answer,
        "depth": min(node.depth for node in best),
        "nodes": len(nodes),
        "lines": len(ends),
        "best-lines": len(best),
        "width": max(Counter(node.depth for node in nodes).values()),
        "waiting": max(map(waiting, nodes)),
        "late-near-first": [node.score for node in nodes].index(answer) + 1,
        "late-far-first": [node.score for node in walk(root, reversed)].index(answer) + 1,
        "records": len(set(accumulate(ends, max))),
        "false-best": max(ends[: ends.index(answer)], default=0),
        "comeback": max([0, *(node.score - on.score for node, on in rivals)]),
        "rank": max([0, *Counter(on.depth for node, on in rivals if node.score > on.score).values()]),
        "shortcut": max(node.depth for node in nodes) - deepest_best,
        "distance": sum(map(distance, line[1:])),
        "visits": max(Counter(node.shark for node in line).values()),
        "pushes": max(pushes.values(), default=0),
        "swaps": pushes.total(),
        "turns-in-swim": max((sum(turn.turns for turn in swim) for _, swim in swims), default=0),
        "turns-of-fish": max(sum(turn.turns for turn in turns if turn.number == n) for n in range(1, 17)),
    }


@pytest.mark.parametrize("source", ["coverage_cases", "small"])
def test_every_metric_reads_what_the_oracles_tree_shows(source):
    search = TEEN_SHARK.search
    cases = search.coverage_cases() if source == "coverage_cases" else islice(search.cheap(0), 16)
    inputs = [case.input for case in cases]
    never = dict.fromkeys(search.events, 0)
    assert search.measure(inputs) == [never | measured(CODEC.parse(text)) for text in inputs]


def test_a_game_that_ends_at_once_can_be_measured_alone():
    search, text = TEEN_SHARK.search, " ".join(f"{number} 1" for number in range(1, 17))
    assert search.measure([text]) == [dict.fromkeys(search.events, 0) | measured(CODEC.parse(text))]
