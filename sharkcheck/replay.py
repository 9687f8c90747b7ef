"""A run as frames, alone or beside a misread run. Plain data, for the terminal and for the page."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from itertools import pairwise, product
from typing import NamedTuple

from sharkcheck.cases import answers, traces
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.problem.misreading import Catalogue, Misreading
from sharkcheck.problem.narration import Frame, Narration, Path
from sharkcheck.problem.phrase import Words
from sharkcheck.problem.picture import Difference, Picture, differences
from sharkcheck.problem.record import Problem


@dataclass(frozen=True)
class Track:
    """One side of a replay: the frames of the right run, or of the misread one."""

    frames: Sequence[Frame]
    answer: str | None
    """None if a program with these misreadings would crash or hang."""

    @cached_property
    def best(self) -> dict[Path, int]:
        """For each node, depth first, the largest total at or below it."""
        best: dict[Path, int] = {}
        for frame in self.frames:
            for path in lineage(frame.path):
                best[path] = max(best.get(path, frame.total), frame.total)
        return best

    @cached_property
    def children(self) -> dict[Path, list[Path]]:
        children: dict[Path, list[Path]] = {path: [] for path in [(), *self.best]}
        for path in self.best:
            children[path[:-1]].append(path)
        return children

    @cached_property
    def best_line(self) -> Path:
        """The leaf with the largest total: of equals, the first."""
        return self.best_through(())

    def best_through(self, node: Path) -> Path:
        """Return the best leaf below this node, or below the last node on the way to it that the run has."""
        path = max((path for path in lineage(node) if path in self.best), key=len, default=())
        while self.children[path]:
            path = max(self.children[path], key=self.best.__getitem__)
        return path

    @property
    def totals(self) -> dict[int, int]:
        """The total at the end of each round, in a run without choices."""
        return {frame.round: frame.total for frame in self.frames}


class Moment(NamedTuple):
    """One phase, in each run that has it."""

    right: Frame | None
    misread: Frame | None = None

    @property
    def frame(self) -> Frame:
        return next(filter(None, self))

    @property
    def differences(self) -> list[Difference]:
        return differences(self.right.picture, self.misread.picture) if self.right and self.misread else []


class Effect(NamedTuple):
    """Where the misreading first changes the course of the run."""

    frame: Frame
    """Of the right run."""
    sentence: Words
    counterpart: Frame | None = None
    """The frame of the misread run that it was compared with."""
    leads_to: tuple[int, str] | None = None
    """The round and phase at fault, if the two frames differ only in the choices made from them."""


@dataclass(frozen=True)
class Replay:
    problem: Problem
    input: str
    right: Track
    misread: Track | None = None
    misreadings: Sequence[Misreading] = ()
    first_effect: Effect | None = None
    is_whole: bool = True
    """False if the run was too large to draw, and the tracks hold only a stretch of it."""

    @property
    def tracks(self) -> list[Track]:
        return [self.right, self.misread] if self.misread else [self.right]

    @property
    def narration(self) -> Narration:
        return self.problem.narration or Narration(lambda _trace: ())

    @property
    def branches(self) -> bool:
        return bool(self.right.best)

    @cached_property
    def moments(self) -> list[Moment]:
        """Both runs as one, depth first. A choice that only the misread run has follows its siblings."""
        right = _by_place(self.right.frames)
        misread = _by_place(self.misread.frames if self.misread else ())
        places = list(right | misread)
        rank = {path: nth for nth, path in enumerate(dict.fromkeys(place.path for place in places))}
        if self.branches:
            places.sort(key=lambda place: [rank.get(path, -1) for path in lineage(place.path)])
        elif all(one.round <= other.round for one, other in pairwise(right)):
            places.sort(key=lambda place: place.round)
        return [Moment(right.get(place), misread.get(place)) for place in places]

    @cached_property
    def first_difference(self) -> int | None:
        """An index into `moments`. Pictures may differ for a while before that has any effect."""
        if self.misread is None:
            return None
        effect = self.first_effect and self.first_effect.frame
        differs = (not all(moment) or moment.differences or moment.right is effect for moment in self.moments)
        return next((index for index, found in enumerate(differs) if found), None)

    @property
    def focus(self) -> Path:
        """The node that matters most."""
        first = self.first_difference
        return self.right.best_line if first is None else self.moments[first].frame.path

    @property
    def opening_lines(self) -> list[Path]:
        """For each run, the leaf of its best line through the first difference."""
        if self.first_difference is None or self.misread is None:
            return [track.best_line for track in self.tracks]
        moment, effect = self.compared(self.first_difference), self.first_effect
        nodes = [(frame or moment.frame).path for frame in moment]
        if effect and effect.leads_to and effect.frame is moment.right:
            right, misread = (track.children.get(self.focus, []) for track in self.tracks)
            unshared = [path for path in right + misread if (path in right) != (path in misread)]
            nodes = unshared[:1] * 2 or nodes
        return [track.best_through(node) for track, node in zip(self.tracks, nodes, strict=True)]

    def compared(self, index: int) -> Moment:
        """Return a moment as it is shown.

        Where the runs diverge by taking different choices, the misread choice stands beside the right one.
        """
        moment, effect = self.moments[index], self.first_effect
        if effect and effect.counterpart and effect.frame is moment.right and moment.misread is None:
            one, other = effect.frame, effect.counterpart
            if (one.round, one.phase, one.path[:-1]) == (other.round, other.phase, other.path[:-1]):
                return Moment(one, other)
        return moment

    def line(self, end: Path) -> list[int]:
        """Return the indices of the moments from the start to the end of this node."""
        paths = (moment.frame.path for moment in self.moments)
        return [index for index, path in enumerate(paths) if end[: len(path)] == path]

    def changes(self, index: int) -> list[Difference]:
        """Return how a moment's picture differs from that of the moment before."""
        before, now = self.moments[max(index - 1, 0)], self.moments[index]
        return differences(before.frame.picture, now.frame.picture)


