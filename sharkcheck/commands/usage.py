"""Click's usage errors, in one line and in the user's language."""

import os
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

import click

from sharkcheck.building.languages import language_of
from sharkcheck.i18n import _, language
from sharkcheck.shell import command_line


def usage_error(error: click.UsageError, arguments: Sequence[str]) -> str:
    command = error.ctx.command_path if error.ctx else "sharkcheck"
    is_unknown = isinstance(error, click.NoSuchCommand | click.NoSuchOption)
    cause = _cause(error) if language() != "en" else error.message if is_unknown else error.format_message()
    cause = " ".join(cause.split())
    cause += "" if cause.endswith((".", "?", ")")) else "."
    if meant := _meant(error, arguments):
        return _("{cause} Did you mean this? {command}").format(cause=cause, command=meant)
    return _("{cause} See '{command} --help'.").format(cause=cause, command=command)


def _meant(error: click.UsageError, arguments: Sequence[str]) -> str | None:
    """Return the command line that was probably meant, if a command or an option is unknown."""
    if not (isinstance(error, click.NoSuchCommand | click.NoSuchOption) and (context := error.ctx)):
        return None
    if isinstance(error, click.NoSuchOption):
        typed, close = error.option_name, error.possibilities or []
    else:
        typed = error.command_name
        close = get_close_matches(typed.lower(), _commands(context))
    words = None
    if (
        context.parent is None
        and _names_solutions(arguments, typed, close)
        and not {*arguments} & {*_commands(context)}
    ):
        words = ["check", *arguments]
    elif close:
        words = [
            close[0] + word[len(typed) :] if word.partition("=")[0] == typed else word for word in arguments
        ]
    return command_line(["sharkcheck", *words]) if words else None


def _commands(context: click.Context) -> list[str]:
    return context.command.list_commands(context) if isinstance(context.command, click.Group) else []


def _names_solutions(arguments: Sequence[str], typed: str, close: Sequence[str]) -> bool:
    """Return whether only `check` is missing. After a mistyped command, a solution is no sign of that."""
    words = arguments if typed.startswith("-") and not close else [typed]
    return any(language_of(Path(word)) or os.path.exists(word) for word in words)  # noqa: PTH110 - never raises


def _cause(error: click.UsageError) -> str:
    if isinstance(error, click.NoSuchCommand):
        return _("There is no command {name}.").format(name=error.command_name)
    if isinstance(error, click.NoSuchOption):
        return _("There is no option {option}.").format(option=error.option_name)
    if isinstance(error, click.BadOptionUsage):
        return _("{option} is given a value that it does not take, or lacks one.").format(
            option=error.option_name
        )
    if isinstance(error, click.BadParameter) and error.param and error.ctx:
        name = error.param.get_error_hint(error.ctx)
        if isinstance(error, click.MissingParameter) and not isinstance(error.param.type, click.Choice):
            return _("{name} is missing.").format(name=name)
        return _bad_value(name, error.param.type, error.message)
    if error.ctx and isinstance(group := error.ctx.command, click.Group):
        return _("Give one of these commands: {names}.").format(
            names=", ".join(group.list_commands(error.ctx))
        )
    return _("There are too many arguments.")


def _bad_value(name: str, kind: object, detail: str) -> str:
    if isinstance(kind, click.Choice):
        return _("{name} must be one of: {names}.").format(name=name, names=", ".join(kind.choices))
    if kind is click.INT:
        return _("{name} must be a whole number.").format(name=name)
    if kind is click.FLOAT:
        return _("{name} must be a number.").format(name=name)
    return _("The value of {name} is not valid: {detail}").format(name=name, detail=detail)
