"""Damaged copies of small files. A reader may refuse one, but only with a `TreesayError`."""

import gzip
import lzma
import os
import pickle
import random
from pathlib import Path

import pytest
from samples import SAMPLES

from treesay import TreeError, TreesayError
from treesay.formats.text.lines import read_chunks
from treesay.formats.trees import conllu
from treesay.formats.trees.blocks import cut
from treesay.formats.trees.rows import split_rows

pytestmark = pytest.mark.filterwarnings("ignore::treesay.TreesayWarning")

ROUNDS = int(os.environ.get("TREESAY_FUZZ_ROUNDS", "150"))
SPLINTERS = [
    *(bytes([byte]) for byte in b'\t\n\r \0#_|=,;:"\\{}[]()<>&-.019\xff\xe9\xc3\x0c\x1c'),
    *(text.encode() for text in ["\ufeff", "\xa0", "\u2028", "\u0301", "²", "٣", "İ", "😀"]),
    *(b"\n\n", b"\t\t", b"  ", b"|||", b"\xff\xfe", b"\xfe\xff", b"9" * 5000, b"1e999", b"NaN"),
    *(b"null", b"true", b"[]", b"{}", b"\\ud800", b"\\n", b"lin=+1", b"pin=", b"SPACE", b"_SP"),
    *(b"ROOT", b"nn", b"tense=past", b"original_id=", b"# global.columns = ", b"# text = x\n"),
]


def mutated(data, rng):
    for _ in range(rng.choice([1, 1, 2, 5])):
        at = rng.randrange(len(data) + 1)
        end, other = at + rng.choice([0, 1, 1, 3, 20]), rng.randrange(len(data) + 1)
        match rng.randrange(6):
            case 0:
                data = data[:at] + data[other : other + rng.randrange(80)] + data[end:]
            case 1:
                data = data[:at] + data[end:] if rng.random() < 0.8 else data[:at]
            case 2:
                data = data[:at] + data[at : end + 5].swapcase() + data[end + 5 :]
            case 3:
                cells = data.split(mark := rng.choice([b"\t", b"\n", b'"', b" "]))
                cells[at % len(cells)] = rng.choice([rng.choice(SPLINTERS), rng.choice(cells)])
                data = mark.join(cells)
            case _:
                data = data[:at] + rng.choice(SPLINTERS) + data[end:]
    return data


def copies(name, path):
    """Writes each damaged copy in turn, and gives its bytes."""
    rng, text = random.Random(name), SAMPLES[name].text
    saved = [text.encode("utf-16"), gzip.compress(text.encode(), mtime=0)]
    saved += [lzma.compress(text.encode(), preset=0), *[text.encode()] * 20]
    for _ in range(ROUNDS):
        Path(path).write_bytes(data := mutated(rng.choice(saved), rng))
        yield data


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_file_is_read_or_refused_with_its_place(name, tmp_path):
    path, refused = tmp_path / "input", []
    for data in copies(name, path):
        try:
            result = SAMPLES[name].read(path)
        except TreesayError as error:
            refused.append(error)
        except Exception as error:
            error.add_note(repr(data))
            raise
        else:
            assert "\\udc" not in repr(result).replace("\\\\", ""), data
    assert 0 < len(refused) < ROUNDS
    assert [e for e in refused if not (e.place.startswith(str(path)) and e.remedy)] == []


def test_a_hint_may_end_in_white_space_that_int_does_not_strip(write):
    path = write(SAMPLES["conllu"].text.replace("lin=+1", "lin=+1\x1c"))
    assert SAMPLES["conllu"].read(path)[0][2].hints == {5: 1}


def outcome(parse, *arguments):
    try:
        tree = parse(*arguments)
    except TreeError as error:
        return str(error)
    return tree and (tree, tree.source._replace(lines=list(tree.source.lines)), tree.parents)


@pytest.mark.parametrize("name", ["conllu", "sr"])
def test_the_quick_reader_agrees_with_the_careful_one(name, tmp_path):
    def careful(block):
        return conllu.parse_tree(split_rows(block), name == "sr")

    path, compared = tmp_path / "input", 0
    for data in copies(name, path):
        try:
            blocks = list(cut("input", read_chunks(path)))
        except TreesayError:
            continue
        for block in pickle.loads(pickle.dumps(blocks)):
            if quick := outcome(conllu.scan_tree, block, name == "sr"):
                compared += 1
                assert quick == outcome(careful, block), data
    assert compared > ROUNDS / 3
