"""What is read from an action's Python."""

import textwrap

import pytest

from flowc.compiler import compile_project
from flowc.compiler.machine_json import from_machine_json, to_machine_json
from flowc.compiler.model.code import Arithmetic, Copy, Fixed, Unknown
from flowc.grammar.printing import print_condition
from flowc.runtime import Assistant
from tests.support import checked, compiled, write_project

FLOWS = """
slots: {n: {type: float}, t: {type: text}, items: {type: list}, out: {type: any}}
actions: [act]
responses: {utter_a: [{text: A.}], utter_b: [{text: B.}]}
flows: {f: {description: F., steps: [{action: act}]}}
"""
PRELUDE = "import requests, sqlite3, logging, uuid, json, os, stripe\nlog = logging.getLogger()\nSTORE, ROWS = {}, []\n"
ONCE = """if not db.execute('SELECT 1 FROM a WHERE key = ?', (key,)).fetchone():
    db.execute('INSERT INTO a VALUES (?)', (key,))
    db.execute('UPDATE b SET c = c - ?', (n,))"""


def code(source, **files):
    return compiled({"flows.yml": FLOWS, "actions.py": textwrap.dedent(source)} | files).actions["act"].code


def of_body(body, before=""):
    return code(f"{PRELUDE}{before}\ndef act(n, t, items, context):\n{textwrap.indent(body, '    ')}\n")


def paths(found):
    return {each.when and print_condition(each.when): {w.name: w.value for w in each.sets} for each in found.paths}


def test_paths_have_conditions_and_values():
    found = code("""
        LIMIT = 100
        def act(n: float, t):
            if n + 1 > LIMIT:
                return {"out": "over", "user.last": t}
            return {"n": n - 5, "out": t.upper()}
    """)
    assert found.exact and all(each.decided for each in found.paths)
    assert paths(found) == {
        "slots.n > 99": {"out": Fixed("over"), "last": Copy("slots", "t")},
        "not slots.n > 99": {"n": Arithmetic("-", Copy("slots", "n"), Fixed(5)), "out": Unknown("text")},
    }
    assert [(each.name, each.required) for each in found.parameters] == [("n", True), ("t", False)]


def test_a_class_is_read_with_its_bases_and_helpers_in_other_modules():
    files = {
        "flows.yml": FLOWS,
        "actions/base.py": """
            from rasa_sdk import Action
            from rasa_sdk.events import SlotSet
            CLEARED = ["t", "n"]
            class Base(Action):
                def name(self): return self.called
                def clear(self): return [SlotSet(name, None) for name in CLEARED]
        """,
        "actions/shop/act.py": """
            from actions import base
            from ..tools import tell
            class Act(base.Base):
                called = "act"
                async def run(self, dispatcher, tracker, domain):
                    tell(dispatcher, tracker.get_slot("n"))
                    return [*self.clear(), {"event": "slot", "name": "out", "value": 1}]
        """,
        "actions/tools.py": "def tell(to, n): to.utter_message(response='utter_a' if n else 'utter_b')",
    }
    found = compiled(files).actions["act"].code
    assert found.exact and found.reads_exact and found.sends_exact and found.outside == "reads"
    assert paths(found) == {None: {"t": Fixed(None), "n": Fixed(None), "out": Fixed(1)}}
    assert [(each.name, str(each.span)) for each in found.sends] == [
        ("utter_a", "actions/tools.py:1"),
        ("utter_b", "actions/tools.py:1"),
    ]


@pytest.mark.parametrize(
    "body",
    [
        "return stripe.slots()",
        "return {t: 1}",
        "out = {}\nstripe.fill(out)\nreturn out",
        "out = {}\nput = out.update\nput(n=1)\nreturn out",
        "out = {'n': 1}\ndel out['n']\nreturn out",
        "out = {}\nsorted([1], key=lambda each: out.update(n=each))\nreturn out",
        "out = {}\nlist(map(out.update, items))\nreturn out",
        "out = {}\nfor each in items:\n    max([out], key=len)['n'] = 1\nreturn out",
        "out = {}\nexec('out[t] = 1')\nreturn out",
        "return STORE",
        "return act(n, t, items, context)",
    ],
)
def test_what_cannot_be_followed_is_not_exact(body):
    assert not of_body(body).exact


