"""From what a program showed, round by round, to the phase in which it first left the rules."""

from collections import Counter

from sharkcheck.tracing.course import Moment
from sharkcheck.tracing.evidence import Evidence, Finding, Look
from sharkcheck.tracing.facts import (
    FISH_CELLS,
    FISH_NUMBERS,
    SHARK_CELL,
    SMELL,
    Cell,
    Facts,
    View,
    beyond,
    tiles,
)
from sharkcheck.tracing.probes import Sighting
from sharkcheck.tracing.smell import fresh_cells


def first_finding(evidence: Evidence) -> Finding | None:
    """A shark on the wrong cell explains wrong fish, and wrong fish explain a shark's wrong heading."""
    for moment in evidence.moments:
        sharks, fish = evidence.wrong(moment, "shark"), evidence.wrong(moment, "fish")
        if moment.numbered and evidence.changes(moment, "shark"):  # such a probe is only out of step
            fish = [look for look in fish if not _is_belied(evidence, moment, look)]
        if sharks and moment.numbered and _was_pushed(evidence, moment, sharks[0]):
            sharks = []
        if sharks and (sharks[0].view.cell or not fish):
            return _with_earlier_smell(evidence, _shark_finding(evidence, moment, sharks[0]))
        if fish:
            return _with_earlier_smell(evidence, _finding(evidence, moment, fish[0]))
        if ghost := _ghost(evidence, moment):
            return ghost
    return None


def _was_pushed(evidence: Evidence, origin: Moment, look: Look) -> bool:
    """Whether a shark that is kept among the fish began on the right cell, until a fish swapped with it."""

    def numbers(moment: Moment, cells: set[Cell | None]) -> set[int]:
        facts = (fact for each in evidence.by_name[moment] for seen in each.seen for fact in seen.facts)
        return {fact.number for fact in facts if fact.cell and fact.cell in cells and fact.number is not None}

    home = _cells(origin.facts(SHARK_CELL))
    living = {fact.number for fact in origin.facts(FISH_NUMBERS)}
    has_left = numbers(origin, home) & numbers(look.moment, _cells(look.witness.facts)) - living
    return bool(has_left and numbers(look.moment, home) & living)


def _shark_finding(evidence: Evidence, origin: Moment, look: Look) -> Finding:
    is_sure = not origin.before or evidence.confirms(evidence.origin(origin.before, "fish"), FISH_CELLS)
    is_sure = is_sure and not _may_be_shark(evidence, origin)
    return _carried(evidence, look).blaming(origin if is_sure else None)


def _carried(evidence: Evidence, look: Look) -> Look:
    """Speak of the variables that hold the shark at the most sites, rather than of a loop's counters.

    Among equals, take the last to be defined: a local, rather than the global that it began as a copy of.
    """
    sites = Counter(probe.names for probe in evidence.learned.probes if probe.view == look.view)

    def rank(each: Sighting) -> tuple[int, int]:
        return sites[each.probe.names], list(each.visit.variables).index(each.probe.names[0])

    names = max(look.seen, key=rank).probe.names
    return look._replace(seen=[each for each in look.seen if each.probe.names == names])


def _is_belied(evidence: Evidence, origin: Moment, look: Look) -> bool:
    """Whether probes that have raised false alarms before are wrong here, and the next phase is right."""
    if any(each.probe not in evidence.learned.shaky for each in look.seen):
        return False
    following = (
        each for each in evidence.moments if each.before and evidence.origin(each.before, "fish") is origin
    )
    return any(evidence.confirms(each, look.view) for each in following)


def _finding(evidence: Evidence, origin: Moment, look: Look) -> Finding:
    """Go back to the first variable that was wrong, and make sure that all was right before that."""
    for earlier in list(origin.history())[1:]:
        if not evidence.changes(earlier, "fish"):
            continue
        dissent = _dissent(evidence, earlier, [look, *evidence.by_name[origin]])
        if not dissent:
            break
        origin, look = earlier, max(dissent, key=lambda each: each.view.parts)
    return _ghost(evidence, origin) or look.blaming(_blamed(evidence, origin, look))


