"""Decide how much of a wrong reading is certain enough to quote.

A layout is inferred, and a wrong program stores things that no right state showed: 0 for an eaten fish, a
flag for a corpse, -1 for "not found". So a value is quoted only if the same variable, read in the same way,
agreed with the oracle in the calibration runs, and each of its rows looks like the rows that agreed.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from properties.sharks.tracer.facts import (
    FISH_CELLS,
    FISH_NUMBERS,
    Facts,
    TableEntry,
    View,
    excess,
    project,
    similarity,
    tally,
)
from properties.sharks.tracer.game_tree import Checkpoint
from properties.sharks.tracer.probes import CalibrationRun, Probe, ProbeReading, score_of

_NEARLY = 0.5
"""The similarity at which two fish in three are right. A wrong numbering gets far fewer right."""
_RARE = 0.2
"""A number is rare if it occurs less than this share as often as the commonest of its kind."""


class Confidence(NamedTuple):
    view: View | None
    """The parts of the reading that may be quoted, or None if no such part shows a difference."""
    is_wrong: bool
    """Whether the state is wrong even if the doubtful rows are ignored."""


class _Reference(NamedTuple):
    """A variable's rows at a checkpoint of a calibration run where all or most of them were right."""

    right: list[TableEntry]
    marks: list[TableEntry]
    """The unreadable rows of a state that was wholly right. Such rows are known to mean nothing."""


def assess(
    reading: ProbeReading,
    checkpoint: Checkpoint,
    facts: Facts,
    runs: Sequence[CalibrationRun],
    probes: Sequence[Probe],
) -> Confidence:
    """Return how far the `facts` of a reading that is wrong at this checkpoint can be trusted.

    Those of the `probes` that read the same variables at the same site must agree with it.
    """
    probe, nth, visit, _ = reading
    if not probe.parser:  # smell, which is blamed only where the fish bear its reading out
        return Confidence(probe.view, is_wrong=True)
    rivals = (each for each in probes if each.subject == probe.subject)
    readings = (checkpoint.living(probe.view, each.read(visit, nth) or {}) for each in rivals)
    is_agreed = all(each == checkpoint.living(probe.view, reading.facts) for each in readings)
    by_run = [list(_references(probe, run)) for run in runs]
    if sum(map(bool, by_run)) < 2:
        return Confidence(None, not _may_be_renumbered(probe, checkpoint, facts, runs, probes))
    entries = [each for each in probe.entries(visit, nth) if _matters(each, probe, checkpoint, facts)]
    doubtful = _unfamiliar(entries, [each for some in by_run for each in some])
    is_wrong = excess(facts, tally(doubtful)) != checkpoint.facts(probe.view)
    if tally(doubtful) and not checkpoint.numbered and not score_of(probe, runs).hits:
        is_wrong = False  # such rows may be the only reason why the phase never looked right
    is_fish = probe.view.thing == "fish"
    if doubtful or not is_agreed or not (is_fish or entries):
        return Confidence(None, is_wrong)
    if is_fish and not _are_headings_verified(checkpoint, runs):
        bare = probe.view._replace(heading=False)
        return Confidence(bare if project(facts, bare) != checkpoint.facts(bare) else None, is_wrong)
    return Confidence(probe.view, is_wrong)


def _are_headings_verified(checkpoint: Checkpoint, runs: Sequence[CalibrationRun]) -> bool:
    """Return whether a right move has shown that the program numbers its headings as the layout does.

    Any numbering fits the fish as they were read. Numbered fish need no such test, because `setup_faults.py`
    tries every other numbering against the program's answers.
    """
    moved = sum(any(each.before for each in run.right()) for run in runs)
    return moved > 1 or checkpoint.numbered


def _may_be_renumbered(
    probe: Probe,
    checkpoint: Checkpoint,
    facts: Facts,
    runs: Sequence[CalibrationRun],
    probes: Sequence[Probe],
) -> bool:
    """Return whether only headings are wrong, in a variable that codes them as no other phase does."""

    def codes(each: Probe) -> set[Hashable]:
        firsts = filter(None, (each.reading(run.recording, 0) for run in runs))
        return {entry.code for first in firsts for entry in each.entries(first.visit, 0) if entry.many}

    bare = probe.view._replace(heading=False)
    if project(facts, bare) != checkpoint.facts(bare):
        return False
    return not any(codes(probe) <= codes(each) for each in probes if each.phase != probe.phase)


