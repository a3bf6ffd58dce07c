"""Models, prompts, documents and tools that cannot be used, or that are not used."""

from collections.abc import Collection

from msgspec.structs import replace

from flowc.compiler.checks.context import CheckContext
from flowc.compiler.diagnostics import Report, did_you_mean
from flowc.compiler.model import Action, Program, Span, Tool
from flowc.compiler.model.builtins import SEARCH_ACTION
from flowc.compiler.services.components import Components, read_components
from flowc.compiler.services.documents import find_documents, read_documents, search_policy, search_step
from flowc.compiler.services.files import Configuration
from flowc.compiler.services.models import DIRECT_PROVIDERS
from flowc.compiler.services.servers import read_server, server_entries
from flowc.compiler.yaml.files import as_text
from flowc.compiler.yaml.nodes import Pairs

_TURN_ON = "set `understanding: llm`, or accept this with `ignore: [model-not-used]`"


def check_models(context: CheckContext) -> None:
    """What stops `understanding: llm` from starting is an error only in a project that has chosen it."""
    program = context.program
    if not program.conventions.takes_commands:
        return
    files = Configuration(program.root, Report(), expand=False)
    components = read_components(files, program)
    if program.settings.understanding == "llm":
        context.report.diagnostics += files.report.diagnostics
        _note_proxied(components, program, context.report)
    elif any(components) or any(each.code != "yaml-syntax" for each in files.report.diagnostics):
        _warn_of(files.report, context.report, harmless=("unknown-key",))
        _report_unused(components, program, context.report)


def check_documents(context: CheckContext) -> None:
    program, report = context.program, context.report
    if not program.conventions.takes_commands:
        return
    files = Configuration(program.root, Report(), expand=False)
    documents, policy = find_documents(files, program), search_policy(files)
    if policy and search_step(program) is None and SEARCH_ACTION not in program.actions:
        message = f"no step runs `{SEARCH_ACTION}`, so no question is answered from documents"
        report.note("no-documents", message, policy.span, "add a flow `pattern_search` with that step")
    if documents is None or "${" in documents.name:
        return
    if documents.store:
        message = f"this vector store is not contacted; `{documents.name}` is searched instead"
        report.note("not-supported", message, documents.store.span)
    for _ in read_documents(files.root, documents.folder, documents.files, report):
        pass
    if documents.unread:
        more = f" and {len(documents.unread) - 1} more" * (len(documents.unread) > 1)
        message = f"only text and Markdown are searched, which leaves out `{as_text(documents.unread[0].name)}`{more}"
        report.warning("not-supported", message, documents.span, "save each as .txt or .md")
    if not documents.files:
        where = "holds no .txt or .md file" if files.inside(documents.name) else "is outside the project"
        message = f"`{documents.name}` {where}, so a search sends `utter_no_knowledge_base`"
        report.warning("no-documents", message, documents.span, "put the documents there, or set `documents`")


def check_tools(context: CheckContext) -> None:
    program = context.program
    calls = [
        (step.name, step.tool, state.span)
        for flow in program.own_flows()
        for state in flow.states.values()
        if isinstance(step := state.step, Action) and step.tool and program.actions[step.name].code is None
    ]
    if not calls:
        return
    files = Configuration(program.root, Report(), expand=False)
    servers = server_entries(files)
    for name in servers.keys() & {tool.server for _, tool, _ in calls}:
        read_server(files, servers[name], program)
    _warn_of(files.report, context.report)
    for name, tool, span in calls:
        if tool.server not in servers:
            _warn_unserved(name, tool, span, files, context.report)


def _warn_unserved(name: str, tool: Tool, span: Span, files: Configuration, report: Report) -> None:
    endpoint = files.endpoints.values.get("action_endpoint")
    is_remote = isinstance(endpoint, Pairs) and "url" in endpoint.values and "actions_module" not in endpoint.values
    outcome = "it is sent to the action server" if is_remote else "this step fails"
    hint = f"write a function `{name.replace('-', '_')}` among the actions"
    if tool.server is None:
        message = f"flowc does not run ReAct or A2A agents and no function stands for `{name}`, so {outcome}"
    else:
        message = f"`endpoints.yml` has no MCP server `{tool.server}` for `{name}`, so {outcome}"
        hint = did_you_mean(tool.server, server_entries(files)) or f"add it under `mcp_servers`, or {hint}"
    report.warning("unserved-call", message, span, hint)


def _warn_of(found: Report, report: Report, harmless: Collection[str] = ()) -> None:
    """The project still runs. What the front end has reported of the same files is not repeated."""
    known = set(report.diagnostics)
    new = (each for each in found.diagnostics if each not in known)
    report.diagnostics += [replace(each, severity="note" if each.code in harmless else "warning") for each in new]


def _report_unused(components: Components, program: Program, report: Report) -> None:
    """One setting mends them all, so only the first is a warning. A project that has chosen its understanding knows."""
    tell = report.warning if program.settings.understanding == "builtin" else report.note
    answering = components.answering
    for component, instead in (
        (components.generator, "no language model reads messages"),
        (answering if answering and answering.generative else None, "a search sends its best passage as it is"),
        (components.rephrasing, "responses are sent as they are written"),
        (components.small_talk, "small talk gets `pattern_cannot_handle`"),
    ):
        if component and component.name:
            message = f"the model of `{component.name}` is not contacted, so {instead}"
            tell("model-not-used", message, component.span, _TURN_ON)
            tell = report.note


def _note_proxied(components: Components, program: Program, report: Report) -> None:
    for component in filter(None, components):
        for model in component.models if not program.settings.llm.base_url else ():
            if model.provider not in DIRECT_PROVIDERS:
                message = f"flowc reaches the provider `{model.provider}` only through a LiteLLM proxy"
                report.note("not-supported", message, model.span, "set `LITELLM_PROXY_API_BASE` to its URL")
