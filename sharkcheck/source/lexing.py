"""Telling code from comments and strings, so that nothing is ever sought or changed inside those."""

import re
from typing import NamedTuple


class Syntax(NamedTuple):
    """A language's patterns. An unclosed comment or string runs as far as it can, so matching is linear."""

    comment: str
    string: str
    hole: str | None = None
    """Code inside a string in backquotes."""


def _quoted(quote: str) -> str:
    return rf"{quote}(?:\\.|[^{quote}\\\n])*+{quote}?"


def _long(quote: str) -> str:
    return rf"{quote}(?:\\.|(?!{quote}).)*+(?:{quote})?"


_BLOCK = r"/\*.*?(?:\*/|\Z)"
_SLASHES = rf"//[^\n]*|{_BLOCK}"
_DOUBLE, _SINGLE = _quoted('"'), _quoted("'")
_TRIPLE_DOUBLE, _TRIPLE_SINGLE = _long('"""'), _long("'''")
_CHARACTER = r"'(?:\\.[^'\n]{0,8}|[^'\\\n])'"  # neither 1'000'000 nor a lifetime
_REGULAR_EXPRESSION = r"(?:(?<=[(,=:])|(?<=[(,=:] ))/(?:\\.|[^/\\\n])++/"
_DIRECTIVE = r"^[ \t]*+#(?:\\\n|.)*+"
_DEFINITION = r"^[ \t]*+#[ \t]*+define[ \t]++(\w++)(\([^)\n]*+\))?(.*)"

PYTHON = Syntax(r"#[^\n]*", "|".join((_TRIPLE_DOUBLE, _TRIPLE_SINGLE, _DOUBLE, _SINGLE)))
C = Syntax(
    rf"//(?:\\\n|[^\n])*+|{_BLOCK}",
    "|".join((r'\bR"(?P<fence>\w{0,16})\(.*?(?:\)(?P=fence)"|\Z)', _DOUBLE, _CHARACTER)),
)
JAVA = Syntax(_SLASHES, "|".join((_TRIPLE_DOUBLE, _DOUBLE, _CHARACTER)))
JAVASCRIPT = Syntax(
    rf"\A#![^\n]*|{_SLASHES}",
    "|".join((_long("`"), _DOUBLE, _SINGLE, _REGULAR_EXPRESSION)),
    hole=r"(?<=\$\{)[^{}]*(?=\})",
)
RUST = Syntax(_SLASHES, "|".join((r'\bb?r(?P<fence>#{0,16})".*?(?:"(?P=fence)|\Z)', _long('"'), _CHARACTER)))
GO = Syntax(_SLASHES, "|".join((r"`[^`]*`?", _DOUBLE, _CHARACTER)))


def code_of(text: str, syntax: Syntax) -> str:
    """Return the text with every comment blanked and every string emptied. All else keeps its offset."""
    pattern = f"(?P<comment>{syntax.comment})|{syntax.string}"
    return re.sub(pattern, lambda match: _masked(match, syntax), text, flags=re.DOTALL)


def _masked(match: re.Match[str], syntax: Syntax) -> str:
    text = match[0]
    mask = list(re.sub(r"[^\n]", " ", text))
    if match["comment"] is None:
        mask[0] = '"'
        mask[-1] = mask[-1].replace(" ", '"')
    if syntax.hole and text.startswith("`"):
        for hole in re.finditer(syntax.hole, text):
            mask[hole.start() : hole.end()] = code_of(hole[0], syntax)
    return "".join(mask)


def for_parser(code: str, syntax: Syntax) -> str:
    """Return the result of `code_of` as a parser needs it. All that is left keeps its offset.

    Strings lose their line breaks. Java loses its package and imports, whose names are often illegal. C loses
    its directives, and each use of a macro that is no expression: `rep(i, n)` for the head of a loop becomes
    `for(;;)`, and `FAST_IO` for whole statements an empty one.
    """
    code = re.sub(r'"\s*+"', lambda string: string[0].replace("\n", " "), code)
    if syntax is JAVA:
        return _without(r"\b(?:package|import)\s[^;\n]{0,300};", code)
    return _without_macros(code) if syntax is C else code


def _without(pattern: str, code: str) -> str:
    return re.sub(pattern, lambda found: " " * len(found[0]), code, flags=re.MULTILINE)


def _without_macros(code: str) -> str:
    macros = {}
    for name, bracket, body in re.findall(_DEFINITION, code.replace("\\\n", " "), re.MULTILINE):
        is_whole = body.rstrip("} \t").endswith(";")
        if is_whole or re.match(r"\s*(?:for\b|while\b|$)", body):
            macros[name] = bool(bracket), ";" if is_whole else "for(;;)" * bool(body.strip())
    code = _without(_DIRECTIVE, code)
    pieces, done = [], 0
    for use in re.finditer(r"(\w+)(\s*+\()?", code) if macros else ():
        if use[1] in macros and use.start() >= done:
            has_arguments, stand_in = macros[use[1]]
            if use[2] or not has_arguments:
                end = min(closing(code, use.end() - 1) + 1, len(code)) if has_arguments else use.end(1)
                room = end - use.start()
                pieces += [code[done : use.start()], (stand_in if len(stand_in) <= room else "").ljust(room)]
                done = end
    return "".join(pieces) + code[done:]


def closing(code: str, opening: int) -> int:
    """Return the offset of the bracket that closes the one at `opening`, or the end if there is none."""
    depth = 0
    for bracket in re.compile(r"[][(){}]").finditer(code, opening):
        depth += 1 if bracket[0] in "([{" else -1
        if depth == 0:
            return bracket.start()
    return len(code)


def depth(code: str, offset: int) -> int:
    """Return how many brackets are open at an offset."""
    opened = sum(code.count(bracket, 0, offset) for bracket in "([{")
    return opened - sum(code.count(bracket, 0, offset) for bracket in ")]}")


def arguments(code: str, opening: int, end: int) -> list[slice]:
    """Return the place of each argument between the brackets at `opening` and `end`."""
    found, start, depth = [], opening + 1, 0
    for mark in re.compile(r"[][(){},]").finditer(code, start, end):
        if mark[0] != ",":
            depth += 1 if mark[0] in "([{" else -1
        elif depth == 0:
            found.append(slice(start, mark.start()))
            start = mark.end()
    return [*found, slice(start, end)] if code[start:end].strip() else found
