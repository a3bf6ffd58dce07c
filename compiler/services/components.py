"""Reads the parts of a project that use a language model: commands, answers, rephrasing and small talk."""

from collections.abc import Collection
from datetime import UTC, tzinfo
from typing import Any, NamedTuple

from msgspec import Struct

from flowc.compiler.model import Program, Span
from flowc.compiler.services import prompts
from flowc.compiler.services.documents import search_policy, search_step
from flowc.compiler.services.files import SETTINGS, Configuration
from flowc.compiler.services.models import Model, read_models
from flowc.compiler.services.prompts import Prompt, compile_prompt, read_prompt
from flowc.compiler.yaml.fields import Fields
from flowc.compiler.yaml.nodes import Pairs
from flowc.compiler.yaml.shapes import ANYTHING, FLAG, NUMBER, TEXT, Key, Record

DEFAULT_MODEL = "gpt-5.1-2025-11-13"

_UNUSED = Key(ANYTHING, "Accepted for Rasa's sake; flowc has no use for it.")
_COMPONENT = {
    "name": Key(TEXT, "The component."),
    "llm": Key(ANYTHING, "Its model: `model_group: ID`."),
    "prompt_template": Key(TEXT, "A Jinja file to prompt with."),
    "prompt": Key(TEXT, "The older name of `prompt_template`."),
    "timezone": Key(TEXT, "The zone of `current_datetime`, such as `Europe/Oslo`."),
    "include_date_time": Key(FLAG, "Whether the stock prompt says the time."),
}
_GENERATOR = Record(
    "a command generator",
    _COMPONENT | dict.fromkeys(("flow_retrieval", "user_input", "minimize_num_calls"), _UNUSED),
)
_SEARCH = Record(
    "`EnterpriseSearchPolicy`",
    {
        **_COMPONENT,
        "use_generative_llm": Key(FLAG, "False sends the best passage as it is."),
        "citation_enabled": Key(FLAG, "Whether an answer lists its sources."),
        "check_relevancy": Key(FLAG, "Whether the model may say that the passages hold no answer."),
        "max_messages_in_query": Key(NUMBER, "How many of the latest messages are searched for."),
        "max_history": Key(NUMBER, "How many earlier turns the prompt shows."),
        **dict.fromkeys(("vector_store", "embeddings", "priority"), _UNUSED),
    },
)
_REPHRASER = Record(
    "`nlg`",
    {
        **_COMPONENT,
        "type": Key(TEXT, "`rephrase`."),
        "rephrase_all": Key(FLAG, "Rephrase every response that does not opt out."),
        "max_historical_turns": Key(NUMBER, "How many earlier turns the prompt shows."),
        "summarize_history": _UNUSED,
    },
)
_SMALL_TALK = Record(
    "`IntentlessPolicy`", _COMPONENT | dict.fromkeys(("embeddings", "nlu_abstention_threshold", "priority"), _UNUSED)
)


class Component(Struct, frozen=True, kw_only=True):
    """With no `models` it uses those of the command generator, and with no `prompt` the stock one."""

    span: Span
    name: str = ""
    models: tuple[Model, ...] = ()
    prompt: Prompt | None = None
    zone: tzinfo = UTC
    shows_time: bool = True
    turns: int | None = None


class Generator(Component, frozen=True, kw_only=True):
    """`max_flows` is 0 for all of them."""

    max_flows: int | None = None


class Answering(Component, frozen=True, kw_only=True):
    generative: bool = True
    citations: bool = False
    check_relevancy: bool = False
    messages_in_query: int = 2


class Rephrasing(Component, frozen=True, kw_only=True):
    """`prompts` are those of single responses, by their source."""

    everything: bool = False
    prompts: dict[str, Prompt] = {}


class Components(NamedTuple):
    generator: Generator | None
    answering: Answering | None
    rephrasing: Rephrasing | None
    small_talk: Component | None


def read_components(files: Configuration, program: Program) -> Components:
    reader = _Reader(files, program)
    return Components(reader.generator(), reader.answering(), reader.rephrasing(), reader.small_talk())


def names_a_model(files: Configuration) -> bool:
    generators = files.components("pipeline", "CommandGenerator")
    return bool(next(generators, None) or rephraser(files) or files.endpoints.values.get("model_groups"))


