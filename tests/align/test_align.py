"""Making training sentences from unordered trees and plain references."""

import json
import random

import pytest
from notation import rows, tree

from treesay import InputError, Tree, TreesayWarning, Word
from treesay.align import align
from treesay.core.levels import hide
from treesay.evaluate import read_gold

OWLS = "be/VERB (nsubj owl/NOUN (det the/DET)) (obl barn/NOUN (case in/ADP) (det the/DET))"


def arcs(sentence):
    position = {word.id: at for at, (word, _) in enumerate(sentence.inflected(), 1)}
    return [(form, w.lemma, w.deprel, position.get(w.head)) for w, form in sentence.inflected()]


def test_repeated_words_go_to_their_own_phrases_and_odd_forms_by_elimination():
    [sentence] = align([(tree(OWLS), "In the barn were the owls")]).sentences
    assert [(form, lemma, head) for form, lemma, _, head in arcs(sentence)] == [
        ("In", "in", 3),
        ("the", "the", 3),
        ("barn", "barn", 4),
        ("were", "be", None),
        ("the", "the", 6),
        ("owls", "owl", 4),
    ]


@pytest.mark.parametrize("is_tokenised", [True, False])
def test_a_treebank_s_projective_trees_are_recovered(toy_folder, is_tokenised):
    golds = [s for s in read_gold(toy_folder / "train.conllu") if is_tokenised or not s.multiwords]
    rng = random.Random(0)
    pairs = [
        (hide(g, "full", rng)[0], " ".join(g.forms) if is_tokenised else g.text) for g in golds
    ]
    alignment = align(pairs)
    projective = [gold for gold in golds if "ki" not in gold.forms]
    assert list(map(arcs, alignment.sentences)) == list(map(arcs, projective))
    assert len(alignment.discarded["the arcs would cross"]) == len(golds) - len(projective)
    assert is_tokenised or [s.text for s in alignment.sentences] == [s.text for s in projective]


def test_the_rest_of_the_corpus_settles_what_one_sentence_cannot():
    def pronoun(case, deprel):
        return f"({deprel} he/PRON/Case={case})"

    subject, thing = pronoun("Nom", "nsubj"), pronoun("Acc", "obj")
    pairs = [(tree(f"see/VERB {subject}"), "he sees"), (tree(f"see/VERB {thing}"), "see him")]
    pairs += [
        (tree(f"see/VERB {a} {b}"), "he sees him") for a, b in [(subject, thing), (thing, subject)]
    ]
    for sentence in align(pairs).sentences[2:]:
        assert [word.deprel for word, _ in sentence.inflected()] == ["nsubj", "root", "obj"]


def test_clitics_and_lemmas_with_spaces_are_found_in_plain_text():
    words = [
        Word(1, "go", head=0),
        *(Word(i, lemma, head=1) for i, lemma in enumerate(["do", "not", "New York", "!"], 2)),
    ]
    [sentence] = align([(Tree(words), "New York didn't go!")]).sentences
    assert sentence.text == "New York didn't go!"
    assert [word.lemma for word, _ in sentence.inflected()] == ["New York", "do", "not", "go", "!"]


def test_what_is_discarded_is_counted_by_its_reason():
    references = [
        "the owls were in the barn",
        "the owls were in the barn today",
        "the were owls in the barn",
        "my dog sits up all day",
    ]
    alignment = align((tree(OWLS), reference) for reference in references)
    assert len(alignment.sentences) == 1
    assert [len(trees) for trees in alignment.discarded.values()] == [1, 1, 1]
    assert alignment.summary().startswith("aligned 1 of 4 trees, and discarded 3; 1 as the")


@pytest.mark.parametrize("head_of", [lambda i: i - 1, lambda i: min(i - 1, 1)])
def test_long_sentences_of_one_word_align(head_of):
    words = [Word(i, "ha", head=head_of(i)) for i in range(1, 121)]
    assert len(align([(Tree(words), "ha " * 120)]).sentences) == 1


UNORDERED = ["1 _ hoot VERB _ _ 0 root", "2 _ owl NOUN _ _ 1 nsubj"]
SHARED_TASK = rows("1 hoot _ VERB _ _ 0 root", "2 owl _ NOUN _ _ 1 nsubj")


@pytest.mark.parametrize(
    ("trees", "references"),
    [
        (rows("# text = Owls hoot", *UNORDERED), None),
        (json.dumps({"lemma": "hoot", "text": "Owls hoot", "children": [{"lemma": "owl"}]}), None),
        (rows(*UNORDERED), "Owls hoot\n"),
        (SHARED_TASK, "\nOwls hoot"),
        (SHARED_TASK, "#sent_id = 1\n#text = Owls hoot\n\n"),
    ],
)
def test_pairs_are_read_from_each_kind_of_file(write, trees, references):
    with pytest.warns(TreesayWarning) as notes:
        [gold] = read_gold(write(trees), references=references and write(references, "said.txt"))
    assert [(w.lemma, form) for w, form in gold.inflected()] == [("owl", "Owls"), ("hoot", "hoot")]
    assert "aligned 1 of 1" in str(notes[-1].message)


@pytest.mark.parametrize(
    ("references", "message"),
    [
        ("Owls hoot\nMore\n", "2 sentences, and .* has 1 trees"),
        ("Owls do hoot\n", "aligned 0 of 1"),
    ],
)
def test_references_that_do_not_fit_are_refused(write, references, message):
    with pytest.raises(InputError, match=message):
        list(read_gold(write(rows(*UNORDERED)), references=write(references, "said.txt")))
