"""Parts of a problem that are made on first use, so that a command imports only what it needs."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeVar

T = TypeVar("T")

_REQUIRED: Any = object()


class Lazy(Generic[T]):
    """Stands for what `make` returns."""

    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make

    @cached_property
    def value(self) -> T:
        return self._make()


class Part(Generic[T]):
    """A dataclass's field that is given a value or a Lazy, and always reads as the value."""

    def __init__(self, default: T | Lazy[T] = _REQUIRED) -> None:
        self._default: Any = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, record: object, owner: type | None = None) -> T:
        if record is None and self._default is _REQUIRED:
            raise AttributeError(self._name)  # how a dataclass learns that there is no default
        given = self._default if record is None else vars(record)[self._name]
        value: T = given.value if isinstance(given, Lazy) and record is not None else given
        return value

    def __set__(self, record: object, given: T | Lazy[T]) -> None:
        vars(record)[self._name] = given
