"""How a message came to the topic that is running."""

from typing import Literal, TypeAlias

Arrival: TypeAlias = Literal[
    "fresh",  # No topic has had it.
    "digressing",  # The waiting topic had no use for it, so it is offered to the others.
    "revisiting",  # The one that took it was itself waiting, further down.
    "unmatched",  # No topic took it, so it is back with the waiting topic.
    "misunderstood",  # That topic has ended too, and passed it down.
    "taken",  # A reply has been given, and its command leads on.
    "returning",  # A topic has dealt with it, and one that was waiting carries on.
]
