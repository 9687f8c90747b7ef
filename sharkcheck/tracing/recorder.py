"""Run a solution and record its variables: `python recorder.py SOLUTION REQUEST`.

The solution runs under `sys.settrace`. At the sites that the request asks for, every variable in scope is
encoded as whole numbers and lists. When the process ends, in whatever way, the recording is printed as JSON
after the solution's own output. `sharkcheck.problem.tracer` describes the request and the recording.

This file runs in the solution's own interpreter, which may be PyPy 3.9, so it imports nothing of sharkcheck.
"""

from __future__ import annotations

import atexit
import json
import marshal
import os
import sys
import threading
import time
import types
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from enum import Enum
from typing import Any, NoReturn

MARK = "\nsharkcheck record "
ENTRY = 10_000_000
MAX_ITEMS = 40_000
MAX_BYTES = 8 << 20
MAX_DEPTH = 7
MAX_VARIABLES = 200
MAX_CHANGES = 300
BRIEF_TICKS = 40  # a call that only tests its arguments takes fewer
NO_DATA = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)

exit_at_once = os._exit


class TooBig(Exception):
    pass


def attributes(value: Any) -> dict[str, Any] | None:
    """Return the fields of one of the solution's own objects, or of a dictionary with string keys."""
    if isinstance(value, dict):
        return value if value and all(isinstance(key, str) for key in value) else None
    if type(value).__module__ not in ("__main__", "types") or isinstance(value, (*NO_DATA, int, tuple, list)):
        return None
    if isinstance(value, Enum):
        return {"value": value.value}
    slots = [name for kind in type(value).__mro__ for name in getattr(kind, "__slots__", ())]
    try:
        return {**{name: getattr(value, name, None) for name in slots}, **getattr(value, "__dict__", {})}
    except Exception:  # its own __getattr__
        return None


def encode(value: Any, budget: list[int], depth: int = 0) -> Any:
    """Return a value as whole numbers, lists, {"pairs": [[key, value], ...]}, and None for anything else.

    `budget[0]` is how many more items may be encoded. Raise TooBig when it runs out.
    """
    if isinstance(value, int):
        return int(value) if abs(value) < 2**62 else None
    if value is None or depth > MAX_DEPTH:
        return None
    if isinstance(value, str):
        return encode_text(value)
    if isinstance(value, float):
        return truncate(value)
    if isinstance(value, complex):
        return [truncate(value.real), truncate(value.imag)]
    if type(value).__module__ in ("numpy", "array") and hasattr(value, "tolist"):
        return encode(value.tolist(), budget, depth + 1)
    fields = attributes(value)
    items = value if fields is None else list(fields.values())
    if not isinstance(items, (list, tuple, deque, set, frozenset, dict, bytes, bytearray)):
        return None
    budget[0] -= len(items)
    if budget[0] < 0:
        raise TooBig
    if isinstance(items, dict):
        return {"pairs": [encode(pair, budget, depth) for pair in items.items()]}
    return [encode(item, budget, depth + 1) for item in items]


def truncate(value: float) -> int | None:
    return int(value) if abs(value) < 2**62 else None


def encode_text(value: str) -> int | list[int] | None:
    """Return a string of digits as a list of them, and one other character, such as an arrow, as its code."""
    if len(value) <= MAX_ITEMS and not value.strip("0123456789"):
        return list(map(int, value))
    return ord(value) if len(value) == 1 else None


def variables(frame: types.FrameType) -> Iterator[tuple[str, Any]]:
    """Yield the name and value of every variable in scope. Fields count as variables, as in `self.board`."""
    for name, value in {**frame.f_globals, **frame.f_locals}.items():
        if name.startswith(("__", ".")):
            continue
        if isinstance(value, type) and value.__module__ == "__main__":
            yield from ((f"{name}.{key}", item) for key, item in vars(value).items() if key[:2] != "__")
        elif not isinstance(value, NO_DATA):
            yield from flatten(name, value, 2)


def flatten(name: str, value: Any, levels: int) -> Iterator[tuple[str, Any]]:
    """Yield an object's fields as variables, up to `levels` deep, or else the value itself."""
    fields = attributes(value) if levels and not isinstance(value, (int, list, tuple)) else None
    if fields is None:
        yield name, value
        return
    for key, item in fields.items():
        yield from flatten(f"{name}[{key!r}]" if fields is value else f"{name}.{key}", item, levels - 1)


