"""Trees and candidates that are valid, but that no treebank would have."""

from treesay import Constraints, Tree, Word

SHAPES = ["chain", "star", "hinted star", "random", "forest"]
PARTIAL_SHAPES = ["bag", "half"]

_LEMMAS = ["", " ", "_", "<s>", "</s>", '"', "a b", "İß", "\u0301", "漢字", "😀", "x" * 5000, "3.5"]
_TAGS = ["NOUN", "VERB", "DET", "PUNCT", "_", "", "UNHEARD"]
_FEATS = ["_", "Number=Plur", "Case=Acc,Dat", "|".join(f"F{n}=x" for n in range(80))]
_RELATIONS = ["nsubj", "obj", "det", "conj", "punct", "goeswith", "unheard:of", "_"]


def shaped(shape, size, rng, word=lambda number: (f"w{number}", "NOUN", "_", "_", "obj")):
    """`word` gives each number's lemma, UPOS, XPOS, features and relation."""
    words, hints = [], {}
    for number in range(1, size + 1):
        earlier = rng.randrange(1, number) if number > 1 else 0
        head = {
            "chain": number - 1,
            "random": earlier,
            "forest": rng.choice([0, earlier]),
            "bag": None,
            "half": rng.choice([None, earlier]),
        }.get(shape, min(number - 1, 1))
        *columns, deprel = word(number)
        words.append(Word(number, *columns, head, {0: "root", None: "_"}.get(head, deprel)))
        if shape == "hinted star" and head:
            hints[number] = number // 2 * (-1) ** number
    return Tree(words, Constraints(hints))


def awkward_tree(rng, is_partial, most_words):
    oddness = rng.choice([0.02, 0.5])

    def word(number):
        lemma = rng.choice(_LEMMAS[rng.random() < 0.98 :]) if rng.random() < oddness else None
        lemma = rng.choice(["lo", "de", f"w{number}"]) if lemma is None else lemma
        xpos = rng.choice(["_", f"X{number}"])
        return lemma, rng.choice(_TAGS), xpos, rng.choice(_FEATS), rng.choice(_RELATIONS)

    size = min(rng.choice([1, 2, 3, 8, 20, 70, 130, 320]), most_words)
    return shaped(rng.choice(SHAPES + PARTIAL_SHAPES * is_partial), size, rng, word)


def awkward_text(rng, most_words):
    size = min(rng.choice([0, 1, 2, 9, 61, 81, 101, 250]), most_words)
    pool = rng.choice([_LEMMAS, [".", "!"], ["lo"], ["lo", "de", "mi", "ki", "?", *_LEMMAS]])
    return " ".join(rng.choices(pool, k=size))[:20_000]


def as_conllu(tree):
    """A training sentence, whose order is that of the ids and whose forms are the lemmas."""
    rows = ([w.id, w.lemma, *w[1:], "_", "_"] for w in tree.words)
    return "".join("\t".join(map(str, row)) + "\n" for row in rows) + "\n"
