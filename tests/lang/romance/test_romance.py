"""What the four languages share: switches in combination, refusals, edits and content trees."""

from functools import cache
from itertools import product

import pytest
from notation import tree
from phrases import a, command, negated, past, perfect, question, some, the, the_many

import treesay
from treesay import TreeError
from treesay.compose import Draft, clause, name, noun, prep, relative, subordinate

load = cache(treesay.load)

# A subject, a verb, an object and a modal.
WORDS = {
    "fr": ("fille", "ouvrir", "porte", "pouvoir"),
    "es": ("niña", "abrir", "puerta", "poder"),
    "it": ("ragazza", "aprire", "porta", "potere"),
    "pt": ("menina", "abrir", "porta", "poder"),
}
TENSES = {"present": "Pres", "past": "Past", "future": "Fut"}


@pytest.mark.parametrize("code", WORDS)
def test_each_combination_is_said_alike_from_phrases_and_from_a_content_tree(code):
    model, (subject, verb, direct, modal), said = load(code), WORDS[code], set()
    names = ("perfect", "progressive", "passive", "negated", "question", "modal")
    for tense, *values in product(TENSES, *[(False, True)] * len(names)):
        on = dict(zip(names, values, strict=True))
        switches = on | {"tense": tense, "modal": modal if on["modal"] else None}
        phrase = clause(the(subject), verb, the_many(direct), **switches)
        if code == "it" and on["progressive"] and on["perfect"] and not on["modal"]:
            with pytest.raises(TreeError, match="no compound tense"):
                model.say(phrase)
            continue
        text = model.say(phrase, strict=True)
        aspects = ",".join(["Perf"] * on["perfect"] + ["Prog"] * on["progressive"])
        feats = [f"Aspect={aspects}"] * bool(aspects) + ["ClauseType=Int"] * on["question"]
        feats += ["Polarity=Neg"] * on["negated"] + [f"Tense={TENSES[tense]}"]
        feats += ["Voice=Pass"] * on["passive"]
        content = (
            f"{verb}/VERB/{'|'.join(feats)} (nsubj {subject}/NOUN/Definite=Def) "
            f"(obj {direct}/NOUN/Definite=Def|Number=Plur) " + f"(aux {modal}/AUX)" * on["modal"]
        )
        assert model.say(tree(content), expand=True) == text
        said.add(text)
    # Only a compound past and the present perfect may be the same words.
    assert len(said) >= 140


@pytest.mark.parametrize(
    ("code", "content", "text"),
    [
        ("fr", "se lever/VERB/Tense=Past (nsubj elle/PRON)", "Elle s'est levée."),
        ("fr", "voir/VERB/Aspect=Perf (nsubj je/PRON) (obj elles/PRON)", "Je les ai vues."),
        ("fr", "finir/VERB/Mood=Ind|Tense=Past (nsubj il/PRON)", "Il finit."),
        (
            "fr",
            "où/ADV/ClauseType=Int|Tense=Pres (nsubj gare/NOUN/Definite=Def)",
            "Où est la gare ?",
        ),
        (
            "es",
            "dar/VERB/Tense=Pres (nsubj yo/PRON) (iobj ella/PRON) (obj él/PRON)",
            "Yo se lo doy.",
        ),
        ("it", "stanco/ADJ/Polarity=Neg|Tense=Fut (nsubj lei/PRON)", "Lei non sarà stanca."),
        ("pt", "ir/VERB/Tense=Past (obl praia/NOUN/Definite=Def (case a/ADP))", "Foi à praia."),
    ],
)
def test_a_short_content_tree_follows_the_builder(code, content, text):
    given = tree(content.replace("se lever", "se_lever"))
    words = [word._replace(lemma=word.lemma.replace("_", " ")) for word in given.words]
    result = load(code).realise(treesay.Tree(words), expand=True)
    assert result.text == text
    full = result.sentence.tree
    assert [(w.lemma, w.head) for w in full.words if w.id not in full.added] == [
        (w.lemma, w.head) for w in words
    ]


def test_a_tree_with_hints_has_the_builders_auxiliary():
    content = "naître/VERB/Aspect=Perf|Tense=Pres (advmod hier/ADV@+1)"
    content += " (nsubj fille/NOUN/Definite=Def|Number=Sing)"
    assert load("fr").say(tree(content), expand=True) == "La fille est née hier."


@pytest.mark.parametrize(
    ("phrase", "fault"),
    [
        (clause(None, "manger"), "needs a subject"),
        (clause("il", "mange"), "not an infinitive"),
        (clause("il", "venir", modal="can"), "not an infinitive"),
        (clause("il", "se lever", passive=True), "has no passive"),
        (command("je", "venir"), "cannot have this subject"),
        (command(None, "venir", tense="past"), "has no tense"),
        (clause("il", "venir", subordinate("pour", clause("tu", "rire"))), "'pour que'"),
        (noun("jour", det="chaque", plural=True), "cannot go with Number=Plur"),
        (a("ami", owner="je"), "makes it definite"),
    ],
)
def test_what_cannot_be_said_is_refused(phrase, fault):
    with pytest.raises(TreeError, match=fault):
        load("fr").say(phrase)


