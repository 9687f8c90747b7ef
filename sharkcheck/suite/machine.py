"""A state machine that reaches states which no input may lead to."""

from typing import Any

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from sharkcheck.suite.checker import CrossChecker


def machine_for(checker: CrossChecker) -> type[RuleBasedStateMachine]:
    assert checker.problem.resumption
    resumption = checker.problem.resumption

    class Together(RuleBasedStateMachine):
        """Each rule picks a state, and all run on from it. `pauses` are the states passed, latest first."""

        @initialize(state=resumption.states, arguments=resumption.arguments)
        def begin(self, state: Any, arguments: Any) -> None:
            self.pauses = [state]
            self.resume(state, arguments)

        @rule(arguments=resumption.arguments)
        def go_on(self, arguments: Any) -> None:
            self.resume(self.pauses[0], arguments)

        @rule(back=st.integers(0, 99), arguments=resumption.arguments)
        def go_back(self, back: int, arguments: Any) -> None:
            self.resume(self.pauses[back % len(self.pauses)], arguments)

        @rule(data=st.data(), arguments=resumption.arguments)
        def disturb(self, data: st.DataObject, arguments: Any) -> None:
            self.resume(data.draw(resumption.disturbed(self.pauses[0])), arguments)

        def resume(self, state: Any, arguments: Any) -> None:
            self.pauses = resumption.pauses(checker.assert_all_agree_from(state, arguments)) + self.pauses

    return Together
