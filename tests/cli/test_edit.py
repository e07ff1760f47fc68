"""`treesay edit`. Plain text is parsed by the real `en_core_web_sm`, where it is installed."""

import os
import pty
import subprocess
import sys
from contextlib import suppress
from functools import cache
from types import SimpleNamespace

import pytest
from notation import rows

from treesay.compose.pipelines import open_pipeline
from treesay.formats.text.passages import cut_passages

COMMAND = [sys.executable, "-m", "treesay", "edit"]
OWLS = rows(
    "# text = Owls hunt.",
    "1 Owls owl NOUN NNS Number=Plur 2 nsubj",
    "2 hunt hunt VERB VBP Mood=Ind|Tense=Pres|VerbForm=Fin 0 root _ SpaceAfter=No",
    "3 . . PUNCT . _ 2 punct",
)
TITLE = rows("# text = Owls", "1 Owls owl NOUN NNS Number=Plur 0 root")
BROKEN = rows("# text = Bats fly", "1 Bats bat NOUN _ _ 7 nsubj", "2 fly fly VERB _ _ 0 root")
FRENCH = rows(
    "1 Elle elle PRON _ _ 2 nsubj",
    "2 dort dormir VERB _ Mood=Ind|Tense=Pres|VerbForm=Fin 0 root",
    "3 dans dans ADP _ _ 5 case",
    "4 sa son DET _ _ 5 det",
    "5 chambre chambre NOUN _ _ 2 obl",
)
opened = cache(open_pipeline)


@pytest.fixture
def edit_text(run, monkeypatch):
    pytest.importorskip("en_core_web_sm")
    monkeypatch.setattr("treesay.cli.edit.open_pipeline", opened)
    return lambda text, *flags: run("edit", "--parser", "spacy:en_core_web_sm", *flags, input=text)


@pytest.mark.parametrize(
    ("flags", "text"),
    [
        ("--tense past", "Owls hunted."),
        ("--negate --question", "Do owls not hunt?"),
        ("--perfect --progressive", "Owls have been hunting."),
        ("--modal must", "Owls must hunt."),
    ],
)
def test_conllu_needs_no_parser(run, flags, text):
    result = run("edit", *flags.split(), input=OWLS * 2)
    assert (result.exit_code, result.stdout, result.stderr) == (0, f"{text}\n" * 2, "")


def test_sentences_that_cannot_be_edited_are_kept_and_reported_by_line(run):
    result = run("edit", "--tense", "past", input=TITLE + BROKEN + OWLS)
    assert (result.exit_code, result.stdout) == (0, "Owls\nBats fly\nOwls hunted.\n")
    title, broken, summary = result.stderr.splitlines()
    assert title.startswith("<stdin>:1: kept")
    assert broken.startswith("<stdin>:4: kept 'Bats fly': head 7")
    assert summary == "edited 1 of 3 sentences; 2 could not be edited"


def test_a_malformed_sentence_with_no_text_leaves_an_empty_line(run):
    result = run("edit", "--negate", input=BROKEN.partition("\n")[2] + OWLS)
    assert result.stdout == "\nOwls do not hunt.\n"
    assert result.stderr.startswith("<stdin>:1: no text to keep: head 7")


def test_an_edit_that_changes_nothing_is_reported(run):
    result = run("edit", "--affirm", input=OWLS)
    assert result.stdout == "Owls hunt.\n"
    assert "<stdin>:1: kept 'Owls hunt.': the edit changes nothing" in result.stderr


def test_strict_stops_and_leaves_no_file(run, tmp_path):
    result = run("edit", "--negate", "--strict", "-o", tmp_path / "out", input=OWLS + TITLE)
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert result.stderr.startswith("<stdin>:6: ")


def test_another_language_needs_its_model(run):
    assert "not in the language of -m en" in run("edit", "--negate", input=FRENCH).stderr
    result = run("edit", "--negate", "--tense", "past", "-m", "fr", input=FRENCH)
    assert result.stdout == "Elle n'a pas dormi dans sa chambre\n"


def test_a_modal_that_is_none_stops_the_command(run):
    result = run("edit", "--modal", "banana", input=OWLS * 2)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)


def test_an_edit_that_a_language_lacks_stops_the_command(run):
    result = run("edit", "--passive", "-m", "fr", input=FRENCH * 2)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert "offered only in English" in result.stderr


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        ("", 2, "say what to change"),
        ("--tense soon", 2, "'present', 'past', 'future'"),
        ("--modal can --no-modal", 2, "or else --no-modal"),
        ("--negate --parser en_core_web_sm", 2, "write spacy:en_core_web_sm"),
        ("--negate --encoding klingon", 2, "klingon"),
        ("--negate", 1, "plain text needs a parser; add --parser"),
        ("--negate --parser spacy:en_core_web_lg", 1, "`pip install spacy`"),
        ("--negate --parser stanza:fr", 1, "stanza.download('fr')"),
    ],
)
def test_bad_usage_says_what_to_do(run, monkeypatch, flags, status, message):
    for library in ("spacy", "stanza"):
        monkeypatch.setitem(sys.modules, library, None)
    result = run("edit", *flags.split(), input="Owls hunt.\n")
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


