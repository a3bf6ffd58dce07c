"""`flowc lsp`."""

import logging

import click

from flowc.compiler.editor.server import server


@click.command("lsp")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # Some editors always pass it.
def command() -> None:
    """Run the language server on standard input and output. An editor starts this."""
    logging.getLogger("pygls").setLevel(logging.ERROR)
    server.start_io()
