"""Messages made from templates: terse, misleading, and at every kind of question."""

import json
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from text_to_num import alpha2digit

from training.cases import ANY_ASIDE, ANY_REQUEST, Case, Target, plain
from training.phrases import Writer, marked, templates, unmarked
from training.projects import Author, Flow, Slot, name_words

MESSAGES_PER_PROJECT = 60


def synthetic_cases(projects: int, random: Random) -> Iterator[Case]:
    writer = Writer(random)
    for _ in range(projects):
        author = Author(writer, random)
        for _ in range(MESSAGES_PER_PROJECT):
            if (case := _User(author).case()) and any(map(str.isalnum, case.text)):
                yield case


class _User:
    """Writes one message. Each way of doing so gives its text, or None if the situation does not allow it."""

    def __init__(self, author: Author) -> None:
        self._author, self._random, self._write = author, author.random, author.write
        self._case = Case(author.project)
        self._flow = self._random.choice(author.flows)
        self._acts = templates("acts")

    def case(self) -> Case | None:
        case, chance = self._case, self._random.random
        ways: dict[Callable[[], str | None], float]
        if not self._flow.slots or chance() < 0.2:
            ways = {self._opening: 55, self._unknown_request: 20, self._about: 20, self._topic: 4, self._meta: 8}
            ways |= {self._instead: 2, self._nonsense: 2, self._verb: 2, self._value_as_object: 30}
            ways |= {self._absent_flow: 12, self._other_object: 12, self._two_requests: 6}
        else:
            at = self._random.randrange(len(self._flow.slots))
            self._asked, self._earlier, self._later = (
                self._flow.slots[at],
                self._flow.slots[:at],
                self._flow.slots[at + 1 :],
            )
            case.flow, case.asked = self._flow.name, self._asked.name
            case.filled = {each.name: self._held(each) for each in self._earlier}
            ways = {self._switch: 11, self._meta: 16, self._correction: 14, self._withdrawal: 3, self._about: 2}
            ways |= {self._unknown_request: 2, self._answer_and_request: 5, self._restatement: 1.5}
            ways |= {self._going_back: 1, self._two_corrections: 14, self._absent_flow: 1.5, self._restated_answer: 10}
            ways |= {self._repeated_answer: 3}
            is_polar = self._asked.is_polar
            ways |= {self._polar: 55} if is_polar else {self._answer: 55, self._other_value: 5, self._non_choice: 8}
        text = self._random.choices(list(ways), list(ways.values()))[0]()
        if text is None:
            return None
        case.text, spans = unmarked(text)
        for name, span in spans.items():
            case.slots[name].span = span
        if chance() < 0.3:
            case.text = case.text[:1].upper() + case.text[1:] + "." * (case.text[-1:].isalpha() and chance() < 0.5)
        return plain(case) if chance() < 0.4 else case

    def _value(self, slot: Slot) -> str:
        taken = [str(each) for each in self._case.filled.values()]
        taken += [each.values[0] for each in self._case.slots.values() if each.values]
        tries = [self._write("|".join(slot.options) or slot.spec["values"]) for _ in range(4)]
        return next((each for each in tries if each not in taken), tries[0])

    def _held(self, slot: Slot) -> Any:
        return self._random.random() < 0.5 if slot.is_polar else self._stored(slot, self._value(slot))

    def _stored(self, slot: Slot, value: str) -> Any:
        is_float = self._author.project["slots"][slot.name]["type"] == "float"
        return float(alpha2digit(value, "en", threshold=0).replace(",", "")) if is_float else value

    def _give(self, slot: Slot) -> str:
        value = self._value(slot)
        self._case.slots[slot.name] = Target([self._stored(slot, value)])
        synonyms = self._acts["synonyms"].get(value) if slot.options and self._random.random() < 0.3 else None
        return marked(slot.name, self._write(synonyms) if synonyms else value)

    def _within(self, slot: Slot) -> str:
        if not slot.is_polar:
            template = slot.spec["within"] if self._random.random() < 0.85 else ", [the|my|] {l} is {v}|with {l} {v}"
            return self._write(template, v=self._give(slot), **slot.words)
        if "yes" not in slot.spec:
            return ""
        held = self._case.filled.get(slot.name)
        agrees = self._random.random() < 0.5 if held is None else not held
        self._case.slots[slot.name] = Target([agrees])
        return self._write("[,|] {v}", v=self._write(slot.spec["yes" if agrees else "no"], **slot.words))

    def _some(self, slots: list[Slot]) -> str:
        chosen = [each for each in slots if self._random.random() < 0.6 and not each.spec.get("prose")][:3]
        parts = map(self._within if self._random.random() < 0.75 else self._sentence, chosen)
        return " " + " ".join(list(parts)[:: 1 if self._random.random() < 0.7 else -1])

    def _sentence(self, slot: Slot) -> str:
        """A value in a sentence of its own."""
        said = self._within(slot)
        lead = (
            "" if said.lstrip().startswith(",") or slot.is_polar else self._write("it's|I want it|it should be|make it")
        )
        said = f"{lead} {said.strip(', ')}".strip()
        return f". {said[:1].upper()}{said[1:]}" if self._random.random() < 0.7 else f", and {said}" * bool(said)

    def _say(self, template: str, flow: Flow | None = None, /, **given: str) -> str:
        flow = flow or self._flow
        do = self._author.doing(flow)
        verb, _, rest = do.partition(" ")
        label = self._asked.words["l"] if self._case.asked else "name"
        doing = f"{verb.removesuffix('e')}ing {rest}"
        words = {"do": do, "doing": doing, "verb": verb, "o": self._author.noun(flow), "l": label}
        return self._write(self._acts[template], **words | given)

    def _ask_for(self, flow: Flow) -> str:
        self._case.flows = [each.name for each in self._author.flows if each is flow or self._are_alike(each, flow)]
        self._case.flows.sort(key=lambda name: name != flow.name)
        self._case.acts = (flow.spec["act"],) if "act" in flow.spec else ANY_REQUEST
        return self._author.request(flow)

    def _are_alike(self, one: Flow, other: Flow) -> bool:
        return bool(one.nouns) and one.nouns == other.nouns and one.spec["group"] == other.spec["group"] == "get"

    def _opening(self) -> str:
        text, chance = self._ask_for(self._flow), self._random.random
        if "act" in self._flow.spec:
            return text
        if self._flow.slots and chance() < 0.6:
            text = text.rstrip("?") + self._some(self._flow.slots)
        elif chance() < 0.15:
            text = f"{text.rstrip('?')} {self._say('after_request')}"
        elif chance() < 0.1:  # What no slot asks for is left alone.
            kinds = {each.spec.get("group") for each in self._flow.slots}
            spare = {"date": "on {date}", "place": "in {city}", "person": ", I'm {first}", "code": "number ####"}
            text = text.rstrip("?") + " " + self._write("|".join(v for k, v in spare.items() if k not in kinds))
        if chance() < 0.08 and not any("my name" in each.spec.get("answers", "") for each in self._flow.slots):
            return f"{self._say('introduction')} {text}"  # The user is not the person whom a slot asks for.
        return f"{self._say('before_request' if chance() < 0.7 else 'background')} {text}" if chance() < 0.2 else text

    def _value_as_object(self) -> str | None:
        """As in "send Ann 50" and "add a debit card"."""
        apt = [each for each in self._author.flows if "slots" in each.spec and self._random.random() < 0.6]
        flow = self._flow = next(iter(apt), self._flow)
        if flow.nouns and flow.slots:
            self._ask_for(flow)
            slots_in_turn = self._random.sample(flow.slots, len(flow.slots))
            return next(filter(None, map(self._qualified_object, slots_in_turn)), None)
        self._ask_for(flow)
        slots = {kind: slot for kind, spec in templates("slots").items() for slot in flow.slots if slot.spec is spec}
        if "slots" not in flow.spec or not slots.keys() >= set(flow.spec["slots"].split()):
            return None
        verb, *_, noun = flow.name.split("_") * 2
        do = self._write(
            flow.spec["says"], verb=verb, o=noun, **{kind: self._give(each) for kind, each in slots.items()}
        )
        self._case.slots = {name: each for name, each in self._case.slots.items() if name in unmarked(do)[1]}
        return self._say("request", do=do)

    def _qualified_object(self, slot: Slot) -> str | None:
        group = "choice" if slot.spec.get("choice") and "group" not in slot.spec else slot.spec.get("group")
        orders = {"choice": "{v} {o}", "thing": "{v} {o}", "count": "{v} {o}s", "code": "{o} {v}", "title": "{o} {v}"}
        orders |= {"person": "{o} for {v}", "list": "{o} with {v}"}
        if group not in orders:
            return None
        noun = self._write(orders[group], v=self._give(slot), o=self._author.noun(self._flow))
        do = self._write(self._flow.spec["says"], o=noun)
        do = do.replace(" a ", " ") if group == "count" else do
        others = [each for each in self._flow.slots if each is not slot and each.name not in self._case.filled]
        text = self._say("request", do=do) if self._random.random() < 0.85 else noun
        return text.rstrip("?") + self._some(others) if self._random.random() < 0.4 else text

    def _verb(self) -> str | None:
        """A verb alone asks for any flow that it names."""
        verb = self._flow.name.partition("_")[0]
        self._case.flows = [each.name for each in self._author.flows if verb in each.name.split("_")]
        self._case.is_ambiguous, self._case.acts = True, ANY_REQUEST
        return verb if self._flow.nouns and self._flow.spec["group"] != "end" else None

    def _nonsense(self) -> str:
        self._case.acts = ("inform", "remark")
        return self._write("{rare}|{word}|{word} {word}|@@@@@|{rare} {word}|{number}|{first}|{date}|{city}").lower()

    def _going_back(self) -> str | None:
        if self._earlier:
            self._case.slots[self._earlier[-1].name] = Target()
        return self._say("going_back") if self._earlier else None

    def _topic(self) -> str | None:
        """The thing alone asks for any flow about it."""
        alike = [each.name for each in self._author.flows if each.nouns == self._flow.nouns]
        self._case.flows, self._case.is_ambiguous, self._case.acts = alike, True, ANY_REQUEST
        template = "{o}|{o}|my {o}|{o} please|it's about my {o}"
        return self._write(template, o=self._author.noun(self._flow)) if self._flow.nouns else None

    def _unknown_request(self) -> str | None:
        """Often with the verb or the object of a flow that exists."""
        flows, choose = self._author.flows, self._random.choice
        verbs = templates("flows")["verbs"]
        verb = choose([self._flow.spec, self._flow.spec, verbs["cancel"], *self._random.sample([*verbs.values()], 2)])
        nouns = choose(self._author.objects) if verb is self._flow.spec or self._case.flow else self._flow.nouns
        is_served = any(each.nouns == nouns and each.spec.get("group") == verb.get("group") for each in flows)
        named = {word for each in flows if not each.nouns for word in name_words(each.spec["names"])}
        if not nouns or "group" not in verb or is_served or not named.isdisjoint(" ".join(nouns).split()):
            return None
        self._case.acts = ANY_REQUEST
        if self._case.flow and (self._asked.spec.get("prose") or self._asked.spec.get("group") == "thing"):
            return None
        return self._author.request(Flow(f"{self._write(verb['names'])} {nouns[0]}".replace(" ", "_"), verb, nouns))

    def _absent_flow(self) -> str | None:
        """A request that some other project would serve."""
        spec = self._random.choice(templates("flows")["others"])
        own = {word for each in self._author.flows for word in name_words(each.name) + " ".join(each.nouns).split()}
        is_absent = "act" not in spec and self._author.is_new(spec) and own.isdisjoint(name_words(spec["names"]))
        text, self._case.acts = self._write(spec["says"]), ANY_ASIDE
        could_answer = self._case.flow and (self._asked.spec.get("prose") or len(text.split()) < 4)
        return text if is_absent and not could_answer else None

    def _other_object(self) -> str | None:
        """A flow's own verb, with something that no flow deals in."""
        noun, flows = self._write("{object}|{errand}|{errand}"), self._author.flows
        known = json.dumps([self._author.project["flows"], *(each.nouns or each.spec for each in flows)]).lower()
        takes_anything = any(slot.spec.get("group") in ("thing", "list") for slot in self._flow.slots)
        verb, *rest = self._flow.name.split("_")
        if not rest or takes_anything or any(word in known for word in noun.split()):
            return None
        self._case.acts = ANY_REQUEST
        return self._say("request", do=self._write("{v} [a|a|my|the|some] {o}", v=verb, o=noun))

    def _about(self) -> str | None:
        """A question about what a flow does, or a refusal of it, starts nothing."""
        flow = self._random.choice(self._author.flows)
        if not flow.nouns or flow.spec["group"] == "look" or (self._case.flow and self._asked.spec.get("prose")):
            return None
        if self._random.random() < 0.55:
            self._case.acts = ("question",)
            tells = any(each.nouns == flow.nouns and each.spec.get("asked") for each in self._author.flows)
            return None if tells else self._say("question_about", flow)
        self._case.acts = ("remark",)
        return None if self._case.flow == flow.name else self._say("refusal", flow)

    def _two_requests(self) -> str | None:
        first, second = self._flow, self._random.choice(self._author.flows)
        if first is second or self._are_alike(first, second) or not (first.nouns and second.nouns):
            return None
        self._case.flows, self._case.acts, self._case.is_ambiguous = [first.name, second.name], ("two_requests",), True
        opening = self._author.doing(first) if self._random.random() < 0.5 else self._say("request", first)
        return self._say("two_requests", second, a=opening.rstrip("?"))

    def _instead(self) -> str | None:
        other = self._random.choice(self._author.flows)
        self._ask_for(self._flow)
        is_apt = other is not self._flow and other.nouns and self._flow.nouns
        return self._say("instead", other=self._author.doing(other)) if is_apt else None

    def _meta(self) -> str | None:
        acts = {"remark": 6, "question": 4, "cancel": 3, "cancel_it": 1.5, "handover": 1.5, "help": 1, "repeat": 1}
        act = self._random.choices([*acts, "skip"], [*acts.values(), 1])[0]
        if not self._case.flow and act in ("question", "cancel_it", "skip"):
            return None
        self._case.acts = (act.removesuffix("_it"),)
        text = self._write(f"{{{act}}}") if act in ("handover", "help") else self._say(act)
        if act == "cancel_it":
            ends = any(
                each.nouns == self._flow.nouns and each.spec.get("group") == "end" for each in self._author.flows
            )
            self._case.unknown = (self._asked.name,) * self._asked.is_polar
            return None if ends or not self._flow.nouns else text
        for flow in self._author.flows:
            if act == flow.spec.get("act") != "question" and (act != "remark" or text in flow.spec["says"].split("|")):
                self._case.flows = [flow.name]
        if self._case.flow and act == "remark" and self._asked.spec.get("prose"):
            self._case.unknown = (self._asked.name,)
        if self._case.flow and text in ("cancel", "skip") and text in self._asked.options:
            return None
        return text

    def _switch(self) -> str | None:
        flow = self._random.choice(self._author.flows)
        if flow is self._flow or self._are_alike(flow, self._flow):
            return None
        text = self._ask_for(flow)
        is_bare = len(text.split()) < 3 and self._asked.spec.get("group") in ("thing", "title", "prose")
        if is_bare or (
            self._asked.spec.get("prose") and not text.startswith(("I want", "I'd", "can", "I need", "show"))
        ):
            return None
        if self._random.random() < 0.25:  # Its values are not for the flow under way.
            text = text.rstrip("?") + self._some(flow.slots)
            text, self._case.slots = unmarked(text)[0], {}
        if self._random.random() < 0.15:
            self._case.acts = ("cancel",)
            return f"{self._say('cancel').rstrip('?')}{self._write('.|,| and|, just')} {text}{self._write('| instead')}"
        return f"{self._say('before_switch')} {text}" if self._random.random() < 0.35 else text

    def _restatement(self) -> str | None:
        self._case.acts = ANY_REQUEST
        return None if self._asked.is_polar or self._asked.spec.get("prose") else self._say("request")

    def _restated_answer(self) -> str | None:
        """As in "I want to order a large one", when asked for the size."""
        slot = self._random.choice(self._earlier) if self._asked.is_polar and self._earlier else self._asked
        if slot.is_polar or slot.spec.get("prose"):
            return None
        self._case.acts = ("inform",)
        text = self._qualified_object(slot) if self._flow.nouns and self._random.random() < 0.6 else None
        text = text or f"{self._say('request').rstrip('?')} {self._within(slot)}"
        return text if slot is self._asked else self._write("[no,|no.|actually|sorry,] {v}[| instead]", v=text)

    def _repeated_answer(self) -> str | None:
        """An earlier answer, said again, withdraws nothing."""
        held = [each for each in self._case.filled.values() if isinstance(each, str)]
        self._case.acts, self._case.unknown = ("inform", "remark"), (self._asked.name,)
        return self._say("answer", v=self._random.choice(held)) if held and self._asked.is_polar else None

    def _answer(self) -> str:
        asked, chance = self._asked, self._random.random
        text = self._give(asked)
        if asked.spec.get("prose"):
            return text
        if chance() < 0.55:
            own = asked.spec.get("answers") if chance() < 0.55 else None
            template = own or self._acts["choice_answer" if asked.spec.get("choice") and chance() < 0.3 else "answer"]
            text = self._write(template, v=text, old=self._value(asked), **asked.words)
        if chance() < 0.06 and (before := self._some(self._later).strip(" ,.")):
            return f"{before}{self._write('.|,|, and')} {text}"
        return text.rstrip(".?!") + self._some(self._later) if chance() < 0.25 else text

    def _non_choice(self) -> str | None:
        """A refused choice, or one that is not on offer."""
        slot = self._random.choice([self._asked, *self._earlier])
        if not slot.spec.get("choice") or self._asked.spec.get("prose"):
            return None
        self._case.acts = ("inform", *ANY_ASIDE)
        unlisted = [each for each in slot.spec["values"].split("|") if each not in slot.options and "{" not in each]
        if slot is self._asked and slot.options and self._random.random() < 0.6:
            return self._say("answer", v=self._random.choice(unlisted))
        return self._say("non_choice", old=self._value(slot))

    def _other_value(self) -> str | None:
        slots = [each for each in self._later if not each.is_polar and not each.spec.get("prose")]
        if not slots or self._asked.spec.get("prose"):
            return None
        slot = self._random.choice(slots)
        if slot.options or not (slot.spec.get("choice") or slot.spec.get("group") in ("thing", "code", "title")):
            said = self._within(slot)
            return (
                self._write("{v}|it's {v}|I want it {v}|make it {v}", v=said.strip(", ")) if said[0] != "\x01" else None
            )
        return self._write("[the|my] {l} is {v}", v=self._give(slot), **slot.words)

    def _answer_and_request(self) -> str | None:
        flow = self._random.choice(self._author.flows)
        if flow is self._flow or "act" in flow.spec or self._asked.spec.get("prose"):
            return None
        if self._asked.is_polar:
            agrees = self._random.random() < 0.7
            self._case.slots[self._asked.name] = Target([agrees])
            answer = self._write(
                "yes|yes please|yeah|correct|yes, go ahead|sure|yep|perfect" if agrees else "no|no thanks|nope"
            )
        else:
            answer = self._give(self._asked)
        if self._random.random() < 0.3:
            self._case.acts = ("question",)
            return f"{answer}{self._write('.|,|, and|. By the way,')} {self._say('question')}"
        return f"{answer}{self._write(', and|, and|. Also,| and|, and then|. And|.')} {self._ask_for(flow)}"

    def _polar(self) -> str | None:
        asked, roll = self._asked, self._random.random()
        is_confirmation = "questions" not in asked.spec
        if roll < 0.3 and is_confirmation:
            self._case.acts = ANY_ASIDE
            return self._say("not_yes")
        agrees = self._random.random() < 0.55
        self._case.slots[asked.name], word = Target([agrees]), "yes" if agrees else "no"
        if roll > 0.8 and is_confirmation and self._flow.nouns:
            return self._say(f"{word}_to_it")
        if roll > 0.6 and word in asked.spec:
            return self._write(f"{{v}}|{word}, {{v}}", v=self._write(asked.spec[word], **asked.words))
        if roll > 0.5 and asked.spec.get("fact") and agrees:
            return self._say("yes_to_fact")
        return self._say(word) + ("" if is_confirmation or roll > 0.1 else "," + self._some(self._later))

    def _correction(self) -> str | None:
        slots = [each for each in self._earlier if not each.spec.get("prose")]
        if not slots:
            return None
        slot, roll = self._random.choice(slots), self._random.random()
        if slot.is_polar:
            said = self._within(slot).strip(", ")
            return self._write("[actually|sorry,|wait,|no,] {v}", v=said) if said else None
        held = self._case.filled[slot.name]
        within, words = self._within(slot).strip(", "), {"old": f"{held:g}" if isinstance(held, float) else held}
        value = within[within.index("\x01") : within.index("\x03") + 1]
        kind = "named_correction" if roll < 0.45 else "at_confirmation" if roll > 0.7 and self._asked.is_polar else None
        text = self._say(kind or "correction", None, v=value, within=within, **words, **slot.words)
        # Free text with no word to place it can only be meant for the latest answer.
        is_vague = not slot.options and (slot.spec.get("choice") or slot.spec.get("group") in ("thing", "title"))
        return None if is_vague and slot is not slots[-1] and not (kind or words["old"] in text) else text

    def _two_corrections(self) -> str | None:
        slots = [each for each in self._earlier if not each.spec.get("prose") and not each.is_polar]
        if len(slots) < 2:
            return None
        first, second = (slots[at] for at in sorted(self._random.sample(range(len(slots)), 2)))
        is_bare = first.spec.get("choice") or first.spec.get("group") in ("thing", "title", "count")
        opening = self._write("[a|] {v}", v=self._give(first)) if is_bare else self._within(first).strip(", ")
        return self._say("two_corrections", v=f"{opening} {self._write('[||and]')} {self._within(second)}")

    def _withdrawal(self) -> str | None:
        slots = [each for each in self._earlier if not each.is_polar and not each.spec.get("prose")]
        if not slots:
            return None
        slot = self._random.choice(slots)
        self._case.slots[slot.name], held = Target(), self._case.filled[slot.name]
        return self._say("withdrawal", None, old=f"{held:g}" if isinstance(held, float) else held, **slot.words)
