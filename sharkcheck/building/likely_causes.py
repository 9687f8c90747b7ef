"""Likely causes that show in a file's text: it is not one whole solution, or is for another input format.

They are shown only if the file does not compile or fails the samples. A wrong cause is worse than none, so
each test here asks for more evidence than it strictly needs.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sharkcheck.building import declarations
from sharkcheck.building.working_copy import WorkingCopy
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
_MAIN = r"\b(?:fn|func)\s+main\s*\([^()]*\)\s*\{"
_RUNS_SOMETHING = r"^(?:(?:for|while|if|with|try)\b|\(|[\w.]+\s*\()"
_SHORTEST_SOLUTION = 15
"""Lines of code."""
_OPENS_WITH_A_COUNT = r"\s*\d+[ \t\r]*\n"
_EMPTY = r"\s*\Z"


class LikelyCause(NamedTuple):
    message: str
    unless_input: str | None = None
    """A pattern. For a problem with an input that starts like this, the program may be right as it is."""
    line: int | None = None


def messages_for(causes: Iterable[LikelyCause], inputs: Sequence[str]) -> tuple[str, ...]:
    """Return the messages of the causes that hold for a problem with these inputs."""
    return tuple(
        message
        for message, unless_input, _line in causes
        if not (unless_input and any(re.match(unless_input, text) for text in inputs))
    )


def for_compile_error(copy: WorkingCopy) -> list[str]:
    """Return the likeliest reason why a file is not a program at all, if there is one."""
    return [*_markdown(copy), *_prose(copy), *_merge_conflict(copy), *_several_solutions(copy)][:1]


def for_failed_samples(copy: WorkingCopy) -> list[LikelyCause]:
    """Return the causes to show if the program fails the samples."""
    return [
        *map(LikelyCause, _several_solutions(copy)),
        *_test_count(copy),
        *_unfinished(copy),
    ]


def could_stand_alone(copy: WorkingCopy) -> bool:
    """Return whether a file looks like a solution: it has a main, or a top level that reads and prints."""
    if copy.language.recipe in ("python", "javascript"):
        return bool(_READS.search(copy.code) and _PRINTS.search(copy.code) and copy.first(_RUNS_SOMETHING))
    return bool(_lines_of_mains(copy))


def _lines_of_mains(copy: WorkingCopy) -> list[int]:
    if copy.language.grammar is None:
        return [copy.line_at(main.start()) for main in copy.find(_MAIN)]
    return [copy.line_at(main.start_byte) for main in declarations.mains(copy.tree)]


def _markdown(copy: WorkingCopy) -> Iterator[str]:
    if fence := re.search(r"^```", copy.text, re.MULTILINE):
        sentence = _("The file seems to be Markdown: line {line} is a code fence. Save the code alone.")
        yield sentence.format(line=copy.line_at(fence.start()))


def _prose(copy: WorkingCopy) -> Iterator[str]:
    lines = [line for _number, line in _lines_of_code(copy)]
    worded = [line for line in lines if not line.isascii() or len(line.split()) >= 4]
    if (
        sum(not re.search(r"[;{}=]|[a-z][(\[]|^\s*(?:for|if|while|from)\b", line) for line in worded)
        > len(lines) / 2
    ):
        yield _("The file seems to hold notes, not a program.")


def _lines_of_code(copy: WorkingCopy) -> list[tuple[int, str]]:
    return [(number, line) for number, line in enumerate(copy.code.split("\n"), 1) if line.strip('" \t')]


def _merge_conflict(copy: WorkingCopy) -> Iterator[str]:
    if marker := copy.first(r"^<{7} "):
        sentence = _("Line {line} begins a merge conflict that was never resolved. Keep one version.")
        yield sentence.format(line=copy.line_at(marker.start()))


def _several_solutions(copy: WorkingCopy) -> Iterator[str]:
    if copy.language.recipe == "python":
        lines = _python_beginnings(copy)
    elif copy.language.recipe == "javascript":
        lines = [
            copy.line_at(read.start())
            for read in copy.find(r"^(?:const|let|var)\b.*\b(?:readFileSync|createInterface)\b")
        ]
    else:
        has_variants = copy.first(r"^[ \t]*#\s*(?:else|elif|if\s+0)\b")
        lines = [] if has_variants or copy.code.count("main") < 2 else _lines_of_mains(copy)
    if len(lines) > 1:
        sentence = _("The file seems to hold several solutions (see lines {lines}). Keep one to a file.")
        yield sentence.format(lines=", ".join(map(str, lines[:5])))


def _python_beginnings(copy: WorkingCopy) -> list[int]:
    """Return the line where reading starts in each long part of the file that ends by printing."""
    parts: list[list[tuple[int, str]]] = [[]]
    for number, line in _lines_of_code(copy):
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
    return [numbers[0] for numbers in reads if numbers] if alike or _defines_twice(copy) else []


def _defines_twice(copy: WorkingCopy) -> bool:
    functions = [found[1] for found in copy.find(r"^def\s+(\w+)")]
    return len(set(functions)) < len(functions)


def _test_count(copy: WorkingCopy) -> Iterator[LikelyCause]:
    counts = (read for read in copy.find(_COUNT_READ)[:10] if _is_looped_over(copy, read))
    if count := copy.first(_COUNT_IN_LOOP) or next(counts, None):
        sentence = _(
            "Line {line} seems to read a number of test cases, as on SWEA. "
            "This problem has one case to an input, with no such number."
        )
        line = copy.line_at(count.start())
        yield LikelyCause(sentence.format(line=line), _OPENS_WITH_A_COUNT, line)


def _is_looped_over(copy: WorkingCopy, read: re.Match[str]) -> bool:
    """Return whether a loop runs as many times as the number read, before anything else is read."""
    name = next(filter(None, read.groups()))
    loop = re.compile(r"\b(?:for|while)\b.*").search(copy.code, read.end())
    if loop is None or _ANY_READ.search(copy.code, read.end(), loop.start()):
        return False
    is_the_counter = re.search(rf"(?:for|int|let)\W+{name}\s*(?:=|in\b)", loop[0])
    return not is_the_counter and bool(re.search(rf"\b{name}\b(?![.\[])", loop[0]))


def _unfinished(copy: WorkingCopy) -> Iterator[LikelyCause]:
    reads, prints = _READS.search(copy.code), _PRINTS.search(copy.code)
    if function := _never_called(copy):
        sentence = _(
            "The function {name} on line {line} is never called. "
            "A solution must read standard input and print the answer by itself."
        )
        line = copy.line_at(function.start())
        yield LikelyCause(sentence.format(name=function[1], line=line), line=line)
    elif not reads and not prints:
        yield LikelyCause(_("The program neither reads the input nor prints anything. It seems unfinished."))
    elif not reads:
        yield LikelyCause(_("The program never reads the input."), _EMPTY)
    elif not prints:
        yield LikelyCause(_("The program never prints anything. It seems unfinished."))


def _never_called(copy: WorkingCopy) -> re.Match[str] | None:
    """Return the entry function of a Python or JavaScript file, if nothing calls it."""
    functions = copy.find(r"^(?:def|function)\s+(solution|solve|main)\s*\(")
    is_called = any(len(copy.find(rf"\b{function[1]}\b")) > 1 for function in functions)
    runs_anyway = copy.first(r"^(?:print|console\.log)\s*\(") or any(
        re.search(rf"{{[^}}\n]*\b{function[1]}\(", copy.text) for function in functions
    )
    return functions[0] if functions and not is_called and not runs_anyway else None
