"""Which cases a check runs, and in what order."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from sharkcheck.cases import corpora
from sharkcheck.cases.lookup import answer_to, bad_file, read_unchecked
from sharkcheck.cases.search import published, search_of
from sharkcheck.cases.shrinking import size
from sharkcheck.checking.options import Options, input_files
from sharkcheck.errors import CannotCheck, ProblemError
from sharkcheck.i18n import _
from sharkcheck.problem.corpus import Entry
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import Seen, TestCase, mixed
from sharkcheck.programs.problem import ProgramProblem
from sharkcheck.programs.skips import Tally

WARM_UP = 50
"""With a fixed number of cases, so many fresh ones come before the corpus's costly ones."""
FIRST_COSTLY = 5
"""The heaviest case of a problem's own search is among its first so many costly ones."""


class CaseStreams(NamedTuple):
    main: Iterator[TestCase]
    costly: Iterator[TestCase]
    """Is run beside the main stream, for a share of the time."""
    notes: tuple[str, ...] = ()


class _CorpusCases(NamedTuple):
    users: list[tuple[TestCase, Entry]]
    """Newest first."""
    ours: list[TestCase]
    """The samples and the problem's own corpus, smallest first."""
    notes: tuple[str, ...]


class CaseOrder:
    """Reads each file once, so that all solutions in a folder meet the same cases."""

    def __init__(self, options: Options, first: Sequence[TestCase] = ()) -> None:
        """`first` are cases to run before all others."""
        self._options, self._first = options, first
        self._lock = threading.Lock()
        self._given: dict[Problem, list[TestCase]] = {}
        self._corpora: dict[Problem, _CorpusCases] = {}

    def streams(
        self, problem: Problem, solution: Path | str, tally: Tally | None = None, last: TestCase | None = None
    ) -> CaseStreams:
        """Return the cases for one solution. Those that it failed before come first, from the `last`.

        `tally` counts the inputs that a problem's programs fail on.
        """
        options = self._options
        sources = problem.sources(tally or Tally()) if isinstance(problem, ProgramProblem) else None
        if options.inputs:
            given = sources.given(input_files(options.inputs)) if sources else self.given(problem)
            return CaseStreams(islice(given, options.cases), iter(()))
        if options.exhaustive:
            return CaseStreams(islice(exhaustive(problem), options.cases), iter(()))
        with self._lock:
            if problem not in self._corpora:
                self._corpora[problem] = _corpus_cases(problem)
        users, ours, notes = self._corpora[problem]
        search, seen = sources.search() if sources else search_of(problem), Seen()
        failed = [case for case, entry in users if corpora.was_failed_by(entry, solution)]
        own = [*self._first, *filter(None, [last]), *failed]
        # The same cases must come again, whatever else has been checked since.
        must_repeat = options.cases is not None and options.is_seed_given
        from_corpus = ours if must_repeat else [case for case, _entry in users] + ours
        cheap = [case for case in from_corpus if not case.is_costly]
        costly = [case for case in from_corpus if case.is_costly]
        if options.cases is not None:
            fresh = mixed(search, options.seed)
            cases = _distinct(seen, own, cheap, islice(fresh, WARM_UP), costly, fresh)
            return CaseStreams(islice(cases, options.cases), iter(()), notes)
        main = _distinct(seen, own, cheap, search.cheap(options.seed))
        among = FIRST_COSTLY if problem.has_own_search else 1
        largest = _largest_first(search.costly(options.seed), costly, among)
        return CaseStreams(main, _distinct(seen, largest), notes)

    def given(self, problem: Problem) -> list[TestCase]:
        """Return the cases that `--input` names, the costly ones last."""
        with self._lock:
            if problem not in self._given:
                self._given[problem] = _given(problem, self._options.inputs)
            return self._given[problem]


def exhaustive(problem: Problem) -> Iterator[TestCase]:
    if every := search_of(problem).exhaustive:
        return every()
    if problem.has_own_search:
        message = _("--exhaustive is not for {problem}: it has too many inputs.")
    else:
        message = _("--exhaustive is not for {problem}. If it has few inputs, a plain check tries them all.")
    raise CannotCheck(message.format(problem=problem.id))


def _distinct(seen: Seen, *sources: Iterable[TestCase]) -> Iterator[TestCase]:
    return (case for case in chain(*sources) if seen.add(case.input))


def _largest_first(
    fresh: Iterator[TestCase], from_corpus: Sequence[TestCase], among: int
) -> Iterator[TestCase]:
    """Yield the heaviest of the first fresh cases, as a slow program may stop there; then both in turn."""
    first = list(islice(fresh, among))
    yield from sorted(first, key=lambda case: case.cost)[-1:]
    fresh = chain(first, fresh)
    for case in from_corpus:
        yield case
        yield from islice(fresh, 1)
    yield from fresh


def _corpus_cases(problem: Problem) -> _CorpusCases:
    users, users_bad = corpora.load(problem, corpora.own_folder(problem))
    shipped, shipped_bad = corpora.load(problem, problem.corpus)
    users = [case for case in users if not corpora.is_stale(problem, case.entry)]
    users.sort(key=lambda case: -case.path.stat().st_mtime_ns)
    notes = [bad_file(error) for error in users_bad + shipped_bad]

    def legal(from_corpus: Sequence[corpora.CorpusCase]) -> Iterator[tuple[TestCase, Entry]]:
        for each, case in zip(
            from_corpus, _cases(problem, [each.input for each in from_corpus]), strict=True
        ):
            if case:
                yield case, each.entry
            else:
                notes.append(_("{path} holds an illegal input, and was passed over.").format(path=each.path))

    ours = {*published(problem), *(case for case, _entry in legal(shipped))}
    return _CorpusCases(
        list(legal(users)), sorted(ours, key=lambda case: size(problem, case.input)), tuple(notes)
    )


def _given(problem: Problem, paths: Sequence[Path]) -> list[TestCase]:
    files: dict[str, Path] = {}
    for file in input_files(paths):
        files.setdefault(read_unchecked(problem, file.path), file.path)
    cases = [
        case or search_of(problem).case(text, str(answer_to(problem, text, path)).rstrip())  # which says why
        for (text, path), case in zip(files.items(), _cases(problem, list(files)), strict=True)
    ]
    return sorted(cases, key=lambda case: case.is_costly)


def _cases(problem: Problem, inputs: Sequence[str]) -> list[TestCase | None]:
    """Answer inputs from outside. With no validator, one that the oracle fails on counts as illegal."""
    try:
        return search_of(problem).cases(inputs)
    except ProblemError:
        if problem.validate:
            raise
        return [None] if len(inputs) == 1 else [case for text in inputs for case in _cases(problem, [text])]
