"""Takes a turn of a stored conversation: checks the input, drives the engine, and saves."""
