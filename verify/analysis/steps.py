"""What each kind of step tests and renders."""

from collections.abc import Iterator

from flowc.compiler.model import Action, Collect, Condition, SetSlots, State, Template
from flowc.compiler.model.topics import SlotFilling, TreeReply
from flowc.verify.analysis.reads import Reader, Reads, slot


def step_conditions(state: State) -> list[Condition]:
    """Those of the step itself, then those of its edges."""
    step = state.step
    found: list[Condition | None] = []
    if isinstance(step, Collect):
        found = [step.skip_if, *(each.condition for each in step.rejections)]
    elif isinstance(step, SlotFilling):
        found = [each for field in step.fields for each in (field.condition, field.check_for, field.value)]
        found += (handler.condition for handler in step.handlers)
    return [each for each in (*found, *(edge.condition for edge in state.edges)) if each is not None]


def step_reads(reader: Reader, state: State) -> Iterator[Reads]:
    """What the step says and computes, less its conditions."""
    step = state.step
    templates: list[Template | None] = []
    if isinstance(step, Action):
        yield from reader.response(step.name)
    elif isinstance(step, Collect):
        for response in (step.utter, *(each.response for each in step.rejections)):
            yield from reader.response(response.name)
    elif isinstance(step, SetSlots):
        templates = [each.template for each in step.assignments]
    elif isinstance(step, TreeReply):
        templates = [step.template]
    elif isinstance(step, SlotFilling):
        yield Reads(assigns=tuple(slot(field.slot) for field in step.fields))
        templates = [each for field in step.fields for each in (field.prompt, field.found, field.not_found)]
        templates += (handler.response for handler in step.handlers)
    yield from (reader.template(each) for each in templates if each)
