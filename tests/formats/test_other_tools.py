"""What other programs write: Moses, Stanza, UDPipe, scripts, and treebanks with columns missing."""

import json

import pytest
from notation import rows
from samples import SAMPLES, TREEBANK, trees

import treesay
from treesay import InputError, TreesayWarning
from treesay.compose import read_drafts
from treesay.evaluate import read_gold

KEEP = ("realise", "--keep-order", "--keep-forms")
WORDLESS = rows("# text = _ _", "1 _ _ NOUN NN _ 2 nsubj", "2 _ _ VERB VB _ 0 root")


def test_moses_escapes_are_undone_for_scoring_only(run):
    texts = ["the owl &apos;s nest &#91; &amp;quot; &#93; fell .", "the nest owl &apos;s fell ."]
    plain = ["the owl 's nest [ &quot; ] fell .", "the nest owl 's fell ."]

    def ranked(text):
        result = json.loads(run("rank", "--output", "jsonl", "--explain", input=text).stdout)
        return {c["text"]: c["score"] for c in result["candidates"]}, result["explanation"]

    scores, why = ranked("".join(f"0 ||| {text} ||| f= 0 ||| 0\n" for text in texts))
    wanted, wanted_why = ranked("\n".join(plain))
    assert [scores[text] for text in texts] == [wanted[text] for text in plain]
    assert why["reasons"] == wanted_why["reasons"]


def test_stanzas_offsets_give_the_spaces(run):
    text = rows(
        "1 Yes yes INTJ _ _ 4 discourse _ start_char=0|end_char=3",
        "2 , , PUNCT _ _ 1 punct _ start_char=3|end_char=4",
        "3 ( ( PUNCT _ _ 4 punct _ start_char=5|end_char=6",
        "4-5 don't _ _ _ _ _ _ _ start_char=6|end_char=11",
        "4 do do VERB _ _ 0 root",
        "5 n't not PART _ _ 4 advmod",
        "6 ) ) PUNCT _ _ 4 punct _ start_char=11|end_char=12",
    )
    assert run(*KEEP, input=text).stdout == "Yes, (don't)\n"
    assert "_char" not in run("realise", "--output", "conllu", input=text).stdout


def test_spaces_after_is_kept_with_the_wording(run):
    text = rows(
        r"1 Owls owl NOUN _ _ 4 nsubj _ SpacesBefore=\t|SpacesAfter=\n",
        r"2-3 don't _ _ _ _ _ _ _ SpacesAfter=\s\s",
        "2 do do AUX _ _ 4 aux",
        "3 n't not PART _ _ 4 advmod",
        "4 sleep sleep VERB _ _ 0 root _ SpaceAfter=No",
    )
    assert run(*KEEP, input=text).stdout == "Owls don't  sleep\n"
    assert run(*KEEP, "--output", "conllu", input=text).stdout.endswith(text)
    assert "Spaces" not in run("realise", "--output", "conllu", input=text).stdout


@pytest.mark.parametrize("name", ["conllu", "sr", "conllx", "conll2009"])
def test_an_empty_cell_is_an_underscore(write, name):
    text = SAMPLES[name].text
    lines = [
        "\t".join(c if c != "_" else "" for c in line.split("\t")) for line in text.split("\n")
    ]
    assert trees(write("\n".join(lines))) == trees(write(text))


def test_a_row_that_was_cut_short_is_not_padded(write):
    with pytest.raises(InputError, match="found 8"):
        trees(write("# text = Owls\n1\t\towl\tNOUN\t\t\t0\tro"))


@pytest.mark.parametrize("text", [WORDLESS, WORDLESS.replace("_\tVERB", "go\tVERB")])
def test_a_treebank_without_words_is_refused(run, write, tmp_path, text):
    path = write(text)
    for command in [("train", path, "-o", tmp_path / "model"), ("evaluate", path)]:
        result = run(*command)
        assert (result.exit_code, "the treebank has no words" in result.stderr) == (1, True)


def test_sentences_without_words_are_left_out_but_an_underscore_is_a_word(write):
    text = TREEBANK + WORDLESS + rows("1 _ _ SYM _ _ 0 root")
    with pytest.warns(TreesayWarning, match="left out, 1 in all"):
        assert [s.text for s in read_gold(write(text))] == ["Cafés don't shut.", "Owls hoot", "_"]


def test_a_treebank_without_lemmas_gets_a_note(run, write, tmp_path):
    text = rows("# text = Owls hoot", "1 Owls _ NOUN _ _ 2 nsubj", "2 hoot _ VERB _ _ 0 root")
    result = run("train", write(3 * text), "--epochs", 1, "-o", tmp_path / "model")
    assert (result.exit_code, "most words have no lemma" in result.stderr) == (0, True)


def test_a_lemma_must_be_a_string(write):
    with pytest.raises(InputError, match=":1: the value of 'lemma' must be a string"):
        trees(write('{"lemma": 3.5}'))


def test_an_unknown_tag_in_a_table_of_forms_is_located(run, write):
    table = write("ferry\tNOUN\tNumber=Sing\tferry\nferry\tN\tNumber=Plur\tferrys\n", "forms")
    result = run("inflect", "ferry", "NOUN", "--forms", table)
    assert result.stderr.startswith(f"{table}:2: the model does not know")


@pytest.mark.parametrize(
    "name", [*list(SAMPLES)[: list(SAMPLES).index("sets")], "unimorph", "forms"]
)
def test_every_reader_limits_a_lemmas_length(write, name):
    text, read = SAMPLES[name]
    assert read(write(text.replace("café", "c" * 1999)))
    with pytest.raises(InputError, match=r":\d+: a word has 2,00\d characters"):
        read(write(text.replace("café", "c" * 2001)))


def test_a_form_that_is_kept_has_the_same_limit(write):
    path = write(TREEBANK.replace("Owls", "O" * 2001))
    assert len(list(treesay.read(path))) == 2
    with pytest.raises(InputError, match=":12: a word has 2,001 characters"):
        list(read_drafts(path))
