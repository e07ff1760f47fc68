"""Dutch in the convention of UD's Alpino treebank, but with lemmas as a dictionary spells them.

Alpino cuts a compound's lemma into its parts' lemmas: `vrouw_toernooi` for *vrouwentoernooi*.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from treesay.core import State
from treesay.core.conventions import Entries, Entry, Lookup
from treesay.core.tree import Sentence
from treesay.lang.nl.concord import DutchConcord
from treesay.lang.nl.morphology import verb_form
from treesay.lang.und.compounds import compound_entry
from treesay.lang.und.conventions import TreebankConventions
from treesay.lang.und.nodes import Node
from treesay.lang.und.punctuation import with_paired_quotes

_LINKS = ("", "s", "en", "e", "er", "n")
_CLASHES = frozenset("aa ae ai au ee ei eu ie ii oe oi oo ou ui uu".split())
_OLD_LETTERS = str.maketrans("ëïéèöc", "eieeok")
_IRREGULAR_ORDINALS = {"één": "eerste", "drie": "derde"}
_SMALL = "twee|der|vier|veer|vijf|zes|zeven|acht|negen"
_CARDINAL = re.compile(
    f"acht|honderd|duizend|(?:\\w+[eë]n)?(?:twin|tach|{_SMALL})tig"
    f"|(?P<small>elf|twaalf|{_SMALL}|(?:{_SMALL})?tien)"
)
_MODIFIERS = ("amod", "advmod", "advcl", "acl")
_DIMINUTIVE = re.compile(r"..[^aeiou]je$")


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
        "DEF": "Declension=Weak",
        "INDF": "Declension=Strong",
        "CMPR": "Degree=Cmp",
        "SPRL": "Degree=Sup",
    }
    separators = (":", ";")
    stand_ins = dict.fromkeys("«»“”„", '"') | {"–": "-", "—": "-", "…": "..."}
    concord = DutchConcord

    def __init__(self, state: State | None = None) -> None:
        super().__init__(state)
        self._linked: dict[str, str] = (state or {}).get("linked", {})
        self._ongoing = frozenset((state or {}).get("ongoing", ()))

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
        ongoing = _usually_ongoing(sentences, counts)
        return super().learn(sentences, counts) | {"linked": linked, "ongoing": ongoing}

    def normalise_gold(self, sentence: Sentence) -> Sentence:
        forms = [_respelled(form, word.lemma) for word, form in sentence.inflected()]
        return super().normalise_gold(with_paired_quotes(replace(sentence, forms=forms)))

    def revise(self, node: Node) -> None:
        super().revise(node)
        if node.lemma.startswith("on_") and node.features.get("VerbForm") == "Part":
            participle = verb_form(node.lemma[3:].replace("_", ""), node.features) or node.lemma[3:]
            node.lemma, node.upos = f"on{participle}", "ADJ"
            node.features = {"Degree": "Pos"}
        if "_" in node.lemma.strip("_"):
            node.lemma = self._spelled(node)
        if node.features.get("VerbForm") == "Fin":
            node.assume("Mood=Ind" if "Tense" in node.features else "Mood=Imp")
        if node.upos == "NOUN" and _DIMINUTIVE.search(node.form.removesuffix("s")):
            node.lemma = node.form.removesuffix("s")  # The treebanks give the plain noun's.
        if node.upos == "ADJ" and "Degree" not in node.features:
            is_adverb = node.lemma == "één" and node.relation in ("advmod", "fixed")
            node.lemma = "eerst" if is_adverb else _ordinal(node.lemma)
        if node.upos == "ADJ" and node.deprel == "nmod" and not node.of("case", "det"):
            node.deprel = "amod"
        if node.features.get("VerbForm") == "Part" and not node.first_conjunct.of("aux"):
            is_usual = node.lemma in self._ongoing and node.first_conjunct.relation in _MODIFIERS
            if node.form.startswith(f"{node.lemma}d") if node.form else is_usual:
                node.assume("Tense=Pres")

    def _spelled(self, node: Node) -> str:
        *firsts, last = node.lemma.split("_")
        if node.upos in ("VERB", "AUX"):
            is_apart = any(other.deprel == "compound:prt" for other in node.dependents)
            return "".join([*firsts[is_apart:], last])
        if node.lemma.islower() and (start := _start(node.form, last)):
            return start + last
        spelled = last
        for part in reversed(firsts):
            start = self._linked.get(part) or _usually_linked(part)
            is_name = not (part + spelled[:1]).islower() and spelled != "talig"
            has_hyphen = is_name or start[-1:] + spelled[:1] in _CLASHES
            spelled = (f"{part}-" if has_hyphen else start) + spelled
        return spelled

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


def _usually_ongoing(sentences: Sequence[Sentence], counts: Counter[str]) -> list[str]:
    """The verbs that modify a word by their present participle more often than by their past.

    The treebanks give the two the same features.
    """
    lead: Counter[str] = Counter()
    for sentence in sentences:
        for word, form in sentence.inflected():
            if "VerbForm=Part" in word.feats and word.deprel in ("amod", "advmod"):
                verb = word.lemma.replace("_", "")
                lead[verb] += 1 if form.lower().startswith(f"{verb}d") else -1
    in_text = {word[:-2] for word in counts if word.endswith("ende") and word[:-2] in counts}
    return sorted({verb for verb, votes in lead.items() if votes > 0} | (in_text - lead.keys()))


def _respelled(form: str, lemma: str) -> str:
    """The form with its lemma's *ë* and *c*, which Alpino's older text lacks: *produkt*."""
    lemma, form = lemma.replace("_", ""), form.replace("eeen", "eeën")
    is_variant = form.translate(_OLD_LETTERS).startswith(lemma.translate(_OLD_LETTERS))
    return lemma + form[len(lemma) :] if is_variant else form


def _ordinal(cardinal: str) -> str:
    """The treebanks give an ordinal its cardinal's lemma. Any other word stays as it is."""
    if cardinal.isdigit():
        return f"{cardinal}e"
    if cardinal in _IRREGULAR_ORDINALS:
        return _IRREGULAR_ORDINALS[cardinal]
    if found := _CARDINAL.fullmatch(cardinal):
        return cardinal + ("de" if found["small"] else "ste")
    return cardinal


def _usually_linked(part: str) -> str:
    if not part.isalpha() or part[-1].isupper():
        return f"{part}-"
    return f"{part}s" if part.endswith(("ing", "heid", "teit", "schap")) else part


def _adjective(entry: Entry) -> Entry:
    """The positive degree, with a bare and a common-gender cell. UniMorph mislabels the others."""
    rows = [(feats, form) for feats, form in entry if "Degree=" not in feats]
    bare = [("_", form) for feats, form in rows if "Gender=Neut" in feats]
    common = [("Declension=Strong|Gender=Com", form) for cell, form in rows if "Weak" in cell]
    return bare + common + rows


CONVENTIONS = DutchConventions
