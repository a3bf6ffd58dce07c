"""What the default understanding knows of a project."""

from collections import defaultdict
from functools import cached_property

from flowc.compiler.model import Program
from flowc.runtime.understanding.ranking.catalogue import Entry, catalogue
from flowc.runtime.understanding.ranking.ranker import LexicalRanker, Ranker
from flowc.runtime.understanding.recogniser import FlowRecogniser
from flowc.runtime.understanding.text.processing import plain_words
from flowc.runtime.understanding.values.expectations import Expectations


class Knowledge:
    """Learns from the project each thing when it is first needed."""

    def __init__(self, program: Program, recogniser: FlowRecogniser | None = None) -> None:
        self.program = program
        self.recogniser = recogniser or FlowRecogniser(program)

    @cached_property
    def entries(self) -> list[Entry]:
        return catalogue(self.program)

    @cached_property
    def ranker(self) -> Ranker:
        return LexicalRanker(self.entries, self.recogniser.processor.language)

    @cached_property
    def expectations(self) -> Expectations:
        return Expectations(self.program, self.recogniser.processor)

    @cached_property
    def flows_by_name(self) -> dict[tuple[str, ...], str]:
        """A name that two flows share picks neither."""
        owners = defaultdict(set)
        for entry in self.entries:
            for title in entry.titles:
                owners[tuple(plain_words(title))].add(entry.flow)
        return {words: flows.pop() for words, flows in owners.items() if words and len(flows) == 1}
