"""`machine.json`: a `Program` as versioned JSON, with nothing in it about the machine or folder it came from."""

from os import PathLike

import msgspec

from flowc.compiler.model import Program
from flowc.compiler.python.project import replacing_code, with_code
from flowc.compiler.working_folder import absolute

FORMAT = "flowc-machine"
VERSION = 1


class _Header(msgspec.Struct):
    format: str
    version: int


def to_machine_json(program: Program) -> bytes:
    """Each flow, slot and response has a line of its own, so that a diff names what changed.

    What was read from the Python is left out and read again on loading, since the Python can change by itself.
    """
    parts = {"format": FORMAT, "version": VERSION} | msgspec.structs.asdict(replacing_code(program, {}))
    del parts["name"], parts["root"]
    lines = (b"  %s: %s" % (msgspec.json.encode(key), _by_lines(value)) for key, value in parts.items())
    return b"{\n%s\n}\n" % b",\n".join(lines)


def from_machine_json(document: bytes, root: str | PathLike[str] = ".") -> Program:
    """`root` is the project's folder, which holds its Python. Raises `ValueError` for any other document."""
    try:
        header = msgspec.json.decode(document, type=_Header)
        if (header.format, header.version) != (FORMAT, VERSION):
            raise ValueError(
                f"this is {header.format} version {header.version}; flowc reads {FORMAT} version {VERSION}"
            )
        folder = absolute(root).resolve()
        parts = msgspec.json.decode(document) | {"name": folder.name, "root": str(folder)}
        return with_code(msgspec.convert(parts, Program))[0]
    except msgspec.DecodeError as error:
        raise ValueError(f"this is not a machine.json: {error}") from None


def _by_lines(value: object) -> bytes:
    if not isinstance(value, dict) or not value:
        return msgspec.json.encode(value)
    lines = (b"    %s: %s" % (msgspec.json.encode(name), msgspec.json.encode(each)) for name, each in value.items())
    return b"{\n%s\n  }" % b",\n".join(lines)
