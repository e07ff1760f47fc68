"""What the Romance languages' treebanks and lexicons need alike."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import ClassVar

from treesay.core.conventions import Entries, Entry, Lookup
from treesay.core.tree import Sentence
from treesay.lang.romance.lexicon import as_adjective, tidied, without_variants
from treesay.lang.und.concord import Concord, Values, modified_by, predicate_of, take
from treesay.lang.und.conventions import TreebankConventions
from treesay.lang.und.nodes import Node

_SHORTEST_BASE = 5  # Shorter verbs may change their accents after a prefix: *ter*, *retém*.


def declined(lemma: str, forms: str) -> dict[str, str]:
    """Rows of `determiners`, from the feminine singular and the masculine and feminine plural."""
    cells = ("Gender=Fem|Number=Sing", "Gender=Masc|Number=Plur", "Gender=Fem|Number=Plur")
    return {form: f"{lemma} {cell}" for form, cell in zip(forms.split(), cells, strict=True)}


class RomanceConcord(Concord):
    have: ClassVar[Collection[str]] = ()
    """The auxiliaries after which a participle does not agree with the subject."""
    drops_subjects: ClassVar[bool] = True
    agrees_with_object: ClassVar[bool] = False
    """Whether a participle after `have` agrees with an object that comes before it."""

    def decline(self, node: Node) -> None:
        is_participle = node.features.get("VerbForm") == "Part"
        if node.upos in ("DET", "ADJ") or (is_participle and node.features.get("Tense") != "Pres"):
            take(node, self._controller_values(node), "Gender", "Number")
        elif node.upos == "NUM" and node.lemma.isalpha():
            take(node, self._controller_values(node), "Gender")

    def values(self, nominal: Node) -> Values:
        """Most unknown names in *-a* are feminine."""
        values = super().values(nominal)
        is_feminine = nominal.upos == "PROPN" and nominal.of("det") and nominal.lemma.endswith("a")
        return {"Gender": "Fem", "Number": "Sing"} | values if is_feminine else values

    def finite_values(self, predicate: Node) -> Values:
        """A subject that is left out may show in a reflexive clitic, or be a new one."""
        clitics = [node.features for node in predicate.of("expl") if node.deprel == "expl:pv"]
        own = (features for features in clitics if features.get("Person") in ("1", "2"))
        if self.drops_subjects and not predicate.of("nsubj", "csubj"):
            return next(own, {})
        return super().finite_values(predicate)

    def _controller_values(self, node: Node) -> Values:
        if noun := modified_by(node):
            return self.values(noun)
        predicate = predicate_of(node)
        verbs = predicate.of("aux", "cop") or predicate.first_conjunct.of("aux", "cop")
        others = [verb for verb in verbs if verb is not node]
        if node.upos in ("DET", "NUM") or not others:
            return self._secondary_values(node) if node.upos == "ADJ" else {}
        if any(verb.lemma not in self.have and verb.deprel != "aux:caus" for verb in others):
            is_reflexive = self.agrees_with_object and predicate.of("expl", "iobj")
            return {} if is_reflexive and predicate.of("obj") else self._secondary_values(predicate)
        objects = [word for word in predicate.of("obj") if word.upos == "PRON"]
        may_agree = self.agrees_with_object and node is predicate and objects
        return {} if may_agree else {"Gender": "Masc", "Number": "Sing"}

    def _secondary_values(self, adjective: Node) -> Values:
        """Those of the object in *find it hard*, or of the subject in *seem hard*."""
        first = adjective.first_conjunct
        if first.relation != "xcomp" or first.head is None or first.of("nsubj"):
            return self.subject_values(adjective)
        objects = [w for w in first.head.of("obj") if w.features.get("Reflex") != "Yes"]
        if objects:
            return {} if objects[0].of("conj") else self.values(objects[0])
        return {} if first.head.of("ccomp") else self.subject_values(first.head)


class RomanceConventions(TreebankConventions):
    subtypes = frozenset(
        {"acl:relcl", "aux:pass", "nsubj:pass", "csubj:pass", "obl:agent", "expl:pv"}
    )
    pronominal_endings: ClassVar[Mapping[str, str]] = {}
    """A pronominal infinitive's ending, and the plain infinitive's."""
    participle_endings: ClassVar[Mapping[str, Sequence[str]]] = {}
    """A past participle's ending, and those that its infinitive may have."""
    errata: ClassVar[Mapping[str, str]] = {}
    """Misprints among the lexicon's verb forms, each with the right form."""
    variants: ClassVar[Mapping[str, str]] = {}
    """Letters of a verb form that is dropped, each with those of the rival that is kept."""
    prefixes: ClassVar[Sequence[str]] = ()
    """Those that leave a verb's conjugation as it is."""
    pronouns: ClassVar[Mapping[str, str]] = {}
    """Forms that may be given as a pronoun's lemma, each with the lemma and what the form shows."""

    def revise(self, node: Node) -> None:
        super().revise(node)
        if node.upos in ("NOUN", "ADJ") and node.features.get("VerbForm") == "Part":
            node.drop("VerbForm", "Tense")
        if node.features.get("Mood") == "Sub" and node.features.get("Tense") == "Past":
            node.features["Tense"] = "Imp"
        if node.upos == "PROPN" and node.form:
            # Only its article shows a name's gender, in most treebanks.
            for article in node.of("det")[:1]:
                shown = {k: v for k, v in article.features.items() if k in ("Gender", "Number")}
                node.features = shown | node.features

    def revise_pronoun(self, node: Node) -> None:
        """A relative pronoun also marks its clause, which AnCora and some others do not."""
        is_relative = "Rel" in node.features.get("PronType", "") and not node.form
        if is_relative and node.head and node.head.deprel == "acl":
            node.head.deprel = "acl:relcl"
        if row := self.pronouns.get(node.lemma.lower()):
            node.lemma, feats = row.split()
            node.assume(feats)

    def syntactic_words(self, tokens: list[str]) -> list[str]:
        """Elided words stand alone, as in the treebanks, unless they are part of one word."""
        words = []
        for token in tokens:
            start, mark, rest = token.replace("’", "'").partition("'")
            is_elided = start and rest and (len(rest) > 3 or len(start) < 7)
            words += [start + mark, rest] if is_elided else [token]
        return super().syntactic_words(words)

    def tidy(
        self, entries: Entries, sentences: Sequence[Sentence], counts: Counter[str]
    ) -> Entries:
        verbs = {
            (lemma, upos): [(feats, self.errata.get(form, form)) for feats, form in entry]
            for (lemma, upos), entry in entries.items()
            if upos == "VERB"
        }
        preferred = {key: without_variants(entry, self.variants) for key, entry in verbs.items()}
        return tidied(entries | preferred, self.pronominal_endings)

    def derive(self, lemma: str, upos: str, lookup: Lookup) -> Entry:
        """A plural may be given as a lemma, and a participle or a noun used as an adjective."""
        for prefix in self.prefixes if upos == "VERB" else ():
            base = lemma.removeprefix(prefix)
            if len(base) >= _SHORTEST_BASE and (entry := lookup(base, upos)):
                return [(feats, prefix + form) for feats, form in entry]
        if upos == "NOUN" and lemma.endswith("s"):
            singular = lookup(lemma[:-1], upos)
            return [row for row in singular if row[1] == lemma and "Number=Plur" in row[0]]
        if upos == "ADJ" and (verb := lookup(lemma, "VERB")):
            return as_adjective(verb)
        for ending, infinitives in self.participle_endings.items() if upos == "ADJ" else ():
            for infinitive in infinitives if lemma.endswith(ending) else ():
                rows = as_adjective(lookup(lemma.removesuffix(ending) + infinitive, "VERB"))
                if own := [row for row in rows if row[1].startswith(lemma[:-1])]:
                    return own
        noun = lookup(lemma, "NOUN") if upos == "ADJ" else []
        has_both = all(any(gender in feats for feats, _ in noun) for gender in ("Masc", "Fem"))
        return noun if has_both else []
