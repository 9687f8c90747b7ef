"""`ProgramProblem`: a `Problem` whose functions run programs."""

import hashlib
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import NoReturn

from sharkcheck.cases import answers
from sharkcheck.cases.mistakes import shown_path
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _, say
from sharkcheck.library.folder import Folder, as_id
from sharkcheck.parts import Parts, Statement
from sharkcheck.problem.errors import IllegalInput
from sharkcheck.problem.lazy import Lazy
from sharkcheck.problem.record import Problem, SourceLine
from sharkcheck.programs import inputs
from sharkcheck.programs.comparing import Comparison
from sharkcheck.programs.inputs import Draft
from sharkcheck.programs.search import Sources
from sharkcheck.programs.skips import Origin, Skip, Tally
from sharkcheck.programs.toolset import Toolset
from sharkcheck.programs.trusted import Trusted


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class ProgramProblem(Problem):
    """Nothing is built until it is needed. Whoever uses one does so within `in_use`."""

    tools: Toolset
    comparison: Comparison
    trusted: Trusted

    @cached_property
    def is_built_in(self) -> bool:
        return False

    @property
    def has_own_search(self) -> bool:
        return False

    @property
    def files(self) -> list[Path]:
        tools = self.tools
        return [*(tools.base.files if tools.base else ()), *tools.parts.paths(), *tools.helpers]

    def in_use(self, jobs: int = 1) -> AbstractContextManager[None]:
        return self.tools.used(jobs)

    def sources(self, tally: Tally) -> Sources:
        return Sources(self.tools, self.trusted, tally)

    def prepare(self) -> None:
        """Build the programs. Raise CannotCheck if a part is missing, or one that is needed does not work."""
        tools, parts = self.tools, self.tools.parts
        if not (parts.trusted or tools.base):
            raise _no_trusted(self.id)
        if not (parts.has_inputs or tools.base):
            raise CannotCheck(how_to_write_a_generator())
        tools.build_all()
        for file in filter(None, (parts.validator, parts.checker)):
            tools.pool(file)
        for file in (file for file in parts.generators if file.is_option):
            tools.pool(file, "generator")
        self.trusted.first  # noqa: B018 - it raises


def of_folder(folder: Folder) -> ProgramProblem:
    return _problem(Toolset(folder.statement, folder.parts, None), folder.path.resolve())


def of_options(parts: Parts) -> ProgramProblem:
    """Return the problem that a trusted solution and its inputs make by themselves.

    Its id names its corpus. That holds inputs, so the id changes with the programs that say which are legal.
    """
    path, content = parts.trusted[0].path, hashlib.sha256()
    for file in filter(None, [parts.validator] if parts.validator else parts.generators):
        with suppress(OSError):  # building it will say why
            content.update(file.path.read_bytes())
    id = f"{as_id(path.stem)[:50]}-{content.hexdigest()[:8]}"
    statement = Statement(id, _("against {name}").format(name=shown_path(path).name))
    return _problem(Toolset(statement, parts, None), path.resolve())


def completed(problem: Problem, options: Parts) -> Problem:
    """Return a problem with the parts that options give, or the problem itself if they give none."""
    if options == Parts():
        return problem
    if isinstance(problem, ProgramProblem):
        tools = Toolset(
            problem.tools.statement, problem.tools.parts.completed_by(options), problem.tools.base
        )
    else:
        statement = Statement(
            problem.id, say(problem.title), problem.seconds, problem.extra_time, problem.memory_mb
        )
        tools = Toolset(statement, replace(options, right_answers="one"), problem)
    return _problem(tools, Path(problem.defined_at.file))


def how_to_write_a_generator() -> str:
    sentence = _(
        "There is no generator, so there are no new inputs to try. Write a program that prints one random "
        "input, and give it with --generator. In Python, one for a list of numbers is: {example}"
    )
    example = "import random; n = random.randint(1, 8); print(n); print(*random.choices(range(1, 20), k=n))"
    return sentence.format(example=example)


def _problem(tools: Toolset, place: Path) -> ProgramProblem:
    comparison, base = Comparison(tools), tools.base
    trusted = Trusted(tools, comparison)
    has_validator = tools.parts.validator or (base and base.validate)
    return ProgramProblem(
        **tools.statement._asdict(),
        inputs=Lazy(partial(_no_strategy, tools.statement.id)),
        solve=partial(_solve, tools, trusted),
        samples=Lazy(lambda: trusted.samples),
        validate=partial(_validate, tools) if has_validator else None,
        normalize=partial(_normalize, tools) if tools.parts.validator else base.normalize if base else None,
        compare=None if comparison.is_by_tokens else comparison.agrees,
        search=Lazy(lambda: Sources(tools, trusted, Tally()).search()),
        left_open=base.left_open if base else lambda _text: None,
        corpus=base.corpus if base else None,
        variant_of=base.variant_of if base else None,
        defined_at=SourceLine(str(place), 1),
        tools=tools,
        comparison=comparison,
        trusted=trusted,
    )


def _solve(tools: Toolset, trusted: Trusted, text: str) -> str:
    if not tools.parts.trusted:
        if tools.base is None:
            raise _no_trusted(tools.statement.id)
        return answers.expected(tools.base, text)
    [case] = trusted.answered([Draft(text, Origin(_("the user")))])
    if isinstance(case, Skip):
        raise CannotCheck(case.sentence)
    return case.answer


def _validate(tools: Toolset, text: str) -> None:
    if reason := inputs.rejection(tools, text):
        raise IllegalInput(reason)


def _normalize(tools: Toolset, text: str) -> str:
    """Return the text as the validator accepts it, if it accepts any form of it."""
    text = answers.laid_out(tools.base, text) if tools.base else answers.with_line_ends(text)
    [draft] = inputs.legal(tools, [Draft(text, Origin(""))])
    return draft.text if isinstance(draft, Draft) else text


def _no_trusted(id: str) -> CannotCheck:
    message = _("{problem} has no trusted solution. Give a program that the judge accepted with --against.")
    return CannotCheck(message.format(problem=id))


def _no_strategy(id: str) -> NoReturn:
    message = _(
        "{problem} is a folder of programs, which has no cross-checks. "
        "To see whether its parts agree, use: sharkcheck problems --verify"
    )
    raise CannotCheck(message.format(problem=id))
