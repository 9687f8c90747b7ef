"""What a Python solution imports that a judge lacks: an editor's unused imports, helper files, and numpy."""

import ast
import posixpath
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from importlib.machinery import PathFinder
from pathlib import Path

from sharkcheck.building import helpers, offers, remarks
from sharkcheck.building.draft import Draft, Edit, Purpose
from sharkcheck.building.languages import PYTHON
from sharkcheck.building.recipes.python_tree import Tree
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _

# Editors add imports of these unasked, on seeing names like `left` or `reverse`.
_NOT_FOR_A_JUDGE = "antigravity idlelib msilib msvcrt nt this tkinter turtle turtledemo winreg winsound"
_NOT_EVERYWHERE = """aifc asynchat asyncore audioop cgi cgitb chunk crypt curses dbm distutils ensurepip fcntl
    grp imghdr imp lib2to3 mailcap nis nntplib ossaudiodev pipes posix pty pwd readline resource smtpd sndhdr
    spwd sunau syslog telnetlib termios tty uu xdrlib"""
_STANDARD = sys.stdlib_module_names | {"pypyjit", "__pypy__"}
_LENT_PACKAGE = "numpy"

Import = ast.Import | ast.ImportFrom


@dataclass
class Imports:
    roots: list[str]
    """The folders in which modules are sought, from the solution's own."""
    edits: list[Edit] = field(default_factory=list)
    helpers: dict[str, Draft] = field(default_factory=dict)
    lent: Path | None = None
    """The folder that holds our own numpy, if the solution uses it."""
    foreign: dict[str, int] = field(default_factory=dict)
    """A sentence for each other package that it needs, with the line."""


def resolve(tree: Tree) -> Imports:
    imports = Imports(_roots(tree))
    statements: list[Import] = [*tree.all(ast.Import), *tree.all(ast.ImportFrom)]
    for node in sorted(statements, key=lambda node: node.lineno):
        kept = [alias for alias in node.names if not _is_left_out(tree, node, alias, imports.roots)]
        for alias in kept:
            _provide(tree, node, alias, imports)
        if kept != node.names:
            node.names = kept
            imports.edits.append(tree.replace(node, ast.unparse(node) if kept else "()"))
    for sentence, line in imports.foreign.items():
        tree.draft.suspicions.append(sentence)
        if imports.lent:  # so the import may well succeed here
            tree.draft.warn(sentence, line)
    return imports


def _roots(tree: Tree) -> list[str]:
    """The solution's folder, and those below it that it puts on `sys.path`, in Python's order."""
    roots = [""]
    for call in tree.all(ast.Call):
        match call.func:
            case ast.Attribute(ast.Attribute(ast.Name("sys"), "path"), "append" | "insert" as method):
                if helpers.is_folder_beside(tree.draft, root := _path_in(call)):
                    at_front = method == "insert" and [*map(ast.unparse, call.args[:1])] == ["0"]
                    roots.insert(0 if at_front else len(roots), root)
    return list(dict.fromkeys(roots))


def _path_in(call: ast.Call) -> str:
    """Its strings, joined: `lib/a` for `os.path.join(os.path.dirname(__file__), "lib", "a")`."""
    constants = [node for node in ast.walk(call) if isinstance(node, ast.Constant)]
    in_order = sorted(constants, key=lambda node: (node.lineno, node.col_offset))
    pieces = "/".join(node.value for node in in_order if isinstance(node.value, str))
    return "/".join(part for part in re.split(r"[/\\]", pieces) if part not in ("", "."))


def _module(node: Import, alias: ast.alias) -> str:
    return alias.name if isinstance(node, ast.Import) else "." * node.level + (node.module or "")


def _package(module: str) -> str:
    return module.partition(".")[0] or module


def _purpose(tree: Tree, node: Import, package: str) -> Purpose:
    """An import at the top level is sure to run. Any other may not, or may be allowed to fail."""
    is_lacking = package not in _STANDARD or package in _NOT_FOR_A_JUDGE.split()
    return "judge" if is_lacking and isinstance(tree.parent[node], ast.Module) else "run"


