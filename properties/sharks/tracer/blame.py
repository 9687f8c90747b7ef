"""Decide which phase first went wrong.

The first wrong reading is only a symptom: its cause may lie in an earlier phase, or in a shark or smell that
could not be read. So a phase is blamed only if everything that it depends on was read as right. Naming no
phase is better than naming the wrong one.
"""

from collections import Counter

from properties.sharks.tracer.facts import (
    FISH_CELLS,
    FISH_NUMBERS,
    SHARK_CELL,
    SMELL,
    Cell,
    Facts,
    View,
    excess,
    tiles,
)
from properties.sharks.tracer.game_tree import Checkpoint
from properties.sharks.tracer.probes import ProbeReading
from properties.sharks.tracer.smell_probes import fresh_cells
from properties.sharks.tracer.timeline import Blame, ReadingGroup, Timeline


def first_blame(timeline: Timeline) -> Blame | None:
    """Return the first wrong reading and the phase to blame for it, or None if no reading is wrong.

    Within a checkpoint the shark's cell comes first, then the fish, then the shark's heading, since each can
    cause the next to be wrong.
    """
    for checkpoint in timeline.checkpoints:
        sharks, fish = timeline.wrong(checkpoint, "shark"), timeline.wrong(checkpoint, "fish")
        if checkpoint.numbered and timeline.changes(checkpoint, "shark"):  # such a probe is only out of step
            fish = [group for group in fish if not _is_contradicted(timeline, checkpoint, group)]
        if sharks and checkpoint.numbered and _was_pushed(timeline, checkpoint, sharks[0]):
            sharks = []
        if sharks and (sharks[0].view.cell or not fish):
            return _with_earlier_smell(timeline, _shark_blame(timeline, checkpoint, sharks[0]))
        if fish:
            return _with_earlier_smell(timeline, _fish_blame(timeline, checkpoint, fish[0]))
        if eaten := _uneaten_fish(timeline, checkpoint):
            return eaten
    return None


def _was_pushed(timeline: Timeline, origin: Checkpoint, group: ReadingGroup) -> bool:
    """Return whether a shark stored among the fish was on the right cell until a fish swapped with it."""

    def numbers(checkpoint: Checkpoint, cells: set[Cell | None]) -> set[int]:
        facts = (fact for each in timeline.by_name[checkpoint] for seen in each.seen for fact in seen.facts)
        return {fact.number for fact in facts if fact.cell and fact.cell in cells and fact.number is not None}

    home = _cells(origin.facts(SHARK_CELL))
    living = {fact.number for fact in origin.facts(FISH_NUMBERS)}
    has_left = numbers(origin, home) & numbers(group.checkpoint, _cells(group.representative.facts)) - living
    return bool(has_left and numbers(group.checkpoint, home) & living)


def _shark_blame(timeline: Timeline, origin: Checkpoint, group: ReadingGroup) -> Blame:
    """Return the blame for a wrong shark. It names the phase only if the state before was read as right."""
    is_sure = not origin.before or timeline.confirms(timeline.origin(origin.before, "fish"), FISH_CELLS)
    is_sure = is_sure and not _may_be_shark(timeline, origin)
    return _main_variables(timeline, group).blaming(origin if is_sure else None)


def _main_variables(timeline: Timeline, group: ReadingGroup) -> ReadingGroup:
    """Return the group with only the variables that hold the shark at the most sites, unlike loop counters.

    A tie goes to the last to be defined: a local, rather than the global that it began as a copy of.
    """
    sites = Counter(probe.names for probe in timeline.calibration.probes if probe.view == group.view)

    def rank(each: ProbeReading) -> tuple[int, int]:
        return sites[each.probe.names], list(each.visit.variables).index(each.probe.names[0])

    names = max(group.seen, key=rank).probe.names
    return group._replace(seen=[each for each in group.seen if each.probe.names == names])


def _is_contradicted(timeline: Timeline, origin: Checkpoint, group: ReadingGroup) -> bool:
    """Return whether only unreliable probes are wrong here, and the next phase's fish are right."""
    if any(each.probe not in timeline.calibration.unreliable for each in group.seen):
        return False
    following = (
        each
        for each in timeline.checkpoints
        if each.before and timeline.origin(each.before, "fish") is origin
    )
    return any(timeline.confirms(each, group.view) for each in following)


