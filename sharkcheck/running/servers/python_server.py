"""Runs a Python program case after case, in the program's own interpreter. See supervisor/warm.py.

Arguments: the script; the modules to load; "reuse" or "fork" (see reuse_analysis.py); the names whose
values must not change; "hashes" if it may depend on the hash seed.

This must run on PyPy 3.9, and loads nothing that it can do without: a fork copies it all.
"""

from __future__ import annotations

import builtins
import gc
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from types import CodeType, ModuleType
    from typing import NoReturn

assert sys.platform == "linux"

REQUESTS, REPLIES = 3, 4
DEPTH_PROBE = """
def depth():
    try:
        return depth() + 1
    except RecursionError:
        return 0
reached = depth()
"""
SERVER = sys.modules["__main__"]  # kept alive, since the program takes its place
set_limit, get_limit = sys.setrecursionlimit, sys.getrecursionlimit


class CannotImitate(Exception):
    pass


def reply(line: object) -> None:
    os.write(REPLIES, f"{line}\n".encode())


def is_asked(script: str) -> bool:
    """Wait for the next case, and take its arguments. Return False once the supervisor has gone."""
    line = os.read(REQUESTS, 4096)
    sys.argv[:] = [script, *line.decode().split()]
    return bool(line)


def new_main(script: str) -> ModuleType:
    main = type(sys)("__main__")
    vars(main).update(__file__=script, __cached__=None, __builtins__=builtins, __annotations__={})
    sys.modules["__main__"] = main
    return main


def execute(code: CodeType, main: ModuleType) -> BaseException | None:
    """Run the program, and return what ended it early. Always called from the same depth."""
    try:
        exec(*(code, vars(main)))  # Python 3.11 optimizes a plain call, which then takes one level less
    except BaseException as error:
        return error.with_traceback(error.__traceback__ and error.__traceback__.tb_next)
    return None


def exit_status(error: BaseException | None) -> int:
    """Print what the interpreter would, and return the status that it would end with."""
    if error is None:
        return 0
    if isinstance(error, (RecursionError, MemoryError, KeyboardInterrupt)):
        raise CannotImitate(type(error).__name__)
    if not isinstance(error, SystemExit):
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    if error.code is None or isinstance(error.code, int):
        return (error.code or 0) & 0xFF
    print(error.code, file=sys.stderr)
    return 1


def hide_own_frames(cold_depth: int) -> None:
    """Give the program the recursion depth that it has as a script, whatever limit it sets."""
    if sys.implementation.name != "cpython":  # PyPy counts bytes of stack, and only roughly
        return
    probe = type(sys)("probe")
    execute(compile(DEPTH_PROBE, "probe", "exec"), probe)
    frames = cold_depth - probe.reached

    def setrecursionlimit(limit: int, /) -> None:
        set_limit(limit)
        set_limit(min(limit + frames, 2**31 - 1))

    sys.setrecursionlimit = setrecursionlimit
    sys.getrecursionlimit = lambda: get_limit() - frames
    sys.setrecursionlimit(get_limit())


def serve_by_forking(code: CodeType) -> None:
    """Run each case in a child. It ends as any script does, so threads and exit handlers just work."""
    main = new_main(code.co_filename)
    refusals, their_refusals = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
    while is_asked(code.co_filename):
        child = os.fork()
        if child == 0:
            for descriptor in (REQUESTS, REPLIES, refusals):
                os.close(descriptor)
            leave(execute(code, main), their_refusals)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        check_child(refusals)
        reply(status)


def leave(error: BaseException | None, refusals: int) -> NoReturn:
    try:
        sys.exit(exit_status(error))
    except CannotImitate as refusal:
        os.write(refusals, str(refusal).encode())
        os._exit(1)


def check_child(refusals: int) -> None:
    try:
        raise CannotImitate(os.read(refusals, 100).decode())
    except BlockingIOError:
        pass
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return
    raise CannotImitate("the program left a process behind")


def serve_in_place(code: CodeType, shared: list[Mapping[str, object]]) -> None:
    """Run each case with new globals and new streams. Give up if anything else has changed."""
    descriptors = [os.dup(number) for number in range(3)]
    originals = (sys.stdin, sys.stdout, sys.stderr)
    limit = get_limit()
    before = [dict(each) for each in shared]
    while is_asked(code.co_filename):
        main = new_main(code.co_filename)
        streams = [new_stream(number, like) for number, like in enumerate(originals)]
        sys.stdin, sys.stdout, sys.stderr = streams
        status = exit_status(execute(code, main))
        for stream in (sys.stdout, sys.stderr, *streams[1:]):
            if not stream.closed:
                stream.flush()
        sys.stdin, sys.stdout, sys.stderr = originals
        set_limit(limit)
        vars(main).clear()
        gc.collect()  # or a file that the program opened on descriptor 0 would close it in a later case
        for number, descriptor in enumerate(descriptors):
            os.dup2(descriptor, number)
        if shared != before:
            raise CannotImitate("the program changed a module")
        reply(status)


def new_stream(number: int, like: object) -> io.TextIOWrapper:
    assert isinstance(like, io.TextIOWrapper)
    unbuffered = number > 0 and like.write_through
    size = 0 if unbuffered else io.DEFAULT_BUFFER_SIZE
    file = open(number, "wb" if number else "rb", size, closefd=False)  # noqa: SIM115
    raw = getattr(file, "raw", file)
    assert isinstance(raw, io.FileIO)
    raw.name = like.name
    return io.TextIOWrapper(file, like.encoding, like.errors, "\n", like.line_buffering, unbuffered)


def shared_state(modules: list[str], names: list[str]) -> list[Mapping[str, object]]:
    """Return the attributes of the program's modules, and of the classes and functions that it names."""
    owners: list[object] = [sys.modules[name] for name in {"builtins", "io", "os", "sys", *modules}]
    owners += [vars(owner)[name] for owner in owners for name in names if name in vars(owner)]
    return [vars(owner) for owner in owners if hasattr(owner, "__dict__") and not is_immutable(owner)]


def is_immutable(owner: object) -> bool:
    heap_type = 1 << 9
    return isinstance(owner, type) and not owner.__flags__ & heap_type


def load(script: str, modules: list[str]) -> CodeType:
    sys.argv[:] = [script]
    if sys.path[0] == os.path.dirname(os.path.realpath(__file__)):
        sys.path[0] = os.path.dirname(os.path.realpath(script))
    for name in modules:
        try:
            __import__(name)
        except ImportError:  # the program may be ready for that
            continue
    with open(script, "rb") as source:
        return compile(source.read(), script, "exec", dont_inherit=True)


def serve(cold_depth: int) -> None:
    script, modules, mode, names, hashes = sys.argv[1:]
    code = load(script, modules.split())
    hide_own_frames(cold_depth)
    if hasattr(gc, "freeze"):
        gc.freeze()
    reply(int(hashes == "hashes" and sys.implementation.name == "cpython"))  # PyPy's sets keep their order
    try:
        if mode == "reuse" and sys.implementation.name == "cpython":
            serve_in_place(code, shared_state(modules.split(), names.split()))
        else:
            serve_by_forking(code)
    except CannotImitate as refusal:
        reply(f"!{refusal}")


def depth() -> int:
    try:
        return depth() + 1
    except RecursionError:
        return 0


if __name__ == "__main__":
    serve(depth())