def _is_left_out(tree: Tree, node: Import, alias: ast.alias, roots: list[str]) -> bool:
    module = _module(node, alias)
    package = _package(module)
    is_doubtful = package not in _STANDARD or package in f"{_NOT_FOR_A_JUDGE} {_NOT_EVERYWHERE}".split()
    if not is_doubtful or _is_used(tree, alias):
        return False
    is_here = package == _LENT_PACKAGE or helpers.gather(
        tree.draft, _files(tree.draft, module, [alias.name], "", roots)
    )
    return offers.unused_import(
        tree.draft, node.lineno, module, "run" if is_here else _purpose(tree, node, package)
    )


def _is_used(tree: Tree, alias: ast.alias) -> bool:
    if alias.name == "*":
        return tree.has_unbound_names
    return tree.reads_import(alias.asname or alias.name.partition(".")[0])


def _provide(tree: Tree, node: Import, alias: ast.alias, imports: Imports) -> None:
    draft, module = tree.draft, _module(node, alias)
    package = _package(module)
    purpose = _purpose(tree, node, package)
    if found := with_imports(draft, _files(draft, module, [alias.name], "", imports.roots), imports.roots):
        if offers.helper_files(draft, node.lineno, found, purpose):
            imports.helpers |= found
            if any(helper.first(rf"\b(?:import|from)\s+{_LENT_PACKAGE}\b") for helper in found.values()):
                imports.lent = _lend(draft, node.lineno, "judge")
    elif package == _LENT_PACKAGE:
        imports.lent = _lend(draft, node.lineno, purpose) or imports.lent
    elif package not in _STANDARD and not tree.enclosing(node, ast.Try):
        imports.foreign[remarks.foreign_module(node.lineno, package)] = node.lineno


def with_imports(draft: Draft, names: Iterable[str], roots: list[str]) -> dict[str, Draft]:
    return helpers.gather(draft, names, partial(_references, draft, roots=roots))


def _root_of(draft: Draft, package: str, roots: list[str]) -> str:
    """The first that has it."""
    paths = {root: posixpath.join(root, package) for root in roots}
    having = (
        root
        for root, path in paths.items()
        if helpers.beside(draft, f"{path}.py") or helpers.is_folder_beside(draft, path)
    )
    return next(having, "") if len(roots) > 1 else ""


def _files(draft: Draft, module: str, names: list[str], folder: str, roots: list[str]) -> Iterator[str]:
    """Yield the files that an import of `names` from `module`, in a file in `folder`, may load."""
    dots = len(module) - len(module.lstrip("."))
    start = posixpath.join(folder, *[".."] * (dots - 1)) if dots else _root_of(draft, _package(module), roots)
    parts = list(filter(None, module.split(".")))
    for path in [
        *(parts[:length] for length in range(1, len(parts) + 1)),
        *([*parts, name] for name in names),
    ]:
        stem = posixpath.join(start, *path)
        yield from (f"{stem}.py", f"{stem}/__init__.py")


def _references(draft: Draft, helper: Draft, folder: str, roots: list[str]) -> Iterator[str]:
    """By pattern, since a helper need not parse. The standard library comes before a file of its name."""
    for found in helper.find(r"(?:\bfrom\s+([\w.]+)\s*)?\bimport\b\s*(\([^()]*\)|[^;\n]*)"):
        names = [part.split()[0] for part in found[2].strip("()").split(",") if part.strip()]
        for module in [found[1]] if found[1] else names:
            if _package(module) not in _STANDARD:
                yield from _files(draft, module, names if found[1] else [], folder, roots)


def _lend(draft: Draft, line: int, purpose: Purpose) -> Path | None:
    note = _("Line {line} imports numpy. It was provided here, but most judges lack it.")
    if not draft.offer(note, line, purpose):
        return None
    found = PathFinder.find_spec(_LENT_PACKAGE)
    if draft.language is not PYTHON or found is None or found.origin is None:
        message = _("Line {line} imports numpy, which only Python has here. Try --language python.")
        raise CannotCheck(message.format(line=line))
    return Path(found.origin).parents[1]
