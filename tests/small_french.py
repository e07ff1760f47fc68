"""A small, model-labelled French treebank, made from a few words and one pattern."""

from itertools import product

from notation import rows

NOUNS = {"enfant": "Masc", "projet": "Masc", "chat": "Masc", "maison": "Fem", "école": "Fem"}
ENDINGS = {
    ("Pres", "Sing"): "e",
    ("Pres", "Plur"): "ent",
    ("Imp", "Sing"): "ait",
    ("Imp", "Plur"): "aient",
}


def article(noun, number):
    if number == "Plur" or noun[0] in "eé":
        return "les" if number == "Plur" else "l'", f"Definite=Def|Number={number}|PronType=Art"
    form = "le" if NOUNS[noun] == "Masc" else "la"
    return form, f"Definite=Def|Gender={NOUNS[noun]}|Number=Sing|PronType=Art"


def noun_phrase(noun, number, at, deprel):
    form, feats = article(noun, number)
    misc = "SpaceAfter=No" if form == "l'" else "_"
    last = "SpaceAfter=No" if at > 1 else "_"
    return [
        f"{at} {form.capitalize() if at == 1 else form} le DET _ {feats} {at + 1} det _ {misc}",
        f"{at + 1} {noun}{'s' * (number == 'Plur')} {noun} NOUN _ "
        f"Gender={NOUNS[noun]}|Number={number} 4 {deprel} _ {last}",
    ]


def predications():
    """Determiners and adjectives that the one pattern lacks."""
    for (form, lemma, feats), noun, own, adjective in [
        (("Son", "son", "Number=Sing|Poss=Yes"), "chat", "Masc|Number=Sing", "blanc"),
        (("Ses", "son", "Number=Plur|Poss=Yes"), "chats", "Masc|Number=Plur", "blancs"),
        (("Leur", "son", "Number=Sing|Poss=Yes"), "projet", "Masc|Number=Sing", "blanc"),
        (("Leurs", "son", "Number=Plur|Poss=Yes"), "écoles", "Fem|Number=Plur", "blanches"),
        (("Chaque", "chaque", "Number=Sing"), "école", "Fem|Number=Sing", "blanche"),
    ]:
        verb = f"Mood=Ind|Number={own[-4:]}|Person=3|Tense=Pres|VerbForm=Fin"
        yield rows(
            f"1 {form} {lemma} DET _ {feats} 2 det",
            f"2 {noun} {noun.removesuffix('s')} NOUN _ Gender={own} 4 nsubj",
            f"3 {'sont' if own.endswith('Plur') else 'est'} être AUX _ {verb} 4 cop",
            f"4 {adjective} blanc ADJ _ Gender={own} 0 root _ SpaceAfter=No",
            "5 . . PUNCT _ _ 4 punct",
        )


def treebank():
    sentences = [*predications()] * 3
    for i, (subject, (tense, number), topic) in enumerate(product(NOUNS, ENDINGS, NOUNS)):
        topic_number = ["Sing", "Plur"][i % 2]
        fused = {"le": ["5-6 du"], "les": ["5-6 des"]}.get(article(topic, topic_number)[0], [])
        verb = f"Mood=Ind|Number={number}|Person=3|Tense={tense}|VerbForm=Fin"
        sentences.append(
            rows(
                *noun_phrase(subject, number, 1, "nsubj"),
                f"3 malade{'s' * (number == 'Plur')} malade ADJ _ Number={number} 2 amod",
                f"4 parl{ENDINGS[tense, number]} parler VERB _ {verb} 0 root",
                *fused,
                "5 de de ADP _ _ 7 case",
                *noun_phrase(topic, topic_number, 6, "obl:arg"),
                "8 . . PUNCT _ _ 4 punct",
            )
        )
    return "".join(sentences * 2)
