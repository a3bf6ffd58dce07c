"""`flowc check --fix`."""

import pytest

from flowc.compiler import check_project
from flowc.compiler.editor.fixes import fix_project
from flowc.compiler.editor.texts import CannotEdit
from tests.compiler.editor.shop import FILES
from tests.support import flowc, write_project


def fixed(folder):
    return [each.title for each in fix_project(lambda: check_project(folder))]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_misspelt_names_are_mended_and_nothing_else_changes(tmp_path, encoding, newline):
    write_project(tmp_path, FILES)
    slips = {
        "then: big": "then: bgi",
        "slots.size =": "slots.szie =",
        "call: finish": "call: finsh",
        "{size},": "{sixe},",
    }
    slips |= {"description: Hand": "descripton: Hand", "action: utter_big": "action: utter_bigg"}
    files = ("domain.yml", "data/flows.yml")
    for file in files:
        text = FILES[file]
        for right, wrong in slips.items():
            text = text.replace(right, wrong)
        (tmp_path / file).write_text(text, encoding, newline=newline)
    assert len(fixed(tmp_path)) == len(slips)
    for file in files:
        assert (tmp_path / file).read_bytes() == FILES[file].replace("\n", newline).encode(encoding)


@pytest.mark.parametrize(
    "domain",
    [
        "slots:  # Ours.\n    other: {type: text}\nactions:\n- action_other\nresponses:\n  utter_other: [text: Hi]",
        "slots: {other: {type: text}}\nactions: []\nresponses: {}\n",
        "slots:\n  other: {type: text}\n",
    ],
)
def test_missing_declarations_are_added(tmp_path, domain):
    flows = """
    flows:
      join:
        description: Join.
        steps:
          - {collect: age, next: [{if: slots.age > 17, then: [action: action_enrol]}, {else: END}]}
          - action: utter_welcome
    """
    write_project(tmp_path, {"domain.yml": domain, "flows.yml": flows})
    assert len(fixed(tmp_path)) == 4
    compilation = check_project(tmp_path)
    assert compilation.ok
    assert compilation.program.slots["age"].type == "float"
    assert "other" in compilation.program.slots
    assert fixed(tmp_path) == []


def test_a_missing_namespace_and_a_keyword_in_lower_case_are_mended(tmp_path):
    text = """
slots: {all: {type: list}, age: {type: float}}
responses: {utter_ask_age: [text: Age?]}
flows:
  f:
    description: F.
    steps:
      - for_each: slots.all
        as: one
        steps: [{collect: age, next: [{if: slots.age > 1 and slots.age < 9, then: END}, {else: NEXT}]}]
"""
    (tmp_path / "flows.yml").write_text(text.replace("NEXT", "next").replace("and slots.age", "and age"))
    fixed(tmp_path)
    assert (tmp_path / "flows.yml").read_text() == text


GREETER = {
    "domain.yml": "slots: {name: {type: text}}\nactions: [action_greet]\nresponses: {utter_ask_name: [text: Who?]}\n",
    "flows.yml": "flows: {f: {description: F., steps: [collect: name, action: action_greet]}}\n",
}
MISSPELT_ACTION = "def action_greet():\n    return {'nmae': 'Bo'}\n"


@pytest.mark.parametrize("above", ["\x0c\n", "# Pasted.\u2028\n"])
def test_lines_of_python_are_counted_as_python_counts_them(tmp_path, above):
    write_project(tmp_path, GREETER)
    (tmp_path / "actions.py").write_text(above + MISSPELT_ACTION, "utf-8")
    assert fixed(tmp_path) == ["Change `nmae` to `name`"]
    assert (tmp_path / "actions.py").read_text("utf-8") == above + MISSPELT_ACTION.replace("nmae", "name")


def test_python_in_another_encoding_is_left_alone_with_a_message(tmp_path):
    write_project(tmp_path, GREETER)
    content = f"# coding: cp1252\n# Café\n{MISSPELT_ACTION}".encode("cp1252")
    (tmp_path / "actions.py").write_bytes(content)
    assert flowc("check", tmp_path, "--fix").stderr.startswith("Fixing stopped: actions.py is not in UTF-8")
    assert (tmp_path / "actions.py").read_bytes() == content


