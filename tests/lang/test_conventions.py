from collections import Counter

import pytest
from notation import rows, tree

from treesay.core.conventions import Conventions, find_conventions
from treesay.core.ud import parse_feats
from treesay.formats.trees.gold import read_gold

PRESENT = "Mood=Ind|Tense=Pres|VerbForm=Fin"
PARTICIPLE = "Tense=Past|VerbForm=Part"


def normalised(code, notation, state=None):
    """Each word's lemma, with its features and its relation."""
    words = find_conventions(code)(state).normalise(tree(notation), lambda *_: {}).words
    return {word.lemma: parse_feats(word.feats) | {"deprel": word.deprel} for word in words}


def entries(table):
    found = {}
    for lemma, form, upos, feats in map(str.split, table.strip().splitlines()):
        found.setdefault((lemma, upos), []).append((feats, form.replace("+", " ")))
    return found


def lookup_in(lexicon):
    return lambda lemma, upos: lexicon.get((lemma, upos), [])


def test_a_language_without_conventions_changes_nothing():
    assert find_conventions("en") is find_conventions(None) is Conventions


@pytest.mark.parametrize(
    ("code", "notation", "lemma", "wanted"),
    [
        ("fr", f"venir/VERB/{PRESENT} (nsubj je/PRON)", "venir", "Number=Sing|Person=1"),
        ("fr", f"venir/VERB/{PRESENT} (nsubj elles/PRON)", "eux", "Gender=Fem|Person=3"),
        ("fr", "x/NOUN (det son/DET/Number[psor]=Plur|Person[psor]=1)", "notre", "deprel=det"),
        ("fr", "x/VERB (obl:mod y/NOUN (flat:name Z/PROPN))", "y", "deprel=obl"),
        (
            "fr",
            f"partir/VERB/{PARTICIPLE} (aux être/AUX/{PRESENT}) "
            "(nsubj Anne/PROPN/Gender=Fem (conj tu/PRON/Gender=Fem (cc et/CCONJ)))",
            "être",
            "Number=Plur|Person=2|deprel=aux:tense",
        ),
        (
            "fr",
            f"dormir/VERB/{PARTICIPLE} (aux:tense avoir/AUX/{PRESENT}) (nsubj elles/PRON)",
            "dormir",
            "Gender=Masc|Number=Sing",
        ),
        (
            "es",
            f"casa/NOUN/Gender=Fem|Number=Plur (acl:relcl caer/VERB/{PRESENT} "
            "(nsubj que/PRON/PronType=Rel))",
            "caer",
            "Number=Plur|Person=3",
        ),
        ("es", "x/NOUN (acl y/VERB (obj que/PRON/PronType=Rel))", "y", "deprel=acl:relcl"),
        ("fr", "pleuvoir/VERB (expl il/PRON)", "lui", "deprel=expl:subj"),
        ("it", "x/NOUN (det la/DET)", "il", "Gender=Fem|Number=Sing"),
        ("pt", "ser/VERB/Mood=Sub|Tense=Past", "ser", "Tense=Imp|VerbForm=Fin"),
        ("pt", "x/NOUN/Gender=Fem (nummod dois/NUM)", "dois", "Gender=Fem"),
        (
            "de",
            "Haus/NOUN/Case=Nom|Gender=Neut|Number=Sing (dep ein/DET) (amod alt/ADJ)",
            "alt",
            "Case=Nom|Declension=Mixed|Gender=Neut",
        ),
        ("de", "x/VERB (xcomp aufstehen/VERB/VerbForm=Inf)", "aufstehen", "InfForm=Zu"),
        ("nl", "x/NOUN/Gender=Neut|Number=Sing (amod groot/ADJ)", "groot", "Declension=Strong"),
        ("nl", "x/NOUN/Number=Plur (amod twee/ADJ)", "tweede", "Declension=Weak"),
        ("nl", "op_staan/VERB (compound:prt op/ADP)", "staan", "deprel=root"),
        ("nl", "op_staan/VERB/VerbForm=Inf", "opstaan", "VerbForm=Inf"),
        ("nl", "regering_leider/NOUN (nmod zee_egel/NOUN)", "regeringsleider", "deprel=root"),
        ("nl", "regering_leider/NOUN (nmod zee_egel/NOUN)", "zee-egel", "deprel=nmod"),
    ],
)
def test_a_tree_comes_to_the_convention(code, notation, lemma, wanted):
    assert normalised(code, notation)[lemma].items() >= parse_feats(wanted).items()


@pytest.mark.parametrize(
    ("code", "subject"),
    [
        ("fr", "(nsubj moitié/NOUN/Number=Sing (nmod x/NOUN/Number=Plur))"),
        ("fr", "(nsubj x/NOUN/Number=Sing (conj y/NOUN/Number=Sing (cc ou/CCONJ)))"),
        ("es", ""),
    ],
)
def test_a_doubtful_agreement_is_left_to_the_model(code, subject):
    assert "Number" not in normalised(code, f"v/VERB/{PRESENT} {subject}")["v"]


def test_training_learns_contractions_and_drops_disfluent_speech(write):
    fluent = rows(
        "1-2 au", "1 à à ADP _ _ 3 case", "2 le le DET _ _ 3 det", "3 lit lit NOUN _ _ 0 root"
    )
    hesitant = rows("1 euh euh INTJ _ _ 2 discourse", "2 lit lit NOUN _ _ 0 root")
    sentences = list(read_gold(write(2 * fluent + hesitant)))
    kind = find_conventions("fr")
    french = kind(kind.learn(sentences, Counter()))
    assert french.syntactic_words(["l’ami", "au", "lit"]) == ["l'", "ami", "à", "le", "lit"]
    assert list(map(french.is_exemplary, sentences)) == [True, True, False]
    assert french.normalise_gold(sentences[0]).text == "Au lit"


