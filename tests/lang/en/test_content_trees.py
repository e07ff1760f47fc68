"""English content trees, with the bundled model: these content words, this sentence."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from notation import tree

from treesay import Tree, TreesayWarning, Word
from treesay.compose import adjective, clause, name, noun, pronoun

TENSES = {"present": "Pres", "past": "Past", "future": "Fut"}
PHRASES = [
    *((pronoun(lemma), f"{lemma}/PRON") for lemma in ("I", "you", "she", "we", "they")),
    (name("Kim"), "Kim/PROPN"),
    (noun("clerk", det="the"), "clerk/NOUN/Definite=Def"),
    (noun("owl", det="a"), "owl/NOUN/Definite=Ind"),
    (noun("child", det="the", Number="Plur"), "child/NOUN/Definite=Def|Number=Plur"),
]
SWITCHES = st.fixed_dictionaries(
    {"tense": st.sampled_from(sorted(TENSES))}
    | dict.fromkeys(["perfect", "progressive", "negated", "question"], st.booleans())
)


def features(tense, perfect, progressive, negated, question, passive=False, in_full=False):
    aspect = ",".join(["Perf"] * perfect + ["Prog"] * progressive)
    asked = [
        aspect and f"Aspect={aspect}",
        question and "ClauseType=Int",
        in_full and "Mood=Ind",
        negated and "Polarity=Neg",
        f"Tense={TENSES[tense]}",
        in_full and "VerbForm=Fin",
        passive and "Voice=Pass",
    ]
    return "|".join(filter(None, asked))


@settings(max_examples=400)
@given(
    st.sampled_from(["see", "help", "choose", "have", "carry"]),
    st.sampled_from(PHRASES),
    st.sampled_from(PHRASES),
    SWITCHES,
    st.sampled_from([None, ("nsubj", "obj"), ("obl:agent", "nsubj:pass")]),
    st.booleans(),
)
def test_a_verb_group_is_the_builder_s(english, verb, doer, done, switches, passive, in_full):
    first, second = passive or ("nsubj", "obj")
    feats = features(**switches, passive=bool(passive), in_full=in_full)
    content = tree(f"{verb}/VERB/{feats} ({first} {doer[1]}) ({second} {done[1]})")
    built = clause(doer[0], verb, done[0], passive=bool(passive), **switches)
    assert english.say(content, expand=True) == english.say(built)


@settings(max_examples=150)
@given(
    st.sampled_from(PHRASES),
    st.sampled_from([(adjective("noisy"), "noisy/ADJ/"), (PHRASES[6][0], f"{PHRASES[6][1]}|")]),
    SWITCHES,
)
def test_a_copula_is_the_builder_s(english, subject, predicate, switches):
    content = tree(f"{predicate[1]}{features(**switches)} (nsubj {subject[1]})")
    built = clause(subject[0], "be", predicate[0], **switches)
    assert english.say(content, expand=True) == english.say(built)


@pytest.mark.parametrize(
    ("content", "sentence"),
    [
        ("bark/VERB (nsubj dog/NOUN/Definite=Ind|Number=Plur)", "Dogs bark."),
        ("hoot/VERB (nsubj owl/NOUN/Definite=Ind (amod old/ADJ))", "An old owl hoots."),
        ("want/VERB (nsubj he/PRON) (xcomp sleep/VERB)", "He wants to sleep."),
        ("enjoy/VERB/Tense=Past (nsubj we/PRON) (xcomp swim/VERB)", "We enjoyed swimming."),
        (
            "decide/VERB/Tense=Past (nsubj they/PRON) (xcomp go/VERB/Polarity=Neg)",
            "They decided not to go.",
        ),
        ("swim/VERB/ClauseType=Int|Tense=Past (nsubj you/PRON) (aux can/AUX)", "Could you swim?"),
        ("close/VERB/Mood=Imp|Polarity=Neg (obj door/NOUN/Definite=Def)", "Do not close the door."),
        (
            "buy/VERB/ClauseType=Int|Tense=Past (nsubj she/PRON) (obj what/PRON)",
            "What did she buy?",
        ),
        ("win/VERB/ClauseType=Int|Tense=Past (nsubj who/PRON)", "Who won?"),
        ("who/PRON/ClauseType=Int (nsubj she/PRON)", "Who is she?"),
        (
            "be/VERB/ClauseType=Int|Tense=Past (expl there/PRON) (nsubj problem/NOUN/Number=Plur)",
            "Were there problems?",
        ),
        (
            "sing/VERB/Tense=Past (nsubj she/PRON) (conj dance/VERB (cc and/CCONJ))",
            "She sang and danced.",
        ),
        (
            "sing/VERB/Aspect=Perf (nsubj she/PRON) (conj speak/VERB (cc and/CCONJ))",
            "She has sung and spoken.",
        ),
        (
            "garden/NOUN/Definite=Def|Tense=Past (case in/ADP) (nsubj cat/NOUN (nmod:poss I/PRON))",
            "My cat was in the garden.",
        ),
        (
            "stay/VERB/Tense=Fut (nsubj we/PRON)"
            " (advcl rain/VERB@-1 (mark if/SCONJ) (nsubj it/PRON))",
            "If it rains, we will stay.",
        ),
        (
            "buy/VERB/Tense=Past (nsubj I/PRON) (obj fig/NOUN/Number=Plur"
            " (conj pear/NOUN/Number=Plur@+1) (conj plum/NOUN/Number=Plur@+2 (cc and/CCONJ)))",
            "I bought figs, pears and plums.",
        ),
        # A function word that is given is kept, and is not doubled.
        ("sleep/VERB/Polarity=Neg (nsubj she/PRON) (advmod n't/PART)", "She doesn't sleep."),
        (
            "sleep/VERB/ClauseType=Int|Polarity=Neg (nsubj she/PRON) (advmod n't/PART)",
            "Doesn't she sleep?",
        ),
        ("eat/VERB/Tense=Past (nsubj he/PRON) (advmod not/PART)", "He did not eat."),
        ("eat/VERB/Polarity=Neg|Tense=Past (nsubj he/PRON) (aux do/AUX)", "He did not eat."),
        ("eat/VERB/Aspect=Perf (nsubj he/PRON) (aux have/AUX) (punct !/PUNCT)", "He has eaten!"),
        ("happy/ADJ/Tense=Past (nsubj she/PRON) (cop be/AUX)", "She was happy."),
        ("rot/VERB (nsubj egg/NOUN/Definite=Def (det this/DET))", "This egg rots."),
        (
            "rot/VERB (nsubj egg/NOUN/Definite=Def|Number=Plur (det:predet all/DET))",
            "All the eggs rot.",
        ),
        ("want/VERB (nsubj he/PRON) (xcomp sleep/VERB (mark to/PART))", "He wants to sleep."),
    ],
)
def test_short_trees(english, content, sentence):
    assert english.say(tree(content), expand=True) == sentence


@pytest.mark.parametrize(
    ("lemma", "feats", "sentence"),
    [
        ("rescue", "Voice=Pass", "Kim is rescued."),
        ("report", "Tense=Past", "Kim reported."),
        ("happy", "Tense=Past", "Kim was happy."),
        ("cook", "Definite=Ind", "Kim is a cook."),
    ],
)
def test_a_missing_upos_goes_by_the_features(english, lemma, feats, sentence):
    words = [
        Word(1, lemma, feats=feats, head=0, deprel="root"),
        Word(2, "Kim", head=1, deprel="nsubj"),
    ]
    assert english.say(Tree(words), expand=True) == sentence


@pytest.mark.parametrize("feature", ["Aspect=Hab", "Mood=Cnd", "Tense=Imp"])
def test_a_feature_that_english_lacks_is_reported(english, feature):
    with pytest.warns(TreesayWarning, match=f"cannot say {feature}"):
        english.expand(tree(f"rain/VERB/{feature} (nsubj it/PRON)"))


def untagged(text):
    given = tree(text)
    words = [word._replace(upos="_") if word.upos == "X" else word for word in given.words]
    return Tree(words, given.constraints)


@pytest.mark.parametrize(
    ("content", "sentence"),
    [
        # The class goes by the dependents, and by the first conjunct.
        ("snow/X (nsubj it/X)", "It snows."),
        ("rain/X (expl it/X)", "It rains."),
        ("clear/VERB (expl it/X)", "It clears."),
        ("face/X (nsubj he/X) (obj we/X)", "He faces us."),
        ("eat/X/Tense=Past (nsubj we/X) (conj dance/X (cc and/X))", "We ate and danced."),
        (
            "eat/X (nsubj I/X) (obj fig/X/Number=Plur (conj plum/X/Number=Plur (cc and/X)))",
            "I eat figs and plums.",
        ),
        # Nouns and degrees.
        ("bark/X (nsubj dog/X (nummod three/X))", "Three dogs bark."),
        ("bark/X (nsubj dog/X (nummod one/X))", "One dog barks."),
        ("bark/X (nsubj dog/X (det those/X))", "Those dogs bark."),
        ("bark/X (nsubj dog/X (nmod:poss Kim/X))", "Kim's dog barks."),
        ("bark/X (nsubj dog/X (nmod:poss Kim/X (case 's/X)))", "Kim's dog barks."),
        ("careful/X/Degree=Cmp (nsubj she/X)", "She is more careful."),
        ("careful/X/Degree=Cmp (nsubj she/X) (advmod more/X)", "She is more careful."),
        ("tall/X/Degree=Cmp (nsubj she/X)", "She is taller."),
        # Given auxiliaries with no features.
        ("happy/X (nsubj cat/X/Number=Plur) (cop be/X)", "Cats are happy."),
        ("eat/X (nsubj he/X) (aux have/X)", "He has eaten."),
        ("eat/X (nsubj Kim/X) (aux be/X)", "Kim is eating."),
        ("eat/X (nsubj he/X) (aux may/X) (aux be/X)", "He may be eating."),
        # Clauses inside clauses.
        (
            "go/X (nsubj he/X) (advcl open/ADJ (mark with/X) (nsubj it/X))",
            "He goes with it open.",
        ),
        (
            "cold/X (nsubj I/X) (conj warm/X (cc but/X) (nsubj he/X))",
            "I am cold but he is warm.",
        ),
        ("good/X (csubj swim/X/VerbForm=Ger)", "Swimming is good."),
        ("seem/X (nsubj he/X) (xcomp leave/X/Aspect=Perf)", "He seems to have left."),
        ("ask/X (nsubj I/X) (ccomp live/X (nsubj he/X) (advmod where/X))", "I ask where he lives."),
        ("ask/X (nsubj I/X) (ccomp old/X (nsubj he/X) (advmod how/X))", "I ask how old he is."),
        (
            "read/X (nsubj I/X) (obj book/X/Definite=Ind"
            " (acl write/X/Tense=Past|VerbForm=Part|Voice=Pass (obl:agent Kim/X)))",
            "I read a book written by Kim.",
        ),
        (
            "try/X/Tense=Past (nsubj he/X) (conj win/X/Polarity=Neg (cc but/X))",
            "He tried but did not win.",
        ),
        ("ill/X/Tense=Past (nsubj he/X) (conj sleep/VERB (cc and/X))", "He was ill and slept."),
        (
            "ask/X (nsubj I/X) (ccomp come/X/ClauseType=Int|Tense=Fut (nsubj you/X))",
            "I ask will you come?",
        ),
    ],
)
def test_trees_with_no_upos(english, content, sentence):
    assert english.say(untagged(content), expand=True).replace(",", "") == sentence


@pytest.mark.parametrize(
    ("content", "feature"),
    [
        ("happy/ADJ/Voice=Pass (nsubj he/PRON)", "Voice=Pass"),
        ("sleep/VERB (nsubj cat/NOUN/Definite=Ind (det the/DET))", "Definite=Ind"),
        ("come/VERB/ClauseType=Int (nsubj you/PRON) (punct ./PUNCT)", "ClauseType=Int"),
        ("come/VERB/ClauseType=Wish|Tense=Fut (nsubj you/PRON)", "ClauseType=Wish"),
    ],
)
def test_a_feature_that_goes_unsaid_is_reported(english, content, feature):
    with pytest.warns(TreesayWarning, match=f"cannot say {feature}"):
        english.expand(tree(content))


def test_several_roots_are_reported(english):
    roots = [Word(i, "go", "VERB", head=0, deprel="root") for i in (1, 2)]
    with pytest.warns(TreesayWarning, match="several roots"):
        english.expand(Tree(roots))


def test_will_is_written_in_full_in_every_candidate(english):
    best = english.n_best(tree("stay/VERB/Tense=Fut (nsubj we/PRON)"), 8, expand=True)
    assert all("will" in candidate.text.lower() for candidate in best)


def test_explaining_leaves_out_the_commas(english):
    content = "stay/VERB (nsubj we/PRON) (advcl rain/VERB (mark if/SCONJ) (nsubj it/PRON))"
    explanation = english.explain(tree(content), expand=True)
    assert any("," in candidate.tokens for candidate in explanation.candidates)
    best, second = explanation.candidates[:2]
    total = sum(reason.weight for reason in explanation.reasons)
    assert total == pytest.approx(best.score - second.score, abs=0.05)
