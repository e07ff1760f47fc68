import math
import random
from collections import Counter

import pytest

from treesay import InputError
from treesay.formats.resources.raw_text import tokenise
from treesay.lm import NgramModel, read_arpa, train_kneser_ney, write_arpa


def corpus(size, seed):
    rng = random.Random(seed)
    return [
        [f"w{int(rng.paretovariate(0.6)) % 90}" for _ in range(rng.randint(0, 8))]
        for _ in range(size)
    ]


TRAIN, HELD_OUT = corpus(500, 0), [*corpus(30, 1), ["w1", "never-seen", "w2"]]


def naive_model(sentences, order):
    """Chen and Goodman's equations, written directly."""
    raw = Counter(
        tuple(padded[i : i + n])
        for padded in (["<s>", *words, "</s>"] for words in sentences)
        for n in range(1, order + 1)
        for i in range(len(padded) - n + 1)
    )
    del raw["<s>",]
    before = Counter(gram[1:] for gram in raw)
    counts = {g: c if len(g) == order or g[0] == "<s>" else before[g] for g, c in raw.items()}
    size = sum(len(gram) == 1 for gram in counts) + 1
    discounts = {}
    for length in range(1, order + 1):
        n = Counter(count for gram, count in counts.items() if len(gram) == length)
        y = n[1] / (n[1] + 2 * n[2])
        discounts[length] = [0] + [k - (k + 1) * y * n[k + 1] / n[k] for k in (1, 2, 3)]
        if min(discounts[length][1:]) <= 0:
            discounts[length] = [0, 0.5, 1, 1.5]

    def probability(word, context):
        lower = probability(word, context[1:]) if context else 1 / size
        after = {gram[-1]: count for gram, count in counts.items() if gram[:-1] == context}
        if not after:
            return lower
        discount = discounts[len(context) + 1]
        own = after.get(word, 0) - discount[min(after.get(word, 0), 3)]
        spare = sum(discount[min(count, 3)] for count in after.values())
        return (own + spare * lower) / sum(after.values())

    return probability


@pytest.mark.parametrize("order", [1, 2, 3])
def test_estimates_match_the_equations(order):
    model, probability = train_kneser_ney(TRAIN, order), naive_model(TRAIN, order)
    for words in HELD_OUT:
        padded = ["<s>", *words, "</s>"]
        wanted = sum(
            math.log10(probability(padded[i], tuple(padded[max(0, i - order + 1) : i])))
            for i in range(1, len(padded))
        )
        assert model.score(words) == pytest.approx(wanted, abs=1e-4)


@pytest.mark.parametrize(("order", "min_count"), [(1, 1), (2, 2), (4, 1), (4, 3), (12, 1)])
@pytest.mark.parametrize("sentences", [TRAIN, [["w1"]]], ids=["corpus", "one word"])
def test_probabilities_sum_to_one(sentences, order, min_count):
    model = train_kneser_ney(sentences, order, min_count)
    for context in [[], ["<s>"], ["w1"], ["w1", "w1", "w2"], ["<s>", "w3"], ["never-seen"]]:
        total = sum(10 ** model.log10_prob(word, context) for word in model.vocabulary)
        assert total == pytest.approx(1, abs=1e-4)


def test_a_model_survives_arpa_and_the_model_file(tmp_path):
    model = train_kneser_ney(TRAIN, 4)
    write_arpa(model, tmp_path / "model.arpa")
    imported, stored = read_arpa(tmp_path / "model.arpa"), NgramModel.from_state(model.state())
    for words in HELD_OUT:
        assert imported.score(words) == pytest.approx(model.score(words), abs=1e-4)
        assert stored.score(words) == pytest.approx(model.score(words), abs=0.1)


ARPA = """A comment.
\\data\\
ngram 1=4
ngram 2=1

\\1-grams:
-99 <s> -0.25
-0.5 owl -0.125
-1 </s>
-2 <unk>

\\2-grams:
-0.0625 <s> owl

\\end\\
"""


def test_an_arpa_file_backs_off_as_the_format_says(write):
    model = read_arpa(write(ARPA))
    assert model.score(["owl"]) == -0.0625 - 0.125 - 1
    assert model.score(["bat"]) == -0.25 - 2 - 1


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("\\data\\", "", "no .data. line"),
        ("\\end\\", "", "ends before"),
        ("1=4", "1=5", ":12: expected one of 5 1-grams"),
        ("1=4", "1=3", r":10: expected .2-grams"),
        ("<s> owl", "<s> bat", ":13: the word 'bat' is not among the unigrams"),
        ("-0.5", "half", ":8: expected"),
    ],
)
def test_a_bad_arpa_file_is_located(write, old, new, fault):
    with pytest.raises(InputError, match=fault):
        read_arpa(write(ARPA.replace(old, new)))


def test_raw_text_is_tokenised():
    assert tokenise("It cost 1 @,@ 200 (well @-@ spent).") == [
        *["It", "cost", "1,200", "(", "well", "-", "spent", ")", "."]
    ]
    assert tokenise("हिन्दी भाषा।") == ["हिन्दी", "भाषा", "।"]
