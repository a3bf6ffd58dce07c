"""Replies that the driver finds or writes: answers from documents, small talk and rephrased responses."""

from msgspec.structs import replace

from flowc.compiler.model.builtins import SEARCH_ANSWER
from flowc.runtime.engine.core.requests import Answer, Draft, Rephrase, RequestError, Search, SmallTalk, Work
from flowc.runtime.engine.core.responses import compose, say
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.stack.runs import push_pattern
from flowc.runtime.engine.state.events import ActionRan, BotSaid, Fault, FlowStarted
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.messages import Message
from flowc.runtime.engine.state.snapshot import Run


def search(turn: Turn, own: Run) -> Work[None]:
    """The answer is only ever sent. Nothing reads it as a template, a payload or a command."""
    if Search not in turn.engine.offers:
        say(turn, "utter_no_knowledge_base")
        return
    try:
        answer: Answer | None = yield Search(TurnView(turn))
    except RequestError as error:
        span = turn.state_of(own.frames[-1]).span
        raise StepFailure("search-failed", f"no answer could be written: {error}", span) from None
    if answer is None and own.flow == "pattern_search" and turn.agent(below=1):
        turn.addressed = turn.stack[-2].frames[-1]  # The question may be one for the agent.
        return
    if answer is None:
        _cannot_handle(turn, "cannot_handle_no_relevant_answer", "utter_no_relevant_answer_found")
        return
    if answer.is_doubtful:
        say(turn, "utter_search_doubt")
    message = Message(answer.text, SEARCH_ANSWER)
    if answer.quoted_from is not None:
        arguments = {"answer": answer.text, "source": answer.quoted_from}
        message = compose(turn, turn.program.responses[SEARCH_ANSWER], arguments)
    turn.tell("action_send_text", BotSaid(message, "search", answer.grounds))


def small_talk(turn: Turn, own: Run) -> Work[None]:
    name: str | None = None
    if SmallTalk in turn.engine.offers:
        try:
            name = yield SmallTalk(TurnView(turn))
        except RequestError as error:
            span = turn.state_of(own.frames[-1]).span
            turn.report(Fault("rephrasing-failed", f"no reply to small talk was chosen: {error}", span))
    if name is None:
        _cannot_handle(turn, "cannot_handle_chitchat", "utter_cannot_handle")
    else:
        turn.tell(name, BotSaid(compose(turn, turn.program.responses[name]), "small talk"))


def rephrase(turn: Turn) -> Work[None]:
    """Once, when all has been said, so that the turn waits for the model only once. Only the texts change."""
    drafts = {
        at: Draft(event.message, variation)
        for at, event in enumerate(turn.events[: _start_of_confirmation(turn)])
        if isinstance(event, BotSaid) and (variation := turn.variations.get((event.message.name, event.message.text)))
    }
    if not drafts:
        return
    outcomes: list[str | RequestError | None] = yield Rephrase(TurnView(turn), [*drafts.values()])
    rewritten = {}
    for (at, draft), outcome in zip(drafts.items(), outcomes, strict=True):
        if isinstance(outcome, RequestError):
            problem = f"`{draft.message.name}` is sent as it is written: {outcome}"
            turn.report(Fault("rephrasing-failed", problem, draft.variation.span))
        elif outcome is not None:
            message = rewritten[id(draft.message)] = replace(draft.message, text=outcome)
            turn.events[at] = BotSaid(message, "rephrasing", (draft.message.text or "",))
    turn.messages[:] = [rewritten.get(id(each), each) for each in turn.messages]


def _start_of_confirmation(turn: Turn) -> int | None:
    """Where in the trace the open question begins, if it is one. A yes must be to the author's own words."""
    question = turn.question()
    if question is None or not (question.confirms or turn.engine.questions.is_confirmed(question.slot)):
        return None
    last_said = max((at for at, event in enumerate(turn.events) if isinstance(event, BotSaid)), default=0)
    asking = (
        at for at, event in enumerate(turn.events) if isinstance(event, ActionRan) and event.name in question.askers
    )
    return min(last_said, next(asking, last_said))


def _cannot_handle(turn: Turn, reason: str, response: str) -> None:
    """A project's own `pattern_cannot_handle` may be what led here."""
    if FlowStarted("pattern_cannot_handle") in turn.events:
        say(turn, response)
    else:
        push_pattern(turn, "pattern_cannot_handle", {"reason": reason, "suggestions": ""})
