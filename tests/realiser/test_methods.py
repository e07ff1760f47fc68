"""The joint method and the two pipelines, with each search."""

import pytest
from notation import rows, tree

import treesay
from treesay.evaluate import evaluate, read_gold

METHODS = ["joint", "order-first", "inflect-first"]


@pytest.mark.parametrize("search", ["beam", "best-first"])
@pytest.mark.parametrize("method", METHODS)
def test_each_system_learns_the_toy_language(toy_with, toy_folder, method, search):
    gold = [s for s in read_gold(toy_folder / "dev.conllu") if "ki" not in s.forms]
    result = evaluate(toy_with(method=method, search=search), gold)
    assert result.order_bleu > 95
    assert result.form_accuracy > 85


@pytest.fixture(scope="module")
def articles(tmp_path_factory):
    """The article goes by the next word, and only the order says which word that is."""
    sentences = []
    for big, colour in [(b, c) for b in ("big", "old", "icy", "wet") for c in ("red", "ash")]:
        for adjectives in ([big, colour], [colour], [big]):
            noun = len(adjectives) + 2
            article = "an" if adjectives[0][0] in "aio" else "a"
            lines = [f"1 {article} a DET _ _ {noun} det"]
            lines += [f"{i} {a} {a} ADJ _ _ {noun} amod" for i, a in enumerate(adjectives, 2)]
            sentences.append(rows(*lines, f"{noun} hat hat NOUN _ _ 0 root"))
    path = tmp_path_factory.mktemp("articles") / "train.conllu"
    path.write_text("".join(sentences * 3))
    return path


@pytest.mark.parametrize("search", ["beam", "best-first"])
@pytest.mark.parametrize("method", METHODS)
def test_only_inflect_first_is_blind_to_the_order(articles, method, search):
    model = treesay.train(articles, method=method, search=search, epochs=4)
    said = [
        model.realise(tree(f"hat/NOUN (det a/DET@-3) (amod old/ADJ@{old}) (amod red/ADJ@{red})"))
        for old, red in [(-2, -1), (-1, -2)]
    ]
    forms = [candidate.tokens[0] for candidate in said]
    assert len(set(forms)) == 1 if method == "inflect-first" else forms == ["an", "a"]


def test_order_first_orders_lemmas_whatever_their_forms_may_be(toy_with, toy_folder):
    """So its score is the same as if every form were pinned to its lemma."""
    model = toy_with(method="order-first", search="beam")
    given = next(treesay.read(toy_folder / "dev.conllu"))
    pins = treesay.Constraints(forms={word.id: word.lemma for word in given.words})
    free, pinned = model.realise(given), model.realise(treesay.Tree(given.words, pins))
    assert (free.order, free.score) == (pinned.order, pytest.approx(pinned.score))
    assert free.tokens != pinned.tokens


def test_an_extended_classifier_sees_the_sound_of_new_words(toy_with, toy_folder):
    gold = list(read_gold(toy_folder / "dev.conllu"))
    plain = toy_with(method="order-first", search="beam")
    extended = toy_with(method="order-first", extended_classifier=True)
    assert evaluate(extended, gold).form_accuracy > evaluate(plain, gold).form_accuracy + 1


def test_the_command_trains_and_uses_another_system(run, toy_folder, tmp_path):
    model, dev = tmp_path / "m", toy_folder / "dev.conllu"
    flags = ["--method", "order-first", "--search", "best-first", "--paper-templates"]
    trained = run("train", toy_folder / "tiny.conllu", "-o", model, "--epochs", 1, *flags)
    assert trained.exit_code == 0
    assert len(run("realise", dev, "-m", model, "--timeout", 0.001).stdout.splitlines()) == 100
    assert "steps:9|" in run("evaluate", dev, "-m", model, "--steps", 9).stdout
    assert "use --steps" in run("realise", dev, "-m", model, "--beam-size", 4).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["realise", "--timeout", 1], "train with --search best-first"),
        (["realise", "x", "--words", "a b"], "takes the place"),
        (["realise", "--words", " "], "at least one word"),
        (["train", "x", "-o", "m", "--partial", "--method", "order-first"], "joint method"),
        (["train", "x", "-o", "m", "--paper-templates"], "best-first"),
        (["train", "x", "-o", "m", "--extended-classifier"], "no classifier"),
        (["train", "x", "y", "-o", "m", "--references", "z"], "once for each"),
    ],
)
def test_options_that_do_not_go_together_are_bad_usage(run, arguments, message):
    result = run(*arguments)
    assert result.exit_code == 2
    assert message in result.stderr


def test_order_first_tells_a_pinned_word_from_its_twin(toy_with):
    model, free = toy_with(method="order-first"), "(obj kor/NOUN/Number=Plur)"
    pinned = free.replace(")", "!kor)")
    twins = [f"sep/VERB {free} {pinned}", f"sep/VERB {pinned} {free}"]
    assert len({model.realise(tree(text)).text for text in twins}) == 1
