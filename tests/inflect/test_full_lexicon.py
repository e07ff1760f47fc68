import pytest
import small_french
from notation import tree

import treesay
from treesay.core.conventions import Conventions
from treesay.core.errors import InputError, TreeError, TreesayWarning
from treesay.formats.resources.lexicons import read_lexicon
from treesay.inflect.full_lexicon import FullLexicon, best_forms

FINITE = "Mood=Ind|Number={}|Person={}|Tense={}|VerbForm=Fin"
LEXICON = f"""
    chat chat NOUN Gender=Masc|Number=Sing
    chat chats NOUN Gender=Masc|Number=Plur
    chat chatte NOUN Gender=Fem|Number=Sing
    chat chattes NOUN Gender=Fem|Number=Plur
    oeil oeil NOUN Gender=Masc|Number=Sing
    oeil oeils NOUN Gender=Masc|Number=Plur
    oeil yeux NOUN Gender=Masc|Number=Plur
    souris souris NOUN Gender=Fem
    tour tour NOUN Number=Sing
    tour tours NOUN Number=Plur
    poète poète NOUN Number=Sing
    poète poètes NOUN Number=Plur
    poète poétesse NOUN Gender=Fem|Number=Sing
    poète poétesses NOUN Gender=Fem|Number=Plur
    page pp. NOUN Gender=Fem|Number=Plur
    page pages NOUN Number=Plur
    nation nation NOUN Gender=Fem|Number=Sing
    ration ration NOUN Gender=Fem|Number=Sing
    station station NOUN Gender=Fem|Number=Sing
    beau bel ADJ Gender=Masc|Number=Sing
    beau beau ADJ Gender=Masc|Number=Sing
    beau belle ADJ Gender=Fem|Number=Sing
    beau belles ADJ Gender=Fem|Number=Plur
    fermer fermé ADJ Gender=Masc|Number=Sing
    fermer fermées ADJ Gender=Fem|Number=Plur
    aller va VERB {FINITE.format("Sing", 3, "Pres")}
    aller vont VERB {FINITE.format("Plur", 3, "Pres")}
    aller ira VERB {FINITE.format("Sing", 3, "Fut")}
    aller irons VERB {FINITE.format("Plur", 1, "Fut")}
"""
TEXT = (
    "Les yeux du chat voient la tour.\n" * 4
    + "Un bel enfant voit la tour.\nUn bel enfant aime la tour.\n"
)


