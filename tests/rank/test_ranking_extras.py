"""The optional parsers and the pretrained model. Each test is skipped without its extra."""

import math
import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from ranking_data import json_lines, scrambled_sets, sentences
from toy_language import treebank

import treesay
from treesay import CandidateSet
from treesay.evaluate.ranking import evaluate_ranker
from treesay.lm.neural import NeuralModel

DEV = [CandidateSet(s["id"], s["candidates"], s["reference"]) for s in scrambled_sets(60, 2)]


@pytest.fixture
def sets(write):
    return write(json_lines(scrambled_sets(100, 1)), "sets.jsonl")


def reloaded(ranker, folder):
    ranker.save(folder / "r")
    return treesay.load_ranker(folder / "r")


def accuracy(ranker):
    return evaluate_ranker(ranker, DEV).systems["ranker"].pairwise.value


@pytest.mark.parametrize(
    ("module", "extra", "options"),
    [
        ("torch", "neural", ["--features", "lm,neural"]),
        ("ufal.udpipe", "udpipe", ["--parser", "udpipe"]),
        ("spacy", "spacy", ["--parser", "spacy:en_core_web_sm"]),
    ],
)
def test_a_missing_extra_names_its_command(
    run, sets, tmp_path, monkeypatch, module, extra, options
):
    monkeypatch.setitem(sys.modules, module, None)
    result = run("train-ranker", sets, "-o", tmp_path / "r", *options)
    assert (result.exit_code, f'pip install ".[{extra}]"' in result.stderr) == (1, True)


def test_udpipe(sets, write, tmp_path):
    pytest.importorskip("ufal.udpipe")
    options = {"parser": "udpipe", "features": "dependency", "folds": 2, "back_off": False}
    ranker = treesay.train_ranker(sets, treebank=write(treebank(100, 1)), **options)
    assert accuracy(reloaded(ranker, tmp_path)) > 70


def test_a_spacy_folder_is_found_from_another_directory(sets, tmp_path, monkeypatch):
    spacy = pytest.importorskip("spacy")
    spacy.util.fix_random_seed(0)
    pipeline = spacy.blank("xx")
    pipeline.add_pipe("parser", config={"min_action_freq": 1})
    examples = []
    for sentence in sentences(100, 7):
        heads = [head - 1 if head else at for at, head in enumerate(sentence.heads)]
        deps = [deprel.replace("root", "ROOT") for deprel in sentence.deprels]
        doc = spacy.tokens.Doc(pipeline.vocab, [word.lower() for word in sentence.words])
        examples.append(spacy.training.Example.from_dict(doc, {"heads": heads, "deps": deps}))
    pipeline.initialize(lambda: examples)
    for at in range(0, 300, 10):
        pipeline.update(examples[at % 100 :][:10])
    pipeline.to_disk(tmp_path / "spacy")
    options = {"features": "dependency,constituency", "folds": 2, "back_off": False}
    monkeypatch.chdir(tmp_path)
    ranker = treesay.train_ranker(sets, parser="spacy:./spacy", **options)
    monkeypatch.chdir(tmp_path.parent)
    assert accuracy(reloaded(ranker, tmp_path)) > 70
    with pytest.raises(treesay.ModelError, match="spacy download"):
        treesay.train_ranker(sets, parser="spacy:xx_no_such_pipeline")


@pytest.fixture(scope="module")
def tiny_model(tmp_path_factory):
    """A folder with a small transformer that has learned the toy language's letters."""
    torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
    tokenizers = pytest.importorskip("tokenizers")
    folder = tmp_path_factory.mktemp("transformer")
    lines = ["$" + " ".join(s.words).lower() + "\n" for s in sentences(400, 9)]
    letters = {letter: number for number, letter in enumerate(sorted(set("".join(lines))))}
    splitter = tokenizers.Tokenizer(tokenizers.models.BPE(letters, []))
    tokeniser = transformers.PreTrainedTokenizerFast(tokenizer_object=splitter, bos_token="$")
    tokeniser.save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"n_embd": 32, "n_layer": 1, "n_head": 2, "n_positions": 96}
    model = transformers.GPT2LMHeadModel(transformers.GPT2Config(vocab_size=len(letters), **sizes))
    optimiser = torch.optim.Adam(model.parameters(), 0.01)
    for step in range(100):
        rows = [line.ljust(70, "\n")[:70] for line in lines[step % 25 :: 25]]
        ids = torch.tensor([[letters[letter] for letter in row] for row in rows])
        optimiser.zero_grad()
        model(ids, labels=ids).loss.backward()
        optimiser.step()
    model.save_pretrained(folder)
    return str(folder), model.eval(), letters


