"""In a module of its own, so that catching it does not import Jinja."""


class TemplateFault(Exception):
    """A template does not compile, or failed as it ran. `line` counts from 1 within the template."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line
