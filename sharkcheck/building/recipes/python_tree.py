"""A Python solution's syntax tree, with the look-ups that adapting it needs."""

import ast
import builtins
from collections import defaultdict
from itertools import accumulate
from typing import TypeVar

from sharkcheck.building.working_copy import Edit, WorkingCopy

Node = TypeVar("Node", bound=ast.AST)


class Tree:
    def __init__(self, copy: WorkingCopy, module: ast.Module) -> None:
        self.copy = copy
        self.parent: dict[ast.AST, ast.AST] = {}
        self._of_kind: dict[type, list[ast.AST]] = defaultdict(list)
        pending: list[ast.AST] = [module]
        for node in pending:
            self._of_kind[type(node)].append(node)
            for child in ast.iter_child_nodes(node):
                self.parent[child] = node
                pending.append(child)
        self._lines = copy.text.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self._lines)]

        self.uses: dict[str, list[ast.Name]] = {}
        self.assigned = {argument.arg for argument in self.all(ast.arg)}
        for name in self.all(ast.Name):
            if isinstance(name.ctx, ast.Load):
                self.uses.setdefault(name.id, []).append(name)
            else:
                self.assigned.add(name.id)
        self.functions = {node.name for node in self.all(ast.FunctionDef)} | {
            node.name for node in self.all(ast.ClassDef)
        }
        self.imported = {alias.asname or alias.name.partition(".")[0] for alias in self.all(ast.alias)}

    @property
    def has_unbound_names(self) -> bool:
        """Whether some name could only have come from an `import *`."""
        return bool(self.uses.keys() - self.assigned - self.functions - self.imported - vars(builtins).keys())

    def reads_import(self, name: str) -> bool:
        """Return whether an imported name is read, and not merely a variable or function of that name."""
        stores = [each for each in self.all(ast.Name) if each.id == name and isinstance(each.ctx, ast.Store)]
        parameters = [each for each in self.all(ast.arg) if each.arg == name]
        uses = self.uses.get(name, [])
        reading = {*(self.enclosing(use, ast.stmt) for use in uses), *self.all(ast.AugAssign)}
        # None is the module. `board = copy(board)` does not make the name the program's own.
        owners = {self._function(each) for each in stores if self.enclosing(each, ast.stmt) not in reading}
        owners |= set(map(self._function, parameters))
        definitions: list[ast.FunctionDef | ast.ClassDef] = [
            *self.all(ast.FunctionDef),
            *self.all(ast.ClassDef),
        ]
        if None in owners or any(
            each.name == name and isinstance(self.parent[each], ast.Module) for each in definitions
        ):
            return False
        return any(self._function(use) not in owners for use in uses)

    def _function(self, node: ast.AST) -> ast.AST | None:
        """Return the outermost function that a node is in, or None."""
        inner = self.enclosing(node, ast.FunctionDef)
        return inner and (self._function(inner) or inner)

    def all(self, kind: type[Node]) -> list[Node]:
        return [node for node in self._of_kind[kind] if isinstance(node, kind)]

    def enclosing(self, node: ast.AST, kind: type[Node]) -> Node | None:
        while node in self.parent:
            node = self.parent[node]
            if isinstance(node, kind):
                return node
        return None

    def replace(self, node: ast.expr | ast.stmt, text: str) -> Edit:
        if self.enclosing(node, ast.JoinedStr):  # before Python 3.12, places inside an f-string are not exact
            return Edit(0, 0, "")
        end = self._offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
        return Edit(self._offset(node.lineno, node.col_offset), end, text)

    def _offset(self, line: int, column: int) -> int:
        """Return the offset in the text of a place in the tree, which counts columns in bytes."""
        return self._starts[line - 1] + len(self._lines[line - 1].encode()[:column].decode(errors="ignore"))
