"""The `settings:` key. These classes are both what the compiler reads and what the schema shows."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from flowc.compiler.model.source import Data

Seconds = Annotated[float, Meta(ge=0)]
RasaVersion = Literal["3.13", "3.14", "3.15", "3.16"]


class LlmSettings(Data, frozen=True, forbid_unknown_fields=True):
    """What is set here wins over `config.yml` and `endpoints.yml`."""

    model: Annotated[str | None, Meta(description="A model to use in place of all that the project names.")] = None
    base_url: Annotated[str | None, Meta(description="An OpenAI-compatible endpoint for every model.")] = None
    api_key_env: Annotated[
        str | None, Meta(description="The variable that holds the key. With no `base_url` it is `OPENAI_API_KEY`.")
    ] = None
    prompt: Annotated[str | None, Meta(description="A Jinja file in the project to prompt for commands with.")] = None
    timeout: Annotated[
        Annotated[float, Meta(gt=0)] | None, Meta(description="Seconds for a call, with all of its tries; 15.")
    ] = None
    retries: Annotated[Annotated[int, Meta(ge=0)] | None, Meta(description="Further tries after a failure; 2.")] = None
    max_flows: Annotated[
        Annotated[int, Meta(ge=1)] | None, Meta(description="How many flows the prompt lists; 20.")
    ] = None
    turns: Annotated[int, Meta(ge=0, description="How many earlier turns the prompt shows.")] = 10
    options: Annotated[
        dict[str, Any] | None, Meta(description="Fields of the request, in place of a temperature and a token limit.")
    ] = None


class Settings(Data, frozen=True):
    session_timeout: Annotated[Seconds, Meta(description="Silence that ends a session, such as `10m`; 0 is never.")] = (
        600.0
    )
    carry_over_slots: Annotated[
        bool | None,
        Meta(description="True keeps even a sign-in past its session; false keeps no slot or flow."),
    ] = None
    max_active_flows: Annotated[
        Annotated[int, Meta(ge=1)] | None, Meta(description="Past this many, the oldest flow is dropped.")
    ] = None
    max_characters: Annotated[int, Meta(description="The longest message to understand; -1 is any.")] = 420
    rasa_version: Annotated[RasaVersion, Meta(description="Whose default patterns to follow.")] = "3.13"
    language: Annotated[str, Meta(description="The project's language code.")] = "en"
    additional_languages: Annotated[tuple[str, ...], Meta(description="Codes of its translations.")] = ()
    understanding: Annotated[
        str, Meta(description="What reads free text: `builtin`, `embeddings`, `llm` or `module:Class`.")
    ] = "builtin"
    embeddings_model: Annotated[
        str, Meta(description="A Hugging Face name or a folder, for `understanding: embeddings`.")
    ] = "sentence-transformers/all-mpnet-base-v2"
    llm: Annotated[LlmSettings, Meta(description="For `understanding: llm`.")] = LlmSettings()
    documents: Annotated[str | None, Meta(description="A folder of documents to answer questions from.")] = None
    abbreviations: Annotated[tuple[str, ...], Meta(description="Words whose dots end no sentence.")] = ()
    auto_corrections: Annotated[dict[str, str], Meta(description="Misspellings and their corrections.")] = {}
    action_timeout: Annotated[Seconds, Meta(description="How long a custom action may take; 0 is no limit.")] = 30.0
    hook_timeout: Annotated[Seconds, Meta(description="How long a hook may take; 0 is no limit.")] = 30.0
    retention: Annotated[
        Seconds, Meta(description="How long a server keeps history, such as `90d`; 0 is for ever.")
    ] = 0.0
    action_history: Annotated[int, Meta(ge=0, description="Earlier turns that an action sees.")] = 10
    ignore: Annotated[tuple[str, ...], Meta(description="Codes of warnings and notes to silence.")] = ()


class MessageField(Data, frozen=True):
    kind: Literal["float", "int", "bool", "text", "any"] = "any"
    required: bool = False


class Conventions(Data, frozen=True):
    """Rules of the dialogue that a front end chooses, and an author does not."""

    # The flow that takes a message when no flow waits. With one, messages are not turned into commands.
    entry: str | None = None
    # Whether starting a flow that is already on the stack brings it to the top.
    start_resumes: bool = False
    # Whether a knowledge answer counts as an interruption.
    search_interrupts: bool = False
    # How many options a clarification shows is up to the `max_clarification_options` slot.
    limit_clarification: bool = False
    # Template extensions by name, with their settings.
    extensions: dict[str, dict[str, Any]] = {}
    # Files that templates may include, by their path in the project.
    includes: dict[str, str] = {}
    # A tree's own types of message: the tags that it may send, and the fields of those that it may receive.
    sent_types: tuple[str, ...] = ()
    received_types: dict[str, dict[str, MessageField]] = {}

    @property
    def takes_commands(self) -> bool:
        return self.entry is None