def test_a_missing_pipeline_gives_its_install_command(run):
    pytest.importorskip("spacy")
    result = run("edit", "--negate", "--parser", "spacy:xx_none_sm", input="Owls hunt.")
    assert "`python -m spacy download xx_none_sm`" in result.stderr


def test_stanza_downloads_nothing_and_names_its_missing_models(run, monkeypatch):
    def pipeline(language, download_method="all", **_):
        raise FileNotFoundError if download_method is None else AssertionError

    monkeypatch.setitem(sys.modules, "stanza", SimpleNamespace(Pipeline=pipeline))
    result = run("edit", "--negate", "--parser", "stanza:it", input="Piove.")
    assert "Stanza has no models of it" in result.stderr


def test_an_empty_input_needs_no_parser(run):
    result = run("edit", "--negate", input="")
    assert (result.exit_code, result.output) == (0, "")


@pytest.mark.parametrize(
    "template",
    [
        "",
        " \n\n\t\n",
        "The dog {}.",
        "\ufeffThe dog {}.\r\n\r\nMy  dog\u00a0{}!\r\n",
        "The dog {}.\rThe dog {}.\r",
        "  The old dog that we\n  keep {} and the\n  puppy {}.  Dr.\n  Lee’s dog {}.\n",
        "# Dogs\nThe dog {}\n\n- The dog {}\n2. The dog {}.\n",
        "Notes on dogs\nThe dog {}.\n",
        "```sh\necho the dog is here\n```\nThe dog {}.\n",
    ],
    ids=ascii,
)
def test_all_but_the_edits_is_kept_byte_for_byte(edit_text, template):
    result = edit_text(template.replace("{}", "is asleep").encode(), "--tense", "past")
    assert (result.exit_code, result.stdout_bytes.decode()) == (
        0,
        template.replace("{}", "was asleep"),
    )


def test_a_line_break_survives_the_moving_of_its_phrases(edit_text):
    text = "The ferry leaves the harbour at noon and the captain\nchecks the ropes.\n"
    edited = edit_text(text, "--passive").stdout
    assert edited.count("\n") == 2
    assert " ".join(edited.split()).endswith("the ropes are checked by the captain.")


def test_curly_apostrophes_are_parsed_as_straight_ones_and_kept(edit_text):
    result = edit_text("Tom’s dog isn’t here.", "--tense", "past")
    assert result.stdout == "Tom’s dog wasn’t here."


def test_plain_text_is_reported_by_line(edit_text):
    result = edit_text("It is\nlate. What a day!\n\nWe are tired.\n", "--negate")
    assert result.stdout == "It is\nnot late. What a day!\n\nWe are not tired.\n"
    assert result.stderr.startswith("<stdin>:2: kept")


@pytest.mark.parametrize("encoding", ["iso-8859-2", "utf-16"])
def test_any_encoding_is_written_as_utf_8(edit_text, encoding):
    result = edit_text("Łucja is here.\n".encode(encoding), "--negate", "--encoding", encoding)
    assert result.stdout == "Łucja is not here.\n"


@pytest.mark.parametrize("unit", ["The dog is asleep. ", "word ", "x"])
def test_a_huge_line_is_cut_for_the_parser_and_nothing_is_lost(unit):
    text = unit * 50_000
    passages = [passage.text for passage in cut_passages("", [(1, text)])]
    assert "".join(passages) == text
    assert all(len(passage) <= 20_000 and passage.endswith(unit) for passage in passages)


def test_a_pipe_is_answered_as_it_comes_and_a_closed_one_ends_quietly():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "--tense", "past"], bufsize=0, **pipes) as process:
        process.stdin.write(OWLS.encode())
        assert process.stdout.readline() == b"Owls hunted.\n"
        process.stdout.close()
        process.stdin.write(OWLS.encode())
        assert (process.wait(60), process.stderr.read()) == (1, b"")


@pytest.mark.parametrize(("copies", "has_bar"), [(1, False), (100, True)])
def test_a_long_file_shows_progress_on_a_terminal(write, copies, has_bar):
    ours, theirs = pty.openpty()
    command, shown = [*COMMAND, write(OWLS * copies), "--negate"], b""
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs, env=environment) as edit:
        os.close(theirs)
        with suppress(OSError), os.fdopen(ours, "rb", buffering=0) as terminal:
            while more := terminal.read(4096):
                shown += more
        assert edit.stdout.read() == b"Owls do not hunt.\n" * copies
    assert (b"editing" in shown) is has_bar
