"""Explanations and drawings."""

from xml.etree import ElementTree

import pytest
from hypothesis import given
from notation import tree
from strategies import trees

from treesay import Realiser, Tree, Word


@pytest.fixture(scope="module")
def unlifted(english):
    state = english._state
    return Realiser({**state, "language": None, "order": {**state["order"], "lift_threshold": 1.0}})


@given(trees(max_words=8))
def test_the_reasons_add_up_to_the_lead(unlifted, tree):
    explanation = unlifted.explain(tree, 2)
    if explanation.reasons is not None:
        best, second = explanation.candidates
        total = sum(reason.weight for reason in explanation.reasons)
        assert total == pytest.approx(best.score - second.score, abs=0.02)


def test_the_report_has_the_tree_the_runners_up_and_the_deciding_feature(english):
    report = str(english.explain(tree("owl/NOUN (amod old/ADJ)")))
    assert report.startswith("Old owl\n\nTree\n  root: owl (owl NOUN)\n    amod: Old (old ADJ)\n")
    assert "Owl old\n" in report
    assert (
        "the place of “Old” by its head “owl”" in report.split("first of them\n")[1].splitlines()[0]
    )


def test_another_kind_of_model_lists_its_runners_up_alone(toy_with):
    explanation = toy_with(search="best-first").explain(tree("kor/NOUN (amod bel/ADJ)"))
    assert len(explanation.candidates) > 1
    assert "Only a model with the default search" in str(explanation)


def test_users_text_is_escaped_in_a_drawing(english):
    words = [
        Word(1, "<script>", "X", head=0, deprel="a&b"),
        Word(2, '"\x01', "<X>", head=1, deprel="</text>"),
    ]
    svg = english.realise(Tree(words))._repr_svg_()
    texts = [node.text for node in ElementTree.fromstring(svg) if node.tag.endswith("text")]
    assert {"<script>", "a&b", "</text>", "<X>", r'"\x01'} <= {
        text.lower().replace("<x>", "<X>") for text in texts
    }


def test_the_command_draws_each_tree(run, tmp_path):
    result = run("explain", "--svg", tmp_path / "arcs.svg", input='{"lemma": "a"}\n{"lemma": "b"}')
    assert result.stdout.count("Runners-up") == 2
    titles = [
        ElementTree.parse(tmp_path / name).getroot()[0].text for name in ("arcs.svg", "arcs-2.svg")
    ]
    assert [title.lower() for title in titles] == ["a", "b"]