def _dissent(evidence: Evidence, moment: Moment, later: list[Look]) -> list[Look]:
    """The variables that are wrong here, and either are reliable or stay wrong."""
    lasting = evidence.learned.lasting
    trusted = lasting - evidence.learned.shaky
    suspects = {look.witness.probe.names for look in later if not look.right}
    suspects &= {probe.names for probe in lasting}
    wrong = (look for look in evidence.by_name[moment] if not look.right)
    return [
        look
        for look in wrong
        if look.witness.probe in trusted or (look.view.cell and look.witness.probe.names in suspects)
    ]


def _ghost(evidence: Evidence, origin: Moment) -> Finding | None:
    """An eaten fish may be left in place, but one that then swims was never taken out of the game.

    It is followed within one variable if it can be, since another may be a stale copy.
    """
    meal = origin.before
    if not meal or not evidence.changes(meal, "shark"):
        return None
    starts = [each for look in evidence.by_name[meal] for each in look.seen]
    ends = [look.witness for look in evidence.by_name[origin]]
    first_end = min((end.visit.tick for end in ends), default=0)
    latest = max((each.visit.tick for each in starts if each.visit.tick < first_end), default=None)
    starts = [each for each in starts if each.visit.tick == latest]
    kept = {each.probe.names for each in starts} & {each.probe.names for each in ends}
    for start in (each for each in starts if each.probe.names in kept or not kept):
        own = [end for end in ends if end.probe.names == start.probe.names]
        swum = [fact for end in own or ends if end.probe not in evidence.learned.untidy for fact in end.facts]
        for ghost in meal.left_over(start.facts):
            if any(fact.number == ghost.number and fact.cell not in (None, ghost.cell) for fact in swum):
                return Finding(meal, start, meal, {**meal.facts(start.probe.view), ghost: 1})
    return None


def _blamed(evidence: Evidence, origin: Moment, look: Look) -> Moment | None:
    """None unless all that could have led to the wrong fish was seen to be right.

    A program that merges phases shows nothing between them, so what it got wrong must tell them apart.
    """
    view, got = look.view, look.witness.facts
    extra, missing = beyond(got, origin.facts(view)), beyond(origin.facts(view), got)
    are_unmoved = origin.before is None or not beyond(missing, origin.before.facts(view))
    if not extra and are_unmoved and _may_be_partial(evidence, origin, look):
        return None
    if origin.before and not evidence.changes(origin, "shark") and not _headings_known(evidence, origin):
        return None
    if _may_be_smell(evidence, origin, got, view) or _may_be_shark(evidence, origin):
        return None
    blamed = origin
    for unseen in list(origin.history())[1:]:
        if evidence.confirms(unseen, view) or not unseen.before:
            break
        if not evidence.changes(unseen, "fish"):
            continue
        if not evidence.changes(unseen, "shark"):
            return None
        eaten = beyond(unseen.before.facts(view), unseen.facts(view))
        if extra and not missing and not beyond(extra, eaten):
            blamed = unseen
        elif not evidence.confirms(unseen, SHARK_CELL) or (
            not extra and not beyond(missing, unseen.facts(view))
        ):
            return None  # it may have eaten elsewhere, or lost those that it spared
    return blamed


def _may_be_partial(evidence: Evidence, origin: Moment, look: Look) -> bool:
    """A variable may hold only some fish, such as those that moved. Then all goes on rightly without them."""
    if not _is_belied(evidence, origin, look):
        return False
    wrong = ((each, one) for each in evidence.moments for one in evidence.wrong(each, "fish")[:1])
    lasting = next((each for each, one in wrong if not _is_belied(evidence, each, one)), None)
    return lasting is None or lasting.frame.phase != origin.frame.phase


