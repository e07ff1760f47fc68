"""Elision, contraction and enclisis in ordinary trees, whichever forms the search chose."""

import pytest

from treesay import Constraints, Tree, Word
from treesay.core.language import get_language
from treesay.core.tree import Sentence

IMPERATIVE, INFINITIVE = "Mood=Imp|VerbForm=Fin", "VerbForm=Inf"


def spelled(code, text, pins=None):
    """Words are `form/UPOS/deprel`, then `/FEATS`. All depend on the one whose deprel is `root`."""
    cells = [[*word.split("/"), "_"] for word in text.split()]
    root = [row[2] for row in cells].index("root") + 1
    words = [
        Word(i, form, upos, "_", feats, 0 if i == root else root, deprel)
        for i, (form, upos, deprel, feats, *_) in enumerate(cells, 1)
    ]
    language, tree = get_language(code), Tree(words, Constraints(forms=pins or {}))
    order = range(len(words))
    forms = language.postprocess(tree, order, [word.lemma for word in words])
    return language.join(Sentence(tree, order, forms, [True] * len(words))).text


@pytest.mark.parametrize(
    ("code", "words", "text"),
    [
        ("fr", "le/DET/det hiver/NOUN/root", "l'hiver"),
        ("fr", "l'/DET/det hache/NOUN/root/Gender=Fem", "la hache"),
        ("fr", "l'/DET/det yaourt/NOUN/root/Gender=Masc", "le yaourt"),
        ("fr", "ma/DET/det idée/NOUN/root/Gender=Fem", "mon idée"),
        ("fr", "mon/DET/det rue/NOUN/root/Gender=Fem", "ma rue"),
        ("fr", "un/DET/det beau/ADJ/amod arbre/NOUN/root", "un bel arbre"),
        ("fr", "un/DET/det arbre/NOUN/root bel/ADJ/amod", "un arbre beau"),
        ("fr", "à/ADP/case le/DET/det port/NOUN/root", "au port"),
        ("fr", "à/ADP/case le/DET/det hôtel/NOUN/root", "à l'hôtel"),
        ("fr", "de/ADP/mark le/PRON/obj voir/VERB/root", "de le voir"),
        ("fr", "va/VERB/root/VerbForm=Fin il/PRON/nsubj", "va-t-il"),
        ("fr", "prend/VERB/root/VerbForm=Fin -t-elle/PRON/nsubj", "prend-elle"),
        ("fr", "-il/PRON/nsubj va/VERB/root/VerbForm=Fin", "il va"),
        ("fr", f"mets/VERB/root/{IMPERATIVE} le/PRON/obj ici/ADV/advmod", "mets-le ici"),
        ("es", "la/DET/det águila/NOUN/root/Gender=Fem", "el águila"),
        ("es", "el/DET/det arena/NOUN/root/Gender=Fem", "la arena"),
        ("es", "de/ADP/case la/DET/det agua/NOUN/root/Gender=Fem", "del agua"),
        ("es", "y/CCONJ/cc hijo/NOUN/root", "e hijo"),
        ("es", "e/CCONJ/cc hielo/NOUN/root", "y hielo"),
        ("es", "bueno/ADJ/amod día/NOUN/root", "buen día"),
        ("es", f"dar/VERB/root/{INFINITIVE} se/PRON/iobj lo/PRON/obj", "dárselo"),
        ("es", f"oír/VERB/root/{INFINITIVE} lo/PRON/obj", "oírlo"),
        ("es", f"está/VERB/root/{IMPERATIVE} te/PRON/expl", "estate"),
        ("it", "in/ADP/case il/DET/det zaino/NOUN/root", "nello zaino"),
        ("it", "di/ADP/case lo/DET/det anno/NOUN/root/Gender=Masc", "dell'anno"),
        ("it", "gli/DET/det libri/NOUN/root", "i libri"),
        ("it", f"porre/VERB/root/{INFINITIVE} lo/PRON/obj", "porlo"),
        ("it", f"chiamare/VERB/root/{INFINITIVE} me/PRON/obj", "chiamare me"),
        ("pt", "por/ADP/case as/DET/det ruas/NOUN/root", "pelas ruas"),
        ("pt", "de/ADP/mark o/PRON/obj ver/VERB/root", "de o ver"),
        ("pt", f"construir/VERB/root/{INFINITIVE} a/PRON/obj", "construí-la"),
        ("pt", "põem/VERB/root/VerbForm=Fin os/PRON/obj", "põem-nos"),
        ("pt", "daria/VERB/root/Mood=Cnd|VerbForm=Fin lhe/PRON/iobj", "dar-lhe-ia"),
    ],
)
def test_neighbours_settle_the_spelling(code, words, text):
    assert spelled(code, words) == text


def test_a_pinned_form_stays():
    assert spelled("fr", "le/DET/det arbre/NOUN/root", pins={1: "le"}) == "le arbre"


@pytest.mark.parametrize("article", ["le", "l'"])
def test_the_model_chooses_where_spelling_hides_the_sound(article):
    assert spelled("fr", f"{article}/DET/det HCR/PROPN/root").startswith(article)
