"""Words and sentences of a message."""