@pytest.mark.parametrize(
    ("before", "body"),
    [
        ("", "items.append(1)\nreturn {'out': items}"),
        ("", "same = items\nsame += [1]\nreturn {'out': items}"),
        ("", "stripe.fill(items)\nreturn {'out': items}"),
        ("MODE = 1\ndef other():\n    global MODE\n    MODE = 2", "return {'out': MODE}"),
        ("TABLE = {'a': 1}\ndef other(): TABLE['a'] = 2", "return {'out': TABLE['a']}"),
        ("TABLE = {'a': 1}; stripe.fill(\n    1,\n    TABLE,\n); MODE = 1", "return {'out': TABLE['a']}"),
        ("TABLE = {'a': 1}\n@stripe.fill(TABLE)\n\ndef other(): pass", "return {'out': TABLE['a']}"),
        ("", "total = 0\nfor each in items:\n    total += 1\nreturn {'out': total}"),
    ],
)
def test_a_value_that_may_have_changed_is_unknown(before, body):
    assert all(isinstance(each.value, Unknown) for each in of_body(body, before).writes()["out"])


@pytest.mark.parametrize(
    ("outside", "body"),
    [
        ("reads", "log.info('x')\nreturn {'out': requests.get(t).json()['a']}"),
        ("reads", "with open(t) as file:\n    rows = json.load(file)\nrows.append(1)"),
        ("reads", "sqlite3.connect('x').cursor().execute(f'SELECT a FROM b WHERE c = {t}').fetchone()"),
        ("reads", "mine = dict(STORE.get(t))\nmine['a'] = 1"),
        ("writes", "requests.post(t)"),
        ("writes", "requests.Session().request('DELETE', t)"),
        ("writes", "open(t, 'a')"),
        ("writes", "os.remove(t)"),
        ("writes", "import smtplib\nsmtplib.SMTP(t)"),
        ("writes", "sqlite3.connect('x').execute(f'UPDATE a SET b = {n}')"),
        ("writes", "STORE[t]['balance'] -= n"),
        ("writes", "for row in ROWS:\n    row['seen'] = True"),
        ("writes", "next(each for each in ROWS if each)['a'] = 1"),
        ("writes", "global COUNT\nCOUNT = 1"),
        ("writes", "import asyncio\nasyncio.to_thread(lambda: ROWS.clear())"),
        ("unclear", "stripe.Charge.create(n)"),
        ("unclear", "sqlite3.connect('x').execute(t)"),
        ("unclear", "STORE[t].withdraw(n)"),
        ("unclear", "list(map(os.remove, items))"),
        ("unclear", "return {'user.paid': context.user.get('paid', 0) + n}"),
    ],
)
def test_what_it_does_to_the_outside(outside, body):
    assert of_body(body).outside == outside


@pytest.mark.parametrize(
    ("honours", "body"),
    [
        (True, "requests.post(t, headers={'Idempotency-Key': key})"),
        (True, "stripe.Client(t).charges.create(n, idempotency_key=f'pay-{key}')"),
        (True, "if key not in STORE:\n    ROWS.append(n)\n    STORE[key] = n"),
        (True, "db = sqlite3.connect('x')\ndb.execute('INSERT OR IGNORE INTO a VALUES (?, ?)', (key, n))\ndb.commit()"),
        (True, "db = sqlite3.connect('x')\ndb.execute('BEGIN')\n" + ONCE),
        (False, "db = sqlite3.connect('x')\ndb.execute('INSERT INTO a VALUES (?, ?)', (key, n))\ndb.commit()"),
        (False, "log.info(key)\nrequests.post(t)"),
        (False, "requests.post(t, headers={'Key': key})\nrequests.post(t)"),
        (False, "requests.post(t, headers={'Key': f'{key}{uuid.uuid4()}'})"),
        (False, "requests.post(t, headers={'Key': key} if n else {})"),
        (False, "ROWS.append({'key': key})"),
        (False, "STORE[key] += n"),
        (False, "if key not in STORE:\n    ROWS.append(n)"),
        (False, "if requests.post(t, json={'key': key}).ok:\n    requests.post(t)"),
        (False, "open(t, 'a').write(key)"),
        (False, "return {'out': key}"),
    ],
)
def test_whether_the_key_protects_its_writes(honours, body):
    assert of_body(f"key = context.idempotency_key\n{body}").reads_key is honours


