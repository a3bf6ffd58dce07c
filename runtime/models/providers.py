"""Turns a model's settings into the URL, headers and fields that its provider expects."""

import os
import re
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

from msgspec import Struct

from flowc.compiler.diagnostics import CompileError, Diagnostic
from flowc.compiler.model.settings import LlmSettings
from flowc.compiler.services.files import is_header_text, is_http_url
from flowc.compiler.services.models import DIRECT_PROVIDERS, Model

DEFAULT_TIMEOUT = 15.0
DEFAULT_RETRIES = 2
# Reasoning counts against the limit, and a reply that reaches it is not used.
MAX_TOKENS, MAX_TOKENS_WITH_REASONING = 1024, 4096
TOKEN_LIMITS = ("max_tokens", "max_completion_tokens")

_OPENAI = "https://api.openai.com/v1"
# For each provider, the variables that hold its address and its key where the project gives none.
_VARIABLES = {
    "openai": (("OPENAI_BASE_URL", "OPENAI_API_BASE"), "OPENAI_API_KEY"),
    "azure": (("AZURE_API_BASE",), "AZURE_API_KEY"),
    "ollama": (("OLLAMA_API_BASE",), "OLLAMA_API_KEY"),
    "self-hosted": (("HOSTED_VLLM_API_BASE",), "HOSTED_VLLM_API_KEY"),
    "litellm_proxy": (("LITELLM_PROXY_API_BASE",), "LITELLM_PROXY_API_KEY"),
}
_DEFAULT_BASES = {"openai": _OPENAI, "ollama": "http://localhost:11434"}
# OpenAI's reasoning models, each with the least effort that it takes.
_LEAST_EFFORT = {r"gpt-5\.\d": "none", r"gpt-5": "minimal", r"o[1-9]\b": "low"}


class Endpoint(Struct):
    """`fields` go into each request for a completion. Those in `optional` are left out once the server refuses them."""

    base: str
    headers: dict[str, str]
    model: str
    fields: dict[str, Any]
    optional: set[str]
    chat: bool
    timeout: float
    retries: int
    key: str | None

    @property
    def host(self) -> str:
        return urlsplit(self.base).netloc.rpartition("@")[2]

    def url(self, path: str) -> str:
        """The path goes before any query."""
        parts = urlsplit(self.base)
        folder = parts.path.rstrip("/").removesuffix("/chat/completions")
        return parts._replace(path=f"{folder}/{path}").geturl()


def endpoint_of(model: Model, settings: LlmSettings, temperature: float) -> Endpoint:
    """Raises `CompileError` if something is missing."""
    name = model.name or model.deployment
    if not name:
        raise _unusable(model, "this model has no name", "add `model: NAME`")
    is_direct = model.provider in DIRECT_PROVIDERS
    if settings.base_url:
        # The project's keys are for its own endpoints, so only one that the settings name goes here.
        base, key = settings.base_url, _named_key(model, settings)
        provider = "azure" if "/openai/deployments/" in base else "self-hosted"
    else:
        provider = model.provider if is_direct else "litellm_proxy"
        base, key = _address(model, provider), _named_key(model, settings) or _own_key(model, provider)
        if not key and (provider == "azure" or base == _OPENAI):
            raise _no_key(model, _VARIABLES[provider][1])
    if not is_http_url(base) or not is_header_text(key or ""):
        raise _unusable(model, "this model's URL must start with http:// or https://, and its key be one line of ASCII")
    headers = {} if not key else {"api-key": key} if provider == "azure" else {"Authorization": f"Bearer {key}"}
    fields, optional = _fields(model, provider, temperature) if settings.options is None else (settings.options, set())
    return Endpoint(
        base=base,
        headers=headers if settings.base_url else headers | model.headers,
        model=name if is_direct else f"{model.provider}/{name}",
        fields=dict(fields),
        optional=optional,
        chat=model.chat,
        timeout=settings.timeout or model.timeout or DEFAULT_TIMEOUT,
        retries=next(each for each in (settings.retries, model.retries, DEFAULT_RETRIES) if each is not None),
        key=key,
    )


def _address(model: Model, provider: str) -> str:
    variables = _VARIABLES[provider][0]
    own = model.api_base if provider == model.provider else None
    base = own or next(filter(None, map(os.environ.get, variables)), None) or _DEFAULT_BASES.get(provider)
    if base is None and provider != model.provider:
        hint = "set `LITELLM_PROXY_API_BASE` to its URL, or choose another model with `llm: {model: NAME}`"
        raise _unusable(model, f"flowc reaches the provider `{model.provider}` only through a LiteLLM proxy", hint)
    if base is None:
        raise _unusable(model, f"a model of the provider `{provider}` needs `api_base`")
    if provider == "ollama":
        return base.rstrip("/").removesuffix("/v1") + "/v1"
    return _azure_address(model, base) if provider == "azure" and is_http_url(base) else base


def _azure_address(model: Model, base: str) -> str:
    """People also paste a deployment's whole URL as `api_base`."""
    parts = urlsplit(base)
    path = parts.path.rstrip("/")
    if path.endswith("/openai/v1"):  # This API has neither deployments nor versions in its URLs.
        return base
    if "/openai/deployments/" not in path:
        path = f"{path.removesuffix('/openai')}/openai/deployments/{quote(model.deployment or model.name or '', '')}"
    version = model.api_version or os.environ.get("AZURE_API_VERSION")
    if not version and "api-version=" not in parts.query:
        raise _unusable(model, "a model on Azure needs `api_version`")
    return parts._replace(path=path, query=urlencode({"api-version": version}) if version else parts.query).geturl()


def _named_key(model: Model, settings: LlmSettings) -> str | None:
    if settings.api_key_env is None:
        return None
    if not (key := os.environ.get(settings.api_key_env, "").strip()):
        raise _no_key(model, settings.api_key_env)
    return key


def _own_key(model: Model, provider: str) -> str | None:
    """A proxy has the keys of the providers behind it, and is not sent them."""
    own = model.api_key if provider == model.provider else None
    return own or os.environ.get(_VARIABLES[provider][1], "").strip() or None


def _fields(model: Model, provider: str, temperature: float) -> tuple[dict[str, Any], set[str]]:
    names = [each.rpartition("/")[2] for each in (model.name, model.deployment) if each and "-chat" not in each]
    effort = next((least for kind, least in _LEAST_EFFORT.items() if any(re.match(kind, each) for each in names)), None)
    own = {key: value for key, value in model.options.items() if key not in TOKEN_LIMITS}
    defaults: dict[str, Any] = {"reasoning_effort": effort} if effort else {}
    reasons = effort is not None or "reasoning_effort" in own
    if not reasons:
        defaults["temperature"] = temperature
    # Ollama ignores the newer name, and OpenAI's reasoning models refuse the older.
    limit = "max_completion_tokens" if provider != "ollama" and (effort or provider == "openai") else "max_tokens"
    given = next((model.options[key] for key in TOKEN_LIMITS if key in model.options), None)
    defaults[limit] = given or (MAX_TOKENS_WITH_REASONING if reasons else MAX_TOKENS)
    return defaults | own, {*defaults.keys() - own.keys(), "temperature", "top_p"}


def _no_key(model: Model, variable: str) -> CompileError:
    hint = "set it, or set `llm.base_url` to a local server"
    return _unusable(model, f"`understanding: llm` needs a key in `{variable}`", hint)


def _unusable(model: Model, message: str, hint: str | None = None) -> CompileError:
    return CompileError([Diagnostic("schema", "error", message, model.span, hint)])
