"""What the default understanding knows of a project."""

from collections import defaultdict
from functools import cached_property

from flowc.compiler.model import Program
from flowc.runtime.understanding.documents.rivalry import Rivalry
from flowc.runtime.understanding.encoders.encoder import Encoder
from flowc.runtime.understanding.encoders.threads import one_thread
from flowc.runtime.understanding.exact import Values
from flowc.runtime.understanding.reader.catalogue import Entry, catalogue
from flowc.runtime.understanding.reader.embedder import Embedder
from flowc.runtime.understanding.reader.expectations import Expectations
from flowc.runtime.understanding.reader.features import Features
from flowc.runtime.understanding.recogniser import FlowRecogniser
from flowc.runtime.understanding.text.processing import plain_words
from flowc.runtime.understanding.text.spans import TokenSpan


class Knowledge:
    """Learns from the project each thing when it is first needed."""

    search_encoder: Encoder | None = None

    def __init__(self, program: Program, recogniser: FlowRecogniser | None = None) -> None:
        self.program = program
        self.recogniser = recogniser or FlowRecogniser(program)
        self.embedder = Embedder(is_english=program.settings.language.lower().startswith("en"))

    @cached_property
    def entries(self) -> list[Entry]:
        return catalogue(self.program)

    @cached_property
    def entries_by_flow(self) -> dict[str, Entry]:
        return {entry.flow: entry for entry in self.entries}

    @cached_property
    def features(self) -> Features:
        return Features(self.entries, self.expectations, self.embedder, self.recogniser.processor.language)

    @cached_property
    def expectations(self) -> Expectations:
        return Expectations(self.program, self.recogniser.processor)

    @cached_property
    def flows_by_name(self) -> dict[tuple[str, ...], str]:
        """By a name or an example, word for word. One that two flows share picks neither."""
        found: dict[tuple[str, ...], str] = {}
        for part in ("examples", "titles"):
            owners = defaultdict(set)
            for entry in self.entries:
                for text in getattr(entry, part):
                    owners[tuple(plain_words(text))].add(entry.flow)
            found |= {words: flows.pop() for words, flows in owners.items() if words and len(flows) == 1}
        return found

    @cached_property
    def flows_by_stem(self) -> dict[str, list[str]]:
        language, found = self.recogniser.processor.language, defaultdict(list)
        for entry in self.entries:
            for stem in {language.stem(word) for word in language.content(plain_words(" ".join(entry.titles)))}:
                found[stem].append(entry.flow)
        return found

    @cached_property
    def fallback(self) -> str | None:
        names = self.recogniser.processor.language.fallbacks
        return next((each.flow for each in self.entries if names.find(plain_words(each.flow))), None)

    def nearest(self, message: TokenSpan, count: int) -> list[str]:
        """The flows that are most like the message, best first."""
        if not message.words or not self.entries:
            return [entry.flow for entry in self.entries[:count]]
        with one_thread():
            words = self.features.words(message, Values(message.text, self.program.settings.language, 0.0))
            return list(self.features.flows.nearest(words, count))

    @cached_property
    def rivalry(self) -> Rivalry | None:
        """None unless the project answers questions in a `pattern_search` of its own, or from `documents`."""
        pattern = self.program.flows.get("pattern_search")
        searches = pattern is not None and (self.program.settings.documents or not pattern.span.built_in)
        return Rivalry(self.program, self.search_encoder) if searches else None
