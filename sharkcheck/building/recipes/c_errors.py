"""Reading the error messages of GCC, Clang and their linkers."""

import re
from typing import NamedTuple

_OWN_LINE = re.compile(r"(?:^|from )(?:\./)?main\.c(?:pp)?:(\d+)[:,]")
_ERROR = re.compile(r"^(\S.*?): (?:fatal )?error: (.*)")
_LINKER = re.compile(
    r"(undefined reference to|undefined symbol|multiple definition of|cannot find -l|relocation truncated).*"
)
_APPLE_LINKER = re.compile(r'\s+"_?(.+)", referenced from')
_LIBRARY_NOTE = re.compile(r"^(?!main\.c)\S.*:\d+:\d+: note: ")


class Error(NamedTuple):
    message: str
    line: int | None
    """In the solution, even if the error showed up inside a template."""
    involves_library: bool = False
    place: str = ""
    """The file and line where it showed up, such as `board.h:12`."""

    @property
    def subject(self) -> str | None:
        """The first name that is quoted, without its type."""
        quoted = re.search(r"[`']([^']+)'", self.message)
        names = re.findall(r"[^\W\d]\w*", re.split(r"[(\[]", quoted[1])[0]) if quoted else []
        return names[-1] if names else None


def errors_in(messages: str) -> list[Error]:
    """Return the errors in a failed compiler's output. There is always at least one."""
    errors: list[Error] = []
    last_own_line, is_about_error = None, False
    for text in messages.split("\n"):
        if own := _OWN_LINE.search(text):
            last_own_line = int(own[1])
        if (found := _ERROR.match(text)) and not _LINKER.search(text):
            if not re.search(r"ld returned|linker command failed|too many errors", text):
                place = re.sub(r"^\./|(?<=\d):\d+$", "", found[1])
                errors.append(Error(found[2], last_own_line, involves_library=not own, place=place))
            is_about_error = True
        elif found := _LINKER.search(text):
            errors.append(Error(found[0], None))
        elif found := _APPLE_LINKER.match(text):
            errors.append(Error(f"undefined symbol '{found[1]}'", None))
        elif ": warning: " in text:
            is_about_error = False
        elif errors and is_about_error and _LIBRARY_NOTE.match(text):
            errors[-1] = errors[-1]._replace(involves_library=True)
    return errors or [Error(messages.strip().partition("\n")[0], None)]
