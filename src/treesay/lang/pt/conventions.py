"""Portuguese in the convention of UD's Bosque treebank."""

from collections import Counter
from collections.abc import Sequence

from treesay.core.conventions import Entries, Entry
from treesay.core.tree import Sentence
from treesay.lang.romance.conventions import RomanceConcord, RomanceConventions, declined
from treesay.lang.und.concord import Values, predicate_of, take
from treesay.lang.und.nodes import Node

_WITH_DIPHTHONG = ("mediar", "ansiar", "incendiar", "odiar")
_COMPARATIVES = ("melhor", "pior", "maior", "menor")  # Bosque gives them their positive's lemma.


class PortugueseConcord(RomanceConcord):
    quantities = frozenset({"maioria", "metade", "terço", "parte", "milhão", "bilhão", "cento"})
    additive = frozenset({"e"})
    presenters = frozenset({"isto", "isso", "tudo", "o"})
    have = frozenset({"ter", "haver"})

    def values(self, nominal: Node) -> Values:
        """*Você* addresses the hearer, and takes the third person."""
        values = super().values(nominal)
        return values | {"Person": "3"} if nominal.lemma.lower().startswith("você") else values

    def decline(self, node: Node) -> None:
        """An infinitive with a subject of its own is inflected."""
        predicate = predicate_of(node)
        if node.features.get("VerbForm") != "Inf":
            super().decline(node)
        elif predicate.of("nsubj") and (predicate.of("aux", "cop") or [predicate]) == [node]:
            take(node, self.subject_values(predicate), "Number", "Person")


class PortugueseConventions(RomanceConventions):
    participle_endings = {"ado": ["ar"], "ido": ["er", "ir"], "ído": ["er", "ir"]}
    subtypes = RomanceConventions.subtypes - {"expl:pv"}
    errata = {"estávam": "estavam"}
    variants = {"ámos": "amos"}
    prefixes = ("re", "des", "con", "pre", "sobre")
    determiners = {
        **declined("o", "a os as"),
        **declined("um", "uma uns umas"),
        **declined("seu", "sua seus suas"),
    }
    pronouns = {
        "eu": "eu Number=Sing|Person=1|PronType=Prs",
        "me": "eu Case=Acc|Number=Sing|Person=1|PronType=Prs",
        "nós": "nós Number=Plur|Person=1|PronType=Prs",
        "nos": "nós Case=Acc|Number=Plur|Person=1|PronType=Prs",
        "ele": "ele Gender=Masc|Number=Sing|Person=3|PronType=Prs",
        "ela": "ele Gender=Fem|Number=Sing|Person=3|PronType=Prs",
        "eles": "ele Gender=Masc|Number=Plur|Person=3|PronType=Prs",
        "elas": "ele Gender=Fem|Number=Plur|Person=3|PronType=Prs",
        "lo": "ele Case=Acc|Person=3|PronType=Prs",
        "lhe": "ele Case=Dat|Person=3|PronType=Prs",
    }
    separators = (":", ";")
    stand_ins = {"“": "«", "”": "»", "–": "--", "—": "--", "…": "..."}
    concord = PortugueseConcord

    def tidy(
        self, entries: Entries, sentences: Sequence[Sentence], counts: Counter[str]
    ) -> Entries:
        verbs = {
            (lemma.replace("ü", "u"), upos): _verb(lemma, entry)
            for (lemma, upos), entry in entries.items()
            if upos == "VERB"
        }
        return super().tidy(entries | verbs, sentences, counts)

    def revise(self, node: Node) -> None:
        super().revise(node)
        if node.upos == "DET" and node.relation == "nmod":
            node.deprel = "det"
        if node.features.get("VerbForm") == "Part" and node.features.get("Tense") == "Past":
            node.drop("Tense")
        if node.upos == "ADJ" and node.form.removesuffix("es") in _COMPARATIVES:
            node.lemma = node.form.removesuffix("es")

    def revise_pronoun(self, node: Node) -> None:
        """Only Bosque gives *se* and *me* the features of what they stand for."""
        if node.lemma == "o" and node.features.get("Case") == "Acc":
            node.lemma = "ele"
        super().revise_pronoun(node)
        if node.lemma == "se" and node.form in ("", "se"):
            node.features = {"Case": "Acc", "Person": "3", "PronType": "Prs"}
        elif node.lemma in ("eu", "nós", "ele") and node.relation == "nsubj":
            node.assume("Case=Nom")


def _verb(lemma: str, entry: Entry) -> Entry:
    """The entry in the spelling of 1990, as Brazil uses it.

    Wiktionary's table lacks the cells whose spelling changed then: *veem*, *perdoo*.
    """
    rows = [(feats, _respelled(lemma, _first_variant(lemma, feats, form))) for feats, form in entry]
    cells = {feats for feats, _ in rows}
    added = [
        (feats.replace("Sing", "Plur"), f"{form[:-1]}eem")
        for feats, form in rows
        if "Person=3" in feats and form.endswith("ê")
    ]
    if lemma.endswith(("oar", "oer")):
        added.append(("Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin", f"{lemma[:-2]}o"))
    return rows + [row for row in added if row[0] not in cells]


def _respelled(lemma: str, form: str) -> str:
    """*Aguento*, *apoio* and *negocio*, for *agüento*, *apóio* and Portugal's *negoceio*."""
    if lemma.endswith("oiar"):
        return form.replace("ói", "oi")
    if lemma.endswith("iar") and not lemma.endswith(_WITH_DIPHTHONG):
        return form.replace(f"{lemma[:-3]}ei", lemma[:-2])
    return form.replace("ü", "u")


def _first_variant(lemma: str, feats: str, form: str) -> str:
    """The table runs a cell's variants together: *fazfaze*, *ouçooiço*."""
    is_short = "Number=Sing" in feats or "Person=3" in feats
    if is_short and ("Tense=Pres" in feats or "Mood=Imp" in feats) and len(form) > len(lemma) + 1:
        for at in range(max(3, len(lemma) - 2), len(form) - 2):
            first, rest = form[:at], form[at:]
            if rest[0] == first[0] and (rest[1] == first[1] or rest[-2:] == first[-2:]):
                return first
    return form


CONVENTIONS = PortugueseConventions
