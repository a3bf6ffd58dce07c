"""Authors' regular expressions. The `regex` library runs them, because it has a timeout."""

import re
from functools import lru_cache
from math import prod
from typing import Any

# The library unrolls repeats as it compiles, at a few hundred bytes each.
MAX_REGEX_REPEATS = 100_000

_LEAST_REPEATS = re.compile(r"(\)?)\s*\{0*([1-9][0-9]{0,9})")


class RegexpError(Exception):
    pass


@lru_cache(maxsize=4096)
def compile_regexp(source: str) -> Any:
    import regex  # Slow to import.

    repeats = [(closing, int(count)) for closing, count in _LEAST_REPEATS.findall(source)]
    # At worst, every repeated group lies inside the next.
    groups = prod(count for closing, count in repeats if closing)
    if groups * max((count for closing, count in repeats if not closing), default=1) > MAX_REGEX_REPEATS:
        raise RegexpError(f"its counts multiply to more than {MAX_REGEX_REPEATS:,} repeats")
    try:
        return regex.compile(source)
    except (regex.error, OverflowError, ValueError) as error:
        raise RegexpError(str(error)) from None
    except RecursionError:
        raise RegexpError("it nests too deeply") from None
