"""The first two stages of a search: making inputs, and keeping the legal ones."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from sharkcheck.building import generators
from sharkcheck.cases import answers
from sharkcheck.cases.lookup import read_text
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _, say
from sharkcheck.parts import PartFile
from sharkcheck.problem.errors import IllegalInput
from sharkcheck.problem.search import Seen
from sharkcheck.programs.pool import Pool
from sharkcheck.programs.skips import Origin, Skip
from sharkcheck.programs.toolset import OUTPUT_BYTES, Toolset
from sharkcheck.running.program import Call, Run

MOST_REPEATS, REPEAT_SECONDS = 2000, 2.0
"""A generator that gives nothing new for so many runs, or for so long, has run dry."""


class Draft(NamedTuple):
    """An input that has yet to be answered."""

    text: str
    origin: Origin
    answer: str | None = None
    """What a file gives as its answer."""
    choices: tuple[int, ...] = ()
    """The generator's, if they were recorded."""


def generated(
    tools: Toolset, index: int, seed: int, on_dry: Callable[[int], None] = lambda _count: None
) -> Iterator[Draft | Skip]:
    """Yield a generator's inputs, without repeats. The same seed gives the same ones."""
    file, rng = tools.parts.generators[index], Random(f"{seed} {index}")
    try:
        pool = tools.pool(file, "generator")
    except CannotCheck as error:
        yield Skip(Origin(file.name, is_option=file.is_option), file.name, str(error))
        return
    origins = (Origin(file.name, index, rng.randrange(1, 10**9), file.is_option) for _draw in count())
    seen, distinct, repeats, seconds = Seen(), 0, 0, 0.0
    for origin, run in pool.each(origins, lambda origin: generators.call(origin.seed)):
        assert run
        draft = _printed(pool, run, origin)
        if isinstance(draft, Skip) or seen.add(draft.text):
            distinct, repeats, seconds = distinct + isinstance(draft, Draft), 0, 0.0
            yield draft
        elif (repeats := repeats + 1) > MOST_REPEATS or (seconds := seconds + run.seconds) > REPEAT_SECONDS:
            on_dry(distinct)
            return


def replayed(tools: Toolset, origin: Origin, plans: Iterable[tuple[int, tuple[int, ...]]]) -> Iterator[Draft]:
    """Yield what a generator makes of each seed with its first choices. A failure gives an empty text."""
    assert origin.generator is not None
    pool = tools.pool(tools.parts.generators[origin.generator], "generator")
    for (seed, _choices), run in pool.each(plans, lambda plan: generators.call(*plan), hasty=True):
        text, choices = generators.recorded(run.output) if run and run.ending == "finished" else ("", ())
        yield Draft(answers.with_line_ends(text), origin._replace(seed=seed), choices=choices)


def single(tools: Toolset, file: PartFile) -> Draft | Skip:
    """Return the input that a single generator prints."""
    try:
        pool = tools.pool(file, "single generator")
        draft = _printed(pool, pool.once(Call(), cold=True), _origin(file))
        return draft._replace(answer=_answer_in(file.answer)) if isinstance(draft, Draft) else draft
    except CannotCheck as error:
        return Skip(Origin(file.name), file.name, str(error))


def fixed(file: PartFile) -> Draft | Skip:
    """Return the input in a file. If the user named it and it cannot be read, raise CannotCheck."""
    origin = _origin(file)
    try:
        return Draft(
            answers.with_line_ends(read_text(file.path, OUTPUT_BYTES)), origin, _answer_in(file.answer)
        )
    except CannotCheck as error:
        if file.is_option:
            raise
        return Skip(origin, file.name, str(error))


def _origin(file: PartFile) -> Origin:
    return Origin(file.name, is_option=file.is_option, answer_file=file.answer.name if file.answer else "")


def _answer_in(path: Path | None) -> str | None:
    return answers.with_line_ends(read_text(path, OUTPUT_BYTES)).rstrip() if path else None


def _printed(pool: Pool, run: Run, origin: Origin) -> Draft | Skip:
    if run.ending == "finished" and run.output:
        return Draft(answers.with_line_ends(run.output), origin)
    trouble = _("it printed nothing") if run.ending == "finished" else pool.trouble(run)
    if origin.generator is None:
        sentence = _("The generator {name} failed: {reason}.")
    else:
        sentence = _("The generator {name} failed, given the seed {seed} as its first argument: {reason}.")
    return Skip(
        origin, pool.name, sentence.format(name=pool.name, seed=origin.seed, reason=trouble), run.seconds
    )


def legal(
    tools: Toolset, drafts: Iterable[Draft | Skip], *, tidy: bool = True, saying: str | None = None
) -> Iterator[Draft | Skip]:
    """Yield each draft, or a skip if it is illegal.

    A validator is strict about white space, and generators are not. So with `tidy`, a draft that it rejects
    is offered again without the white space at the ends of its lines. With `saying`, the validator must also
    print just that: some print "invalid", and end with status 0 all the same.
    """
    if tools.parts.validator is None:
        return (_legal_in_base(tools, draft) if isinstance(draft, Draft) else draft for draft in drafts)
    pool = tools.pool(tools.parts.validator)

    def again(first: tuple[Draft | Skip, Run | None]) -> tuple[Draft | Skip, Run | None]:
        draft, run = first
        is_rejected = run is not None and run.ending == "crashed"
        if tidy and is_rejected and isinstance(draft, Draft) and (text := tidied(draft.text)) != draft.text:
            return draft._replace(text=text), None
        return first

    def ruled(draft: Draft | Skip, run: Run | None) -> Draft | Skip:
        if isinstance(draft, Skip):
            return draft
        if run and (run.ending != "finished" or saying not in (None, run.output)):
            return rejected(draft, pool.name, pool.said(run), run.seconds)
        return _legal_in_base(tools, draft)

    first = map(again, pool.each(drafts, call_with))
    second = pool.each(first, lambda each: None if each[1] else call_with(each[0]))
    return (ruled(draft, later or run) for (draft, run), later in second)


def call_with(draft: Draft | Skip) -> Call | None:
    return Call(draft.text) if isinstance(draft, Draft) else None


def tidied(text: str) -> str:
    return re.sub(r"(?<![ \t])[ \t]+\n", "\n", text).rstrip() + "\n"


def _legal_in_base(tools: Toolset, draft: Draft) -> Draft | Skip:
    if base := tools.base:
        try:
            draft = draft._replace(text=answers.laid_out(base, draft.text))
            if base.validate:
                base.validate(draft.text)
        except IllegalInput as error:
            return rejected(draft, base.id, say(error.phrase))
    return draft


def rejected(draft: Draft, validator: str, reason: str, seconds: float = 0.0) -> Skip:
    sentence = _("The validator ({name}) rejects the input from {origin}: {reason}.")
    return Skip(
        draft.origin, validator, sentence.format(name=validator, origin=draft.origin, reason=reason), seconds
    )


def accepts_nonsense(tools: Toolset) -> bool:
    """Return whether there is a validator, and it has no word against a text that is no input."""
    if tools.parts.validator is None:
        return False
    run = tools.pool(tools.parts.validator).once(Call("no input\x01 at  all \n\n?\n"))
    return run.ending == "finished" and not run.output


def rejection(tools: Toolset, text: str) -> str | None:
    """Return why this very text is illegal, or None."""
    if tools.parts.validator:
        pool = tools.pool(tools.parts.validator)
        if (run := pool.once(Call(text))).ending != "finished":
            return pool.said(run)
    try:
        if tools.base and tools.base.validate:
            tools.base.validate(text)
    except IllegalInput as error:
        return say(error.phrase)
    return None
