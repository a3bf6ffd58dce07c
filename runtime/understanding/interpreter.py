"""Reads one message. The readings are tried in order, and the first that gives any command wins."""

from flowc.grammar.commands import Chitchat, ProvideInfo, SetSlot, StartFlow
from flowc.runtime.understanding import asides, buttons, requests
from flowc.runtime.understanding.answers import could_be, free_answer, typed_answer
from flowc.runtime.understanding.corrections import correction
from flowc.runtime.understanding.expectations import VERBATIM_KINDS, Expectation
from flowc.runtime.understanding.framing import unframed
from flowc.runtime.understanding.mapped import with_mapped_values
from flowc.runtime.understanding.names import LINKS
from flowc.runtime.understanding.passage import MAX_CLAUSES, Passage
from flowc.runtime.understanding.situation import Commands, Situation, spelt
from flowc.runtime.understanding.values import ValueFinder


def interpret(now: Situation, message: Passage) -> Commands:
    if now.buttons and (pressed := buttons.named_button(now, message)):
        return pressed
    commands = (
        _plain_message(now, message)
        or _title(now, message)
        or asides.cancellation(now, message)
        or asides.repeat_or_skip(now, message)
        or _answer_and_more(now, message)
        or correction(now, message)
        or _typed_answer(now, message)
        or buttons.described_button(now, message)
        or requests.request(now, message)
        or _other_values(now, message)
        or asides.aside(now, message)
        or _free_answer(now, message)
        or asides.not_understood(now, message)
    )
    return with_mapped_values(now.turn, message, commands)


def _plain_message(now: Situation, message: Passage) -> Commands:
    """A shortcut for the commonest messages, in which no other reading has a cue to go on."""
    asked, text = now.asked, message.text
    if message.has_cues or now.buttons:
        return []
    if asked is None:
        flow = now.knowledge.flows_by_name.get(tuple(message.keys))
        return [StartFlow(flow)] if flow and now.turn.may_start(now.turn.program.flows[flow]) else []
    if len(message) != 1 or not text.isalnum() or asked.options or asked.slot.mappings or not now.flow:
        return []
    if asked.slot.type == "float":
        return now.answer(int(text)) if text.isdecimal() and len(text) < 16 else []
    is_free = now.takes_any_text and asked.slot.name != requests.FLOW_TO_CONTINUE
    return now.answer(text) if is_free else []


def _title(now: Situation, message: Passage) -> Commands:
    """The capitals of "Never Let Me Go" and "Where the Crawdads Sing" show that their words are no cues."""
    if not now.asks_for("title") or message.text.isupper() or message.is_only("cancel"):
        return []
    words = [word.text for word in message.words]
    lead_in = words[: message.skip("filler", "lead_in")]
    has_capitals = all(word[0].isupper() and word.isalpha() for word in (*words[:1], *lead_in, *words[-1:]))
    is_title = len(words) > 1 and has_capitals and not any(word.islower() and len(word) > 3 for word in words)
    return now.answer(message.text.strip()) if is_title else []


def _answer_and_more(now: Situation, message: Passage) -> Commands:
    """As in "yes, and show my balance". The "okay" of "okay, show my balance" answers nothing."""
    for start in message.clause_starts()[1:MAX_CLAUSES] if now.asked else ():
        head, tail = message.part(0, start), message.part(start)
        says_something = head.content("filler", "assent", "hesitation") or head.has("yes", "no")
        if not says_something or not (tail.is_request or tail.is_question):
            continue
        more = requests.interruption(now, tail)
        if not more and tail.is_question and tail.content("filler") and not tail.has("request", "correction"):
            more = [] if now.asks_for(*VERBATIM_KINDS) else [ProvideInfo()]
        if more and (answer := _typed_answer(now, head) or _free_answer(now, head)):
            # "Sure, but what's the fee?" wants its reply first.
            return more if tail.has("reservation") and now.agrees(head) else answer + more
    return []


