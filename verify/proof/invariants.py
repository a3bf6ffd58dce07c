"""Proves an invariant for conversations of any length, or says what stood in the way."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from flowc.compiler.analysis.cfg import Node
from flowc.compiler.analysis.graphs import reachable
from flowc.compiler.analysis.uses import Variable, merged
from flowc.compiler.model import Invariant, Predicate
from flowc.compiler.model.code import Unknown
from flowc.grammar import tree
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.analysis.writers import Trust
from flowc.verify.findings import InvariantResult
from flowc.verify.proof.induction import Induction, Proof
from flowc.verify.proof.interference import QUESTION_PATTERNS
from flowc.verify.proof.lemmas import Lemma, all_lemmas, as_lemma, plain_lemmas
from flowc.verify.proof.obligations import Obligations
from flowc.verify.proof.solver import Solver
from flowc.verify.proof.stops import Point

MAX_NAMED = 4


class InvariantProver:
    def __init__(self, analysis: ProgramAnalysis, solvers: Callable[[Trust], Solver]) -> None:
        self._analysis, self._program, self._writers = analysis, analysis.program, analysis.writers
        self._induction = cache(lambda trust: Induction(solvers(trust)))
        self._trusts = [Trust.NONE, *([Trust.STRICT_GUESS] if self._writers.unseen or self._writers.has_hooks else [])]

    def quickly(self, invariant: Invariant) -> InvariantResult | None:
        """Without lemmas, which is enough where a branch, a rejection or a guard sees to it."""
        if invariant.kind == "at_most_once":
            return InvariantResult(invariant, "proved")  # The engine refuses a second run.
        return self._attempt(
            invariant, lambda claim, flows: [] if invariant.subject else plain_lemmas(self._analysis, claim)
        )

    def thoroughly(self, invariant: Invariant) -> InvariantResult | None:
        return self._attempt(invariant, lambda claim, flows: all_lemmas(self._analysis, claim, flows))

    def _attempt(
        self, invariant: Invariant, guess: Callable[[tree.Node, set[str]], list[Lemma]]
    ) -> InvariantResult | None:
        if not isinstance(condition := invariant.condition, Predicate) or condition.tree is None:
            return None
        for trust in (*self._trusts, *([Trust.TYPED] if self._fetched(invariant) else [])):
            if self._induction(trust).solver.make_room():
                self._induction.cache_clear()
            induction, goal = self._induction(trust), as_lemma(self._analysis, condition.tree)
            if invariant.subject:
                flows = self._leading_to(induction, invariant.subject.name)
                family = {member.id for each in flows for member in self._program.family(each)}
                proof = Proof(induction, lemmas := guess(condition.tree, family), flows if lemmas else ())
                is_proved = self._unproved_site(induction, invariant, proof) is None and not self._strays(
                    induction, invariant
                )
            elif goal is not None:
                flows = induction.touching(goal)
                proof = Proof(induction, list(dict.fromkeys([goal, *guess(condition.tree, flows)])), ())
                parts = (part for flow in sorted(flows) for part in induction.stretches(flow))
                is_proved = proof.holds_everywhere(goal) and all(
                    proof.rules_out(part, part.paths.terms.any(part.violation(goal, each) for each in part.timeouts()))
                    for part in parts
                )
            else:
                is_proved = False
            if is_proved:
                return InvariantResult(invariant, "proved", tuple(self._assumptions(invariant, trust)))
        return None

    def _fetched(self, invariant: Invariant) -> list[str]:
        """The slots behind the invariant that get a value of which not even the kind was read."""
        writers = self._writers
        variables = writers.sources(self._analysis.expressions.variables([invariant.condition]))
        return [each.name for each in variables if each in writers.fetched]

    def _leading_to(self, induction: Induction, name: str) -> set[str]:
        """The flows whose runs can come to the action or response, also by way of links."""
        entrances = self._analysis.index.call_graph.entrances
        return induction.others.runs_of(
            reachable(self._running(name), lambda each: (by for by, _ in entrances.get(each, ())))
        )

    def _running(self, name: str) -> set[str]:
        steps = self._analysis.index.all_steps
        return {
            flow.id
            for flow, _, does in steps
            if name in (does.runs, *does.actions) or self._may_lead_to(flow.id, does.runs, does.actions, name)
        }

    def _may_lead_to(self, flow_id: str, runs: str | None, actions: Iterable[str], name: str) -> bool:
        """By a name that a template gives, or as a follow-up."""

        def followups(action: str) -> Iterator[str]:
            code = self._writers.code.get(action)
            return (each.name for each in (code.followups if code else ()))

        is_templated = "{{" in (runs or "") and flow_id not in QUESTION_PATTERNS
        return is_templated or name in reachable((each for action in actions for each in followups(action)), followups)

    def _unproved_site(self, induction: Induction, invariant: Invariant, proof: Proof) -> tuple[str, Node] | None:
        assert invariant.subject is not None and invariant.condition is not None
        name = invariant.subject.name
        for flow in sorted(induction.others.runs_of(self._running(name))):
            for part in induction.stretches(flow):
                for node in part.nodes:
                    paths, points = part.paths, self._sites(part, node, name)
                    failing = (
                        paths.terms.all([p.reached, paths.terms.no(paths.holds(invariant.condition, p.values))])
                        for p in points
                    )
                    if points and not proof.rules_out(part, paths.terms.any(failing)):
                        return flow, node
        return None

    def _sites(self, part: Obligations, node: Node, name: str) -> list[Point]:
        paths, does = part.paths, node.effects
        points = paths.steps.running[node].get(name, [])
        is_indirect = self._may_lead_to(node.flow, does.runs, does.actions, name) or name in paths.waiting.validators(
            node
        )
        return [*points, paths.arriving[node], paths.leaving[node]] if is_indirect else points

    def _strays(self, induction: Induction, invariant: Invariant) -> bool:
        """Whether the engine also runs the subject outside the steps of any flow."""
        assert invariant.subject is not None
        name, stray = invariant.subject.name, induction.others.stepless_actions
        return name in stray or self._may_lead_to("", None, stray, name)

    def _assumptions(self, invariant: Invariant, trust: Trust) -> Iterator[str]:
        writers, actions = self._writers, self._program.actions
        if remote := [name for name in actions if name in writers.exact and writers.code[name].remote]:
            yield f"the action server runs the Python that was read for {_listed(remote)}"
        if declared := [
            name for name in actions if name in writers.known - writers.exact and not writers.is_unread(name)
        ]:
            yield f"`sets:` names every slot that is set by {_listed(declared)}"
        if trust is not Trust.NONE and self._writers.unseen:
            yield f"what the flows fill is not changed by {_listed(self._writers.unseen)}, whose Python was not found"
        if trust is not Trust.NONE and writers.has_hooks:
            yield "what the flows fill is not changed by a hook"
        if trust is Trust.TYPED:
            fetched = _listed(self._fetched(invariant))
            yield f"actions fetch values of the right type, and never null, for slots such as {fetched}"
        if invariant.subject and (unread := [name for name in actions if name not in writers.exact]):
            yield f"`{invariant.subject.name}` is not run as a follow-up of {_listed(unread)}"

    def obstacle(self, invariant: Invariant) -> tuple[str, str]:
        """Why it could not be proved, and what would help."""
        analysis, induction = self._analysis, self._induction(self._trusts[-1])
        reads = merged(analysis.expressions.conditions([invariant.condition]))
        variables = self._writers.sources(reads.variables)
        site = self._unproved_site(induction, invariant, Proof(induction, [], ())) if invariant.subject else None
        for variable in variables:
            if unread := [
                each for each in induction.others.changing_actions(variable) if self._writers.is_unread(each)
            ]:
                reason = f"the Python of {_listed(unread)} could not be read exactly, so it may set `{variable.name}`"
                return reason, f"declare what it sets, as in `{unread[0]}: {{sets: [...]}}`"
        if not reads.only_variables:
            return "it reads the clock or the message, which can change at any question", self._retest(invariant)
        if invariant.subject and site is None:
            return (
                f"the engine also runs `{invariant.subject.name}` outside the flows",
                "test this in the action itself",
            )
        if found := next(filter(None, (self._change_to(induction, each, site) for each in variables)), None):
            return found, self._retest(invariant)
        where = f"on the way to {site[1].state.span}" if site else "in the flows"
        return f"no conversation was found to break it, but nothing {where} was seen to ensure it", self._retest(
            invariant
        )

    def _change_to(self, induction: Induction, variable: Variable, site: tuple[str, Node] | None) -> str | None:
        name, writers, others = variable.name, self._writers, induction.others
        if others.is_unprompted(variable):
            return f"a template, a listener, a hook or an action outside the steps can set `{name}` in any turn"
        rivals = sorted(each for each in others.writing_runs(variable) if site and others.may_meet(site[0], each))
        if site and rivals and others.from_above(site[0], variable):
            return f"{_listed(rivals)} can change `{name}` while `{site[0]}` waits at a question"
        if unknown := [each for each in writers.code_writes.get(variable, ()) if isinstance(each.value, Unknown)]:
            return f"the value that `{name}` gets at {unknown[0].span} is not known from reading the code"
        if unread := [each for each in others.changing_actions(variable) if each not in writers.exact]:
            return f"{_listed(unread)} may set `{name}` to any value"
        if site and others.from_outside(site[0], variable):
            return f"`{name}` can be changed from elsewhere while `{site[0]}` waits at a question"
        return None

    def _retest(self, invariant: Invariant) -> str:
        if invariant.subject:
            return f"test it in a branch just before `{invariant.subject.name}`, with no question in between"
        return "state it as `before:` the action that relies on it, and test it in a branch just before that"


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - MAX_NAMED} more" if len(names) > MAX_NAMED else ""
    return ", ".join(f"`{each}`" for each in names[:MAX_NAMED]) + more
