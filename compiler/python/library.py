"""What calls into Python's library and well-known packages do to the outside, and what kind of value they give.

A call that is not listed here is unclear.
"""

import ast
import re
from contextlib import suppress
from math import log10
from typing import Literal

from flowc.compiler.model.code import Kind
from flowc.compiler.python import containers
from flowc.compiler.python.execution import Execution
from flowc.compiler.python.guards import ALWAYS, NEVER, Guard
from flowc.compiler.python.operators import as_value, compare, joined, needs_no_text, needs_value, truth, words_of
from flowc.compiler.python.values import (
    CHANCE,
    FOREIGN,
    KEY,
    NONE,
    SCALARS,
    SHARED,
    Arguments,
    Const,
    Container,
    External,
    Held,
    Opaque,
    Sum,
    Value,
    as_decimal,
    is_numeric,
    text_of,
)
from flowc.grammar.operators import NUMERIC_TEXT

MAX_RESPELT = 8


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _kinds(**names: str) -> dict[str, Kind]:
    return {name: kind for kind, text in names.items() for name in text.split()}  # type: ignore[misc]


# A name here covers all that is inside it.
_HARMLESS = _words("""
    abs all any ascii bin bool bytes callable chr dict divmod enumerate filter float format frozenset hasattr hash hex
    id int isinstance issubclass iter len list map max min next object ord pow print range repr reversed round set
    slice sorted str sum tuple type zip asyncio.sleep asyncio.gather asyncio.wait_for asyncio.to_thread babel base64
    calendar collections contextlib.closing contextlib.suppress copy csv dataclasses dateparser datetime dateutil
    decimal difflib dotenv enum fractions functools fuzzywuzzy hashlib hmac html io.BytesIO io.StringIO itertools json
    logging loguru math operator.attrgetter operator.itemgetter os.environ.get os.getcwd os.getenv os.listdir os.path
    pathlib.Path pprint pytz random rapidfuzz re secrets statistics string structlog textwrap thefuzz time traceback
    typing unicodedata unidecode urllib.parse uuid yaml.dump yaml.load yaml.safe_dump yaml.safe_load zoneinfo
""")
# These connect or fetch, and what they give is foreign.
_READING = _words("""
    aiohttp.ClientSession aiohttp.ClientTimeout httpx.AsyncClient httpx.Client httpx.Timeout httpx.get httpx.head
    mysql.connector.connect pandas.read_csv pandas.read_excel pandas.read_json psycopg.connect psycopg2.connect
    pymysql.connect requests.Session requests.get requests.head sqlite3.connect
""")
_WRITING = _words("""
    aiosmtplib os.makedirs os.mkdir os.remove os.rename os.replace os.rmdir os.unlink shutil.copy shutil.copyfile
    shutil.move shutil.rmtree smtplib
""")
_HTTP = _words("aiohttp httpx requests urllib3")
_OF_CHANCE = re.compile(r"random\.|secrets\.|uuid\.uuid[14]|time\.|datetime\..*(now|today)$")
_RESULTS = _kinds(
    text="str repr format chr hex json.dumps re.sub re.escape os.path.join os.path.dirname secrets.token_hex",
    number="len int float ord hash random.randint random.random random.uniform random.randrange time.time "
    "math.ceil math.floor",
    bool="all any isinstance issubclass hasattr callable os.path.exists os.path.isfile",
    list="sorted list tuple re.findall re.split",
    map="dict",
)
_NEEDING_VALUES = _words("abs decimal.Decimal float int len list max min round sorted sum datetime.date.fromisoformat")
_NOT_NULL = re.compile(r"(datetime|decimal|uuid|pathlib)\.|(abs|round|sum|set|range|zip|enumerate)$")

