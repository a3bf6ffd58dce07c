"""Every model here is a mock on loopback."""

import asyncio
import threading

import pytest

from flowc.compiler import CompileError, compile_project
from flowc.runtime import Assistant
from tests.model_server import SILENCE, TRICKLE, Refused, choice
from tests.support import flowc, write_project

FLOWS = """
slots: {amount: {type: float}}
responses: {utter_ask_amount: [{text: "How much?"}], utter_paid: [{text: "Paid {amount}."}]}
flows:
  pay: {description: Pay a bill., steps: [{collect: amount}, {action: utter_paid}]}
"""
PAY = "start flow pay\nset slot amount 1500"


@pytest.fixture
def project(tmp_path):
    def write(*models, generator="", group="", **files):
        endpoints = f"model_groups: [{{id: main, {group} models: [{', '.join(models)}]}}]"
        config = f"pipeline: [{{name: CompactLLMCommandGenerator, {generator} llm: {{model_group: main}}}}]"
        return write_project(tmp_path, {"flows.yml": FLOWS, "config.yml": config, "endpoints.yml": endpoints, **files})

    return write


def ask(folder, times=1, **llm):
    with Assistant(compile_project(folder, settings={"understanding": "llm", "llm": llm})) as bot:
        return [bot.send(f"user-{each}", "pay 1500").texts[0] for each in range(times)][-1]


def own(more=""):
    return f'{{provider: self-hosted, model: m, api_base: "${{MODEL_URL}}/v1", {more}}}'


def fields(request):
    return {key: value for key, value in request.items() if key != "messages"}


@pytest.mark.parametrize(
    ("written", "head", "sent"),
    [
        (
            "{model_name: gpt-4o, max_tokens: 50, top_p: 0.5, request_timeout: 7, cache: {no-cache: true}}",
            {"path": "/chat/completions", "authorization": "Bearer open"},
            {"model": "gpt-4o", "temperature": 0, "max_completion_tokens": 50, "top_p": 0.5},
        ),
        (
            "{provider: openai, model: gpt-5-mini-2025-08-07, api_key: '${OTHER_KEY}'}",
            {"authorization": "Bearer other"},
            {"model": "gpt-5-mini-2025-08-07", "reasoning_effort": "minimal", "max_completion_tokens": 4096},
        ),
        (
            "{provider: azure, deployment: my gpt, api_base: '${MODEL_URL}/', api_version: 2024-06-01}",
            {
                "path": "/openai/deployments/my%20gpt/chat/completions?api-version=2024-06-01",
                "api-key": "blue",
                "authorization": None,
            },
            {"model": "my gpt", "temperature": 0, "max_tokens": 1024},
        ),
        (
            "{provider: azure, model: o4-mini,"
            " api_base: '${MODEL_URL}/openai/deployments/d/chat/completions?api-version=1'}",
            {"path": "/openai/deployments/d/chat/completions?api-version=1"},
            {"model": "o4-mini", "reasoning_effort": "low", "max_completion_tokens": 4096},
        ),
        (
            "{model: ollama/llama3, max_completion_tokens: 9}",
            {"path": "/v1/chat/completions", "authorization": None},
            {"model": "llama3", "temperature": 0, "max_tokens": 9},
        ),
        (
            "{provider: self-hosted, model: meta/llama, api_base: '${MODEL_URL}/v1', extra_headers: {X-Team: a}}",
            {"path": "/v1/chat/completions", "authorization": None, "x-team": "a"},
            {"model": "meta/llama", "temperature": 0, "max_tokens": 1024},
        ),
        (
            "{provider: gemini, model: flash, api_key: '${OTHER_KEY}', aws_secret_access_key: x}",
            {"path": "/proxy/chat/completions", "authorization": "Bearer proxy"},
            {"model": "gemini/flash", "temperature": 0, "max_tokens": 1024},
        ),
    ],
)
def test_each_provider_gets_its_own_request(model, project, monkeypatch, written, head, sent):
    keys = {"OPENAI_API_KEY": "open", "OTHER_KEY": "other", "AZURE_API_KEY": "blue", "LITELLM_PROXY_API_KEY": "proxy"}
    for name, value in (keys | {"LITELLM_PROXY_API_BASE": f"{model.url}/proxy"}).items():
        monkeypatch.setenv(name, value)
    model.replies.append(PAY)
    assert ask(project(written)) == "Paid 1500.0."
    assert {key: model.heads[0].get(key) for key in head} == head
    assert fields(model.requests[0]) == sent


