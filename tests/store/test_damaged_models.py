"""Files that have the right checksum and the wrong contents: the loader's limits, and fuzzing."""

import json
import subprocess
import sys
import zlib

import numpy as np
import pytest
from fuzz.cases import awkward_case, damaged_case
from fuzz.mutations import header, sealed
from fuzz.subjects import KINDS, Subjects

import treesay
from treesay import ModelError
from treesay.learn.weights import check_spread
from treesay.store import modelfile
from treesay.store.texts import Texts, pack_texts


@pytest.fixture(scope="module")
def subjects(tmp_path_factory):
    return Subjects(tmp_path_factory.mktemp("fuzz"))


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    """Damage can give a ranker the name of a pretrained model."""
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")


def with_index(index, data=b""):
    text = index if isinstance(index, str) else json.dumps(index)
    return sealed(zlib.compress(text.encode()), data)


def with_arrays(*entries, data=bytes(64)):
    return with_index({"arrays": [{"$array": entry} for entry in entries]}, data)


ZEROS = zlib.compress(bytes(100_000))
HOSTILE = {
    "a huge length": (header(1 << 62), "the limit is 2147483648"),
    "an index that is a bomb": (with_index(" " * 2_000_000 + "{}"), "unpacks to more than"),
    "an index cut short": (sealed(zlib.compress(b"{}")[:-3]), "cut off"),
    "deep nesting": (with_index("[" * 100_000), "nested too deeply"),
    "no object": (with_index([1]), "not an object"),
    "NaN": (with_index('{"step": NaN}'), "NaN in place of a number"),
    "an endless number": (with_index('{"a": ' + "9" * 9000 + "}"), "malformed"),
    "an array in the metadata": (
        with_index({"metadata": {"$array": ["|i1", [0], 0]}}),
        "TypeError",
    ),
    "objects": (with_arrays(["|O", [1], 0]), "unknown array type"),
    "past the end": (with_arrays(["<u4", [1 << 40], 0]), "outside the file"),
    "before the start": (with_arrays(["<u4", [1], -4]), "whole numbers"),
    "a length left open": (with_arrays(["<u4", [-1], 0]), "whole numbers"),
    "shared bytes": (with_arrays(["<u4", [16], 0], ["<u4", [16], 0]), "over another"),
    "empty but vast": (with_arrays(["|i1", [1 << 40, 0], 0]), "an empty array"),
    "a bomb": (with_arrays(["|i1", [1 << 33], 0, len(ZEROS)], data=ZEROS), "unpacks to more"),
    "a hidden bomb": (with_arrays(["|i1", [4], 0, len(ZEROS)], data=ZEROS), "outgrows its shape"),
    "too few bytes": (with_arrays(["<u2", [60_000], 0, len(ZEROS)], data=ZEROS), "100000 of its"),
    "many small bombs": (
        with_arrays(
            *[["|i1", [100_000], n * len(ZEROS), len(ZEROS)] for n in range(30)], data=ZEROS * 30
        ),
        "unpacks to more",
    ),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_what_a_file_declares_is_not_trusted(write, monkeypatch, name):
    monkeypatch.setattr(modelfile, "UNPACKED_FLOOR", 1 << 20)
    content, fault = HOSTILE[name]
    with pytest.raises(ModelError, match=fault):
        modelfile.read(write(content))


def test_a_file_is_read_no_further_than_it_declares(write):
    path = write(with_index({}))
    with path.open("r+b") as file:
        file.truncate(1 << 36)
    with pytest.raises(ModelError, match="checksum"):
        modelfile.read(path)


def test_nesting_is_refused_even_where_python_would_overflow_its_stack(write):
    deep = write(with_index("[" * 3_000_000), "deep")
    quoted = write(with_index({"text": '\\"' + "[" * 5000}), "quoted")
    script = (
        "import sys; from treesay.store.modelfile import read; sys.setrecursionlimit(10**8);"
        "print(list(read(sys.argv[1]))); read(sys.argv[2])"
    )
    done = subprocess.run([sys.executable, "-c", script, quoted, deep], capture_output=True)
    assert (done.returncode, done.stdout.strip()) == (1, b"['text']")
    assert b"nested too deeply" in done.stderr


def test_the_checksum_is_read_from_the_header_alone(write, tmp_path):
    modelfile.write(tmp_path / "a", {"n": 1})
    modelfile.write(tmp_path / "b", {"n": 2})
    cut = write((tmp_path / "a").read_bytes()[:56])
    first, second, of_cut = map(modelfile.checksum, [tmp_path / "a", tmp_path / "b", cut])
    assert of_cut == first != second
    with pytest.raises(ModelError, match="not a treesay model"):
        modelfile.checksum(write("some text"))


@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_model_works_or_is_refused(subjects, kind):
    assert {damaged_case(subjects, kind, number) for number in range(25)} == {True, False}


@pytest.mark.parametrize("kind", KINDS)
def test_awkward_input_is_taken(subjects, kind):
    assert sum(awkward_case(subjects, kind, number, most_words=70) for number in range(4)) >= 2


def spoil_paradigms(lexicon):
    lexicon["texts"] = pack_texts(dict.fromkeys(Texts(lexicon["texts"]), "9999\t1\tform"))


def crowd(table):
    table["keys"] = np.arange(1, 1_000_001, dtype=np.uint32)
    table["weights"] = np.ones(1_000_000, np.float16)


def loop_at_no_cost(grammar):
    grammar["unary"] = np.array([[0, 0]], np.uint32)
    grammar["unary_scores"] = np.array([-np.inf], np.float16)


def poison(context):
    for level in context["levels"]:
        level[1] = np.full_like(level[1], np.nan)


FOUND = [
    ("beam", "inflector/lexicon", spoil_paradigms, "IndexError"),
    ("beam", "order", lambda part: part.update(networks=part["networks"] * 9), "16 networks"),
    ("partial", "context/bigrams", poison, "not numbers"),
    ("partial", "labeller/usual", lambda part: part.update(root=["a"] * 500), "too many usual"),
    ("ranker", "", crowd, "too close together"),
    ("ranker", "blends/ranker", lambda part: part.update(ranker=1e308), "absurd weight"),
    ("ranker", "extractor/ngrams", poison, "not numbers"),
    ("ranker", "extractor/grammar", loop_at_no_cost, "not finite"),
    ("ranker", "extractor/grammar", lambda part: part.update(tags=10**6), "too many tags"),
    ("ranker", "extractor/parser", lambda part: part.update(templates=[]), "do not fit"),
    ("ranker", "extractor/counted", lambda part: part.update(lm=["a"] * 999), "many templates"),
    ("parser", "tokeniser", lambda part: part.update(suffixes=[""]), "nested too deeply"),
    ("parser", "tokeniser", lambda part: part.update(multiwords={"a": [""] * 999}), "many words"),
]


@pytest.mark.parametrize(("kind", "where", "change", "fault"), FOUND)
def test_damage_that_would_crash_hang_or_mislead(subjects, tmp_path, kind, where, change, fault):
    part = state = modelfile.read(subjects.path(kind))
    for name in filter(None, where.split("/")):
        part = part[name]
    change(part)
    modelfile.write(tmp_path / "spoilt", state)
    with pytest.raises(ModelError, match=f"spoilt: the model is malformed .*{fault}"):
        subjects.use(kind, tmp_path / "spoilt")


def test_hashes_are_spread_enough_and_a_crowded_part_is_not():
    keys = np.random.default_rng(0).integers(1, 1 << 32, 200_000, np.uint32)
    check_spread(keys)
    keys[:1000] = np.arange(1, 1001)
    with pytest.raises(ValueError, match="too close together"):
        check_spread(keys)


def test_a_caller_s_mistake_is_not_blamed_on_the_file(subjects):
    with pytest.raises(ValueError, match="n must be"):
        treesay.load(subjects.path("beam")).n_best(treesay.Tree([treesay.Word(1, "a", head=0)]), 0)
    with pytest.raises(TypeError, match="not one string"):
        treesay.load_ranker(subjects.path("ranker")).rank("a b")
