import os
import shutil
import subprocess
import sys

import pytest

from flowc.compiler import CompileError, compile_project
from flowc.runtime.understanding import load_understanding
from flowc.runtime.understanding.encoders.sentences import sentence_encoder
from tests.runtime.understanding.shop import SHOP, converse, shop, understood
from tests.runtime.understanding.test_mappings import pizza
from tests.support import ROOT, compiled, write_project

hub = pytest.importorskip("huggingface_hub")
transformer = pytest.importorskip("flowc.runtime.understanding.encoders.transformer")
SMALL, FILES = "Xenova/all-MiniLM-L6-v2", ("onnx/model_quantized.onnx", "tokenizer.json")


@pytest.fixture(scope="module")
def downloaded():
    try:
        for name in ("model.safetensors", "config.json", "tokenizer.json"):
            hub.hf_hub_download(transformer.ENGLISH, name, revision=transformer.REVISIONS[transformer.ENGLISH])
        return [hub.hf_hub_download(SMALL, name) for name in FILES]
    except OSError as error:
        pytest.skip(f"the embeddings model cannot be downloaded: {error}")


@pytest.fixture(scope="module")
def embeddings(downloaded):
    return load_understanding(shop(), "embeddings")


@pytest.mark.parametrize(
    ("text", "flow"),
    [("I need a plane ticket", "book_flight"), ("am I broke?", "check_balance")],
)
def test_a_flow_is_found_by_meaning(embeddings, text, flow):
    assert understood(text, understanding=embeddings)[0] == f"start flow {flow}"


def test_everything_else_is_read_as_by_default(embeddings):
    assert understood("tell me a joke", understanding=embeddings) == ["cannot handle"]
    assert converse("send 5 to Jo", "no, 6", understanding=embeddings).slots == {"recipient": "Jo", "amount": 6}
    assert converse("book service", "Jo", "flight", understanding=embeddings).slots["work"] == "flight"


def test_triggers_and_mappings_work(downloaded):
    assert converse("feed me olive", program=pizza(), understanding="embeddings").slots == {"topping": "olive"}


def test_the_model_can_be_a_folder(downloaded, tmp_path):
    (tmp_path / "model" / "onnx").mkdir(parents=True)
    settings = "settings: {understanding: embeddings, embeddings_model: model}\n"
    program = compile_project(write_project(tmp_path, settings + SHOP))
    with pytest.raises(CompileError, match="`model` cannot be loaded"):
        load_understanding(program)
    for source, name in zip(downloaded, FILES, strict=True):
        shutil.copy(source, tmp_path / "model" / name)
    assert understood("get me a seat on a plane", program=program) == ["start flow book_flight"]


def test_a_cached_model_needs_no_network_and_sends_no_telemetry(downloaded):
    script = """
import os, socket
def refuse(*_):
    os._exit(3)
socket.socket.connect = socket.getaddrinfo = refuse
from tests.runtime.understanding.shop import understood
assert understood("I need a plane ticket", understanding="embeddings") == ["start flow book_flight"]
assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
"""
    subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"ORT_DISABLE_TELEMETRY": "0"}, check=True
    )


def test_another_language_gets_the_multilingual_model(monkeypatch):
    asked = []
    monkeypatch.setattr(
        "flowc.runtime.understanding.embeddings.Transformer", lambda name, _: asked.append(name) or sentence_encoder()
    )
    for settings in ({}, {"language": "de"}, {"additional_languages": ["fr"]}):
        load_understanding(compiled(SHOP, **settings), "embeddings")
    assert asked == [transformer.ENGLISH, transformer.MULTILINGUAL, transformer.MULTILINGUAL]


def test_a_model_in_safetensors_gives_what_its_onnx_form_gives(downloaded, tmp_path):
    for name in ("model.safetensors", "config.json", "tokenizer.json"):
        (tmp_path / name).symlink_to(hub.hf_hub_download("sentence-transformers/all-MiniLM-L6-v2", name))
    encoders = [*(transformer.Transformer(model, tmp_path) for model in (".", SMALL)), sentence_encoder()]
    exact, *rounded = (each.encode(["Where is my parcel?"])[0] for each in encoders)
    assert all(exact @ each > 0.97 for each in rounded)


def test_the_english_model_knows_word_order_and_meaning(embeddings):
    texts = ("the dog bit the postman", "a mail carrier was bitten by a dog", "the postman bit the dog", "tax returns")
    said, same, swapped, other = map(embeddings.embedder.sentence, texts)
    assert said @ same > 0.6 > 0.2 > said @ other
    assert said @ swapped < 0.995
