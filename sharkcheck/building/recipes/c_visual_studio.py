"""Adapting what only Visual Studio and Windows accept."""

import posixpath
import re
import sys
from collections.abc import Iterator, Mapping

from sharkcheck.building import declarations
from sharkcheck.building.recipes import c_headers
from sharkcheck.building.recipes.c_conditions import skipped_lines
from sharkcheck.building.working_copy import Call, Edit, Purpose, WorkingCopy
from sharkcheck.i18n import _
from sharkcheck.report import JudgeWarning

_HEADERS = re.compile(
    r"(stdafx|pch|targetver|sdkddkver|windows|conio|tchar|crtdbg|intrin|io|process|corecrt\w*|sal)\.h", re.I
)
_MACROS = {
    "scanf_s": "=scanf",
    "sscanf_s": "=sscanf",
    "fscanf_s": "=fscanf",
    "printf_s": "=printf",
    "fprintf_s": "=fprintf",
    "fopen_s": "(file,name,mode)=((*(file)=fopen(name,mode))?0:2)",
    "freopen_s": "(file,name,mode,stream)=((*(file)=freopen(name,mode,stream))?0:2)",
    "memcpy_s": "(to,room,from,size)=__builtin_memcpy(to,from,size)",
    "memmove_s": "(to,room,from,size)=__builtin_memmove(to,from,size)",
    "ZeroMemory": "(to,size)=__builtin_memset(to,0,size)",
    "_countof": "(array)=(sizeof(array)/sizeof(*(array)))",
    "__max": "(a,b)=((a)>(b)?(a):(b))",
    "__min": "(a,b)=((a)<(b)?(a):(b))",
    "__int8": "=char",
    "__int16": "=short",
    "__int32": "=int",
    "__int64": "=long long",
    "__forceinline": "=inline",
    "errno_t": "=int",
    "BOOL": "=int",
    "TRUE": "=1",
    "FALSE": "=0",
    "_TCHAR": "=char",
    "_tmain": "=main",
}
_CONSOLE_COMMAND = re.compile(r'"\s*(pause|cls|clear|color|title|mode|chcp)\b', re.IGNORECASE)
_PAUSES = r'(?:\bstd\s*::\s*)?(?<![\w.>])(?:system(?=\s*\(\s*")|_?getche?(?=\s*\(\s*\))|Sleep)'


def adapt_to_run(copy: WorkingCopy) -> None:
    """Handle what compiles but may fail at run time: `void main` in C, and `system("pause")`."""
    _return_from_main(copy, "run")
    for call, line in _pauses(copy, skipped_lines(copy)):
        if command := _CONSOLE_COMMAND.search(copy.text, call.start, call.end):
            complaint = rf"\b{command[1]}: .*not found" + ("|TERM" if command[1] == "clear" else "")
            copy.warnings_by_stderr[complaint] = JudgeWarning(
                "needs-changes", _pause_note().format(line=line), line
            )


def adapt_to_build(copy: WorkingCopy, helpers: Mapping[str, WorkingCopy]) -> list[str]:
    """Adapt the file and its helpers. Return the flags that define what they take for granted."""
    files, flags = [copy, *helpers.values()], []
    own_headers = {posixpath.basename(name) for name in helpers}
    for file in files:
        skipped = skipped_lines(file)
        _fix_headers(file, skipped, own_headers)
        _drop_pauses(file, skipped)
        flags += _definitions(file, skipped, files)
    _return_from_main(copy, "judge")
    return list(dict.fromkeys(flags))


def _fix_headers(copy: WorkingCopy, skipped: set[int], own_headers: set[str]) -> None:
    edits = []
    for directive, header in c_headers.includes(copy):
        if (line := copy.line_at(directive.start())) in skipped:
            continue
        if _HEADERS.fullmatch(header) and not (header in own_headers and directive[1].startswith('"')):
            c_headers.note_dropped(copy, line, header)
            edits.append(Edit(*directive.span(), ""))
        elif directive[1].startswith("<"):
            edits += c_headers.respelled(copy, directive, header)
    copy.apply(edits)


