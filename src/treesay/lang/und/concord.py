"""Agreement that a UD tree settles: which word each one agrees with, and that word's values.

A small treebank teaches agreement badly, and shows few of a lexicon's cells. So a word takes its
controller's values wherever the tree leaves no doubt, and is otherwise left to the model.
"""

from collections.abc import Collection
from typing import ClassVar

from treesay.core.conventions import Inherent
from treesay.lang.und.nodes import Node

Values = dict[str, str]

_NOMINAL = ("NOUN", "PROPN", "PRON")


class Concord:
    """The rules that the languages share. A subclass says which words agree, and in what."""

    quantities: ClassVar[Collection[str]] = ()
    """Nouns such as *half*, whose predicate may agree with what they measure."""
    additive: ClassVar[Collection[str]] = ()
    """The conjunctions that make a plural subject."""
    presenters: ClassVar[Collection[str]] = ()
    """Subjects such as *ce* and *das*, whose copula may agree with the predicate."""

    def __init__(self, inherent: Inherent) -> None:
        self._inherent = inherent

    def agree(self, node: Node) -> None:
        """Give the word the agreement features that it lacks, if the tree settles them all."""
        if node.upos in ("VERB", "AUX") and node.features.get("VerbForm") == "Fin":
            if node.features.get("Mood") != "Imp":
                take(node, self.finite_values(predicate_of(node)), "Number", "Person")
        elif node.upos in ("DET", "ADJ", "NUM", "VERB", "AUX"):
            self.decline(node)

    def decline(self, node: Node) -> None:
        """Do the same for a determiner, an adjective, a numeral or a verb that is not finite."""

    def finite_values(self, predicate: Node) -> Values:
        subject = subject_of(predicate)
        if subject and subject.lemma.lower() in self.presenters and predicate.of("cop"):
            return {}
        return self.subject_values(predicate)

    def subject_values(self, predicate: Node) -> Values:
        """The person, number and gender of a predicate's whole subject, as far as known."""
        if (subject := subject_of(predicate)) is None:
            return {}
        if subject.relation == "csubj":
            return {"Gender": "Masc", "Number": "Sing", "Person": "3"}
        if subject.features.get("PronType") == "Rel" and "Number" not in subject.features:
            clause = predicate.first_conjunct
            antecedent = clause.head if clause.relation == "acl" else None
            return self.values(antecedent) if antecedent and not antecedent.of("conj") else {}
        if subject.lemma.lower() in self.quantities:
            return {}
        return self._joint_values(subject) if subject.of("conj") else self.values(subject)

    def values(self, nominal: Node) -> Values:
        """A noun's or a pronoun's own features."""
        if nominal.upos not in _NOMINAL:
            return {}
        values = {"Person": "3"} | nominal.features
        if nominal.upos != "PRON" and not {"Gender", "Number"} <= values.keys():
            values = self._inherent(nominal.lemma, nominal.upos) | values
        return {name: value for name, value in values.items() if "," not in value}

    def _joint_values(self, first: Node) -> Values:
        conjuncts = [first, *first.of("conj")]
        conjunctions = {cc.lemma.lower() for conjunct in conjuncts for cc in conjunct.of("cc")}
        each = list(map(self.values, conjuncts))
        if conjunctions.isdisjoint(self.additive) and each[0].get("Number") != "Plur":
            return {}
        joint = {"Number": "Plur", "Person": min(values.get("Person", "3") for values in each)}
        genders = {values.get("Gender") for values in each}
        if "Masc" in genders or genders == {"Fem"}:
            joint["Gender"] = "Masc" if "Masc" in genders else "Fem"
        return joint


def take(node: Node, values: Values, *names: str) -> None:
    """Give the word these features, if all have values and its own do not contradict them."""
    if all(
        name in values and node.features.get(name, values[name]) == values[name] for name in names
    ):
        node.features |= {name: values[name] for name in names}


def predicate_of(verb: Node) -> Node:
    """The word that has the verb's subject: itself, or the head of an auxiliary or a copula."""
    return verb.head if verb.head and verb.relation in ("aux", "cop") else verb


def subject_of(predicate: Node) -> Node | None:
    """The predicate's one subject, which a conjunct may share with the first."""
    if expletives := [node for node in predicate.dependents if node.deprel == "expl:subj"]:
        return expletives[0]
    subjects = predicate.of("nsubj", "csubj")
    if subjects or predicate.deprel != "conj" or predicate.head is None:
        return subjects[0] if len(subjects) == 1 else None
    return subject_of(predicate.head)


def modified_by(attribute: Node) -> Node | None:
    """The noun that a determiner, an adjective or a bare participle modifies."""
    first = attribute.first_conjunct
    is_clause = any(word.of("nsubj", "aux", "cop") for word in (first, attribute))
    return (
        first.head if first.relation in ("det", "amod", "nummod", "acl") and not is_clause else None
    )
