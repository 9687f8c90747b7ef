"""The last stage of a search: the trusted solution's answers."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain, islice

from sharkcheck.building.adapting import CONVINCING, fewest_changes, varied
from sharkcheck.cases import answers
from sharkcheck.cases.mistakes import quoted
from sharkcheck.cases.search import search_of
from sharkcheck.errors import CannotCheck, ProblemError
from sharkcheck.i18n import _
from sharkcheck.parts import PartFile
from sharkcheck.problem.search import TestCase
from sharkcheck.programs import compiling, inputs
from sharkcheck.programs.comparing import Comparison
from sharkcheck.programs.inputs import Draft
from sharkcheck.programs.pool import SHORT_CHARACTERS, Pool
from sharkcheck.programs.skips import Origin, Skip
from sharkcheck.programs.toolset import Toolset
from sharkcheck.running.program import Call, Run

SLOW_SECONDS = 0.2
"""A case is costly if the trusted solution takes longer, or if it is long."""
MOST_SAMPLES = 20


def cost(text: str, answer: str) -> int:
    return len(text) + len(answer) if max(len(text), len(answer)) > SHORT_CHARACTERS else 0


def is_short(file: PartFile) -> bool:
    try:
        return all(path.stat().st_size <= SHORT_CHARACTERS for path in (file.path, file.answer) if path)
    except OSError:  # reading it will say why
        return True


class Trusted:
    def __init__(self, tools: Toolset, comparison: Comparison) -> None:
        self._tools, self._comparison = tools, comparison
        self._pools: dict[PartFile, Pool | CannotCheck] = {}
        self._lock = threading.Lock()

    @cached_property
    def samples(self) -> dict[str, str]:
        """The short, legal, fixed inputs that have an answer."""
        tools = self._tools
        if tools.base:
            return {text: str(answer) for text, answer in tools.base.samples.items()}
        files = [file for file in tools.parts.fixed if file.answer and is_short(file)][:MOST_SAMPLES]
        drafts = inputs.legal(tools, map(inputs.fixed, files))
        return {draft.text: draft.answer or "" for draft in drafts if isinstance(draft, Draft)}

    @property
    def first(self) -> Pool | None:
        """The solution that gives the answers, or None if the base's `solve` does. Raises CannotCheck."""
        errors = []
        for file in self._tools.parts.trusted:
            try:
                return self.pool(file)
            except CannotCheck as error:
                errors.append(error)
        if errors:
            raise errors[0]
        return None

    @property
    def name(self) -> str:
        return first.name if (first := self.first) else self._tools.statement.id

    def others(self) -> Iterator[Pool]:
        """Yield the other trusted solutions that work. They are built only now."""
        self._tools.build_all(every_trusted=True)
        for file in self._tools.parts.trusted:
            with suppress(CannotCheck):
                if (pool := self.pool(file)) is not self.first:
                    yield pool

    def pool(self, file: PartFile) -> Pool:
        """Return a trusted solution's pool. Raise CannotCheck if it cannot be built, or fails a sample."""
        with self._lock:
            if file not in self._pools:
                try:
                    self._pools[file] = self._tried(self._adapted(file))
                except CannotCheck as error:
                    self._pools[file] = error
        if isinstance(found := self._pools[file], CannotCheck):
            raise CannotCheck(str(found))
        return found

    def answered(self, drafts: Iterable[Draft | Skip], *, hasty: bool = False) -> Iterator[TestCase | Skip]:
        """Yield each legal draft with its answer, or a skip if the trusted solution has none."""

        def call_for(draft: Draft | Skip) -> Call | None:
            return Call(draft.text) if isinstance(draft, Draft) and draft.answer is None else None

        pool = self.first
        for draft, run in (
            pool.each(drafts, call_for, hasty=hasty) if pool else ((each, None) for each in drafts)
        ):
            if isinstance(draft, Skip):
                yield draft
            elif draft.answer is not None:
                yield TestCase(draft.text, draft.answer, cost(draft.text, draft.answer), draft.origin)
            else:
                yield case_of(pool, draft, run) if pool and run else self._in_base(draft)

    def may_agree(self, text: str, expected: str, got: str) -> bool:
        return self._comparison.agrees(text, expected, got) or self._comparison.cannot_tell(expected, got)

    def _in_base(self, draft: Draft) -> TestCase | Skip:
        base = self._tools.base
        assert base
        try:
            answer = answers.answer(base, draft.text)
        except ProblemError as error:
            return _unanswered(base.id, draft, error.detail.rstrip("."), 0.0)
        return TestCase(draft.text, answer, search_of(base).cost(draft.text, answer), draft.origin)

    def _adapted(self, file: PartFile) -> Pool:
        """It may read input.txt, as a solution may, and is then adapted in the same way."""
        tools = self._tools
        pool = tools.pool(file)
        if not any(change.purpose != "cause" for change in pool.built.proposed):
            return pool
        known = varied(self.samples.items())
        with compiling.naming(file):
            built = fewest_changes(
                partial(compiling.built, file),
                [known or [(text, None) for text in self._some()]],
            )
        return tools.pool_of(file, built) if built.changes != pool.built.changes else pool

    def _some(self) -> list[str]:
        """Return a few legal inputs."""
        tools = self._tools
        drafts = chain(
            map(inputs.fixed, tools.parts.fixed),
            (Draft(case.input, Origin("")) for case in search_of(tools.base).cheap(0)) if tools.base else (),
            *(islice(inputs.generated(tools, index, 0), 10) for index in range(len(tools.parts.generators))),
        )
        texts = (draft.text for draft in inputs.legal(tools, drafts) if isinstance(draft, Draft))
        return list(islice(texts, CONVINCING + 1)) or [""]

    def _tried(self, pool: Pool) -> Pool:
        """A brute force may be too slow for a sample, so only a wrong answer or a crash counts."""
        for (text, answer), run in pool.each(self.samples.items(), lambda each: Call(each[0]), hasty=True):
            if run and run.ending == "crashed":
                sentence = _("The trusted solution {name} fails on the sample {input}: {reason}.")
                raise CannotCheck(
                    sentence.format(name=pool.name, input=quoted(text), reason=pool.trouble(run))
                )
            if run and run.ending == "finished" and not self.may_agree(text, answer, got := answer_in(run)):
                sentence = _(
                    "The trusted solution {name} answers {got} to the sample {input}, "
                    "whose answer is {answer}."
                )
                raise CannotCheck(
                    sentence.format(
                        name=pool.name, got=quoted(got), input=quoted(text), answer=quoted(answer)
                    )
                )
        return pool


def answer_in(run: Run) -> str:
    return run.output.replace("\r\n", "\n").rstrip()


def case_of(pool: Pool, draft: Draft, run: Run) -> TestCase | Skip:
    """An exception in a thread leaves the status 0, so it is told by its message."""
    is_silent_crash = run.ending == "finished" and "Exception in thread" in run.errors
    if run.ending != "finished" or is_silent_crash:
        return _unanswered(pool.name, draft, pool.trouble(run), run.seconds)
    answer = answer_in(run)
    least = int(run.seconds * 1e6) if run.seconds > SLOW_SECONDS else 0
    return TestCase(draft.text, answer, max(least, cost(draft.text, answer)), draft.origin)


def _unanswered(name: str, draft: Draft, reason: str, seconds: float) -> Skip:
    sentence = _("The trusted solution {name} gave no answer to {input}, from {origin}: {reason}.")
    sentence = sentence.format(name=name, input=quoted(draft.text), origin=draft.origin, reason=reason)
    return Skip(draft.origin, name, sentence, seconds)
