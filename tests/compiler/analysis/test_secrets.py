import pytest

from flowc.compiler import check_project, compile_project
from flowc.compiler.analysis.secrets import sensitive_slots
from tests.support import compiled, write_project


def project(name, question="Yes?", keys="type: text"):
    return f"""
slots: {{{name}: {{{keys}}}}}
responses: {{utter_ask_{name}: [{{text: "{question}"}}]}}
flows: {{ask: {{description: Ask., steps: [{{collect: {name}}}]}}}}
"""


@pytest.mark.parametrize(
    "name",
    [
        "password",
        "user_password",
        "newPassword",
        "password2",
        "pin",
        "card_pin",
        "pin_code",
        "otp",
        "sms_code",
        "one_time_code",
        "cvv",
        "card_number",
        "credit_card_number",
        "creditCard",
        "password_confirm",
        "senha",
        "kennwort",
    ],
)
def test_a_name_can_show_a_secret(name):
    assert sensitive_slots(compiled(project(name))) == {name}


@pytest.mark.parametrize(
    "name",
    [
        "passenger",
        "passport_number",
        "shipping",
        "topping",
        "password_hint",
        "pin_attempts",
        "zip_code",
        "promo_code",
        "card",
        "card_type",
        "card_number_last_four",
        "delivery_pin_code",
    ],
)
def test_a_name_that_only_resembles_one_does_not(name):
    assert not sensitive_slots(compiled(project(name)))


@pytest.mark.parametrize(
    ("question", "secret"),
    [
        ("Please enter the 6-digit code we just sent you.", True),
        ("Thanks. What's your password?", True),
        ("PIN?", True),
        ("Can I have your card number?", True),
        ("What is your email, so that I can reset your password?", False),
        ("What is your password hint?", False),
        ("What is the code on your voucher?", False),
        ("Enter the last four digits of your card number.", False),
    ],
)
def test_so_can_the_question(question, secret):
    assert bool(sensitive_slots(compiled(project("answer", question)))) is secret


def test_what_a_slot_says_of_itself_comes_first():
    assert sensitive_slots(compiled(project("diagnosis", keys="type: text, sensitive: true"))) == {"diagnosis"}
    assert not sensitive_slots(compiled(project("pin", keys="type: text, sensitive: false")))
    assert not sensitive_slots(compiled(project("forgot_password", keys="type: bool")))


def test_privacy_rules_name_secrets(tmp_path):
    rules = "privacy:\n  rules:\n    - {slot: salary, anonymization: {type: mask}}\n    - slot: salery\n"
    write_project(tmp_path, {"flows.yml": project("salary"), "endpoints.yml": rules})
    result = check_project(tmp_path)
    assert sensitive_slots(result.program) == {"salary"}
    assert [(each.code, str(each.span)) for each in result.diagnostics] == [("no-effect", "endpoints.yml:4")]


def test_a_trees_slots_are_judged_alike(tmp_path):
    tree = """
dialog:
  - condition: "true"
    label: ask
    slot_filling:
      - {name: pin, check_for: entities.number, prompt: Go on.}
      - {name: answer, check_for: message.text, prompt: What is your password.}
      - {name: illness, check_for: message.text, sensitive: true}
      - {name: otp, check_for: message.text, sensitive: false}
      - {name: guests, check_for: entities.number}
    response: Done.
"""
    write_project(tmp_path, {"bot.yaml": tree})
    assert sensitive_slots(compile_project(tmp_path)) == {"pin", "answer", "illness"}
