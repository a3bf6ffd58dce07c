"""Slots, responses and buttons."""
