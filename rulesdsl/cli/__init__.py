"""The command line: a module a command, imported only when it is run, so that each starts quickly."""

import importlib
from typing import Any

import click

from rulesdsl.common.errors import CannotRun

_COMMANDS = (
    "studio",
    "init",
    "import",
    "suggest",
    "lint",
    "explain",
    "rules",
    "build",
    "test",
    "stats",
    "diff",
    "playtest",
    "play",
    "replay",
    "print",
)


class _Failure(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = importlib.import_module(f"{__name__}.{module}").command
        return command

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from rulesdsl.compiler.loader.bundled import content_dir, manual_dir

        formatter.write_paragraph()
        formatter.write_text("To start a game of your own: rulesdsl studio my-board")
        formatter.write(f"The manual is in {manual_dir()}\nThe bundled games are in {content_dir()}\n")

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CannotRun as error:
            raise _Failure(str(error)) from None
        except BrokenPipeError:
            raise  # click ends quietly on a closed pipe
        except OSError as error:
            raise _Failure(f"{error.filename}: {error.strerror}" if error.filename else str(error)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rulesdsl")
def main() -> None:
    """Design, check, playtest and print route-building board games."""
