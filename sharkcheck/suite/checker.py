"""`CrossChecker`, through which a test reaches its problem. It keeps one test's faults and inputs."""

import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import islice

import pytest
from hypothesis import strategies as st
from hypothesis.errors import UnsatisfiedAssumption

from sharkcheck.cases import answers, guard
from sharkcheck.cases.mistakes import mistake, quoted
from sharkcheck.cases.search import search_of
from sharkcheck.cases.watchdog import limited
from sharkcheck.errors import ProblemError
from sharkcheck.i18n import say
from sharkcheck.problem.errors import IllegalInput
from sharkcheck.problem.law import Law
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import Search, TestCase
from sharkcheck.problem.trace import Trace
from sharkcheck.suite import budget, crosscheck
from sharkcheck.suite.fault import HANGS, MISTAKE, ORACLE, CrossCheckFault
from sharkcheck.suite.storing import Snapshot

SHRINK_SECONDS = 8.0
HASTY_SECONDS = 0.3
"""Once a call has not ended, later ones get only this long. The smallest input is then confirmed."""


class CrossChecker:
    def __init__(self, problem: Problem, subject: str = "", corpus: Snapshot | None = None) -> None:
        """`subject` is the name of the implementation or the law that is tested."""
        self.problem, self.subject, self.corpus = problem, subject, corpus or Snapshot([], [], [])
        self.seed = 0
        self.has_time: Callable[[], bool] = lambda: True
        """Once this says no, the next check raises TimeUp."""
        self.faults: list[CrossCheckFault] = []
        self.ran: set[object] = set()
        """The inputs so far, and the states from which runs were resumed."""
        self.out_of_reach = 0
        """How many costly inputs the subject had no time for."""
        self._answered: dict[str, TestCase] = {}
        implementation = crosscheck.implementations_of(problem).get(subject)
        self._own_search = implementation.search if implementation else None
        self._can_measure = problem.search is not None and not self._own_search

    # Inputs

    @cached_property
    def inputs(self) -> st.SearchStrategy[str]:
        """The problem's strategy, with its mistakes turned into faults."""

        @st.composite
        def inputs(draw: st.DrawFn) -> str:
            if self.faults and not self.has_time():
                raise budget.TimeUp
            try:
                text: object = limited(lambda: draw(self.problem.inputs), guard.SECONDS)
            except UnsatisfiedAssumption:
                raise
            except Exception as error:
                raise self._mistake(guard.raised("The strategy", error, self.problem.defined_at)) from None
            if not isinstance(text, str):
                sentence = f"inputs gave {repr(text)[:80]}, but must give the text of an input."
                raise self._mistake(mistake(self.problem, None, sentence))
            return text

        return inputs()

    @cached_property
    def related_inputs(self) -> st.SearchStrategy[str]:
        """The second inputs of the laws that compare two runs."""
        relations = [law.related for law in crosscheck.laws_of(self.problem) if law.related]
        if not relations:
            return st.nothing()
        return st.builds(lambda text, related: related(text) or text, self.inputs, st.sampled_from(relations))

    def searched(self, stream: Callable[[Search], Iterable[TestCase]], count: int) -> Iterator[str]:
        """Yield the first inputs of a stream. The answers of a problem's own search are not relied on."""
        search = self._own_search or search_of(self.problem)
        seconds = crosscheck.CHEAP_SECONDS * 5 if self.problem.search else math.inf
        try:
            cases = limited(lambda: islice(stream(search), count), seconds)
            while case := limited(lambda: next(cases, None), seconds):
                if case.is_costly and not self.problem.search:  # its answer may have taken the oracle long
                    self._answered[case.input] = case
                yield case.input
        except ProblemError as error:
            raise self._mistake(error) from None
        except Exception as error:
            for name, implementation in crosscheck.implementations_of(self.problem).items():
                if implementation.search and name != self.subject:
                    pytest.skip(f"the search of {self.problem.id} fails, and {name} is part of it: {error!r}")
            raise self._mistake(guard.raised("The search", error, self.problem.defined_at)) from None

    def measure(self, text: str) -> tuple[dict[str, int], list[str]]:
        """Return the quantities of an input's run, and the events that happen in it.

        An implementation that the search runs must not steer its own test. It gets only the input's length.
        """
        search = self.problem.search
        if search and self._can_measure and not self.faults:
            try:
                [found] = limited(lambda: search.measure([text]), crosscheck.CHEAP_SECONDS)
                quantities = {name: found[name] for name in search.quantities}
                return quantities, [say(words) for name, words in search.events.items() if found[name]]
            except Exception:  # It runs an implementation, whose own test will say what is wrong.
                self._can_measure = False
        return {"length of the input": len(text)}, []

    # Checks

    def assert_agrees(self, name: str, text: str) -> None:
        """Assert that an implementation's run is the oracle's, or that the oracle's obeys the laws."""
        is_hasty = any(fault.kind == HANGS for fault in self.faults)
        with self._checking(text):
            crosscheck.check(self.problem, name, self._case(text), HASTY_SECONDS if is_hasty else None)

    def assert_same_answer(self, name: str, text: str) -> None:
        """Assert that an implementation's answer is right, unless this test has had the input already."""
        with self._checking(text):
            if text not in self.ran and (case := self._searched_case(text)) and not case.is_costly:
                crosscheck.check_answer(self.problem, name, case)

    def assert_obeys(self, law: Law, text: str) -> None:
        with self._checking(text):
            crosscheck.check_laws(self.problem, [law], self._case(text))

    def assert_solvable(self, text: str) -> None:
        with self._checking(text):
            crosscheck.check_laws(self.problem, [], self._case(text))

    def assert_agrees_on_all_in_reach(self, name: str, inputs: Iterable[str], seconds: float) -> None:
        """Check every cheap input, and then the costly ones, lightest first, for this much CPU time.

        Running out of it is no fault: an implementation may be plain and slow.
        """
        with self._checking():
            cases = sorted(
                filter(None, map(self._searched_case, dict.fromkeys(inputs))), key=lambda case: case.cost
            )
        left = seconds * budget.share_of(100) / 100
        for case in cases:
            if case.is_costly and left <= 0:
                self.out_of_reach += 1
                continue
            start = time.process_time()
            with self._checking(case.input):
                try:
                    crosscheck.check(self.problem, name, case, left if case.is_costly else None)
                except CrossCheckFault as fault:
                    if not (case.is_costly and fault.kind == HANGS):
                        raise
                    left, self.out_of_reach = 0, self.out_of_reach + 1
            left -= (time.process_time() - start) * case.is_costly

    def assert_answers_batch(self, name: str, inputs: Sequence[str]) -> None:
        with self._checking():
            cases = {text: self._searched_case(text) for text in dict.fromkeys(inputs)}
            crosscheck.check_batch(self.problem, name, list(filter(None, map(cases.get, inputs))))
        self.ran.update(inputs)

    def assert_all_agree_from(self, state: object, arguments: Sequence[object]) -> Trace:
        """Assert that all agree from the middle of a run, and return the trace."""
        with self._checking():
            self.ran.add((repr(state), *arguments))
            return crosscheck.check_resumed(self.problem, state, arguments)

    def assert_corpus_is_sound(self) -> None:
        complaints = list(self.corpus.complaints)
        for name, text, stored, _kind in self.corpus.cases:
            with self._checking(text):
                try:
                    case = crosscheck.case_of(self.problem, text)
                except IllegalInput as error:
                    complaints.append(f"{name} has an illegal input: {say(error.phrase)}")
                    continue
                if not answers.agrees(self.problem, text, case.answer, stored):
                    crosscheck.check(self.problem, ORACLE, case)
                    complaints.append(
                        f"{name} has the answer {stored}, but the oracle gives {case.answer}. "
                        "If the oracle is right, delete the file."
                    )
        if complaints:
            raise self._recorded(
                CrossCheckFault("the corpus", "has files that cannot be used", "\n".join(complaints))
            )

    def _case(self, text: str) -> TestCase:
        try:
            return crosscheck.case_of(self.problem, text)
        except IllegalInput as error:
            sentence = f"validate rejects {quoted(text)}, which the problem gave itself: {say(error.phrase)}."
            raise CrossCheckFault(
                ORACLE, MISTAKE, str(mistake(self.problem, self.problem.validate, sentence))
            ) from None

    def _searched_case(self, text: str) -> TestCase | None:
        """A search that runs a wrong implementation may give illegal inputs, and so may the corpus."""
        with suppress(IllegalInput), crosscheck.at_input(text):
            return self._answered.pop(text, None) or crosscheck.case_of(self.problem, text)
        return None

    @contextmanager
    def _checking(self, text: str | None = None) -> Iterator[None]:
        if self.ran and not self.has_time():
            raise budget.TimeUp
        try:
            with crosscheck.at_input(text):
                yield
        except CrossCheckFault as fault:
            raise self._recorded(fault) from None
        finally:
            if text is not None:
                self.ran.add(text)

    def _mistake(self, error: ProblemError) -> CrossCheckFault:
        return self._recorded(CrossCheckFault(ORACLE, MISTAKE, str(error)))

    def _recorded(self, fault: CrossCheckFault) -> CrossCheckFault:
        if not self.faults:
            self.has_time = budget.countdown(SHRINK_SECONDS)
        self.faults.append(fault)
        return fault
