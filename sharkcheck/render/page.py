"""A replay, or the reports of a check, as one HTML page that needs nothing else."""

import base64
import hashlib
import json
import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import jinja2

from properties import registry
from sharkcheck.i18n import _, language, ngettext, say
from sharkcheck.render import pictures, replay_words, verdicts
from sharkcheck.render.terminal import plain
from sharkcheck.replay import Replay, as_programmed, replay_of
from sharkcheck.report import Explanation, Report

TEMPLATES = Path(__file__).with_name("templates")
STYLES = ("page.css", "player.css")
SCRIPTS = ("board.js", "plot.js", "tree.js", "player.js", "page.js")

ROOM_FOR_REPLAYS = 2_000_000
"""Characters. Once a class's replays fill this, the others are left to `sharkcheck explain`."""
MOST_FAULTS = 6

_as_json = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))


class Solution(NamedTuple):
    report: Report
    facts: dict[str, str]
    difference: int | None
    """The number of the picture of the program's own first difference."""
    replay: int | None
    command: str | None
    """What shows the replay of the counterexample."""


class Tally(NamedTuple):
    name: str
    detail: str
    tone: str
    solutions: int


def replay_page(replay: Replay) -> str:
    return _render(
        "replay.html",
        pictures=[pictures.moving(replay)],
        title=say(replay.problem.title),
        input=replay.problem.write(replay.case),
        answers=[replay_words.answer(run) for run in replay.runs],
        explanations=[Explanation(one.id, say(one.does), say(one.rule)) for one in replay.misreadings],
        difference=replay_words.difference(replay),
    )


def report_page(reports: Sequence[Report]) -> str:
    """One solution's report, or a class's table followed by every report."""
    gallery = _Gallery()
    solutions = [
        Solution(report, _facts(report), gallery.difference(report), gallery.replay(report), _command(report))
        for report in reports
    ]
    return _render(
        "report.html",
        pictures=gallery.pictures,
        solutions=solutions,
        cause_heading=verdicts.cause_heading(reports),
        summary=ngettext("{count} solution", "{count} solutions", len(reports)).format(count=len(reports)),
        tallies=[
            (_("Verdicts"), _verdicts(reports)),
            (_("Warnings"), _warnings(reports)),
            (_("The commonest faults"), _faults(reports)),
        ],
    )


class _Gallery:
    """The pictures of a page, by number. Solutions that fail in the same way share a replay."""

    def __init__(self) -> None:
        self.pictures: list[pictures.Picture] = []
        self._replays: dict[tuple[object, ...], int] = {}
        self._room = ROOM_FOR_REPLAYS

    def difference(self, report: Report) -> int | None:
        where = report.diagnosis and report.diagnosis.first_difference
        if not where or where.expected == where.got:
            return None
        return self._add(pictures.still(where.expected, where.got, (_("By the rules"), _("The program"))))

    def replay(self, report: Report) -> int | None:
        problem, example = registry.named(report.problem or ""), report.counterexample
        if problem is None or example is None:
            return None
        fault = (problem, example.input, _misreadings(report), _misreadings(report) and example.got)
        if fault not in self._replays and self._room > 0:
            case = problem.parse(example.input)
            misreadings = as_programmed(problem, case, _misreadings(report), example.got)
            picture = pictures.moving(replay_of(problem, case, misreadings))
            self._room -= len(_as_json(picture))
            self._replays[fault] = self._add(picture)
        return self._replays.get(fault)

    def _add(self, picture: pictures.Picture) -> int:
        self.pictures.append(picture)
        return len(self.pictures) - 1


def _misreadings(report: Report) -> tuple[str, ...]:
    return report.diagnosis.misreadings if report.diagnosis else ()


def _command(report: Report) -> str | None:
    if not (report.problem and report.counterexample):
        return None
    return " --as ".join([f"sharkcheck explain {report.problem}", *_misreadings(report)])


def _facts(report: Report) -> dict[str, str]:
    problem = registry.named(report.problem or "")
    seconds = _("{seconds:.2f} s")
    facts = {
        _("Problem"): problem and say(problem.title),
        _("Language"): report.language,
        _("Cases"): report.cases and f"{report.cases:,}",
        _("Time"): report.cases and seconds.format(seconds=report.seconds),
        _("Seed"): report.cases and report.seed is not None and str(report.seed),
        _("Slowest case"): report.slowest and seconds.format(seconds=report.slowest.seconds),
        _("Peak memory"): report.peak_memory_mb and f"{report.peak_memory_mb:.0f} MB",
    }
    return {name: value for name, value in facts.items() if value}


def _verdicts(reports: Sequence[Report]) -> list[Tally]:
    counts = Counter((verdicts.verdict_name(report), verdicts.tone(report)) for report in reports)
    return [Tally(name, "", tone, count) for (name, tone), count in counts.most_common()]


def _warnings(reports: Sequence[Report]) -> list[Tally]:
    return [Tally(title, "", "warned", count) for title, count in verdicts.warning_counts(reports)]


def _faults(reports: Sequence[Report]) -> list[Tally]:
    counts = Counter(
        (f"{explanation.id} ({report.problem})", explanation.does)
        for report in reports
        if report.diagnosis and report.diagnosis.misreadings
        for explanation in report.diagnosis.explanations
    )
    return [Tally(name, does, "misread", count) for (name, does), count in counts.most_common(MOST_FAULTS)]


def _render(template: str, **values: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies.update({"json.dumps_function": _as_json, "json.dumps_kwargs": {}})
    environment.filters.update(plain=plain, lines=_lines, sentence=_sentence)
    environment.globals.update(_=_, verdicts=verdicts)
    style, script = _joined(STYLES), _joined(SCRIPTS)
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return environment.get_template(template).render(
        language=language(), style=style, script=script, script_hash=script_hash, **values
    )


def _lines(text: str) -> str:
    return plain(text.replace("\r\n", "\n"), keep="\n\t")


def _sentence(text: str) -> str:
    """With no line break inside a cell such as (3, 2)."""
    return re.sub(r"(\(\d+,) (?=\d+\))", "\\1\N{NO-BREAK SPACE}", plain(text))


def _joined(names: Sequence[str]) -> str:
    return "\n".join((TEMPLATES / name).read_text(encoding="utf-8") for name in names)
