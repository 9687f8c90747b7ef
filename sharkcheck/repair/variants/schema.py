"""One text that holds many edits of a C, C++ or Java program. Mutation testing calls this a mutant schema.

Each site asks the driver which of its alternatives to run, and 0 is the original:

    { if (!at(7)) { best = sum; } else if (picks[7] == 1) { best += sum; } else if ... }

`at` also counts a step and notes that the site was reached, which gives the budget and the coverage.
Each alternative has lines of its own, so a compiler's error tells which edit to leave out.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from sharkcheck.repair.edit import Edit, Replacement
from sharkcheck.repair.nodes import Code, Node, condition
from sharkcheck.repair.variants.sites import Site

_DECLARATIONS = "int sharkcheck_at(int); extern int sharkcheck_picks[];\n"
_COPY = "template <class T> T& sharkcheck_copy(const T& value, T&& copy = T()) { return copy = value; }\n"
"""Stands in for passing by value, since a parameter cannot be switched."""
_DEFAULTS = {
    "boolean": "false",
    **dict.fromkeys(("byte", "short", "int", "long", "char", "float", "double"), "0"),
}


class Origin(NamedTuple):
    """What a piece of the schema was made from."""

    offset: int
    site: Site | None = None
    alternative: str | None = None


Piece = tuple[str, Origin]


class Schema:
    def __init__(self, code: Code, edits: Mapping[Edit, Mapping[Site, str]]) -> None:
        self._code, self._edits, self._is_java = code, edits, code.grammar == "java"
        self._at, self._picks = (
            ("sharkcheck.Driver." if self._is_java else "sharkcheck_") + name for name in ("at", "picks")
        )
        self._alternatives: dict[Site, dict[str, int]] = {site: {} for site in _loop_tests(code)}
        self._users: dict[Site | None, list[Edit]] = defaultdict(list)
        for edit, alternatives in edits.items():
            for site, text in alternatives.items():
                self._users[site].append(edit)
                known = self._alternatives.setdefault(site, {})
                known.setdefault(text, len(known) + 1)
        self._sites = sorted(self._alternatives, key=_outermost_first)
        self._numbers = {site: number for number, site in enumerate(self._sites, 1)}
        self._adjustments = sorted(_for_java(code) if self._is_java else _for_c(code))
        pieces = list(self._whole())
        self.text = re.sub(
            r"\bSystem\s*\.\s*exit\b", "sharkcheck.Driver.exit", "".join(text for text, _origin in pieces)
        )
        self._origins: dict[int, set[Origin]] = defaultdict(set)
        line = 1
        for text, origin in pieces:
            for nth, part in enumerate(text.split("\n")):
                if part.strip():
                    self._origins[line + nth].add(origin)
            line += text.count("\n")

    def picks(self, edits: Iterable[Edit]) -> list[int]:
        """Return how the driver is told of these edits: the number of each site, then of its alternative."""
        chosen = (each for edit in edits for each in self._edits[edit].items())
        return [
            number
            for site, text in chosen
            for number in (self._numbers[site], self._alternatives[site][text])
        ]

    def lines(self, reached: Iterable[int]) -> frozenset[int]:
        """Return the lines of the edits that have these sites."""
        return frozenset(
            edit.line for number in reached if number for edit in self._users[self._sites[number - 1]]
        )

    def edits_on(self, line: int, *, of_its_site: bool) -> set[Edit]:
        """Return the edits that a line of the schema is for, or all that share a site with them."""
        origins = self._origins[line]
        exact = {origin for origin in origins if origin.alternative is not None} or origins
        return {
            edit
            for _offset, site, text in exact
            for edit in self._users.get(site, ())
            if site and (of_its_site or text in (None, self._edits[edit][site]))
        }

    def offset_of(self, line: int) -> int:
        """Return where in the program a line of the schema is from."""
        return max((origin.offset for origin in self._origins[line]), default=0)

    def _whole(self) -> Iterator[Piece]:
        code = self._code
        # In C a global's first value must be constant, so the version with sites is copied over it.
        values = [node for node in _globals(code) if any(_is_in(site, node) for site in self._sites)]
        others = [site for site in self._sites if not any(_is_in(site, node) for node in values)]
        yield "" if self._is_java else _DECLARATIONS + _COPY * (code.grammar == "cpp"), Origin(0)
        yield from self._range(0, len(code.text), others, None)
        for nth, node in enumerate(values):
            name, origin = node.children[0].find("name")[0].text, Origin(node.start)
            yield f"\n__attribute__((constructor(102))) static void sharkcheck_{nth}(void) {{", origin
            yield f" __typeof__({name}) sharkcheck_value = ", origin
            value = node.children[-1]
            yield from self._range(
                value.start, value.end, [site for site in self._sites if _is_in(site, node)], None
            )
            yield f"; __builtin_memcpy(&{name}, &sharkcheck_value, sizeof {name}); }}\n", origin

    def _range(self, start: int, end: int, sites: list[Site], around: Site | None) -> Iterator[Piece]:
        """Yield a part of the program with the sites that are in it, which are sorted outermost first."""
        nth = 0
        while nth < len(sites):
            site = sites[nth]
            past = next((at for at in range(nth + 1, len(sites)) if not site.holds(sites[at])), len(sites))
            yield from self._original(start, site.start, around)
            yield from self._switch(site, self._range(site.start, site.end, sites[nth + 1 : past], site))
            start, nth = site.end, past
        yield from self._original(start, end, around)

    def _original(self, start: int, end: int, around: Site | None) -> Iterator[Piece]:
        for adjustment in self._adjustments:
            if start <= adjustment.start < adjustment.end <= end:
                yield (
                    self._code.text[start : adjustment.start] + adjustment.text,
                    Origin(adjustment.start, around),
                )
                start = adjustment.end
        for line in self._code.text[start:end].splitlines(keepends=True):
            yield line, Origin(start, around)
            start += len(line)

    def _switch(self, site: Site, original: Iterable[Piece]) -> Iterator[Piece]:
        number, origin = self._numbers[site], Origin(site.start, site)
        unedited, pick = f"{self._at}({number}) == 0", f"{self._picks}[{number}]"
        head, tail, each, foot = {
            "gap": (f"\nif ({unedited}) {{", "}", "\nelse if ({pick} == {nth}) {{ {text}\n}}", "\n"),
            "statement": (f"{{ if ({unedited}) {{", "}", "\nelse if ({pick} == {nth}) {{ {text}\n}}", "\n}"),
            "condition": (f"({unedited} && (", ")", "\n|| {pick} == {nth} && ({text}\n)", "\n)"),
        }.get(site.form, (f"({unedited} ? (", ")", "\n: {pick} == {nth} ? ({text}\n)", "\n: ({last}))"))
        last = self._code.text[site.start : site.end]
        if site.form == "effect" and self._is_java:
            head, foot = f"sharkcheck.Driver.ignore({head}", f"{foot})"
        if site.form == "macro":
            each, foot = each.replace("\n", " "), foot.replace("\n", " ")
        yield head, origin
        yield from original
        yield tail, origin
        for text, nth in self._alternatives[site].items():
            counted = re.sub(r"\bwhile\s*\(", f"while ({self._at}(0) == 0 && ", text)
            yield each.format(pick=pick, nth=nth, text=counted), Origin(site.start, site, text)
        yield foot.replace("{last}", last), origin


def _outermost_first(site: Site) -> tuple[int, bool, int]:
    return site.start, site.form != "gap", -site.end


def _is_in(site: Site, node: Node) -> bool:
    return node.start <= site.start and site.end <= node.end


def _loop_tests(code: Code) -> list[Site]:
    """Return a site for the condition of each loop, so that one that never ends runs out of steps."""
    tests = filter(None, map(condition, code.find("loop")))
    return [Site(test.start, test.end, "condition") for test in tests]


def _globals(code: Code) -> list[Node]:
    return [node for node in code.find("declarator") if code.grammar == "c" and not node.inside("function")]


def _for_c(code: Code) -> Iterator[Replacement]:
    """Yield what lets a table that was constant be given other values. Other constants may size an array."""
    for word in code.find("type_qualifier"):
        declaration = word.parent
        if (
            declaration
            and declaration.kind == "declaration"
            and declaration.find("row")
            and word.text.startswith("const")
        ):
            yield Replacement(word.start, word.end, "")


def _for_java(code: Code) -> Iterator[Replacement]:
    """Yield what keeps javac from rejecting an edit for a path on which something is not set or returned."""
    for function in code.find("function"):
        result, body = function["type"], function["body"]
        if result and body and result.text != "void":
            yield Replacement(body.start, body.start + 1, "{ if (true) {")
            yield Replacement(body.end - 1, body.end, "} throw new Error(); }")
    for declaration in code.find("declaration"):
        unset = [each for each in declaration.children if each.kind == "declarator" and not each["value"]]
        for modifiers in declaration.find("modifiers")[:1] if unset else ():
            yield from (
                Replacement(start, end, "") for start, end, text in modifiers.tokens if text == "final"
            )
        if declaration.type == "local_variable_declaration" and (written := declaration["type"]):
            for each in unset:
                value = "null" if each["dimensions"] else _DEFAULTS.get(written.text, "null")
                yield Replacement(each.start, each.end, f"{each.text} = {value}")
