"""Why a file is not one whole solution: causes that can be seen in its text.

A wrong cause is worse than none, so each test here asks for more than it strictly must.
"""

import re
from collections.abc import Iterator

from sharkcheck.building.draft import Draft
from sharkcheck.i18n import _

_READS = re.compile(
    r"(?i)stdin|scan|getc|gets|read|input|\b(?:cin|open|System\s*\.\s*in)\b|standard_?stream|FileDesc"
)
_PRINTS = re.compile(
    r"(?i)print|displayhook|stdout|write|\bf?put|\b(?:cout|console|log|System\s*\.\s*out)\b|standard_?stream"
)
_READ_CALL = r"(?:\binput\w*|\bread\w*|\.next\w*|\bnext(?:Int|_int)|\.shift)\s*\("
_ANY_READ = re.compile(rf"{_READ_CALL}|\bcin\s*>>|(?i:scanf?)(?:_s)?\s*\(")
_PYTHON_READ = re.compile(r"^(?!.*\b(?:def|lambda|return)\b).*\b(?:input|readline|read)\s*\(\s*\)")
_PYTHON_ENDING = re.compile(r"print\s*\(|(?:main|solve|solution)\s*\(\s*\)|if __name__")
_COUNT = r"(?i:t|tc|tcs|tn|tests?|cases?|t(?:est)?_?(?:case|num|count|cnt)s?|n(?:um)?_?(?:test|case|tc)\w*)"
_COUNT_READ = (
    rf"\b({_COUNT})\s*=(?![^;\n]{{0,200}}\bsplit\b)[^=;\n]{{0,200}}?{_READ_CALL}[^;\n]*"
    rf"|\bcin\s*>>\s*({_COUNT})\s*;"
    rf'|\b(?:scanf(?:_s)?|F?[sS]can\w*)\s*\((?:\s*(?:"\s*"|\w+)\s*,)*\s*&({_COUNT})\s*\)'
)
_COUNT_IN_LOOP = rf"^for \w+ in range\((?:1, *)?(?:1 *\+ *)?int\([\w.]*{_READ_CALL}\)(?:\.r?strip\(\))?\)"
_MAIN = r"\b(?:int|void|signed|int32_t|fn|func)\s+main\s*\([^()]*\)(?:\s*throws[\w\s,.]*)?\s*\{"
_RUNS_SOMETHING = r"^(?:(?:for|while|if|with|try)\b|\(|[\w.]+\s*\()"
_SHORTEST_SOLUTION = 15
"""Lines of code."""


def of_rejected(draft: Draft) -> list[str]:
    """For a file that does not compile."""
    return [*_markdown(draft), *_prose(draft), *_merge_conflict(draft), *_several_solutions(draft)][:1]


def of_built(draft: Draft) -> list[str]:
    """For a program that fails the samples."""
    return [*_several_solutions(draft), *_test_count(draft), *_unfinished(draft)]


def could_stand_alone(draft: Draft) -> bool:
    """Whether a file has what any solution has: a main, or a top level that runs, reads and prints."""
    if draft.language.recipe in ("python", "javascript"):
        return bool(_READS.search(draft.code) and _PRINTS.search(draft.code) and draft.first(_RUNS_SOMETHING))
    return draft.first(_MAIN) is not None


def _markdown(draft: Draft) -> Iterator[str]:
    if fence := re.search(r"^```", draft.text, re.MULTILINE):
        sentence = _("The file seems to be Markdown: line {line} is a code fence. Save the code alone.")
        yield sentence.format(line=draft.line_at(fence.start()))


def _prose(draft: Draft) -> Iterator[str]:
    lines = [line for _number, line in _lines_of_code(draft)]
    worded = [line for line in lines if not line.isascii() or len(line.split()) >= 4]
    if (
        sum(not re.search(r"[;{}=]|[a-z][(\[]|^\s*(?:for|if|while|from)\b", line) for line in worded)
        > len(lines) / 2
    ):
        yield _("The file seems to hold notes, not a program.")


def _lines_of_code(draft: Draft) -> list[tuple[int, str]]:
    return [(number, line) for number, line in enumerate(draft.code.split("\n"), 1) if line.strip('" \t')]


