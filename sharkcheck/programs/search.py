"""The search of a problem that is made of programs: its sources of inputs, merged into two streams."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from sharkcheck.cases.search import search_of
from sharkcheck.i18n import _
from sharkcheck.parts import PartFile
from sharkcheck.problem.search import Search, TestCase
from sharkcheck.programs import inputs
from sharkcheck.programs.inputs import Draft
from sharkcheck.programs.pool import SHORT_CHARACTERS
from sharkcheck.programs.skips import Origin, Skip, Tally
from sharkcheck.programs.toolset import Toolset
from sharkcheck.programs.trusted import Trusted, cost, is_short

HOPELESS_SKIPS, HOPELESS_SECONDS = 40, 15.0
"""A source is given up after so many skips in a row, or after skips in a row that took so long."""
HEAD_START = 500
"""So many small inputs come before the first long one."""
WORK_IN_A_SECOND = 1000 * SHORT_CHARACTERS

Results = Iterator[TestCase | Skip]


class Sources:
    """Makes streams of cases, and counts their skips in a tally."""

    def __init__(self, tools: Toolset, trusted: Trusted, tally: Tally) -> None:
        self._tools, self._trusted, self._tally = tools, trusted, tally

    def search(self) -> Search:
        base = search_of(self._tools.base) if self._tools.base else None
        return replace(
            base or Search(self._answers, cost, self._cheap, self._costly),
            answers=self._answers,
            cheap=self._cheap,
            costly=self._costly,
            exhaustive=partial(self._exhaustive, base) if base and base.exhaustive else None,
            coverage_cases=lambda: list(islice(self._costly(0), 5)),
        )

    def given(self, files: Iterable[PartFile]) -> Iterator[TestCase]:
        return self._counted(self._cases(map(inputs.fixed, files)))

    def _answers(self, texts: Sequence[str]) -> list[str | None]:
        drafts = inputs.legal(
            self._tools, (Draft(text, Origin(_("the corpus"))) for text in texts), tidy=False
        )
        return [
            each.answer if isinstance(each, TestCase) else None for each in self._trusted.answered(drafts)
        ]

    def _cheap(self, seed: int) -> Iterator[TestCase]:
        tools, parts = self._tools, self._tools.parts
        drawn = [
            inputs.generated(tools, index, seed, partial(self._tally.dry.__setitem__, file.name))
            for index, file in enumerate(parts.generators)
        ]
        drawn += [self._drafts(search_of(tools.base).cheap(seed))] if tools.base else []
        short = [Draft("", Origin(_("no input")))] if parts.has_no_input else []
        first = self._cases(chain(short, map(inputs.fixed, filter(is_short, parts.fixed))))
        # Costly cases wait for cheap ones, so without a generator they come here.
        rest = _fairly(map(self._with_its_wait, drawn)) if drawn else self._large()
        return self._counted(chain(first, rest))

    def _with_its_wait(self, drafts: Iterator[Draft | Skip]) -> tuple[int, Results]:
        """Large inputs wait for small ones, since a brute force may need the whole search for one."""
        first = list(islice(drafts, 1))
        length = sum(len(each.text) for each in first if isinstance(each, Draft))
        return HEAD_START * min(length, SHORT_CHARACTERS), _until_hopeless(self._cases(chain(first, drafts)))

    def _costly(self, seed: int) -> Iterator[TestCase]:
        tools = self._tools
        large = self._large() if tools.parts.generators or tools.base else ()
        in_base = (
            _until_hopeless(self._cases(self._drafts(search_of(tools.base).costly(seed))))
            if tools.base
            else ()
        )
        return (replace(case, cost=max(1, case.cost)) for case in self._counted(chain(large, in_base)))

    def _exhaustive(self, base: Search) -> Iterator[TestCase]:
        return self._counted(self._cases(self._drafts(base.exhaustive() if base.exhaustive else ())))

    def _large(self) -> Results:
        """One at a time, since each may take seconds and tens of megabytes."""
        tools = self._tools
        singles = (inputs.single(tools, file) for file in tools.parts.single_generators)
        fixed = (inputs.fixed(file) for file in tools.parts.fixed if not is_short(file))
        return chain.from_iterable(self._cases([draft]) for draft in chain(singles, fixed))

    def _drafts(self, cases: Iterable[TestCase]) -> Iterator[Draft]:
        """The base's own answers stand, unless a trusted solution replaces them."""
        name, is_answered = self._tools.statement.id, not self._tools.parts.trusted
        return (
            Draft(case.input, Origin(name, in_base=case.origin), case.answer if is_answered else None)
            for case in cases
        )

    def _cases(self, drafts: Iterable[Draft | Skip]) -> Results:
        return self._trusted.answered(inputs.legal(self._tools, drafts))

    def _counted(self, results: Results) -> Iterator[TestCase]:
        for result in results:
            self._tally.draw(result.origin)
            if isinstance(result, Skip):
                self._tally.skip(result)
            else:
                yield result


def _until_hopeless(results: Results) -> Results:
    skips, seconds = 0, 0.0
    for result in results:
        yield result
        skips, seconds = (skips + 1, seconds + result.seconds) if isinstance(result, Skip) else (0, 0.0)
        if skips >= HOPELESS_SKIPS or seconds >= HOPELESS_SECONDS:
            return


def _fairly(waiting: Iterable[tuple[int, Results]]) -> Results:
    """Merge streams so that each gets the same share of the work, which is reckoned from lengths.

    A generator of huge inputs then cannot starve one of small inputs, and the order depends on no clock
    unless a program fails. Each stream comes with the work that it waits for at first.
    """
    queue = sorted((work, index, stream) for index, (work, stream) in enumerate(waiting))
    while queue:
        work, index, stream = heapq.heappop(queue)
        if (result := next(stream, None)) is not None:
            yield result
            if isinstance(result, Skip):
                work += int(result.seconds) * WORK_IN_A_SECOND
            else:
                work += len(result.input) + len(result.answer)
            heapq.heappush(queue, (work + SHORT_CHARACTERS, index, stream))
