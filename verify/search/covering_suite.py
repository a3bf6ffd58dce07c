"""A small set of conversations that, between them, do all that the search has done."""

from collections import defaultdict
from collections.abc import Hashable

from flowc.verify.search.conversation import UNFIT, SearchNode
from flowc.verify.search.player import Player
from flowc.verify.search.record import GOAL_EVENTS, Record, goals, position


def tours(player: Player, record: Record) -> list[SearchNode]:
    """Each begins as a shortest conversation to something not yet done, and goes on while it can do more."""
    left = {goal: point for goal, point in record.reached.items() if _belongs(player, goal, point)}
    onward: dict[Hashable, list[Hashable]] = defaultdict(list)
    for goal, point in left.items():
        if point.parent and point.parent.snapshot.stack and not point.damage:
            onward[position(point.parent.snapshot)].append(goal)

    def go_on(point: SearchNode) -> SearchNode | None:
        for goal in () if point.damage else onward[position(point.snapshot)]:
            if goal in left:
                following = player.play(point, left[goal].move)
                if not following.damage and goal in goals(following):
                    return following
        return None

    ends = []
    for goal in sorted(left, key=lambda each: (left[each].damage, left[each].turns)):
        if goal in left:
            fresh = [*(end := left[goal]).backwards()]
            while fresh:
                for done in (each for point in fresh for each in goals(point)):
                    left.pop(done, None)
                fresh = [end := following] if (following := go_on(end)) else []
            ends.append(end)
    beginnings = {point for end in ends for point in end.backwards() if point is not end}
    return [end for end in ends if end not in beginnings]


def _belongs(player: Player, goal: Hashable, point: SearchNode) -> bool:
    """A conversation that goes wrong is kept only for a transition that no other takes."""
    if isinstance(goal, GOAL_EVENTS):
        return point.damage < UNFIT and not player.program.flows[goal.flow].span.built_in
    return not point.damage
