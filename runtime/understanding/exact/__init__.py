"""What a span of a message is worth to a slot: its exact value, or nothing, so that the question is asked again."""

from flowc.runtime.understanding.entities.candidate import Candidate
from flowc.runtime.understanding.exact.expected import Expected, expect
from flowc.runtime.understanding.exact.picking import pick
from flowc.runtime.understanding.exact.values import Values

__all__ = ["Candidate", "Expected", "Values", "expect", "pick"]
