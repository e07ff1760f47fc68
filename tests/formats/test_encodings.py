"""Bytes into text: what needs no `--encoding`, and that every reader takes one."""

import io
import sys
import warnings

import pytest
from ranking_data import brackets, json_lines, scrambled_sets
from samples import ARPA, SAMPLES, TREEBANK
from toy_language import treebank

import treesay
from treesay import InputError, TreesayWarning
from treesay.cli import treesay as commands
from treesay.compose import read_drafts
from treesay.evaluate import read_gold
from treesay.formats.text import streams
from treesay.formats.text.lines import read_lines
from treesay.lm import read_arpa

pytestmark = pytest.mark.filterwarnings("error::treesay.TreesayWarning")

WESTERN = [
    *["“Größe” – 5 €", "Voilà «\xa0l’été\xa0»… déjà", "informações", "Päätä", "¿Qué? ¡Sí!", "it’s"],
    *["Er sagte „Spaß“ und ging.", "é", "MöBo", "t½", "aquí"],
]
LATE = b"a\n" * 70_000


def lines(data, encoding=None):
    return [line for _, line in read_lines(io.BytesIO(data), encoding)]


@pytest.mark.parametrize("start", [b"", LATE], ids=["early", "late"])
@pytest.mark.parametrize("text", WESTERN)
def test_windows_1252_is_read_with_a_note(text, start):
    with pytest.warns(TreesayWarning, match="not UTF-8.* Windows-1252; pass --encoding"):
        assert lines(start + text.encode("cp1252"))[-1] == text


@pytest.mark.parametrize("size", [1, 3, 100])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_read_with_no_note(monkeypatch, encoding, size):
    monkeypatch.setattr(streams, "_CHUNK", size)
    for text in [*WESTERN, "😊 上海", "한국어 텍스트", "Совы ухают."]:
        assert lines(f"long enough {text}\n{text}".encode(encoding))[-1] == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Řeka teče přes město.", "iso-8859-2"),
        ("JOSÉ’s dog barks.", "cp1252"),
        ("Совы ухают.", "koi8-r"),
        ("ふくろうが鳴く。", "shift_jis"),
        ("Собака", "utf-16-le"),
        ("Owls hoot.", "utf-32"),
    ],
)
def test_a_named_encoding_is_obeyed(run, text, encoding):
    result = run("rank", "--encoding", encoding, input=text.encode(encoding))
    assert (result.stdout, result.stderr) == (text + "\n", "")


@pytest.mark.parametrize(
    ("data", "encoding", "message"),
    [
        ("café\n".encode() + LATE + b"caf\xe9", None, ":70002: byte 0xe9 is not UTF-8"),
        (b"a\ncaf\xe9", "UTF8", ":2: byte 0xe9 is not UTF-8"),
        (b"a\ncaf\xe9", "ascii", ":2: the line is not valid ascii"),
        (b"caf\xe9\n\x81", None, ":2: the line is not valid windows-1252"),
        ("Owls.\n".encode("utf-16")[:-1], None, ":1: the line is not valid utf-16"),
        ("Owls.\n".encode("utf-16-le"), None, ":1: the line holds a zero byte"),
        ("Owls.\n".encode("utf-16-le") * 500, None, "full of zero bytes"),
        ("Owls.\n".encode("utf-16-le"), "utf-16", "BOM"),
        ("Owls.\n".encode("utf-32"), None, ":1: the line holds a zero byte"),
        ("\ufeffa\n".encode("utf-16-le") + "\ufeffb".encode("utf-16-be"), None, ":2: .* utf-16"),
        ("Owls.\n".encode("utf-16") + b"Owls hoot.\r\n", None, ":2: this is UTF-8, .* utf-16"),
        (b"caf\xe9\n" + "a\nnaïve\n".encode(), None, ":3: this is UTF-8, .* windows-1252"),
        (b"caf\xe9\n" + LATE + "it’s".encode(), None, ":70002: this is UTF-8"),
    ],
    ids=range(13),
)
def test_a_failure_to_decode_names_the_option(data, encoding, message):
    with (
        warnings.catch_warnings(action="ignore"),
        pytest.raises(InputError, match=f"{message}.*--encoding"),
    ):
        lines(data, encoding)


def test_windows_1252_may_have_bytes_that_happen_to_be_utf_8():
    with pytest.warns(TreesayWarning, match="Windows-1252"):
        assert lines("\n".join(WESTERN).encode("cp1252")) == WESTERN


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_mark_and_no_zero_byte_gets_a_note(encoding):
    with pytest.warns(TreesayWarning, match="--encoding if it is UTF-16"):
        lines("Собака".encode(encoding))


