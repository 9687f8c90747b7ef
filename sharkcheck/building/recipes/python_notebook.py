"""What Jupyter does for a notebook's program, and a judge does not."""

import ast
import re
from collections.abc import Iterator

from sharkcheck.building import proposals
from sharkcheck.building.recipes.python_imports import Imports, with_imports
from sharkcheck.building.recipes.python_tree import Tree
from sharkcheck.building.working_copy import Edit, WorkingCopy
from sharkcheck.i18n import _

_RUN = re.compile(r"^[ \t]*(pass)  # %run +(?:-i +)?(?:\./)?(\S+?)(?:\.py)?[ \t]*$", re.MULTILINE)
_EXECUTE = (
    "exec(compile(__import__('pathlib').Path(__file__).parent.joinpath({name!r}).read_bytes(), "
    "{name!r}, 'exec'), globals())"
)


def note(copy: WorkingCopy) -> None:
    copy.note(_("The notebook's code cells were joined in order, and line numbers count through them."))
    copy.warn(_("A judge does not take a notebook. Paste its code, without any % or ! lines."))


def shown_value(tree: Tree) -> Iterator[Edit]:
    """Propose to print the last expression's value unless it is None, as Jupyter does. Yield the edits."""
    last = next(reversed(tree.all(ast.Module)[0].body), None)
    sentence = _("Line {line} leaves it to Jupyter to show the answer. A judge needs print.")
    if isinstance(last, ast.Expr) and tree.copy.propose(sentence, last.lineno, "output"):
        start, end, _text = tree.replace(last, "")
        yield from (Edit(start, start, "__import__('sys').displayhook(("), Edit(end, end, "))"))


def scripts(copy: WorkingCopy, imports: Imports) -> Iterator[Edit]:
    """Yield an edit for each `%run` of a file beside the notebook, unless a cell wrote that file."""
    for found in _RUN.finditer(copy.text):
        name = f"{found[2]}.py"
        is_written = re.search(rf"%%(?:write)?file\b.*\b{re.escape(name)}", copy.text)
        files = {} if is_written else with_imports(copy, [name], imports.roots)
        if proposals.helper_files(copy, copy.line_at(found.start()), files):
            imports.helpers |= files
            yield Edit(*found.span(1), _EXECUTE.format(name=name))