def _fish_blame(timeline: Timeline, origin: Checkpoint, group: ReadingGroup) -> Blame:
    """Return the blame for wrong fish, after going back to the first variable that was wrong."""
    for earlier in list(origin.history())[1:]:
        if not timeline.changes(earlier, "fish"):
            continue
        wrong = _wrong_variables(timeline, earlier, [group, *timeline.by_name[origin]])
        if not wrong:
            break
        origin, group = earlier, max(wrong, key=lambda each: each.view.parts)
    return _uneaten_fish(timeline, origin) or group.blaming(_blamed(timeline, origin, group))


def _wrong_variables(
    timeline: Timeline, checkpoint: Checkpoint, later: list[ReadingGroup]
) -> list[ReadingGroup]:
    """Return the variables that are wrong at this checkpoint, and either are reliable or stay wrong."""
    updated = timeline.calibration.updated
    trusted = updated - timeline.calibration.unreliable
    wrong_later = {group.representative.probe.names for group in later if not group.right}
    wrong_later &= {probe.names for probe in updated}
    wrong = (group for group in timeline.by_name[checkpoint] if not group.right)
    return [
        group
        for group in wrong
        if group.representative.probe in trusted
        or (group.view.cell and group.representative.probe.names in wrong_later)
    ]


def _uneaten_fish(timeline: Timeline, origin: Checkpoint) -> Blame | None:
    """Return a blame on the hunt if the fish that it ate swims afterwards, or else None.

    An eaten fish may be left in place, but one that moves was never removed. It is followed within one
    variable if possible, since another may be a stale copy.
    """
    meal = origin.before
    if not meal or not timeline.changes(meal, "shark"):
        return None
    starts = [each for group in timeline.by_name[meal] for each in group.seen]
    ends = [group.representative for group in timeline.by_name[origin]]
    first_end = min((end.visit.tick for end in ends), default=0)
    latest = max((each.visit.tick for each in starts if each.visit.tick < first_end), default=None)
    starts = [each for each in starts if each.visit.tick == latest]
    kept = {each.probe.names for each in starts} & {each.probe.names for each in ends}
    for start in (each for each in starts if each.probe.names in kept or not kept):
        own = [end for end in ends if end.probe.names == start.probe.names]
        swum = [
            fact
            for end in own or ends
            if end.probe not in timeline.calibration.keep_eaten
            for fact in end.facts
        ]
        for eaten in meal.uncleared_meal(start.facts):
            if any(fact.number == eaten.number and fact.cell not in (None, eaten.cell) for fact in swum):
                return Blame(meal, start, meal, {**meal.facts(start.probe.view), eaten: 1})
    return None


def _blamed(timeline: Timeline, origin: Checkpoint, group: ReadingGroup) -> Checkpoint | None:
    """Return the checkpoint to blame for wrong fish, or None if something unread could be the cause.

    A program that merges phases shows nothing between them, so the kind of error must tell them apart.
    """
    view, got = group.view, group.representative.facts
    extra, missing = excess(got, origin.facts(view)), excess(origin.facts(view), got)
    are_unmoved = origin.before is None or not excess(missing, origin.before.facts(view))
    if not extra and are_unmoved and _may_be_partial(timeline, origin, group):
        return None
    if origin.before and not timeline.changes(origin, "shark") and not _headings_known(timeline, origin):
        return None
    if _may_be_smell(timeline, origin, got, view) or _may_be_shark(timeline, origin):
        return None
    blamed = origin
    for unseen in list(origin.history())[1:]:
        if timeline.confirms(unseen, view) or not unseen.before:
            break
        if not timeline.changes(unseen, "fish"):
            continue
        if not timeline.changes(unseen, "shark"):
            return None
        eaten = excess(unseen.before.facts(view), unseen.facts(view))
        if extra and not missing and not excess(extra, eaten):
            blamed = unseen
        elif not timeline.confirms(unseen, SHARK_CELL) or (
            not extra and not excess(missing, unseen.facts(view))
        ):
            return None  # it may have eaten elsewhere, or lost those that it spared
    return blamed


def _may_be_partial(timeline: Timeline, origin: Checkpoint, group: ReadingGroup) -> bool:
    """Return whether the variable may hold only some of the fish, such as those that moved.

    The sign is that the game goes on rightly without the missing ones.
    """
    if not _is_contradicted(timeline, origin, group):
        return False
    wrong = ((each, one) for each in timeline.checkpoints for one in timeline.wrong(each, "fish")[:1])
    updated = next((each for each, one in wrong if not _is_contradicted(timeline, each, one)), None)
    return updated is None or updated.frame.phase != origin.frame.phase