_METHOD_RESULTS = _kinds(
    text="capitalize casefold center hexdigest isoformat ljust lower lstrip removeprefix removesuffix rjust rstrip "
    "strftime strip swapcase title upper zfill",
    number="isoweekday rfind timestamp toordinal total_seconds weekday",
    bool="endswith exists is_dir is_file is_integer isalnum isalpha isdecimal isdigit islower isnumeric isspace "
    "istitle isupper startswith",
    list="findall rsplit split splitlines",
)
_LOGGING_METHODS = _words("critical debug error exception info warn warning")
_READING_METHODS = _words("""
    astimezone close copy count cursor date decode dict digest encode end fetchall fetchmany fetchone find find_one
    finditer format fullmatch get group groupdict groups head index intersection issubset items join joinpath json
    keys localize match model_dump most_common partition quantize raise_for_status read read_bytes read_text readline
    readlines replace resolve rpartition search start sub text time to_dict tolist union values with_name with_suffix
""")
_MUTATING_METHODS = _words("""
    add append appendleft clear discard extend insert pop popitem popleft remove reverse setdefault sort update
""")
_WRITING_METHODS = _words("""
    bulk_write delete delete_many delete_one executemany executescript insert_many insert_one makedirs mkdir patch
    post publish put put_item put_object rename replace_one rmdir save send send_email send_message sendmail to_csv
    to_excel touch unlink update_many update_one upsert write write_bytes write_text writelines writerow writerows
""")
# A search is often sent by POST, and a file is often a cache, so those are not among them.
_TELLING = _words(
    "delete delete_many delete_one insert_many insert_one patch put send_email send_message sendmail update_one"
)
_SQL_CHANGE = re.compile(r"\b(insert|update|delete|replace\s+into|create|drop|alter|merge|truncate)\b", re.IGNORECASE)
_SQL_SETUP = re.compile(r"\s*(begin|commit|pragma|create\s[a-z\s]+if\s+not\s+exists)\b", re.IGNORECASE)
_SQL_ONCE = re.compile(r"\b(ignore|replace|on\s+conflict|duplicate\s+key|not\s+exists)\b", re.IGNORECASE)
_SQL_QUERY = re.compile(r"\s*(select|with)\b(?!.*\b(into|nextval)\b).*\bfrom\b", re.IGNORECASE | re.DOTALL)

_Level = Literal["reads", "connects", "unclear", "writes"]


def call_function(run: Execution, name: str, arguments: Arguments) -> Value:
    if name in _NEEDING_VALUES:
        needs_value(run, *arguments.positional[: None if name in ("min", "max") else 1])
    if (exact := _exactly(run, name, arguments) or _computed(run, name, arguments)) is not None:
        return exact
    values, (top, _, _), last = arguments.all(), name.partition("."), name.rpartition(".")[2]
    if name == "random.shuffle" and values:
        run.mutate(values[0], [])
    elif not _is_harmless(name):
        level: _Level = "reads" if name in _READING else "writes" if _within(name, _WRITING) else "unclear"
        if name in ("open", "io.open", "codecs.open", "aiofiles.open"):
            level = _opening(arguments.get(1, "mode"))
        elif name == "urllib.request.Request" or last == "urlopen":
            level = _fetching(arguments)
        elif (top in _HTTP and level == "unclear") or name == "os.makedirs":
            level = _method_level(run, last, arguments)
        return _outside(run, level, values, name, last)
    if top in ("print", "logging", "pprint") and "file" not in arguments.named and last != "getLogger":
        run.sources(values)
        return Opaque()
    if name == "print" and not isinstance(arguments.named["file"], External):
        run.change("writes")
    for each in values:  # Such as `map(os.remove, paths)`.
        if (
            isinstance(each, External)
            and top in ("map", "filter", "asyncio", "functools")
            and not _is_harmless(each.name)
        ):
            run.change("unclear")
    result = run.derived(_RESULTS.get(name), values, name)
    if name in ("copy.deepcopy", "json.load", "json.loads", "yaml.safe_load"):
        result.owners = frozenset()
    result.copy = result.kind in ("list", "map") or name in ("set", "copy.copy")
    picks_number = name in ("max", "min") and len(values) == len(arguments.positional) > 1
    result.numeric = name in ("round", "decimal.Decimal") or (picks_number and any(map(is_numeric, values)))
    result.null = NEVER if result.numeric or _NOT_NULL.match(name) else None
    result.sources |= {CHANCE} if _OF_CHANCE.match(name) else set()
    return result


def _exactly(run: Execution, name: str, arguments: Arguments) -> Value | None:
    """The calls whose results are followed."""
    if arguments.more or len(arguments.positional) > 1 or (arguments.named and name != "dict"):
        return None
    first = arguments.get(0)
    match name, first:
        case "dict", Container(kind="map") | None:
            return containers.copied(run, "map", *arguments.positional, containers.record(run, arguments.named))
        case "list", Container(kind="list") | None:
            return containers.copied(run, "list", *arguments.positional)
        case "list" | "sorted", Container() if (constants := _constants(run, first)) is not None:
            with suppress(TypeError):
                constants.sort(key=lambda each: each.value if name == "sorted" else 0)
                return containers.new(run, "list", [*constants])
        case "bool", _ if first:
            return as_value(run, truth(run, first))
        case "float", _ if first:
            return run.each(first, lambda each: _as_float(run, each))
        case ("str", Const(value=str())) | ("int", Const(value=int(), kind="number")):
            return first
        case "len", Container() if (items := containers.items_of(run, first)) is not None:
            return Const(len(items))
        case "random.choice", Container() if items := containers.items_of(run, first):
            return run.any_of(items)
    return None