def test_a_setter_may_do_anything():
    cart = "class Cart:\n    @property\n    def total(self): return 1\n    @total.setter\n    def total(self, new): ..."
    assert paths(of_body("return {'out': Cart().total}", cart)) == {None: {"out": Fixed(1)}}
    assert of_body("Cart().total = n", cart).outside == "unclear"


def test_a_server_may_run_other_code():
    found = code("def act(): pass", **{"endpoints.yml": "action_endpoint: {url: 'http://127.0.0.1:1/webhook'}"})
    assert (found.remote, found.outside) == (True, "unclear")


def test_code_is_believed_only_of_the_function_that_was_read(tmp_path):
    program = compile_project(write_project(tmp_path, {"flows.yml": FLOWS, "actions.py": "def act(): pass"}))
    namespace = {}
    exec(compile("def act(): pass", tmp_path / "actions.py", "exec"), namespace)
    for actions, believed in ((None, True), ([namespace["act"]], True), ({"act": lambda: None}, False)):
        with Assistant(program, actions=actions) as bot:
            assert (bot.program.actions["act"].code is not None) is believed


def test_a_stored_program_reads_the_python_as_it_is_now(tmp_path):
    stored = to_machine_json(
        compile_project(write_project(tmp_path, {"flows.yml": FLOWS, "actions.py": "def act(): 1"}))
    )
    write_project(tmp_path, {"actions.py": "import os\ndef act(): os.remove('x')"})
    assert from_machine_json(stored, tmp_path).actions["act"].code.outside == "writes"


def test_nothing_is_run(tmp_path):
    assert code(f"open({str(tmp_path / 'ran')!r}, 'w')\ndef act(): pass").exact
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "source", [b"def act(:", b"\xff\xfe\0", b"x = " + b"(" * 5000, b"x = " + b"1+" * 50_000 + b"1"]
)
def test_a_file_that_does_not_parse_is_one_warning(source):
    found = checked({"flows.yml": FLOWS, "actions.py": source}).diagnostics
    assert [(each.code, each.span.file) for each in found] == [("python-error", "actions.py")]


def test_many_branches_give_few_paths():
    found = of_body(
        "out = {}\n" + "".join(f"if n > {i}:\n    out['user.v{i}'] = 1\n" for i in range(40)) + "return out"
    )
    assert found.exact and len(found.paths) <= 64 and len(found.writes("user")) == 40


def test_a_last_handler_takes_what_it_may_but_not_what_is_raised_past_it():
    handled = "try:\n    if n > 1:\n        {}\nexcept KeyError:\n    return {{'out': 1}}\nreturn {{'out': 2}}"
    assert {each.sets[0].value for each in of_body(handled.format("STORE['a']")).paths} == {Fixed(1), Fixed(2)}
    raising = of_body("try:\n    raise ValueError\nexcept KeyError:\n    return {'out': 1}")
    assert [each.decided for each in raising.paths] == [False]


def test_many_tests_of_many_unknown_values_leave_the_rest_precise():
    ways = "".join(
        f"    if requests.get('{each}'):\n        return requests.get('{each}').json()\n" for each in "abcdef"
    )
    tests = "".join(f"if found == {each}:\n    return {{'out': {each}}}\n" for each in range(4))
    found = of_body(f"if not t:\n    return {{'out': None}}\nfound = fetch()\n{tests}", f"def fetch():\n{ways}")
    assert not found.approximate
    assert [each.sets[0].value for each in found.paths if each.decided] == [Fixed(None)]
