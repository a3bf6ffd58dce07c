"""The prompt for a language model. The variables have the names that Rasa's prompt templates use."""

from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from typing import Any

from jinja2 import TemplateError, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from flowc.compiler.diagnostics import CompileError, Diagnostic
from flowc.compiler.model import Collect, Flow, Program, Span
from flowc.runtime.engine.core.requests import RequestError
from flowc.runtime.engine.state.events import BotSaid
from flowc.runtime.understanding.builtin.context import DialogueContext
from flowc.runtime.understanding.loading import unusable
from flowc.runtime.understanding.text.spans import TokenSpan
from flowc.runtime.understanding.values.mapped import is_open_to_text

MAX_QUOTED_CHARACTERS = 1000


class Prompt:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._always = [flow.id for flow in program.flows.values() if flow.always_include_in_prompt]
        name = program.settings.llm.prompt
        environment = ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True)
        try:
            self._template = environment.from_string(_source(Path(program.root).resolve(), name))
        except TemplateSyntaxError as error:
            place = Span(name or "", error.lineno, 1, error.lineno, 1)
            raise CompileError([Diagnostic("template-syntax", "error", str(error.message), place)]) from None

    def render(self, now: DialogueContext, message: TokenSpan) -> str:
        turn, flows = now.turn, self._program.flows
        question = turn.question
        asked = self._slots(now, flows[question.flow]) if question else []
        current = self._slots(now, flows[now.flow]) if now.flow else []
        try:
            return self._template.render(
                available_flows=[self._flow(now, flows[flow]) for flow in self._offered(now, message)],
                current_flow=now.flow,
                current_slot=question and question.slot,
                current_slot_description=next((each["description"] for each in asked if each["asked"]), None),
                flow_slots=list({each["name"]: each for each in (*current, *asked)}.values()),
                current_conversation="\n".join(self._dialogue(now)),
                current_datetime=datetime.fromtimestamp(turn.input.now, UTC),
                user_message=_one_line(turn.text),
            )
        except (TemplateError, TypeError, ValueError, ArithmeticError) as error:
            raise RequestError(f"the prompt template failed: “{error}”") from error

    def _offered(self, now: DialogueContext, message: TokenSpan) -> list[str]:
        """The flows that can start; of too many, those nearest to the message."""
        flows, knowledge = self._program.flows, now.knowledge
        limit = self._program.settings.llm.max_flows
        nearest = knowledge.ranker.rank(message) if len(knowledge.entries) > limit else []
        ranked = dict.fromkeys([match.flow for match in nearest] + [entry.flow for entry in knowledge.entries])
        chosen = islice((flow for flow in ranked if now.turn.may_start(flows[flow])), limit)
        return list(dict.fromkeys((*chosen, *(flow for flow in self._always if now.turn.may_start(flows[flow])))))

    def _flow(self, now: DialogueContext, flow: Flow) -> dict[str, Any]:
        slots = [each for each in self._slots(now, flow) if each["early"]]
        return {"name": flow.id, "description": _one_line(flow.description), "slots": slots}

    def _slots(self, now: DialogueContext, flow: Flow) -> list[dict[str, Any]]:
        """Those that the model may fill."""
        states = (state for member in self._program.family(flow.id) for state in member.states.values())
        descriptions = {each.step.slot: each.description for each in states if isinstance(each.step, Collect)}
        return [
            {
                "name": name,
                "type": expected.slot.type,
                "description": _one_line(descriptions[name]),
                "allowed_values": list(expected.slot.values) or ([True, False] if expected.kind == "yes_no" else None),
                "value": None if now.turn.slots[name] is None else _one_line(now.turn.slots[name]),
                "early": expected.early,
                "asked": expected is now.asked,
            }
            for name, expected in now.knowledge.expectations.of_flow(flow.id).items()
            if is_open_to_text(expected.slot)
        ]

    def _dialogue(self, now: DialogueContext) -> list[str]:
        lines = []
        for record in now.conversation.recent(self._program.settings.llm.turns):
            lines += [f"USER: {_one_line(record.text)}"] if record.text else []
            said = (event.message.text for event in record.events if isinstance(event, BotSaid))
            lines += [f"AI: {_one_line(text)}" for text in said if text]
        return [*lines, f"USER: {_one_line(now.turn.text)}"]


def _one_line(value: object) -> str:
    """So that no user can write a line of the prompt."""
    text = "" if value is None else " ".join(str(value).split())
    return text[:MAX_QUOTED_CHARACTERS].encode(errors="replace").decode()


def _source(root: Path, name: str | None) -> str:
    path = Path(__file__).with_name("prompt.jinja") if name is None else (root / name).resolve()
    if name is not None and not path.is_relative_to(root):
        raise unusable(f"the prompt `{name}` is outside the project")
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise unusable(f"the prompt `{name}` cannot be read: {error}", "name a UTF-8 file in the project") from None
