"""Dialog trees, turn by turn. Each letter is an intent, which that letter as a message has."""

import textwrap

import pytest

from flowc.compiler import compile_project
from flowc.runtime import Assistant, Rpc, TurnError
from tests.support import compiled, write_project

HEADER = "intents: [{}]\n".format(", ".join(f"{{name: {each}, examples: [{each}]}}" for each in "abcd"))


def tree(source):
    return textwrap.dedent(source).lstrip("\n") + HEADER


def bot_of(source, **files):
    return Assistant(compiled({"bot.yaml": tree(source), **files}))


def talk(bot, *texts):
    return [" | ".join(bot.send("ann", text).texts) for text in texts]


MENU = """
    rpc: [{method: ping}, {method: idle}]
    entities: [{name: size, values: [{name: big, phrases: [big]}, {name: first, phrases: [first]}]}]
    dialog:
      - condition: intents.a
        label: menu
        response: "{% set slots.x = 'kept' %}{{ 'Again' if returning else 'Size' }}?"
        followup:
          - {condition: entities.size.big, response: "Big, {{ slots.x }}."}
          - {condition: entities.size.first, response: First.}
      - {condition: intents.b or rpc.ping, response: "Aside {{ digressing }} {{ slots.x|default('none') }}."}
      - {condition: intents.c, response: Bye. <end /> Never sent.}
"""


def test_slots_last_through_followups_and_digressions_and_end_with_the_topic():
    replies = talk(bot_of(MENU), "a", "b", "what", "big", "b")
    assert replies == ["Size?", "Aside True kept. | Again?", "Again?", "Big, kept.", "Aside False none."]


def test_end_drops_the_topics_below():
    bot = bot_of(MENU)
    assert talk(bot, "a", "c", "big") == ["Size?", "Bye.", ""]
    assert bot.state("ann").stack == []


def test_requests_and_images_leave_a_waiting_topic_in_place():
    bot = bot_of(MENU)
    talk(bot, "a")
    assert bot.send("ann", rpc=Rpc("idle")).texts == []
    assert bot.send("ann", rpc=Rpc("ping")).texts == ["Aside True kept.", "Again?"]
    assert bot.send("ann", image={"url": "https://x.org/a.png"}).texts == ["Again?"]
    assert talk(bot, "big") == ["Big, kept."]


def test_a_declared_value_wins_over_a_built_in_name():
    assert talk(bot_of(MENU), "a", "first") == ["Size?", "First."]


def test_never_return_forgets_a_followup():
    bot = bot_of(
        MENU.replace("label: menu", "label: menu\n        settings: {after_digression_followup: never_return}")
    )
    assert talk(bot, "a", "b", "big", "a", "what", "big") == ["Size?", "Aside True kept.", "", "Size?", "", ""]


def test_a_topic_waits_through_a_timeout_and_an_edit(tmp_path):
    store, now = f"sqlite:///{tmp_path}/db", [0.0]
    edited = MENU.replace("dialog:", "dialog:\n      - {condition: intents.d, response: New.}")
    for source, text, reply in ((MENU, "a", "Size?"), (edited, "big", "Big, kept.")):
        program = compile_project(write_project(tmp_path / "bot", {"bot.yaml": tree(source)}))
        with Assistant(program, store, clock=lambda: now[0]) as bot:
            assert talk(bot, text) == [reply]
        now[0] += 86400


def test_an_unmatched_followup_command_keeps_waiting():
    bot = bot_of(MENU.replace("}}?", "}}? <followup />"))
    assert talk(bot, "a", "big") == ["Size?", "Big, kept."]


def test_a_waiting_catch_all_root_is_left_out_of_a_digression():
    bot = bot_of("""
        dialog:
          - {condition: true, label: all, response: Ask., followup: [{condition: intents.a, response: Done.}]}
          - {condition: intents.b, response: Aside.}
    """)
    assert talk(bot, "b", "b", "a") == ["Ask.", "Aside. | Ask.", "Done."]


@pytest.mark.parametrize(
    ("transition", "replies"),
    [("response", ["Go. | One 1.", ""]), ("condition", ["Go.", ""]), ("listen", ["Go.", "Two 1."])],
)
def test_jumps_reach_into_other_topics(transition, replies):
    bot = bot_of(f"""
        dialog:
          - condition: intents.a
            response: "{{% set slots.x = 1 %}}Go. <jump_to node='one' transition='{transition}' />"
          - condition: intents.b
            label: parent
            response: Parent.
            followup:
              - {{condition: intents.c, label: one, response: "One {{{{ slots.x }}}}."}}
              - {{condition: intents.d, response: "Two {{{{ slots.x }}}}."}}
    """)
    assert talk(bot, "a", "d") == replies


def test_a_jump_may_compute_its_label():
    bot = bot_of("""
        dialog:
          - {condition: false, label: to_x, response: X.}
          - {condition: true, response: '<jump_to node="to_{{ message.text }}" transition="response" />'}
    """)
    assert talk(bot, "x") == ["X."]
    with pytest.raises(TurnError, match="no such label"):
        talk(bot, "y")


def test_a_jump_cycle_fails_the_turn():
    bot = bot_of("dialog: [{condition: true, label: x, response: \"<jump_to node='x' transition='response' />\"}]\n")
    with pytest.raises(TurnError, match="endless-loop"):
        talk(bot, "a")


