"""Finds slots' values in a message."""
