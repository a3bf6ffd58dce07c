import pytest

from tests.runtime.engine.talk import Talk

SLOTS = "slots: {seats: {type: float}, name: {type: text}}"


def reply(variations, seed=0, **request):
    talk = Talk("f: [action: utter_it]", f"{{{SLOTS}, responses: {{utter_it: {variations}}}}}", seed=seed)
    talk("start flow f", **{"presets": {"seats": 4.0}} | request)
    return talk.result.messages[0]


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{seats}", "4.0"),
        ("{name}", "None"),
        ("${seats}", "$4.0"),
        ("{seats} for {typo}", "4.0 for {typo}"),
        ("{seats:>5}", "{seats:>5}"),
        ("{seats.__class__}", "{seats.__class__}"),
        ('/book{{"size": "{seats}"}}', '/book{"size": "4.0"}'),
        ('/book{"size": "big"}', '/book{"size": "big"}'),
        ("a { b", "a { b"),
    ],
)
def test_placeholders(template, text):
    assert reply(f"[text: '{template}']").text == text


def test_a_users_text_is_never_filled_in_again():
    presets = {"name": "{seats} {{ 1 + 1 }}"}
    assert reply("[text: '{name}']", presets=presets).text == presets["name"]
    assert reply("[{text: '{{ name }}', metadata: {template: jinja}}]", presets=presets).text == presets["name"]


def test_buttons_images_and_custom_content_are_filled_in():
    message = reply("[{image: 'x/{seats}', custom: {a: ['{seats}', 1]}, buttons: [{title: '{seats}', payload: p}]}]")
    assert (message.image, message.custom) == ("x/4.0", {"a": ["4.0", 1]})
    assert message.buttons == ({"title": "4.0", "payload": "p"},)


def test_the_channel_counts_for_more_than_a_condition():
    variations = "[text: plain, {text: big, condition: slots.seats > 3}, {text: web, channel: rest}]"
    assert reply(variations).text == "big"
    assert reply(variations, presets={}).text == "plain"
    assert reply(variations, channel="collector").text == "web"


def test_the_older_form_of_condition_ignores_case():
    variations = "[text: plain, {text: hi, condition: [{type: slot, name: name, value: A.n}]}]"
    assert reply(variations, presets={"name": "a.N"}).text == "hi"
    assert reply(variations, presets={"name": "Ann"}).text == "plain"


def test_no_usable_variation_is_an_internal_error():
    assert reply("[{text: x, channel: sms}]").name == "utter_internal_error_rasa"


def test_variations_are_random_but_follow_the_seed():
    texts = [reply("[text: a, text: b]", seed).text for seed in range(6)]
    assert set(texts) == {"a", "b"}
    assert texts[3] == reply("[text: a, text: b]", 3).text


def test_the_language_slot_picks_the_translation():
    variations = (
        "[{text: Hi, translation: {de: Hallo}, buttons: [{title: Go, payload: p, translation: {de: {title: Los}}}]}]"
    )
    message = reply(variations, presets={"language": "de"})
    assert (message.text, message.buttons) == ("Hallo", ({"title": "Los", "payload": "p"},))
    assert reply(variations, presets={"language": "fr"}).text == "Hi"
