"""The errors that users see."""

from sharkcheck.i18n import _


class CannotCheck(ValueError):
    """Something could not be done. The message is a line or two, in the user's language, naming the cause."""


class ProblemError(CannotCheck):
    """A mistake in a problem's own file. The message gives its line. No solution is to blame."""

    def __init__(self, detail: str) -> None:
        super().__init__(detail)
        self.detail = detail

    def __str__(self) -> str:
        return _("The problem's file is at fault. {detail}").format(detail=self.detail)


def reason(error: OSError) -> str:
    """Why a file could not be used, without its name."""
    if isinstance(error, FileNotFoundError):
        return _("there is no such file or folder")
    if isinstance(error, IsADirectoryError):
        return _("it is a folder")
    if isinstance(error, PermissionError):
        return _("permission is denied, or another program has it open")
    return error.strerror or str(error)
