"""Shows diagnostics to people and to other programs."""

from collections.abc import Sequence
from pathlib import Path

from flowc.compiler.diagnostics import Diagnostic
from flowc.compiler.terminal import printable


def render_text(diagnostics: Sequence[Diagnostic], folder: Path) -> str:
    """`folder` is the project's, as the user named it. The colours are for `click.echo` to keep or strip."""
    return "\n".join(printable(str(each)) for each in diagnostics)
