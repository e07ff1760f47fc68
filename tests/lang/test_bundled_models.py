from functools import cache

import pytest
from notation import tree

import treesay
from treesay.store.registry import bundled_models, find_model

load = cache(treesay.load)

PRESENT = "Mood=Ind|Tense=Pres|VerbForm=Fin"
FORMS = [
    "fr aller VERB Number=Sing|Person=3|Tense=Fut ira",
    "fr vieux ADJ Gender=Masc|Number=Sing vieux",
    "fr cœur NOUN Number=Plur cœurs",
    "fr télévision NOUN Gender=Fem télévision",
    "fr actrice NOUN Number=Plur actrices",
    "es abierto ADJ Gender=Fem|Number=Plur abiertas",
    "es zorblar VERB Mood=Ind|Number=Plur|Person=2|Tense=Past zorblasteis",
    "es juez NOUN Number=Plur jueces",
    "es arrepentir VERB Mood=Ind|Number=Sing|Person=1|Tense=Pres arrepiento",
    "it valigia NOUN Number=Plur valigie",
    "it computer NOUN Number=Plur computer",
    "it accorgere VERB Mood=Ind|Number=Sing|Person=1|Tense=Pres accorgo",
    "pt ouvir VERB Mood=Ind|Number=Sing|Person=1|Tense=Pres ouço",
    "pt ler VERB Mood=Ind|Number=Plur|Person=3|Tense=Pres leem",
    "pt presidente NOUN Number=Plur presidentes",
    "de lassen VERB Number=Sing|Person=3|Tense=Past ließ",
    "de Blorpung NOUN Number=Plur Blorpungen",
    "de müssen VERB Number=Sing|Person=3|Tense=Pres muss",
    "de wissen VERB Number=Sing|Person=1|Tense=Pres weiß",
    "de Igelwinterhaus NOUN Case=Dat|Number=Plur Igelwinterhäusern",
    "nl kind NOUN Number=Plur kinderen",
    "nl egelhuis NOUN Number=Plur egelhuizen",
    "nl kopje NOUN Number=Plur kopjes",
]
LEAN_TREES = {
    "fr": (
        f"parler/VERB/{PRESENT} (nsubj nous/PRON) (punct ./PUNCT) "
        "(obl:arg enfant/NOUN/Number=Plur (case à/ADP) (det le/DET))",
        "Nous parlons aux enfants.",
    ),
    "es": (
        f"venir/VERB/{PRESENT} (nsubj niña/NOUN/Number=Plur (det el/DET)) (punct ./PUNCT) "
        "(obl campo/NOUN/Number=Sing (case de/ADP) (det el/DET))",
        "Las niñas vienen del campo.",
    ),
    "it": (
        f"dormire/VERB/{PRESENT} (nsubj zio/NOUN/Number=Plur (det il/DET)) (punct ./PUNCT) "
        "(obl stanza/NOUN/Number=Sing (case in/ADP) (det la/DET))",
        "Gli zii dormono nella stanza.",
    ),
    "pt": (
        f"gostar/VERB/{PRESENT} (nsubj elas/PRON) (punct ./PUNCT) "
        "(obl praia/NOUN/Number=Plur (case de/ADP) (det o/DET))",
        "Elas gostam das praias.",
    ),
    "de": (
        f"wohnen/VERB/{PRESENT} (nsubj Frau/NOUN/Case=Nom|Number=Sing (det der/DET)) "
        "(obl Haus/NOUN/Case=Dat|Number=Sing (case in/ADP) (det der/DET) (amod alt/ADJ)) "
        "(punct ./PUNCT)",
        "Die Frau wohnt im alten Haus.",
    ),
    "nl": (
        f"op_staan/VERB/{PRESENT} (compound:prt op/ADP) (punct ./PUNCT) "
        "(nsubj kind/NOUN/Number=Sing (det het/DET) (amod klein/ADJ))",
        "Het kleine kind staat op.",
    ),
}


@pytest.mark.parametrize("row", FORMS)
def test_a_form_comes_from_the_lexicon(row):
    code, lemma, upos, feats, form = row.split()
    features = dict(feature.split("=") for feature in feats.split("|"))
    assert load(code).inflect(lemma, upos, **features) == form


@pytest.mark.parametrize("code", LEAN_TREES)
def test_a_lean_tree_in_dictionary_form_is_said_without_a_guess(code):
    notation, text = LEAN_TREES[code]
    assert load(code).say(tree(notation), strict=True) == text


@pytest.mark.parametrize("name", bundled_models())
def test_each_bundled_model_has_a_card(name):
    assert f"`{name}`" in find_model(name).with_suffix(".md").read_text("utf-8")
