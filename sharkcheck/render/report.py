"""One report in the terminal."""

from collections.abc import Iterator
from textwrap import indent

from rich.console import Console
from rich.text import Text

from properties import registry
from sharkcheck.i18n import _, ngettext, say
from sharkcheck.render.board import can_show_arrows, side_by_side, without_arrows
from sharkcheck.render.terminal import plain
from sharkcheck.render.verdicts import headline, other_notes, tone, verdict_name, warning_title
from sharkcheck.report import Counterexample, Diagnosis, Explanation, Fault, FirstDifference, Parting, Report

Block = list[Text]
"""Lines that belong together. One that is `no_wrap` is printed exactly as it is."""

COLOURS = {
    "passed": "green",
    "warned": "yellow",
    "extra-output": "yellow",
    "time-limit": "yellow",
    "not-checked": "magenta",
}
MOST_FAULTS = 5


def show_report(report: Report, console: Console) -> None:
    blocks = list(filter(None, _blocks(report, can_show_arrows(console.encoding))))
    for index, block in enumerate(blocks):
        if index:
            console.print()
        for text in block:
            _print(text, console)


def _print(text: Text, console: Console) -> None:
    """Wrap prose with a hanging indent, and without the trailing spaces that padding would add."""
    if text.no_wrap:
        console.print(text, soft_wrap=True)
        return
    margin = len(text.plain) - len(text.plain.lstrip(" -"))
    for index, line in enumerate(text[margin:].wrap(console, max(20, console.width - margin))):
        line.rstrip()
        console.print(Text(" " * margin if index else text.plain[:margin]) + line, soft_wrap=True)


def verdict_text(report: Report) -> Text:
    return Text(verdict_name(report), f"bold {COLOURS.get(tone(report), 'red')}")


def _blocks(report: Report, arrows: bool) -> Iterator[Block]:
    yield _title(report)
    yield _warnings(report)
    if report.counterexample:
        yield from _counterexample(report.counterexample)
    yield from map(_fault, report.faults[:MOST_FAULTS])
    if report.diagnosis:
        yield from _diagnosis(report.diagnosis, arrows)
    yield _cost(report)
    yield _reached(report)
    yield _list(_("Notes"), other_notes(report))
    yield _footer(report)


def _prose(text: str, style: str = "") -> Text:
    return Text(plain(text), style)


def _verbatim(text: str, margin: str = "") -> Text:
    return Text(indent(plain(text.rstrip("\n").expandtabs(4), keep="\n"), margin), no_wrap=True)


def _list(title: str, items: tuple[str, ...]) -> Block:
    return [_prose(title, "bold"), *(_prose(f"- {item}") for item in items)] if items else []


def _title(report: Report) -> Block:
    problem = registry.named(report.problem or "")
    title = Text.assemble(plain(report.path), ": ", verdict_text(report), no_wrap=True)
    if problem:
        title.append(f" ({say(problem.title)})")
    says_more = report.verdict in ("passed", "extra-output")
    return [title, _prose(headline(report))] if says_more else [title]


def _warnings(report: Report) -> Block:
    items = [
        Text.assemble("- ", (warning_title(warning.kind), "yellow"), ": ", plain(warning.message))
        for warning in report.warnings
    ]
    return [_prose(_("Warnings: a judge might reject it"), "bold yellow"), *items] if items else []


def _counterexample(example: Counterexample) -> Iterator[Block]:
    yield [_prose(_("Input"), "bold"), _verbatim(example.input)]
    got = example.got or _("nothing")
    expected = _prose(_("Expected: {answer}").format(answer=example.expected))
    if "\n" in got:
        yield [expected, _prose(_("Got:")), _verbatim(got.replace("\r\n", "\n"), "  ")]
    else:
        yield [expected, _prose(_("Got:      {answer}").format(answer=got))]


def _fault(fault: Fault) -> Block:
    message = _("Line {line}: {message}").format(line=fault.line, message=fault.message)
    first, _break, rest = (message if fault.line else fault.message).partition("\n")
    return [
        _prose(first, "bold"),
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
    difference, parting = diagnosis.first_difference, diagnosis.parting
    drawn = difference if difference and difference.expected != difference.got else None
    if difference:
        yield _boards(drawn, _("The program"), arrows) if drawn else [_prose(difference.sentence)]
    if parting and not (drawn and (drawn.round, drawn.phase) == (parting.round, parting.phase)):
        yield _boards(parting, _("As misread"), arrows)
    yield _list(_("Hints, which may mislead"), diagnosis.hints)


def _explanation(title: str, explanation: Explanation) -> Block:
    return [
        _prose(title, "bold"),
        _prose("- " + _("The program: {sentence}").format(sentence=explanation.does)),
        _prose("- " + _("The rule: {sentence}").format(sentence=explanation.rule)),
    ]


def _boards(where: FirstDifference | Parting, title: str, arrows: bool) -> Block:
    boards = side_by_side(where.expected, where.got, (_("By the rules"), title), arrows)
    return [_prose(where.sentence if arrows else without_arrows(where.sentence)), _verbatim(boards, "  ")]


def _cost(report: Report) -> Block:
    lines = []
    if slowest := report.slowest:
        shown = " / ".join(slowest.input.splitlines())
        sentence = _("Slowest case: {seconds:.3f} s of the {limit:g} s allowed")
        lines += [
            _prose(sentence.format(seconds=slowest.seconds, limit=slowest.limit)),
            _verbatim(shown, "  "),
        ]
    if report.peak_memory_mb is not None:
        lines.append(_prose(_("Peak memory: {size:.0f} MB").format(size=report.peak_memory_mb)))
    return lines


def _reached(report: Report) -> Block:
    problem = registry.named(report.problem or "")
    if report.reached is None or problem is None:
        return []
    search, reached = problem.search, report.reached
    events = [
        (_("seen: {event}") if reached.get(name) else _("not seen: {event}")).format(event=say(event))
        for name, event in search.events.items()
    ]
    quantities = [
        _("{quantity}: {value:,} (the most known is {extreme:,})").format(
            quantity=say(quantity), value=reached.get(name, 0), extreme=search.extremes[name]
        )
        for name, quantity in search.quantities.items()
    ]
    return _list(_("What the cases reached"), (*events, *quantities))


def _footer(report: Report) -> Block:
    if not report.cases:
        return []
    sentence = ngettext(
        "{cases:,} case in {seconds:.1f} s, seed {seed}.",
        "{cases:,} cases in {seconds:.1f} s, seed {seed}.",
        report.cases,
    )
    return [_prose(sentence.format(cases=report.cases, seconds=report.seconds, seed=report.seed), "dim")]
