"""rulesdsl explain."""

import click

from rulesdsl.cli.reporting import echo
from rulesdsl.tools.lint.explanations import explain, listing


@click.command("explain")
@click.argument("code", required=False)
def command(code: str | None) -> None:
    """Explain a lint error or warning.

    CODE is what lint prints between the brackets, such as unknown-city. Without one, this lists them all.
    """
    echo(listing() if code is None else explain(code))
