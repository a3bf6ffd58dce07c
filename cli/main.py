"""The `flowc` command. Each subcommand lives in a module that is imported only when it is called."""

import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from flowc.cli.memory import ALLOCATIONS_BETWEEN_COLLECTIONS, lasting

COMMANDS = {
    "init": "Write a small working project.",
    "check": "Report every problem in a project.",
    "compile": "Check a project, and write machine.json and its diagrams.",
    "diagram": "Draw one flow, or how the flows connect.",
    "chat": "Talk to a project in the terminal.",
    "test": "Run end-to-end tests and stories.",
    "verify": "Search for a conversation that breaks a flow.",
    "serve": "Serve a project over HTTP.",
    "sessions": "List, show, export, delete and prune stored conversations.",
    "diff": "Say what a change does to users who are in the middle of a flow.",
    "lsp": "Run the language server, for editors.",
    "schema": "Print a JSON Schema of the YAML, for editors.",
}

# Some platforms have no wheels of these, so a user may have installed flowc without them.
_LEFT_OUT = {
    "onnxruntime": "understanding free text needs onnxruntime",
    "pygraphviz": "drawing needs pygraphviz",
    "z3": "verifying needs z3-solver",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        with lasting():
            command: click.Command = import_module(f"flowc.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ModuleNotFoundError as error:
            if error.name not in _LEFT_OUT:
                raise
            raise click.ClickException(f"{_LEFT_OUT[error.name]}, which is not installed") from None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="flowc", prog_name="flowc")
@click.pass_context
def flowc(context: click.Context) -> None:
    """Compile conversational flows in YAML to state machines; draw, run and verify them.

    PROJECT is a folder or one YAML file, by default this folder.
    Exit status: 0 fine, 1 problems found, 2 wrong call.
    """
    if os.environ.get("NO_COLOR"):
        context.color = False


def main() -> None:
    # Projects speak any language, whatever the locale says.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8-sig" if stream is sys.stdin else "utf-8", errors="replace")
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    if only_checks := sys.argv[1:2] == ["check"]:
        _import_libraries()
    try:
        flowc(prog_name="flowc")
    except SystemExit as end:
        if not only_checks or not isinstance(end.code, int):
            raise
        os._exit(end.code)  # It has run none of the project's code, and `echo` flushes, so tidying up only takes time.


def _import_libraries() -> None:
    """Lark and msgspec import slow extras if they can, for features that `check` does not use."""
    extras = {"regex", "typing_extensions"} - sys.modules.keys()
    sys.modules.update(dict.fromkeys(extras))  # type: ignore[arg-type]  # None makes an import fail.
    for library in ("lark", "msgspec", "yaml"):
        import_module(library)
    for each in extras:
        del sys.modules[each]