def _matters(entry: TableEntry, probe: Probe, checkpoint: Checkpoint, facts: Facts) -> bool:
    """Return whether the row affects what is said or drawn. Padding and eaten fish do not."""
    if probe.view.thing != "fish":
        return True
    if not checkpoint.numbered:
        return entry.fact.cell is not None
    key = FISH_NUMBERS if probe.view.number else FISH_CELLS
    return key.of(entry.fact) in {*checkpoint.facts(key), *map(key.of, facts)}


def _references(probe: Probe, run: CalibrationRun) -> Iterator[_Reference]:
    """Yield a reference for each checkpoint of the run, from the first value that is most similar to it.

    A later value may already have flagged its eaten fish.
    """
    view = probe.view
    for nth, played in enumerate(run.played):
        taken = (probe._replace(site=site).reading(run.recording, nth) for site in _sites(probe, run))
        seen = sorted(filter(None, taken), key=lambda each: each.visit.tick)
        for phase, checkpoint in played.checkpoints.items():
            wanted = checkpoint.facts(view)
            alike = [similarity(checkpoint.living(view, each.facts), wanted) for each in seen]
            if max(alike, default=0) >= _NEARLY and (view.thing == "fish" or phase == probe.phase):
                best = seen[alike.index(max(alike))]
                got, entries = checkpoint.living(view, best.facts), probe.entries(best.visit, nth)
                right = [
                    each for each in entries if each.many and got.get(each.fact) == wanted.get(each.fact, 0)
                ]
                yield _Reference(right, [each for each in entries if not each.many and got == wanted])


def _sites(probe: Probe, run: CalibrationRun) -> set[int]:
    """Return the sites to take references from. For fish, those are all through a round.

    A site that is reached only once is left out, since there the input may not have been converted yet.
    """
    counts = run.recording.counts if probe.view.thing == "fish" else {}
    return {
        probe.site,
        *(site for site, count in counts.items() if count > 1 and run.is_once_a_round(site)),
    }


def _unfamiliar(entries: Sequence[TableEntry], references: Sequence[_Reference]) -> list[TableEntry]:
    """Return the entries with a heading, a count or another column outside the range of the right ones."""
    right = [entry for each in references for entry in each.right]
    marks = {entry.code for each in references for entry in each.marks}
    codes = _usual(
        ((entry.fact.heading, nth), number) for entry in right for nth, number in enumerate(entry.code)
    )
    rests = _usual(
        ((len(entry.rest), nth), number) for entry in right for nth, number in enumerate(entry.rest)
    )
    all_codes = set().union(*codes.values())
    lengths = {len(entry.rest) for entry in right}
    is_count = any(entry.many > 1 for entry in right)  # if not, it may be a flag

    def is_familiar(entry: TableEntry) -> bool:
        if not entry.many:
            return entry.code in marks
        return (
            (entry.many == 1 or is_count)
            and all(_in_range(number, all_codes) for number in entry.code)
            and len(entry.rest) in lengths
            and all(_in_range(number, rests[len(entry.rest), nth]) for nth, number in enumerate(entry.rest))
        )

    return [entry for entry in entries if not is_familiar(entry)]


def _usual(numbers: Iterable[tuple[Hashable, int | None]]) -> dict[Hashable, set[int | None]]:
    """Return the numbers of each kind that are not rare. A corpse or a mark may match a fish by luck."""
    kinds: dict[Hashable, Counter[int | None]] = defaultdict(Counter)
    for kind, number in numbers:
        kinds[kind][number] += 1
    return {
        kind: {number for number, count in counts.items() if count >= _RARE * max(counts.values())}
        for kind, counts in kinds.items()
    }


def _in_range(number: int | None, known: Collection[int | None]) -> bool:
    numbers = [each for each in known if each is not None]
    return number in known or (number is not None and bool(numbers) and min(numbers) < number < max(numbers))
