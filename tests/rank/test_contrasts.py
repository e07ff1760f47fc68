"""Contrast sets, and the features that learn agreement from them."""

import json
import random

import pytest
from click.testing import CliRunner
from toy_language import treebank

import treesay
from treesay import cli
from treesay.evaluate import read_gold
from treesay.experiments.contrasts import contrast_sets
from treesay.experiments.contrasts.faults import Faults
from treesay.experiments.contrasts.original import Original
from treesay.experiments.contrasts.paradigms import Paradigms
from treesay.parse.batch import make_batch
from treesay.parse.morphology import Morphology, learn_morphology, read_listed
from treesay.rank.roles import contexts

FINITE = "Mood=Ind|Number={}|Person=3|Tense={}|VerbForm=Fin"
ENGLISH = f"""
1 These this DET DT Number=Plur|PronType=Dem 2 det
2 dogs dog NOUN NNS Number=Plur 4 nsubj
3 have have AUX VBP {FINITE.format("Plur", "Pres")} 4 aux
4 eaten eat VERB VBN Tense=Past|VerbForm=Part 0 root
5 an a DET DT Definite=Ind|PronType=Art 6 det
6 egg egg NOUN NN Number=Sing 4 obj

1 This this DET DT Number=Sing|PronType=Dem 2 det
2 cat cat NOUN NN Number=Sing 4 nsubj
3 has have AUX VBZ {FINITE.format("Sing", "Pres")} 4 aux
4 jumped jump VERB VBN Tense=Past|VerbForm=Part 0 root

1 Owls owl NOUN NNS Number=Plur 2 nsubj
2 called call VERB VBD {FINITE.format("Plur", "Past")} 0 root
"""


@pytest.fixture
def gold(write):
    lines = (line and "\t".join([*line.split(), "_", "_"]) for line in ENGLISH.splitlines()[1:])
    return list(read_gold(write(("\n".join(lines) + "\n\n") * 10)))


@pytest.mark.parametrize(
    ("kind", "wanted"),
    [
        ("verb_agreement", {"These dogs has eaten an egg"}),
        ("subject", {"These dog have eaten an egg"}),
        ("modifier_agreement", {"This dogs have eaten an egg"}),
        ("modified", {"These dog have eaten an egg", "These dogs have eaten an eggs"}),
        ("irregular_form", {"These dogs have ate an egg"}),
        ("sound", {"These dogs have eaten a egg"}),
        ("verb", {"These dogs have jumped an egg"}),
    ],
)
def test_each_kind_of_fault(english, gold, kind, wanted):
    originals = [Original.of(sentence, english) for sentence in gold]
    faults = Faults(Paradigms(english, originals), originals, random.Random(0))
    copies = (copy for _ in range(20) for copy in getattr(faults, kind)(originals[0]))
    assert set(map(originals[0].text, copies)) == wanted


def test_new_references_still_agree(english, gold):
    references = {candidates.reference for candidates in contrast_sets(english, gold)}
    assert references - {sentence.text for sentence in gold} == {
        "An egg has jumped",
        "These dogs have eaten this egg",
    }


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("contrasts")
    blocks = [f"{block}\n\n" for block in treebank(260, 1).strip().split("\n\n")]
    (folder / "train").write_text("".join(blocks[:200]), "utf-8")
    (folder / "dev").write_text("".join(blocks[200:]), "utf-8")
    arguments = ["symmetric-treebank", str(folder / "train"), "--contrasts", "--epochs", "1"]
    made = CliRunner().invoke(cli.treesay, arguments, catch_exceptions=False)
    (folder / "sets").write_text(made.stdout, "utf-8")
    return folder


def test_a_sentence_is_spelled_as_in_its_treebank(folder):
    sets = [json.loads(line) for line in (folder / "sets").read_text("utf-8").splitlines()]
    assert all(own["reference"] in own["candidates"] for own in sets)
    assert {own["reference"] for own in sets} >= {gold.text for gold in read_gold(folder / "train")}


def test_a_ranker_learns_agreement_and_length_in_an_unknown_language(folder):
    ranker = treesay.train_ranker(folder / "sets", treebank=folder / "train", folds=2)
    assert {"context", "agreement"} <= set(ranker.metadata["settings"]["features"])
    realiser = treesay.train(folder / "train", epochs=1, expand=False)
    originals = [Original.of(gold, realiser) for gold in read_gold(folder / "dev")]
    faults = Faults(Paradigms(realiser, originals), originals, random.Random(0))
    for kind in faults.verb_agreement, faults.cut_off, faults.repeated:
        pairs = [(o.text(o.tokens), o.text(next(kind(o)))) for o in originals]
        assert sum(ranker.rank(pair)[0].text == pair[0] for pair in pairs) > 0.8 * len(pairs)


def test_options_that_would_do_nothing_are_refused(run, folder, write, tmp_path):
    result = run("symmetric-treebank", folder / "train", "--contrasts", "--n-best", 3)
    assert (result.exit_code, "no use for --n-best" in result.stderr) == (2, True)
    options = ["--lexicon", write("go\twent\tV;PST\n"), "--features", "lm", "-o", tmp_path / "r"]
    result = run("train-ranker", folder / "sets", *options)
    assert (result.exit_code, "no feature uses it" in result.stderr) == (1, True)


def test_the_weightier_file_settles_a_quarrel(run, write, tmp_path):
    orders = ["one two", "two one"]
    files = [
        write("better,worse\n" + f"{a},{b}\nup {a},up {b}\n", a) for a, b in (orders, orders[::-1])
    ]
    for weights, wanted in zip([(5, 1), (1, 5)], orders, strict=True):
        options = {"features": "word-ngrams", "back_off": False, "format": "pairs"}
        assert (
            treesay.train_ranker(files, weights=weights, **options).rank(orders)[0].text == wanted
        )
    result = run("train-ranker", *files, "--weight", 1, "-o", tmp_path / "r")
    assert (result.exit_code, "one weight above 0 for each file" in result.stderr) == (2, True)


def tagged_batch(text):
    words, tags = zip(*(word.split("/") for word in text.split()), strict=True)
    batch = make_batch([words])
    batch.columns["upos"] = batch.column([tags])
    return batch


def test_a_form_keeps_its_own_cell_in_any_context(write):
    lexicon = write("bark\tbarks\tVERB\tNumber=Sing\nbark\tbarks\tNOUN\tNumber=Plur\n", "forms.tsv")
    morphology = Morphology(learn_morphology([], read_listed([lexicon], None)))
    batch = tagged_batch("They/PRON barks/VERB loudly/ADV")
    assert morphology.readings("barks") == "NOUN:Number=Plur,VERB:Number=Sing"
    assert batch.sentences(morphology.inflections(batch))[0][:2] == ["they", "VERB:Number=Sing"]


def test_roles_reach_past_another_noun():
    events = contexts(tagged_batch("the/DET keys/NOUN to/ADP that/DET old/ADJ shed/NOUN are/AUX"))
    assert events.describe("subject.word governor.word noun.word", 6) == "keys to shed"
    assert events.describe("determiner.word", 5) == "that"
