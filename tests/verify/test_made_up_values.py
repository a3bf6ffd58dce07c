"""What `verify` makes of the values in an action's Python that it cannot compute."""

import pytest

from flowc.verify.verification import verify_program
from tests.support import compiled
from tests.verify.projects import branching, found, project


def verified(python, *arguments, **flow):
    program = compiled({"flows.yml": project(*arguments, **flow), "actions.py": f"import db\n{python}"})
    return verify_program(program, conversations=0, seed=0, seconds=600)


@pytest.mark.parametrize(
    ("value", "verdict"),
    [
        ("max(db.size() - db.sold(), 0)", "proved"),
        ("round(db.size() * 0.9, 2)", "proved"),
        ("10 - db.sold()", "proved"),
        ("(date.fromisoformat(db.day()) - date.today()).days", "proved"),
        ("db.size()", "assumed"),
        ("max(db.sizes(), default=None)", "assumed"),
        ("db.span().days", "assumed"),
    ],
)
def test_a_computed_number_is_not_empty(value, verdict):
    python = f"from datetime import date\ndef action_count():\n    return {{'left': {value}}}"
    steps = [{"action": "action_count", "next": branching("slots.left < 2", otherwise=False)}]
    steps[0]["next"].append({"else": [{"action": "utter_sold"}]})
    extra = "actions: [action_count]\ninvariants: {enough: {before: utter_sold, require: slots.left >= 2}}"
    verification = verified(python, steps, {"left": "float"}, extra)
    assert [(each.verdict, bool(each.assumptions)) for each in verification.invariants] == [
        ("proved", verdict == "assumed")
    ]
    assert verification.findings == []


def test_a_step_that_follows_a_sign_in_is_not_taken_to_fail_always():
    python = """
def action_enter():
    return {"signed_in": True, "member": db.row()["id"]}
def action_show(member: str):
    db.show(member)
"""
    extra = """
    actions: [action_enter, action_show]
    flows: {enter: {description: Enter., steps: [{action: action_enter}, {action: utter_hello}]}}
    """
    slots, requires = {"signed_in": "bool", "member": "text"}, {"if": "slots.signed_in", "else": "enter"}
    assert found(verified(python, [{"action": "action_show"}], slots, extra, requires=requires)) == []


@pytest.mark.parametrize(("other", "codes"), [("action_list", []), ("action_drop", [("no-choices", "warning")])])
def test_a_list_is_emptied_by_a_write_and_not_by_a_second_look(other, codes):
    python = """
ROWS = []
def action_list():
    return {"rows": [each for each in ROWS]}
def action_drop():
    ROWS.clear()
    return {"rows": []}
"""
    ask = {"collect": "row", "choices_from": "slots.rows"}
    steps = [{"action": "action_list", "next": [{"if": "slots.rows", "then": [ask]}, {"else": "END"}]}]
    # The branch after an effect is not tested again.
    extra = f"""
    actions: [action_list: {{effect: true}}, action_drop]
    flows: {{other: {{description: Other., steps: [{{action: {other}}}, {{action: utter_done}}]}}}}
    """
    assert found(verified(python, steps, {"rows": "list", "row": "text"}, extra)) == codes


def test_a_count_that_is_only_handed_back_never_reaches_its_limit():
    python = "def action_try(attempts: int):\n    return {'attempts': attempts}"
    steps = [{"action": "action_try", "next": branching("slots.attempts >= 3")}]
    slots = {"attempts": {"type": "float", "initial_value": 0}}
    assert found(verified(python, steps, slots, "actions: [action_try]")) == [("dead-branch", "warning")]


REFUND = """
def action_assess(reason):
    price = db.order()["price"]
    route = "refund" if price <= 20 {} reason != "late" else "review"
    return {{"route": route, "price": price}}
"""


@pytest.mark.parametrize(("joiner", "verdict"), [("and", "proved"), ("or", "broken")])
def test_a_value_keeps_the_tests_that_the_code_made_of_it(joiner, verdict):
    steps = [{"collect": "reason"}, {"action": "action_assess", "next": branching('slots.route = "refund"')}]
    extra = "actions: [action_assess]\ninvariants: {small: {before: utter_0, require: slots.price <= 20}}"
    slots = {"reason": "text", "route": "text", "price": "float"}
    assert [each.verdict for each in verified(REFUND.format(joiner), steps, slots, extra).invariants] == [verdict]


