"""What a problem raises for an input that it does not allow."""

from sharkcheck.problem.phrase import Words


class IllegalInput(ValueError):
    """An input that the problem does not allow. `phrase` names the place and the limit."""

    def __init__(self, phrase: Words) -> None:
        super().__init__(phrase)
        self.phrase = phrase
