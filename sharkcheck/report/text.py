"""A report laid out as text.

Parts of the text carry a role, such as "heading" or "verdict". `str(report)` drops the roles, and the
terminal's renderer gives each a colour.
"""

from collections.abc import Iterator
from io import StringIO
from textwrap import indent

from rich.console import Console
from rich.text import Text

from sharkcheck.drawing.escaping import plain
from sharkcheck.drawing.lines import excerpt, one_line
from sharkcheck.drawing.pictures import side_by_side
from sharkcheck.drawing.signs import without_arrows
from sharkcheck.i18n import _, ngettext
from sharkcheck.problem.picture import differences
from sharkcheck.report import outputs, repairs
from sharkcheck.report.data import (
    Counterexample,
    Diagnosis,
    Divergence,
    Explanation,
    Fault,
    FirstDifference,
    Report,
)
from sharkcheck.report.verdicts import cause, headline, other_notes, verdict_name, warning_title

Block = list[Text]
"""Lines that belong together. One that is `no_wrap` is printed exactly as it is."""

MOST_FAULTS = 5
LONGEST_SLOWEST = 150
LONGEST_SUMMARY = 240
"""pytest cuts the middle out of a longer repr."""


def layout(report: Report, width: int = 80, arrows: bool = True) -> Text:
    """Return the whole report, with its prose wrapped to `width` columns."""
    return _joined([*_blocks(report, arrows), _repair(report)], width)


def repair_layout(report: Report, width: int) -> Text:
    """Return the end of `layout`: the repair, or why there is none. It may be empty."""
    return _joined([_repair(report)], width)


def _joined(blocks: list[Block], width: int) -> Text:
    console = Console(file=StringIO())  # rich wants one to wrap text with
    return Text("\n\n").join(
        Text("\n").join(line for text in block for line in _wrapped(text, width, console))
        for block in blocks
        if block
    )


def summary(report: Report) -> str:
    """Return one short line, with the verdict and the counterexample first."""
    parts: list[str] = [report.verdict]
    if example := report.counterexample:
        expected, got = excerpt(example.expected, 25, example.got), excerpt(example.got, 25, example.expected)
        parts += [f"input={excerpt(example.input, 100)!r}", f"expected={expected!r}", f"got={got!r}"]
    if (report.diagnosis and report.diagnosis.misreadings) or report.faults or not example:
        parts += [f"cause={why!r}" for why in [cause(report)] if why]
    parts += [f"path={report.path!r}", f"problem={report.problem!r}", f"cases={report.cases}"]
    return f"<Report {excerpt(' '.join(parts), LONGEST_SUMMARY - len('<Report ...>'))}>"


def _wrapped(text: Text, width: int, console: Console) -> Iterator[Text]:
    """Wrap prose with a hanging indent, and without the trailing spaces that padding would add."""
    if text.no_wrap:
        yield text
        return
    margin = len(text.plain) - len(text.plain.lstrip(" -"))
    for index, line in enumerate(text[margin:].wrap(console, max(20, width - margin))):
        line.rstrip()
        yield Text(" " * margin if index else text.plain[:margin]) + line


def _blocks(report: Report, arrows: bool) -> Iterator[Block]:
    yield _title(report)
    yield _warnings(report)
    if report.counterexample:
        yield from _counterexample(report.counterexample)
    yield from map(_fault, report.faults[:MOST_FAULTS])
    if report.diagnosis:
        yield from _diagnosis(report.diagnosis, arrows)
    yield _cost(report)
    yield _list(_("What the cases reached"), report.reached_in_words)
    yield _list(_("Notes"), other_notes(report))
    yield _footer(report)


def _prose(text: str, style: str = "") -> Text:
    return Text(plain(text), style)


def _verbatim(text: str, margin: str = "") -> Text:
    return Text(indent(plain(text.rstrip("\n").expandtabs(4), keep="\n"), margin), no_wrap=True)


def _list(title: str, items: tuple[str, ...]) -> Block:
    return [_prose(title, "heading"), *(_prose(f"- {item}") for item in items)] if items else []


def _title(report: Report) -> Block:
    title = Text.assemble(plain(report.path), ": ", (verdict_name(report), "verdict"), no_wrap=True)
    if report.title:
        title.append(f" ({plain(report.title)})")
    says_more = report.verdict in ("passed", "extra-output")
    return [title, _prose(headline(report))] if says_more else [title]


def _warnings(report: Report) -> Block:
    items = [
        Text.assemble("- ", (warning_title(warning.kind), "warning"), ": ", plain(warning.message))
        for warning in report.warnings
    ]
    return [_prose(_("Warnings: a judge might reject it"), "warnings"), *items] if items else []


