import json

from playwright.sync_api import expect

from tests.browser import chromium, opened
from tests.support import flowc, write_project

BRANCHES = [{"if": f"slots.size = {n}", "then": [{"action": "utter_ok", "next": "END"}]} for n in range(1, 30)]
WIDE = {
    "slots": {"size": {"type": "float"}, "name": {"type": "text"}},
    "responses": {f"utter_{name}": [{"text": name}] for name in ("ask_size", "ask_name", "ok")},
    "flows": {
        "order": {"description": "Order.", "steps": [{"collect": "name"}, {"link": "sizes"}]},
        "sizes": {"description": "Sizes.", "if": False, "steps": [{"collect": "size", "next": BRANCHES}]},
    },
}


def test_a_path_is_drawn_readably_through_every_flow_with_a_key_and_zoom(tmp_path):
    report = tmp_path / "report.html"
    flowc("verify", write_project(tmp_path, json.dumps(WIDE)), "--conversations", 0, "--html", report)
    with chromium() as browser, opened(browser, report.as_uri(), viewport={"width": 390, "height": 800}) as page:
        finding = page.locator("article.error").first
        expect(finding.locator("summary")).to_have_text(["Flow 1 of 2: order", "Flow 2 of 2: sizes"])
        expect(finding.locator(".node.failing")).to_contain_text(["ask name", "sizes", "ask size"])
        wide = finding.locator("figure").last
        expect(wide.locator(".tones")).to_have_text("failing path")
        readable = wide.locator(".ask text").first.bounding_box()["height"]
        wide.get_by_label("Fit").click()
        assert wide.locator(".ask text").first.bounding_box()["height"] < 10 <= readable
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
