"""What Jupyter does for a notebook's program, and a judge does not."""

import ast
import re
from collections.abc import Iterator

from sharkcheck.building import offers
from sharkcheck.building.draft import Draft, Edit
from sharkcheck.building.recipes.python_imports import Imports, with_imports
from sharkcheck.building.recipes.python_tree import Tree
from sharkcheck.i18n import _

_RUN = re.compile(r"^[ \t]*(pass)  # %run +(?:-i +)?(?:\./)?(\S+?)(?:\.py)?[ \t]*$", re.MULTILINE)
_EXECUTE = (
    "exec(compile(__import__('pathlib').Path(__file__).parent.joinpath({name!r}).read_bytes(), "
    "{name!r}, 'exec'), globals())"
)


def note(draft: Draft) -> None:
    draft.note(_("The notebook's code cells were joined in order, and line numbers count through them."))
    draft.warn(_("A judge does not take a notebook. Paste its code, without any % or ! lines."))


def shown_value(tree: Tree) -> Iterator[Edit]:
    """Jupyter shows the value of a cell's last expression, unless that is None."""
    last = next(reversed(tree.all(ast.Module)[0].body), None)
    sentence = _("Line {line} leaves it to Jupyter to show the answer. A judge needs print.")
    if isinstance(last, ast.Expr) and tree.draft.offer(sentence, last.lineno, "output"):
        start, end, _text = tree.replace(last, "")
        yield from (Edit(start, start, "__import__('sys').displayhook(("), Edit(end, end, "))"))


def scripts(draft: Draft, imports: Imports) -> Iterator[Edit]:
    """For each `%run` of a file beside it. One that a cell writes has been run already, as that cell."""
    for found in _RUN.finditer(draft.text):
        name = f"{found[2]}.py"
        is_written = re.search(rf"%%(?:write)?file\b.*\b{re.escape(name)}", draft.text)
        files = {} if is_written else with_imports(draft, [name], imports.roots)
        if offers.helper_files(draft, draft.line_at(found.start()), files):
            imports.helpers |= files
            yield Edit(*found.span(1), _EXECUTE.format(name=name))
