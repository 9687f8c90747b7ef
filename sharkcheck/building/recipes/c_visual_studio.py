"""What only Visual Studio and Windows accept."""

import re
import sys
from collections.abc import Iterator

from sharkcheck.building import lexing
from sharkcheck.building.draft import Call, Draft, Edit, Purpose
from sharkcheck.building.recipes import c_headers
from sharkcheck.building.recipes.c_conditions import skipped_lines
from sharkcheck.i18n import _

_HEADERS = re.compile(r"(stdafx|pch|windows|conio|tchar|crtdbg|intrin|io|process|corecrt\w*|sal)\.h", re.I)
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
_PAUSES = r'(?:\bstd\s*::\s*)?(?<![\w.>])(?:system(?=\s*\(\s*")|_?getche?(?=\s*\(\s*\))|Sleep)'


def adapt_to_run(draft: Draft) -> None:
    """For habits that may compile: `void main` in C, and `system("pause")`."""
    _return_from_main(draft, "run")
    for call, line in _pauses(draft, skipped_lines(draft)):
        if _is_sure_to_run(draft, call):
            draft.warn(_pause_note(), line)


def adapt_to_build(draft: Draft) -> list[str]:
    """Return the flags that define what the file takes for granted."""
    skipped = skipped_lines(draft)
    _mend_headers(draft, skipped)
    _drop_pauses(draft, skipped)
    flags = _definitions(draft, skipped)
    _return_from_main(draft, "judge")
    return flags


def _mend_headers(draft: Draft, skipped: set[int]) -> None:
    edits = []
    for directive, header in c_headers.includes(draft):
        if (line := draft.line_at(directive.start())) in skipped:
            continue
        if _HEADERS.fullmatch(header):
            c_headers.note_dropped(draft, line, header)
            edits.append(Edit(*directive.span(), ""))
        elif directive[1].startswith("<"):
            edits += c_headers.respelled(draft, directive, header)
    draft.apply(edits)


def _drop_pauses(draft: Draft, skipped: set[int]) -> None:
    """`system` compiles anywhere, and may never be called. Only on Windows would it print or wait."""
    edits = []
    for call, line in _pauses(draft, skipped):
        is_in_the_way = "system" not in call.head[0] or _is_sure_to_run(draft, call)
        if is_in_the_way:
            draft.warn(_pause_note(), line)
        if is_in_the_way or sys.platform == "win32":
            edits.append(Edit(call.start, call.end, "((void)0)"))
    draft.apply(edits)


def _pause_note() -> str:
    return _("Line {line} pauses or controls the console, which a judge cannot. Remove it before you submit.")


def _is_sure_to_run(draft: Draft, call: Call) -> bool:
    """Whether it is a statement of main itself, under no condition."""
    main = draft.first(r"\b(?:_t)?main\s*\([^()]*\)\s*\{")
    is_in_main = main is not None and main.end() <= call.start < lexing.closing(draft.code, main.end() - 1)
    is_nested = lexing.depth(draft.code, call.start) > 1 or draft.code[: call.start].rstrip().endswith(")")
    return is_in_main and not is_nested


def _pauses(draft: Draft, skipped: set[int]) -> Iterator[tuple[Call, int]]:
    """Only whole statements: their value is not wanted."""
    for call in draft.calls(_PAUSES):
        line, name = draft.line_at(call.start), call.head[0].rstrip("( \t\n")
        is_statement = draft.code[: call.start].rstrip().endswith((";", "{", "}", ")")) and re.match(
            r"\s*;", draft.code[call.end :]
        )
        is_console = "system" not in name or re.search(
            r'"\s*(pause|cls|clear|color|title|mode|chcp)\b', draft.text[call.start : call.end], re.I
        )
        if is_statement and is_console and line not in skipped and not _is_defined(draft, name):
            yield call, line


def _definitions(draft: Draft, skipped: set[int]) -> list[str]:
    first_lines: dict[str, int] = {}
    for use in draft.find(rf"\b(?:{'|'.join(_MACROS)})\b"):
        if use[0] not in first_lines and (line := draft.line_at(use.start())) not in skipped:
            first_lines[use[0]] = line
    flags = []
    for name, line in first_lines.items():
        if not _is_defined(draft, name):
            note = _(
                "Line {line} uses {name}, which only Visual Studio has. It was supplied; a judge lacks it."
            )
            draft.warn(note, line, name=name)
            flags.append(f"-D{name}{_MACROS[name]}")
    return flags


def _is_defined(draft: Draft, name: str) -> bool:
    definitions = (
        rf"\b(?:define|using)\s+{name}\b",
        rf"\btypedef\b[^;]*\b{name}\s*[;,\[]",
        rf"\benum\b[^;]*\b{name}\b",
        rf"\b(?:int|void|bool|char|long|auto)\s+{name}\s*[(=]" if name != "_tmain" else r"\bmain\s*\(",
        rf"\b{name}\s*=[^=]",
    )
    return draft.first("|".join(definitions)) is not None


def _return_from_main(draft: Draft, purpose: Purpose) -> None:
    """With `void main`, C++ does not compile, and C ends with whatever status was left lying about."""
    found = draft.first(r"\b(void)\s+(?:_t)?main\s*\([^()]*\)\s*\{")
    note = _("Line {line} has void main. It was read as int main, which a judge needs.")
    if found is None or not draft.offer(note, draft.line_at(found.start()), purpose):
        return
    start, end = found.end(), lexing.closing(draft.code, found.end() - 1)
    lambdas = [
        range(head.end(), lexing.closing(draft.code, head.end() - 1))
        for head in re.compile(r"\]\s*(?:\([^()]*\))?[\w\s>-]*\{").finditer(draft.code, start, end)
    ]
    returns = [
        Edit(*bare.span(), "return 0")
        for bare in re.compile(r"\breturn(?=\s*;)").finditer(draft.code, start, end)
        if not any(bare.start() in body for body in lambdas)
    ]
    draft.apply([Edit(*found.span(1), "int"), *returns])
