import weakref
from dataclasses import astuple

import pytest

from treesay import Constraints, Word
from treesay.core._speedups import (
    DEPREL,
    FEATS,
    HEAD,
    ID,
    LEMMA,
    UPOS,
    XPOS,
    Maker,
    Memo,
    changed_feats,
    column,
    find_parents,
)


def test_the_kernels_know_where_a_words_fields_are():
    word = Word(id=7, lemma="go", upos="VERB", xpos="VB", feats="Mood=Imp", head=0, deprel="root")
    found = [column((word,), field) for field in (ID, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL)]
    assert found == [[7], ["go"], ["VERB"], ["VB"], ["Mood=Imp"], [0], ["root"]]
    assert find_parents((word._replace(id=3, head=7), word)) == (1, -1)


@pytest.mark.parametrize(
    "record", [Word(7, "go", "VERB"), Constraints({1: -1}, {2: "went"}, [2, 1], True, False)]
)
def test_a_maker_gives_what_the_constructor_does(record):
    fields = record if isinstance(record, tuple) else astuple(record)
    made = Maker(type(record))(*fields)
    assert (type(made), made) == (type(record), record)
    with pytest.raises(TypeError, match="fields"):
        Maker(type(record))(*fields[1:])


def test_a_full_memo_still_gives_each_key_its_own_value():
    words = tuple(Word(i, f"w{i % 50}", "X" * (1 + i % 3)) for i in range(500))
    found = Memo("/".join, 4).by_fields(words, (LEMMA, UPOS))
    assert found == [f"{word.lemma}/{word.upos}" for word in words]


def test_a_memo_lets_go_of_its_values():
    memo = Memo(set, 8)
    value = weakref.ref(memo.by_fields((Word(1, "go"),), (LEMMA,))[0])
    assert value() == {"go"}
    del memo
    assert value() is None


def test_features_are_changed_and_taken_away():
    changes = {"Case": None, "Definite": "Def", "Number": "Plur"}
    assert changed_feats("Case=Nom|Number=Sing", changes) == "Definite=Def|Number=Plur"