def _drop_pauses(copy: WorkingCopy, skipped: set[int]) -> None:
    """Remove pauses. Outside Windows, a `system` that compiles stays, since it may never be called."""
    is_system_left = sys.platform != "win32" and copy.first(r"<(?:c?stdlib|bits/|iostream)")
    edits = []
    for call, line in _pauses(copy, skipped):
        if not (is_system_left and "system" in call.head[0]):
            copy.warn(_pause_note(), line)
            edits.append(Edit(call.start, call.end, "((void)0)"))
    copy.apply(edits)


def _pause_note() -> str:
    return _("Line {line} pauses or controls the console, which a judge cannot. Remove it before you submit.")


def _pauses(copy: WorkingCopy, skipped: set[int]) -> Iterator[tuple[Call, int]]:
    """Yield each pause with its line, if it is a whole statement, so that its value is not used."""
    calls = list(copy.calls(_PAUSES))
    if not calls:
        return
    statements, defined = _statements(copy), _defined(copy)
    for call in calls:
        line, name = copy.line_at(call.start), call.head[0].rstrip("( \t\n")
        is_console = "system" not in name or _CONSOLE_COMMAND.search(copy.text, call.start, call.end)
        if (
            (call.start, call.end) in statements
            and is_console
            and line not in skipped
            and name not in defined
        ):
            yield call, line


def _statements(copy: WorkingCopy) -> set[tuple[int, int]]:
    """Return the span of each expression whose value is not used."""
    whole = (
        node for statement in copy.tree.find("expression_statement") for node in statement.named_children
    )
    uncast = (node.named_children[-1] if node.type == "cast_expression" else node for node in whole)
    return {(node.start_byte, node.end_byte) for node in uncast}


def _definitions(copy: WorkingCopy, skipped: set[int], files: list[WorkingCopy]) -> list[str]:
    first_lines: dict[str, int] = {}
    for use in copy.find(rf"\b(?:{'|'.join(_MACROS)})\b"):
        if use[0] not in first_lines and (line := copy.line_at(use.start())) not in skipped:
            first_lines[use[0]] = line
    flags = []
    defined = {name for file in files for name in _defined(file)} if first_lines else set()
    for name, line in first_lines.items():
        if name not in defined:
            note = _(
                "Line {line} uses {name}, which only Visual Studio has. It was supplied; a judge lacks it."
            )
            copy.warn(note, line, name=name)
            alias = name
            if name.endswith(("_s", "_t")):  # MinGW's headers declare these, and a macro would garble that
                alias = f"supplied_{name}"
                copy.rename(name, alias, copy.find(rf"\b{name}\b"))
            flags.append(f"-D{alias}{_MACROS[name]}")
    return flags


def _defined(copy: WorkingCopy) -> set[str]:
    """Return the names that the file gives a meaning.

    A local counts only with a value: after a header's macro, `FAST scanf_s(...);` parses as a declaration.
    """
    tree = copy.tree
    nodes = (*tree.outside("compound_statement"), *tree.find("enumerator", "type_definition"))
    names = set(map(tree.of, declarations.c_names(nodes))) - {"_tmain"}
    names |= {found[1] or found[2] for found in copy.find(r"\bdefine\s+(\w+)|\b(\w++)\s*=(?!=)")}
    return names | {"_tmain"} if "main" in names else names


def _return_from_main(copy: WorkingCopy, purpose: Purpose) -> None:
    """Propose `int main`. With `void main`, C++ does not compile, and C exits with an arbitrary status."""
    note = _("Line {line} has void main. It was read as int main, which a judge needs.")
    if not copy.first(r"\bvoid\s+(?:_t)?main\b"):  # spares most files the parser
        return
    tree = copy.tree
    for main in declarations.mains(tree):
        if (void := main.child_by_field_name("type")) and tree.of(void) == "void":
            if copy.propose(note, copy.line_at(void.start_byte), purpose):
                own = tree.outside("lambda_expression", "function_definition", under=main)
                bare = [node for node in own if node.type == "return_statement" and not node.named_children]
                copy.apply([Edit.of(void, "int"), *(Edit.of(node.children[0], "return 0") for node in bare)])
            return
