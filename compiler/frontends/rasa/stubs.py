"""Replaces the texts that only hold a place for what a language model writes, so that no user is sent one."""

import re

from msgspec.structs import replace

from flowc.compiler.diagnostics import Report
from flowc.compiler.model import Response, Variation
from flowc.compiler.model.builtins import FREE_CHITCHAT

_INSTEAD = "utter_cannot_handle"
_LAST_RESORT = "That's not something I can help with."
_STUB_WORD = r"place[ _-]?holder|stub|dummy|todo|tbd|lorem ipsum"
_ONLY_A_STUB = re.compile(rf"\W*(?:(?:this is |just )*an? )?(?:{_STUB_WORD})(?:_\w+| text| response)?\W*", re.I)
# Where the model is not even shown the text, less is needed: a bare token, brackets, or talk of the machinery.
_UNREAD_STUB = re.compile(
    rf"^[!-/:-~]*[A-Za-z0-9_]$|^[!-/:-@\[-`\s]*$|^[<\[(].*[>\])]$"
    rf"|\b(?:{_STUB_WORD}|llm|rephraser|(?:be|is|gets) (?:rephrased|replaced|generated|overwritten|ignored))\b",
    re.I,
)


def without_stubs(responses: dict[str, Response], report: Report) -> dict[str, Response]:
    """A stub becomes the project's `utter_cannot_handle`, which is in its language. It is still rephrased."""
    stubbed = [each for each in responses.values() if any(_is_stub(each.name, one) for one in each.variations)]
    usable = (each for each in responses[_INSTEAD].variations if each.text and not _is_stub(_INSTEAD, each))
    instead = next((each for each in usable if not each.condition and not each.jinja), None)

    def mended(name: str, variation: Variation) -> Variation:
        if not _is_stub(name, variation):
            return variation
        text, translations = (instead.text, instead.translations) if instead else (_LAST_RESORT, {})
        message = f"this text only stands in for a model's, so without one users are sent “{text}”"
        report.warning("rephrase-stub", message, variation.span, "write a reply that users can be sent")
        return replace(variation, text=text, translations=translations, jinja=False)

    return responses | {
        each.name: replace(each, variations=tuple(mended(each.name, one) for one in each.variations))
        for each in stubbed
    }


def _is_stub(name: str, variation: Variation) -> bool:
    if variation.text is None or not (variation.metadata or name == FREE_CHITCHAT):
        return False
    text, prompt = variation.text.strip(), variation.metadata.get("rephrase_prompt")
    if "suggested_response" not in prompt if isinstance(prompt, str) else name == FREE_CHITCHAT:
        return bool(_UNREAD_STUB.search(text) or _ONLY_A_STUB.fullmatch(text))
    return bool((prompt or variation.metadata.get("rephrase")) and _ONLY_A_STUB.fullmatch(text))