def test_a_pronominal_verb_conjugates_like_the_verb_that_accounts_for_its_forms():
    lexicon = entries(f"""
        repartir reparte VERB Mood=Imp
        repartir reparto VERB {PRESENT}
        sentir siente VERB Mood=Imp
        sentir siento VERB {PRESENT}
        arrepentirse arrepiéntete VERB Mood=Imp
    """)
    tidied = find_conventions("es")().tidy(lexicon, [], Counter())
    assert (PRESENT, "arrepiento") in tidied["arrepentir", "VERB"]


def test_german_compounds_and_particles_follow_their_base():
    german = find_conventions("de")()
    lexicon = entries(f"""
        hund hunde NOUN Gender=Masc|Number=Plur
        haus häuser NOUN Gender=Neut|Number=Plur
        laufen laufen VERB VerbForm=Inf
        laufen läuft VERB {PRESENT}
        ablaufen abzulaufen VERB InfForm=Zu|VerbForm=Inf
        ablaufen läuft+ab VERB {PRESENT}
    """)
    lookup = lookup_in(german.tidy(lexicon, [], Counter()))
    assert german.derive("hundehaus", "NOUN", lookup) == [
        ("Gender=Neut|Number=Plur", "hundehäuser")
    ]
    assert german.derive("quarzlhaus", "NOUN", lookup) == []
    assert (PRESENT, "abläuft") in lookup("ablaufen", "VERB")
    assert (PRESENT, "hinaufläuft") in german.derive("hinauflaufen", "VERB", lookup)
    particles = [german.particle(verb, lookup) for verb in ("ablaufen", "hinauflaufen", "laufen")]
    assert particles == ["ab", "hinauf", ""]


@pytest.mark.parametrize(
    ("code", "row", "wanted"),
    [
        ("de", f"müssen muß VERB {PRESENT}", "muss"),
        ("de", "schießen schoß VERB Tense=Past", "schoss"),
        ("de", "lassen ließ VERB Tense=Past", "ließ"),
        ("de", "wissen weiß VERB Tense=Pres", "weiß"),
        ("de", "essen aß VERB Tense=Past", "aß"),
        ("de", "heißen hieß VERB Tense=Past", "hieß"),
        ("de", f"heißen heißt VERB {PRESENT}", "heißt"),
        ("pt", "fazer fazfaze VERB Mood=Imp|Number=Sing", "faz"),
        ("pt", "ouvir ouçooiço VERB Number=Sing|Tense=Pres", "ouço"),
        ("pt", "estar estejam VERB Number=Plur|Person=3|Tense=Pres", "estejam"),
        ("pt", "ver vê VERB Number=Sing|Person=3", "veem"),
        ("pt", "negociar negoceio VERB Person=1", "negocio"),
        ("pt", "odiar odeio VERB Person=1", "odeio"),
        ("fr", "payer paie VERB Person=1\npayer paye VERB Person=1", "paie"),
        ("es", "ser fuera VERB Person=1\nser fuese VERB Person=1", "fuera"),
        ("it", "valigia valige NOUN Number=Plur", "valigie"),
        ("it", "film films NOUN Gender=Masc|Number=Plur", "film"),
    ],
)
def test_a_lexicon_is_corrected(code, row, wanted):
    [entry] = find_conventions(code)().tidy(entries(row), [], Counter()).values()
    assert entry[-1][1] == wanted


def test_training_attaches_a_separator_to_the_unit_that_it_sets_off(write):
    gold = rows(
        "1 Oggi oggi ADV _ _ 7 advmod",
        "2 , , PUNCT _ _ 7 punct",
        "3 Ada Ada PROPN _ _ 7 nsubj",
        "4 , , PUNCT _ _ 3 punct",
        "5 medico medico NOUN _ _ 3 appos",
        "6 , , PUNCT _ _ 7 punct",
        "7 parte partire VERB _ _ 0 root",
        "8 : : PUNCT _ _ 7 punct",
    )
    [sentence] = read_gold(write(gold))
    fixed = find_conventions("it")().normalise_gold(sentence)
    assert [word.head for word in fixed.tree.words if word.upos == "PUNCT"] == [1, 5, 5, 7]
    assert fixed.text == "Oggi, Ada, medico, parte:"


def test_a_rare_quotation_mark_is_placed_as_a_common_one_and_written_as_itself():
    given = tree("x/NOUN (punct »/PUNCT) (punct «/PUNCT)")
    seen = find_conventions("nl")().normalise(given, lambda *_: {})
    assert [word.lemma for word in seen.words] == ["x", '"', '"']
    assert (seen.constraints.hints, seen.constraints.forms) == ({2: 1, 3: -1}, {2: "»", 3: "«"})


def test_dutch_training_pairs_quotation_marks_and_keeps_a_diminutive_apart(write):
    gold = rows(
        "1 Zie zien VERB _ _ 0 root",
        '2 " " PUNCT _ _ 1 punct',
        "3 eitjes ei NOUN _ Number=Plur 1 obj",
        '4 " " PUNCT _ _ 1 punct',
    )
    [sentence] = read_gold(write(gold))
    words = find_conventions("nl")().normalise_gold(sentence).tree.words
    assert [(w.lemma, w.head) for w in words[1:]] == [('"', 3), ("eitje", 1), ('"', 3)]
