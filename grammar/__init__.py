"""The small languages inside a project: conditions, commands and payloads."""
