"""Run a solution under the recorder, contained like any run, and read the recording as untrusted data."""

import json
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

from sharkcheck.problem.tracer import Data, Pairs, Recording, RecordingRequest, Value, Visit
from sharkcheck.running import runners
from sharkcheck.running.program import Limits, Program
from sharkcheck.tracing import recorder

_MEMORY_MB = 1024
_OUTPUT_BYTES = 16 << 20
_LONGEST_NAME = 60


def record(program: Program, inputs: Sequence[str], request: RecordingRequest) -> list[Recording]:
    """Return one recording for each input, up to the first input that yields none."""
    asked = request._replace(sites=sorted(request.sites), names=sorted(request.names))._asdict()
    recording_program = under(recorder, program, json.dumps(asked))
    limits = Limits(request.seconds + 2, _MEMORY_MB, _OUTPUT_BYTES)
    recordings = []
    with closing(runners.cold(recording_program)) as runner:
        for run in runner.run(inputs, limits):
            if (recording := read(run.output)) is None:
                break
            recordings.append(recording)
    return recordings


def under(tool: ModuleType, program: Program, argument: str) -> Program:
    """Return the program that runs a Python solution under one of this package's scripts."""
    script = Path(str(tool.__file__)).resolve()
    launcher = (*program.launcher, str(script), str(program.entry), argument)
    return replace(program, launcher=launcher, entry=None, warm=None, visible=(*program.visible, script))


def read(output: str) -> Recording | None:
    """Return the recording at the end of the output, or None if it is missing or malformed."""
    printed, _, text = output.rpartition(recorder.MARK)
    try:
        return _recording(json.loads(text), "".join(printed.rsplit(None, 1)[-1:]))
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        return None


def _recording(data: Any, last_word: str) -> Recording:
    values = [Value(decode(value)) for value in data["values"]]
    visits: dict[int, list[Visit]] = {}
    for site, tick, line, depth, seen in data["visits"]:
        variables = {name: values[index] for name, index in seen.items() if len(name) <= _LONGEST_NAME}
        visits.setdefault(int(site), []).append(Visit(int(tick), int(line), int(depth), variables))
    counts = {int(site): int(count) for site, count in data["counts"]}
    last_ticks = {int(line): int(tick) for line, tick in data.get("last_ticks", ())}
    return Recording(visits, counts, bool(data["finished"]), last_word, int(data["recursions"]), last_ticks)


def decode(data: object, depth: int = 0) -> Data:
    """Return what `recorder.encode` wrote, with tuples for lists. Anything unexpected becomes None."""
    if depth > 2 * recorder.MAX_DEPTH:
        return None
    if isinstance(data, list):
        return tuple([item if type(item) is int else decode(item, depth + 1) for item in data])
    if isinstance(data, dict):
        return Pairs((decode(key, depth + 1), decode(item, depth + 1)) for key, item in data["pairs"])
    return data if type(data) is int else None
