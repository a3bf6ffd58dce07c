"""Calls the language models that a project names. Only `understanding: llm` and the tests' judge import this."""

from collections.abc import Sequence
from urllib.request import getproxies

from msgspec.structs import replace

from flowc.compiler.diagnostics import CompileError, Diagnostic, Report
from flowc.compiler.model import Program
from flowc.compiler.model.settings import LlmSettings
from flowc.compiler.services.components import DEFAULT_MODEL, Component, read_components
from flowc.compiler.services.files import SETTINGS, Configuration
from flowc.compiler.services.models import Model
from flowc.runtime.models.client import ModelClient
from flowc.runtime.models.providers import endpoint_of
from flowc.runtime.outgoing import HttpClient


class Clients:
    """Makes clients that share their connections."""

    def __init__(self, settings: LlmSettings) -> None:
        self._settings = settings
        self._http = HttpClient({"Content-Type": "application/json"}, trust_env=bool(getproxies()))

    def of(self, models: Sequence[Model], temperature: float = 0) -> ModelClient:
        """Raises `CompileError` if one of them lacks a key or an address."""
        return ModelClient([endpoint_of(each, self._settings, temperature) for each in models], self._http)

    def close(self) -> None:
        self._http.close()


class ProjectModels(Clients):
    """Raises `CompileError` if the project's models or prompts cannot be read."""

    def __init__(self, program: Program) -> None:
        super().__init__(program.settings.llm)
        report = Report()
        self.components = read_components(Configuration(program.root, report), program)
        report.raise_errors()

    def client(self, component: Component | None, temperature: float = 0) -> ModelClient:
        """One that names no model gets the command generator's, so that no text goes to a provider unasked."""
        if self._settings.model:
            return self.of([Model(SETTINGS, name=self._settings.model)], temperature)
        models = component.models if component else ()
        if len(models) == 1 and models[0].only_adjusts:
            models = tuple(_adjusted(each, models[0]) for each in self._main_models())
        return self.of(models or self._main_models(), temperature)

    def _main_models(self) -> tuple[Model, ...]:
        generator = self.components.generator
        if generator is None or generator.span == SETTINGS:
            hint = "set `llm: {model: NAME}` under `settings:`, or add a command generator to `config.yml`"
            raise CompileError([Diagnostic("schema", "error", "`understanding: llm` needs a model", SETTINGS, hint)])
        models = generator.models or (Model(generator.span),)
        return tuple(replace(each, name=DEFAULT_MODEL) if each.only_adjusts else each for each in models)


def _adjusted(model: Model, by: Model) -> Model:
    retries = model.retries if by.retries is None else by.retries
    return replace(model, options=model.options | by.options, timeout=by.timeout or model.timeout, retries=retries)
