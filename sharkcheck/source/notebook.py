"""The program in a Jupyter notebook: its code cells, in order."""

import json
import re

from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.source import lexing

_CELL_MAGIC = re.compile(r"\s*%%.*")
_RUNS_THE_CELL = re.compile(r"\s*%%(?:time|timeit|capture|prun|python3?|(?:write)?file\b.*\.py)\b")
_LINE_MAGIC = re.compile(
    r"^([ \t]*)(?:(?P<target>[\w, ]+= *)?%(?:time|prun) +(?=\w)"
    r"|(?P<ignored>(?:(?:\w+ *= *)?[%!] *[\w./]|(?:pip3?|conda) +install |cd +[/~\w]|\?|[\w.]+\?).*))",
    re.MULTILINE,
)
_COLAB_DRIVE = re.compile(
    r"^(?=(?:from google\.colab import drive|drive\.mount\(.*\))[ \t]*(?:#.*)?$)", re.MULTILINE
)


def program_in(text: str) -> str:
    """Return the code cells as one script. What only Jupyter or Colab could run becomes a comment."""
    try:
        notebook = json.loads(text)
        language = notebook.get("metadata", {}).get("kernelspec", {}).get("language") or "python"
        cells = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise CannotCheck(
            _("The notebook is damaged. Save it again from Jupyter, or as a .py file.")
        ) from None
    if not str(language).lower().startswith("python"):
        message = _("The notebook is in {language}. Save its code as a source file, and check that.")
        raise CannotCheck(message.format(language=language))
    if not any(map(str.strip, cells)):
        raise CannotCheck(_("The notebook has no code."))
    return "".join(_python(cell.removesuffix("\n")) + "\n" for cell in cells if cell)


def _python(cell: str) -> str:
    """Return a cell with its magics and shell commands turned into comments."""
    if (magic := _CELL_MAGIC.match(cell)) and not _RUNS_THE_CELL.match(cell):
        return re.sub(r"(?m)^", "# ", cell)
    if magic:
        cell = cell.replace("%%", "# %%", 1)
    code = lexing.code_of(cell, lexing.PYTHON)

    def statement(line: re.Match[str]) -> str:
        """Return what replaces a line. One inside brackets or a string may begin with % too, and stays."""
        is_continued = lexing.depth(code, line.start()) > 0 or code.endswith("\\\n", 0, line.start())
        if is_continued or code[line.end(1)] in ' "':
            return line[0]
        return line[1] + (f"pass  # {line['ignored']}" if line["ignored"] else line["target"] or "")

    return _COLAB_DRIVE.sub("# ", _LINE_MAGIC.sub(statement, cell))
