"""`flowc serve`."""

from functools import partial

import click

from flowc.cli.options import ProjectSource, actions_url_option, project_argument, understanding_option
from flowc.runtime import Assistant
from flowc.runtime.server.launch import CannotListen, UnsafeSetup, check_setup, listen, serve
from flowc.runtime.stores import BadStoreUrl, StoreError, default_store
from flowc.runtime.web.access import parse_origin
from flowc.runtime.web.service import MAX_MESSAGES_PER_MINUTE, MAX_TURNS


@click.command("serve")
@project_argument
@click.option("--host", default="127.0.0.1", show_default=True, help="Anything but loopback needs a token.")
@click.option("--port", type=click.IntRange(0, 65535), default=5005, show_default=True, help="0 picks a free one.")
@click.option(
    "--store",
    metavar="URL",
    envvar="FLOWC_STORE",
    show_envvar=True,
    help="memory:, sqlite:///PATH or postgresql://...; by default SQLite under the project's .flowc/.",
)
@click.option("--workers", type=click.IntRange(1), default=1, metavar="N", help="Serve from this many processes.")
@actions_url_option
@understanding_option
@click.option("--inspect", is_flag=True, help="Print a link to the inspector, and reload the flows on save.")
@click.option(
    "--token", envvar="FLOWC_TOKEN", show_envvar=True, help="The secret of trusted requests; safer in the variable."
)
@click.option("--cors", type=parse_origin, metavar="ORIGIN", multiple=True, help="Let this origin's pages chat.")
@click.option(
    "--rate-limit",
    type=click.IntRange(1),
    default=MAX_MESSAGES_PER_MINUTE,
    show_default=True,
    metavar="N",
    help="Messages a minute from one sender.",
)
@click.option(
    "--max-turns",
    type=click.IntRange(1),
    default=MAX_TURNS,
    show_default=True,
    metavar="N",
    help="Turns under way in one worker; more get a 503.",
)
def command(
    project: ProjectSource,
    host: str,
    port: int,
    store: str | None,
    workers: int,
    actions_url: str | None,
    understanding: str | None,
    inspect: bool,
    token: str | None,
    cors: tuple[str, ...],
    rate_limit: int,
    max_turns: int,
) -> None:
    """Serve PROJECT over HTTP: Rasa's channels and API, Teneo's engine API and a JSON API (see /openapi.json)."""
    try:
        check_setup(host, token, store, workers, inspect)
        program = project.compile(understanding=understanding)
        project.mention_models(program)
        with listen(host, port) as listener:
            assistant = partial(Assistant, program, store or default_store(project.path), actions_url=actions_url)
            check = partial(project.check, understanding=understanding) if inspect else None
            options = {"token": token, "cors": cors, "rate_limit": rate_limit, "check": check, "watched": project.paths}
            serve(assistant, listener, workers, click.echo, max_turns=max_turns, **options)
    except (UnsafeSetup, BadStoreUrl) as error:
        raise click.UsageError(str(error)) from None
    except (CannotListen, StoreError) as error:
        raise click.ClickException(str(error)) from None
