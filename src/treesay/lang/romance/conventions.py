"""What the Romance languages' treebanks and lexicons need alike."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import ClassVar

from treesay.core.conventions import Entries, Entry, Lookup
from treesay.core.orthography import shared_prefix
from treesay.core.tree import Sentence
from treesay.core.ud import join_feats, parse_feats
from treesay.lang.und.concord import Concord, Values, modified_by, predicate_of, take
from treesay.lang.und.conventions import TreebankConventions
from treesay.lang.und.nodes import Node

_LONGEST_ENDING = 8  # By which a verb is matched with others that may conjugate alike.
_MODELS_TRIED = 12  # For each length of ending.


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
            return {} if is_reflexive and predicate.of("obj") else self.subject_values(predicate)
        objects = [word for word in predicate.of("obj") if word.upos == "PRON"]
        may_agree = self.agrees_with_object and node is predicate and objects
        return {} if may_agree else {"Gender": "Masc", "Number": "Sing"}

    def _secondary_values(self, adjective: Node) -> Values:
        """Those of the object in *find it hard*, or of the subject in *seem hard*."""
        first = adjective.first_conjunct
        if first.relation != "xcomp" or first.head is None:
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
    """A regular past participle's ending, and those that its infinitive may have."""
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
        """A verb is dropped if it lists its clitic forms under its plain lemma."""
        kept = {
            (lemma, upos): entry
            for (lemma, upos), entry in entries.items()
            if ("VerbForm=Inf", f"{lemma}se") not in entry or ("VerbForm=Inf", lemma) in entry
        }
        return self._plain_verbs(kept) | kept

    def derive(self, lemma: str, upos: str, lookup: Lookup) -> Entry:
        """A past participle declines as an adjective, and a plural may be given as a lemma."""
        if upos == "NOUN" and lemma.endswith("s"):
            singular = lookup(lemma[:-1], upos)
            return [row for row in singular if row[1] == lemma and "Number=Plur" in row[0]]
        for ending, infinitives in self.participle_endings.items() if upos == "ADJ" else ():
            for infinitive in infinitives if lemma.endswith(ending) else ():
                rows = _participle(lookup(lemma.removesuffix(ending) + infinitive, "VERB"))
                if own := [row for row in rows if row[1].startswith(lemma[:-1])]:
                    return own
        return []

    def _plain_verbs(self, entries: Entries) -> Entries:
        """Entries for verbs that are listed only with their clitic: *arrepentir*, *accorgere*.

        The lexicons give those few cells. Each takes the conjugation of the verb with the longest
        ending in common that accounts for them all.
        """
        by_ending = defaultdict(list)
        verbs = [lemma for lemma, upos in entries if upos == "VERB"]
        for verb in verbs:
            for length in range(2, _LONGEST_ENDING):
                by_ending[verb[-length:]].append(verb)
        found: Entries = {}
        for verb in verbs:
            ending = next((e for e in self.pronominal_endings if verb.endswith(e)), None)
            plain = ending and verb.removesuffix(ending) + self.pronominal_endings[ending]
            if not plain or (plain, "VERB") in entries:
                continue
            lengths = range(_LONGEST_ENDING, 1, -1)
            for model in (m for n in lengths for m in by_ending[plain[-n:]][:_MODELS_TRIED]):
                entry = _by_analogy(plain, model, entries[model, "VERB"])
                if entry and _accounts_for(entry, entries[verb, "VERB"]):
                    found[plain, "VERB"] = entry
                    break
        return found


def _participle(verb: Entry) -> Entry:
    rows = ((parse_feats(feats), form) for feats, form in verb if "Gender=" in feats)
    return [
        (join_feats({k: has[k] for k in has.keys() & {"Gender", "Number"}}), f) for has, f in rows
    ]


def _by_analogy(lemma: str, model: str, entry: Entry) -> Entry:
    """The model's entry with the lemma's stem, or nothing if the model's own stem changes."""
    shared = shared_prefix(lemma[::-1], model[::-1])
    old, new = model[:-shared], lemma[:-shared]
    if not all(form.startswith(old) for _, form in entry):
        return []
    return [(feats, new + form[len(old) :]) for feats, form in entry]


def _accounts_for(plain: Entry, pronominal: Entry) -> bool:
    """Whether each cell has a pronominal form that is the plain one, with or without a clitic."""
    fits: defaultdict[str, bool] = defaultdict(bool)
    for feats, form in pronominal:
        hosts = [_unaccented(host) for cell, host in plain if cell == feats]
        fits[feats] |= any(
            _unaccented(form).startswith(host[:-1]) and len(form) <= len(host) + 2 for host in hosts
        )
    return all(fits.values())


def _unaccented(form: str) -> str:
    return "".join(unicodedata.normalize("NFD", letter)[0] for letter in form)