@pytest.fixture(scope="module")
def french(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lexicon")
    table = "".join("\t".join(row.split()) + "\n" for row in LEXICON.strip().splitlines())
    for name, text in {"trees": small_french.treebank(), "table": table, "text": TEXT}.items():
        (folder / name).write_text(text, "utf-8")
    files = {"lexicon": folder / "table", "text": folder / "text"}
    treesay.train(folder / "trees", **files, language="fr", epochs=2).save(folder / "model")
    return treesay.load(folder / "model")


@pytest.mark.parametrize(
    ("lemma", "upos", "features", "form"),
    [
        ("aller", "VERB", {"Tense": "Fut", "Person": "1", "Number": "Plur"}, "irons"),
        ("aller", "VERB", {"Tense": "Fut"}, "ira"),
        ("oeil", "NOUN", {"Number": "Plur"}, "yeux"),
        ("œil", "NOUN", {"Number": "Plur"}, "yeux"),
        ("œil", "NOUN", {}, "œil"),
        ("souris", "NOUN", {"Number": "Plur"}, "souris"),
        ("chat", "NOUN", {"Number": "Plur"}, "chats"),
        ("Chat", "NOUN", {"Number": "Plur", "Gender": "Fem"}, "Chattes"),
        ("chatte", "NOUN", {"Number": "Plur"}, "chattes"),
        ("poète", "NOUN", {"Number": "Plur"}, "poètes"),
        ("page", "NOUN", {"Number": "Plur"}, "pages"),
        ("beau", "ADJ", {}, "beau"),
        ("fermé", "ADJ", {"Number": "Plur", "Gender": "Fem"}, "fermées"),
    ],
)
def test_the_lexicon_decides_a_form(french, lemma, upos, features, form):
    assert french.inflect(lemma, upos, **features) == form


def test_a_noun_has_the_gender_of_the_lexicon_or_the_text_or_the_treebank(french):
    nouns = ["chat", "chatte", "souris", "tour", "projet", "maison"]
    assert list(map(french.inflector.gender, nouns)) == ["Masc", "Fem", "Fem", "Fem", "Masc", "Fem"]


def test_the_search_chooses_among_listed_forms(french):
    said = french.say(
        tree(
            "aller/VERB/Mood=Ind|Tense=Pres|VerbForm=Fin (punct ./PUNCT) "
            "(nsubj oeil/NOUN/Number=Plur (det le/DET/Definite=Def|PronType=Art))"
        )
    )
    assert said == "Les yeux vont."


def test_classes_give_back_every_entry():
    entries = {
        ("go", "VERB"): [("Tense=Past", "went"), ("VerbForm=Ger", "going"), ("_", "go on")],
        ("cat", "NOUN"): [("Number=Plur", "cats")],
        ("bat", "NOUN"): [("Number=Plur", "bats")],
    }
    lexicon = FullLexicon(FullLexicon.build(entries, Conventions()).state(), Conventions())
    assert {key: lexicon.entry(*key) for key in entries} == entries
    assert lexicon.entry("ca", "NOUN") == lexicon.entry("zoo", "NOUN") == []


def test_a_cell_must_not_contradict_the_features():
    entry = [("Degree=Cmp", "migliore"), ("Gender=Fem", "buona"), ("Gender=Masc", "buono")]
    assert best_forms(entry, "Gender=Fem|Number=Sing") == ["buona"]
    assert best_forms(entry, "Degree=Cmp|Gender=Fem") == ["migliore"]
    assert best_forms(entry, "Degree=Abs") == []
    assert best_forms(entry, "_") == ["buono", "buona"]


@pytest.mark.parametrize(
    "table",
    [
        "oeil\tyeux\tNOUN\tNumber=Plur|Gender=Masc\n",
        "lemma\tform\tupos\tfeats\noeil\tyeux\tnoun\tGender=Masc|Number=Plur\n",
        "Form,Lemma,Features,UPOS\r\nyeux,oeil,Gender=Masc|Number=Plur,NOUN\r\n",
    ],
)
def test_a_table_with_ud_features_is_read(write, table):
    assert list(read_lexicon(write(table))) == [("oeil", "yeux", "NOUN", "Gender=Masc|Number=Plur")]


def test_a_short_row_among_ud_rows_is_an_error(write):
    with pytest.raises(InputError, match=r":2: expected a lemma, a form, UPOS and features"):
        list(read_lexicon(write("oeil\tyeux\tNOUN\t_\nchat\tchats\tNOUN\n")))


def sleeper(noun, features="Number=Sing", verb="aller"):
    finite = FINITE.format("Sing", 3, "Pres")
    return tree(
        f"{verb}/VERB/{finite} (nsubj {noun}/{features} (det le/DET/Definite=Def|PronType=Art))"
    )


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        (sleeper("blorpation/NOUN"), "blorpation: the model had to guess the gender Fem"),
        (sleeper("chat/NOUN", verb="blorper"), "blorper: the model had to guess the form"),
        (sleeper("blorp/NOUN", "Gender=Masc|Number=Plur"), "blorp: .* guess the form"),
    ],
)
def test_a_guess_warns_or_if_strict_raises(french, given, fault):
    with pytest.raises(TreeError, match=fault):
        french.say(given, strict=True)
    with pytest.warns(TreesayWarning, match=fault):
        french.say(given)


@pytest.mark.parametrize(
    "given",
    [
        sleeper("souris/NOUN"),
        sleeper("projet/NOUN", "Number=Plur"),
        sleeper("blorp/NOUN", "Gender=Masc|Number=Sing"),
        sleeper("blorp/NOUN", "Number=Plur!blorpx"),
    ],
)
def test_what_is_listed_seen_or_given_is_no_guess(french, given):
    assert french.say(given, strict=True) == french.say(given)


def test_english_minds_a_guess_only_if_strict(english):
    past = "VERB/Mood=Ind|Tense=Past|VerbForm=Fin (nsubj Zorblax/PROPN/Number=Sing)"
    assert english.say(tree(f"outrun/{past}"), strict=True) == "Zorblax outran"
    assert english.say(tree(f"quarzl/{past}")) == "Zorblax quarzled"
    with pytest.raises(TreeError, match="guess the form 'quarzled'"):
        english.say(tree(f"quarzl/{past}"), strict=True)
    own = english.with_forms({("quarzl", "VERB", "Tense=Past"): "blarp"})
    assert own.say(tree(f"quarzl/{past}"), strict=True) == "Zorblax blarp"
