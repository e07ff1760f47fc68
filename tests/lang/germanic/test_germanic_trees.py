"""The hints, features and forms that the rules give to trees."""

import random

from treesay.core.language import get_language
from treesay.core.tree import Constraints, Tree, Word

FINITE = "Mood=Ind|Tense=Pres|VerbForm=Fin"
BECAUSE = f"""
    bleiben  VERB   {FINITE}                0  root
    wir      PRON   _                       1  nsubj
    rufen    VERB   VerbForm=Part           1  advcl
    weil     SCONJ  _                       3  mark
    haben    AUX    {FINITE}                3  aux
    du       PRON   _                       3  nsubj
    Mann     NOUN   Gender=Masc|Number=Sing 3  obl
    mit      ADP    _                       7  case
    ein      DET    _                       7  det
    alt      ADJ    _                       7  amod
"""


def tree(text, **constraints):
    rows = [line.split() for line in text.strip().splitlines()]
    words = [Word(i, r[0], r[1], "_", r[2], int(r[3]), r[4]) for i, r in enumerate(rows, 1)]
    return Tree(words, Constraints(**constraints))


def test_a_subordinate_clause_gets_its_brackets_and_the_rest_stays_free():
    hints = get_language("de").prepare(tree(BECAUSE)).constraints.hints
    assert hints == {4: -2, 6: -1, 5: 1}


def test_a_noun_without_case_takes_its_prepositions():
    prepared = get_language("de").prepare(tree(BECAUSE))
    assert prepared.constraints.forms[9] == "einem"
    assert prepared.words[9].feats == "Case=Dat|Declension=Mixed|Gender=Masc|Number=Sing"
    assert "Number=Sing|Person=2" in prepared.words[4].feats


def test_a_users_hint_or_form_is_left_alone():
    prepared = get_language("de").prepare(tree(BECAUSE, hints={5: -1}, forms={9: "nem"}))
    assert prepared.constraints.hints == {5: -1}
    assert prepared.constraints.forms[9] == "nem"


def test_a_dutch_verb_cluster_is_left_to_the_model():
    text = BECAUSE.replace("weil", "omdat").replace("du ", "jij").replace("haben", "hebben")
    assert get_language("nl").prepare(tree(text)).constraints.hints == {4: -2, 6: -1}


def test_the_order_of_rows_changes_no_hint():
    given = tree(BECAUSE + "    klug ADJ _ 7 amod", standard=True)
    rng, language = random.Random(0), get_language("de")
    shuffled = [Tree(rng.sample(given.words, 11), given.constraints) for _ in range(10)]
    wanted = language.prepare(given).constraints.hints
    assert len(wanted) == 10
    assert all(language.prepare(other).constraints.hints == wanted for other in shuffled)
