"""Values that people would give: those that the project itself shows, and ordinary ones for a slot's name."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from flowc.compiler.diagnostics import Report
from flowc.compiler.model import Program
from flowc.compiler.yaml.files import load_in, yaml_files
from flowc.grammar.commands import SetSlot, parse_command
from flowc.grammar.parsers import GrammarError
from flowc.grammar.payloads import SlotsPayload, parse_payload
from flowc.verify.analysis.clock import days_from_start
from flowc.verify.scripted.suite import Suite

MAX_FROM_TESTS = 3

_PEOPLE = ("Ann Lee", "Tom Berg")
# The last word of a name that is listed decides, so `order_date` is a date.
_TEXTS = {
    "email mail": ("ann@example.com", "tom@example.org"),
    "phone mobile telephone tel": ("2025550143", "2025550178"),
    "date day deadline checkin checkout": (days_from_start(7), days_from_start(14)),
    "dob birth birthday birthdate": ("1985-04-12", "1990-11-03"),
    "time hour slot": ("10:30", "15:00"),
    "name recipient payee contact person guest passenger customer patient friend owner": _PEOPLE,
    "doctor dentist physician": ("Dr Patel", "Dr Novak"),
    "username user handle login": ("annlee", "tberg"),
    "city town destination origin location place branch store": ("Lisbon", "Oslo"),
    "country": ("Portugal", "Norway"),
    "address street": ("12 Mill Road", "4 Park Lane"),
    "zip zipcode postcode postal": ("10115", "94107"),
    "pin otp cvv": ("4821", "7390"),
    "password passcode": ("Tulip-4821", "Maple-7390"),
    "card": ("4242424242424242", "4000056655665556"),
    "code id ref reference order booking ticket account receipt confirmation policy claim": ("A1001", "B2002"),
    "amount price total balance fee cost limit": ("50", "120"),
    "count quantity guests people nights days": ("2", "3"),
    "reason comment feedback message note description issue problem question query details": (
        "It stopped working",
        "It came too late",
    ),
    "url link website": ("https://example.com", "https://example.org"),
}
_NUMBERS = {
    "age": (35.0, 52.0),
    "year": (2020.0, 2023.0),
    "amount price total fee cost payment": (50.0, 120.0),
    "balance limit budget income salary": (900.0, 2500.0),
}


def texts_for(name: str) -> tuple[str, ...]:
    label = name.replace("_", " ")
    return _by_name(_TEXTS, name) or (f"my {label}", f"another {label}")


def numbers_for(name: str) -> tuple[float, ...]:
    return _by_name(_NUMBERS, name) or (1.0, 2.0)


def is_named_for_number(name: str) -> bool:
    return bool(_by_name(_NUMBERS, name))


def _by_name(table: dict[str, tuple[Any, ...]], name: str) -> tuple[Any, ...]:
    words = [each.lower() for each in re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name)]
    fitting = (values for word in reversed(words) for names, values in table.items() if word in names.split())
    return next(fitting, ())


def values_on_buttons(program: Program) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = defaultdict(list)
    variations = (each for response in program.responses.values() for each in response.variations)
    for payload in dict.fromkeys(button.payload for each in variations for button in each.buttons):
        for name, value in () if "{" in payload else pressed_values(payload):
            found[name] += [] if value is None or value in found[name] else [value]
    return found


def pressed_values(payload: str) -> tuple[tuple[str, str | None], ...]:
    with suppress(GrammarError):
        if isinstance(parsed := parse_payload(payload), SlotsPayload):
            return parsed.values
    return ()


def values_in_tests(program: Program) -> dict[str, list[Any]]:
    """By slot, the first few values that the project's test files give it or expect of it."""
    found: dict[str, list[Any]] = defaultdict(list)
    root = Path(program.root).absolute()
    files = (file for path in Suite(program).default_paths() for file in yaml_files(path)) if root.is_dir() else ()
    for file in files:
        for name, value in _named_values([each.value() for each in load_in(root, file, Report())]):
            if name in program.slots and value is not None and value not in found[name]:
                found[name].append(value)
    return {name: values[:MAX_FROM_TESTS] for name, values in found.items()}


def _named_values(pending: list[Any]) -> Iterator[tuple[str, Any]]:
    for item in pending:
        match item:
            case {"name": str(name), "value": value} | {"set_slot": str(name), "value": value}:
                yield name, value
            case dict():
                expected = item.get("slot_was_set")
                for each in expected if isinstance(expected, list) else ():
                    yield from each.items() if isinstance(each, dict) and len(each) == 1 else ()
                pending += item.values()
            case list():
                pending += item
            case str() if item.startswith("set slot "):
                with suppress(GrammarError):
                    if isinstance(command := parse_command(item), SetSlot):
                        yield command.name, command.value
