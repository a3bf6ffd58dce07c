"""What flowc does with each key of `config.yml`, `endpoints.yml` and `credentials.yml`.

`check` reports whatever is not listed here as acted on, so code that starts to act on a key must say so here.
"""

from typing import NamedTuple


class Instead(NamedTuple):
    """What happens in place of what a key asks for, and what the author can do about it.

    It is `harmless` if users get the same replies, or what flowc has in its place.
    """

    outcome: str
    hint: str | None = None
    harmless: bool = False


# None stands for what flowc acts on, or has no need of.
_STORE = "pass `--store` to `flowc serve`, with a PostgreSQL URL for several servers"
_OWN_NLU = Instead("is not run: flowc finds intents and entities from the examples in its own way", harmless=True)
_ONLY_FLOWS = Instead(
    "is not run: stories and rules are skipped, and flows take every message", "rewrite them as flows"
)

CONFIG_KEYS: dict[str, Instead | None] = dict.fromkeys(
    ("pipeline", "policies", "language", "additional_languages", "recipe", "assistant_id", "version")
) | {
    "importers": Instead(
        "is not run: the project is read from its YAML files", "name them with `--data` and `--domain`"
    ),
    "session_config": Instead("has no effect in this file", "move it to the domain"),
}
ENDPOINT_KEYS: dict[str, Instead | None] = dict.fromkeys(
    ("action_endpoint", "model_groups", "mcp_servers", "nlg", "privacy", "version")
) | {
    "tracker_store": Instead("is not used: conversations start afresh in flowc's own store", _STORE),
    "lock_store": Instead("is not used: flowc's own store locks each conversation", _STORE, True),
    "event_broker": Instead("gets no events", "publish them from a hook, or read `flowc sessions export`"),
    "vector_store": Instead("is not contacted: the project's own documents are searched", harmless=True),
    "models": Instead("is not contacted: there is no trained model to fetch", harmless=True),
    "nlu": Instead("is not contacted: messages are read in flowc's own process", harmless=True),
    "tracing": Instead("gets no traces", "set up OpenTelemetry in the process of `flowc serve`"),
    "metrics": Instead("gets no metrics", "have it read `/metrics` from `flowc serve`"),
    "secrets_manager": Instead("is not contacted", "pass secrets as environment variables"),
    "interaction_handling": Instead("has no effect, since there are no voice channels", harmless=True),
    "anonymization": Instead("is not applied: only sensitive slots are masked", "mark slots `sensitive: true`"),
    "cors": Instead("has no effect", "pass `--cors` to `flowc serve`"),
}
UNKNOWN_KEY = Instead("has no effect")
NLG_SERVER = Instead("is not contacted: responses are sent as the domain has them")
PRIVACY_KEYS: dict[str, Instead | None] = {
    "rules": None,
    "tracker_store_settings": Instead("has no effect: history is kept until it is deleted", "set `retention`"),
}

# By the end of a name, which may be a dotted path.
COMPONENTS: dict[str, Instead | None] = {
    **dict.fromkeys(
        ("CommandGenerator", "NLUCommandAdapter", "FlowPolicy", "EnterpriseSearchPolicy", "IntentlessPolicy")
    ),
    **dict.fromkeys(("RulePolicy", "MemoizationPolicy", "TEDPolicy", "UnexpecTEDIntentPolicy", "Router"), _ONLY_FLOWS),
    "ResponseSelector": Instead("is not run: a retrieval intent gets no response", "put the answers in documents"),
    "FallbackClassifier": Instead(
        "is not run: a message that is not understood leads to `pattern_cannot_handle`", harmless=True
    ),
    "DucklingEntityExtractor": Instead(
        "is not contacted: flowc finds numbers, dates, times, emails and URLs itself", harmless=True
    ),
    **dict.fromkeys(("Tokenizer", "Featurizer", "Classifier", "Extractor", "SynonymMapper", "NLP"), _OWN_NLU),
}
CUSTOM_COMPONENT = Instead("is not run", "a hook, or `understanding: module:Class`, can take its place")

# The keys of `credentials.yml` that `flowc serve` serves, beside a project's own `module:Class`.
CHANNELS = frozenset({"rest", "socketio", "callback"})
OTHER_CHANNEL = Instead(
    "is not served, so its messages never arrive", "relay them to the `callback` channel, or write a flowc `Channel`"
)
ENTERPRISE_CHANNEL = Instead("is not contacted: it is for Rasa Enterprise", "remove it", True)
SOCKETIO_WITHOUT_EXTRA = Instead("is not served without an extra", "pip install 'flowc[socketio]'")
