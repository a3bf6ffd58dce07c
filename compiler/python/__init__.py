"""Reads a project's Python with `ast`, and never imports it. `actions.read_actions` is the way in.

Each action is executed symbolically, in one pass: both arms of a branch are walked, and every assignment, item and
return carries the guard under which it happens. Whatever is not understood becomes an unknown value, never a guess.
"""
