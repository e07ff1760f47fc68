"""The parsers' kernels against enumeration, and the parsers on the toy language."""

import functools
import itertools
import json
import math

import conllu
import numpy as np
import pytest
from ranking_data import brackets, sentences, without_trees
from toy_language import treebank

from treesay import InputError
from treesay.formats.resources.penn_brackets import read_brackets
from treesay.formats.resources.tagged import Tagged
from treesay.lm.classes import Classes, induce_classes
from treesay.lm.conditional import Conditional, learn_conditional
from treesay.parse._charts import MAX_DMV_WORDS, Cky, DmvChart, Eisner
from treesay.parse.annotator import Annotator, learn_annotator
from treesay.parse.arcs import Forest
from treesay.parse.batch import make_batch
from treesay.parse.constituency.parser import ConstituencyParser, learn_grammar
from treesay.parse.dependency.supervised import BuiltinParser, learn_builtin
from treesay.parse.dmv.model import load_parser
from treesay.parse.dmv.rules import find_rules
from treesay.parse.tokeniser import Tokeniser, learn_tokeniser


def projective_trees(n):
    """Heads from 0, with -1 for the one root."""

    def under(heads, word, ancestor):
        for _ in range(n):
            if word in (ancestor, -1):
                break
            word = heads[word]
        return word == ancestor

    for heads in itertools.product(range(-1, n), repeat=n):
        if heads.count(-1) == 1 and all(under(heads, word, -1) for word in range(n)):
            spans = [(h, range(min(h, d), max(h, d))) for d, h in enumerate(heads) if h >= 0]
            if all(under(heads, word, head) for head, between in spans for word in between):
                yield heads


def valence_events(tags, heads, subtags):
    for head, (tag, z) in enumerate(zip(tags, subtags, strict=True)):
        yield "emit", (head, z)
        if heads[head] < 0:
            yield "root", (tag, z)
        for side, others in enumerate([range(head - 1, -1, -1), range(head + 1, len(tags))]):
            deps = [dep for dep in others if heads[dep] == head]
            for valence, dep in enumerate(deps):
                yield "attach", (tag, side, tags[dep], min(valence, 2), z, subtags[dep])
                yield "reach", abs(dep - head)
            yield "stop", (tag, side, min(len(deps), 2), z)


@pytest.mark.parametrize(("n", "k"), [(1, 1), (1, 3), (2, 2), (3, 3), (4, 2), (5, 1), (5, 2)])
def test_inside_outside_and_viterbi_agree_with_enumeration(n, k):
    rng = np.random.default_rng(10 * n + k)
    shapes = {"root": (3, k), "stop": (3, 2, 3, k), "attach": (3, 2, 3, 3, k, k), "emit": (n, k)}
    tables = {name: rng.random(shape) for name, shape in {**shapes, "reach": MAX_DMV_WORDS}.items()}
    tags = rng.integers(3, size=n).astype(np.int32)
    counts = {name: np.zeros_like(table) for name, table in tables.items()}
    total, best = 0, (0, None)
    for heads in projective_trees(n):
        for subtags in itertools.product(range(k), repeat=n):
            events = list(valence_events(tags, heads, subtags))
            weight = math.prod(tables[name][index] for name, index in events)
            total, best = total + weight, max(best, (weight, heads))
            for name, index in events:
                counts[name][index] += weight
    chart = DmvChart(tables["root"], tables["stop"], tables["attach"], tables["reach"])
    given = tags, tables["emit"], np.array([0, n], np.longlong)
    logs, *expected = chart.expect(*given)
    assert logs[0] == pytest.approx(math.log(total))
    for name, found in zip(shapes, expected, strict=True):
        assert found == pytest.approx(counts[name] / total)
    logs, heads = chart.parse(*given)
    assert (logs[0], tuple(heads)) == (pytest.approx(math.log(total)), best[1])


