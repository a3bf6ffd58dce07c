"""The link that `flowc serve --inspect` prints, in a real browser."""

import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from flowc.cli.main import flowc
from tests.browser import chromium, opened
from tests.runtime.server.processes import running_server
from tests.support import EXAMPLES, write_project

expect.set_options(timeout=30_000)

SLOW = {
    "flows.yml": """
        slots: {size: {type: text}}
        actions: [action_brew]
        responses:
          utter_ask_size: [{text: "Which size?", buttons: [{title: Large, payload: /SetSlots(size=large)}]}]
          utter_ready: [{text: Ready.}]
        flows:
          order: {description: Order., steps: [{collect: size}, {action: action_brew}, {action: utter_ready}]}
    """,
    "actions.py": """
        import pathlib, time

        def action_brew():
            while not pathlib.Path(__file__).with_name("brewed").exists():
                time.sleep(0.02)
    """,
}


@pytest.fixture
def inspecting(tmp_path):
    @contextmanager
    def copy_of(example):
        project = shutil.copytree(EXAMPLES / example, tmp_path / example)
        if example == "bank":  # Its users are signed in from the start, as a saved test could hold no code.
            domain = project / "domain.yml"
            text = domain.read_text(encoding="utf-8").replace("initial_value: false", "initial_value: true")
            domain.write_text(text.replace("customer: {", "customer: {initial_value: ann, "), encoding="utf-8")
        with (
            chromium() as browser,
            running_server(project, "--inspect") as server,
            opened(browser, server.inspector_url) as page,
        ):
            expect(page.locator("#diagram svg")).to_be_visible()
            yield page, project

    return copy_of


def say(page, *texts):
    for text in texts:
        page.fill("#message", text)
        page.press("#message", "Enter")


def save_and_run(page, project):
    page.fill("#test-name", "as it went")
    page.get_by_role("button", name="Save as test").click()
    expect(page.locator("#notice")).to_contain_text("Saved tests/as_it_went.yml")
    return CliRunner().invoke(flowc, ["test", str(project), str(project / "tests" / "as_it_went.yml")])


def test_a_conversation_is_followed_edited_under_and_saved(inspecting):
    with inspecting("bank") as (page, project):
        page.locator("#diagram .flow", has_text="transfer money").click()
        page.get_by_role("button", name="Start this flow").click()
        expect(page.locator("#diagram .current")).to_contain_text("ask recipient")
        say(page, '/SetSlots(recipient="<img src=x>Ann")', "-5", "50")
        expect(page.locator(".bot").last).to_contain_text("Send $50.00 to <img src=x>Ann?")
        expect(page.locator("#diagram .current")).to_contain_text("transfer_confirmed")
        expect(page.locator("#diagram .node.taken")).to_contain_text(["look up", "ask recipient", "ask amount"])
        expect(page.locator("#diagram .edge.taken", has_text="ask again")).to_have_count(1)
        expect(page.locator("#stack > *")).to_have_text(["transfer_money", "collect:transfer_confirmed"])
        expect(page.locator("#slots")).to_contain_text("amount50")
        page.locator(".user", has_text="-5").click()
        expect(page.locator("#trace dd.rejected")).to_have_text("collect:amount, by rule 1")

        domain = project / "domain.yml"
        written = domain.read_text(encoding="utf-8")
        domain.write_text(written.replace("utter_signed_in:", "utter_signed_inn:"), encoding="utf-8")
        expect(page.locator("#findings pre")).to_contain_text("action: utter_signed_in")
        expect(page.locator("#diagram .current")).to_contain_text("transfer_confirmed")
        page.get_by_role("button", name="Show in the diagram").click()
        expect(page.locator("#diagram .error")).to_contain_text("utter_signed_in")
        domain.write_text(written.replace("Okay, nothing was sent.", "Stopped."), encoding="utf-8")
        expect(page.locator("#diagram")).to_contain_text("Stopped.")
        expect(page.locator("#findings")).to_be_hidden()

        page.reload()
        page.get_by_role("button", name="No", exact=True).click()
        expect(page.locator(".bot", has_text="Stopped.")).to_be_visible()
        expect(page.locator(".user").last).to_have_text("No")
        result = save_and_run(page, project)
        assert result.exit_code == 0, result.output

        page.get_by_role("button", name="New conversation").click()
        expect(page.locator(".turn")).to_have_count(0)


def test_a_dialog_tree_shows_its_topic_and_user_variables(inspecting):
    with inspecting("orders") as (page, project):
        say(page, "who are you", "Ann")
        expect(page.locator("#user > *")).to_have_text(["name", '"Ann"'])
        say(page, "cancel my order")
        expect(page.locator("#diagram .current")).to_contain_text("What is the order number?")
        result = save_and_run(page, project)
        assert result.exit_code == 0, result.output


def test_no_message_is_lost_or_doubled_by_a_slow_action_or_a_restart(tmp_path):
    project = write_project(tmp_path, SLOW)
    with (
        chromium() as browser,
        running_server(project, "--inspect", store=None) as server,
        opened(browser, server.inspector_url, viewport={"width": 640, "height": 800}) as page,
    ):
        said = page.locator(".user")
        page.locator("#diagram .flow").click()
        assert page.locator("#diagram").bounding_box()["width"] > 380
        assert page.locator("#message").bounding_box()["width"] > 200
        page.get_by_role("button", name="Start this flow").dblclick()
        page.get_by_role("button", name="Large").dblclick()
        say(page, "order")
        expect(page.locator(".unanswered")).to_have_text(["Large", "order"])
        (project / "brewed").touch()
        expect(said).to_have_text(["start flow order", "Large", "order"])

        page.context.set_offline(True)
        expect(page.locator("#offline")).to_be_visible()
        page.context.set_offline(False)
        expect(page.locator("#offline")).to_be_hidden()

        server.stop()
        say(page, "small")
        expect(page.locator("#notice")).to_contain_text("got no reply")
        expect(page.locator("#message")).to_have_value("small")
        with running_server(project, "--inspect", "--port", urlsplit(server.url).port, store=None) as again:
            expect(page.locator("#offline")).to_contain_text("restarted")
            tab = page.context.new_page()
            tab.goto(server.inspector_url)
            expect(tab.locator("h1")).to_have_text("This link does not open the inspector")
            tab.goto(again.inspector_url)
            expect(tab.locator(".user")).to_have_count(3)
            expect(page.locator("#offline")).to_be_hidden()
            page.press("#message", "Enter")
            expect(tab.locator(".user").last).to_have_text("small")
