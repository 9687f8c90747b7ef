"""A report laid out as text, in three parts that are printed as each becomes known."""

from collections.abc import Iterator, Sequence
from typing import Literal

from rich.text import Text

from sharkcheck.drawing.escaping import plain
from sharkcheck.drawing.lines import excerpt, one_line
from sharkcheck.drawing.pictures import in_pairs, key, side_by_side
from sharkcheck.drawing.signs import without_arrows
from sharkcheck.drawing.styles import coloured
from sharkcheck.i18n import _, ngettext
from sharkcheck.problem.picture import differences
from sharkcheck.report import outputs, quoting, repairs, verdicts
from sharkcheck.report.blocks import Block, joined, listed, prose, quoted, verbatim
from sharkcheck.report.data import (
    Counterexample,
    Diagnosis,
    Divergence,
    Explanation,
    Fault,
    FirstDifference,
    Report,
    RightRun,
)
from sharkcheck.report.quoting import quote
from sharkcheck.report.verdicts import cause

Part = Literal["verdict", "explanation", "fix"]
PARTS: tuple[Part, ...] = ("verdict", "explanation", "fix")

MOST_FAULTS = 5
LONGEST_SLOWEST = 150
LONGEST_SUMMARY = 240
"""pytest cuts the middle out of a longer repr."""


def layout(report: Report, width: int = 80, arrows: bool = True, parts: Sequence[Part] = PARTS) -> Text:
    """Return these parts of the report, with their prose wrapped to `width` columns."""
    blocks = {"verdict": _verdict(report), "explanation": _explanation(report, arrows), "fix": _fix(report)}
    return joined((block for part in parts for block in blocks[part]), width)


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


def _verdict(report: Report) -> Iterator[Block]:
    yield _title(report)
    yield _warnings(report)
    if report.counterexample:
        yield from _counterexample(report.counterexample)


def _explanation(report: Report, arrows: bool) -> Iterator[Block]:
    yield from (_fault(fault, report) for fault in report.faults[:MOST_FAULTS])
    if slowness := report.slowness:
        yield listed(_("How far off it is"), slowness.findings) + quoted(
            quote(report.listing, slowness.line, 3)
        )
    if report.diagnosis:
        yield from _diagnosis(report.diagnosis, report, arrows)
    if report.right_run:
        yield from _right_run(report.right_run, arrows)
    yield [line for purpose, text in report.commands for line in prose(f"{purpose}:") + verbatim(text, "  ")]
    yield _cost(report)
    yield listed(_("What the cases reached"), report.reached_in_words)
    yield _notes(report)
    yield _footer(report)


def _fix(report: Report) -> Iterator[Block]:
    yield _repair(report)
    if report.trace_code and not report.repair:
        yield prose(report.trace_code.advice) + verbatim(report.trace_code.code, "  ")


def _title(report: Report) -> Block:
    title = Text.assemble(plain(report.path), ": ", (verdicts.verdict_name(report), "verdict"), no_wrap=True)
    if report.title:
        title.append(f" ({plain(report.title)})")
    says_more = report.verdict in ("passed", "extra-output") or report.slowness
    role = "added" if report.last_counterexample == "passes" else ""
    last = prose(verdicts.about_the_last_counterexample(report), role)
    return [title, *prose(verdicts.headline(report) if says_more else ""), *last]


def _warnings(report: Report) -> Block:
    block = prose(_("Warnings: a judge might reject it"), "warnings") if report.warnings else []
    for warning in report.warnings:
        title = verdicts.warning_title(warning.kind)
        block.append(Text.assemble("- ", (title, "warning"), ": ", plain(warning.message)))
        block += quoted(quote(report.listing, warning.line, 1))
    return block


def _notes(report: Report) -> Block:
    notes = verdicts.other_notes(report)
    block = prose(_("Notes"), "heading") if notes else []
    for note in notes:
        block += prose(f"- {note}") + quoted(quote(report.listing, quoting.note_line(report, note), 1))
    return block


def _counterexample(example: Counterexample) -> Iterator[Block]:
    yield prose(_("Input"), "heading") + _shortened(example.input)
    if outputs.line_count(example.expected) > 1:
        yield _many_lines(example)
        return
    expected, got = outputs.line_at(example.expected, 0), outputs.line_at(example.got, 0)
    wanted = excerpt(expected, outputs.LONGEST_LINE, got)
    block = prose(_("Expected: {answer}").format(answer=wanted or _("nothing")))
    if outputs.line_count(example.got) > 1:
        yield block + prose(_("Got:")) + _shortened(example.got, "  ")
    else:
        printed = excerpt(got, outputs.LONGEST_LINE, expected)
        yield block + prose(_("Got:      {answer}").format(answer=printed or _("nothing")))


def _shortened(text: str, margin: str = "") -> Block:
    start, sentence = outputs.shortened(text)
    return verbatim(start, margin) + prose(sentence, "aside")


