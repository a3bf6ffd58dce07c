"""Reads one message. The readings are tried in order, and the first that gives any command wins."""

from flowc.grammar.commands import Chitchat, ProvideInfo, SetSlot, StartFlow
from flowc.runtime.understanding.builtin import buttons, requests
from flowc.runtime.understanding.builtin import meta_commands as asides
from flowc.runtime.understanding.builtin.context import Commands, DialogueContext, spelt
from flowc.runtime.understanding.builtin.corrections import correction
from flowc.runtime.understanding.text.spans import MAX_CLAUSES, TokenSpan
from flowc.runtime.understanding.values.answers import could_be, free_answer, typed_answer
from flowc.runtime.understanding.values.expectations import VERBATIM_KINDS, Expectation
from flowc.runtime.understanding.values.extraction import ValueFinder
from flowc.runtime.understanding.values.mapped import with_mapped_values
from flowc.runtime.understanding.values.names import LINKS
from flowc.runtime.understanding.values.trimming import unframed


def interpret(context: DialogueContext, message: TokenSpan) -> Commands:
    if context.turn.pressed:
        return buttons.pressed_text(context, message)
    if context.buttons and (pressed := buttons.named_button(context, message)):
        return pressed
    commands = (
        _plain_message(context, message)
        or _title(context, message)
        or asides.cancellation(context, message)
        or asides.repeat_or_skip(context, message)
        or _answer_and_more(context, message)
        or correction(context, message)
        or _typed_answer(context, message)
        or buttons.described_button(context, message)
        or requests.request(context, message)
        or _other_values(context, message)
        or asides.aside(context, message)
        or _free_answer(context, message)
        or asides.not_understood(context, message)
    )
    return with_mapped_values(context.turn, message, commands)


def _plain_message(context: DialogueContext, message: TokenSpan) -> Commands:
    """A shortcut for the commonest messages, in which no other reading has a cue to go on."""
    asked, text = context.asked, message.text
    if message.has_cues or context.buttons:
        return []
    if asked is None:
        flow = context.knowledge.flows_by_name.get(tuple(message.keys))
        return [StartFlow(flow)] if flow and context.turn.may_start(context.turn.program.flows[flow]) else []
    if len(message) != 1 or not text.isalnum() or asked.options or asked.slot.mappings or not context.flow:
        return []
    if asked.slot.type == "float":
        return context.answer(int(text)) if text.isdecimal() and len(text) < 16 else []
    is_free = context.takes_any_text and asked.slot.name != requests.FLOW_TO_CONTINUE
    return context.answer(text) if is_free else []


def _title(context: DialogueContext, message: TokenSpan) -> Commands:
    """The capitals of "Never Let Me Go" and "Where the Crawdads Sing" show that their words are no cues."""
    if not context.asks_for("title") or message.text.isupper() or message.is_only("cancel"):
        return []
    words = [word.text for word in message.words]
    lead_in = words[: message.skip("filler", "lead_in")]
    has_capitals = all(word[0].isupper() and word.isalpha() for word in (*words[:1], *lead_in, *words[-1:]))
    is_title = len(words) > 1 and has_capitals and not any(word.islower() and len(word) > 3 for word in words)
    return context.answer(message.text.strip()) if is_title else []


def _answer_and_more(context: DialogueContext, message: TokenSpan) -> Commands:
    """As in "yes, and show my balance". The "okay" of "okay, show my balance" answers nothing."""
    for start in message.clause_starts()[1:MAX_CLAUSES] if context.asked else ():
        head, tail = message.part(0, start), message.part(start)
        says_something = head.content("filler", "assent", "hesitation") or head.has("yes", "no")
        if not says_something or not (tail.is_request or tail.is_question):
            continue
        more = requests.interruption(context, tail)
        if not more and tail.is_question and tail.content("filler") and not tail.has("request", "correction"):
            more = [] if context.asks_for(*VERBATIM_KINDS) else [ProvideInfo()]
        if more and (answer := _typed_answer(context, head) or _free_answer(context, head)):
            # "Sure, but what's the fee?" wants its reply first.
            return more if tail.has("reservation") and context.agrees(head) else answer + more
    return []


