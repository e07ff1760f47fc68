"""Italian in the convention of UD's ISDT treebank."""

import re
from collections import Counter
from collections.abc import Sequence

from treesay.core.conventions import Entries
from treesay.core.tree import Sentence
from treesay.lang.romance.conventions import RomanceConcord, RomanceConventions, declined
from treesay.lang.und.nodes import Node

_FEMININES = (("tore", "trice"), ("e", "essa"), ("e", "a"), ("o", "a"))


class ItalianConcord(RomanceConcord):
    quantities = frozenset({"maggioranza", "metà", "terzo", "parte", "decina", "centinaio"})
    additive = frozenset({"e", "ed"})
    presenters = frozenset({"questo", "quello", "ciò"})
    have = frozenset({"avere", "potere", "dovere", "volere"})
    agrees_with_object = True


class ItalianConventions(RomanceConventions):
    subtypes = RomanceConventions.subtypes | {"det:poss"}
    pronominal_endings = {
        "arsi": "are",
        "ersi": "ere",
        "irsi": "ire",
        "orsi": "orre",
        "ursi": "urre",
    }
    participle_endings = {"ato": ["are"], "uto": ["ere"], "ito": ["ire"]}
    variants = {"egg": "ied", "mov": "muov", "esser": "sii"}
    prefixes = ("ri", "pre", "dis")
    determiners = {
        **declined("il", "la i le"),
        "gli": "il Gender=Masc|Number=Plur",
        **dict.fromkeys(["lo", "l'"], "il"),
        **dict.fromkeys(["una", "un'"], "uno Gender=Fem|Number=Sing"),
        "un": "uno",
        **dict.fromkeys(["del", "dei", "degli", "delle"], "di"),
        "quel": "quello",
    }
    pronouns = {
        "io": "io Number=Sing|Person=1|PronType=Prs",
        "tu": "tu Number=Sing|Person=2|PronType=Prs",
        "lui": "lui Gender=Masc|Number=Sing|Person=3|PronType=Prs",
        "lei": "lei Gender=Fem|Number=Sing|Person=3|PronType=Prs",
        "noi": "noi Number=Plur|Person=1|PronType=Prs",
        "voi": "voi Number=Plur|Person=2|PronType=Prs",
        "si": "si Clitic=Yes|Person=3|PronType=Prs",
        "c'": "ci Clitic=Yes|PronType=Prs",
    }
    separators = (",", ":", ";")
    stand_ins = {"“": "«", "”": "»", "–": "-", "—": "-"}
    concord = ItalianConcord

    def tidy(
        self, entries: Entries, sentences: Sequence[Sentence], counts: Counter[str]
    ) -> Entries:
        """Morph-it! lists *senatrice* by itself, and treebanks list it under *senatore*.

        It also gives loanwords a plural in *-s*, which standard Italian does not, and may
        drop the *i* of *valigie*.
        """
        tidied = super().tidy(entries, sentences, counts)
        for (lemma, upos), entry in tidied.items():
            if upos == "NOUN" and (loan := [c for c, form in entry if form == f"{lemma}s"]):
                gender = loan[0].removesuffix("Number=Plur").rstrip("|")
                tidied[lemma, upos] = [(gender or "_", lemma)]
            elif upos == "NOUN" and re.search("[aeiou][cg]ia$", lemma):
                plural = f"{lemma[:-1]}e"
                tidied[lemma, upos] = [(c, plural if "Plur" in c else form) for c, form in entry]
            elif upos == "NOUN" and all("Gender=Masc" in feats for feats, _ in entry):
                pairs = ((m, f) for m, f in _FEMININES if lemma.endswith(m))
                rows = (entries.get((lemma.removesuffix(m) + f, upos), []) for m, f in pairs)
                feminine = next(filter(None, rows), [])
                tidied[lemma, upos] = entry + [row for row in feminine if "Gender=Fem" in row[0]]
        return tidied

    def revise(self, node: Node) -> None:
        """Some treebanks have no subtypes, so those that the tree shows are restored."""
        super().revise(node)
        if node.upos == "DET" and node.relation in ("det", "nmod"):
            is_possessive = node.features.get("Poss") == "Yes"
            node.deprel = "det:poss" if is_possessive else "det"
        if node.deprel == "acl" and any(
            verb.features.get("VerbForm") == "Fin" for verb in (node, *node.of("aux", "cop"))
        ):
            node.deprel = "acl" if node.of("mark") else "acl:relcl"


CONVENTIONS = ItalianConventions
