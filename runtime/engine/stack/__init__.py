"""The stack of flows: starting, interrupting, resuming and ending them."""