def test_plain_completions(model, project):
    model.replies.append({"choices": [{"text": PAY, "finish_reason": "stop"}]})
    assert ask(project(own("use_chat_completions_endpoint: false"))) == "Paid 1500.0."
    assert (model.heads[0]["path"], "USER: pay 1500" in model.requests[0]["prompt"]) == ("/v1/completions", True)


def test_the_settings_win_and_get_no_key_of_the_project(model, project, monkeypatch):
    monkeypatch.setenv("OTHER_KEY", "other")
    folder = project("{provider: mistral, model: large, api_key: '${OTHER_KEY}'}")
    model.otherwise = PAY
    ask(folder, base_url=model.url)
    ask(folder, base_url=f"{model.url}/openai/deployments/d?api-version=1", model="m", api_key_env="OTHER_KEY")
    assert [each["model"] for each in model.requests] == ["mistral/large", "m"]
    assert "other" not in str(model.heads[0])
    assert model.heads[1]["path"] == "/openai/deployments/d/chat/completions?api-version=1"
    assert model.heads[1]["api-key"] == "other"


@pytest.mark.parametrize(
    ("written", "problem"),
    [
        ("{provider: cohere, model: c}", "only through a LiteLLM proxy"),
        ("{provider: azure, deployment: d, api_base: '${MODEL_URL}'}", "needs `api_version`"),
        ("{provider: azure, deployment: d, api_base: '${MODEL_URL}', api_version: v}", "a key in `AZURE_API_KEY`"),
        (own("api_key: '${NO_SUCH_KEY}'"), "`NO_SUCH_KEY` is not set"),
        (own("timeout: soon"), "`timeout` must be a number"),
        ("{provider: ollama, model: m, api_base: 'ftp://x'}", "must be a URL"),
        ("{provider: ollama}", "has no name"),
    ],
)
def test_a_model_that_cannot_be_used_stops_the_start_at_its_line(model, project, written, problem):
    with pytest.raises(CompileError, match=f"endpoints.yml:1.*{problem}"):
        ask(project(written))


def test_no_model_is_contacted_unless_it_is_chosen(model, project):
    folder = project(own())
    result = flowc("chat", folder, stdin="pay a bill\n")
    assert (result.stdout, model.requests) == ("How much?\n", [])
    assert result.stderr.count("\n") == 1
    assert "--understanding llm" in result.stderr
    model.replies.append(PAY)
    result = flowc("chat", folder, "--understanding", "llm", stdin="pay 1500\n")
    assert (result.stdout.splitlines()[0], result.stderr) == ("Paid 1500.0.", "")


@pytest.mark.parametrize(
    "reply",
    [
        choice(content=[{"type": "thinking", "thinking": []}, {"type": "text", "text": PAY}]),
        choice(content=f"cancel flow\nhand over\n</think>\n{PAY}"),
        choice(content="**start flow** pay\n- **set slot amount 1500**", reasoning_content="hand over"),
    ],
)
def test_replies_as_servers_really_send_them(model, project, reply):
    model.replies.append(reply)
    assert ask(project(own())) == "Paid 1500.0."


@pytest.mark.parametrize(
    ("reply", "logged"),
    [
        (choice("length", content="start flow pay\nset slot amount 15"), "cut off"),
        (choice(content=None, refusal="I cannot"), "the model refused"),
        (choice(content=[{"type": "refusal", "refusal": "I cannot"}]), "the model refused"),
        (choice("content_filter", content="start flow pay"), "content filter"),
    ],
)
def test_a_partial_or_refused_reply_is_logged_and_not_run(model, project, caplog, reply, logged):
    model.replies.append(reply)
    assert "went wrong" in ask(project(own()))
    assert (len(model.requests), logged in caplog.text) == (1, True)