def _typed_answer(now: Situation, message: Passage) -> Commands:
    """The message parses as the slot's type, and may bring other values with it: "2, to Oslo"."""
    asked = now.asked
    if asked is None or not now.may_fill(asked):
        return []
    if asked.slot.name == requests.FLOW_TO_CONTINUE:
        return requests.flow_to_continue(now, message)
    if asked.kind not in ("yes_no", *VERBATIM_KINDS) and len(message.content()) > 1:
        if message.is_request and requests.interruption(now, message):
            return []
        if several := _several_values(now, message, asked):
            return several
    may_dispute = asked.kind == "yes_no" and not message.is_question and not message.has("unsure")
    if may_dispute and (changed := _changes(now, message, now.disputable(message))):
        return changed  # "Yes, 60" must not confirm 50.
    if asked.kind == "yes_no":
        return [] if (agrees := now.polarity(message)) is None else now.answer(asked.answers[agrees])
    return now.answer(typed_answer(message, now.turn.reading, asked))


def _several_values(now: Situation, message: Passage, asked: Expectation) -> Commands:
    finder = ValueFinder(message, now.turn.reading, now.unanswered if len(now.unanswered) > 1 else ())
    found = finder.found
    # "Area 51 Ltd" is one name.
    is_cut = now.takes_any_text and 0 not in finder.taken and message.keys[0] not in message.language.common_words
    if len(found) < 2 or asked.slot.name not in found or is_cut:
        return []
    return now.answer(found.pop(asked.slot.name)) + now.fill(found)


def _other_values(now: Situation, message: Passage) -> Commands:
    """Values for the active flow, in a message that the open question has no use for."""
    if (message.is_question and not message.has("request")) or message.has("unsure") or now.asks_for(*VERBATIM_KINDS):
        return []
    is_a_sum = now.asks_for("person") and len(message) < 3 and bool(message.words) and message.is_money(0)
    if now.takes_any_text and not (message.is_request or is_a_sum):
        return []
    # The open question has had its turn, but what it could not use is not for another to take: "5 or 6".
    refused = now.asked.slot.name if now.asked and not now.takes_any_text else None
    changes = _changes(now, message, now.unanswered)
    return [each for each in changes if not (isinstance(each, SetSlot) and each.name == refused)]


def _changes(now: Situation, message: Passage, wanted: list[Expectation]) -> Commands:
    found = ValueFinder(message, now.turn.reading, wanted).found
    return now.fill({name: value for name, value in found.items() if spelt(value) != spelt(now.turn.slots[name])})


def _free_answer(now: Situation, message: Passage) -> Commands:
    """Otherwise it is the answer. The engine refuses one that does not fit a slot's type, and says why."""
    asked = now.asked
    if asked is None or asked.slot.name == requests.FLOW_TO_CONTINUE:
        return []
    if asked.kind == "yes_no":
        is_refused = asked.slot.type == "bool" and now.flow and message.text.strip()[0] not in "01"
        return now.answer(message.text.strip()) if is_refused else []
    if asked.kind not in VERBATIM_KINDS:
        said = [message.stems[at] for at in message.content("request", "filler")]
        restates_flow = message.is_request and len(message) > 1 and asked.topic.issuperset(said)
        takes_back = now.answered and message.opens_with("hesitation", after=()) and message.has("negation")
        if restates_flow or takes_back or message.is_only("unsure", "correction", "revision", "previous"):
            return []
    core = unframed(message, asked)
    if trailing := _with_trailing_values(now, core, asked):
        return trailing
    if not could_be(core, asked):
        return [Chitchat()] if now.overrides("pattern_chitchat") else []
    return now.answer(free_answer(message, now.turn.reading, asked))


def _with_trailing_values(now: Situation, core: Passage, asked: Expectation) -> Commands:
    """As in "a scarf for Ann", "Oslo to Rome" and "Ann 50", where only the first was asked for."""
    if asked.kind not in ("text", "person", "place") or len(core) < 2:
        return []
    finder = ValueFinder(core, now.turn.reading, now.unanswered[1:])
    start = min(finder.taken, default=0)
    # "Newark in New Jersey" is one place.
    links = core.cues("before_person", "before_origin", *() if asked.kind == "place" else LINKS)
    end = min((cue.start for cue in links if cue.end == start), default=start)
    is_amount = asked.kind == "person" and not core.words[start].text.istitle()
    is_set_off = end < start or start in core.covered("preposition") or is_amount
    is_all_used = finder.taken.issuperset(at for at in core.content("currency") if at >= start)
    has_both = is_set_off and is_all_used and core.part(0, end).content("lead_in", "request")
    return now.answer(core.typed(0, end)) + now.fill(finder.found) if has_both else []
