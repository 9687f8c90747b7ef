"""Misreadings in which one of the shark's choices disturbs the next, for want of a copy or an undo."""

from collections.abc import Callable, Generator, Sequence
from functools import wraps

from impls.teen_shark.immutable_state import GONE, Game, Rules, Shoal, explore, put
from properties.teen_shark.misreadings.hunt import Lines
from sharkcheck.problem.misreading import Instead, misreads
from sharkcheck.problem.phrase import Phrase

Leak = Callable[[Game, Game, Game], Game]
"""The game for the next choice, from the game before this one, after its meal, and after its branch."""

APART = Phrase("Each of the shark's choices starts from the same board, headings and score as the others.")


def _explore(rules: Rules, game: Game, leaks: Sequence[Leak]) -> Generator[tuple[str, Game], None, Game]:
    """Explore as the right step does, and return the game as it leaves it."""
    yield "hunt", game
    game = rules.swim(rules, game)
    yield "swim", game
    for place in rules.reach(rules, game):
        if place in rules.choices(game, rules.reach(rules, game)):
            fed = rules.eat(game, place)
            left = yield from _explore(rules, fed, leaks)
            for leak in leaks:
                game = leak(game, fed, left)
    return game


def _leaking(leak: Leak) -> Instead:
    """Return a stand-in for `explore`. Nested ones hand their leaks to the innermost, so that all act."""

    @wraps(leak)
    def instead(before: Callable[..., Lines], rules: Rules, start: Game, *outer: Leak) -> Lines:
        leaks = (leak, *outer)
        return _explore(rules, start, leaks) if before is explore else before(rules, start, *leaks)

    return instead


@misreads(
    "explore",
    APART,
    Phrase("All of the shark's choices are played on one board, and nothing is put back."),
    Phrase("Board is not restored on backtracking"),
)
@_leaking
def branches_share_positions(game: Game, fed: Game, left: Game) -> Game:
    return game._replace(shoal=left.shoal)


@misreads(
    "explore",
    APART,
    Phrase("The board is copied but its fish are not, so turns made in one choice stay for the next."),
    Phrase("Headings are not restored on backtrack"),
)
@_leaking
def branches_share_headings(game: Game, fed: Game, left: Game) -> Game:
    return game._replace(shoal=Shoal(game.shoal.places, left.shoal.headings))


@misreads(
    "explore",
    APART,
    Phrase("The eaten fish is put back after a choice, but the swim is not undone."),
    Phrase("Fish moves are not undone on backtrack"),
)
@_leaking
def swim_not_undone(game: Game, fed: Game, left: Game) -> Game:
    places = left.shoal.places.replace(bytes((fed.shark,)), bytes((GONE,)))
    if number := fed.eaten[-1]:
        places = put(places, number, fed.shark)
    return game._replace(shoal=Shoal(places, left.shoal.headings))


@misreads(
    "explore",
    APART,
    Phrase("The fish eaten in one choice is not put back for the next."),
    Phrase("Eaten fish is not put back on backtrack"),
)
@_leaking
def meal_not_undone(game: Game, fed: Game, left: Game) -> Game:
    return game._replace(shoal=Shoal(put(game.shoal.places, fed.eaten[-1], GONE), game.shoal.headings))


@misreads(
    "explore",
    APART,
    Phrase("The number eaten in one choice stays in the score for the next."),
    Phrase("Score is not restored on backtracking"),
)
@_leaking
def score_not_undone(game: Game, fed: Game, left: Game) -> Game:
    return game._replace(score=fed.score)