def test_a_name_is_doubted_only_where_its_gender_shows():
    french, stranger = load("fr"), name("Zirlou")
    assert french.say(clause(stranger, "être", "jeune"), strict=True) == "Zirlou est jeune."
    with pytest.raises(TreeError, match="give the name a Gender"):
        french.say(past(stranger, "partir"), strict=True)


def plural(word):
    return lambda draft: draft.change(word, Number="Plur")


def becomes(word, lemma):
    return lambda draft: draft.change(word, lemma)


CAT = perfect(the("chat"), "dormir")
MAN = clause("je", "parler", prep("à", the("homme", "beau")))
MOTHER = past(noun("madre", owner="io"), "arrivare")


@pytest.mark.parametrize(
    ("code", "phrase", "edit", "text"),
    [
        ("fr", CAT, plural("chat"), "Les chats ont dormi."),
        ("fr", CAT, lambda d: d.change("chat", Gender="Fem"), "La chatte a dormi."),
        ("fr", CAT, lambda d: d.change("dormir", Tense="Imp"), "Le chat avait dormi."),
        (
            "fr",
            CAT,
            lambda d: plural("chat")(d.change("dormir", "partir")),
            "Les chats sont partis.",
        ),
        (
            "fr",
            CAT,
            lambda d: d.add("chat", the("oie"), conjunction="et"),
            "Le chat et l'oie ont dormi.",
        ),
        (
            "fr",
            CAT,
            lambda d: d.add("dormir", prep("à", the("salon"))),
            "Le chat a dormi au salon.",
        ),
        ("fr", MAN, becomes("homme", "garçon"), "Je parle au beau garçon."),
        ("fr", MAN, becomes("parler", "écrire"), "J'écris au bel homme."),
        ("fr", MAN, plural("je"), "Nous parlons au bel homme."),
        ("fr", MAN, lambda d: d.remove("beau"), "Je parle à l'homme."),
        (
            "fr",
            question(the("fille"), "se lever", tense="past"),
            plural("fille"),
            "Les filles se sont-elles levées ?",
        ),
        (
            "fr",
            negated("il", "avoir", a("ami")),
            becomes("ami", "voiture"),
            "Il n'a pas de voiture.",
        ),
        (
            "fr",
            clause("il", "voir", some("ami", "bon")),
            lambda d: d.remove("bon"),
            "Il voit des amis.",
        ),
        (
            "fr",
            the("lettre", relative(past("je", "écrire"))),
            plural("lettre"),
            "Les lettres que j'ai écrites",
        ),
        ("fr", past("je", "voir", "il"), plural("il"), "Je les ai vus."),
        (
            "es",
            clause("yo", "levantarse", modal="deber"),
            plural("yo"),
            "Nosotros debemos levantarnos.",
        ),
        (
            "es",
            perfect(the_many("águila"), "salir"),
            lambda d: d.change("águila", Number="Sing"),
            "El águila ha salido.",
        ),
        ("it", MOTHER, plural("madre"), "Le mie madri sono arrivate."),
        ("it", MOTHER, becomes("madre", "amico"), "Il mio amico è arrivato."),
        ("it", clause(the("uovo"), "essere", "fresco"), plural("uovo"), "Le uova sono fresche."),
        (
            "pt",
            clause("eu", "ver", "ele", modal="poder"),
            becomes("ver", "abrir"),
            "Eu posso abri-lo.",
        ),
        (
            "pt",
            clause(the("carta"), "entregar", passive=True),
            plural("carta"),
            "As cartas são entregues.",
        ),
    ],
)
def test_an_edit_is_followed(code, phrase, edit, text):
    assert load(code).say(edit(Draft(phrase.sentence(load(code))))) == text


def test_an_edit_of_parsed_text_keeps_its_apostrophe_and_its_participle(write):
    rows = [
        "1 L’ le DET _ Definite=Def|Number=Sing 2 det _ SpaceAfter=No",
        "2 oie oie NOUN _ Gender=Fem|Number=Sing 4 nsubj _ _",
        "3 a avoir AUX _ Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin 4 aux:tense _ _",
        "4 vu voir VERB _ Gender=Masc|Number=Sing|Tense=Past|VerbForm=Part 0 root _ _",
        "5 le le DET _ Definite=Def|Gender=Masc|Number=Sing 6 det _ _",
        "6 lac lac NOUN _ Gender=Masc|Number=Sing 4 obj _ _",
    ]
    path = write("".join(row.replace(" ", "\t") + "\n" for row in rows) + "\n")
    draft = next(treesay.compose.read_drafts(path)).change("oie", Number="Plur")
    assert load("fr").say(draft.change("lac", "étang")) == "Les oies ont vu l’étang"
