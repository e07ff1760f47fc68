"""What a caller gives in Python is taken as meant, or refused as the caller's mistake."""

import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from notation import rows

import treesay
from treesay import CandidateSet, Constraints, Tree, TreeError, Word
from treesay.store.registry import find_model

OWL = Word(1, "owl", "NOUN", "_", "Number=Plur", 2, "nsubj")
HUNT = Word(2, "hunt", "VERB", "_", "Tense=Past|VerbForm=Fin", 0, "root")
TREE = Tree([OWL, HUNT])


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    """A model from a path, which is blamed for failures as a bundled one is not."""
    return treesay.load(shutil.copy(find_model("en"), tmp_path_factory.mktemp("model")))


@pytest.fixture(scope="module")
def ranker():
    return treesay.load_ranker(Path(__file__).parents[1] / "frozen/1/toy.ranker")


@pytest.fixture(params=["new", "changed"])
def make(request, write):
    """Makes a tree from nothing, or as a changed copy of one that was read."""
    [read] = treesay.read(write(rows("1 _ owl NOUN _ _ 2 nsubj", "2 _ hunt VERB _ _ 0 root")))
    if request.param == "new":
        return Tree
    return lambda words, given=read.constraints: replace(read, words=words, constraints=given)


@pytest.mark.parametrize(
    ("fields", "meant"),
    [
        ({"feats": {"Number": "Plur"}}, {}),
        ({"feats": {"Number": "Plur", "Case": None, "Gender": np.nan}}, {}),
        ({"feats": {"Person": 3, "Number": "Plur"}}, {"feats": "Number=Plur|Person=3"}),
        ({"feats": None, "xpos": np.nan}, {"feats": "_"}),
        ({"upos": np.float32("nan"), "deprel": None}, {"upos": "_", "deprel": "_"}),
        ({"id": np.int64(1), "head": np.float64(2), "lemma": np.str_("owl")}, {}),
    ],
)
def test_fields_as_a_table_has_them(model, make, fields, meant):
    said = model.realise(make([OWL._replace(**fields), HUNT]))
    expected = model.realise(Tree([OWL._replace(**meant), HUNT]))
    assert (said, said.sentence.tree.words) == (expected, expected.sentence.tree.words)
    assert model.forms(OWL._replace(**fields)) == model.forms(OWL._replace(**meant))


def test_constraints_as_a_table_has_them(model, make):
    given = Constraints({1.0: np.int64(1), 2: np.nan}, {1: np.str_("owlets"), 2: None}, None)
    assert model.say(make([OWL, HUNT], given)) == "Hunted owlets"
    assert model.say(make([OWL, HUNT], Constraints(order=np.array([2, 1])))) == "Hunted owls"
    assert make([OWL._replace(head=np.nan), HUNT]).parents == (None, -1)


@pytest.mark.parametrize(
    ("fields", "given", "message"),
    [
        ({"lemma": None}, {}, "the lemma is missing"),
        ({"lemma": np.nan}, {}, "the lemma is missing"),
        ({"lemma": 7}, {}, r"the lemma is 7 \(int\); give a string"),
        ({"lemma": "o" * 2001}, {}, "2,001 characters, and the limit is 2,000"),
        ({"id": "1"}, {}, r"the id is '1' \(str\); give a whole number"),
        ({"head": "2"}, {}, "the head is '2'"),
        ({"feats": ["Number=Plur"]}, {}, "feats is"),
        ({"feats": {"Number": "Plur|Case=Acc"}}, {}, "is not one feature"),
        ({}, {"hints": {1: 10**30}}, "an order hint is beyond the limit"),
        ({}, {"hints": {1: 1.5}}, "a hint is 1.5"),
        ({}, {"forms": {1: 5}}, "a pinned form is 5"),
        ({}, {"forms": {1: "o" * 2001}}, "the limit is 2,000"),
    ],
)
def test_a_wrong_field_is_named(model, make, fields, given, message):
    with pytest.raises(TreeError, match=f"word 1: .*{message}"):
        model.realise(make([OWL._replace(**fields), HUNT], Constraints(**given)))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda m: Tree(None), TypeError, "a list of words, not None"),
        (lambda m: Tree([tuple(HUNT)]), TypeError, "a Word, not tuple"),
        (lambda m: Tree([OWL, HUNT], {1: 1}), TypeError, r"Constraints\(hints"),
        (lambda m: Tree([HUNT], Constraints(standard=["no"])), TypeError, "True or False"),
        (lambda m: m.realise([OWL, HUNT]), TypeError, "give a tree, not list"),
        (lambda m: m.realise(TREE, beam_size=2.5), TypeError, "beam_size takes a whole number"),
        (lambda m: m.n_best(TREE, "3"), TypeError, "n takes a whole number, not str"),
        (lambda m: m.explain(TREE, 0), ValueError, "n must be from 1 to"),
        (lambda m: m.realise_many(TREE), TypeError, "takes trees, not Tree"),
        (lambda m: m.realise_many([TREE], None), TypeError, "jobs takes a whole number"),
        (lambda m: list(m.realise_many([None])), TypeError, "give a tree"),
        (lambda m: m.inflect(None, "NOUN"), TreeError, "the lemma is missing"),
        (lambda m: m.inflect("owl", "NOUN", Number=["Plur"]), TreeError, "Number is"),
        (lambda m: m.forms("owl"), TypeError, "a Word, not str"),
        (lambda m: m.knows(b"owl"), TypeError, "a string, not bytes"),
        (lambda m: m.with_forms({"owl": "owlen"}), TreeError, "is not an entry"),
        (lambda m: m.with_forms([]), TypeError, "a dict"),
        (lambda m: m.save(None), TypeError, "a name or a path"),
        (lambda m: treesay.load(m), TypeError, "a name or a path, not Realiser"),
    ],
)
def test_a_realiser_s_arguments(model, call, error, message):
    with pytest.raises(error, match=message):
        call(model)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda r: r.rank("an owl"), TypeError, "a list of sentences, not one string"),
        (lambda r: r.rank(["an owl", np.nan]), TreeError, "candidate 2 is missing"),
        (lambda r: r.rank([["an", "owl"]]), TreeError, r"candidate 1 is .* \(list\)"),
        (lambda r: list(r.rank_sets([["a", "b"]])), TypeError, "a CandidateSet, not list"),
        (lambda r: list(r.rank_sets([CandidateSet(1, "ab")])), TypeError, "a list of sentences"),
        (lambda r: r.rerank(["a", "b"]), TypeError, "that n_best gives, not str"),
        (lambda r: r.explain("a", None), TreeError, "candidate 2 is missing"),
        (lambda r: r.explain("a", "b", [1.0]), TreeError, "one finite number for each"),
        (lambda r: r.explain("a", "b", [1.0, np.nan]), TreeError, "one finite number for each"),
    ],
)
def test_a_ranker_s_arguments(ranker, call, error, message):
    with pytest.raises(error, match=message):
        call(ranker)


def test_numpy_s_arguments_are_as_good_as_python_s(model, ranker):
    best = model.n_best(TREE, np.int64(2), beam_size=np.int32(8))
    assert best == model.n_best(TREE, 2, beam_size=8)
    assert model.inflect(np.str_("be"), "AUX", Tense="Pres", Person=1, Number="Sing") == "am"
    texts = [candidate.text for candidate in best]
    assert ranker.rank(np.array(texts)) == ranker.rank(texts)
    assert ranker.explain(*texts, np.array([1, 2])) == ranker.explain(*texts, [1.0, 2.0])
    assert ranker.rerank(iter(best)) == ranker.rerank(best)
