"""Dutch in the convention of UD's Alpino treebank, but with lemmas as a dictionary spells them.

Alpino cuts a compound's lemma into its parts' lemmas: `vrouw_toernooi` for *vrouwentoernooi*.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from treesay.core import State
from treesay.core.conventions import Entries, Entry, Lookup
from treesay.core.tree import Sentence
from treesay.lang.und.compounds import compound_entry
from treesay.lang.und.concord import Concord, Values
from treesay.lang.und.conventions import TreebankConventions
from treesay.lang.und.nodes import Node

_LINKS = ("", "s", "en", "e", "er", "n")
_NUMBERS = {
    **dict.fromkeys(["ik", "jij", "je", "u", "hij", "het", "dat", "dit", "men"], "Sing"),
    **dict.fromkeys(["iemand", "niemand", "iedereen", "iets", "niets", "alles"], "Sing"),
    **dict.fromkeys(["wij", "we", "jullie"], "Plur"),
}
_DIMINUTIVE = re.compile(r"...(?:[^aeiou]je|kje)$")


class DutchConcord(Concord):
    """The treebanks give no number for a pronoun, and no person for a verb."""

    quantities = frozenset({"aantal", "paar", "helft", "procent", "miljoen", "tiental"})
    additive = frozenset({"en"})
    presenters = frozenset({"het", "dat", "dit", "wat", "wie"})

    def values(self, nominal: Node) -> Values:
        shown = _NUMBERS.get(nominal.lemma.lower()) if nominal.upos == "PRON" else None
        return super().values(nominal) | ({"Number": shown} if shown else {})


class DutchConventions(TreebankConventions):
    subtypes = frozenset(
        {
            *("acl:relcl", "aux:pass", "nsubj:pass", "csubj:pass", "obl:agent", "obl:arg"),
            *("compound:prt", "nmod:poss", "expl:pv", "cc:preconj"),
        }
    )
    unimorph = {
        "V": "UPOS=VERB",
        "V.PTCP": "UPOS=VERB|VerbForm=Part",
        "ADJ": "UPOS=ADJ",
        "N": "UPOS=NOUN",
        "NFIN": "VerbForm=Inf",
        "IND": "Mood=Ind|VerbForm=Fin",
        "IMP": "Mood=Imp|VerbForm=Fin",
        "SBJV": "Mood=Sub|VerbForm=Fin",
        "PRS": "Tense=Pres",
        "PST": "Tense=Past",
        "1": "Person=1",
        "2": "Person=2",
        "3": "Person=3",
        "SG": "Number=Sing",
        "PL": "Number=Plur",
        "NEUT": "Gender=Neut",
        "DEF": "Definite=Def",
        "INDF": "Definite=Ind",
        "CMPR": "Degree=Cmp",
        "SPRL": "Degree=Sup",
    }
    concord = DutchConcord

    def __init__(self, state: State | None = None) -> None:
        super().__init__(state)
        self._linked: dict[str, str] = (state or {}).get("linked", {})

    @classmethod
    def learn(cls, sentences: Sequence[Sentence], counts: Counter[str]) -> State:
        """How each word is written as the first part of a compound, if not as its lemma."""
        seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for lemma, form in {(w.lemma, f) for s in sentences for w, f in s.inflected()}:
            first, _, last = lemma.partition("_")
            if first and last and "_" not in last and (start := _start(form, last)):
                seen[first][start if first[0].isupper() else start.lower()] += 1
        usual = {
            first: max(sorted(starts), key=starts.__getitem__) for first, starts in seen.items()
        }
        linked = {first: start for first, start in sorted(usual.items()) if start != first}
        return super().learn(sentences, counts) | {"linked": linked}

    def revise(self, node: Node) -> None:
        super().revise(node)
        if "_" in node.lemma.strip("_"):
            node.lemma = self._spelled(node)
        if node.features.get("VerbForm") == "Fin":
            node.assume("Mood=Ind" if "Tense" in node.features else "Mood=Imp")

    def _spelled(self, node: Node) -> str:
        *firsts, last = node.lemma.split("_")
        if node.upos in ("VERB", "AUX"):
            is_apart = any(other.deprel == "compound:prt" for other in node.dependents)
            return "".join([*firsts[is_apart:], last])
        if node.lemma.islower() and (start := _start(node.form, last)):
            return start + last
        return "".join(self._linked.get(part) or _usually_linked(part) for part in firsts) + last

    def tidy(
        self, entries: Entries, sentences: Sequence[Sentence], counts: Counter[str]
    ) -> Entries:
        tidied: Entries = {}
        for (lemma, upos), entry in entries.items():
            if upos == "NOUN" and not any("Gender=" in feats for feats, _ in entry):
                entry = self._with_gender(lemma, [("Number=Sing", lemma), *entry], entries)
            tidied[lemma, upos] = _adjective(entry) if upos == "ADJ" else entry
        return tidied

    def _with_gender(self, noun: str, entry: Entry, entries: Entries) -> Entry:
        """A noun of which only the plural is listed, with the gender of its last part, if any."""

        def lookup(lemma: str, upos: str) -> Entry:
            return entries.get((lemma, upos), [])

        derived = self.derive(noun, "NOUN", lookup)
        return entry + [row for row in derived if row[1] == noun and "Sing" in row[0]]

    def derive(self, lemma: str, upos: str, lookup: Lookup) -> Entry:
        """A compound inflects as its last part, and every diminutive alike."""
        if upos == "NOUN" and _DIMINUTIVE.search(lemma):
            return [("Gender=Neut|Number=Sing", lemma), ("Gender=Neut|Number=Plur", f"{lemma}s")]
        return compound_entry(lemma, upos, lookup, _LINKS) if upos == "NOUN" else []


def _start(form: str, last: str) -> str:
    """What a compound's form has before its last part, whose end may be inflected."""
    for length in range(len(last), min(len(last), 2) - 1, -1):
        if (at := form.lower().rfind(last[:length].lower())) > 0 and len(form) - at >= len(
            last
        ) - 1:
            return form[:at]
    return ""


def _usually_linked(part: str) -> str:
    if not part.isalpha() or part[-1].isupper():
        return f"{part}-"
    return f"{part}s" if part.endswith(("ing", "heid", "teit", "schap")) else part


def _adjective(entry: Entry) -> Entry:
    """The positive degree, with a bare and a common-gender cell. UniMorph mislabels the others."""
    rows = [(feats, form) for feats, form in entry if "Degree=" not in feats]
    bare = [("_", form) for feats, form in rows if "Gender=Neut" in feats]
    common = [("Definite=Ind|Gender=Com", form) for feats, form in rows if feats == "Definite=Def"]
    return bare + common + rows


CONVENTIONS = DutchConventions
