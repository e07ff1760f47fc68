import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.translate.bleu_score import SmoothingFunction, corpus_bleu
from notation import rows

from treesay import Candidate
from treesay.core.levels import derive_hints, hide
from treesay.core.tree import Sentence
from treesay.evaluate import evaluate, read_gold, report
from treesay.evaluate.metrics import bleu, bleu_statistics

SENTENCE = st.lists(st.sampled_from("abcd"), min_size=1, max_size=9)


@given(st.lists(st.tuples(SENTENCE, SENTENCE), min_size=1, max_size=6))
def test_bleu_is_nltk_s(pairs):
    outputs, references = [a for a, _ in pairs], [[b] for _, b in pairs]
    wanted = corpus_bleu(references, outputs, smoothing_function=SmoothingFunction().method2)
    assert bleu(bleu_statistics(*pair) for pair in pairs) == pytest.approx(100 * wanted)


GOLD = rows(
    "# text = Big owls hunt mice.",
    "1 Big big ADJ JJ _ 2 amod",
    "2 owls owl NOUN NNS Number=Plur 3 nsubj",
    "3 hunt hunt VERB VBP Number=Plur|Tense=Pres 0 root",
    "4 mice mouse NOUN NNS Number=Plur 3 obj _ SpaceAfter=No",
    "5 . . PUNCT . _ 3 punct",
)


class Clumsy:
    """A realiser with one fault of order and one of form."""

    def realise_many(self, trees, jobs, beam_size, expand):
        said = {"owl": "Owls", "big": "big", "hunt": "hunt", "mouse": "mouses", ".": "."}
        for tree in trees:
            order = [[word.lemma for word in tree.words].index(lemma) for lemma in said]
            sentence = Sentence(tree, order, list(said.values()), [True] * 5)
            yield Candidate(sentence.text, 0.0, sentence)

    def knows(self, lemma):
        return lemma != "mouse"

    def forms(self, word):
        return ["mouses", "mice"]


def test_scores_and_the_error_report_name_what_went_wrong(write):
    result = evaluate(Clumsy(), read_gold(write(GOLD)))
    assert (result.form_accuracy, result.exact_match) == (80, 0)
    assert result.order_bleu == pytest.approx(100 * (1 * 3 / 5 * 2 / 4 * 1 / 3) ** 0.25)
    assert result.bleu == pytest.approx(100 * (4 / 5 * 1 / 5 * 1 / 4 * 1 / 3) ** 0.25)
    assert (result.coverage(seen=True), result.coverage(seen=False)) == ((4, 100, 100), (1, 100, 0))
    assert report.misplaced_relations(result.outcomes, 5) == [("amod", 1, 1)]
    assert report.wrong_forms(result.outcomes, 5) == [("mouse", "mouses", "mice", 1)]
    assert report.bleu_by_length(result.outcomes) == [("1-5", 1, result.bleu)]
    [worst] = report.worst_sentences(result.outcomes, 5)
    assert worst.gold.text == "Big owls hunt mice."


def test_hiding_leaves_no_trace_of_order_or_forms(write):
    [gold] = read_gold(write(GOLD.replace("SpaceAfter=No", "pin=mice|lin=+1")))
    tree, positions = hide(gold, "lean", random.Random(0))
    assert (tree.source, tree.constraints.hints, tree.constraints.forms) == (None, {}, {})
    assert list(positions.values()) != [0, 1, 2, 3, 4]
    assert {(word.xpos, word.feats) for word in tree.words if word.upos != "ADJ"} == {
        ("_", feats) for feats in ("Number=Plur", "Tense=Pres", "_")
    }


def test_hints_count_outwards_from_the_head(write):
    relations = ["punct", "compound", "amod", "root", "conj", "punct"]
    text = rows(*(f"{i} w w X _ _ {4 * (i != 4)} {rel}" for i, rel in enumerate(relations, 1)))
    [gold] = read_gold(write(text))
    assert derive_hints(gold, lone_conjuncts=False) == {1: -2, 2: -1, 6: 1}
    assert derive_hints(gold, lone_conjuncts=True) == {1: -2, 2: -1, 5: 1, 6: 2}
