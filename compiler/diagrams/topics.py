"""The nodes and loops of a topic: its replies and its slot filling."""

import html
import re
from collections.abc import Iterator

from flowc.compiler.diagrams.picture import Arrow, Label, Node
from flowc.compiler.diagrams.wording import MAX_TEMPLATE_CHARACTERS, without_code
from flowc.compiler.model import Flow, Listen, State, Template
from flowc.compiler.model.topics import Field, Scan, SlotFilling, TreeReply

_CHANGE = re.compile(
    r"\{%-?\s*(?:set\s+(?P<set>(?:slots|user)\b.*?)|delete\s+(?P<delete>.*?))-?%\}"
    r"|^[ \t]*slot (?P<slot>\w+ *=[^\n]*)",
    re.DOTALL | re.MULTILINE,
)
_BUTTON = re.compile(r"<button\b[^<>]*>([^<>]*)</button>")
_TAG = re.compile(r"</?[a-z_]+\b[^<>]*>")
_GOES_ON = re.compile(r"<response\s*/>")
_ASKS_AGAIN = re.compile(r"<(?:prompt|listen)_again\b")


def reply_node(state: State, step: TreeReply) -> Node:
    caption = f"reply {state.name}" if state.name else "reply"
    return Node(state.id, "say", caption, _spoken(step.template), details=list(_changes(step.template)))


def form_node(state: State, step: SlotFilling) -> Node:
    return Node(state.id, "ask", "fill slots, in any order", parts=[_field(each) for each in step.fields])


def form_loops(state: State, step: SlotFilling) -> Iterator[Arrow]:
    """What makes the form ask again."""
    labels = []
    for field in step.fields:
        if field.found and _ASKS_AGAIN.search(field.found.source):
            labels.append(Label(f"{field.slot} may be refused", _spoken(field.found)))
        if field.not_found:
            labels.append(Label(f"{field.slot} is not found", _spoken(field.not_found)))
    labels += (Label(f"if {each.condition.source}", _spoken(each.response)) for each in step.handlers)
    return (Arrow(state.id, state.id, [label], "retry") for label in labels)


def outcome(command: str) -> str:
    """`jump_to pay response` reads as `jump to pay (response)`."""
    name, _, arguments = command.partition(" ")
    label, _, transition = arguments.rpartition(" ")
    return f"jump to {label} ({transition})" if arguments else name


def side_entrances(flow: Flow) -> Iterator[tuple[Node, Arrow]]:
    """Marks the states that only another topic's jump leads to."""
    reached = {edge.target for state in flow.states.values() for edge in state.edges if edge.target != state.id}
    for id, state in flow.states.items():
        is_landing = isinstance(state.step, Scan) or (isinstance(state.step, Listen) and state.step.key)
        if is_landing and id not in reached and id != flow.start:
            entrance = Node(f"<jump to {id}>", "jump", "after a jump to", id.partition(":")[2])
            yield entrance, Arrow(entrance.id, id)


def _field(field: Field) -> Label:
    rule = f"{field.slot} from {field.check_for.source}" + (f", if {field.condition.source}" if field.condition else "")
    return Label(rule, _spoken(field.prompt) if field.prompt else "(not asked for)")


def _spoken(template: Template) -> str:
    text = without_code(_CHANGE.sub("", template.source[:MAX_TEMPLATE_CHARACTERS]))
    text = _BUTTON.sub(r"[\1]", _GOES_ON.sub(" [stop asking] ", text))
    return html.unescape(_TAG.sub(" ", text)).strip() or "(says nothing)"


def _changes(template: Template) -> Iterator[str]:
    for change in _CHANGE.finditer(template.source[:MAX_TEMPLATE_CHARACTERS]):
        yield f"clear {change['delete']}" if change["delete"] else f"set {change['set'] or change['slot']}"
