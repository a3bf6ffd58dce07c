"""Which commands of a message may apply, and what they do."""
