"""Projects made from templates, in many more domains than the public data has."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

from training.cases import Project, with_examples
from training.phrases import Writer, templates

CONFIRMATIONS = (
    "Shall I go ahead?|Is that correct?|Do you want to {do}?|Please confirm.|Are you sure?|Should I {do} now?"
    "|Would you like to proceed?|All good?"
)


@dataclass
class Slot:
    name: str
    spec: dict[str, Any]
    options: list[str]
    words: dict[str, str]

    @property
    def is_polar(self) -> bool:
        return "values" not in self.spec


@dataclass
class Flow:
    """A verb with an object, or else one of the `others`."""

    name: str
    spec: dict[str, Any]
    nouns: list[str] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)


class Author:
    """Writes one project."""

    def __init__(self, writer: Writer, random: Random) -> None:
        self.write, self.random, self.objects = writer.write, random, writer.objects
        self.project: Project = {"flows": {}, "slots": {}, "responses": {"utter_done": [{"text": "Done."}]}}
        self.flows: list[Flow] = []
        verbs, others = list(templates("flows")["verbs"].values()), templates("flows")["others"]
        for nouns in random.sample(self.objects, random.choice((1, 1, 2, 3, 4, 7))):
            chosen = random.choices(verbs, [4, *[1] * (len(verbs) - 1)], k=random.choice((1, 1, 2, 3, 4)))
            for verb in {id(each): each for each in chosen}.values():
                self._add(Flow(f"{self.write(verb['names'])} {random.choice(nouns[:1] + nouns)}", verb, nouns))
        weights = [each.get("weight", 1) for each in templates("flows")["with_values"]]
        for spec in random.choices(templates("flows")["with_values"], weights, k=random.randrange(3)):
            if self.is_new(spec):
                self._add(Flow(self.write(spec["names"]).replace("_", " "), spec))
        for spec in random.sample(others, random.choice((0, 1, 2, 4, 6))):
            if self.is_new(spec):
                self._add(Flow(self.write(spec["names"]).replace("_", " "), spec))
        if random.random() < 0.2:
            examples = {each.name: "".join(f"- {self.request(each)}\n" for _ in range(4)) for each in self.flows}
            self.project = with_examples(self.project, {k: v for k, v in examples.items() if random.random() < 0.7})

    def request(self, flow: Flow) -> str:
        if "slots" in flow.spec:
            return self.write(templates("acts")["request"], do=flow.name.replace("_", " "))
        if not flow.nouns:
            return self.write(flow.spec["says"])
        if "whole" in flow.spec and self.random.random() < (0.6 if flow.spec.get("asked") else 0.3):
            return self.write(flow.spec["whole"], o=self.noun(flow))
        return self.write(templates("acts")["request"], do=self.doing(flow))

    def noun(self, flow: Flow) -> str:
        own = [noun for noun in flow.nouns if noun.replace(" ", "_") in flow.name]
        noun = self.random.choice(own * 3 + flow.nouns or flow.name.split("_")[-1:])
        return noun + "s" * (self.random.random() < 0.12 and not noun.endswith("s"))

    def doing(self, flow: Flow) -> str:
        if not flow.nouns or self.random.random() < 0.15:
            return flow.name.replace("_", " ")
        return self.write(flow.spec["says"], o=self.noun(flow))

    def is_new(self, spec: dict[str, Any]) -> bool:
        """Whether no flow so far does the same."""
        things = {name.rpartition("_")[2] for name in spec["names"].split("|")}
        return not any(things.intersection(flow.nouns or name_words(flow.spec["names"])) for flow in self.flows)

    def _add(self, flow: Flow) -> None:
        chance, words = self.random.random, flow.name
        flow.name = words.replace(" ", "_")
        if flow.name in self.project["flows"] or flow.name == "session_start":
            return
        if flow.nouns:
            do = self.write(flow.spec["says"], o=self.random.choice(flow.nouns)) if chance() < 0.5 else words
            do = do.replace("me ", "").replace("my ", self.write("your |their |the |a |the user's "))
            description = self.write(templates("flows")["descriptions"], do=do)
            if chance() < 0.15:
                flow.name = self.write("{a}_flow|{b}|{b}", a=flow.name, b="_".join(words.split()[::-1]))
        else:
            description = self.write(flow.spec["descriptions"], do=words)
        steps = [] if flow.spec.get("act") else self._questions(flow)
        self.project["flows"][flow.name] = {"description": description, "steps": [*steps, {"action": "utter_done"}]}
        self.flows.append(flow)

    def _questions(self, flow: Flow) -> list[dict[str, Any]]:
        kinds, groups, steps = templates("slots"), set(), []
        weights = [spec.get("weight", 3 if "group" in spec else 1) for spec in kinds.values()]
        chosen = self.random.choices(list(kinds), weights, k=self.random.choice((0, 1, 2, 2, 3, 4, 5)))
        for kind in flow.spec["slots"].split() if "slots" in flow.spec else chosen:
            for each in filter(None, (kind, kinds[kind].get("with"))):
                if (group := kinds[each].get("group", each)) in groups:
                    break
                groups.add(group)
                steps += self._slot(flow, kinds[each])
        if steps and self.random.random() < 0.6:
            question = self.write(CONFIRMATIONS, do=self.doing(flow))
            steps += self._slot(flow, {"names": "confirmed|confirmation|final_confirmation|is_correct"}, question)
        return steps

    def _slot(self, flow: Flow, spec: dict[str, Any], confirmation: str | None = None) -> list[dict[str, Any]]:
        chance, extra = self.random.random, self.write("{extra}")
        words = {"trait": self.write("{trait}"), "role": self.write("{role}"), "trait_name": self.write("{word}")}
        words["o"] = self.noun(flow).split()[-1]
        name = self.write(spec["names"], extra=extra.split()[-1], **words)
        words |= {"l": name.replace("_", " "), "extra": extra}
        if name in self.project["slots"] or chance() < 0.1:
            name = f"{flow.name if chance() < 0.7 else flow.name.split('_')[-1]}_{name}"
        if name in self.project["slots"]:
            return []
        slot = Slot(name, spec, [], words)
        declared: dict[str, Any] = {"type": "bool" if slot.is_polar else "text"}
        if spec.get("number") and chance() < 0.75:
            declared = {"type": "float"}
        elif spec.get("choice") and chance() < 0.5:
            listed = [each for each in spec["values"].split("|") if "{" not in each]
            slot.options = self.random.sample(listed, self.random.randint(2, len(listed) - 1))
            declared = {"type": "categorical", "values": slot.options}
        elif spec.get("list"):
            declared = {"type": "list"}
        elif not slot.is_polar and chance() < 0.15:
            declared["examples"] = [self.write(spec["values"]) for _ in range(3)]
        default = "Which {l}?|What {l} would you like?|What is your {l}?|Please choose a {l}.|Tell me the {l}."
        question = confirmation or self.write(spec.get("questions", default) if chance() < 0.9 else default, **words)
        step: dict[str, Any] = {"collect": name} | ({"ask_before_filling": True} if confirmation else {})
        if spec.get("values") == "{date}" and chance() < 0.3:
            step["description"] = "The date, as YYYY-MM-DD"
        elif chance() < 0.4:
            step["description"] = self.write("the {l}|The user's {l}|{l} of the {o}", **words)
        self.project["slots"][name], self.project["responses"][f"utter_ask_{name}"] = declared, [{"text": question}]
        flow.slots.append(slot)
        return [step]


def name_words(names: str) -> list[str]:
    return names.replace("|", "_").split("_")
