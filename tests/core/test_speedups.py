from treesay import Word
from treesay.core._speedups import DEPREL, FEATS, LEMMA, UPOS, XPOS, column, find_parents


def test_the_kernels_know_where_a_words_fields_are():
    word = Word(id=7, lemma="go", upos="VERB", xpos="VB", feats="Mood=Imp", head=0, deprel="root")
    found = [column((word,), field) for field in (LEMMA, UPOS, XPOS, FEATS, DEPREL)]
    assert found == [["go"], ["VERB"], ["VB"], ["Mood=Imp"], ["root"]]
    assert find_parents((word._replace(id=3, head=7), word)) == (1, -1)
