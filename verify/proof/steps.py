"""What each kind of step does to the variables, as part of a formula."""

from collections.abc import Iterable
from functools import cache, partial

from flowc.compiler.analysis.cfg import Node
from flowc.compiler.analysis.uses import Variable, merged
from flowc.compiler.model import Collect, Condition
from flowc.verify.analysis.flow import asked
from flowc.verify.analysis.writers import Trust
from flowc.verify.proof.actions import ReadAction
from flowc.verify.proof.conditions import is_false
from flowc.verify.proof.interference import Interference
from flowc.verify.proof.jinja_values import Lookup
from flowc.verify.proof.stops import Cause, Change, Point, Stops
from flowc.verify.proof.terms import Kind, Term, Value

# After these, the run that they are a step of is gone.
_LAST_ACTIONS = ("action_restart", "action_hangup")


class Steps:
    def __init__(self, stops: Stops, interference: Interference) -> None:
        self._stops, self._others, self._analysis = stops, interference, interference.analysis
        self.terms, self.waiting, self.domains, self.conditions = (
            stops.terms,
            stops.waiting,
            stops.domains,
            stops.conditions,
        )
        # Where each step runs each action or response, when each of its rejections applies, and when a test fails.
        self.running: dict[Node, dict[str, list[Point]]] = {}
        self.rejected: dict[Node, list[Term]] = {}
        self.failing: dict[Node, Term] = {}

    def encode(self, node: Node, point: Point) -> Point:
        """From where the step begins to where its branches are tested."""
        self.running[node], self.failing[node] = {}, self.terms.false
        return self._take(node, self._step(node, point))

    def _step(self, node: Node, point: Point) -> Point:
        does, terms = node.effects, self.terms
        if does.runs and not does.question:
            self.running[node][does.runs] = [point]
        if does.runs in _LAST_ACTIONS and does.built_in:
            self._stops.pause("wait", node, point, terms.true)
            return Point(terms.false, point.values)
        if self.waiting.does_anything(node):
            return self._anything(node, point)
        if does.question:
            return self._question(node, does.question, point)
        if node.enters_call:
            return self._stops.require(node, point, self.waiting.requirement(node))
        if does.action:
            point = self._action(node, does.action, point)
            return self._stops.settled_later(node, point) if self.waiting.is_settled_later(node) else point
        for index in range(len(does.assignments)):
            point = Point(point.reached, cache(partial(self._assigned, node, index, point.values)))
        return self._stops.pause("wait", node, point, terms.true) if self.waiting.waits(node) else point

    def _anything(self, node: Node, point: Point) -> Point:
        """Only what waits, or is built in, is known to do no more than a user's messages could."""
        does = node.effects
        resumed = self._stops.pause("wait", node, point, self.terms.true)
        if (does.built_in and not does.built_in.resets_slots) or (does.waits == "always" and not does.runs):
            return resumed

        def value(variable: Variable) -> Value:
            if asked(node) != variable:
                return self._stops.changed(node, variable, Cause.ELSEWHERE, resumed.values(variable))
            self._stops.changes.append(
                Change(node, variable, Cause.ANSWER, self.terms.true, self.domains.held(variable))
            )
            return self._stops.changes[-1].value

        after = Point(resumed.reached, cache(value))
        self.running[node] |= {name: [point, after] for name in (*does.actions, does.runs) if name}
        return after

    def _question(self, node: Node, step: Collect, arrival: Point) -> Point:
        terms, variable = self.terms, Variable("slots", step.slot)
        validator = step.validator if step.validator in self._analysis.program.actions else None
        asking = _with(arrival.values, variable, terms.constant(None))
        resumed = self._stops.pause("wait", node, Point(arrival.reached, asking), terms.true)
        stop = self._stops[-1]
        given = self.domains.held(variable, empty=validator is not None)
        self._stops.changes.append(Change(node, variable, Cause.ANSWER, terms.true, given))
        point = self._unrejected(node, step, Point(resumed.reached, _with(resumed.values, variable, given)))
        askers = (*(each for each in node.effects.actions if each != validator), step.utter.name)
        again = Point(resumed.reached, _with(resumed.values, variable, terms.constant(None)))
        self.running[node] |= {each: [*stop.arrivals, again] for each in askers}
        if validator:
            self.running[node][validator] = [point]
            point = self._action(node, validator, point)
            is_empty = terms.is_a(point.values(variable), Kind.NULL)
            stop.arrivals.append(Point(terms.all([point.reached, is_empty]), point.values))
            point = Point(terms.all([point.reached, terms.no(is_empty)]), point.values)
        if step.skip_if is None:
            return Point(terms.named(point.reached), point.values)
        skips, skipped = terms.flag(), self._take(node, arrival, variable).values
        reached = terms.any([terms.all([skips, arrival.reached]), terms.all([terms.no(skips), point.reached])])
        return Point(reached, cache(lambda each: terms.pick(skips, skipped(each), point.values(each))))

    def _unrejected(self, node: Node, step: Collect, point: Point) -> Point:
        """An empty slot is not tested, but a validator still sees it."""
        terms, variable = self.terms, Variable("slots", step.slot)
        is_empty = terms.is_a(point.values(variable), Kind.NULL)
        passing, self.rejected[node] = terms.all([point.reached, terms.no(is_empty)]), []
        for condition in () if step.choices_from else self._validation(variable):
            passing = terms.all([passing, is_false(terms, self.conditions.verdict(condition, point.values, node))])
        for rejection in step.rejections:
            result = self.conditions.verdict(rejection.condition, point.values, node)
            self.rejected[node].append(terms.all([passing, terms.any(result)]))
            self.failing[node] = terms.any([self.failing[node], terms.all([passing, result.fails])])
            passing = terms.all([passing, is_false(terms, result)])
        return Point(terms.any([passing, terms.all([point.reached, is_empty])]), point.values)

    def _validation(self, variable: Variable) -> Iterable[Condition]:
        """The slot's own rejections, where every value that it can hold has been through them."""
        writers, declared = self._analysis.writers, self._analysis.program.slots[variable.name]
        written = (each.template or each.value is not None for _, each in writers.assignments.get(variable, ()))
        acted_on = self._others.changing_actions(variable) or self._others.is_unprompted(variable)
        if any(written) or declared.initial_value is not None or acted_on:
            return ()
        reads = {
            each.condition: merged(self._analysis.expressions.condition(each.condition)) for each in declared.rejections
        }
        return (each for each in reads if reads[each].only_variables and reads[each].variables in ([], [variable]))

    def _action(self, node: Node, name: str, point: Point) -> Point:
        terms, writers = self.terms, self._analysis.writers
        if name not in writers.exact:
            return Point(point.reached, cache(partial(self._left_to, node, [name], point.values)))

        def seen(variable: Variable) -> Value:
            """A look-up is also shown the values that still wait for their question."""
            value = point.values(variable)
            if not self.waiting.may_be_early(node, variable):
                return value
            is_early = self._stops.unanswered(node, variable)
            return self._stops.changed(node, variable, Cause.ELSEWHERE, value, only_if=is_early)

        call = ReadAction(terms, self.domains, self.conditions, self._analysis, name, cache(seen), node)

        def value(variable: Variable) -> Value:
            if not writers.may_set(name, variable):
                return point.values(variable)
            result = call.after(variable, point.values(variable))
            self._stops.changes.append(Change(node, variable, Cause.CODE, terms.true, result))
            return result

        return Point(terms.named(terms.all([point.reached, call.returns])), cache(value))

    def _left_to(self, node: Node, actions: list[str], values: Lookup, variable: Variable) -> Value:
        """After actions of which it is only known what they may set."""
        writers, trust = self._analysis.writers, self._others.trust
        if any(writers.may_change(each, variable, trust) for each in actions):
            expected = any(writers.may_set(each, variable) for each in actions)
            return self._stops.changed(node, variable, Cause.ACTION if expected else Cause.ELSEWHERE, values(variable))
        if trust is Trust.GUESS and any(map(writers.is_open, actions)) and writers.by_user(variable):
            return self._stops.changed(node, variable, Cause.CLEARED, values(variable), self.terms.constant(None))
        return values(variable)

    def _assigned(self, node: Node, index: int, values: Lookup, variable: Variable) -> Value:
        assignment = node.effects.assignments[index]
        if Variable(assignment.scope, assignment.name) != variable:
            return values(variable)
        if assignment.template is None:
            return self.terms.constant(self.domains.stored(variable, assignment.value))
        if self.domains.respells(variable):
            return self.terms.fresh()
        return self.conditions.jinja.of_template(assignment.template, values)

    def _take(self, node: Node, point: Point, also: Variable | None = None) -> Point:
        """A branch takes the user's values for the slots that it tests. The step may have written others."""
        taken, validators = [*self.waiting.taken(node), also], self.waiting.validators(node)
        written = [Variable("slots", each.name) for each in node.effects.writes]

        def value(variable: Variable) -> Value:
            if variable in taken:
                return self._stops.changed(node, variable, Cause.EARLY, point.values(variable))
            if variable in self._analysis.writers.untracked or variable in written:
                return self._stops.changed(node, variable, Cause.ELSEWHERE, point.values(variable))
            if self.waiting.may_lose(node, variable):
                kept = self._left_to(node, validators, point.values, variable)
                return self._stops.changed(node, variable, Cause.ELSEWHERE, kept, self.domains.initial(variable))
            return self._left_to(node, validators, point.values, variable)

        return Point(point.reached, cache(value))


def _with(values: Lookup, variable: Variable, value: Value) -> Lookup:
    return lambda each: value if each == variable else values(each)
