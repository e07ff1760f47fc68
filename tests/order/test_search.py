"""The search against enumeration. `sentence_score` shares the features with it, but no search."""

import warnings
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from strategies import obeys_hints, trees

from treesay import Constraints, Realiser, Tree, TreesayWarning, Word
from treesay.order.beam._kernels import best_sentences, sentence_score


@pytest.fixture(scope="module")
def model(english):
    state = english._state
    return Realiser({**state, "order": {**state["order"], "lift_threshold": 1.0}})


def kernel_input(model, tree):
    return model._stages.method.decoder.weights, model._stages.method.entries.words(tree).graph()


def best(model, tree, beam_size, count):
    weights, graph = kernel_input(model, tree)
    return best_sentences(weights, [(graph, True)], beam_size, count)[0][0]


def projective_orders(tree, head):
    dependents = [i for i, parent in enumerate(tree.parents) if parent == head]
    for items in permutations([head, *dependents]):
        choices = [[[i]] if i == head else list(projective_orders(tree, i)) for i in items]
        for phrases in product(*choices):
            yield [i for phrase in phrases for i in phrase]


def every_sentence(model, tree):
    """Each different sequence of forms, with its best score."""
    spellings = [
        [tree.constraints.forms[w.id]] if w.id in tree.constraints.forms else model.forms(w)
        for w in tree.words
    ]
    scores = {}
    for order in projective_orders(tree, 0):
        if obeys_hints(tree, [i + 1 for i in order]):
            for forms in product(*(range(len(spellings[i])) for i in order)):
                score = sentence_score(*kernel_input(model, tree), order, forms)
                text = tuple(spellings[i][form] for i, form in zip(order, forms, strict=True))
                scores[text] = max(score, scores.get(text, score))
    return scores


@settings(max_examples=150)
@given(trees(max_words=5))
def test_a_wide_beam_finds_the_best_sentence(model, tree):
    top = max(every_sentence(model, tree).values())
    assert model.realise(tree, beam_size=10_000).score == pytest.approx(top, abs=1e-3)


@pytest.mark.parametrize("count", [7, 40], ids=["short list", "long list"])
@given(tree=trees(max_words=5))
def test_a_wide_beam_finds_the_n_best_sentences(model, count, tree):
    scores = every_sentence(model, tree)
    found = best(model, tree, 10_000, count)
    assert [score for score, _, _ in found] == pytest.approx(
        sorted(scores.values(), reverse=True)[:count], abs=1e-3
    )
    for score, _, forms in found:
        assert scores[tuple(forms)] == pytest.approx(score, abs=1e-3)


@pytest.mark.parametrize(("beam_size", "count"), [(2, 1), (32, 1), (2, 40)])
@given(tree=trees(max_words=14))
def test_a_narrow_beam_reports_its_sentence_s_true_score(model, beam_size, count, tree):
    score, order, forms = best(model, tree, beam_size, count)[-1]
    words = [tree.words[i] for i in order]
    numbers = [
        0 if word.id in tree.constraints.forms else model.forms(word).index(form)
        for word, form in zip(words, forms, strict=True)
    ]
    direct = sentence_score(*kernel_input(model, tree), order, numbers)
    assert score == pytest.approx(direct, abs=1e-2)


def wide_head(dependents, hints=()):
    words = [Word(i, f"w{i}", "NOUN", "_", "_", 1, "obj") for i in range(2, dependents + 2)]
    return Tree([Word(1, "see", "VERB", "_", "_", 0, "root"), *words], Constraints(dict(hints)))


def test_a_very_wide_head_gives_all_the_sentences_that_are_asked_for(model):
    found = model.n_best(wide_head(200), 300)
    assert len({candidate.text for candidate in found}) == 300
    scores = [candidate.score for candidate in found]
    assert scores == sorted(scores, reverse=True)


def test_a_list_that_a_narrowed_search_leaves_short_has_a_note(model):
    """The last words are fixed, so a wider beam at the end finds no more orders."""
    tree = wide_head(300, {i: i for i in range(2, 292)})
    with pytest.warns(TreesayWarning, match=r"narrowed; it found \d+ of the 500 sentences"):
        assert len(model.n_best(tree, 500)) < 500


def test_a_list_that_holds_all_of_a_wide_heads_sentences_has_no_note(model):
    tree = wide_head(300, {i: i for i in range(2, 302)})
    pinned = Tree(
        tree.words, Constraints(tree.constraints.hints, {w.id: w.lemma for w in tree.words})
    )
    with warnings.catch_warnings(action="error"):
        assert len(model.n_best(pinned, 500)) == 1


@given(tree=trees(max_words=14))
def test_a_search_for_no_score_finds_the_same_sentence(model, tree):
    assert model.sentence(tree) == model.realise(tree).sentence
