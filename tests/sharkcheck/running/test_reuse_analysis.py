import pytest

from sharkcheck.running import reuse_analysis


@pytest.mark.parametrize(
    "source",
    [
        "import sys; input = sys.stdin.readline; sys.setrecursionlimit(10**6)",
        "from sys import stdin; from copy import deepcopy; from collections import *",
        "import sys as s, heapq; s.stdout.write('1')",
        "print(open(0).read(), open('/dev/stdin', mode='rb'))",
        "__import__('sys').stdin = __import__('io').open(0, 'r', closefd=False)",
        "class A(B):\n def __init__(self): super().__init__(); self._x = self.__y = 1",
        "if __name__ == '__main__':\n for __ in range(3): pass",
    ],
)
def test_ordinary_programs_may_reuse_an_interpreter(source):
    assert reuse_analysis.analyse(source.encode()).is_reusable


@pytest.mark.parametrize(
    "source",
    [
        "import threading",
        "def f():\n import random",
        "from . import x",
        "import os; os.fork()",
        "import os.path",
        "from os import *",
        "import sys; alias = sys",
        "import sys; sys.modules",
        "import typing; typing.sys",
        "from collections import _sys",
        "import copy; copy._deepcopy_dispatch.clear()",
        "__import__('os').system('')",
        "__import__('random')",
        "exec('')",
        "__builtins__.x = 1",
        "().__class__.__base__",
        "open(1, 'w')",
        "open('f', mode)",
        "opener = open",
        "class A:\n def __del__(self): print(1)",
        "def f():\n try: yield\n finally: print(1)",
        "print(",
    ],
)
def test_programs_that_can_change_the_interpreter_may_not(source):
    assert not reuse_analysis.analyse(source.encode()).is_reusable


def test_only_modules_without_side_effects_are_loaded_ahead():
    assert reuse_analysis.analyse(b"import this, scipy, random\nfrom copy import copy").imports == [
        "copy",
        "random",
    ]
