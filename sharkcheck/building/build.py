"""From a source to a program."""

import re
from importlib import import_module

from sharkcheck.building import dialects, pasting, suspicions, toolchain
from sharkcheck.building.built import Built, CompileError
from sharkcheck.building.draft import Change, Draft, Rejected, fault_at
from sharkcheck.building.languages import Language
from sharkcheck.building.source import Source
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _

__all__ = ["Built", "CompileError", "build"]

_SHOWN_ERRORS = 5


def build(
    source: Source, language: Language | None = None, changes: frozenset[Change] = frozenset()
) -> Built:
    """Compile a copy, with `changes` and whatever it needs in order to compile.

    Without `language`, the file's name and text tell it. `changes` are among those that an earlier build of
    the same source has offered.
    """
    draft = Draft(source, language or dialects.by_suffix(source), changes)
    pasting.clean(draft)
    if not re.search(r'[^\s"]', draft.code):
        raise CannotCheck(_("The file holds only comments."))
    if language is None:
        dialects.choose(draft)
    installed = toolchain.require(draft.language)
    recipe = import_module(f"sharkcheck.building.recipes.{draft.language.recipe}")
    try:
        program = recipe.build(draft, installed)
    except Rejected as rejected:
        if repairs := {change for change in draft.offered if change.purpose == "build"} - changes:
            return build(source, language, changes | repairs)
        faults = dict.fromkeys(fault_at(source, draft.renamed, *error) for error in rejected.errors)
        causes = suspicions.of_rejected(draft) or rejected.causes
        # A warning tells of a change that made the file run, which none has done.
        warned = {warning.message for warning in draft.warnings}
        notes = (*causes, *(note for note in draft.notes if note not in warned))
        raise CompileError(tuple(faults)[:_SHOWN_ERRORS], notes) from None
    return Built(
        source,
        draft.language,
        program,
        notes=draft.notes,
        warnings=draft.warnings,
        warnings_if_said=draft.warnings_if_said,
        suspicions=(*draft.suspicions, *suspicions.of_built(draft)),
        renamed=draft.renamed,
        helpers=tuple(draft.helpers),
        changes=changes,
        offered=tuple(change for change in draft.offered if change not in changes),
    )
