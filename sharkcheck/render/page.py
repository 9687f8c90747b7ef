"""A replay, or the reports of a check, as one HTML page that needs nothing else."""

import base64
import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import jinja2

from sharkcheck.drawing.escaping import plain
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _, language, ngettext, say
from sharkcheck.problem.picture import differences
from sharkcheck.problem.record import Problem
from sharkcheck.render import page_data, replay_words
from sharkcheck.replay import Replay, as_programmed, has_trace, replay_of, traces_misreadings
from sharkcheck.report import Counterexample, Diagnosis, Explanation, Report, outputs, repairs, verdicts

TEMPLATES = Path(__file__).with_name("templates")
STYLES = ("page.css", "player.css")
SCRIPTS = ("picture.js", "plot.js", "tree.js", "player.js", "page.js")

ROOM_FOR_REPLAYS = 2_000_000
"""Characters. Once a class's replays fill this, the others are left to `sharkcheck explain`."""
MOST_FAULTS = 6
LONGEST_TEXT = 20_000
"""Characters. A longer input or output is shown cut."""

_as_json = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))


class Replayable(NamedTuple):
    problem: Problem
    name: str
    """What to type for it on a command line."""


class Section(NamedTuple):
    """One solution's part of the page."""

    report: Report
    facts: dict[str, str]
    difference: int | None
    """The number of the picture of the program's own first difference."""
    replay: int | None = None
    command: str | None = None
    """What shows the replay of the counterexample."""
    trouble: str | None = None
    """Why the replay could not be made."""


class Tally(NamedTuple):
    name: str
    detail: str
    tone: str
    solutions: int


def replay_page(replay: Replay) -> str:
    return _render(
        "replay.html",
        pictures=[page_data.moving(replay)],
        title=replay_words.title(replay.problem),
        input=replay.input,
        answers=[replay_words.answer(track) for track in replay.tracks],
        explanations=[Explanation(one.id, say(one.does), say(one.rule)) for one in replay.misreadings],
        difference=replay_words.difference(replay),
    )


def report_page(reports: Sequence[Report], problems: Iterable[Replayable] = ()) -> str:
    """Return one solution's report, or a class's table followed by every report.

    A counterexample is replayed if its problem is among `problems`, and has a trace.
    """
    gallery = _Gallery(problems)
    solutions = [gallery.solution(report) for report in reports]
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

    def __init__(self, problems: Iterable[Replayable]) -> None:
        self.pictures: list[page_data.Data] = []
        self._problems = {one.problem.id: one for one in problems if has_trace(one.problem)}
        self._replays: dict[tuple[object, ...], int] = {}
        self._troubles: dict[Problem, str] = {}
        self._room = ROOM_FOR_REPLAYS

    def solution(self, report: Report) -> Section:
        solution = Section(report, _facts(report), self._difference(report))
        if report.problem not in self._problems or report.counterexample is None:
            return solution
        problem, name = self._problems[report.problem]
        diagnosis = report.diagnosis if report.diagnosis and traces_misreadings(problem) else Diagnosis()
        names = diagnosis.misreadings
        replay = self._replay(problem, report.counterexample, diagnosis)
        command = " --as ".join([f"sharkcheck explain {name}", *names])
        return solution._replace(replay=replay, command=command, trouble=self._troubles.get(problem))

    def _difference(self, report: Report) -> int | None:
        where = report.diagnosis and report.diagnosis.first_difference
        if not where or not differences(where.expected, where.got):
            return None
        return self._add(page_data.still(where.expected, where.got, (_("By the rules"), _("The program"))))

    def _replay(self, problem: Problem, example: Counterexample, diagnosis: Diagnosis) -> int | None:
        """A trace that fails costs the page its replays, and not its verdicts."""
        names, through = diagnosis.misreadings, diagnosis.parting.got if diagnosis.parting else None
        fault = (problem, example.input, names, names and (example.got, repr(through)))
        if fault not in self._replays and self._room > 0 and problem not in self._troubles:
            try:
                misreadings = as_programmed(problem, example.input, names, example.got, through)
                data = page_data.moving(replay_of(problem, example.input, misreadings))
            except CannotCheck as error:
                self._troubles[problem] = str(error)
            else:
                self._room -= len(_as_json(data))
                self._replays[fault] = self._add(data)
        return self._replays.get(fault)

    def _add(self, data: page_data.Data) -> int:
        self.pictures.append(data)
        return len(self.pictures) - 1


def _facts(report: Report) -> dict[str, str]:
    seconds = _("{seconds:.2f} s")
    facts = {
        _("Problem"): report.title or report.problem,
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
    environment.globals.update(_=_, verdicts=verdicts, repairs=repairs, outputs=outputs, longest=LONGEST_TEXT)
    style, script = _joined(STYLES), _joined(SCRIPTS)
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return environment.get_template(template).render(
        language=language(), style=style, script=script, script_hash=script_hash, **values
    )


def _lines(text: str) -> str:
    return plain(text.replace("\r\n", "\n"), keep="\n\t")


def _sentence(text: str) -> str:
    """Allow no line break inside a cell such as (3, 2)."""
    return re.sub(r"(\(\d+,) (?=\d+\))", "\\1\N{NO-BREAK SPACE}", plain(text))


def _joined(names: Sequence[str]) -> str:
    return "\n".join((TEMPLATES / name).read_text(encoding="utf-8") for name in names)
