"""Where conversations are kept between turns: in memory, in SQLite or in PostgreSQL."""

from pathlib import Path

from flowc.runtime.stores.base import Change, Claimed, Outgoing, Saved, Store, Summary
from flowc.runtime.stores.errors import BadStoreUrl, ConversationBusy, StoreError, UnreadableRecord
from flowc.runtime.stores.memory import MemoryStore

__all__ = [
    "BadStoreUrl", "Change", "Claimed", "ConversationBusy", "Outgoing", "Saved", "Store", "StoreError", "Summary",
    "UnreadableRecord", "default_store", "existing_default_store", "open_store", "private_folder",
]  # fmt: skip

_SQLITE = "sqlite:///"


def open_store(url: str, create: bool = True) -> Store:
    """Connects at once, so that a wrong URL fails early. Without `create`, a missing SQLite file is an error."""
    if url == "memory:":
        return MemoryStore()
    if url.startswith(_SQLITE) and url.removeprefix(_SQLITE) not in ("", ":memory:"):
        from flowc.runtime.stores.sqlite import SqliteStore

        return SqliteStore(Path(url.removeprefix(_SQLITE)).expanduser(), create)
    if url.startswith(("postgresql://", "postgres://")):
        try:
            from flowc.runtime.stores.postgres import PostgresStore
        except ImportError:
            raise BadStoreUrl("PostgreSQL needs an extra: pip install 'flowc[postgres]'") from None
        return PostgresStore(url)
    # The URL is not repeated, since it may hold a password.
    raise BadStoreUrl("a store is `memory:`, `sqlite:///` followed by a path, or `postgresql://...`")


def default_store(project: Path) -> str:
    """The URL of a project's own SQLite store."""
    private_folder(project)
    return f"{_SQLITE}{_default_path(project)}"


def existing_default_store(project: Path) -> Store:
    """A project's own store, or an empty one if nobody has talked to it yet."""
    path = _default_path(project)
    return open_store(f"{_SQLITE}{path}") if path.exists() else MemoryStore()


def private_folder(project: Path) -> Path:
    """Makes the project's `.flowc/`, which only its owner can read, and which git ignores."""
    folder = _default_path(project).parent
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        if not (folder / ".gitignore").exists():
            (folder / ".gitignore").write_text("*\n")
    except OSError as error:
        raise StoreError(f"cannot write {folder}: {error.strerror}") from None
    return folder


def _default_path(project: Path) -> Path:
    # Several one-file projects may share a folder.
    home, name = (project, "conversations") if project.is_dir() else (project.parent, project.stem)
    return home.resolve() / ".flowc" / f"{name}.db"
