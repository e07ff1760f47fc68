"""Commas that hang from the wrong words still go between words."""

from notation import tree

COMMAS = " (punct ,/PUNCT)" * 2
LIST = (
    "buy/VERB/Tense=Past|VerbForm=Fin (nsubj Ann/PROPN) (punct ./PUNCT){} (obj tea/NOUN"
    " (conj milk/NOUN@+1) (conj rice/NOUN@+2) (conj salt/NOUN@+3 (cc and/CCONJ)))"
)


def test_commas_under_the_root_find_their_list(english):
    assert english.realise(tree(LIST.format(COMMAS))).text == "Ann bought tea, milk, rice and salt."


def test_a_comma_with_a_hint_stays_where_it_was_asked_for(english):
    hinted = " (punct ,/PUNCT@+1) (punct ,/PUNCT@+2) (discourse oh/INTJ@-1) (vocative Ann/PROPN@-2)"
    tokens = english.realise(tree(f"yes/INTJ{hinted}")).tokens
    assert tokens == ["Ann", "oh", "yes", ",", ","]


def test_no_comma_is_lost_for_want_of_a_gap(english):
    assert english.realise(tree(f"yes/INTJ (punct ./PUNCT){COMMAS}")).tokens.count(",") == 2