@pytest.mark.parametrize(("file", "text"), [("actions.py", "def ("), ("more.yml", "a: b: c"), ("more.yml", None)])
def test_nothing_is_fixed_while_a_file_cannot_be_read(tmp_path, file, text):
    write_project(tmp_path, GREETER | {"flows.yml": GREETER["flows.yml"].replace("collect: name", "collect: nmae")})
    if text is None:
        (tmp_path / file).symlink_to("nowhere")
    else:
        (tmp_path / file).write_text(text)
    with pytest.raises(CannotEdit, match=f"{file}:1 cannot be read"):
        fixed(tmp_path)
    assert "nmae" in (tmp_path / "flows.yml").read_text()


@pytest.mark.parametrize(
    ("written", "declared", "is_mended"),
    [
        ("signed_in", "signed_out", False),
        ("min_price", "max_price", False),
        ("step_2", "step_1", False),
        ("adress_lin", "address_line", True),
        ("firstname", "first_name", True),
    ],
)
def test_only_a_slip_of_the_keys_is_respelt_unasked(tmp_path, written, declared, is_mended):
    flows = f"flows: {{f: {{description: F., steps: [action: utter_{written}]}}}}"
    write_project(tmp_path, {"flows.yml": flows, "domain.yml": f"responses: {{utter_{declared}: [text: Hi]}}"})
    assert fixed(tmp_path) == [f"Change `utter_{written}` to `utter_{declared}`"] * is_mended


def test_a_file_with_an_accent_in_its_name_is_fixed_in_an_ascii_locale(tmp_path):
    misspelt = GREETER["flows.yml"].replace("name", "nmae")
    write_project(tmp_path, {"domain.yml": GREETER["domain.yml"], "grüße.yml": misspelt})
    flowc("check", tmp_path, "--fix", LC_ALL="C", PYTHONCOERCECLOCALE="0", PYTHONUTF8="0")
    assert (tmp_path / "grüße.yml").read_text() == GREETER["flows.yml"]


def test_a_slip_in_utter_itself_declares_no_action(tmp_path):
    flows = "flows: {f: {description: F., steps: [action: uttre_hi, action: after_that]}}"
    write_project(tmp_path, {"flows.yml": flows, "domain.yml": "responses: {utter_hi: [text: Hi]}"})
    assert fixed(tmp_path) == ["Change `uttre_hi` to `utter_hi`", "Declare the action `after_that`"]


@pytest.mark.parametrize(
    ("written", "declared", "description", "titles"),
    [
        ("unlocked", "locked", "F.", ["Declare the response `utter_unlocked`"]),
        ("rebooked", "booked", "F.", ["Declare the response `utter_rebooked`"]),
        ("boarded", "booked", "Say that the pet is boarded.", ["Declare the response `utter_boarded`"]),
        ("boarded", "booked", "F.", []),
        ("increased", "decreased", "F.", []),
        ("cart", "card", "Show the cart.", []),
    ],
)
def test_a_name_with_a_word_of_its_own_is_never_respelt(tmp_path, written, declared, description, titles):
    flows = f"flows: {{f: {{description: {description}, steps: [action: utter_{written}]}}}}"
    write_project(tmp_path, {"flows.yml": flows, "domain.yml": f"responses: {{utter_{declared}: [text: Hi]}}"})
    assert fixed(tmp_path) == titles


def test_a_name_that_has_python_or_a_question_is_declared(tmp_path):
    flows = "flows: {f: {description: F., steps: [collect: names, action: action_greets]}}"
    domain = GREETER["domain.yml"].replace("utter_ask_name", "utter_ask_names")
    write_project(tmp_path, {"flows.yml": flows, "domain.yml": domain, "actions.py": "def action_greets(): ..."})
    assert sorted(fixed(tmp_path)) == ["Declare the action `action_greets`", "Declare the slot `names` as `text`"]


@pytest.mark.parametrize(
    ("name", "test", "kind"),
    [
        ("arrival", "< today", "date"),
        ("opens", '< "09:00"', "time"),
        ("drop_off_time", "is null", "time"),
        ("confirm_stay", "is null", "bool"),
    ],
)
def test_a_new_slot_gets_the_type_that_its_use_or_its_name_shows(tmp_path, name, test, kind):
    step = f"{{collect: {name}, rejections: [{{if: 'slots.{name} {test}', utter: utter_ask_name}}]}}"
    write_project(tmp_path, GREETER | {"flows.yml": f"flows: {{f: {{description: F., steps: [{step}]}}}}"})
    assert f"Declare the slot `{name}` as `{kind}`" in fixed(tmp_path)
    assert check_project(tmp_path).program.slots[name].type == kind
