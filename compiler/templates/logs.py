"""Where `{% debug %}` and `{% warning %}` write."""

import logging
from collections.abc import Callable
from contextvars import ContextVar

log = logging.getLogger("flowc.templates")

# Takes a level and a line. A turn that may hold secrets puts the lines aside until it knows what to mask.
WRITE_LINE: ContextVar[Callable[[int, str], None]] = ContextVar("write_line", default=log.log)