def _headings_known(timeline: Timeline, origin: Checkpoint) -> bool:
    """Return whether the headings were read as right before this phase.

    If not, a fish on the wrong cell may have been turned wrongly a round earlier.
    """
    if origin.numbered and not any(map(_has_headings_in_use, timeline.by_name[origin])):
        return False  # those that were right may be only a copy of the input
    for earlier in list(origin.history())[1:]:
        if timeline.confirms(earlier, View("fish", heading=True)):
            return True
        if earlier.frame.phase == origin.frame.phase:
            break
    return False


def _has_headings_in_use(group: ReadingGroup) -> bool:
    """Return whether the group reads live headings. Those stored apart from the cells must change."""
    before = group.checkpoint.before or group.checkpoint
    is_stale = not group.right and all(before.matches(group.view, each.facts) for each in group.seen)
    return group.view.heading and (group.view.cell or not is_stale or bool(before.before))


def _may_be_shark(timeline: Timeline, origin: Checkpoint) -> bool:
    """Return whether the shark was unread, and so may have begun this round on the wrong cell."""
    earlier = (each for each in origin.history() if each.frame.round < origin.frame.round)
    last_round = next(earlier, None)
    if last_round is None or origin.frame.path:
        return False
    groups = timeline.groups.get(timeline.origin(last_round, "shark"), ())
    carried = (group for group in groups if group.checkpoint.frame.round == origin.frame.round)
    is_hunt = timeline.changes(origin, "shark")  # the end of the last route may not be what was kept
    return not any(group.right and group.view == SHARK_CELL for group in (carried if is_hunt else groups))


def _may_be_smell(timeline: Timeline, origin: Checkpoint, got: Facts, view: View) -> bool:
    """Return whether the smell was unread, and fish entered it or avoided a cell the shark visited."""
    is_seen = any(group.view == SMELL for group in timeline.groups.get(timeline.origin(origin, "smell"), ()))
    if is_seen or not timeline.shows(origin, "smell"):
        return False
    boards = (each.frame.board for each in origin.history())
    visited = {cell for board in boards for cell, tile in tiles(board) if tile.marks}
    entered, shunned = _cells(excess(got, origin.facts(view))), _cells(origin.facts(view)) - _cells(got)
    return bool(entered & _cells(origin.facts(SMELL)) or shunned & visited)


def _with_earlier_smell(timeline: Timeline, blame: Blame) -> Blame:
    """Return the blame, moved to earlier wrong smell if the fish then went wrong on the same cell.

    Other wrong smell may be the first fault or may have been read wrongly, so no later phase is named.
    """
    history = list((blame.blamed or blame.seen_at).history())[::-1]
    groups = [group for checkpoint in history for group in timeline.wrong(checkpoint, "smell")]
    if not any(_explains_wrong_fish(timeline, group) for group in groups):
        is_earlier = any(timeline.origin(group.checkpoint, "smell") is not blame.blamed for group in groups)
        return blame._replace(blamed=None) if is_earlier else blame
    return groups[0].blaming(_smell_phase(timeline, groups[0]))


def _explains_wrong_fish(timeline: Timeline, smell: ReadingGroup) -> bool:
    expected, got = smell.checkpoint.facts(SMELL), smell.representative.facts
    for group in timeline.wrong(smell.checkpoint, "fish"):
        fish, right_fish = group.representative.facts, group.checkpoint.facts(group.view)
        entered, shunned = _cells(excess(fish, right_fish)), _cells(excess(right_fish, fish))
        if entered & _cells(excess(expected, got)) or shunned & _cells(excess(got, expected)):
            return True
    return False


def _cells(facts: Facts) -> set[Cell | None]:
    return {fact.cell for fact in facts}


def _smell_phase(timeline: Timeline, group: ReadingGroup) -> Checkpoint:
    """Return the checkpoint to blame for wrong smell: the hunt if it is new smell, and otherwise the fade."""
    fading = timeline.origin(group.checkpoint, "smell")
    making = timeline.origin(fading.before or fading, "smell")
    expected, got = group.checkpoint.facts(SMELL), group.representative.facts
    before = (making.before or making).facts(SMELL)
    unmade = _cells(excess(expected, got)) & fresh_cells(group.checkpoint)
    return making if unmade or excess(excess(got, expected), before) else fading
