"""The filters and tags that every template has, beyond Jinja's own."""

import logging
from collections.abc import Callable, Sequence
from random import choice
from typing import Any

from jinja2 import Undefined, nodes, pass_context
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.runtime import Context
from markupsafe import Markup

from flowc.compiler.templates.faults import TemplateFault
from flowc.compiler.templates.logs import WRITE_LINE
from flowc.grammar.operators import REGEX_SECONDS
from flowc.grammar.regexps import RegexpError, compile_regexp


def mandatory(value: Any) -> Any:
    return value._fail_with_undefined_error() if isinstance(value, Undefined) else value


def nl2br(text: Any) -> Markup:
    return Markup("<br />").join((text if isinstance(text, str) else str(text)).splitlines())


def extract(text: Any, pattern: str, group: int | str = 0) -> str:
    """A group of the first match, or "" if there is none."""
    if text is None or isinstance(text, Undefined):
        return ""
    try:
        # Jinja has read the `\b` of a word's edge as a backspace.
        match = compile_regexp(pattern.replace("\b", r"\b")).search(str(text), timeout=REGEX_SECONDS)
    except TimeoutError:
        raise TemplateFault(f"the regular expression ran for more than {REGEX_SECONDS} s") from None
    except RegexpError:
        raise TemplateFault("the regular expression of `extract` is not valid") from None
    return (match[group] or "") if match else ""


@pass_context
def random(context: Context, options: Sequence[Any]) -> Any:
    """Jinja's, but drawn from the engine's generator, so that a seed fixes it."""
    return context.get("_choice", choice)(options) if options else context.environment.undefined("nothing to pick from")


FILTERS: dict[str, Callable[..., Any]] = {each.__name__: each for each in (mandatory, nl2br, extract, random)}


class LogTags(Extension):
    """`{% debug a, b %}` and `{% warning a, b %}` log their arguments."""

    tags = {"debug", "warning"}

    def parse(self, parser: Parser) -> nodes.Node:
        tag = next(parser.stream)
        level = nodes.Const(logging.DEBUG if tag.value == "debug" else logging.WARNING)
        return nodes.ExprStmt(self.call_method("_log", [level, parser.parse_tuple()]), lineno=tag.lineno)

    def _log(self, level: int, values: Any) -> None:
        WRITE_LINE.get()(level, repr(values))
