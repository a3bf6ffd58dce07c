"""`flowc schema`."""

import json

import click

from flowc.compiler.schema import project_schema


@click.command("schema")
def command() -> None:
    """Print a JSON Schema of the YAML, which gives completion and help in editors."""
    click.echo(json.dumps(project_schema(), indent=2))