def _counterexample(example: Counterexample) -> Iterator[Block]:
    yield [_prose(_("Input"), "heading"), *_shortened(example.input)]
    if outputs.line_count(example.expected) > 1:
        yield _many_lines(example)
        return
    expected, got = outputs.line_at(example.expected, 0), outputs.line_at(example.got, 0)
    wanted = excerpt(expected, outputs.LONGEST_LINE, got)
    block = [_prose(_("Expected: {answer}").format(answer=wanted or _("nothing")))]
    if outputs.line_count(example.got) > 1:
        yield [*block, _prose(_("Got:")), *_shortened(example.got, "  ")]
    else:
        printed = excerpt(got, outputs.LONGEST_LINE, expected)
        yield [*block, _prose(_("Got:      {answer}").format(answer=printed or _("nothing")))]


def _shortened(text: str, margin: str = "") -> Block:
    start, sentence = outputs.shortened(text)
    return [_verbatim(start, margin), *[_prose(sentence, "aside")] * bool(sentence)]


def _many_lines(example: Counterexample) -> Block:
    """Show both outputs around the first line that differs."""
    texts = example.expected, example.got
    expected, got = map(_verbatim, outputs.around_the_difference(*texts))
    block = [_prose(_("Expected:")), expected]
    if not example.got.strip():
        return [*block, _prose(_("Got:      {answer}").format(answer=_("nothing")))]
    return [*block, _prose(_("Got:")), got, *map(_prose, filter(None, [outputs.where_apart(*texts)]))]


def _fault(fault: Fault) -> Block:
    message = _("Line {line}: {message}").format(line=fault.line, message=fault.message)
    first, _break, rest = (message if fault.line else fault.message).partition("\n")
    return [
        _prose(first, "heading"),
        *(_verbatim(text, "  ") for text in (rest, (fault.source or "").strip()) if text),
    ]


def _diagnosis(diagnosis: Diagnosis, arrows: bool) -> Iterator[Block]:
    total = len(diagnosis.explanations)
    title = _("Cause: {name}") if total == 1 else _("Cause {nth} of {total}: {name}")
    for nth, explanation in enumerate(diagnosis.explanations, 1):
        yield _explanation(title.format(name=explanation.id, nth=nth, total=total), explanation)
    for rival in diagnosis.rivals:
        title = _("Or, with the same answers: {name}")
        yield [line for part in rival for line in _explanation(title.format(name=part.id), part)]
    if diagnosis.agrees_on and diagnosis.explanations:
        sentence = _("Read that way, the rules give the program's answer on all {count:,} inputs tried.")
        yield [_prose(sentence.format(count=diagnosis.agrees_on))]
    difference, divergence = diagnosis.first_difference, diagnosis.parting
    drawn = difference if difference and differences(difference.expected, difference.got) else None
    if difference:
        yield _pictures(drawn, _("The program"), arrows) if drawn else [_prose(difference.sentence)]
    if divergence and not (drawn and (drawn.round, drawn.phase) == (divergence.round, divergence.phase)):
        yield _pictures(divergence, _("As misread"), arrows)
    yield _list(_("Hints, which may mislead"), diagnosis.hints)


def _explanation(title: str, explanation: Explanation) -> Block:
    return [
        _prose(title, "heading"),
        _prose("- " + _("The program: {sentence}").format(sentence=explanation.does)),
        _prose("- " + _("The rule: {sentence}").format(sentence=explanation.rule)),
    ]


def _pictures(where: FirstDifference | Divergence, title: str, arrows: bool) -> Block:
    drawn = side_by_side(where.expected, where.got, (_("By the rules"), title), arrows)
    return [_prose(where.sentence if arrows else without_arrows(where.sentence)), _verbatim(drawn, "  ")]


def _repair(report: Report) -> Block:
    note = [_prose(report.repair_note)] if report.repair_note else []
    if (repair := report.repair or report.slow_repair) is None:
        return note
    width, roles = len(str(repair.edits[-1].line)), {"-": "removed", "+": "added", " ": "aside"}
    rows = [
        Text(f"  {line:{width}} {sign} {plain(text)}".rstrip(), roles[sign], no_wrap=True)
        for line, sign, text in repairs.rows(repair)
    ]
    return [_prose(f"{repairs.title(repair, not report.repair)}:", "heading"), *rows, *note]


def _cost(report: Report) -> Block:
    lines = []
    if slowest := report.slowest:
        shown = one_line(slowest.input, LONGEST_SLOWEST)
        sentence = _("Slowest case: {seconds:.3f} s of the {limit:g} s allowed")
        lines += [
            _prose(sentence.format(seconds=slowest.seconds, limit=slowest.limit)),
            _verbatim(shown, "  "),
        ]
    if report.peak_memory_mb is not None:
        lines.append(_prose(_("Peak memory: {size:.0f} MB").format(size=report.peak_memory_mb)))
    return lines


def _footer(report: Report) -> Block:
    if not report.cases:
        return []
    sentence = ngettext(
        "{cases:,} case in {seconds:.1f} s, seed {seed}.",
        "{cases:,} cases in {seconds:.1f} s, seed {seed}.",
        report.cases,
    )
    return [_prose(sentence.format(cases=report.cases, seconds=report.seconds, seed=report.seed), "aside")]
