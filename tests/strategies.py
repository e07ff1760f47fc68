"""Random trees. Their words are English, but their shapes need make no sense."""

from hypothesis import strategies as st

from treesay import Constraints, Tree, Word

WORDS = [
    ("a", "DET", "Definite=Ind|PronType=Art", "det"),
    ("the", "DET", "Definite=Def|PronType=Art", "det"),
    ("be", "AUX", "Mood=Ind|Tense=Pres|VerbForm=Fin", "cop"),
    ("not", "PART", "Polarity=Neg", "advmod"),
    ("old", "ADJ", "Degree=Pos", "amod"),
    ("owl", "NOUN", "Number=Sing", "nsubj"),
    ("owl", "NOUN", "Number=Plur", "obj"),
    ("wug", "NOUN", "Number=Plur", "conj"),
    ("zorp", "VERB", "Mood=Ind|Tense=Past|VerbForm=Fin", "advcl"),
    ("what", "PRON", "PronType=Int", "obj"),
    ("with", "ADP", "_", "case"),
    ("so", "ADV", "_", "advmod"),
    (",", "PUNCT", "_", "punct"),
    ("東京", "PROPN", "_", "unknown:label"),
]


@st.composite
def trees(draw, max_words=12, several_roots=False):
    size = draw(st.integers(1, max_words))
    words, hints, pins = [], {}, {}
    for word_id in range(1, size + 1):
        lemma, upos, feats, deprel = draw(st.sampled_from(WORDS))
        head = draw(st.integers(0 if several_roots else 1, word_id - 1)) if word_id > 1 else 0
        words.append(Word(word_id, lemma, upos, "_", feats, head, deprel if head else "root"))
        hint = draw(st.sampled_from([0, 0, 0, 0, -2, -1, 1, 2, 5]))
        if head and hint and all(words[i - 1].head != head or h != hint for i, h in hints.items()):
            hints[word_id] = hint
        if draw(st.integers(0, 9)) == 9:
            pins[word_id] = f"Pin{word_id}"
    return Tree(words, Constraints(hints, pins))


@st.composite
def partial_trees(draw, max_words=12, several_roots=False):
    """Any word may lack its head, its relation or its tags."""
    whole = draw(trees(max_words, several_roots))
    words = []
    for word in whole.words:
        gaps = draw(st.sets(st.sampled_from(["head", "deprel", "upos", "feats"])))
        words.append(word._replace(**{gap: None if gap == "head" else "_" for gap in gaps}))
    hints = {i: hint for i, hint in whole.constraints.hints.items() if words[i - 1].head}
    return Tree(words, Constraints(hints, whole.constraints.forms))


def renumbered(tree, rng):
    """The same tree, with other ids and its rows in another order."""
    ids = dict(enumerate(rng.sample(range(1, 100), len(tree.words)), 1)) | {0: 0, None: None}
    words = [word._replace(id=ids[word.id], head=ids[word.head]) for word in tree.words]
    rng.shuffle(words)
    hints = {ids[i]: hint for i, hint in tree.constraints.hints.items()}
    pins = {ids[i]: pin for i, pin in tree.constraints.forms.items()}
    return Tree(words, Constraints(hints, pins))


def obeys_hints(tree, order):
    """Whether an order of word ids has each head's hinted dependents in their places."""
    place = {word_id: at for at, word_id in enumerate(order)}
    for head in tree.words:
        family = [(0, head.id)] + [
            (tree.constraints.hints[word.id], word.id)
            for word in tree.words
            if word.head == head.id and word.id in tree.constraints.hints
        ]
        places = [place[word_id] for _, word_id in sorted(family)]
        if places != sorted(places):
            return False
    return True
