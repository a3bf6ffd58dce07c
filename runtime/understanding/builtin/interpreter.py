"""Turns one message into commands: exactly where it is plain, and otherwise by what the reader is sure of."""

import re
from typing import Any

from flowc.grammar.commands import (
    CancelFlow,
    CannotHandle,
    Chitchat,
    Clarify,
    Command,
    HandOver,
    ProvideInfo,
    Repeat,
    SkipQuestion,
    StartFlow,
)
from flowc.runtime.understanding.builtin import buttons, requests
from flowc.runtime.understanding.builtin.answers import (
    agreement,
    has_looped,
    is_repeated,
    is_terse,
    is_whole_answer,
    listed,
    refused_answer,
    sure_values,
    with_declared,
    withdrawal,
)
from flowc.runtime.understanding.builtin.context import Commands, DialogueContext
from flowc.runtime.understanding.builtin.mapped import with_mapped_values
from flowc.runtime.understanding.reader import Reading
from flowc.runtime.understanding.text.polarity import polarity
from flowc.runtime.understanding.text.spans import TokenSpan

# The probability of an act: for one that changes the conversation, and for one that only picks the reply.
SURE, LIKELY = 0.75, requests.LIKELY
# Prose may say anything, so it takes more to read it as something else.
SURE_IN_PROSE = 0.9

_TAG = re.compile(r"</?[a-z]+(?: [^<>]*)?>", re.IGNORECASE)
# By act, with the cue that bears it out.
_COMMANDS: dict[str, tuple[Command, str]] = {
    "handover": (HandOver(), "handoff"),
    "repeat": (Repeat(), "repeat"),
    "skip": (SkipQuestion(), "skip"),
}


def interpret(context: DialogueContext, message: TokenSpan) -> Commands:
    if context.turn.pressed:
        return buttons.pressed_text(context, message)
    commands = (
        buttons.named_button(context, message)
        or requests.offered_flow(context, message)
        or (_plain_answer(context, message) if context.asked else [])
        or buttons.described_button(context, message)
        or _plain_command(context, message)
        or (_learned(context, context.read(message)) if message.words else refused_answer(context, message))
        or requests.not_understood(context, message)
    )
    return with_mapped_values(context.turn, message, commands)


def _plain_answer(context: DialogueContext, message: TokenSpan) -> Commands:
    """A reply that is a value and nothing else. It comes before the commands, as "cancel" can be a choice."""
    asked, text = context.asked, message.text.strip()
    if asked is None or asked.name == requests.FLOW_TO_CONTINUE:
        return []
    if asked.kind == "yes_no":
        echoes_cancel = any(message.keys[at] in asked.wording for at in message.covered("cancel"))
        if echoes_cancel and not message.has("yes", "no", "negation") and not message.content("cancel", "filler"):
            return refused_answer(context, message) or [Repeat()]  # At "Cancel your order?" it could mean either.
        return [] if (agrees := polarity(message)) is None else context.answer(asked.answers[agrees])
    if asked.is_secret and asked.takes_any_text:
        return [] if message.consists_of("cancel", also=("filler",)) else context.answer(text)
    if context.may_fill(asked) and (value := context.values.answer(asked.exact)) is not None:
        return context.answer(value)
    if asked.takes_any_text and asked.is_polar and polarity(message) is not None:
        return context.answer(message.text[slice(*message.extent())])
    if asked.kind == "text" and asked.takes_any_text and _TAG.search(text):  # The reader would cut it in pieces.
        return context.answer(text)
    if not asked.takes_any_text or not context.flow or message.has_cues or asked.kind in ("date", "time"):
        return []
    is_one_word = len(message) == 1 and len(text.split()) == 1 and not message.ends_in_question_mark
    if is_one_word and asked.kind != "number" and not (asked.kind == "text" and _may_be_for_another(context)):
        return context.answer(context.values.value(asked.exact, *message.extent()))
    return context.answer(text) if not message.words and asked.kind == "prose" else []


def _may_be_for_another(context: DialogueContext) -> bool:
    """A name with a digit in it looks like a code, which matters only if one is to be asked for."""
    others = {each.expected.kind for each in context.fields if not each.is_asked}
    return bool(others) and any(each.kind != "code" or "code" in others for each in context.values.candidates)


def _plain_command(context: DialogueContext, message: TokenSpan) -> Commands:
    asked = context.asked
    could_answer = asked and context.flow and (asked.takes_any_text or len(message) == 1)
    if not could_answer and (started := requests.named_flow(context, message)):
        return started
    if context.flow and message.consists_of("cancel", also=("filler", "no")):
        return [CancelFlow()]
    if message.consists_of("repeat", also=("filler",)):
        return [Repeat()]
    if asked and message.consists_of("skip", also=("filler",)):
        # A question may well offer "skip" as an answer.
        is_offered = asked.takes_any_text and set(message.keys) <= asked.exact.echoes
        return context.answer(message.text.strip()) if is_offered else [SkipQuestion()]
    latest = next((each for each in context.fields if each.held is not None), None)
    return (
        context.fill({latest.expected.name: None})
        if latest and message.consists_of("previous", also=("filler",))
        else []
    )


