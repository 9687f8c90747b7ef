"""Messages that the recipes of several languages share."""

from sharkcheck.building.working_copy import WorkingCopy
from sharkcheck.i18n import _

_ANY_MAIN = r"\b(?:int|void|signed|fn)\s+(?:\w+::)?main\s*\([^()]*\)[^;{]{0,80}\{"


def no_main() -> str:
    return _("The file has no main function. A solution must read standard input and print the answer.")


def unreachable_main(copy: WorkingCopy) -> tuple[str, int | None]:
    """Return the error and its line for a compiler that found no main, though the file may have one."""
    if main := copy.first(_ANY_MAIN):
        sentence = _(
            "The program cannot start at this main: it is inside a class, namespace or module, "
            "or the build leaves it out."
        )
        return sentence, copy.line_at(main.start())
    return no_main(), None


def foreign_module(line: int, name: str) -> str:
    return _(
        "Line {line} imports {name}, which is not in the standard library. A judge lacks it too."
    ).format(line=line, name=name)
