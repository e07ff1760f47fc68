"""The bundled model: this tree, this sentence."""

import pytest
from notation import tree

from treesay import Tree, Word

PRESENT = "Mood=Ind|Tense=Pres|VerbForm=Fin"
PAST = "Mood=Ind|Tense=Past|VerbForm=Fin"
STOP = "(punct ./PUNCT)"
THE = "(det the/DET)"


@pytest.mark.parametrize(
    ("notation", "sentence"),
    [
        (
            f"play/VERB/{PRESENT} (obj Elianti/PROPN) {STOP} (nsubj Ms./PROPN (flat Haag/PROPN))",
            "Ms. Haag plays Elianti.",
        ),
        (
            f"play/VERB/{PRESENT} (obj Elianti/PROPN) {STOP}"
            " (nsubj Haag/PROPN (compound Ms./PROPN))",
            "Ms. Haag plays Elianti.",
        ),
        (
            f"friend/NOUN {STOP} (amod honest/ADJ (conj nice/ADJ (cc and/CCONJ))) (det a/DET)"
            f" (cop be/AUX/{PRESENT}) (nsubj John/PROPN)",
            "John is an honest and nice friend.",
        ),
        (
            f"ready/ADJ (cop be/AUX/{PAST}) (nsubj child/NOUN/Number=Plur {THE}) {STOP}",
            "The children were ready.",
        ),
        (
            f"blorf/VERB/{PAST} (nsubj snorch/NOUN/Number=Plur) (obj glaxy/NOUN/Number=Plur)",
            "Snorches blorfed glaxies",
        ),
        (
            f"buy/VERB/{PAST} (nsubj CEO/NOUN/Number=Plur {THE}) (obj iPhone/NOUN/Number=Plur)",
            "The CEOs bought iPhones",
        ),
        ("play/VERB/Tense=Pres (nsubj Kim/PROPN) (obj chess/NOUN)", "Kim plays chess"),
        (
            "eat/VERB/Tense=Past (aux have/AUX/Tense=Pres) (nsubj Kim/PROPN) (obj it/PRON)",
            "Kim has eaten it",
        ),
        (f"win/VERB/{PAST} (nsubj eBay/PROPN) {STOP}", "eBay won."),
        (
            f"know/VERB/VerbForm=Inf (aux do/AUX/{PRESENT}) (advmod not/PART!n't) {STOP}"
            " (nsubj she/PRON/Case=Nom)",
            "She doesn't know.",
        ),
        (
            f"ring/VERB/{PAST} (nsubj phone/NOUN (nmod:poss baker/NOUN {THE} (case 's/PART)))",
            "The baker's phone rang",
        ),
        (
            f'like/VERB/{PRESENT} (nsubj I/PRON/Case=Nom) {STOP} (obj jazz/NOUN (punct "/PUNCT@-1)'
            ' (punct "/PUNCT@+1))',
            'I like "jazz".',
        ),
    ],
)
def test_sentence(english, notation, sentence):
    assert english.realise(tree(notation)).text == sentence


@pytest.mark.parametrize(
    ("article", "honest", "nice", "sentence"),
    [
        ("", "@-2", "@-1", "John is an honest nice friend."),
        ("", "@-1", "@-2", "John is a nice honest friend."),
        ("!an", "", "", "John is an honest nice friend."),
        ("!a", "", "", "John is a nice honest friend."),
    ],
)
def test_order_and_form_steer_each_other(english, article, honest, nice, sentence):
    friend = tree(
        f"friend/NOUN (amod honest/ADJ{honest}) (amod nice/ADJ{nice}) (det a/DET{article})"
        f" (cop be/AUX/{PRESENT}) (nsubj John/PROPN) {STOP}"
    )
    assert english.realise(friend).text == sentence


def test_a_bare_adjective_is_not_compared(english):
    assert english.forms(Word(1, "late", "ADJ")) == ["late"]


def test_a_word_split_in_the_source_is_said_once(english):
    said = english.realise(tree(f"overcharge/VERB/{PAST} (goeswith charged/X) (nsubj Kim/PROPN)"))
    assert said.tokens == ["Kim", "over", "charged"]


@pytest.mark.parametrize(
    "phrase", ["An hour", "A house", "A union", "An uncle", "A European", "An FBI", "A NATO"]
)
def test_the_article_goes_by_sound(english, phrase):
    assert english.realise(tree(f"{phrase.split()[1]}/NOUN (det a/DET)")).text == phrase


def test_the_treebank_s_typos_are_not_offered(english):
    assert english.forms(Word(1, "definitely", "ADV", "RB", "Typo=Yes")) == ["definitely"]
    assert english.forms(Word(1, "receive", "VERB", "VBN", "Tense=Past")) == ["received"]
    negation = english.forms(Word(1, "not", "PART", "RB", "Polarity=Neg"))
    assert "n't" in negation
    assert "nt" not in negation


@pytest.mark.parametrize(("lemma", "past"), [("forsake", "forsook"), ("flee", "fled")])
def test_the_word_list_supplies_irregular_verbs(english, lemma, past):
    said = english.realise(tree(f"{lemma}/VERB/{PAST} (nsubj Kim/PROPN)"))
    assert said.tokens == ["Kim", past]


@pytest.mark.parametrize(
    ("lemma", "upos", "feats", "form"),
    [
        ("better", "ADJ", "Degree=Cmp", "better"),
        ("smoother", "ADJ", "Degree=Sup", "smoothest"),
        ("clever", "ADJ", "Degree=Cmp", "cleverer"),
        ("Americans", "PROPN", "Number=Plur", "Americans"),
        ("oxen", "NOUN", "Number=Plur", "oxen"),
        ("gizmos", "NOUN", "Number=Plur", "gizmos"),
        ("lens", "NOUN", "Number=Plur", "lenses"),
        ("went", "VERB", PAST, "went"),
        ("strolled", "VERB", PAST, "strolled"),
        ("embed", "VERB", PAST, "embedded"),
        ("he", "PRON", "Poss=Yes", "his"),
        ("they", "PRON", "Number=Plur|Person=3|Poss=Yes|PronType=Prs", "their"),
        ("you", "PRON", "Person=2|Poss=Yes|PronType=Prs", "your"),
    ],
)
def test_another_convention_s_lemma_gets_its_form(english, lemma, upos, feats, form):
    assert english.forms(Word(1, lemma, upos, feats=feats))[0] == form


def test_a_clitic_joins_a_word_with_a_space_in_it(english):
    owner = Word(1, "New York", "PROPN", head=3, deprel="nmod:poss")
    words = [owner, Word(2, "'s", "PART", head=1, deprel="case"), Word(3, "port", "NOUN", head=0)]
    assert english.realise(Tree(words)).text == "New York's port"


def test_a_style_holds_for_any_tree(english):
    styled = english.with_style(locale="en_GB", contractions=True)
    trip = tree(f"travel/VERB/VerbForm=Ger (aux be/AUX/{PRESENT}) (nsubj we/PRON/Case=Nom) {STOP}")
    assert styled.realise(trip).text == "We're travelling."


@pytest.mark.parametrize("mark", ["'", '"', "’"])
def test_a_quotation_mark_is_straight_if_its_lemma_is(english, mark):
    quoted = f"go/VERB/{PAST} (nsubj we/PRON) {STOP} (punct {mark}/PUNCT) (punct {mark}/PUNCT)"
    texts = "".join(said.text for said in english.n_best(tree(quoted), 30))
    assert set(texts) & set("‘’“”") == {mark} - set("'\"")