class Recorder:
    """The trace function and what it has recorded so far.

    A site is numbered by its line: a line about to run by the number itself, a loop about to be entered by
    the number plus ENTRY, and a function about to return by minus its first line.
    """

    def __init__(self, script: str, source: bytes, request: dict[str, Any]) -> None:
        lines = enumerate(source.split(b"\n"), 1)
        self.loops = {number for number, text in lines if text.lstrip().startswith((b"for", b"while"))}
        self.script = script
        self.request = request
        self.output = os.dup(1)
        self.crashed = False
        self.names = set(request["names"])
        self.sites = set(request["sites"])
        self.changes_between = request["changes_between"]
        self.counts: dict[int, int] = {}
        self.last_ticks: dict[int, int] = {}
        self.visits: list[Any] = []
        self.changes: deque[Any] = deque(maxlen=MAX_CHANGES)
        self.values: list[Any] = []
        self.known: dict[Any, int | None] = {}
        self.held: dict[str, Any] = {}
        self.bytes = 0
        self.recursions = 0
        self.tick = 0
        self.line = 0
        self.deadline = time.process_time() + request["seconds"]

    def on_call(self, frame: types.FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        if code.co_filename != self.script or code.co_name in ("<lambda>", "<genexpr>"):
            return None
        return None if code.co_name.endswith("comp>") else self.local_tracer()

    def local_tracer(self) -> Callable[..., Any]:
        previous, raising, began = 0, False, self.tick

        def on_event(frame: types.FrameType, event: str, argument: Any) -> Any:
            nonlocal previous, raising
            self.tick += 1
            if not self.tick % 256 and self.is_over_budget():
                self.stop()
            if event == "line" and frame.f_lineno != previous:
                line = frame.f_lineno
                self.line = previous or self.line
                self.reach(line, frame)
                if line > previous and line in self.loops:
                    self.reach(line + ENTRY, frame)
                self.line = previous = line
                self.last_ticks[line] = self.tick
            elif event == "return" and not raising:
                self.line = previous
                self.reach(-frame.f_code.co_firstlineno, frame)
                if frame.f_back and frame.f_back.f_code is frame.f_code:
                    self.recursions += self.tick - began > BRIEF_TICKS
            raising = event == "exception"
            return on_event

        return on_event

    def is_over_budget(self) -> bool:
        return (
            self.tick > self.request["ticks"] or self.bytes > MAX_BYTES or time.process_time() > self.deadline
        )

    def reach(self, site: int, frame: types.FrameType) -> None:
        count = self.counts[site] = self.counts.get(site, 0) + 1
        if self.changes_between:
            self.note_change(site, count, frame)
        elif count <= self.request["visits"] and (site in self.sites) == self.request["only"]:
            self.visits.append([site, self.tick, self.line, depth_of(frame), self.snapshot(variables(frame))])

    def note_change(self, site: int, count: int, frame: types.FrameType) -> None:
        since, last_site, last_count = self.changes_between
        if self.tick >= since:
            # A function may change a value under another name, so each is held on to.
            self.held.update(pair for pair in variables(frame) if pair[0] in self.names)
            seen = self.snapshot(self.held.items())
            if seen and (not self.changes or seen != self.changes[-1][-1]):
                self.changes.append([0, self.tick, self.line, 0, seen])
        if (site, count) == (last_site, last_count):
            self.stop()

    def snapshot(self, named: Iterable[tuple[str, Any]]) -> dict[str, int]:
        seen: dict[str, int] = {}
        for name, value in named:
            if (not self.names or name in self.names) and len(seen) < MAX_VARIABLES:
                index = self.index(value)
                if index is not None:
                    seen[name] = index
        return seen

    def index(self, value: Any) -> int | None:
        """Return the value's index in `values`, adding it if it is new, or None if it cannot be encoded.

        Marshalling is the quick way to recognise a value that was seen before.
        """
        try:
            try:
                key: Any = marshal.dumps(value, 2)
            except ValueError:
                key = repr(encode(value, [MAX_ITEMS]))
            if key not in self.known:
                self.known[key] = None
                self.bytes += len(key)
                data = encode(value, [MAX_ITEMS])
                if data is not None:
                    self.known[key] = len(self.values)
                    self.values.append(data)
            return self.known[key]
        except Exception:  # Too big, or an object that resists. The solution must not notice.
            return None

    def stop(self, status: int = 0) -> NoReturn:
        """Print the recording and end the process with status 0, so that the next input runs too."""
        sys.settrace(None)
        recording = {
            "visits": [*self.visits, *self.changes],
            "counts": list(self.counts.items()),
            "last_ticks": list(self.last_ticks.items()),
            "values": self.values,
            "recursions": self.recursions,
            "finished": not (self.crashed or self.is_over_budget()),
        }
        with suppress(Exception):
            sys.stdout.flush()
        with os.fdopen(self.output, "w", encoding="ascii", newline="") as output:
            output.write(MARK + json.dumps(recording, separators=(",", ":")))
        exit_at_once(0)

    def note_crash(self, *details: object) -> None:
        self.crashed = True


def depth_of(frame: types.FrameType | None) -> int:
    depth = 0
    while frame is not None:
        depth, frame = depth + 1, frame.f_back
    return depth


def main(script: str, request: str) -> None:
    with open(script, "rb") as file:  # noqa: PTH123 (importing pathlib would slow every run)
        source = file.read()
    code = compile(source, script, "exec", dont_inherit=True)
    recorder = Recorder(script, source, json.loads(request))
    solution = types.ModuleType("__main__")
    solution.__file__ = script
    sys.modules["sharkcheck_recorder"], sys.modules["__main__"] = sys.modules["__main__"], solution
    sys.argv = [script]
    here, beside = map(os.path.dirname, (__file__, script))
    sys.path[:] = [beside, *(folder for folder in sys.path if folder != here)]
    sys.excepthook = threading.excepthook = recorder.note_crash
    os._exit = recorder.stop
    atexit.register(recorder.stop)
    threading.settrace(recorder.on_call)
    sys.settrace(recorder.on_call)
    exec(code, vars(solution))


if __name__ == "__main__":
    main(*sys.argv[1:])
