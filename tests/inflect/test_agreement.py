"""Agreement that is learned from a treebank, for lean trees."""

from notation import rows, tree

import treesay
from treesay.evaluate import read_gold
from treesay.inflect.agreement import Agreement, learn_agreement


def sentence(gender, number, auxiliary, participle):
    return rows(
        f"1 n n NOUN _ Gender={gender}|Number={number} 3 nsubj",
        f"2 a {auxiliary} AUX _ Number={number}|Person=3|VerbForm=Fin 3 aux",
        f"3 v v VERB _ {participle}|VerbForm=Part 0 root",
    )


def test_the_table_tells_agreeing_from_a_fixed_form(write):
    values = [(gender, number) for gender in ("Fem", "Masc") for number in ("Sing", "Plur")]
    text = "".join(
        sentence(g, n, "be", f"Gender={g}|Number={n}")
        + sentence(g, n, "have", "Gender=Masc|Number=Sing")
        for g, n in values
    )
    assert learn_agreement(read_gold(write(text))) == {
        "Fin  subject noun": {"Number": "=", "Person": "3"},
        "Part  subject noun aux:be": {"Gender": "=", "Number": "="},
        "Part  subject noun aux:have": {"Gender": "Masc", "Number": "Sing"},
    }


def test_only_lean_words_are_completed(french_path):
    table = {"ADJ conj head noun": {"Gender": "=", "Number": "="}}
    agreement = Agreement(table, treesay.load(french_path).inflector)

    def completed(feats):
        conjunct = f"(conj blanc/ADJ{feats} (cc et/CCONJ))"
        given = tree(f"école/NOUN/Gender=Fem|Number=Plur (amod neuf/ADJ {conjunct})")
        return agreement.complete(given).words[2].feats

    assert completed("") == "Gender=Fem|Number=Plur"
    assert completed("/Number=Sing") == "Number=Sing"
