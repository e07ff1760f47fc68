"""What holds for every tree."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import obeys_hints, renumbered, trees

import treesay
from treesay import Realiser, Tree, TreeError, Word

OTHER_SYSTEMS = [
    {"search": "best-first"},
    {"method": "order-first", "search": "beam"},
    {"method": "inflect-first", "search": "best-first"},
    {"partial": True},
]


@pytest.fixture(scope="module", params=["as trained", "lifting freely", *OTHER_SYSTEMS], ids=str)
def model(request, english, toy_with):
    if request.param == "as trained":
        return english
    if request.param == "lifting freely":
        state = english._state
        return Realiser({**state, "order": {**state["order"], "lift_threshold": 0.001}})
    return toy_with(**request.param)


@given(trees(several_roots=True))
def test_every_word_is_said_once_in_one_of_its_forms(model, tree):
    for candidate in model.n_best(tree, 3):
        assert sorted(candidate.order) == [word.id for word in tree.words]
        for word_id, token in zip(candidate.order, candidate.tokens, strict=True):
            pin = tree.constraints.forms.get(word_id)
            allowed = [pin] if pin else model.forms(tree.words[word_id - 1])
            assert token.lower() in [form.lower() for form in allowed]
        if not candidate.sentence.multiwords or model.knows("the"):
            assert candidate.text.replace(" ", "") == "".join(candidate.tokens)


@given(trees(several_roots=True))
def test_hints_are_obeyed(model, tree):
    for candidate in model.n_best(tree, 5):
        assert obeys_hints(tree, candidate.order)


@given(trees(several_roots=True), st.randoms(use_true_random=False))
def test_row_order_and_ids_carry_no_information(model, tree, rng):
    assert model.n_best(renumbered(tree, rng), 4) == model.n_best(tree, 4)


@given(trees())
def test_n_best_sentences_are_distinct_and_ranked(model, tree):
    best = model.n_best(tree, 8)
    assert len({candidate.text for candidate in best}) == len(best) <= 8
    assert [c.score for c in best] == sorted((c.score for c in best), reverse=True)


@given(st.lists(trees(), max_size=5), st.integers(2, 4))
def test_any_number_of_jobs_gives_the_same_results_in_order(english, some, jobs):
    many = some * 25
    assert list(english.realise_many(many, jobs)) == [english.realise(tree) for tree in many]


def test_the_source_wording_is_not_read(toy, toy_folder, write):
    def stripped(line):
        cells = line.split("\t")
        return "\t".join([cells[0], "x", *cells[2:8], "9:dep", "CorrectForm=y|original_id=1"])

    lines = (toy_folder / "dev.conllu").read_text("utf-8").split("\n")
    bare = [line and stripped(line) for line in lines if not line or line.split("\t")[0].isdigit()]
    results = [
        list(toy.realise_many(treesay.read(path, "conllu")))
        for path in (toy_folder / "dev.conllu", write("\n".join(bare)))
    ]
    assert results[0] == results[1]


@pytest.mark.parametrize("jobs", [1, 2])
def test_realising_is_lazy_and_an_error_comes_after_earlier_results(english, jobs):
    taken = []

    def stream():
        for i in range(10_000):
            taken.append(i)
            yield Tree([Word(1, str(i), "NUM", head=None if i == 40 else 0)])

    results = english.realise_many(stream(), jobs)
    assert [next(results).text for _ in range(40)] == [str(i) for i in range(40)]
    with pytest.raises(TreeError, match="no head"):
        next(results)
    assert len(taken) < 1000


@pytest.mark.parametrize(
    "head_of", [lambda i: i - 1, lambda i: min(i - 1, 1)], ids=["deep", "wide"]
)
def test_extreme_shapes_are_realised_whole(english, head_of):
    words = [Word(i, f"w{i}", "NOUN", head=head_of(i), deprel="nmod") for i in range(1, 1001)]
    assert sorted(english.realise(Tree(words)).order) == list(range(1, 1001))


def test_a_tree_past_the_limit_is_refused(english):
    words = [Word(i, "owl", head=i - 1) for i in range(1, 2002)]
    with pytest.raises(TreeError, match="2001 words, and the limit is 2000"):
        english.realise(Tree(words))