@pytest.mark.parametrize(("reply", "most"), [(SILENCE, 1), (TRICKLE, 1), (Refused(429, pause="3600"), 1), (500, 500)])
def test_the_timeout_is_a_deadline_for_all_tries(model, project, reply, most):
    model.otherwise = reply
    assert "went wrong" in ask(project(own("timeout: 0.2"), group="router: {num_retries: 80000},"))
    assert len(model.requests) <= most


def test_a_field_that_the_server_refuses_is_left_out_from_then_on(model, project):
    def strict(request):
        if "max_tokens" in request:
            return Refused(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        return Refused(400, "'temperature' does not support 0") if "temperature" in request else PAY

    model.otherwise = strict
    assert ask(project(own("temperature: 0")), times=2) == "Paid 1500.0."
    assert list(map(fields, model.requests[2:])) == [{"model": "m", "max_completion_tokens": 1024}] * 2


def test_the_models_of_a_group_take_turns_and_stand_in(model, project):
    model.otherwise = lambda request: Refused(401) if request["model"] == "m" else PAY
    assert ask(project(own(), own().replace("model: m", "model: n")), times=3) == "Paid 1500.0."
    assert [each["model"] for each in model.requests] == ["m", "n", "n", "m", "n"]


def test_a_key_that_the_server_repeats_is_not_logged(model, project, monkeypatch, caplog):
    monkeypatch.setenv("OTHER_KEY", "sk-made-up")
    model.replies.append(Refused(401, "sk-made-up is wrong"))
    ask(project(own("api_key: '${OTHER_KEY}'")))
    assert ("answered 401" in caplog.text, "sk-made-up" in caplog.text) == (True, False)


def test_a_rasa_prompt_keeps_its_lines_and_has_its_filter(model, project):
    prompt = "\ufeff{% if 1 %}a{% endif %}\r\n{{ user_message|to_json_escaped_string }} {{ current_datetime.tzname() }}"
    folder = project(own(), generator="prompt_template: p.jinja2, timezone: Asia/Tokyo,", **{"p.jinja2": prompt})
    model.replies.append(PAY)
    with Assistant(compile_project(folder), understanding="llm") as bot:
        bot.send("ann", 'pay "é"')
    assert model.prompt == 'a\n"pay \\"é\\"" JST'


def test_waiting_for_the_model_holds_no_thread(model, project):
    everyone = threading.Barrier(60, timeout=60)
    own_threads = []

    def when_all_wait(request):
        everyone.wait()
        own_threads.append(sum(each.name.startswith("flowc") for each in threading.enumerate()) - before)
        return PAY

    async def crowd(bot):
        return await asyncio.gather(*(bot.asend(f"user-{each}", "pay 1500") for each in range(everyone.parties)))

    model.otherwise = when_all_wait
    before = sum(each.name.startswith("flowc") for each in threading.enumerate())
    with Assistant(compile_project(project(own("timeout: 60"))), understanding="llm") as bot:
        assert {each.texts[0] for each in asyncio.run(crowd(bot))} == {"Paid 1500.0."}
    assert max(own_threads) < 20


def test_keys_that_name_no_model_adjust_the_generator_s(project, model, monkeypatch):
    monkeypatch.setenv("MODEL_URL", model.url)
    folder = project(own("top_p: 0.5"))
    with (folder / "endpoints.yml").open("a") as file:
        file.write("\nnlg: {type: rephrase, rephrase_all: true, llm: {temperature: 0.7}}")
    model.replies, model.otherwise = [PAY], "I paid 1500."  # Two responses are rephrased at once.
    assert ask(folder) == "I paid 1500."
    assert fields(model.requests[-1]) == {"model": "m", "temperature": 0.7, "top_p": 0.5, "max_tokens": 1024}
