"""Jinja, sandboxed and compiled once. Jinja is slow to import, so import this package only when needed."""

from flowc.compiler.templates.environment import Templates

__all__ = ["Templates"]
