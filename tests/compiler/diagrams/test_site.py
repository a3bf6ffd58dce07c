import json

import pytest
from playwright.sync_api import expect

from bench.projects import many_flows
from flowc.compiler import compile_project
from flowc.compiler.diagrams import Atlas
from flowc.compiler.diagrams.site import MANY_DIAGRAMS, write_site
from tests.browser import chromium, opened
from tests.compiler.diagrams.reading import atlas_of
from tests.support import EXAMPLES

MARKUP = "</noscript><script>throw 1</script><img src=x onerror='throw 2'>"
PROJECT = f"""
    flows:
      order:
        description: Order a coffee.
        steps: [{{collect: size}}, {{call: 支付}}]
      支付:
        name: pay
        description: {json.dumps(MARKUP)}
        steps: [{{action: utter_typo}}]
      findings:
        name: {json.dumps(MARKUP)}
        description: x
        steps: [{{action: utter_ask_size}}]
    slots: {{size: {{type: text}}}}
    responses: {{utter_ask_size: [{{text: "Which size of café?"}}]}}
"""


def test_the_page_searches_follows_links_and_lists_findings(tmp_path):
    write_site(atlas_of(PROJECT), tmp_path)
    alone = tmp_path / "elsewhere" / "index.html"
    alone.parent.mkdir()
    (tmp_path / "index.html").rename(alone)
    with chromium() as browser:
        with opened(browser, alone.as_uri()) as page:
            listed, view = page.locator("#flows a:visible"), page.locator("#view")
            expect(listed).to_have_text(["order", "pay", MARKUP])
            expect(view).to_contain_text("3 flows")

            page.fill("#search", "CAFE which call")
            expect(listed).to_have_text(["order"])
            page.fill("#search", "cafe")
            page.press("#search", "Enter")
            expect(view.locator(".found")).to_contain_text("Which size of café?")

            width = view.locator("svg").bounding_box()["width"]
            page.get_by_label("Zoom in").click()
            assert view.locator("svg").bounding_box()["width"] > width

            view.locator(".call").click()
            expect(view.locator(".node.error")).to_contain_text("utter_typo")
            expect(view).to_contain_text("</noscript><script>throw")

            page.get_by_role("link", name="Findings").click()
            expect(view.locator("li.error")).to_contain_text("flows.yml:8")
            view.locator("li.error a").click()
            expect(page.locator("[aria-current]")).to_have_text("pay")

        with opened(browser, alone.as_uri(), java_script_enabled=False) as page:
            assert page.locator("svg").count() == 4


def test_the_page_ranks_names_first_shows_a_findings_step_and_keeps_the_readers_place(tmp_path):
    steps = [{"action": "utter_a", "description": f"step {number}"} for number in range(40)]
    flows = {
        "refund": {"description": "Undo a pay order.", "steps": [{"action": "utter_a"}]},
        "pay_later": {"description": "x", "steps": [*steps, {"action": "utter_typo", "description": "Settle up"}]},
        "pay": {"description": "x", "steps": [{"action": "utter_a"}]},
    }
    write_site(atlas_of(json.dumps({"flows": flows, "responses": {"utter_a": [{"text": "A"}]}})), tmp_path)
    with chromium() as browser, opened(browser, (tmp_path / "index.html").as_uri()) as page:
        listed, step = page.locator("#flows a:visible"), page.locator("#view .node.error")
        page.fill("#search", "pay")
        expect(listed).to_have_text(["pay", "pay later", "refund"])
        page.fill("#search", "settle")
        page.press("#search", "Enter")
        expect(listed).to_have_text(["pay later"])
        expect(page.locator(".found")).to_contain_text("utter_typo")

        page.fill("#search", "")
        page.get_by_role("link", name="Findings").click()
        page.locator(".all li.error a").click()
        expect(step).to_be_in_viewport()
        page.get_by_label("Zoom out").click()
        place = step.bounding_box()
        page.get_by_role("link", name="Overview").click()
        expect(page.locator("#view")).to_contain_text("3 flows")
        page.go_back()
        assert step.bounding_box() == pytest.approx(place, abs=1)


def test_labels_stay_inside_their_boxes_in_a_much_wider_font(tmp_path):
    write_site(Atlas(compile_project(EXAMPLES / "bank")), tmp_path)
    overflowing = """nodes => nodes.filter((node) => {
        const box = node.querySelector("path, polygon, ellipse").getBBox();
        const lines = [...node.querySelectorAll("text")].map((text) => text.getBBox());
        return lines.some((line) => line.x < box.x || line.x + line.width > box.x + box.width);
    }).map((node) => node.textContent)"""
    with chromium() as browser, opened(browser, (tmp_path / "index.html").as_uri()) as page:
        page.locator("#flows").get_by_text("transfer money").click()
        expect(page.locator(".confirm")).to_be_visible()
        page.add_style_tag(content="text { font-family: monospace; font-size: 16px }")
        assert page.locator(".node").evaluate_all(overflowing) == []


@pytest.mark.parametrize("name", ["overview", "../outside", "a/b", "a\\b", "C:x"])
def test_no_flow_id_leaves_the_folder_or_takes_another_file(tmp_path, name):
    flow = {"description": "x", "steps": [{"action": "utter_a"}]}
    write_site(atlas_of(json.dumps({"flows": {name: flow}})), tmp_path / "out")
    assert [path.parent for path in tmp_path.rglob("*.svg")] == [tmp_path / "out"] * 2


def test_several_processes_draw_what_one_would(tmp_path):
    atlas, drawn = Atlas(compile_project(many_flows(tmp_path / "project", MANY_DIAGRAMS))), []
    write_site(atlas, tmp_path / "out", workers=2, on_drawn=lambda: drawn.append(1))
    assert len(drawn) == len(list((tmp_path / "out").glob("*.svg"))) == MANY_DIAGRAMS + 1
    for flow_id in ("flow_0", "flow_153", f"flow_{MANY_DIAGRAMS - 1}"):
        assert (tmp_path / "out" / f"{flow_id}.svg").read_text(encoding="utf-8") == atlas.svg(flow_id)
