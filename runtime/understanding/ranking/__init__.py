"""Ranks the flows that a message may ask for."""
