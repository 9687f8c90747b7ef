"""A replay, or the report of a check, as one HTML page that needs nothing else."""

from collections.abc import Iterable
from typing import NamedTuple

from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.problem.picture import differences
from sharkcheck.problem.record import Problem
from sharkcheck.render import page_data, replay_words
from sharkcheck.render.html import as_json, render
from sharkcheck.replay import Replay, as_programmed, has_trace, replay_of, traces_misreadings
from sharkcheck.report import Counterexample, Diagnosis, Explanation, Report

ROOM_FOR_REPLAYS = 2_000_000
"""Characters. Once a class's replays fill this, the others are left to `sharkcheck explain`."""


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


def replay_page(replay: Replay) -> str:
    return render(
        "replay.html",
        pictures=[page_data.moving(replay)],
        title=replay_words.title(replay.problem),
        input=replay.input,
        answers=[replay_words.answer(track) for track in replay.tracks],
        explanations=list(map(Explanation.of, replay.misreadings)),
        difference=replay_words.difference(replay),
    )


def solution_page(report: Report, problems: Iterable[Replayable] = ()) -> str:
    """Return one solution's report. Its counterexample is replayed if its problem is among `problems`."""
    gallery = Gallery(problems)
    return render("report.html", solution=gallery.solution(report), pictures=gallery.pictures)


class Gallery:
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
                self._room -= len(as_json(data))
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