def test_a_guard_hides_a_subtree():
    subtree = "{name: members, guard: user.member, nodes: [{condition: intents.b, response: Welcome.}]}"
    source = """
        dialog:
          - {condition: intents.a, response: "{% set user.member = true %}"}
          - subtree: members
          - {condition: intents.b, response: Members only.}
    """
    assert talk(bot_of(source, **{"dialog/m.yaml": subtree}), "b", "a", "b") == ["Members only.", "", "Welcome."]


FORM = """
    dialog:
      - condition: intents.a or entities.time
        label: book
        settings: {after_digression_followup: never_return}
        slot_filling:
          - {name: time, check_for: entities.time, prompt: "When?", not_found: A time please.}
          - name: guests
            check_for: entities.number
            prompt: How many?
            found: "{% if current_value > 9 %}Too many. <prompt_again />{% endif %}"
        slot_handlers:
          - {condition: intents.c, response: Help.}
          - {condition: intents.d, response: <response />}
        response: "{{ slots.guests|default('none') }} at {{ slots.time|default('none') }}."
      - {condition: intents.b, response: Aside.}
"""


@pytest.mark.parametrize(
    ("texts", "replies"),
    [
        (["0 at 5pm"], ["0 at 17:00:00."]),
        (["a", "2.5", "5pm"], ["When?", "When?", "2.5 at 17:00:00."]),
        (["5pm", "12", "6pm", "2"], ["How many?", "Too many. | How many?", "How many?", "2 at 18:00:00."]),
        (["a", "what", "b", "c", "d"], ["When?", "A time please.", "Aside. | When?", "Help. | When?", "none at none."]),
    ],
)
def test_slot_filling(texts, replies):
    assert talk(bot_of(FORM), *texts) == replies


@pytest.mark.parametrize("text", ["<end />", "R&D &amp;", "{{ 7 * 7 }}", "a\x01b", "]]>", "slot x = 1", "/restart"])
def test_a_users_text_stays_text(text):
    bot = bot_of("dialog: [{condition: true, response: '<text>{{ message.text }}</text> {{ message.text|nl2br }}'}]\n")
    assert bot.send("ann", text).texts == [text, text]


def test_safe_gives_only_commands_that_the_project_writes():
    bot = bot_of("""
        dialog:
          - {condition: intents.a, response: "{% set user.next = '<listen />' %}"}
          - {condition: intents.b, response: "{% set slots.x = 1 %}{{ user.next|safe }}"}
          - {condition: true, response: "{{ message.text|safe }}"}
    """)
    talk(bot, "a", "b")
    assert bot.state("ann").slots == {"x": 1}
    with pytest.raises(TurnError, match="does not write that command"):
        talk(bot, "<end />")


@pytest.mark.parametrize(
    ("mistake", "reason"),
    [
        ("{% delete user.n %}{{ user.n }}", "`user.n` is not set"),
        ("{% set user.when = utc_time %}", "not a JSON value"),
        ("{% set slots.e = entities.number %}", "not a JSON value"),
        ("{% do user.seen.append(utc_time) %}", "not a JSON value"),
        ("{% set user.x = slots.nothing %}", "`slots.nothing` is not set"),
    ],
)
def test_a_failed_turn_names_its_line_and_changes_nothing(mistake, reason):
    bot = bot_of(f"""
        dialog:
          - condition: intents.a
            response: "{{% set user.n = 1 %}}{{% set user.seen = [[1]] %}}"
          - condition: true
            response: |
              {{% set user.n = 2 %}}{{% do user.seen[0].pop() %}}
              {mistake}
    """)
    talk(bot, "a")
    with pytest.raises(TurnError, match=reason) as caught:
        talk(bot, "5")
    assert str(caught.value.fault.span) == "bot.yaml:7"
    assert bot.state("ann").user == {"n": 1, "seen": [[1]]}


def test_a_change_in_place_is_kept_and_leaves_the_earlier_snapshot_alone():
    bot = bot_of("""
        dialog:
          - condition: true
            response: "{% set user.seen = user.seen|default([]) %}{% do user.seen.append(message.text) %}"
    """)
    first, second = bot.send("ann", "x"), bot.send("ann", "y")
    assert (first.user, second.user) == ({"seen": ["x"]}, {"seen": ["x", "y"]})


def test_a_tree_has_listeners():
    bot = bot_of("""
        listeners: [{if: entities.email, set_slots: [{user.email: "{{ entities.email.value }}"}]}]
        dialog: [{condition: true, response: "{{ user.email|default('none') }}"}]
    """)
    assert talk(bot, "a", "it is a@b.org") == ["none", "a@b.org"]


def test_a_seed_fixes_the_random_filter():
    program = compiled("dialog: [{condition: true, response: '{{ range(99999)|random }}'}]")
    first, second, third = (talk(Assistant(program, seed=seed), "a", "a") for seed in (1, 1, 2))
    assert first == second != third


def test_a_slow_regexp_names_its_entity():
    bot = bot_of("""
        entities: [{name: e, values: [{name: v, regexps: ["(a|aa)+$"]}]}]
        dialog: [{condition: not entities.e, response: Hi}]
    """)
    with pytest.raises(TurnError, match="regular expression of `e` ran for"):
        talk(bot, "a" * 60 + "!")


def test_on_drop_gets_the_slots_as_the_topic_left_them():
    dropped = []
    hooks = {"on_drop": lambda context: dropped.append(context.dropped_slots)}
    bot = Assistant(compiled({"bot.yaml": tree(MENU)}), hooks=hooks)
    assert talk(bot, "a", "big") == ["Size?", "Big, kept."]
    assert (dropped[-1], bot.state("ann").slots) == ({"x": "kept"}, {})