def _constants(run: Execution, container: Container) -> list[Const] | None:
    """The items of a list, or the keys of a map, if all are written out."""
    entries = containers.distinct(run, container)
    items = [item for each in entries or () if each.guard == ALWAYS and type(item := each.key or each.value) is Const]
    return items if entries and len(items) == len(entries) else None


def _computed(run: Execution, name: str, arguments: Arguments) -> Value | None:
    """The arithmetic that is followed."""

    def rounded(value: Value, digits: Value) -> Value:
        result = run.derived("number" if name == "int" or value.kind == "number" else None, [value])
        result.numeric, result.null = True, NEVER
        if is_numeric(value) or (type(value) is Held and value.scope == "user"):
            result.formula = Sum("trunc" if name == "int" else "round", value, digits)
        return result

    match name, [] if arguments.more or arguments.named else arguments.positional:
        case "int" | "round", [value]:
            return run.each(value, lambda each: rounded(each, Const(0)))
        case "round", [value, Const(value=int(digits)) as places] if digits >= 0:
            return run.each(value, lambda each: rounded(each, places))
        case "decimal.Decimal", [value] if number := _number_in(value):
            return run.each(number, lambda each: as_decimal(each, run.sources([each])))
        case "str", [value] if is_numeric(value):
            return Opaque("text", run.sources([value]), printed=value)
        case "min" | "max", [first, second] if run.keeps_tests and (is_numeric(first) or is_numeric(second)):
            wins = compare(run, ast.LtE if name == "min" else ast.GtE, first, second)
            return run.choice([(wins, first), (run.guards.negated(wins), second)])
    return None


def _as_float(run: Execution, value: Value) -> Value:
    if value.kind == "number":
        return value
    number = run.derived("number", [value])
    number.formula = value.formula if isinstance(value, Opaque) else None
    return number


def _number_in(value: Value) -> Value | None:
    if isinstance(value, Opaque) and value.printed:
        value = value.printed
    if text := text_of(value):
        return Const(float(text)) if NUMERIC_TEXT.fullmatch(text) else None
    return value if is_numeric(value) else None


def call_method(run: Execution, receiver: Value, name: str, arguments: Arguments) -> Value:
    """Of an object whose class is not known."""
    values = arguments.all()
    origin = receiver.origin if isinstance(receiver, Opaque) else ""
    needs_value(run, receiver)
    if name in ("isoformat", "isoweekday", "strftime", "weekday"):
        needs_no_text(run, receiver)
    match name, arguments.positional, arguments.named:
        case "quantize", [Opaque(formula=Sum(left=Const(value=1 | 0.1 | 0.01 as unit)))], {**named} if is_numeric(
            receiver
        ):
            result = as_decimal(receiver, run.sources([receiver]))
            is_nearest = all(isinstance(each, External) and "HALF" in each.name for each in named.values())
            result.formula = Sum("round", receiver, Const(round(-log10(unit)))) if is_nearest else None
            return result
        case "get", [key, *default], {} if isinstance(receiver, Opaque) and containers.has_row(run, receiver, key):
            return containers.row(run, receiver, key, default[0] if default else NONE)
    if type(receiver) is Held and not values and name in ("casefold", "lower", "strip", "title", "upper"):
        return _respelt(run, receiver, name)
    if isinstance(receiver, Const) and receiver.kind == "text" and not values and _METHOD_RESULTS.get(name) == "text":
        with suppress(TypeError, AttributeError):
            return Const(getattr(receiver.value, name)(), receiver.place)
    if receiver.kind == "text" and name in ("format", "join", "replace"):
        return joined(run, [receiver, *values])
    if name in _LOGGING_METHODS and (origin.partition(".")[0] in ("logging", "structlog") or not origin):
        run.sources(values)
        return Opaque()
    is_plain = type(receiver) in (Const, Held, Sum) or receiver.kind is not None
    is_own = not is_plain and not origin and run.modules.defines(name)
    if name in _MUTATING_METHODS and not is_own:
        run.mutate(receiver, values, name == "setdefault" and is_keyed(run, values[:1]), name in ("append", "remove"))
        return run.derived(None, [receiver, *values])
    moves_file = name == "replace" and len(arguments.positional) == 1
    if is_plain or (not is_own and not moves_file and (name in _METHOD_RESULTS or name in _READING_METHODS)):
        kind = _METHOD_RESULTS.get(name)
        # A key is not a part of what it fetches.
        result = run.derived(kind, [receiver, *(values[1:] if name == "get" else values)], origin)
        result.sources |= run.sources(values)
        result.copy = name == "copy" or kind == "list"
        return run.part(result, receiver, values[0]) if name == "get" and len(values) == 1 else result
    if name in ("commit", "rollback"):
        run.change("writes", keyed=True)  # Its statements are each noted.
        return NONE
    level = _opening(arguments.get(0, "mode")) if name == "open" else _method_level(run, name, arguments)
    result = _outside(run, level, values, origin, name)
    result.owners |= run.hand_over([receiver]).owners
    if isinstance(receiver, Opaque) and receiver.kind not in SCALARS:  # A cursor holds the rows of its query.
        result.sources |= receiver.sources
        receiver.sources |= result.sources if level == "reads" else set()
    return result


