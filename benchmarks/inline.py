"""Run one of our own sample programs in this process, which is quick and wholly uncontained."""

import io
import sys
from contextlib import redirect_stdout, suppress
from functools import lru_cache
from types import CodeType


def run(source: str, text: str, **names: object) -> str:
    """Return what the program prints when it is given `text`, and `names` among its globals."""
    stdin, recursion_limit = sys.stdin, sys.getrecursionlimit()
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8")
    try:
        with redirect_stdout(io.StringIO()) as output, suppress(SystemExit):
            exec(_compiled(source), {"__name__": "__main__", "open": lambda _: sys.stdin, **names})
    finally:
        sys.stdin = stdin
        sys.setrecursionlimit(recursion_limit)
    return output.getvalue()


@lru_cache(maxsize=8)
def _compiled(source: str) -> CodeType:
    return compile(source, "<sample>", "exec")
