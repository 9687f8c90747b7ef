"""What can be said when no set of misreadings fits. A hint is given only if chance would not explain it.

Observations come smallest first.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from sharkcheck.cases.answers import is_integer
from sharkcheck.diagnosis.evidence import FaultSet, Observation, Simulator
from sharkcheck.i18n import _, say
from sharkcheck.problem.misreading import Catalogue, Crash, Misreading, NoAnswer
from sharkcheck.problem.search import Search

Measure = Mapping[str, int]

EXAMINED = 40
"""The smallest so many failing inputs are examined, and as many passing ones."""
ENOUGH = 8
"""No comparison rests on fewer inputs than this."""
VARIETY = 5
"""A few low answers can be met by chance, so a near miss must give this many different ones."""
MOST_EVENTS = 2


def first_wrong_round(by_round: Mapping[int, Observation]) -> Iterator[str]:
    """Name the first wrong round, given the counterexample stopped after some of its rounds."""
    wrong = min((now for now, seen in by_round.items() if seen.fails), default=0)
    if wrong - 1 not in by_round:
        return
    seen = by_round[wrong]
    if not is_integer(seen.case.answer) or not is_integer(seen.got or "0"):
        return
    if seen.got is None:
        sentence = _(
            "On this input the count is right after round {before}, but round {round} gets no answer."
        )
    else:
        sentence = _(
            "On this input the count is right after round {before}, and wrong after round {round}: "
            "{got:,} in place of {right:,}. The fault may start earlier."
        )
    yield sentence.format(before=wrong - 1, round=wrong, got=int(seen.got or 0), right=int(seen.case.answer))


def narrow_type(failing: Sequence[Observation]) -> Iterator[str]:
    errors = {seen.error for seen in failing if seen.error is not None}
    for bits, at_least in ((16, 1), (8, 3)):
        count = sum(error % 2**bits == 0 for error in errors)
        if count >= max(at_least, len(errors) / 2):
            sentence = _(
                "Wrong answers are often off by a multiple of {span:,}. Is a count kept in {bits} bits?"
            )
            yield sentence.format(span=2**bits, bits=bits)
            return


def bias(failing: Sequence[Observation]) -> Iterator[str]:
    errors = {seen.error for seen in failing if seen.error is not None}
    answers = {seen.got for seen in failing}
    if len(failing) < 3 * ENOUGH or len(answers) < VARIETY or any(seen.error is None for seen in failing):
        return
    if len(errors) == 1:
        sentence = _("All {count:,} wrong answers seen are off by exactly {error:+,}.")
    elif max(errors) < 0:
        sentence = _("All {count:,} wrong answers seen are too low.")
    elif min(errors) > 0:
        sentence = _("All {count:,} wrong answers seen are too high.")
    else:
        return
    yield sentence.format(count=len(failing), error=min(errors))


def stuck(catalogue: Catalogue, text: str) -> Iterator[str]:
    """Name the misreadings that leave this input without an answer, but not the same a round shorter."""
    if catalogue.probes is None:
        return
    for member in catalogue.listed:
        if _may_hang(catalogue, member, text) and all(
            catalogue.answer([member], shorter) is not None
            for shorter in catalogue.probes.shorter(text)[-2:-1]
        ):
            yield _(
                'A program with the fault "{name}" would get stuck in the last round of this input.'
            ).format(name=say(member.heading))
            yield _described(member)


def _may_hang(catalogue: Catalogue, member: Misreading, text: str) -> bool:
    if catalogue.answer([member], text) is not None:
        return False
    try:
        catalogue.play(catalogue.rules([member]), text)
    except NoAnswer as ending:
        return not isinstance(ending, Crash)
    return True


def near_miss(
    simulator: Simulator,
    candidates: Iterable[FaultSet],
    failing: Sequence[Observation],
    passing: Sequence[Observation],
) -> Iterator[str]:
    """Name the set that gives most of the wrong answers, if it seldom spoils a right one."""
    failing, passing = failing[:EXAMINED], passing[:EXAMINED]
    counts = {}
    for faults in candidates:
        hits = [seen.got for seen in failing if simulator.explains(faults, seen)]
        if len(hits) >= ENOUGH and len(hits) > len(failing) / 2:
            spoilt = sum(not simulator.explains(faults, seen) for seen in passing)
            crashes_alone = set(hits) == {None} and len(passing) >= ENOUGH and not spoilt
            if crashes_alone or (len(set(hits)) >= VARIETY and spoilt <= len(passing) / 8):
                counts[faults] = len(hits)
    if not counts:
        return
    # A larger set has to earn its place.
    closest = max(counts, key=lambda faults: counts[faults] - ENOUGH * len(faults))
    members = simulator.catalogue.in_order(closest)
    names = " + ".join(f'"{say(member.heading)}"' for member in members)
    yield _(
        "Of the {failing:,} smallest failing inputs, {count:,} are answered as they would be with {names}."
    ).format(failing=len(failing), count=counts[closest], names=names)
    yield from map(_described, members)


def _described(member: Misreading) -> str:
    return _("{name}: {does} The rule: {rule}").format(
        name=say(member.heading), does=say(member.does), rule=say(member.rule)
    )


def shared_features(
    search: Search, failing: Sequence[Observation], passing: Sequence[Observation]
) -> Iterator[str]:
    """Name what failing inputs share. The passing ones compared are as large, as large ones share it all."""
    failing = failing[:EXAMINED]
    alike = _alike(failing, passing)
    if len(alike) < ENOUGH:
        return
    measures = search.measure([seen.input for seen in (*failing, *alike)])
    bad, good = measures[: len(failing)], measures[len(failing) :]
    yield from _events(search, bad, good)
    yield from islice(_thresholds(search, bad, good), 1)


def _events(search: Search, bad: Sequence[Measure], good: Sequence[Measure]) -> Iterator[str]:
    shared = [name for name in search.events if all(measure[name] for measure in bad)]
    passes = {name: sum(measure[name] > 0 for measure in good) for name in shared}
    for name in sorted(shared, key=passes.__getitem__)[:MOST_EVENTS]:
        if passes[name] <= min(len(good) / 2, min(passes.values()) + len(good) / 10):
            yield _(
                "In all {failing:,} failing inputs examined, {event}. That happens in {count:,} of "
                "{passing:,} passing inputs of about the same size."
            ).format(failing=len(bad), event=say(search.events[name]), count=passes[name], passing=len(good))


def _thresholds(search: Search, bad: Sequence[Measure], good: Sequence[Measure]) -> Iterator[str]:
    for name, quantity in search.quantities.items():
        low, high = max(measure[name] for measure in good), min(measure[name] for measure in bad)
        if 0 < low < high:
            yield _(
                "Size seems to matter. Counting {quantity}, the failing inputs examined have at least "
                "{high:,}, and the passing ones at most {low:,}."
            ).format(quantity=say(quantity), high=high, low=low)


def _alike(failing: Sequence[Observation], passing: Sequence[Observation]) -> list[Observation]:
    """Return for each failing observation a passing one: the nearest in size, within a factor of 2."""
    left, chosen = list(passing), []
    for seen in failing:
        nearest = min(left, key=lambda other: abs(other.work - seen.work), default=None)
        if nearest and seen.work / 2 <= nearest.work <= seen.work * 2:
            left.remove(nearest)
            chosen.append(nearest)
    return chosen
