"""Lets the Hypothesis user loose, for the mixes of behaviour that nobody planned for."""

from hypothesis import seed
from hypothesis.stateful import run_state_machine_as_test
from hypothesis.strategies import DataObject

from flowc.verify.machine import Conversation
from flowc.verify.sampling import generating, no_files_left
from flowc.verify.search.conversation import Move
from flowc.verify.search.explorer import Explorer
from flowc.verify.search.moves import Moves

TURNS = 20


def wander(explorer: Explorer, conversations: int, random_seed: int) -> None:
    """Findings are collected and not raised, so that one does not hide the next."""

    @seed(random_seed)
    class Wanderer(Conversation):
        @classmethod
        def repertoire(cls) -> Moves:  # type: ignore[override]
            return explorer.moves

        def after_turn(self) -> None:
            explorer.observe(self.point)

        def _play(self, data: DataObject, move: Move) -> None:
            # An endless loop takes the engine a thousand steps, so one of them ends the conversation.
            if all(fault.code != "endless-loop" for fault in self.faults):
                super()._play(data, move)

    with no_files_left():
        run_state_machine_as_test(Wanderer, settings=generating(conversations, TURNS))
    explorer.run()
