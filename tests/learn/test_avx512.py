"""The loops for AVX-512 give exactly what the plain ones do."""

import pytest
from notation import tree

import treesay
from treesay.learn._kernels import allow_avx512

CLAUSE = (
    "glorp/VERB/Tense=Past (nsubj owl/NOUN/Number=Plur|Definite=Def (amod old/ADJ))"
    " (obj egg/NOUN/Definite=Ind) (advmod quietly/ADV) (advmod however/ADV)"
    " (advcl sleep/VERB/Tense=Pres (mark while/SCONJ) (nsubj we/PRON))"
)


def both_ways(work):
    if not allow_avx512(True):
        pytest.skip("the processor has no AVX-512")
    wide = work()
    allow_avx512(False)
    try:
        return wide, work()
    finally:
        allow_avx512(True)


def test_sentences_and_scores_are_the_same():
    wide, plain = both_ways(lambda: treesay.load("en").n_best(tree(CLAUSE), 20, expand=True))
    assert len(wide) == 20
    assert wide == plain


def test_training_gives_the_same_model(toy_folder, tmp_path):
    def trained():
        treesay.train(toy_folder / "tiny.conllu", epochs=1).save(tmp_path / "toy.treesay")
        return (tmp_path / "toy.treesay").read_bytes()

    wide, plain = both_ways(trained)
    assert wide == plain