def replay_of(problem: Problem, text: str, misreadings: Sequence[Misreading] = ()) -> Replay:
    """Return the right run of a legal input, and the run under these misreadings, if there are any."""
    require_trace(problem)
    misreadings = tuple(dict.fromkeys(misreadings))
    catalogue = problem.misreadings
    # Two runs are comparable only if the same function made both.
    steps = problem.trace(text) if problem.trace and not misreadings else _catalogue(problem).run((), text)
    misread_steps = catalogue.run(misreadings, text) if catalogue and misreadings else None
    trace, misread_trace, is_whole = traces.excerpt(problem, steps, misread_steps)
    if not trace:
        raise CannotCheck(_("The trace of {problem} has no steps for this input.").format(problem=problem.id))
    right = Track(traces.frames(problem, trace), answers.answer(problem, text))
    if not (catalogue and misreadings):
        return Replay(problem, text, right, is_whole=is_whole)
    tokens = catalogue.answer(misreadings, text)
    misread = Track(
        traces.frames(problem, misread_trace), tokens and _in_lines_of(right.answer or "", tokens)
    )
    effect = None
    if found := traces.divergence(problem, trace, misread_trace, misread.answer):
        pairs = zip(trace, right.frames, strict=True)
        frame = next(frame for step, frame in pairs if step is found.right)
        pairs = zip(misread_trace, misread.frames, strict=True)
        counterpart = next((frame for step, frame in pairs if step is found.misread), None)
        effect = Effect(frame, found.sentence, counterpart, found.leads_to)
    return Replay(problem, text, right, misread, misreadings, effect, is_whole)


def has_trace(problem: Problem) -> bool:
    return bool(problem.trace) or traces_misreadings(problem)


def traces_misreadings(problem: Problem) -> bool:
    return bool(problem.misreadings and problem.misreadings.steps)


def require_trace(problem: Problem) -> None:
    """Raise CannotCheck, saying what to add, if the problem cannot be replayed."""
    if not has_trace(problem):
        sentence = _(
            "{problem} has no trace, so there is no run to show. "
            "Give its Problem a `trace`: a function that yields a Step after each phase."
        )
        raise CannotCheck(sentence.format(problem=problem.id))


def misreading_named(problem: Problem, name: str) -> Misreading:
    """Return the misreading with this id, or raise CannotCheck with the closest ids."""
    catalogue = _catalogue(problem)
    wanted = "-".join(name.casefold().replace("_", " ").split())
    if misreading := catalogue.named(name) or catalogue.named(wanted):
        return misreading
    listed = [misreading.id for misreading in catalogue.listed]
    known = sorted({misreading.id for misreading in catalogue.members})
    close = [other for other in listed if wanted in other] or get_close_matches(wanted, known)
    if close:
        message = _("{problem} has no misreading called {name!r}. The closest: {names}.")
    else:
        message = _("{problem} has no misreading called {name!r}. Use one of: {names}.")
    raise CannotCheck(message.format(problem=problem.id, name=name, names=", ".join(close or listed)))


def as_programmed(
    problem: Problem, text: str, names: Sequence[str], output: str, through: Picture | None = None
) -> Sequence[Misreading]:
    """Return the variants of these misreadings that give the program's output. Variants share an id.

    Several may give it on one input. Then the run must pass `through` the picture that the diagnosis drew.
    """
    if not names:
        return ()
    catalogue, printed = _catalogue(problem), f" {' '.join(output.split())} "
    variants = product(*([one for one in catalogue.members if one.id == name] for name in names))
    usual = tuple(misreading_named(problem, name) for name in names)
    tried = dict.fromkeys([usual, *variants])
    fitting = [them for them in tried if f" {catalogue.answer(them, text)} " in printed] or [usual]
    if through is not None and len(fitting) > 1:
        for them in fitting:
            pictures = (traces.picture(problem, step) for step in catalogue.run(them, text))
            if any(not differences(through, picture) for picture in pictures):
                return them
    return fitting[0]


def lineage(path: Path) -> list[Path]:
    """Return the nodes from the root down to this one."""
    return [path[:depth] for depth in range(1, len(path) + 1)]


def _in_lines_of(model: str, answer: str) -> str:
    """Break an answer into lines where `model` is broken, if the two have as many tokens."""
    if len(answer.split()) != len(model.split()):
        return answer
    tokens = iter(answer.split())
    return "\n".join(" ".join(next(tokens) for _token in line.split()) for line in model.splitlines())


def _catalogue(problem: Problem) -> Catalogue:
    if problem.misreadings is None:
        sentence = _("{problem} has no misreadings, so --as cannot be used.")
    elif problem.misreadings.steps is None:
        sentence = _("The misreadings of {problem} cannot be replayed: their Catalogue has no `steps`.")
    else:
        return problem.misreadings
    raise CannotCheck(sentence.format(problem=problem.id))


class _Place(NamedTuple):
    """What a frame has in common with its counterpart in the other run."""

    path: Path
    round: int
    phase: str
    nth: int
    """A phase may come several times in one round."""


def _by_place(frames: Sequence[Frame]) -> dict[_Place, Frame]:
    seen: Counter[tuple[Path, int, str]] = Counter()
    places = {}
    for frame in frames:
        seen[when := (frame.path, frame.round, frame.phase)] += 1
        places[_Place(*when, seen[when])] = frame
    return places
