import pytest
from notation import rows

from treesay.core.orthography import CaseRules
from treesay.finish.finisher import Finisher, learn_finisher
from treesay.finish.multiwords import Multiwords
from treesay.formats.trees.gold import read_gold


@pytest.fixture
def sentence(write):
    """From words separated by a space, or by `^` where the text has none."""

    def sentence(text):
        lines = []
        for i, word in enumerate(text.replace("^", "^ ").split(), 1):
            form, misc = word.rstrip("^"), "SpaceAfter=No" if word[-1] == "^" else "_"
            upos = "X" if form.isalpha() else "PUNCT"
            lines.append(f"{i} {form} {form.lower()} {upos} _ _ {min(i - 1, 1)} dep _ {misc}")
        return next(read_gold(write(rows(*lines))))

    return sentence


@pytest.mark.parametrize(
    ("seen", "wanted"),
    [
        (["我^看^書^。", "他^喝^茶^。"], "貓^吃^魚^。"),
        (["Il dit : « oui » !", "Tu viens^, non ?"], "Elle rit^, dit : « bon » ?"),
        (['We saw "^it^" go^.', 'Say "^no^" and "^yes^"^.'], 'A "^b^" c "^d^" e "^f^"^.'),
        (['Kim said^: "^Go home^"', 'We cried^: "^Stop it^"'], 'Ann sang^: "^Come back^"'),
        (["all quiet here^.", "nobody came^."], "small letters^."),
        (["¿^Vienes hoy^?", "Sí^."], "¿^Comes pan^?"),
    ],
)
def test_spacing_and_capitals_are_learned(sentence, seen, wanted):
    rules = CaseRules({})
    finisher = Finisher(learn_finisher([sentence(text) for text in seen] * 10, rules, 0), rules)
    gold = sentence(wanted)
    finished = finisher.finish(gold.tree, gold.order, [form.lower() for form in gold.forms])
    assert finished.text == wanted.replace("^", "")


MULTIWORDS = Multiwords.learn(
    [
        (["de", "le"], ["ADP", "DET"], "du"),
        (["dando", "le"], ["VERB", "PRON"], "dándole"),
        (["hablando", "le"], ["VERB", "PRON"], "hablándole"),
        (["decir", "le"], ["VERB", "PRON"], "decirle"),
        (["contar", "me"], ["VERB", "PRON"], "contarme"),
        (["wa", "kitab"], ["CCONJ", "NOUN"], "wakitab"),
        (["wa", "madina"], ["CCONJ", "NOUN"], "wamadina"),
    ]
)


@pytest.mark.parametrize(
    ("words", "upos", "token"),
    [
        ("de le", "ADP DET", "du"),
        ("cantando le", "VERB PRON", "cantándole"),
        ("pedir le", "VERB PRON", "pedirle"),
        ("pedir me le", "VERB PRON PRON", "pedirmele"),
        ("wa qalam", "CCONJ NOUN", "waqalam"),
        ("en un", "ADP DET", None),
    ],
)
def test_multiword_tokens_on_seen_and_unseen_hosts(words, upos, token):
    assert MULTIWORDS.fuse(words.split(), upos.split()) == token