def rephraser(files: Configuration) -> Pairs | None:
    """`nlg` in `endpoints.yml`, unless it names a server that renders responses."""
    node = files.endpoints.values.get("nlg")
    kind = node.values.get("type") if isinstance(node, Pairs) else None
    return node if isinstance(node, Pairs) and kind and "rephras" in str(kind.value()).lower() else None


class _Reader:
    def __init__(self, files: Configuration, program: Program) -> None:
        self._files = files
        self._program = program
        self._settings = program.settings.llm

    def generator(self) -> Generator | None:
        entry = next(self._files.components("pipeline", "CommandGenerator"), None)
        own = self._settings.prompt
        prompt = read_prompt(self._files, own, SETTINGS, prompts.COMMAND_VARIABLES, trim=True) if own else None
        if entry is None:
            return Generator(span=SETTINGS, prompt=prompt) if own or self._settings.model else None
        fields = Fields(entry, _GENERATOR, self._files.report)
        retrieval = fields.value("flow_retrieval")
        retrieval = retrieval if isinstance(retrieval, dict) else {}
        limit = 0 if retrieval.get("active") is False else retrieval.get("num_flows")
        common = self._common(fields, None if own else prompts.COMMAND_VARIABLES)
        common["prompt"] = prompt or common["prompt"]
        return Generator(**common, max_flows=limit if type(limit) is int and limit >= 0 else None)

    def answering(self) -> Answering | None:
        if search_step(self._program) is None:
            return None
        if (entry := search_policy(self._files)) is None:
            return Answering(span=SETTINGS, citations=True, check_relevancy=True)
        fields = Fields(entry, _SEARCH, self._files.report)
        if not fields.flag("use_generative_llm", True):
            return Answering(span=entry.span, generative=False)
        return Answering(
            **self._common(fields, prompts.SEARCH_VARIABLES),
            turns=_count(fields, "max_history"),
            citations=fields.flag("citation_enabled"),
            check_relevancy=fields.flag("check_relevancy"),
            messages_in_query=_count(fields, "max_messages_in_query") or 2,
        )

    def rephrasing(self) -> Rephrasing | None:
        report, compiled = self._files.report, {}
        for variation in (each for response in self._program.responses.values() for each in response.variations):
            source = variation.metadata.get("rephrase_prompt")
            if isinstance(source, str) and not variation.span.built_in and source not in compiled:
                compiled[source] = compile_prompt(source, variation.span, prompts.REPHRASE_VARIABLES, report)
        if (entry := rephraser(self._files)) is None:
            return None
        fields = Fields(entry, _REPHRASER, report)
        turns = _count(fields, "max_historical_turns")
        return Rephrasing(
            **self._common(fields, prompts.REPHRASE_VARIABLES),
            turns=5 if turns is None else turns,
            everything=fields.flag("rephrase_all"),
            prompts={source: prompt for source, prompt in compiled.items() if prompt},
        )

    def small_talk(self) -> Component | None:
        if (entry := next(self._files.components("policies", "IntentlessPolicy"), None)) is None:
            return None
        return Component(**self._common(Fields(entry, _SMALL_TALK, self._files.report), prompts.SMALL_TALK_VARIABLES))

    def _common(self, fields: Fields, variables: Collection[str] | None) -> dict[str, Any]:
        """A model in the settings takes the place of all others, whose keys then need not be set."""
        named = fields.scalar("prompt_template") or fields.scalar("prompt")
        return {
            "span": fields.span,
            "name": fields.text("name") or fields.text("type") or "",
            "models": () if self._settings.model else read_models(self._files, fields.nodes.get("llm")),
            "prompt": read_prompt(self._files, named.text, named.span, variables) if named and variables else None,
            "zone": _zone(fields),
            "shows_time": fields.flag("include_date_time", True),
        }


def _count(fields: Fields, key: str) -> int | None:
    number = fields.number(key)
    return None if number is None else int(min(max(number, 0), 1000))


def _zone(fields: Fields) -> tzinfo:
    if (name := fields.scalar("timezone")) is None:
        return UTC
    from zoneinfo import ZoneInfo  # Slow to import.

    try:
        return ZoneInfo(name.text)
    except (KeyError, ValueError, OSError):
        fields.report.error("schema", f"`{name.text}` is not a time zone", name.span, "write one such as `Europe/Oslo`")
        return UTC
