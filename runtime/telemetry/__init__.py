"""Metrics and traces. They hold names from the project, and never a sender id or anything that a user wrote."""
