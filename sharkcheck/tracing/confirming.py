"""Whether what a variable was read to hold may be stated.

A reading is inferred, and a wrong program puts things into its variables that no right state showed: 0 for
an eaten fish, a flag for a corpse, -1 for "not found". So a value is stated only if the same variable, read
in the same way, agreed with the rules in the lessons, and each of its records looks like those that agreed.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from sharkcheck.tracing.course import Moment
from sharkcheck.tracing.facts import (
    FISH_CELLS,
    FISH_NUMBERS,
    Entry,
    Facts,
    View,
    beyond,
    counted,
    likeness,
    narrowed,
)
from sharkcheck.tracing.probes import Lesson, Probe, Sighting, trial

_NEARLY = 0.5
"""The likeness at which two fish in three are right. A wrong numbering gets far fewer right."""
_RARE = 0.2
"""As a share of the commonest number of its kind."""


class Confirmation(NamedTuple):
    view: View | None
    """The parts that may be stated, if they show a difference."""
    is_wrong: bool
    """Whether the state is wrong even if the doubtful records stand for nothing."""


class _Precedent(NamedTuple):
    """A variable's records in a lesson, where all or most of them were right."""

    right: list[Entry]
    marks: list[Entry]
    """Those that cannot be read, in a state that was wholly right: they stand for nothing."""


def confirm(
    sighting: Sighting, moment: Moment, facts: Facts, lessons: Sequence[Lesson], probes: Sequence[Probe]
) -> Confirmation:
    """Judge the `facts` that were taken from a sighting that is wrong at this moment.

    Those of the `probes` that read the same variables at the same point must agree with it.
    """
    probe, nth, visit, _ = sighting
    if not probe.parser:  # smell, which is blamed only where the fish bear its reading out
        return Confirmation(probe.view, is_wrong=True)
    rivals = (each for each in probes if each.subject == probe.subject)
    readings = (moment.living(probe.view, each.read(visit, nth) or {}) for each in rivals)
    is_agreed = all(each == moment.living(probe.view, sighting.facts) for each in readings)
    by_lesson = [list(_precedents(probe, lesson)) for lesson in lessons]
    if sum(map(bool, by_lesson)) < 2:
        return Confirmation(None, not _may_be_renumbered(probe, moment, facts, lessons, probes))
    entries = [each for each in probe.entries(visit, nth) if _matters(each, probe, moment, facts)]
    doubtful = _unprecedented(entries, [each for some in by_lesson for each in some])
    is_wrong = beyond(facts, counted(doubtful)) != moment.facts(probe.view)
    if counted(doubtful) and not moment.numbered and not trial(probe, lessons).hits:
        is_wrong = False  # such records may be the only reason why the phase never looked right
    is_fish = probe.view.thing == "fish"
    if doubtful or not is_agreed or not (is_fish or entries):
        return Confirmation(None, is_wrong)
    if is_fish and not _are_headings_borne_out(moment, lessons):
        bare = probe.view._replace(heading=False)
        return Confirmation(bare if narrowed(facts, bare) != moment.facts(bare) else None, is_wrong)
    return Confirmation(probe.view, is_wrong)


def _are_headings_borne_out(moment: Moment, lessons: Sequence[Lesson]) -> bool:
    """Any numbering is right for fish as they were read. Only a right move shows that the program shares it.

    Numbered fish need no such test: `starting.py` tries every other numbering on the program's answers.
    """
    moved = sum(any(each.before for each in lesson.right()) for lesson in lessons)
    return moved > 1 or moment.numbered


def _may_be_renumbered(
    probe: Probe, moment: Moment, facts: Facts, lessons: Sequence[Lesson], probes: Sequence[Probe]
) -> bool:
    """Whether only headings are wrong, in a variable whose numbers for them no other phase uses."""

    def codes(each: Probe) -> set[Hashable]:
        firsts = filter(None, (each.sight(lesson.recording, 0) for lesson in lessons))
        return {entry.code for first in firsts for entry in each.entries(first.visit, 0) if entry.many}

    bare = probe.view._replace(heading=False)
    if narrowed(facts, bare) != moment.facts(bare):
        return False
    return not any(codes(probe) <= codes(each) for each in probes if each.phase != probe.phase)


def _matters(entry: Entry, probe: Probe, moment: Moment, facts: Facts) -> bool:
    """Whether it bears on what would be said or drawn, as padding and eaten fish do not."""
    if probe.view.thing != "fish":
        return True
    if not moment.numbered:
        return entry.fact.cell is not None
    key = FISH_NUMBERS if probe.view.number else FISH_CELLS
    return key.of(entry.fact) in {*moment.facts(key), *map(key.of, facts)}


def _precedents(probe: Probe, lesson: Lesson) -> Iterator[_Precedent]:
    """For each moment, the first value that is most like it: a later one may have flagged its eaten fish."""
    view = probe.view
    for nth, played in enumerate(lesson.played):
        sighted = (probe._replace(site=site).sight(lesson.recording, nth) for site in _sites(probe, lesson))
        seen = sorted(filter(None, sighted), key=lambda each: each.visit.tick)
        for phase, moment in played.moments.items():
            wanted = moment.facts(view)
            alike = [likeness(moment.living(view, each.facts), wanted) for each in seen]
            if max(alike, default=0) >= _NEARLY and (view.thing == "fish" or phase == probe.phase):
                best = seen[alike.index(max(alike))]
                got, entries = moment.living(view, best.facts), probe.entries(best.visit, nth)
                right = [
                    each for each in entries if each.many and got.get(each.fact) == wanted.get(each.fact, 0)
                ]
                yield _Precedent(right, [each for each in entries if not each.many and got == wanted])


def _sites(probe: Probe, lesson: Lesson) -> set[int]:
    """Fish are looked for all through a round, but not before the first, while input is converted."""
    counts = lesson.recording.counts if probe.view.thing == "fish" else {}
    return {
        probe.site,
        *(site for site, count in counts.items() if count > 1 and lesson.is_once_a_round(site)),
    }


def _unprecedented(entries: Sequence[Entry], precedents: Sequence[_Precedent]) -> list[Entry]:
    """The entries with a heading, a count or another column outside the range of the right ones."""
    right = [entry for each in precedents for entry in each.right]
    marks = {entry.code for each in precedents for entry in each.marks}
    codes = _usual(
        ((entry.fact.heading, nth), number) for entry in right for nth, number in enumerate(entry.code)
    )
    rests = _usual(
        ((len(entry.rest), nth), number) for entry in right for nth, number in enumerate(entry.rest)
    )
    all_codes = set().union(*codes.values())
    lengths = {len(entry.rest) for entry in right}
    is_count = any(entry.many > 1 for entry in right)  # if not, it may be a flag

    def is_familiar(entry: Entry) -> bool:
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
    """Those of each kind that are not rare in it. A corpse or a mark sometimes agrees with a fish by luck."""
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
