"""The `sharkcheck` command: the language, the choice of subcommand, errors and the exit status."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from itertools import pairwise

import click

from sharkcheck import i18n
from sharkcheck.commands import streams
from sharkcheck.commands.common import INTERRUPTED, NOT_CHECKED, complain
from sharkcheck.commands.help_page import add_help
from sharkcheck.commands.usage import usage_error
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _

COMMANDS = ("check", "solve", "explain", "export", "corpus", "problems", "library", "doctor")


class _Commands(click.Group):
    """Imports only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"sharkcheck.commands.{cmd_name}").command
        command.name = cmd_name
        return _with_shared_options(command)


def _with_shared_options(command: click.Command) -> click.Command:
    """Add `--help` and `--lang` at every level. The language is set already: the help depends on it."""
    if not any(parameter.name == "lang" for parameter in command.params):
        choices, help_ = (
            click.Choice(i18n.LANGUAGES),
            _("The language of messages. The default follows the locale."),
        )
        command.params.append(click.Option(["--lang"], type=choices, expose_value=False, help=help_))
        add_help(command)
    for subcommand in getattr(command, "commands", {}).values():
        _with_shared_options(subcommand)
    return command


def _language(arguments: Sequence[str]) -> str:
    joined = [*arguments, *(f"{option}={value}" for option, value in pairwise(arguments))]
    asked = [language for language in i18n.LANGUAGES if f"--lang={language}" in joined]
    return asked[0] if asked else i18n.of_locale()


def run(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and give its exit status."""
    typed = sys.argv[1:] if arguments is None else arguments
    i18n.use(_language(typed))
    group = _Commands(
        help=_(
            "Find out why a solution to a contest problem is wrong.\n\n"
            "PROBLEM is a problem's number, name or Korean title, such as 23290, "
            "a problem folder, or the .py file of a problem of your own."
        ),
    )
    click.version_option(package_name="sharkcheck", help=_("Show the version."))(group)
    try:
        return _with_shared_options(group).main(arguments, "sharkcheck", standalone_mode=False) or 0
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
    except click.UsageError as error:
        complain(usage_error(error, typed))
    except CannotCheck as error:
        complain(str(error))
    except OSError as error:
        _refused(error)
    except click.Abort:
        return INTERRUPTED
    return NOT_CHECKED


def _refused(error: OSError) -> None:
    complain(_("The system refused: {error}").format(error=error))


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that only spin
    gc.set_threshold(50_000)  # at the usual 700, an eighth of a diagnosis goes in looking for cycles
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    lost_output: list[OSError] = []
    sys.stdout = streams.guarded(sys.stdout, on_error=lost_output.append)
    sys.stderr = streams.guarded(sys.stderr, on_error=lambda _error: None)  # there is nowhere to tell of it
    status = run()
    sys.stdout.flush()
    if lost_output:
        _refused(lost_output[0])
        status = max(status, NOT_CHECKED)
    sys.exit(status)