def mix(state, value):
    state = (state * 0xD6E8FEB86659FD93 + value + 1) * 0x9E3779B97F4A7C15 % 2**64
    return state ^ state >> 32


def naive_tree_score(weights, halves, tags, heads):
    """Rows count from 1, and row 0 is the root."""

    def place(name, *values):
        key = 0
        for character in name:
            key = mix(key, ord(character))
        key = mix(mix((key + values[0]) % 2**64, values[1]), values[2]) if name else values[0]
        return (key >> 32) * (len(weights) - 130) >> 32

    places = []
    for dep, head in enumerate(heads, 1):
        right, length = dep > head, abs(dep - head)
        band = min(length, 4) + (length > 5) if head else 0
        for upper, lower in zip(halves[head][0], halves[dep][1], strict=True):
            start = place("", mix(upper, lower + right))
            places += [start, start + 1 + band]
        between = range(min(head, dep) + 1, max(head, dep))
        start = place("between", right, tags[head], tags[dep])
        places += [start + tag for tag in {tags[word] for word in between}]
        if head:
            siblings = [word for word in between if heads[word - 1] == head]
            previous = 1 + tags[siblings[-1 if right else 0]] if siblings else 0
            places.append(place("siblings", right, tags[head], tags[dep]) + previous)
    return sum(weights[places])


@pytest.mark.parametrize("seed", range(10))
def test_the_supervised_search_finds_the_best_tree(seed):
    rng, n = np.random.default_rng(seed), 1 + seed % 5
    weights = rng.normal(size=5000).astype(np.float32)
    halves = rng.integers(2**32, size=(n + 1, 2, 2)).astype(np.uint64)
    tags = rng.integers(4, size=n + 1).astype(np.int32)
    trees = [[head + 1 for head in heads] for heads in projective_trees(n)]
    best = max((naive_tree_score(weights, halves.tolist(), tags.tolist(), t), t) for t in trees)
    heads, scores = Eisner(weights).parse(halves, tags, np.array([[0, 1, n]], np.longlong))
    assert (scores[0], heads[1:].tolist()) == (pytest.approx(best[0], abs=1e-4), best[1])


@pytest.mark.parametrize("seed", range(5))
def test_cky_finds_the_best_derivation(seed):
    rng = np.random.default_rng(seed)
    binary = np.array(list(itertools.product(range(3), repeat=3)), np.int32)
    unary = np.array([[0, 1], [1, 2]], np.int32)
    scores = [-rng.exponential(2, len(rules)).astype(np.float32) for rules in (binary, unary)]
    words = -rng.exponential(2, (4, 2)).astype(np.float32)

    @functools.cache
    def best(symbol, first, end):
        options = [words[first, symbol]] if end == first + 1 and symbol < 2 else []
        if symbol:
            options.append(scores[1][symbol - 1] + best(symbol - 1, first, end))
        for (right, left, parent), score in zip(binary, scores[0], strict=True):
            for middle in range(first + 1, end) if parent == symbol else ():
                options.append(score + best(left, first, middle) + best(right, middle, end))
        return max(options)

    cky = Cky(binary, scores[0], unary, scores[1], np.zeros(3, np.float32))
    assert cky.parse(words, 2, 1000)[0] == pytest.approx(best(2, 0, 4), abs=1e-4)


def test_kernels_refuse_what_does_not_fit():
    chart = DmvChart(
        np.ones((1, 1)), np.ones((1, 2, 3, 1)), np.ones((1, 2, 1, 3, 1, 1)), np.ones(80)
    )
    with pytest.raises(ValueError, match="do not fit"):
        chart.parse(np.array([1], np.int32), np.ones((1, 1)), np.array([0, 1], np.longlong))
    spans = np.array([[0, 1, 5]], np.longlong)
    with pytest.raises(ValueError, match="do not fit"):
        Eisner(np.zeros(2000, np.float32)).parse(
            np.zeros((2, 2, 1), "u8"), np.zeros(2, "i4"), spans
        )