def test_packed_scores_are_those_of_each_sentence_alone(tiny_model):
    torch = pytest.importorskip("torch")
    folder, network, letters = tiny_model
    texts = [text for candidates in DEV[:8] for text in candidates.texts]
    wanted = []
    for text in texts:
        ids = torch.tensor([[letters[letter] for letter in f"${text}\n"]])
        wanted.append(-network(ids, labels=ids).loss.item() * (len(text) + 1) / math.log(10))
    model = NeuralModel(folder)
    assert model._can_pack
    assert model.scores(texts) == pytest.approx(wanted, abs=1e-3)
    model._can_pack = False
    assert model.scores(texts) == pytest.approx(wanted, abs=1e-3)
    assert model.scores([texts[0] * 20])[0] < 10 * wanted[0]


def test_quick_scores_are_near_the_exact_ones_and_the_same_in_any_batch(tiny_model):
    texts = [text for candidates in DEV[:8] for text in candidates.texts]
    quick = NeuralModel(tiny_model[0], quick=True)
    together = quick.scores(texts)
    assert together == pytest.approx(NeuralModel(tiny_model[0]).scores(texts), rel=0.02)
    assert together == pytest.approx([quick.scores([text])[0] for text in texts], abs=1e-4)


def test_the_pretrained_model_is_asked_only_about_close_candidates(
    tiny_model, sets, english, monkeypatch
):
    options = {"features": "lm,neural", "neural_model": tiny_model[0], "folds": 2}
    ranker, asked = treesay.train_ranker(sets, **options), []
    sentence = english.sentence(treesay.Tree([treesay.Word(1, "go", "VERB", head=0)]))
    scored = [("kam", 0), ("kan", 0), ("kar", -1000), ("mak", 0), ("nak", -1000)]
    candidates = [treesay.Candidate(text, score, sentence) for text, score in scored]

    def scores(model, texts):
        asked.extend(texts)
        return [1e6 * (text == "kan") for text in texts]

    monkeypatch.setattr(NeuralModel, "scores", scores)
    assert [best.text for best in ranker.choose([candidates[:3], candidates[3:]])] == ["kan", "mak"]
    assert asked == ["kam", "kan"]


def test_a_ranker_learns_a_weight_for_a_local_model(tiny_model, sets, tmp_path):
    options = {"features": "neural", "neural_model": tiny_model[0], "folds": 2, "back_off": False}
    ranker = reloaded(treesay.train_ranker(sets, **options), tmp_path)
    assert accuracy(ranker) > 70
    assert [reason.group for reason in ranker.explain(*DEV[0].texts[:2])] == ["neural"]
    with pytest.raises(treesay.ModelError, match="cannot load the language model"):
        treesay.load_ranker(tmp_path / "r", str(tmp_path)).rank(["a"])


class HubWithoutSafetensors(BaseHTTPRequestHandler):
    def do_HEAD(self):
        body = b'{"model_type": "gpt2"}' * self.path.endswith(("/config.json", ".bin"))
        self.send_response(200 if body else 404)
        self.send_header("Content-Length", len(body))
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header(*(("ETag", '"1"') if body else ("X-Error-Code", "EntryNotFound")))
        self.end_headers()
        return body

    def do_GET(self):
        self.wfile.write(self.do_HEAD())


def test_a_hub_model_without_safetensors_is_refused_and_not_converted(tmp_path):
    pytest.importorskip("transformers")
    script = """
import sys, transformers.modeling_utils
from treesay.lm.neural import NeuralModel
transformers.modeling_utils.auto_conversion = lambda *_, **__: sys.exit("conversion began")
NeuralModel("someone/pickled")
"""
    with ThreadingHTTPServer(("127.0.0.1", 0), HubWithoutSafetensors) as hub:
        Thread(target=hub.serve_forever, daemon=True).start()
        env = {k: v for k, v in os.environ.items() if not k.startswith(("HF_", "DISABLE_"))}
        env |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(tmp_path)}
        env |= {"no_proxy": "127.0.0.1"}
        done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True)
        hub.shutdown()
    last = done.stderr.decode().splitlines()[-1]
    assert "ModelError: someone/pickled" in last
    assert "model.safetensors" in last


@pytest.mark.skipif(not os.environ.get("TREESAY_DOWNLOADS"), reason="set TREESAY_DOWNLOADS=1")
def test_gpt2_knows_what_the_bundled_ranker_cannot():
    texts = ["The ship sank beneath the waves.", "The waves sank beneath the ship."]
    ranker = treesay.load_ranker("en-neural")
    assert ranker.rank(texts)[0].text == texts[0]
    reasons = ranker.explain(*texts)
    assert [r.weight > 0 for r in reasons if r.feature == "openai-community/gpt2"] == [True]