@pytest.mark.parametrize(
    ("value", "holds"),
    [
        ("min(db.rate() * days, 90)", True),
        ("max(db.rate() * days, 90)", False),
        ("round(int(days) * 2.5, 2)", True),
        ("round(days * 3.5, 2)", False),
    ],
)
def test_a_bound_follows_from_the_arithmetic(value, holds):
    python = f"def action_price(days: float):\n    return {{'price': {value}}}"
    steps = [{"collect": "days"}, {"action": "action_price"}, {"action": "utter_price"}]
    slots = {"days": {"type": "float", "min_value": 1, "max_value": 30}, "price": "float"}
    extra = "actions: [action_price]\ninvariants: {cap: {before: utter_price, require: slots.price <= 90}}"
    verification = verified(python, steps, slots, extra)
    assert (verification.invariants[0].verdict == "proved") == holds
    assert [each.code for each in verification.findings] == ([] if holds else ["invariant"])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("db.log(report.upper())", "`report` is empty"),
        ("if report:\n        db.log(report.upper())", None),
        ("if kind.lower() == 'stolen':\n        db.log(report.upper())", None),
        ("if db.is_theft(kind, report):\n        db.log(report.upper())", None),
        ("try:\n        db.log(report.upper())\n    except AttributeError:\n        pass", None),
        ("db.log(FEES[kind]['fee'])", "no key for `kind`"),
        ("db.log(FEES.get(kind))", None),
        ("if report and report > 3:\n        db.log()", "`report` holds a text"),
        ("if report:\n        fee = 0\n    db.log(fee)", "nothing was assigned to `fee`"),
        ("if report:\n        fee = 0\n    if report:\n        db.log(fee)", None),
    ],
)
def test_code_that_raises_for_what_a_branch_leaves(body, cause):
    python = f"FEES = {{'stolen': {{'fee': 0}}}}\ndef action_block(kind, report):\n    {body}"
    asking = [{"if": 'slots.kind = "stolen"', "then": [{"collect": "report"}]}, {"else": "block"}]
    steps = [{"collect": "kind", "next": asking}, {"id": "block", "action": "action_block"}, {"action": "utter_done"}]
    slots = {"kind": {"type": "categorical", "values": ["lost", "stolen"]}, "report": "text"}
    findings = verified(python, steps, slots, "actions: [action_block]").findings
    assert [(each.code, cause in each.message) for each in findings] == ([("action-failed", True)] if cause else [])


@pytest.mark.parametrize(("limit", "verdict"), [(">= 3", "proved"), ("> 3", "broken")])
def test_a_count_of_tries_is_bounded_by_the_flag_that_it_sets(limit, verdict):
    python = """
def action_check(pin, tries):
    if db.matches(pin):
        return {"known": True}
    return {"known": False, "tries": int(tries or 0) + 1}
"""
    lock = [{"set_slots": [{"locked": True}]}, {"action": "utter_locked", "next": "END"}]
    again = [{"set_slots": [{"pin": None}], "next": "ask"}]
    outcomes = [{"if": "slots.known", "then": "END"}, {"if": f"slots.tries {limit}", "then": lock}, {"else": again}]
    steps = [{"id": "ask", "collect": "pin"}, {"action": "action_check", "next": outcomes}]
    slots = {"pin": "text", "known": "bool", "locked": "bool", "tries": {"type": "float", "initial_value": 0}}
    extra = "actions: [action_check]\ninvariants: {three: {always: slots.tries <= 3}}"
    flow = {"if": "not slots.locked", "persisted_slots": ["locked"]}
    assert [each.verdict for each in verified(python, steps, slots, extra, **flow).invariants] == [verdict]


TABLES = """
from decimal import Decimal
RATES = {"car": Decimal("2.50"), "van": Decimal("4")}
PLANS = {"car": {"fee": 10}, "van": {"fee": 20}}
STEPS = [(2, 5), (4, 15)]
"""


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("fee = (RATES[kind] * Decimal(str(min(days, 5)))).quantize(Decimal('0.01'))", "proved"),
        ("fee = PLANS[kind.lower()]['fee']", "proved"),
        ("plan = PLANS[kind]\n    fee = plan['fee']", "proved"),
        ("plan = PLANS[kind]\n    db.reprice(plan)\n    fee = plan['fee']", "broken"),
        ("fee = 20\n    for most, price in STEPS:\n        if days <= most:\n            fee = price", "proved"),
        ("fee = int(days) if int(days) in range(1, 21) else 0", "proved"),
        ("fee = int(days) if int(days) in range(1, 23) else 0", "broken"),
    ],
)
def test_tables_of_prices_are_followed_unless_they_can_change(body, verdict):
    python = f"{TABLES}def action_price(kind: str, days: float):\n    {body}\n    return {{'fee': fee}}"
    steps = [{"collect": "kind"}, {"collect": "days"}, {"action": "action_price"}, {"action": "utter_price"}]
    slots = {"kind": {"type": "categorical", "values": ["car", "van"]}, "days": "float", "fee": "float"}
    extra = "actions: [action_price]\ninvariants: {cap: {before: utter_price, require: slots.fee <= 20}}"
    assert [each.verdict for each in verified(python, steps, slots, extra).invariants] == [verdict]


@pytest.mark.parametrize(("first", "codes"), [([], ["left-over-slot"]), ([{"set_slots": [{"status": None}]}], [])])
def test_a_success_does_not_count_for_the_next_run(first, codes):
    python = "def action_pay():\n    return {'status': 'paid' if db.pay() else 'declined'}"
    paying = [{"if": "slots.sure", "then": [{"action": "action_pay"}]}, {"else": "after"}]
    steps = [
        *first,
        {"collect": "sure", "next": paying},
        {"id": "after", "noop": True, "next": branching('slots.status = "paid"')},
    ]
    verification = verified(python, steps, {"sure": "bool", "status": "text"}, "actions: [action_pay]")
    assert [each.code for each in verification.findings] == codes


def test_a_gap_in_the_second_of_two_tables_is_found():
    python = """
BASE = {"near": 1, "far": 2}
RATE = {"near": 1}
def action_price(zone):
    return {"price": BASE[zone] + RATE[zone]}
"""
    steps = [{"collect": "zone"}, {"action": "action_price"}, {"action": "utter_price"}]
    slots = {"zone": {"type": "categorical", "values": ["near", "far"]}, "price": "float"}
    assert found(verified(python, steps, slots, "actions: [action_price]")) == [("action-failed", "error")]