def _learned(context: DialogueContext, reading: Reading) -> Commands:
    asked, acts, message = context.asked, reading.acts, reading.words.message
    in_prose = context.asks_for("prose")
    if in_prose and context.is_forced:  # The engine would drop any other reading.
        return context.answer(message.text.strip())
    least = SURE_IN_PROSE if in_prose else 0.0
    values = _values(context, reading)
    requested = requests.request(context, reading, max(least, SURE) if values else least)
    is_bare = context.asks_for("text") and is_terse(message)
    if (is_bare and not requests.is_spelt_out(context, reading)) if requested else is_whole_answer(reading):
        return context.answer(message.text[slice(*message.extent())])
    if (context.flow or not requested) and _cancels(context, reading, values):
        return [CancelFlow(), *_next_request(context, message, requested)]
    if requested and not (values and isinstance(requested[0], Clarify)):
        # Only an answer that is set off from the request is one, and the "okay" of "okay, show my balance" is none.
        is_aside = in_prose or not message.has_clauses or message.clauses()[0].consists_of("filler")
        return [*context.answer(values.get(asked.name) if asked and not is_aside else None), *requested]
    for act, (command, cue) in _COMMANDS.items():
        if acts[act] >= max(LIKELY if message.has(cue) else SURE, least) and not values:
            return [command]
    if in_prose and not _is_aside_in_prose(context, reading):
        return context.answer(message.text.strip())
    if asked and asked.name in values and message.has("correction") and has_looped(context):
        return [CannotHandle("cannot_handle_not_supported")]
    if values := values or withdrawal(reading):
        asks_too = acts["question"] >= SURE and message.has_clauses and message.ends_in_question_mark
        return [*context.fill(values), *([ProvideInfo()] if asks_too and context.overrides("pattern_search") else [])]
    if asked and asked.takes_any_text and acts["inform"] >= LIKELY:
        if asked.kind == "list":
            return context.answer(listed(message))
        if is_repeated(context, message):  # No answer is refused for ever.
            return context.answer(message.text.strip())
    is_attempt = acts["inform"] >= SURE and not message.is_question
    return (
        (refused_answer(context, message) if is_attempt else [])
        or requests.doubtful_request(context, reading)
        or _aside(context, reading)
    )


def _values(context: DialogueContext, reading: Reading) -> dict[str, Any]:
    values = with_declared(context, reading, context.fields, sure_values(reading, reading.guesses))
    if (asked := context.asked) is None:
        return values
    if context.values.attempts(asked.exact):
        values = {name: value for name, value in values.items() if name == asked.name}
    if asked.name == requests.FLOW_TO_CONTINUE:
        values.pop(asked.name, None)
    if asked.kind == "yes_no" and (agrees := agreement(reading, asked)) is not None:
        values = {asked.name: asked.answers[agrees]} | values
    return values


def _cancels(context: DialogueContext, reading: Reading, values: dict[str, Any]) -> bool:
    """By the reader, or by an opening "never mind" that leads to no correction."""
    message, in_prose = reading.words.message, context.asks_for("prose")
    start = message.skip("filler")
    if context.flow and message.cue_end(start, "retraction") > start and (in_prose or not values):
        return True
    is_answered = context.asked is not None and context.asked.name in values
    return reading.acts["cancel"] >= (SURE_IN_PROSE if in_prose else SURE) and not is_answered


def _next_request(context: DialogueContext, message: TokenSpan, requested: Commands) -> Commands:
    """As in "stop that. I want to see my balance". The flow under way has no bearing on the rest."""
    clause = next((each for each in message.clauses()[:-1] if each.has("cancel")), None)
    if clause is None:
        return requested if message.has_clauses else []
    rest = context.knowledge.recogniser.passage(message.text[clause.words[-1].end :].lstrip(" .,!"))
    return requests.request(context, context.read(rest, afresh=True)) if rest.words else []


def _is_aside_in_prose(context: DialogueContext, reading: Reading) -> bool:
    """A correction that says it is one, or a question where none was asked for."""
    if any(each.field.is_asked and each.presence > 1 - SURE_IN_PROSE for each in reading.guesses):
        return False
    message, label = reading.words.message, context.asked.label if context.asked else []
    if any(each.probability >= SURE_IN_PROSE for each in reading.guesses):
        return message.has("correction")
    return reading.acts["question"] >= SURE_IN_PROSE and message.is_question and not {"question", "query"} & set(label)


def _aside(context: DialogueContext, reading: Reading) -> Commands:
    """The reply to a message that changes nothing."""
    acts, message = reading.acts, reading.words.message
    has_small_talk, has_search = context.overrides("pattern_chitchat"), context.overrides("pattern_search")
    greets = message.consists_of("greeting", also=("filler",))
    if acts["help"] >= LIKELY or (greets and not has_small_talk):
        return [CannotHandle("cannot_handle_help", requests.suggestions(context, message))]
    manners = ("courtesy", "farewell", "greeting")
    is_closing = context.asked is None and message.consists_of("no", also=(*manners, "filler"))
    if is_closing or message.consists_of(*manners, also=("filler", "assent")):
        return [Chitchat() if has_small_talk else CannotHandle("cannot_handle_courtesy")]
    # With no flow under way and nowhere to look things up, it helps more to say what can be done.
    is_worded_so = (
        message.is_question
        or (message.ends_in_question_mark and len(message) > 2)
        or (message.has("question") and acts["question"] >= SURE)
    )
    fallback = None if context.flow or (is_worded_so and has_search) else context.knowledge.fallback
    if fallback and acts["request"] + acts["question"] >= LIKELY and context.may_start(fallback):
        return [StartFlow(fallback)]
    # The documents have been tried. To search them now says that they have no answer, or quotes a loose match.
    is_tried = context.knowledge.rivalry is not None and context.knowledge.rivalry.has_documents
    if is_worded_so and (context.flow or has_search) and not (is_tried and context.turn.agent):
        return [ProvideInfo()]
    if has_search and not is_tried and not context.flow and acts["remark"] + acts["inform"] < LIKELY:
        return [ProvideInfo()]
    if has_small_talk and (acts["remark"] >= LIKELY or (acts["inform"] < LIKELY and not message.has("request"))):
        return [Chitchat()]
    return refused_answer(context, message)