def _respelt(run: Execution, held: Held, method: str) -> Value:
    """A categorical slot has few enough values to follow each."""
    values = run.program.slots[held.name].values if held.scope == "slots" else ()
    rest, options = ALWAYS, list[tuple[Guard, Value]]()
    for each in (each for each in values if isinstance(each, str) and len(values) <= MAX_RESPELT):
        is_held = run.guards.both(rest, compare(run, ast.Eq, held, Const(each)))
        rest = run.guards.without(rest, is_held)
        options.append((is_held, Const(getattr(each, method)())))
    return run.choice([*options, (rest, run.derived("text", [held]))])


def is_keyed(run: Execution, values: list[Value]) -> bool:
    """Whether the idempotency key is among the values, and mixed with nothing that differs between two tries."""
    pending, seen = list(values), set()
    while pending:
        if (value := pending.pop()) in seen:
            continue
        seen.add(value)
        if isinstance(value, Container):
            pending += (each.value for each in value.entries if not run.guards.without(run.guard, each.guard))
        elif all(
            isinstance(each, Opaque) and KEY in each.sources and not each.sources & {CHANCE, FOREIGN, SHARED}
            for _, each in run.options(value)
        ):
            return True
    return False


def _outside(run: Execution, level: _Level, values: list[Value], origin: str, called: str) -> Opaque:
    keyed = is_keyed(run, values)
    is_sql = called == "execute"
    if level != "reads":
        run.stores_key |= keyed
        if is_sql and values:  # A table keeps both copies unless the statement says otherwise.
            keyed &= all(_SQL_ONCE.search(words_of(each)) for _, each in run.options(values[0]))
        # Making a client needs no key. A file or a mail server takes one, and keeps both copies all the same.
        is_setup = level == "unclear" and called[:1].isupper() and not keyed
        run.change(
            "connects" if is_setup else level,
            keyed and not called.startswith(("write", "open", "send")),
            level == "writes" and called in _TELLING,
        )
    result = run.hand_over(values, origin)
    result.sources |= {FOREIGN}
    if level != "reads" and not is_sql:  # The reply is the same on a second try, so a test of it protects nothing.
        result.sources -= {KEY}
    return result


def _method_level(run: Execution, name: str, arguments: Arguments) -> _Level:
    if name == "request":
        method = (text_of(arguments.get(0, "method")) or "").upper()
        return "reads" if method in ("GET", "HEAD") else "writes" if method else "unclear"
    if name in ("mkdir", "makedirs") and "exist_ok" in arguments.named:
        return "connects"
    if name in ("execute", "executescript", "fetch", "fetchrow", "fetchval") and (first := arguments.get(0)):
        statements = [words_of(each) for _, each in run.options(first)]
        if all(each and all(map(_SQL_SETUP.match, each.strip("; \n").split(";"))) for each in statements):
            return "connects"
        if any(map(_SQL_CHANGE.search, statements)):
            if any(each.lstrip().lower().startswith(("insert", "update", "delete")) for each in statements):
                run.change("writes", keyed=True, telling=True)  # The call itself is noted with its own key.
            return "writes"
        return "reads" if all(map(_SQL_QUERY.match, statements)) else "unclear"
    return "writes" if name in _WRITING_METHODS else "unclear"


def _opening(mode: Value | None) -> _Level:
    text = "r" if mode is None else text_of(mode)
    return "unclear" if text is None else "reads" if set(text) <= set("rbt") else "writes"


def _fetching(arguments: Arguments) -> _Level:
    method = text_of(arguments.named.get("method", Const("GET")))
    return "reads" if arguments.get(1, "data") is None and method == "GET" else "writes"


def _is_harmless(name: str) -> bool:
    return _within(name, _HARMLESS) or name.endswith(("Error", "Exception"))


def _within(name: str, names: frozenset[str]) -> bool:
    while name and name not in names:
        name = name.rpartition(".")[0]
    return bool(name)
