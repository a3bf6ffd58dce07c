"""How a store can fail. No message holds a password or anything that a user said."""


class StoreError(Exception):
    """The store could not be reached, read or written. The conversation is as it was."""


class BadStoreUrl(StoreError):
    """The URL names no store that can be opened."""


class UnreadableRecord(StoreError):
    """Stored data is damaged, or comes from a newer flowc. It is left as it is."""


class ConversationBusy(StoreError):
    """Earlier turns of this conversation are too many, or have taken too long, to wait for."""
