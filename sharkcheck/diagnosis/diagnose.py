"""From a counterexample to the misreadings that reproduce the program, or else to hints."""

from collections.abc import Iterable, Sequence
from itertools import filterfalse

from properties.problem import Case, Problem
from properties.search import Trial
from sharkcheck.diagnosis import hints
from sharkcheck.diagnosis.evidence import Ask, Evidence, Observation, Simulator, Suspect
from sharkcheck.diagnosis.evidence import OutOfTime as OutOfTime
from sharkcheck.diagnosis.inquiry import Inquiry
from sharkcheck.diagnosis.lineup import Lineup
from sharkcheck.i18n import _, say
from sharkcheck.report import Diagnosis, Explanation, Parting

MOST_ATTEMPTS = 6
MOST_RIVALS = 3
"""With more explanations than this that cannot be told apart, none is worth naming."""
MOST_WORK = 500_000
"""Once the simulator has done this much, a refuted set is only mended, and no new search is begun."""


def diagnose(problem: Problem, ask: Ask, counterexample: Trial, seed: int) -> Diagnosis | None:
    """None if there is nothing to say. The same program and seed give the same diagnosis."""
    evidence, simulator = Evidence(problem, ask), Simulator(problem.misreadings)
    inquiry = Inquiry(problem, evidence, simulator, seed)
    near: list[Suspect] = []
    by_round: dict[int, Observation] = {}
    cut_short = False
    try:
        [failure] = evidence.ask([counterexample.case])
        if not failure.fails:
            return None
        inquiry.open()
        if upheld := _upheld(inquiry, simulator, evidence, near):
            return _named(problem, upheld, failure.case, agrees_on=len(evidence))
        by_round = inquiry.by_round(failure)
        inquiry.widen()
    except OutOfTime:
        cut_short = True
    failing, passing = evidence.failing, evidence.passing
    lively = filterfalse(inquiry.is_degenerate, dict.fromkeys(near))
    found = [*hints.near_miss(simulator, lively, failing, passing)]
    if found and cut_short:
        found.append(_("The program took too long over its inputs for this to be confirmed."))
    elif cut_short and failing:
        found.append(_("The search for a cause ran out of time, because each run of the program takes long."))
    found += hints.narrow_type(failing)
    found += hints.first_wrong_round(by_round)
    found += hints.shared_features(problem, failing, passing)
    found += hints.bias(failing)
    return Diagnosis(hints=tuple(found)) if found else None


def diagnose_hang(problem: Problem, counterexample: Trial) -> Diagnosis | None:
    """For a shrunk case that the program never ends. A question could cost a time-out, so none is put."""
    found = tuple(hints.stuck(problem.misreadings, counterexample.case))
    return Diagnosis(hints=found) if found else None


def _upheld(inquiry: Inquiry, simulator: Simulator, evidence: Evidence, near: list[Suspect]) -> list[Suspect]:
    """The sets that survive every attempt to refute them. Those that came close are added to `near`."""
    suspects: list[Suspect] = []
    for _attempt in range(MOST_ATTEMPTS):
        standing = [one for one in suspects if simulator.fits(one, evidence.all)]
        suspects = standing or _next_suspects(Lineup(simulator, evidence.all), simulator, suspects, near)
        if not suspects:
            break
        suspects.sort(key=lambda suspect: len(suspect.difference(simulator.catalogue.listed)))
        first, *rivals = suspects
        near.append(first)
        if inquiry.upholds(first, rivals):
            upheld = _distinct(one for one in suspects if simulator.fits(one, evidence.all))
            sound = inquiry.is_supported(first) and not inquiry.is_degenerate(first)
            return upheld if sound and len(upheld) <= 1 + MOST_RIVALS else []
    return []


def _next_suspects(
    lineup: Lineup, simulator: Simulator, refuted: Sequence[Suspect], near: list[Suspect]
) -> list[Suspect]:
    """A refuted set is often nearly right, so its neighbours come before a new search."""
    if suspects := lineup.singles() or (lineup.mended(refuted[0]) if refuted else []):
        return suspects
    if refuted and simulator.work > MOST_WORK:
        return []
    suspects = lineup.pairs_or_triples()
    near += lineup.closest(3)
    return suspects


def _distinct(suspects: Iterable[Suspect]) -> list[Suspect]:
    """Variants of one misreading are not rivals."""
    by_ids: dict[frozenset[str], Suspect] = {}
    for suspect in suspects:
        by_ids.setdefault(frozenset(member.id for member in suspect), suspect)
    return list(by_ids.values())


def _named(problem: Problem, upheld: Sequence[Suspect], case: Case, agrees_on: int) -> Diagnosis:
    first, *rivals = (
        tuple(
            Explanation(one.id, say(one.does), say(one.rule)) for one in problem.misreadings.in_order(suspect)
        )
        for suspect in upheld
    )
    return Diagnosis(
        misreadings=tuple(explanation.id for explanation in first),
        agrees_on=agrees_on,
        explanations=first,
        parting=_parting(problem, upheld[0], case),
        rivals=tuple(rivals),
    )


def _parting(problem: Problem, suspect: Suspect, case: Case) -> Parting | None:
    catalogue = problem.misreadings
    parted = catalogue.parting(
        catalogue.trace((), case), catalogue.trace(suspect, case), catalogue.answer(suspect, case)
    )
    if parted is None:
        return None
    right, misread, sentence, leads_to = parted
    round_number, phase = leads_to or (right.round, right.phase)
    whole = _("Round {round}, {phase}. {sentence}") if round_number else _("At the start. {sentence}")
    return Parting(
        round=round_number,
        phase=phase,
        sentence=whole.format(
            round=round_number, phase=say(problem.frames.phases[phase]), sentence=say(sentence)
        ),
        expected=problem.frames.board(right),
        got=problem.frames.board(misread),
    )
