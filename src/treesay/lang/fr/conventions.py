"""French in the convention of UD's GSD and Sequoia treebanks since release 2.13."""

import re
from collections import Counter
from collections.abc import Sequence

from treesay.core.conventions import Entries
from treesay.core.tree import Sentence
from treesay.lang.romance.conventions import RomanceConcord, RomanceConventions
from treesay.lang.und.concord import Values
from treesay.lang.und.nodes import Node

_LIGATURE = re.compile(r"oe(?=u|il)|^oe|(?<=^f)oe(?=t)")

# By the possessor's person and number. The treebanks give them all the lemma *son*.
_POSSESSIVES = {
    ("1", "Sing"): "mon ma mes",
    ("2", "Sing"): "ton ta tes",
    ("3", "Sing"): "son sa ses",
    ("1", "Plur"): "notre nos",
    ("2", "Plur"): "votre vos",
    ("3", "Plur"): "leur leurs",
}
_PERSONAL = {
    ("1", "Sing"): "moi",
    ("2", "Sing"): "toi",
    ("3", "Sing"): "lui",
    ("1", "Plur"): "nous",
    ("2", "Plur"): "vous",
    ("3", "Plur"): "eux",
}
_NEUTERS = ("ce", "ceci", "cela", "ça")
_CLITIC_RELATIONS = ("nsubj", "obj", "iobj", "expl", "dep", "fixed")


class FrenchConcord(RomanceConcord):
    quantities = frozenset(
        "plupart majorité moitié tiers quart nombre totalité dizaine douzaine vingtaine trentaine "
        "cinquantaine centaine millier million milliard".split()
    )
    additive = frozenset({"et"})
    have = frozenset({"avoir"})
    drops_subjects = False
    agrees_with_object = True

    def finite_values(self, predicate: Node) -> Values:
        """*Ce sont* is said only of a plural noun."""
        values = super().finite_values(predicate)
        is_presented = [subject.lemma for subject in predicate.of("nsubj", "expl")] == ["ce"]
        return {} if is_presented and predicate.features.get("Number") == "Plur" else values

    def decline(self, node: Node) -> None:
        if node.upos == "AUX":
            node.drop("Gender", "Number")  # *Été* never changes.
        else:
            super().decline(node)


class FrenchConventions(RomanceConventions):
    subtypes = RomanceConventions.subtypes | {
        *("aux:tense", "aux:caus", "nsubj:caus", "obl:arg", "obj:agent", "advcl:cleft"),
        *("expl:subj", "expl:comp", "expl:pass"),
    }
    ignored = frozenset({"NumType"})
    errata = {"taît": "tait", "dûs": "dus"}
    variants = {"aye": "aie"}
    prefixes = ("re", "ré", "dé", "pré", "sur")
    determiners = {
        **dict.fromkeys(["la", "les", "l'"], "le"),
        **dict.fromkeys(["une", "des"], "un"),
        **dict.fromkeys(["cet", "cette", "ces"], "ce"),
        **{form: forms.split()[0] for forms in _POSSESSIVES.values() for form in forms.split()},
    }
    pronouns = {
        **dict.fromkeys(["je", "me", "moi"], "moi Number=Sing|Person=1"),
        **dict.fromkeys(["tu", "te", "toi"], "toi Number=Sing|Person=2"),
        **dict.fromkeys(["lui", "le/lui"], "lui Person=3"),
        **dict.fromkeys(["elle", "la"], "lui Gender=Fem|Number=Sing|Person=3"),
        **dict.fromkeys(["se", "soi"], "soi Person=3"),
        "il": "lui Number=Sing|Person=3",
        "le": "lui Number=Sing|Person=3",
        "nous": "nous Number=Plur|Person=1",
        "vous": "vous Number=Plur|Person=2",
        "ils": "eux Gender=Masc|Number=Plur|Person=3",
        "elles": "eux Gender=Fem|Number=Plur|Person=3",
        **dict.fromkeys(["eux", "les"], "eux Number=Plur|Person=3"),
        "on": "on Gender=Masc|Number=Sing|Person=3|PronType=Ind",
        **{word: f"{word} Gender=Masc|Number=Sing|Person=3|PronType=Dem" for word in _NEUTERS},
        **{word: f"{word} Person=3|PronType=Prs" for word in ("en", "y")},
    }
    stand_ins = {"“": "«", "”": "»", "–": "-", "—": "-"}
    concord = FrenchConcord

    def is_exemplary(self, sentence: Sentence) -> bool:
        """Speech also leaves out the *ne* of a negated verb."""
        lemmas = {word.lemma for word in sentence.tree.words}
        lacks_ne = sentence.forms[0].islower() and "pas" in lemmas and "ne" not in lemmas
        return not lacks_ne and super().is_exemplary(sentence)

    def revise(self, node: Node) -> None:
        super().revise(node)
        if node.upos == "DET" and node.relation == "nmod":
            node.deprel = "det"
        if node.deprel == "aux":
            node.deprel = "aux:tense"

    def revise_determiner(self, node: Node) -> None:
        owner = node.features.get("Person[psor]", ""), node.features.get("Number[psor]", "")
        if node.lemma == "son":
            shown = node.form if node.form in self.determiners else _POSSESSIVES.get(owner, "son")
            node.lemma = shown.split()[0]
        super().revise_determiner(node)

    def revise_pronoun(self, node: Node) -> None:
        """A personal pronoun's lemma goes by its person and number, whatever it was given as."""
        if node.form.endswith("on") and node.lemma == "il":
            node.lemma = "on"
        super().revise_pronoun(node)
        features = node.features
        if node.deprel == "expl":
            is_subject = node.lemma in ("lui", "eux", "ce", "on") and not features.get("Reflex")
            kind = "subj" if is_subject else "comp" if node.lemma in ("en", "y") else "pv"
            node.deprel = f"expl:{kind}"
        if node.lemma in ("soi", *_PERSONAL.values()):
            node.assume("PronType=Prs")
            if features["Person"] == "3" and (features.get("Reflex") or "Number" not in features):
                node.lemma = "soi" if features.get("Reflex") else node.lemma
            else:
                node.lemma = _PERSONAL.get(
                    (features["Person"], features.get("Number", "")), node.lemma
                )
            is_alone = node.relation in _CLITIC_RELATIONS and not node.dependents
            node.assume("Emph=No" if is_alone else "Emph=Yes")
        if node.lemma in ("soi", "nous", "vous", "on", "en", "y"):
            node.drop("Emph")

    def tidy(
        self, entries: Entries, sentences: Sequence[Sentence], counts: Counter[str]
    ) -> Entries:
        """Lefff writes *œ* as two letters. Both spellings get an entry."""
        tidied = super().tidy(entries, sentences, counts)
        for (lemma, upos), entry in list(tidied.items()):
            if "oe" in lemma:
                joined = [(feats, _LIGATURE.sub("œ", form)) for feats, form in entry]
                tidied.setdefault((_LIGATURE.sub("œ", lemma), upos), joined)
        return tidied


CONVENTIONS = FrenchConventions
