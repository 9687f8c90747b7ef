"""From a counterexample to the misreadings that reproduce the program, or else to hints.

The program is asked many inputs. A candidate search finds the smallest sets of misreadings that would give
the same answers. Refutation then asks the inputs most likely to prove such a set wrong. Only a set that
survives is named.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import filterfalse

from sharkcheck.cases import traces
from sharkcheck.cases.search import search_of
from sharkcheck.diagnosis import hints
from sharkcheck.diagnosis.candidate_search import CandidateSearch
from sharkcheck.diagnosis.evidence import Ask, Evidence, FaultSet, Observation, Simulator
from sharkcheck.diagnosis.evidence import OutOfTime as OutOfTime
from sharkcheck.diagnosis.refutation import Refutation
from sharkcheck.i18n import _, say
from sharkcheck.problem.misreading import Catalogue
from sharkcheck.problem.narration import seen_earlier
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase
from sharkcheck.report import Diagnosis, Divergence, Explanation

MOST_ATTEMPTS = 6
MOST_RIVALS = 3
"""With more explanations than this that cannot be told apart, none is worth naming."""
MOST_WORK = 500_000
"""Once the simulator has done this much, a refuted set is only varied, and no new search is begun."""


def diagnose(
    problem: Problem,
    ask: Ask,
    counterexample: TestCase,
    seed: int,
    is_traced: Callable[[], bool] = lambda: False,
) -> Diagnosis | None:
    """Return the misreadings or the hints, or None. The same program and seed give the same diagnosis.

    If the program's own state `is_traced` to a round, no hint names another: the count may go wrong later.
    """
    if problem.misreadings is None:
        return None
    evidence, simulator = Evidence(problem, problem.misreadings, ask), Simulator(problem.misreadings)
    refutation = Refutation(problem, evidence, simulator, seed)
    near: list[FaultSet] = []
    by_round: dict[int, Observation] = {}
    cut_short = False
    try:
        [failure] = evidence.ask([counterexample.input])
        if not failure.fails:
            return None
        refutation.open()
        if upheld := _upheld(refutation, simulator, evidence, near):
            return _named(problem, simulator.catalogue, upheld, failure.input, agrees_on=len(evidence))
        by_round = refutation.by_round(failure)
        refutation.widen()
    except OutOfTime:
        cut_short = True
    failing, passing = evidence.failing, evidence.passing
    plausible = filterfalse(refutation.is_degenerate, dict.fromkeys(near))
    found = [*hints.near_miss(simulator, plausible, failing, passing)]
    if found and cut_short:
        found.append(_("The program took too long over its inputs for this to be confirmed."))
    elif cut_short and failing:
        found.append(_("The search for a cause ran out of time, because each run of the program takes long."))
    found += hints.narrow_type(failing)
    found += () if is_traced() else hints.first_wrong_round(by_round)
    found += hints.shared_features(search_of(problem), failing, passing)
    found += hints.bias(failing)
    return Diagnosis(hints=tuple(found)) if found else None


def diagnose_hang(problem: Problem, counterexample: TestCase) -> Diagnosis | None:
    """Return hints for a shrunk case that the program never ends. It is not run, as each run could hang."""
    found = tuple(hints.stuck(problem.misreadings, counterexample.input)) if problem.misreadings else ()
    return Diagnosis(hints=found) if found else None


def _upheld(
    refutation: Refutation, simulator: Simulator, evidence: Evidence, near: list[FaultSet]
) -> list[FaultSet]:
    """Return the sets that survive every attempt to refute them. Add those that came close to `near`."""
    candidates: list[FaultSet] = []
    for _attempt in range(MOST_ATTEMPTS):
        standing = [one for one in candidates if simulator.fits(one, evidence.all)]
        candidates = standing or _next_candidates(
            CandidateSearch(simulator, evidence.all), simulator, candidates, near
        )
        if not candidates:
            break
        candidates.sort(key=lambda faults: len(faults.difference(simulator.catalogue.listed)))
        first, *rivals = candidates
        near.append(first)
        if refutation.upholds(first, rivals):
            upheld = _distinct(one for one in candidates if simulator.fits(one, evidence.all))
            sound = refutation.is_supported(first) and not refutation.is_degenerate(first)
            return upheld if sound and len(upheld) <= 1 + MOST_RIVALS else []
    return []


def _next_candidates(
    search: CandidateSearch, simulator: Simulator, refuted: Sequence[FaultSet], near: list[FaultSet]
) -> list[FaultSet]:
    """Return sets that fit. A refuted one is often nearly right, so its neighbours come first."""
    if candidates := search.singles() or (search.neighbours(refuted[0]) if refuted else []):
        return candidates
    if refuted and simulator.work > MOST_WORK:
        return []
    candidates = search.pairs_or_triples()
    near += search.closest(3)
    return candidates


def _distinct(candidates: Iterable[FaultSet]) -> list[FaultSet]:
    """Drop the sets that differ only in the variant of a misreading."""
    by_ids: dict[frozenset[str], FaultSet] = {}
    for faults in candidates:
        by_ids.setdefault(frozenset(member.id for member in faults), faults)
    return list(by_ids.values())


def _named(
    problem: Problem, catalogue: Catalogue, upheld: Sequence[FaultSet], text: str, agrees_on: int
) -> Diagnosis:
    first, *rivals = (tuple(map(Explanation.of, catalogue.in_order(faults))) for faults in upheld)
    return Diagnosis(
        misreadings=tuple(explanation.id for explanation in first),
        agrees_on=agrees_on,
        explanations=first,
        parting=_divergence(problem, catalogue, upheld[0], text),
        rivals=tuple(rivals),
    )


def _divergence(problem: Problem, catalogue: Catalogue, faults: FaultSet, text: str) -> Divergence | None:
    if catalogue.steps is None:
        return None
    runs = traces.excerpt(problem, catalogue.run((), text), catalogue.run(faults, text))
    found = traces.divergence(problem, runs.right, runs.misread, catalogue.answer(faults, text))
    if found is None:
        return None
    right, misread, sentence, leads_to = found
    round_number, phase = leads_to or (right.round, right.phase)
    when = (
        _("At the start")
        if traces.is_start(round_number, phase)
        else traces.when(problem, round_number, phase)
    )
    sentences = [f"{when}.", say(sentence)]
    if leads_to:
        sentences.append(say(seen_earlier(traces.when(problem, right.round, right.phase))))
    pictures = (traces.picture(problem, step) for step in (right, misread))
    return Divergence(round_number, phase, " ".join(sentences), *pictures)
