"""Misreadings of where the shark may go, and of what it scores."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from impls.teen_shark.immutable_state import Game, Place, Rules, ray
from oracles.teen_shark.model import SIZE, Case, Fish
from properties.sharks.compass import Renumbering
from sharkcheck.problem.misreading import misreads
from sharkcheck.problem.phrase import Phrase

Enter = Callable[[Case], Game]
Reach = Callable[[Rules, Game], Sequence[Place]]
Choices = Callable[[Game, Sequence[Place]], Sequence[Place]]
Eat = Callable[[Game, Place], Game]
Worth = Callable[[Rules, Game], int]
Lines = Iterator[tuple[str, Game]]
Explore = Callable[[Rules, Game], Lines]

SUM = Phrase("The score is the sum of the numbers of all the fish eaten, the first and the last included.")
AHEAD = Phrase(
    "The shark may go to any cell with a fish along its heading, passing over fish and empty cells."
)
TAKES = Phrase("The shark takes the heading that the fish has when it is eaten.")
BEST = Phrase("The answer is the best score over all of the shark's choices.")
ENDS = Phrase("A line of play ends, and its score counts, whenever there is no fish ahead of the shark.")


def reread(renumbering: Renumbering, before: Enter, case: Case) -> Game:
    return before(tuple(Fish(number, renumbering[heading]) for number, heading in case))


@misreads(
    "enter",
    SUM,
    Phrase("The fish in the top left cell is eaten, but its number is not added."),
    Phrase("First fish is not scored"),
)
def first_fish_unscored(before: Enter, case: Case) -> Game:
    game = before(case)
    return game._replace(score=game.score - case[0].number)


@misreads(
    "enter",
    SUM,
    Phrase("The number of the fish in the top left cell is added twice."),
    Phrase("First fish is scored twice"),
)
def first_fish_scored_twice(before: Enter, case: Case) -> Game:
    game = before(case)
    return game._replace(score=game.score + case[0].number)


@misreads(
    "worth",
    SUM,
    Phrase("The best score is noted before the meal is added, so the last fish is left out."),
    Phrase("Last fish is not scored"),
)
def last_fish_unscored(before: Worth, rules: Rules, game: Game) -> int:
    return before(rules, game) - game.eaten[-1]


@misreads(
    "worth",
    SUM,
    Phrase("The fish are numbered from 0, and each is scored one too low."),
    Phrase("Each fish scores 1 too little"),
)
def fish_scored_from_zero(before: Worth, rules: Rules, game: Game) -> int:
    return before(rules, game) - len(game.eaten) + game.eaten.count(0)


@misreads(
    "worth",
    ENDS,
    Phrase("If the shark has no choice after its first meal, the answer is left at 0."),
    Phrase("Prints 0 if only one fish can be eaten"),
)
def first_meal_alone_unscored(before: Worth, rules: Rules, game: Game) -> int:
    return before(rules, game) if len(game.eaten) > 1 else 0


@misreads(
    "worth",
    ENDS,
    Phrase("A score counts only if the shark's three steps leave the grid, not if they cross empty cells."),
    Phrase("Score is lost at three empty cells ahead"),
)
def empty_line_unscored(before: Worth, rules: Rules, game: Game) -> int:
    return before(rules, game) if _room(rules, game) < SIZE - 1 else 0


@misreads(
    "worth",
    ENDS,
    Phrase("A score counts only if the shark faces the edge, not if it faces empty cells."),
    Phrase("Score counts only when facing the edge"),
)
def scored_only_at_edge(before: Worth, rules: Rules, game: Game) -> int:
    return 0 if _room(rules, game) else before(rules, game)


def _room(rules: Rules, game: Game) -> int:
    return len(ray(game.shark, rules.swimming.offset(game.heading)))


@misreads(
    "reach",
    AHEAD,
    Phrase("The shark looks only two cells ahead, never three."),
    Phrase("Shark moves at most two cells"),
)
def shark_range_two(before: Reach, rules: Rules, game: Game) -> Sequence[Place]:
    return before(rules, game)[:2]


@misreads(
    "reach", AHEAD, Phrase("The shark looks only at the next cell."), Phrase("Shark moves only one cell")
)
def shark_range_one(before: Reach, rules: Rules, game: Game) -> Sequence[Place]:
    return before(rules, game)[:1]


@misreads(
    "reach",
    AHEAD,
    Phrase("Each distance is added to the last one, so the shark looks 1 and 3 cells ahead."),
    Phrase("Shark's distances add up"),
)
def shark_steps_add_up(before: Reach, rules: Rules, game: Game) -> Sequence[Place]:
    return before(rules, game)[::2]


@misreads(
    "reach",
    AHEAD,
    Phrase("The shark stops looking at the first empty cell."),
    Phrase("Shark cannot pass an empty cell"),
)
def scan_stops_at_gap(before: Reach, rules: Rules, game: Game) -> Sequence[Place]:
    return list(takewhile(game.shoal.places.__contains__, before(rules, game)))


@misreads(
    "choices",
    BEST,
    Phrase("The shark tries only the fish with the highest number ahead of it."),
    Phrase("Shark tries only the highest number"),
)
def shark_greedy(before: Choices, game: Game, reach: Sequence[Place]) -> Sequence[Place]:
    return sorted(before(game, reach), key=game.shoal.places.find)[-1:]


@misreads(
    "choices",
    BEST,
    Phrase("The shark tries only the nearest fish ahead of it."),
    Phrase("Shark tries only the nearest fish"),
)
def shark_takes_nearest(before: Choices, game: Game, reach: Sequence[Place]) -> Sequence[Place]:
    return before(game, reach)[:1]


@misreads(
    "choices",
    BEST,
    Phrase("The shark tries only the farthest fish ahead of it."),
    Phrase("Shark tries only the farthest fish"),
)
def shark_takes_farthest(before: Choices, game: Game, reach: Sequence[Place]) -> Sequence[Place]:
    return before(game, reach)[-1:]


@misreads(
    "eat",
    TAKES,
    Phrase("The shark never turns: it has the first fish's heading for the whole game."),
    Phrase("Shark's heading never changes"),
)
def shark_keeps_heading(before: Eat, game: Game, place: Place) -> Game:
    return before(game, place)._replace(heading=game.heading)


@misreads(
    "explore",
    AHEAD,
    Phrase("The shark may also stop on an empty cell, and play on with the same heading."),
    Phrase("Shark may stop on an empty cell"),
)
def shark_lands_on_empty(before: Explore, rules: Rules, start: Game) -> Lines:
    def eat(game: Game, place: Place) -> Game:
        if place in game.shoal.places:
            return rules.eat(game, place)
        return game._replace(shark=place, eaten=(*game.eaten, 0))

    def choices(game: Game, reach: Sequence[Place]) -> Sequence[Place]:
        prey = rules.choices(game, reach)
        return [place for place in reach if place in prey or place not in game.shoal.places]

    return before(rules._replace(eat=eat, choices=choices), start)


@misreads(
    "explore",
    TAKES,
    Phrase("The shark takes the heading that the fish had in the input."),
    Phrase("Shark takes the fish's initial heading"),
)
def shark_takes_input_heading(before: Explore, rules: Rules, start: Game) -> Lines:
    def eat(game: Game, place: Place) -> Game:
        game = rules.eat(game, place)
        return game._replace(heading=start.shoal.headings[game.eaten[-1]])

    return before(rules._replace(eat=eat), start)