def test_the_tagger_and_the_supervised_parser_generalise():
    train, test = sentences(300, 1), sentences(100, 2)
    text = [[word.lower() for word in sentence.words] for sentence in train]
    annotator = Annotator(learn_annotator(text, train, 0))
    parser = BuiltinParser(learn_builtin(annotator, train, 0))
    batch = annotator.annotate([sentence.words for sentence in test])
    forest, relations, _ = parser.parse(batch)
    found = batch.sentences(batch.columns["upos"]), forest.trees(), batch.sentences(relations)
    for field, guesses in zip(("upos", "heads", "deprels"), found, strict=True):
        gold = np.concatenate([getattr(sentence, field) for sentence in test])
        assert (np.concatenate(guesses) == gold).mean() > 0.9


def test_the_grammar_brackets_a_new_sentence_and_finds_its_heads(write):
    parser = ConstituencyParser(learn_grammar(list(read_brackets(write(brackets(300, 1))))))
    words = ["lo", "kamotlar", "bel", "lo", "pirek", "tamokuz", "."]
    tree, score = parser.parse(words)
    (clause,) = tree.children
    assert [(c.label, c.first, c.end) for c in clause.children] == [
        ("NP", 0, 3),
        ("NP", 3, 5),
        ("VERB", 5, 6),
        ("PUNCT", 6, 7),
    ]
    assert (clause.head, clause.children[0].head, clause.children[0].functional_head) == (5, 1, 0)
    assert score > parser.parse(words[::-1])[1]
    assert parser.parse(words * 20)[0].end == 140


def test_arcs_know_their_siblings_and_edges():
    batch = make_batch([["a", "b", "c", "d", "e"]])
    forest = Forest.of(batch, [[3, 3, 0, 5, 3]])
    template = "side head.word sib.word dep.word first.word size"
    assert [forest.arcs.describe(template, at) for at in range(5)] == [
        "left c b a a 1",
        "left c - b b 1",
        "right <s> - c a 5-6",
        "left e - d d 1",
        "right c - e d 2",
    ]
    assert len(forest.choices.sentence_of) == 5 + 2 * 5


@pytest.mark.parametrize("prune", [False, True])
def test_a_conditional_model_sums_to_one(prune):
    text = [sentence.words for sentence in sentences(100, 1)]
    chain = "this.word | this-1.word this-2.word"
    model = Conditional(learn_conditional(chain, make_batch(text).windows(), prune))
    words = sorted({word.lower() for sentence in text for word in sentence} | {"unseen"})
    for context in (["de", "lo"], ["never", "met"]):
        events = make_batch([[*context, word] for word in words]).windows()
        assert (10 ** model.log10_probs(events)[0, 2::3]).sum() == pytest.approx(1, abs=0.06)


def test_induced_classes_put_words_with_the_same_neighbours_together():
    kinds = [["a", "the", "no"], ["cat", "dog", "owl"], ["ran", "sat", "ate"]]
    text = list(itertools.product(*kinds))
    classes = Classes(induce_classes(text, 3))
    assert [len({classes.name(word) for word in kind}) for kind in kinds] == [1, 1, 1]
    assert len({classes.name(kind[0]) for kind in kinds}) == 3


@pytest.mark.parametrize(
    ("raw", "tokens"),
    [
        ('"Yes," Mr. Li said (twice)...', '" Yes , " Mr. Li said ( twice ) ...'),
        ("Zoe doesn’t pay $3.50 at l'auberge.", "Zoe does n’t pay $ 3.50 at l' auberge ."),
        ("Du pain, well-known", "De le pain , well - known"),
        ("see www.a-b.org/x--now", "see www.a-b.org/x -- now"),
        ("我们喜欢iPhone手机。", "我们 喜 欢 iPhone 手 机 。"),
    ],
)
def test_raw_text_is_split_as_the_treebank_is_and_tokens_stay(raw, tokens):
    example = Tagged(["Mr.", "x", "-", "n't", "l'", "我们"], multiwords=[("du", ["de", "le"])])
    tokenise = Tokeniser(learn_tokeniser([example] * 5))
    assert tokenise(raw) == tokenise(tokens) == tokens.split()