def _typed_answer(context: DialogueContext, message: TokenSpan) -> Commands:
    """The message parses as the slot's type, and may bring other values with it: "2, to Oslo"."""
    asked = context.asked
    if asked is None or not context.may_fill(asked):
        return []
    if asked.slot.name == requests.FLOW_TO_CONTINUE:
        return requests.flow_to_continue(context, message)
    if asked.kind not in ("yes_no", *VERBATIM_KINDS) and len(message.content()) > 1:
        if message.is_request and requests.interruption(context, message):
            return []
        if several := _several_values(context, message, asked):
            return several
    may_dispute = asked.kind == "yes_no" and not message.is_question and not message.has("unsure")
    if may_dispute and (changed := _changes(context, message, context.disputable(message))):
        return changed  # "Yes, 60" must not confirm 50.
    if asked.kind == "yes_no":
        return [] if (agrees := context.polarity(message)) is None else context.answer(asked.answers[agrees])
    return context.answer(typed_answer(message, context.turn.reading, asked))


def _several_values(context: DialogueContext, message: TokenSpan, asked: Expectation) -> Commands:
    finder = ValueFinder(message, context.turn.reading, context.unanswered if len(context.unanswered) > 1 else ())
    found = finder.found
    # "Area 51 Ltd" is one name.
    is_cut = context.takes_any_text and 0 not in finder.taken and message.keys[0] not in message.language.common_words
    if len(found) < 2 or asked.slot.name not in found or is_cut:
        return []
    return context.answer(found.pop(asked.slot.name)) + context.fill(found)


def _other_values(context: DialogueContext, message: TokenSpan) -> Commands:
    """Values for the active flow, in a message that the open question has no use for."""
    if (
        (message.is_question and not message.has("request"))
        or message.has("unsure")
        or context.asks_for(*VERBATIM_KINDS)
    ):
        return []
    is_a_sum = context.asks_for("person") and len(message) < 3 and bool(message.words) and message.is_money(0)
    if context.takes_any_text and not (message.is_request or is_a_sum):
        return []
    # The open question has had its turn, but what it could not use is not for another to take: "5 or 6".
    refused = context.asked.slot.name if context.asked and not context.takes_any_text else None
    changes = _changes(context, message, context.unanswered)
    return [each for each in changes if not (isinstance(each, SetSlot) and each.name == refused)]


def _changes(context: DialogueContext, message: TokenSpan, wanted: list[Expectation]) -> Commands:
    found = ValueFinder(message, context.turn.reading, wanted).found
    return context.fill(
        {name: value for name, value in found.items() if spelt(value) != spelt(context.turn.slots[name])}
    )


def _free_answer(context: DialogueContext, message: TokenSpan) -> Commands:
    """Otherwise it is the answer. The engine refuses one that does not fit a slot's type, and says why."""
    asked = context.asked
    if asked is None or asked.slot.name == requests.FLOW_TO_CONTINUE:
        return []
    if asked.kind == "yes_no":
        is_refused = asked.slot.type == "bool" and context.flow and message.text.strip()[0] not in "01"
        return context.answer(message.text.strip()) if is_refused else []
    if asked.kind not in VERBATIM_KINDS:
        said = [message.stems[at] for at in message.content("request", "filler")]
        restates_flow = message.is_request and len(message) > 1 and asked.topic.issuperset(said)
        takes_back = context.answered and message.opens_with("hesitation", after=()) and message.has("negation")
        if restates_flow or takes_back or message.is_only("unsure", "correction", "revision", "previous"):
            return []
    core = unframed(message, asked)
    if trailing := _with_trailing_values(context, core, asked):
        return trailing
    if not could_be(core, asked):
        return [Chitchat()] if context.overrides("pattern_chitchat") else []
    return context.answer(free_answer(message, context.turn.reading, asked))


def _with_trailing_values(context: DialogueContext, core: TokenSpan, asked: Expectation) -> Commands:
    """As in "a scarf for Ann", "Oslo to Rome" and "Ann 50", where only the first was asked for."""
    if asked.kind not in ("text", "person", "place") or len(core) < 2:
        return []
    finder = ValueFinder(core, context.turn.reading, context.unanswered[1:])
    start = min(finder.taken, default=0)
    # "Newark in New Jersey" is one place.
    links = core.cues("before_person", "before_origin", *() if asked.kind == "place" else LINKS)
    end = min((cue.start for cue in links if cue.end == start), default=start)
    is_amount = asked.kind == "person" and not core.words[start].text.istitle()
    is_set_off = end < start or start in core.covered("preposition") or is_amount
    is_all_used = finder.taken.issuperset(at for at in core.content("currency") if at >= start)
    has_both = is_set_off and is_all_used and core.part(0, end).content("lead_in", "request")
    return context.answer(core.typed(0, end)) + context.fill(finder.found) if has_both else []
