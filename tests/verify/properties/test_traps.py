from tests.verify.projects import found, said, verified

CONFIRMING = """
- {id: ask, collect: amount}
- collect: sure
  next: [{if: slots.sure, then: END}, {else: [{set_slots: %s, next: ask}]}]
"""
SLOTS = {"amount": "float", "sure": "bool"}


def test_a_refusal_that_is_never_asked_again():
    [finding] = verified(CONFIRMING % "[{amount: null}]", SLOTS).findings
    assert (finding.code, finding.severity) == ("cannot-finish", "error")
    assert "`sure` is still filled" in finding.hint
    assert said(finding) == ["start flow main", "set slot amount 50", "set slot sure false", "set slot amount 50"]


def test_a_loop_that_asks_everything_again_can_finish():
    assert found(verified(CONFIRMING % "[{amount: null}, {sure: null}]", SLOTS, conversations=10)) == []


def test_a_way_out_that_only_one_answer_takes_is_still_a_way_out():
    steps = """
    - id: ask
      collect: amount
      ask_before_filling: true
      next: [{if: "{{ slots.amount ** 3 }} = 1860867", then: END}, {else: ask}]
    """
    verification = verified(steps, SLOTS)
    assert (found(verification), verification.coverage["unknown"]) == ([], 1)


def test_rejections_that_refuse_every_answer():
    steps = """
    - collect: amount
      rejections: [{if: slots.amount < 10, utter: utter_low}, {if: slots.amount > 5, utter: utter_high}]
    - action: utter_done
    """
    verification = verified(steps, SLOTS)
    assert found(verification) == [("cannot-finish", "error")]
    assert verification.coverage == {"covered": 0, "infeasible": 2, "unknown": 0, "total": 2}


def test_a_counter_leads_out_of_a_loop():
    steps = """
    - {id: ask, collect: amount, ask_before_filling: true}
    - set_slots: [{tries: "{{ slots.tries + 1 }}"}]
      next: [{if: slots.tries >= 5, then: END}, {else: ask}]
    """
    verification = verified(steps, SLOTS | {"tries": {"type": "float", "initial_value": 0}})
    assert (found(verification), verification.coverage["unknown"]) == ([], 0)


def test_a_slots_own_validation_that_refuses_every_answer():
    rejections = [{"if": "slots.amount > 5 or slots.amount <= 5", "utter": "utter_no"}]
    verification = verified(
        "[{collect: amount}]", {"amount": {"type": "float", "validation": {"rejections": rejections}}}
    )
    assert found(verification) == [("cannot-finish", "error")]


def test_a_flow_that_calls_itself_after_a_question_is_no_loop():
    again = [{"if": "slots.sure", "then": [{"call": "main", "next": "END"}]}, {"else": "END"}]
    assert found(verified([{"collect": "sure", "ask_before_filling": True, "next": again}], SLOTS)) == []
