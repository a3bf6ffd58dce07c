"""What a Rasa project's configuration and Python ask for, and flowc does not do. No finding quotes a value."""

from collections.abc import Mapping

from msgspec.structs import replace

from flowc.compiler.checks.context import CheckContext
from flowc.compiler.diagnostics import Report, did_you_mean
from flowc.compiler.model import Span
from flowc.compiler.python.files import has_module, is_missing
from flowc.compiler.services import support
from flowc.compiler.services.channels import channel_settings, has_socketio, names_own_channel
from flowc.compiler.services.components import rephraser
from flowc.compiler.services.files import VARIABLE, Configuration, maps_in
from flowc.compiler.services.support import Instead
from flowc.compiler.yaml.nodes import Node, Pairs, Scalar, child

_CODE = "not-supported"
_RASA_PACKAGES = ("rasa", "rasa_plus")


def check_support(context: CheckContext) -> None:
    program, report = context.program, context.report
    if not program.conventions.takes_commands:
        return
    files = Configuration(program.root, Report(), expand=False)
    _check_keys(files.config, support.CONFIG_KEYS, report)
    _check_components(files, report)
    _check_keys(files.endpoints, support.ENDPOINT_KEYS, report)
    _check_keys(files.endpoints.values.get("privacy"), support.PRIVACY_KEYS, report)
    if (nlg := files.endpoints.values.get("nlg")) and nlg.value() and rephraser(files) is None:
        _tell("`nlg`", support.NLG_SERVER, files.endpoints.keys["nlg"].span, report)
    for name, key in files.credentials.keys.items():
        if name not in support.CHANNELS and not names_own_channel(name):
            instead = support.ENTERPRISE_CHANNEL if name == "rasa" else support.OTHER_CHANNEL
            _tell(f"the channel `{name}`", instead, key.span, report)
        elif names_own_channel(name):
            _check_own_channel(program.root, key, report)
    channels = channel_settings(files)
    if "callback" in channels:
        files.url(channels["callback"], "url")
    if "socketio" in channels and not has_socketio():
        _tell("the channel `socketio`", support.SOCKETIO_WITHOUT_EXTRA, files.credentials.keys["socketio"].span, report)
    _check_action_server(files, report)
    _check_imports(context)
    known = {(each.code, each.span) for each in report.diagnostics}
    unread = (each for each in files.report.diagnostics if (each.code, each.span) not in known)
    report.diagnostics += [replace(each, severity="warning") for each in unread]


def _check_keys(node: Node | None, known: Mapping[str, Instead | None], report: Report) -> None:
    for name, value in node.values.items() if isinstance(node, Pairs) else ():
        assert isinstance(node, Pairs)
        instead = known[name] if name in known else support.UNKNOWN_KEY._replace(hint=did_you_mean(name, known))
        if instead and value.value() not in (None, {}, []):
            _tell(f"`{name}`", instead, node.keys[name].span, report)


def _check_components(files: Configuration, report: Report) -> None:
    """Rasa's stock components that share a fate share one finding, at the first of them."""
    stock: dict[Instead, list[Scalar]] = {}
    for entry in (each for key in ("pipeline", "policies") for each in maps_in(files.config.values.get(key))):
        if not isinstance(name := entry.values.get("name"), Scalar):
            continue
        ending = next((each for each in support.COMPONENTS if name.text.endswith(each)), None)
        instead = support.COMPONENTS[ending] if ending else support.CUSTOM_COMPONENT
        is_own = "." in name.text and name.text.partition(".")[0] not in _RASA_PACKAGES
        if is_own and ending and instead is None:
            instead = Instead(f"is not run: flowc does what its own `{ending}` would, with the same settings")
        elif is_own:
            instead = support.CUSTOM_COMPONENT
        if instead and ending and not is_own:
            stock.setdefault(instead, []).append(name)
        elif instead:
            _tell(f"`{name.text}`", instead, name.span, report)
    for instead, names in stock.items():
        first, *others = dict.fromkeys(f"`{each.text}`" for each in names)
        _tell(f"{first}, like {', '.join(others)}," if others else first, instead, names[0].span, report)


def _check_own_channel(root: str, key: Scalar, report: Report) -> None:
    """A module outside the project may be installed where it is served."""
    if has_module(root, module := key.text.partition(":")[0]) and is_missing(root, module):
        report.warning("python-error", f"there is no module `{module}`, so `serve` refuses to start", key.span)


def _check_action_server(files: Configuration, report: Report) -> None:
    endpoint = files.endpoints.values.get("action_endpoint")
    module, url = child(endpoint, "actions_module"), child(endpoint, "url")
    if isinstance(module, Scalar) and module.value():
        if not VARIABLE.search(module.text) and is_missing(root := str(files.root), module.text):
            message = f"there is no module `{module.text}`, so `chat`, `serve` and `test` refuse to start"
            hint = (
                did_you_mean(module.text, [each.stem for each in files.root.iterdir() if has_module(root, each.stem)])
                or "write it, or install it"
            )
            report.warning("python-error", message, module.span, hint)
    elif isinstance(url, Scalar) and url.text and not url.text.lower().startswith(("http", "${")):
        instead = Instead(
            "is called only over HTTP, so `chat`, `serve` and `test` refuse to start", "use its HTTP port"
        )
        _tell("the action server", instead, url.span, report)


def _check_imports(context: CheckContext) -> None:
    """An action server has its own packages."""
    python = context.python
    if python is None or any(each.remote for each in python.code.values()):
        return
    for module in (each for each in python.imports if each.name.partition(".")[0] in _RASA_PACKAGES):
        outcome = "is part of Rasa itself, not of `rasa_sdk`, so without Rasa installed no action can be loaded"
        hint = "do without it, or keep these actions on their own server"
        _tell(f"`{module.name}`", Instead(outcome, hint), module.span, context.report)


def _tell(subject: str, instead: Instead, span: Span, report: Report) -> None:
    (report.note if instead.harmless else report.warning)(_CODE, f"{subject} {instead.outcome}", span, instead.hint)
