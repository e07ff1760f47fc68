"""Every reader gives the same result for a file, however it was saved."""

import bz2
import gzip
import io
import json
import lzma
import os
import random
import re
import sys
import unicodedata
import warnings
from pathlib import Path

import pytest
from samples import SAMPLES, TREEBANK, read_leniently, trees

from treesay import InputError, TreesayWarning
from treesay.compose import read_drafts
from treesay.formats.candidates.reader import read_sets
from treesay.formats.text import streams
from treesay.formats.text.lines import read_lines

EXAMPLES = Path(__file__).parents[2] / "examples"
WIDE = ["utf-16-le", "utf-16-be"]

SAVED = {
    "marked": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "crlf-twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    **{f"marked-{name}": lambda text, name=name: f"\ufeff{text}".encode(name) for name in WIDE},
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no-last-line-end": lambda text: text.rstrip().encode(),
    "blank-lines": lambda text: (text.replace("\n\n", "\n \n\t\n\n") + "\n\n").encode(),
    "trailing-space": lambda text: text.replace("\n", " \t \n").encode(),
    "spaces-for-tabs": lambda text: text.replace("\t", " ").encode(),
    "aligned": lambda text: text.expandtabs().encode(),
    "gz": lambda text: gzip.compress(text[:9].encode()) + gzip.compress(text[9:].encode()),
    "xz": lambda text: lzma.compress(text.encode("utf-16"), preset=0) + bytes(4),
    "bz2": lambda text: bz2.compress(text.encode()),
}
JOINED = {
    "marked": lambda text: 2 * text.encode("utf-8-sig"),
    "no-blank-line": lambda text: 2 * (text.rstrip() + "\n").encode("utf-8-sig"),
    "no-line-end": lambda text: 2 * text.rstrip().encode("utf-8-sig"),
    "utf-16": lambda text: 2 * text.rstrip().encode("utf-16"),
}

quiet = pytest.mark.filterwarnings("ignore::treesay.TreesayWarning")


def composed(result):
    """Candidates come back as they were given."""
    return unicodedata.normalize("NFC", repr(result))


@quiet
@pytest.mark.parametrize("name", SAMPLES)
def test_a_file_reads_the_same_however_it_was_saved(write, name):
    text, read = SAMPLES[name]
    wanted = read(write(text))
    for way, save in SAVED.items():
        found = read(write(save(text)))
        is_verbatim = way == "decomposed" and read is SAMPLES["sets"].read
        assert composed(found) == repr(wanted) if is_verbatim else found == wanted, way


@quiet
@pytest.mark.parametrize("name", sorted(set(SAMPLES) - {"arpa", "rules", "forms"}))
def test_joined_files_are_read_one_after_the_other(write, name):
    text, read = SAMPLES[name]
    wanted = 2 * read(write(text))
    for way, save in JOINED.items():
        assert read(write(save(text))) == wanted, way


@quiet
@pytest.mark.parametrize("size", [1, 2, 7])
@pytest.mark.parametrize("name", ["conllu", "conll2009", "json-array", "plain", "openccg"])
def test_it_does_not_matter_where_the_chunks_end(write, monkeypatch, name, size):
    text, read = SAMPLES[name]
    wanted = read(write(text))
    monkeypatch.setattr(streams, "_CHUNK", size)
    for way in ["marked", "crlf-twice", "cr", "notepad", "blank-lines", "gz", "windows-1252"]:
        assert read(write(SAVED[way](text))) == wanted, way


def test_a_mark_inside_a_line_ends_it_with_a_note(write):
    with pytest.warns(TreesayWarning, match=":1: a byte-order mark inside the line"):
        assert list(read_lines(write("a\ufeffb\nc"))) == [(1, "a"), (1, "b"), (2, "c")]


def test_a_heading_starts_a_sentence_where_a_blank_line_was_lost(write):
    assert trees(write(TREEBANK.replace("\n\n", "\n"))) == trees(write(TREEBANK))


def test_comments_keep_their_sentence_over_a_blank_line(write):
    assert trees(write(TREEBANK.replace("\n1\t", "\n\n1\t"))) == trees(write(TREEBANK))


def test_compression_is_told_by_content(write, run):
    assert trees(write(TREEBANK, "plain.gz")) == trees(write(SAVED["xz"](TREEBANK), "xz.gz"))
    packed = run("realise", input=gzip.compress(TREEBANK.encode()))
    assert (
        packed.stdout == run("realise", input=TREEBANK).stdout == "Cafés don't shut.\nOwls hoot\n"
    )


