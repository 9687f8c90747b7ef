"""The files that a problem can be made of, as plain data. A problem folder gives them, and so do options."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple


class Statement(NamedTuple):
    """What a problem's statement says, named as the fields of `Problem` are."""

    id: str
    title: str = ""
    seconds: float | None = None
    extra_time: bool = False
    memory_mb: int | None = None


class PartFile(NamedTuple):
    """A program's source, or a fixed input."""

    path: Path
    tag: str = ""
    """A program's language as testcase.ac names it, such as cpp17. Without one, the suffix tells."""
    answer: Path | None = None
    """The file with the answer to a fixed input, or to what a single generator prints."""
    is_option: bool = False
    """Whether the user named it in an option."""

    @property
    def name(self) -> str:
        return self.path.name


@dataclass(frozen=True)
class Parts:
    trusted: tuple[PartFile, ...] = ()
    """The first that works gives the expected answers."""
    generators: tuple[PartFile, ...] = ()
    single_generators: tuple[PartFile, ...] = ()
    """Each takes no seed, and prints one input."""
    fixed: tuple[PartFile, ...] = ()
    validator: PartFile | None = None
    checker: PartFile | None = None
    rejected: tuple[PartFile, ...] = ()
    """Solutions that must fail."""
    tolerance: float | None = None
    right_answers: Literal["one", "several", "unknown"] = "unknown"
    """How many outputs are right for one input."""
    has_no_input: bool = False

    @property
    def has_inputs(self) -> bool:
        return bool(self.generators or self.single_generators or self.fixed or self.has_no_input)

    def paths(self) -> Iterator[Path]:
        programs = (*self.trusted, *self.generators, *self.single_generators, self.validator, self.checker)
        for file in filter(None, (*programs, *self.fixed)):
            yield from filter(None, (file.path, file.answer))

    def completed_by(self, options: "Parts") -> "Parts":
        """Return these parts with the options' generators added. Any other option replaces its part."""
        is_compared_anew = options.checker is not None or options.tolerance is not None
        return Parts(
            trusted=options.trusted or self.trusted,
            generators=(*options.generators, *self.generators),
            single_generators=self.single_generators,
            fixed=(*self.fixed, *options.fixed),
            validator=options.validator or self.validator,
            checker=options.checker if is_compared_anew else self.checker,
            rejected=self.rejected,
            tolerance=options.tolerance if is_compared_anew else self.tolerance,
            right_answers=self.right_answers,
            has_no_input=self.has_no_input,
        )
