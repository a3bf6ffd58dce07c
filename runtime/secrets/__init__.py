"""Keeps the answers to sensitive slots out of all that is stored, logged or sent to a model.

The engine, actions and hooks work with the real values. `turns.py` masks what a turn leaves behind, and `prompts.py`
what a model is shown.
"""
