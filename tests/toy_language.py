"""An invented language, for tests that train. Its sentences are generated from a seed.

The verb comes last and agrees with its subject. Suffixes harmonise with the stem's last vowel.
The article is `lo`, or `l'` before a vowel, and `de lo` is written `dol`. An object pronoun is
written onto its verb. A relative clause on the subject goes after the verb, so its arc crosses.
A question mark has a space before it.
"""

import random

from notation import rows

BACK, FRONT, CONSONANTS = "aou", "ei", "kmnprstv"


def stem(rng):
    vowels = rng.choice([BACK, FRONT])
    syllables = "".join(rng.choice(vowels) + rng.choice(CONSONANTS) for _ in range(2))
    return rng.choice(["", *CONSONANTS[:3]]) + syllables


def suffixed(lemma, back, front):
    return lemma + (back if lemma[-2] in BACK else front)


class Builder:
    def __init__(self, rng, stems):
        self.rng, self.stems, self.words = rng, stems, []

    def word(self, form, lemma, upos, feats, deprel, head=None):
        word = {"form": form, "tag": f"{lemma} {upos} _ {feats}", "deprel": deprel, "head": head}
        self.words.append(word)
        return word

    def noun_phrase(self, deprel, preposition=False):
        lemma, plural = self.rng.choice(self.stems), self.rng.random() < 0.5
        before = [self.word("de", "de", "ADP", "_", "case")] if preposition else []
        if self.rng.random() < 0.7:
            article = "l'" if lemma[0] in BACK + FRONT else "lo"
            before.append(self.word(article, "lo", "DET", "Definite=Def", "det"))
        form = suffixed(lemma, "lar", "ler") if plural else lemma
        noun = self.word(form, lemma, "NOUN", f"Number={'Plur' if plural else 'Sing'}", deprel)
        for word in before:
            word["head"] = noun
        if self.rng.random() < 0.3:
            adjective = self.rng.choice(["bel", "gran", "nov"])
            self.word(adjective, adjective, "ADJ", "_", "amod", noun)
        return noun, plural

    def verb(self, plural, deprel, head=None):
        lemma = self.rng.choice(self.stems)
        form = suffixed(lemma, "uz", "iz") if plural else suffixed(lemma, "a", "e")
        feats = f"Number={'Plur' if plural else 'Sing'}|VerbForm=Fin"
        return self.word(form, lemma, "VERB", feats, deprel, head)

    def clause(self):
        subject, plural = self.noun_phrase("nsubj")
        arguments = [subject]
        if self.rng.random() < 0.5:
            arguments.append(self.noun_phrase("obl", preposition=True)[0])
        has_pronoun = self.rng.random() < 0.25
        if not has_pronoun:
            arguments.append(self.noun_phrase("obj")[0])
        verb = self.verb(plural, "root")
        for noun in arguments:
            noun["head"] = verb
        if has_pronoun:
            self.word("mi", "mi", "PRON", "_", "obj", verb)
        if self.rng.random() < 0.25:
            marker = self.word("ki", "ki", "SCONJ", "_", "mark")
            marker["head"] = self.verb(False, "acl", subject)
        mark = self.rng.choice("..?")
        self.word(mark, mark, "PUNCT", "_", "punct", verb)
        return self.words


def conllu(words, sent_id):
    ids = {id(word): i for i, word in enumerate(words, 1)}
    forms = [word["form"] for word in words]
    forms[0] = forms[0].capitalize()
    lines, text, token_end = [], "", 0
    for i, (word, form) in enumerate(zip(words, forms, strict=True), 1):
        pair = forms[i - 1 : i + 1]
        if pair == ["de", "lo"] or pair[1:] == ["mi"]:
            token, token_end = "dol" if form == "de" else f"{form}-mi", i + 1
            glued = forms[i + 1] == "."
            lines.append(f"{i}-{i + 1} {token} _ _ _ _ _ _ _ {'SpaceAfter=No' if glued else '_'}")
            text += token + " " * (not glued)
        glued = i > token_end and (form.endswith("'") or pair[1:] == ["."])
        if i > token_end:
            text += form + " " * (not glued)
        head = ids[id(word["head"])] if word["head"] else 0
        misc = "SpaceAfter=No" if glued else "_"
        lines.append(f"{i} {form} {word['tag']} {head} {word['deprel']} _ {misc}")
    return rows(f"# sent_id = {sent_id}", f"# text = {text.strip()}", *lines)


def treebank(size, seed):
    """Each seed has its own stems, so another seed's words are nearly all unseen."""
    rng = random.Random(seed)
    stems = [stem(rng) for _ in range(size)]
    return "".join(conllu(Builder(rng, stems).clause(), f"s{i}") for i in range(size))