@quiet
@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"owl\nho\0ot\n", ":2: the line holds a zero byte"),
        (b"PK\x03\x04 and so on", "a zip archive or a workbook"),
        (gzip.compress(b"owl\n") + b"hoot\n", "cannot decompress"),
    ],
    ids=range(3),
)
def test_a_binary_file_is_named(write, data, message):
    with pytest.raises(InputError, match=message):
        list(read_lines(write(data)))


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("conllu", trees),
        ("json-array", trees),
        ("pairs", SAMPLES["pairs"].read),
        ("conllu", lambda file: [draft.text for draft in read_drafts(file)]),
    ],
)
def test_an_open_file_reads_as_its_path_does_and_stays_open(write, name, read):
    text = SAMPLES[name].text
    path = Path(write(text))
    with (
        path.open(encoding="utf-8") as textual,
        path.open("rb") as binary,
        path.open("rb", buffering=0) as raw,
        gzip.open(write(SAVED["gz"](text), "packed"), "rt", encoding="utf-8") as packed,
    ):
        in_memory = [
            io.StringIO("\ufeff" + text.replace("\n", "\r\n")),
            io.BytesIO(SAVED["xz"](text)),
        ]
        for file in [textual, binary, raw, packed, *in_memory]:
            assert read(file) == read(path)
            assert not file.closed


def test_an_error_names_the_open_file(write):
    with Path(write("{]", "broken")).open() as file, pytest.raises(InputError, match="broken:1: "):
        trees(file)
    with pytest.raises(InputError, match="<stream>:1: "):
        trees(io.StringIO("{]"))


def test_an_open_pipe_of_text_is_not_read_ahead():
    reading, writing = os.pipe()
    with os.fdopen(reading, encoding="utf-8") as pipe, os.fdopen(writing, "wb", 0) as writer:
        writer.write(TREEBANK.encode())
        assert next(read_leniently(pipe)).id == "one"


class Waiting(io.BytesIO):
    """A pipe whose writer has sent one thing, and now waits for the answer."""

    def read1(self, size=-1):
        data = super().read1(size)
        assert data, "the reader waited for more"
        return data


@pytest.mark.parametrize(
    ("first", "read"),
    [
        *[
            (SAMPLES[name].text.partition("\n\n")[0] + "\n\n", read_leniently)
            for name in ["conllu", "sr", "conllx", "conll2009", "plus"]
        ],
        ("1\towl\t_\tNOUN\t_\t_\t0\troot\t_\t_\n\n", read_leniently),
        ('{"lemma": "owl"}\n', read_leniently),
        ('{"candidates": ["a"]}\n', read_sets),
        ("a\n\n", read_sets),
    ],
)
@pytest.mark.parametrize("way", ["marked", "crlf", "notepad", "gz"])
def test_standard_input_is_not_read_ahead(monkeypatch, first, read, way):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(Waiting(SAVED[way](first))))
    with warnings.catch_warnings(action="ignore"):
        assert not isinstance(next(read("-")), Exception)


def test_a_pipe_of_windows_1252_is_not_read_ahead():
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as pipe, os.fdopen(writing, "wb", 0) as writer:
        answers = read_leniently(pipe)
        for lemma in ["owl", "café", "naïve"]:
            writer.write(f'{{"lemma": "{lemma}"}}\n'.encode("cp1252"))
            with warnings.catch_warnings(action="ignore"):
                assert next(answers).words[0].lemma == lemma


def reordered(path, rng):
    text = path.read_text("utf-8")
    if path.suffix == ".jsonl":

        def shuffled(pairs):
            pairs = [(k, rng.sample(v, len(v)) if isinstance(v, list) else v) for k, v in pairs]
            return dict(rng.sample(pairs, len(pairs)))

        values = [json.loads(line, object_pairs_hook=shuffled) for line in text.splitlines()]
        return "".join(json.dumps(value) + "\n" for value in values)
    if path.suffix == ".csv":
        return re.sub(r'(?m)^("[^"]*"|[^,]*),(.*)$', r"\2,\1", text)
    rows = r"(?m)(?:^(?:\d|\t*[A-Z]+\t).*\n)+"
    return re.sub(rows, lambda m: "".join(rng.sample(r := m[0].splitlines(True), len(r))), text)


@pytest.mark.parametrize(
    "name",
    [
        *["trees.conllu", "parsed.conllu", "parsed-fr.conllu", "trees.jsonl", "trees-2011.txt"],
        *["candidates.jsonl", "pairs.csv"],
    ],
)
def test_copies_of_the_examples_give_identical_output(write, run, name):
    command = "rank" if name in ("candidates.jsonl", "pairs.csv") else "realise"
    text = reordered(EXAMPLES / name, random.Random(0))
    assert text != (EXAMPLES / name).read_text("utf-8")
    copies = [write(save(text), f"{way}-{name}") for way, save in SAVED.items()]
    lines = run(command, EXAMPLES / name, *copies).stdout.splitlines()
    size = len(lines) // (len(copies) + 1)
    assert size
    assert lines == lines[:size] * (len(copies) + 1)