def test_utf_8_is_read_without_importing_ftfy(monkeypatch):
    monkeypatch.setitem(sys.modules, "ftfy", None)
    assert lines("\n".join(WESTERN).encode("utf-8-sig")) == WESTERN


def test_a_text_file_that_was_opened_in_the_wrong_encoding_is_an_input_error():
    with pytest.raises(InputError, match="cannot decode"):
        next(treesay.read(io.TextIOWrapper(io.BytesIO(b"caf\xe9"), "utf-8")))


@pytest.mark.parametrize("name", ["klingon", "base64", "", "undefined"])
def test_an_unknown_encoding_is_refused(run, write, name):
    with pytest.raises(ValueError, match=f"unknown encoding '{name}'"):
        next(treesay.read(write(TREEBANK), encoding=name))
    result = run("realise", "--encoding", name, input=TREEBANK)
    assert result.exit_code == 2
    assert "unknown encoding" in result.stderr


def test_the_public_readers_take_an_encoding(write):
    def saved(text):
        return write(text.encode("mac-roman"))

    given = {"encoding": "mac-roman"}
    assert next(treesay.read(saved(TREEBANK), **given)).words[0].lemma == "café"
    assert next(read_drafts(saved(TREEBANK), **given)).text == "Cafés don't shut."
    assert next(read_gold(saved(TREEBANK), **given)).text == "Cafés don't shut."
    assert next(treesay.read_sets(saved(SAMPLES["plain"].text), **given)).texts[0] == "Cafés shut."
    assert "café" in read_arpa(saved(ARPA), **given).vocabulary


def test_every_command_that_reads_text_has_the_option():
    names = set(commands.list_commands(None)) - {"download", "info"}
    options = {name: [p.name for p in commands.get_command(None, name).params] for name in names}
    assert [name for name in names if "encoding" not in options[name]] == []


def test_commands_read_all_their_files_in_the_named_encoding(run, write, tmp_path):
    texts = {
        "trees": treebank(12, 1) + TREEBANK,
        "candidates": json_lines(scrambled_sets(12, 1)),
        "phrases": brackets(12, 1),
        "said": "Owls hoot\n" * 14,
        **{name: SAMPLES[name].text for name in ["text", "unimorph", "forms", "arpa", "rules"]},
    }
    # Read in any other way, these are full of zero bytes.
    files = {name: write(text.encode("utf-32-be"), name) for name, text in texts.items()}
    files |= {name: tmp_path / name for name in ["model", "ranker", "parser"]}
    for command in [
        "train {trees} --dev {trees} --text {text} --lexicon {unimorph} --epochs 1 -o {model}",
        "train {trees} --references {said} --epochs 1 -o {model}",
        "realise {trees} --forms {forms} --keep-order",
        "explain {trees} --forms {forms}",
        "inflect go VERB --forms {forms}",
        "evaluate {trees} -m {model}",
        "compare {trees} {said} {said} --samples 1",
        "symmetric-treebank {trees} -m {model}",
        "symmetric-treebank {trees} --folds 2 --epochs 1",
        "train-parser {trees} --text {text} --rules {rules} --iterations 1 -o {parser}",
        "parse {text} -p {parser}",
        "evaluate-parser {trees} -p {parser}",
        "train-ranker {candidates} --treebank {trees} --text {text} --brackets {phrases} "
        "--arpa {arpa} --rules {rules} --folds 2 -o {ranker}",
        "evaluate-ranker {candidates} -r {ranker}",
    ]:
        result = run(*(part.format(**files) for part in command.split()), "--encoding", "utf-32-be")
        assert result.exit_code == 0, (command, result.stderr)


def test_an_arpa_word_may_be_any_bytes(write):
    words = "-3\t\ufeff\n".encode() + b"-3\tna\xefve\n\n\\2"
    data = ARPA.replace("1=4", "1=6").encode().replace(b"\n\\2", words)
    with pytest.warns(TreesayWarning, match="not UTF-8.*--encoding"):
        assert read_arpa(write(data)).score(["café"]) == read_arpa(write(ARPA)).score(["café"])


def test_arpa_may_spell_the_unknown_word_in_capitals(write):
    assert read_arpa(write(ARPA.replace("<unk>", "<UNK>"))).score(["zebra"]) == -2.5
