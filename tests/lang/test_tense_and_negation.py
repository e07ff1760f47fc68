"""`transform` in the six languages besides English.

Each file in `data/transforms` has parses, in the notation of `parses.py`. Under each are switches,
with the model-labelled text that they give.
"""

from functools import cache
from itertools import permutations
from pathlib import Path

import pytest
from parses import draft

import treesay
from treesay import TreeError, TreesayWarning
from treesay.compose import Draft, clause, from_spacy, noun, prep

SWITCHES = {
    **{tense: {"tense": tense} for tense in ("present", "past", "future")},
    "negated": {"negated": True},
    "affirmed": {"negated": False},
}
load = cache(treesay.load)


def cases():
    for file in sorted((Path(__file__).parents[1] / "data/transforms").glob("*.txt")):
        for line in file.read_text("utf-8").splitlines():
            if not line.startswith(" "):
                parse = line
                continue
            switch, text = line.strip().split(": ", 1)
            yield pytest.param(file.stem, parse, switch, text, id=f"{switch}: {text}")


@pytest.mark.filterwarnings("error", "ignore:.*whose gender the model guessed")
@pytest.mark.parametrize(("code", "parse", "switch", "text"), list(cases()))
def test_a_parsed_sentence(code, parse, switch, text):
    assert load(code).say(draft(parse).transform(**SWITCHES[switch])) == text


@pytest.mark.parametrize(
    ("code", "parts", "switches"),
    [
        ("fr", ("elle", "se lever", "tôt"), {}),
        ("fr", ("ils", "acheter", noun("voiture", definite=False)), {"question": True}),
        ("fr", ("je", "venir"), {"modal": "pouvoir"}),
        ("es", ("ella", "dar", "yo", "él"), {"perfect": True}),
        ("es", ("ellos", "leer"), {"progressive": True}),
        ("it", ("lei", "tornare", prep("a", noun("stadio", definite=True))), {}),
        ("it", ("noi", "vendere", noun("casa", definite=True)), {"passive": True}),
        ("pt", ("ela", "deitar-se"), {}),
        ("pt", ("eles", "trazer", noun("mala", definite=True)), {"perfect": True}),
        ("de", ("du", "mitbringen", noun("Hund", "klein", definite=False)), {"modal": "müssen"}),
        ("de", ("wir", "ankommen"), {"perfect": True, "question": True}),
        ("nl", ("jij", "meenemen", noun("tas", definite=False)), {"question": True}),
        ("nl", ("wij", "verkopen", noun("huis", definite=True)), {"passive": True}),
    ],
)
def test_any_two_tenses_and_polarities_are_as_the_builder_says_them(code, parts, switches):
    model = load(code)
    tenses = ("present", "past", "future")
    states = [{"tense": tense, "negated": negated} for tense in tenses for negated in (False, True)]
    said = [(state, clause(*parts, **switches, **state).sentence(model)) for state in states]
    for (_, old), (state, new) in permutations(said, 2):
        assert model.say(Draft(old).transform(**state), strict=True) == new.text


@pytest.mark.parametrize(
    ("code", "parse", "text"),
    [
        ("fr", "Ils:nsubj tentèrent:root:ADV tout:obj .", "Ils tenteront tout."),
        ("fr", "Tu:nsubj:DET peux:root:pouvoir:Person=1 .", "Tu pourras."),
        ("fr", "Elle:nsubj est:cop:être partie:root:NOUN .", "Elle partira."),
        ("fr", "Il:nsubj a:aux:avoir dit:root:dire:Mood=Ind|VerbForm=Fin ça:obj .", "Il dira ça."),
        ("fr", "Il:nsubj accepte:root:accepter:Mood=Sub|Tense=Pres .", "Il acceptera."),
        ("es", "Lo:obj puse:root:posar:Mood=Sub|Tense=Pres aquí:advmod .", "Lo pondré aquí."),
        ("de", "Hast:root du:nsubj Zeit:obj:NOUN ~?", "Wirst du Zeit haben?"),
    ],
)
def test_a_form_outweighs_a_parser_s_labels(code, parse, text):
    assert load(code).say(draft(parse).transform(tense="future")) == text