@pytest.fixture
def trained(run, write, tmp_path):
    def trained(*options):
        tagged = write(without_trees(treebank(300, 1)), "tagged.conllu")
        assert run("train-parser", tagged, "-o", tmp_path / "p", *options).exit_code == 0
        return tmp_path / "p"

    return trained


def test_the_rules_steer_the_unsupervised_parser(run, write, trained):
    gold = write(treebank(100, 2), "gold.conllu")

    def directed(*options):
        printed = run("evaluate-parser", gold, "-p", trained(*options), "--json").stdout
        return json.loads(printed)["directed"]

    contrary = write("ROOT -> NOUN\nDET -> NOUN\nADP -> DET\nNOUN -> VERB\nADJ -> NOUN", "rules")
    assert directed() > 75
    assert directed("--rules", contrary) < 35


def test_the_expected_share_of_arcs_under_rules_is_raised_to_the_threshold(trained, write):
    rules = write("ROOT -> NOUN\nNOUN -> DET ADJ VERB ADP\nVERB -> NOUN", "rules")
    free, bound = (
        load_parser(trained("--rules", rules, "--threshold", wanted)).metadata["rule_share"]
        for wanted in (0, 0.8)
    )
    assert free < 0.7
    assert bound >= 0.795


def test_parse_writes_a_tree_for_any_line(run, trained):
    lines = ["Lo kamot l'irek tamoka.", "?!", "lo kamot " * 100]
    parsed = conllu.parse(run("parse", "-p", trained(), input="\n".join(lines)).stdout)
    assert [word["head"] for word in parsed[0]] == [2, 5, 4, 5, 0, 5]
    assert [[word["head"] for word in tree].count(0) for tree in parsed] == [1, 1, 1]
    assert [len(tree) for tree in parsed] == [6, 2, 200]


def test_a_parser_is_learned_from_raw_text_alone(run, write, tmp_path):
    text = write("".join(" ".join(s.words) + "\n" for s in sentences(200, 1)), "text.txt")
    assert run("train-parser", "--text", text, "-o", tmp_path / "p").exit_code == 0
    (tree,) = conllu.parse(run("parse", "-p", tmp_path / "p", input="lo kamot tamoka .").stdout)
    assert [word["xpos"][0] for word in tree] == ["C", "C", "C", "P"]
    refused = run("train-parser", "--text", text, "--rules", "ud", "-o", tmp_path / "p")
    assert (refused.exit_code, "no rule applies" in refused.stderr) == (1, True)


def test_rule_files(write):
    rules = find_rules(write("# mine\nVERB → NOUN, PRON  # arguments\n\nLEAF -> DET\n"))
    assert (rules.arcs, rules.leaves) == ({("VERB", "NOUN"), ("VERB", "PRON")}, {"DET"})
    as_in_the_paper = {(h, d) for h, d in find_rules("naseem").arcs if "PROPN" not in (h, d)}
    assert len(as_in_the_paper) == 13
    with pytest.raises(InputError, match=r":2: 'VERB NOUN' is not a rule"):
        find_rules(write("ROOT -> VERB\nVERB NOUN\n"))


@pytest.mark.parametrize(("unsplit", "tokens"), [([], ["ko", "o'z"]), (["so'z"], ["koo'z"])])
def test_a_clitic_with_an_inner_apostrophe_is_known_by_never_being_left_on(unsplit, tokens):
    state = learn_tokeniser([Tagged(["o'z", *unsplit])] * 5)
    assert Tokeniser(state)("koo'z") == tokens
