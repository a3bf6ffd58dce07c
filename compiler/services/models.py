"""Reads the models that a component names: a group in `endpoints.yml`, or one model's keys in place."""

from typing import Any

from msgspec import Struct

from flowc.compiler.diagnostics import did_you_mean
from flowc.compiler.model import Span
from flowc.compiler.services.files import Configuration, maps_in
from flowc.compiler.yaml.fields import Fields, read
from flowc.compiler.yaml.nodes import Node, Pairs, Scalar
from flowc.compiler.yaml.shapes import ANYTHING, FLAG, TEXT, Key, ListOf, MapOf, Record, either

# Any other provider is reached through a LiteLLM proxy.
DIRECT_PROVIDERS = ("openai", "azure", "ollama", "self-hosted", "litellm_proxy")

_PROVIDER_NAMES = {"ollama_chat": "ollama", "hosted_vllm": "self-hosted", "self_hosted": "self-hosted"}
_OLDER_KEYS = {
    "model_name": "model",
    "request_timeout": "timeout",
    "max_retries": "num_retries",
    "deployment_name": "deployment",
    "engine": "deployment",
    "base_url": "api_base",
    "openai_api_base": "api_base",
    "openai_api_version": "api_version",
    "type": "provider",
    "_type": "provider",
    "api_type": "provider",
    "openai_api_type": "provider",
}
# These steer LiteLLM, or sign in to a cloud that only the proxy talks to. A request holds none of them.
_NOT_PARAMETERS = ("cache", "stream", "drop_params", "oauth", "aws_", "vertex_", "azure_ad_", "model_kwargs")
_MODEL = Record(
    "a model",
    {
        "provider": Key(TEXT, "Whose API it speaks."),
        "model": Key(TEXT, "Its name."),
        "deployment": Key(TEXT, "Its deployment on Azure."),
        "api_base": Key(TEXT, "Its endpoint."),
        "api_version": Key(TEXT, "The version of Azure's API."),
        "api_key": Key(TEXT, "Its key, written `${NAME}`."),
        "timeout": Key(TEXT, "Seconds for a call, with all of its tries."),
        "num_retries": Key(TEXT, "Further tries after a failure."),
        "use_chat_completions_endpoint": Key(FLAG, "False asks for plain completions."),
        "extra_headers": Key(MapOf(TEXT), "Headers to send."),
        "extra_body": Key(MapOf(ANYTHING), "Further fields of the request."),
    },
)
_GROUP = Record(
    "a model group",
    {
        "id": Key(TEXT, "The name that components use.", required=True),
        "models": Key(either(ListOf(ANYTHING), MapOf(ANYTHING)), "Models that can stand in for each other.", True),
        "router": Key(MapOf(ANYTHING), "`num_retries` is followed. The models take turns, whatever the strategy."),
    },
)


class Model(Struct, frozen=True):
    """`options` are fields of the request."""

    span: Span
    provider: str = "openai"
    name: str | None = None
    deployment: str | None = None
    api_base: str | None = None
    api_version: str | None = None
    api_key: str | None = None
    timeout: float | None = None
    retries: int | None = None
    chat: bool = True
    headers: dict[str, str] = {}
    options: dict[str, Any] = {}

    @property
    def only_adjusts(self) -> bool:
        """As `llm: {temperature: 0.7}` does, it names no model and no place to find one."""
        return self.provider == "openai" and not (self.name or self.deployment or self.api_base or self.api_key)


def read_models(files: Configuration, node: Node | None) -> tuple[Model, ...]:
    """For the value of an `llm` or `embeddings` key. Empty if it names none, or after an error."""
    if node is None or not node.value():
        return ()
    if not isinstance(node, Pairs):
        files.report.error("schema", "this must be a map", node.span, "write `model_group: ID` below it")
        return ()
    if (name := node.values.get("model_group")) is None:
        return (_model(files, node),)
    groups = {
        each.values["id"].value(): each
        for each in maps_in(files.endpoints.values.get("model_groups"))
        if isinstance(each.values.get("id"), Scalar)
    }
    if not isinstance(name, Scalar) or name.value() not in groups:
        hint = did_you_mean(str(name.value()), list(map(str, groups))) or "add it to `model_groups` in `endpoints.yml`"
        files.report.error("unknown-model", f"there is no model group `{name.value()}`", name.span, hint)
        return ()
    return _group(files, groups[name.value()])


def _group(files: Configuration, node: Pairs) -> tuple[Model, ...]:
    if (group := read(node, _GROUP, files.report)) is None:
        return ()
    router = group.nodes.get("router")
    retries = router.values.get("num_retries") if isinstance(router, Pairs) else None
    models = tuple(_model(files, each, retries) for each in group.items("models") if isinstance(each, Pairs))
    if not models:
        files.report.error("schema", "this group has no model", group.keys["models"].span, "add `- model: NAME`")
    return models


def _model(files: Configuration, node: Pairs, retries: Node | None = None) -> Model:
    known = Pairs({"num_retries": retries} if retries else {}, dict(node.keys), node.span)
    options = {}
    for key, value in node.values.items():
        if (name := _OLDER_KEYS.get(key, key)) in _MODEL.keys:
            if name == key or name not in node.values:
                known.values[name], known.keys[name] = value, node.keys[key]
        elif not key.startswith(_NOT_PARAMETERS):
            options[key] = files.value(value)
    known.values = {key: value for key, value in known.values.items() if value.value() is not None}
    fields = Fields(known, _MODEL, files.report)
    provider, model_name = _provider_and_name(files, fields)
    tries = _number(files, fields, "num_retries", least=0)
    return Model(
        span=node.span,
        provider=provider,
        name=model_name,
        deployment=files.text(fields, "deployment"),
        api_base=files.url(fields, "api_base"),
        api_version=files.text(fields, "api_version"),
        api_key=files.secret(fields, "api_key"),
        timeout=_number(files, fields, "timeout", least=0.001),
        retries=None if tries is None else int(tries),
        chat=fields.flag("use_chat_completions_endpoint", True),
        headers=files.headers(fields, "extra_headers"),
        options=options | (files.value(fields.nodes["extra_body"]) if "extra_body" in fields else {}),
    )


def _provider_and_name(files: Configuration, fields: Fields) -> tuple[str, str | None]:
    """As in LiteLLM, a name such as `ollama/llama3` says its provider."""
    given, name = files.text(fields, "provider"), files.text(fields, "model")
    prefix, _, rest = (name or "").partition("/")
    if rest and (given == prefix or (given is None and "api_base" not in fields) or prefix in DIRECT_PROVIDERS[1:]):
        given, name = given or prefix, rest
    provider = (given or ("azure" if "deployment" in fields else "openai")).lower()
    return _PROVIDER_NAMES.get(provider, provider), name


def _number(files: Configuration, fields: Fields, key: str, least: float) -> float | None:
    text = files.text(fields, key)
    if not text or "${" in text:
        return None
    number = Scalar(text, fields.span).value()
    if type(number) in (int, float) and least <= number <= 86400:
        return float(number)
    wanted = "a number above 0" if least else "a number, 0 or more"
    files.report.error("schema", f"`{key}` must be {wanted}", fields.nodes[key].span)
    return None
