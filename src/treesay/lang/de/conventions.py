"""German in the convention of UD's GSD treebank."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from treesay.core import State
from treesay.core.conventions import Entries, Entry, Lookup
from treesay.core.tree import Sentence
from treesay.lang.de.concord import GermanConcord
from treesay.lang.und.compounds import compound_entry
from treesay.lang.und.conventions import TreebankConventions
from treesay.lang.und.nodes import Node

_LINKS = ("", "s", "es", "n", "en", "er", "e", "ns", "ens")
_PARTICLES = """
    ab an auf aus bei da dabei dar davon dazu durch ein empor entgegen entlang fern fest fort frei
    heim her herab heran herauf heraus herbei herein herüber herum herunter hervor hin hinab hinauf
    hinaus hinein hinüber hinunter hinweg hinzu hoch los mit nach nieder raus rauf rein rüber rum
    runter um vor voran voraus vorbei vorüber weg weiter wieder zu zurecht zurück zusammen
    auseinander bereit dahin fertig gut hierher hinterher kaputt klar leid offen sauber schief umher
    weh zuvor
""".split()
_EITHER = ("durch", "über", "um", "unter", "wider")  # Separable with some verbs only.
_INFINITIVE, _WITH_ZU, _PARTICIPLE = "VerbForm=Inf", "InfForm=Zu|VerbForm=Inf", "VerbForm=Part"


class GermanConventions(TreebankConventions):
    subtypes = frozenset(
        {
            *("acl:relcl", "aux:pass", "nsubj:pass", "csubj:pass", "obl:agent", "obl:arg"),
            *("compound:prt", "det:poss", "expl:pv"),
        }
    )

    determiners = {
        **dict.fromkeys(["die", "das", "dem", "den", "des"], "der"),
        **dict.fromkeys(["eine", "einem", "einen"], "ein"),
        **dict.fromkeys(["dies", "diese", "dieses"], "dieser"),
        **dict.fromkeys(["all", "aller"], "alle"),
    }
    separators = (":", ";")
    stand_ins = {"„": "``", "“": "''", "”": "''", "–": "--", "—": "--", "…": "..."}
    concord = GermanConcord

    def __init__(self, state: State | None = None) -> None:
        super().__init__(state)
        self._reformed: dict[str, str] = (state or {}).get("reformed", {})

    @classmethod
    def learn(cls, sentences: Sequence[Sentence], counts: Counter[str]) -> State:
        """Today's spelling of the treebank's words that lost their *ß* in 1996."""
        old = {
            text.lower() for s in sentences for w, form in s.inflected() for text in (w.lemma, form)
        }
        twins = ((word, word.replace("ß", "ss")) for word in sorted(old) if "ß" in word)
        reformed = {word: new for word, new in twins if counts[new] > counts[word]}
        return super().learn(sentences, counts) | {"reformed": reformed}

    def normalise_gold(self, sentence: Sentence) -> Sentence:
        """An old dative, as in *nach Hause*, becomes its own lemma, lest it spread."""
        words = [word._replace(lemma=self._respelled(word.lemma)) for word in sentence.tree.words]
        forms = list(map(self._respelled, sentence.forms))
        for index, form in zip(sentence.order, forms, strict=True):
            word = words[index]
            if word.upos == "NOUN" and _is_old_dative(word.lemma, word.feats, form):
                words[index] = word._replace(lemma=form)
        tree = replace(sentence.tree, words=words)
        return super().normalise_gold(replace(sentence, tree=tree, forms=forms))

    def _respelled(self, word: str) -> str:
        return word.replace("ß", "ss") if word.lower() in self._reformed else word

    def revise(self, node: Node) -> None:
        super().revise(node)
        if node.upos == "DET" and node.deprel == "dep":
            node.deprel = "det"
        if node.upos == "DET" and node.relation in ("det", "nmod"):
            node.deprel = "det:poss" if node.features.get("Poss") == "Yes" else node.deprel
        if node.deprel == "acl" and any(map(_is_relative, node.dependents)):
            node.deprel = "acl:relcl"
        if node.upos == "VERB" and node.features.keys() == {"Tense"} and node.of("aux"):
            node.assume("VerbForm=Part")
        if node.features.get("VerbForm") == "Part" and node.features.get("Tense") != "Pres":
            node.drop("Tense")
        if node.upos == "ADJ":
            node.drop("VerbForm")
        if node.lemma == "Haus" and [word.lemma for word in node.dependents] in (["nach"], ["zu"]):
            node.lemma = "Hause"

    def tidy(
        self, entries: Entries, sentences: Sequence[Sentence], counts: Counter[str]
    ) -> Entries:
        tidied: Entries = {}
        for (lemma, upos), entry in entries.items():
            if upos == "VERB":
                entry = _verb(lemma, entry, entries, counts)
            elif upos == "ADJ":
                entry = [("Degree=Pos", lemma), *entry]
            elif upos == "NOUN":
                entry = [
                    (c, f)
                    for c, f in entry
                    if not (_is_old_dative(lemma, c, f) and (c, lemma) in entry)
                ]
            tidied[lemma, upos] = entry
        return tidied

    def derive(self, lemma: str, upos: str, lookup: Lookup) -> Entry:
        """A compound inflects as its last part, and a verb with a particle as its base.

        An adjective may be given as the verb whose participle it is.
        """
        if upos == "ADJ" and (verb := lookup(lemma, "VERB")):
            participles = [form for feats, form in verb if feats == _PARTICIPLE]
            return lookup(participles[0], upos) if participles else []
        if upos == "NOUN" and (name := lookup(lemma, "PROPN")):
            return name
        if upos != "VERB":
            return compound_entry(lemma, upos, lookup, _LINKS)
        particle = self.particle(lemma, lookup)
        return _with_particle(particle, lookup(lemma[len(particle) :], upos)) if particle else []

    def particle(self, verb: str, lookup: Lookup) -> str:
        if entry := lookup(verb, "VERB"):
            return _listed_particle(verb, entry)
        fitting = (p for p in _PARTICLES if verb.startswith(p) and lookup(verb[len(p) :], "VERB"))
        return max(fitting, key=len, default="")


def _verb(lemma: str, entry: Entry, entries: Entries, counts: Counter[str]) -> Entry:
    """The verb's entry with any particle joined, as at the end of a clause: *aufsteht*.

    The lexicon splits *übersetzen* and its like whatever they mean. The participles in the text
    show whether the separable or the inseparable verb is the usual one.
    """
    entry = [(c, _reformed(lemma, c, "".join(form.split(" ")[::-1]))) for c, form in entry]
    particle = _listed_particle(lemma, entry)
    participles = sorted((form for feats, form in entry if feats == _PARTICIPLE), key=len)
    if particle and len(participles) > 1 and participles[-1].startswith(f"{particle}ge"):
        joined, split = participles[0], participles[-1]
        if not joined.startswith(f"{particle}ge") and counts[joined] >= counts[split]:
            return [row for row in entry if row[0] != _WITH_ZU and row[1] != split]
    elif particle in _EITHER and participles and participles[0].startswith(f"{particle}ge"):
        joined = particle + participles[0].removeprefix(f"{particle}ge")
        if counts[joined] > counts[participles[0]]:
            kept = [row for row in entry if row[0] not in (_WITH_ZU, _PARTICIPLE)]
            return [*kept, (_PARTICIPLE, joined)]
    base = entries.get((lemma[len(particle) :], "VERB"), []) if particle else []
    base = [(feats, _reformed(lemma, feats, form)) for feats, form in base]
    cells = {feats for feats, _ in entry}
    return entry + [row for row in _with_particle(particle, base) if row[0] not in cells]


def _listed_particle(verb: str, entry: Entry) -> str:
    """What comes before the *zu* of *aufzustehen*."""
    with_zu = {form for feats, form in entry if feats == _WITH_ZU}
    cuts = (at for at in range(2, len(verb)) if f"{verb[:at]}zu{verb[at:]}" in with_zu)
    return verb[: max(cuts, default=0)]


def _with_particle(particle: str, base: Entry) -> Entry:
    with_zu = [(_WITH_ZU, f"zu{form}") for feats, form in base if feats == _INFINITIVE]
    return [(feats, particle + form) for feats, form in base + with_zu if " " not in form]


def _is_relative(node: Node) -> bool:
    return node.upos == "PRON" and "Rel" in node.features.get("PronType", "")


def _reformed(verb: str, feats: str, form: str) -> str:
    """The form with *ss* after a short vowel: *muss*, *schoss*, but *aß*. The lexicon is older."""
    if "ss" in verb and not ("Tense=Past" in feats and verb.endswith("essen")):
        return re.sub("(?<!ie)(?<!ei)ß", "ss", form) if "ß" not in verb else form
    return re.sub("(?<![ae])([oöi])ß", r"\1ss", form) if re.search("(ie|ei)ßen$", verb) else form


def _is_old_dative(lemma: str, feats: str, form: str) -> bool:
    """Whether this is the *Hause* beside *Haus*, which lives on only in set phrases."""
    is_dative = "Case=Dat" in feats and "Number=Sing" in feats
    return is_dative and form.endswith("e") and form.startswith(lemma) and form != lemma


CONVENTIONS = GermanConventions
