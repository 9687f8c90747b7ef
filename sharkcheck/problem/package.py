"""What an ICPC problem package needs besides its tests."""

from collections.abc import Mapping
from typing import NamedTuple


class Package(NamedTuple):
    """The programs are C++, which every contest system builds, and each is one file."""

    statement: str
    """In LaTeX."""
    validator: str
    solution: str
    wrong: Mapping[str, str]
    """By the id of a misreading, the solution with that fault."""