def _many_lines(example: Counterexample) -> Block:
    """Show both outputs around the first line that differs."""
    texts = example.expected, example.got
    expected, got = map(verbatim, outputs.around_the_difference(*texts))
    block = prose(_("Expected:")) + expected
    if not example.got.strip():
        return block + prose(_("Got:      {answer}").format(answer=_("nothing")))
    return block + prose(_("Got:")) + got + prose(outputs.where_apart(*texts))


def _fault(fault: Fault, report: Report) -> Block:
    message = _("Line {line}: {message}").format(line=fault.line, message=fault.message)
    first, _break, rest = (message if fault.line else fault.message).partition("\n")
    block = prose(first, "heading") + (verbatim(rest, "  ") if rest else [])
    alone = verbatim(fault.source.strip(), "  ") if fault.source else []
    return block + (quoted(quote(report.listing, fault.line, 2)) or alone)


def _diagnosis(diagnosis: Diagnosis, report: Report, arrows: bool) -> Iterator[Block]:
    total = len(diagnosis.explanations)
    title = _("Cause: {name}") if total == 1 else _("Cause {nth} of {total}: {name}")
    for nth, explanation in enumerate(diagnosis.explanations, 1):
        yield _misreading(title.format(name=explanation.heading, nth=nth, total=total), explanation)
    for rival in diagnosis.rivals:
        title = _("Or, with the same answers: {name}")
        yield [line for part in rival for line in _misreading(title.format(name=part.heading), part)]
    if diagnosis.agrees_on and diagnosis.explanations:
        sentence = _("Read that way, the rules give the program's answer on all {count:,} inputs tried.")
        yield prose(sentence.format(count=diagnosis.agrees_on))
    difference, divergence = diagnosis.first_difference, diagnosis.parting
    is_drawn = difference and differences(difference.expected, difference.got)
    if difference:
        shown = _pictures(difference, _("The program"), arrows) if is_drawn else prose(difference.sentence)
        yield shown + prose(difference.remark)
    relation = verdicts.two_moments(diagnosis)
    if divergence and (relation or not is_drawn):
        yield prose(relation) + _pictures(divergence, _("As misread"), arrows)
    if (
        difference
        and difference.line
        and (rows := quote(report.listing, difference.line, 4, difference.phase_lines))
    ):
        yield (
            prose(quoting.about_the_traced_line(difference.line))
            + quoted(rows)
            + prose(quoting.about_the_phase(report))
        )
    yield listed(_("Hints, which may mislead"), diagnosis.hints)


def _misreading(title: str, explanation: Explanation) -> Block:
    does = _("The program: {sentence}").format(sentence=explanation.does)
    return listed(title, [does, _("The rule: {sentence}").format(sentence=explanation.rule)])


def _pictures(where: FirstDifference | Divergence, title: str, arrows: bool) -> Block:
    drawn = side_by_side(where.expected, where.got, (_("By the rules"), title), arrows)
    sentence = where.sentence if arrows else without_arrows(where.sentence)
    return prose(sentence) + coloured(drawn.split("\n"), (where.expected, where.got))


def _right_run(run: RightRun, arrows: bool) -> Iterator[Block]:
    pictures = [scene.picture for scene in run.scenes]
    titles = [scene.title if arrows else without_arrows(scene.title) for scene in run.scenes]
    yield prose(run.title, "heading") + coloured(key(pictures, arrows), pictures)
    for first in range(0, len(pictures), 2):
        pair = pictures[first : first + 2]
        changes = differences(pictures[max(first - 1, 0)], pair[-1])
        yield coloured(in_pairs(pair, titles[first : first + 2], arrows, focus=changes), pair)


def _repair(report: Report) -> Block:
    note = prose(report.repair_note or "")
    if (repair := report.repair or report.slow_repair) is None:
        return note
    rows = repairs.rows(repair, report.listing)
    width, roles = len(str(rows[-1].line)), {"-": "removed", "+": "added", " ": "aside"}
    lines = [
        Text(f"  {line:{width}} {sign} {plain(text)}".rstrip(), roles[sign], no_wrap=True)
        for line, sign, text in rows
    ]
    return prose(f"{repairs.title(repair, not report.repair)}:", "heading") + lines + note


def _cost(report: Report) -> Block:
    block = []
    if slowest := report.slowest:
        sentence = _("Slowest case: {seconds:.3f} s of the {limit:g} s allowed")
        block += prose(sentence.format(seconds=slowest.seconds, limit=slowest.limit))
        block += verbatim(one_line(slowest.input, LONGEST_SLOWEST), "  ")
    if report.peak_memory_mb is not None:
        block += prose(_("Peak memory: {size:.0f} MB").format(size=report.peak_memory_mb))
    return block


def _footer(report: Report) -> Block:
    if not report.cases:
        return []
    sentence = ngettext(
        "{cases:,} case in {seconds:.1f} s, seed {seed}.",
        "{cases:,} cases in {seconds:.1f} s, seed {seed}.",
        report.cases,
    )
    return prose(sentence.format(cases=report.cases, seconds=report.seconds, seed=report.seed), "aside")
