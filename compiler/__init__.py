"""Compiles a project's YAML into a `Program`, checks it and draws it."""

from flowc.compiler.diagnostics import CompileError, Diagnostic
from flowc.compiler.model import Program
from flowc.compiler.project import Compilation, check_project, compile_project

__all__ = ["Compilation", "CompileError", "Diagnostic", "Program", "check_project", "compile_project"]