@pytest.mark.parametrize("code", ["fr", "es", "it", "pt", "de", "nl"])
@pytest.mark.parametrize("name", ["passive", "question", "perfect", "progressive", "modal"])
def test_what_only_english_offers_is_refused(code, name):
    edited = draft("x:root").transform(tense="past", **{name: "x" if name == "modal" else True})
    with pytest.raises(TreeError, match=f"{name} is offered only in English, and not in {code}"):
        load(code).say(edited)


@pytest.mark.parametrize(
    ("code", "parse", "switch", "fault"),
    [
        ("fr", "Quelle:det journée:root:NOUN !", "negated", "no main clause with a finite verb"),
        ("fr", "Ferme:root:fermer la:det porte:obj .", "past", "'Ferme' is an imperative"),
        ("es", "Vendría:root:venir .", "future", "'Vendría' is a conditional"),
        ("de", "Er:nsubj wäre:cop:sein da:root:ADV .", "past", "'wäre' is a subjunctive"),
        ("es", "No:advmod es:root:ser | sino:cc eso:conj:PRON", "affirmed", "'sino' cannot"),
        ("nl", "Je:nsubj hoeft:aux:hoeven niet:advmod te:mark gaan:root", "affirmed", "'hoeft' c"),
    ],
)
def test_a_clause_that_cannot_take_a_switch_is_refused(code, parse, switch, fault):
    with pytest.raises(TreeError, match=fault):
        load(code).say(draft(parse).transform(**SWITCHES[switch]))


def test_a_guess_or_a_clause_that_is_left_out_is_doubted():
    joined = draft("Il:nsubj part:root:partir | et:cc je:nsubj resterais:conj:rester .")
    with pytest.warns(TreesayWarning, match="'resterais' is a conditional"):
        assert load("fr").say(joined.transform(tense="future")) == "Il partira et je resterais."
    named = draft("Anna:nsubj:PROPN parte:root:partire .").transform(tense="past")
    with pytest.raises(TreeError, match="agrees with 'Anna', whose gender the model guessed"):
        load("it").say(named, strict=True)


def test_a_long_list_of_clauses_needs_no_deep_recursion():
    listed = draft("Er:nsubj lacht:root:lachen" + " | , singt:conj:singen" * 200)
    assert load("de").say(listed.transform(tense="past")) == "Er lachte" + ", sang" * 200


def test_transforms_mix_with_edits_of_words():
    eats = Draft(clause("elle", "manger", noun("pomme", definite=False)).sentence(load("fr")))
    edited = eats.transform(tense="past").change("pomme", Number="Plur").add("manger", "pas")
    assert load("fr").say(edited) == "Elle n'a pas mangé de pommes."


def test_removing_a_negator_leaves_the_other_clauses_alone():
    both = draft(
        "Não:advmod creio:root:crer | que:mark venha:ccomp:vir | e:cc não:advmod sei:conj:saber"
    )
    assert load("pt").say(both.remove(1)) == "Creio que venha e não sei"


def test_european_portuguese_has_its_clitic_after_the_verb_again():
    model = load("pt").with_style(locale="pt_PT")
    negated = Draft(clause("ele", "levantar-se", negated=True).sentence(model))
    assert model.say(negated.transform(negated=False)) == "Ele levanta-se."


def german(text, lemmas, tags, heads, relations):
    """A `Doc` as spaCy's German pipelines make it."""
    spacy = pytest.importorskip("spacy")
    columns = {"lemmas": lemmas, "pos": tags, "deps": relations}
    columns = {name: values.split() for name, values in columns.items()}
    return spacy.tokens.Doc(spacy.blank("de").vocab, text.split(), heads=heads, **columns)


def test_spacy_s_german_relations_become_ud_s():
    parsed = from_spacy(
        german(
            "Er hat im Park gespielt und ist müde",
            "er haben in Park spielen und sein müde",
            "PRON AUX ADP NOUN VERB CCONJ AUX ADJ",
            [1, 1, 4, 2, 1, 1, 5, 6],
            "sb ROOT mo nk oc cd cj pd",
        )
    )
    assert [f"{word.deprel} {word.head}" for word in parsed.words] == [
        *("nsubj 5", "aux 5", "case 4", "obl 5", "root 0", "cc 8", "cop 8", "conj 5")
    ]
    text = "Er hatte nicht im Park gespielt und war nicht müde"
    assert load("de").say(parsed.transform(tense="past", negated=True)).strip() == text