def _headings_known(evidence: Evidence, origin: Moment) -> bool:
    """A fish that was turned wrongly, unseen, goes to the wrong cell a round later."""
    if origin.numbered and not any(map(_has_headings_in_use, evidence.by_name[origin])):
        return False  # those that were right may be only a copy of the input
    for earlier in list(origin.history())[1:]:
        if evidence.confirms(earlier, View("fish", heading=True)):
            return True
        if earlier.frame.phase == origin.frame.phase:
            break
    return False


def _has_headings_in_use(look: Look) -> bool:
    """Headings that are kept apart from the cells are seen to be in use only when they change."""
    before = look.moment.before or look.moment
    is_stale = not look.right and all(before.shown_by(look.view, each.facts) for each in look.seen)
    return look.view.heading and (look.view.cell or not is_stale or bool(before.before))


def _may_be_shark(evidence: Evidence, origin: Moment) -> bool:
    """Whether the shark, unread, may have begun this round on the wrong cell."""
    earlier = (each for each in origin.history() if each.frame.round < origin.frame.round)
    last_round = next(earlier, None)
    if last_round is None or origin.frame.path:
        return False
    looks = evidence.looks.get(evidence.origin(last_round, "shark"), ())
    carried = (look for look in looks if look.moment.frame.round == origin.frame.round)
    is_hunt = evidence.changes(origin, "shark")  # the end of the last route may not be what was kept
    return not any(look.right and look.view == SHARK_CELL for look in (carried if is_hunt else looks))


def _may_be_smell(evidence: Evidence, origin: Moment, got: Facts, view: View) -> bool:
    """Whether fish entered smell, or shunned a cell that the shark has been on, with the smell unread."""
    is_seen = any(look.view == SMELL for look in evidence.looks.get(evidence.origin(origin, "smell"), ()))
    if is_seen or not evidence.shows(origin, "smell"):
        return False
    boards = (each.frame.board for each in origin.history())
    visited = {cell for board in boards for cell, tile in tiles(board) if tile.marks}
    entered, shunned = _cells(beyond(got, origin.facts(view))), _cells(origin.facts(view)) - _cells(got)
    return bool(entered & _cells(origin.facts(SMELL)) or shunned & visited)


def _with_earlier_smell(evidence: Evidence, finding: Finding) -> Finding:
    """Smell is blamed only if it is wrong on a cell where the fish then go wrong.

    Other wrong smell may be a first fault or a misreading of ours, so nothing after it can be called first.
    """
    history = list((finding.blamed or finding.seen_at).history())[::-1]
    looks = [look for moment in history for look in evidence.wrong(moment, "smell")]
    if not any(_misled(evidence, look) for look in looks):
        is_earlier = any(evidence.origin(look.moment, "smell") is not finding.blamed for look in looks)
        return finding._replace(blamed=None) if is_earlier else finding
    return looks[0].blaming(_smell_phase(evidence, looks[0]))


def _misled(evidence: Evidence, smell: Look) -> bool:
    expected, got = smell.moment.facts(SMELL), smell.witness.facts
    for look in evidence.wrong(smell.moment, "fish"):
        fish, right_fish = look.witness.facts, look.moment.facts(look.view)
        entered, shunned = _cells(beyond(fish, right_fish)), _cells(beyond(right_fish, fish))
        if entered & _cells(beyond(expected, got)) or shunned & _cells(beyond(got, expected)):
            return True
    return False


def _cells(facts: Facts) -> set[Cell | None]:
    return {fact.cell for fact in facts}


def _smell_phase(evidence: Evidence, look: Look) -> Moment:
    """Smell that is new, by the rules or in the program, belongs to the phase that makes it."""
    fading = evidence.origin(look.moment, "smell")
    making = evidence.origin(fading.before or fading, "smell")
    expected, got = look.moment.facts(SMELL), look.witness.facts
    before = (making.before or making).facts(SMELL)
    unmade = _cells(beyond(expected, got)) & fresh_cells(look.moment)
    return making if unmade or beyond(beyond(got, expected), before) else fading
