import shutil

import pytest

from flowc.compiler import CompileError, compile_project
from flowc.runtime.understanding import load_understanding
from tests.runtime.understanding.shop import SHOP, converse, shop, understood
from tests.runtime.understanding.test_mappings import pizza
from tests.support import write_project

hub = pytest.importorskip("huggingface_hub")
FILES = ("onnx/model_quantized.onnx", "tokenizer.json")


@pytest.fixture(scope="module")
def downloaded():
    try:
        return [hub.hf_hub_download(shop().settings.embeddings_model, name) for name in FILES]
    except OSError as error:
        pytest.skip(f"the embeddings model cannot be downloaded: {error}")


@pytest.fixture(scope="module")
def embeddings(downloaded):
    return load_understanding(shop(), "embeddings")


@pytest.mark.parametrize(
    ("text", "flow"),
    [("I need a boarding pass", "book_flight"), ("get a mastercard", "add_card")],
)
def test_a_flow_is_found_by_meaning_where_words_fail(embeddings, text, flow):
    assert understood(text) == ["cannot handle"]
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
