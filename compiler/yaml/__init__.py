"""Reads YAML with positions, for every front end and for test files."""
