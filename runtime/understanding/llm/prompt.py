"""The prompt that asks for commands. The variables have the names that Rasa's prompt templates use."""

from itertools import islice
from typing import Any

from flowc.compiler.model import Collect, Flow, Program
from flowc.compiler.services.components import Generator
from flowc.compiler.services.documents import search_step
from flowc.compiler.services.files import SETTINGS
from flowc.runtime.models.prompting import Scene, one_line, stock_prompt
from flowc.runtime.understanding.builtin.context import DialogueContext
from flowc.runtime.understanding.builtin.mapped import is_open_to_text
from flowc.runtime.understanding.text.spans import TokenSpan

DEFAULT_MAX_FLOWS = 20


class CommandPrompt:
    def __init__(self, program: Program, generator: Generator | None) -> None:
        self.generator = generator = generator or Generator(span=SETTINGS)
        self._program = program
        self._prompt = generator.prompt or stock_prompt("commands")
        self._always = [flow.id for flow in program.flows.values() if flow.always_include_in_prompt]
        self._has_documents = search_step(program) is not None
        limit = program.settings.llm.max_flows or generator.max_flows
        self._limit = DEFAULT_MAX_FLOWS if limit is None else limit or len(program.flows)

    def render(self, scene: Scene, now: DialogueContext, message: TokenSpan) -> str:
        flows, question = self._program.flows, now.turn.question
        asked = self._slots(scene, now, flows[question.flow]) if question else []
        current = self._slots(scene, now, flows[now.flow]) if now.flow else []
        open_slot: dict[str, Any] = next((each for each in asked if each["asked"]), {})
        return scene.render(
            self._prompt,
            available_flows=[self._flow(scene, now, flows[flow]) for flow in self._offered(now, message)],
            current_flow=now.flow,
            current_slot=question and question.slot,
            current_slot_description=open_slot.get("description"),
            current_slot_type=open_slot.get("type"),
            current_slot_allowed_values=open_slot.get("allowed_values"),
            flow_slots=list({each["name"]: each for each in (*current, *asked)}.values()),
            user_message=scene.message,
            has_documents=self._has_documents,
            is_repeat_command_enabled=True,
            active_agent=now.turn.agent and {"name": now.turn.agent, "description": ""},
            completed_agents=[],
        )

    def _offered(self, now: DialogueContext, message: TokenSpan) -> list[str]:
        """The flows that can start; of too many, those nearest to the message."""
        flows, knowledge = self._program.flows, now.knowledge
        nearest = knowledge.nearest(message, 2 * self._limit) if len(knowledge.entries) > self._limit else []
        ranked = dict.fromkeys(nearest + [entry.flow for entry in knowledge.entries])
        chosen = islice((flow for flow in ranked if now.turn.may_start(flows[flow])), self._limit)
        return list(dict.fromkeys((*chosen, *(flow for flow in self._always if now.turn.may_start(flows[flow])))))

    def _flow(self, scene: Scene, now: DialogueContext, flow: Flow) -> dict[str, Any]:
        slots = [each for each in self._slots(scene, now, flow) if each["early"]]
        return {"name": flow.id, "description": one_line(flow.description), "slots": slots}

    def _slots(self, scene: Scene, now: DialogueContext, flow: Flow) -> list[dict[str, Any]]:
        """Those that the model may fill."""
        states = (state for member in self._program.family(flow.id) for state in member.states.values())
        descriptions = {each.step.slot: each.description for each in states if isinstance(each.step, Collect)}
        return [
            {
                "name": name,
                "type": expected.slot.type,
                "description": one_line(descriptions[name]),
                "allowed_values": list(expected.slot.values) or ([True, False] if expected.kind == "yes_no" else None),
                "value": scene.slot_value(name),
                "early": expected.early,
                "asked": expected is now.asked,
            }
            for name, expected in now.knowledge.expectations.of_flow(flow.id).items()
            if is_open_to_text(expected.slot)
        ]