def _merge_conflict(draft: Draft) -> Iterator[str]:
    if marker := draft.first(r"^<{7} "):
        sentence = _("Line {line} begins a merge conflict that was never resolved. Keep one version.")
        yield sentence.format(line=draft.line_at(marker.start()))


def _several_solutions(draft: Draft) -> Iterator[str]:
    if draft.language.recipe == "python":
        lines = _python_beginnings(draft)
    elif draft.language.recipe == "javascript":
        lines = [
            draft.line_at(read.start())
            for read in draft.find(r"^(?:const|let|var)\b.*\b(?:readFileSync|createInterface)\b")
        ]
    else:
        lines = [draft.line_at(main.start()) for main in draft.find(_MAIN)]
        lines = [] if draft.first(r"^[ \t]*#\s*(?:else|elif|if\s+0)\b") else lines
    if len(lines) > 1:
        sentence = _("The file seems to hold several solutions (see lines {lines}). Keep one to a file.")
        yield sentence.format(lines=", ".join(map(str, lines[:5])))


def _python_beginnings(draft: Draft) -> list[int]:
    """Where reading starts in each long part of the file that ends by printing."""
    parts: list[list[tuple[int, str]]] = [[]]
    for number, line in _lines_of_code(draft):
        parts[-1].append((number, line))
        if _PYTHON_ENDING.match(line) and len(parts[-1]) >= _SHORTEST_SOLUTION:
            parts.append([])
    reads = [
        [number for number, line in part if _PYTHON_READ.search(line)]
        for part in parts
        if len(part) >= _SHORTEST_SOLUTION
    ]
    # One solution may read in two places and print in between, but not the same way in both.
    alike = len({len(numbers) for numbers in reads}) == 1
    return [numbers[0] for numbers in reads if numbers] if alike or _defines_twice(draft) else []


def _defines_twice(draft: Draft) -> bool:
    functions = [found[1] for found in draft.find(r"^def\s+(\w+)")]
    return len(set(functions)) < len(functions)


def _test_count(draft: Draft) -> Iterator[str]:
    counts = (read for read in draft.find(_COUNT_READ)[:10] if _is_looped_over(draft, read))
    if count := draft.first(_COUNT_IN_LOOP) or next(counts, None):
        yield _(
            "Line {line} seems to read a number of test cases, as on SWEA. "
            "This problem has one case to an input, with no such number."
        ).format(line=draft.line_at(count.start()))


def _is_looped_over(draft: Draft, read: re.Match[str]) -> bool:
    """Whether a loop runs as many times as was read, before anything else is."""
    name = next(filter(None, read.groups()))
    loop = re.compile(r"\b(?:for|while)\b.*").search(draft.code, read.end())
    if loop is None or _ANY_READ.search(draft.code, read.end(), loop.start()):
        return False
    is_the_counter = re.search(rf"(?:for|int|let)\W+{name}\s*(?:=|in\b)", loop[0])
    return not is_the_counter and bool(re.search(rf"\b{name}\b(?![.\[])", loop[0]))


def _unfinished(draft: Draft) -> Iterator[str]:
    reads, prints = _READS.search(draft.code), _PRINTS.search(draft.code)
    if function := _never_called(draft):
        yield _(
            "The function {name} on line {line} is never called. "
            "A solution must read standard input and print the answer by itself."
        ).format(name=function[1], line=draft.line_at(function.start()))
    elif not reads and not prints:
        yield _("The program neither reads the input nor prints anything. It seems unfinished.")
    elif not reads:
        yield _("The program never reads the input.")
    elif not prints:
        yield _("The program never prints anything. It seems unfinished.")


def _never_called(draft: Draft) -> re.Match[str] | None:
    """The function that should run it all, in a language that has no main of its own."""
    functions = draft.find(r"^(?:def|function)\s+(solution|solve|main)\s*\(")
    is_called = any(len(draft.find(rf"\b{function[1]}\b")) > 1 for function in functions)
    runs_anyway = draft.first(r"^(?:print|console\.log)\s*\(") or any(
        re.search(rf"{{[^}}\n]*\b{function[1]}\(", draft.text) for function in functions
    )
    return functions[0] if functions and not is_called and not runs_anyway else None
