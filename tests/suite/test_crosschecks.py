"""Another name for `tests/test_properties.py`, for commands that give this path."""

from sharkcheck.suite.properties import *  # noqa: F403
