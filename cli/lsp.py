"""`flowc lsp`."""

import logging

import click
from pygls.exceptions import JsonRpcException

from flowc.compiler.editor.server import server


@click.command("lsp")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # Some editors always pass it.
def command() -> None:
    """Run the language server on standard input and output. An editor starts this."""
    logging.getLogger("pygls").setLevel(logging.ERROR)
    logging.getLogger("pygls.protocol.json_rpc").addFilter(_is_no_refusal)
    server.start_io()


def _is_no_refusal(record: logging.LogRecord) -> bool:
    """The editor shows why a rename is refused, and pygls would also log a traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], JsonRpcException))
