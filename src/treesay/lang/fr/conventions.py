"""French in the convention of UD's GSD and Sequoia treebanks since release 2.13."""

import re
from collections import Counter
from collections.abc import Sequence

from treesay.core.conventions import Entries
from treesay.core.tree import Sentence
from treesay.lang.romance.conventions import RomanceConventions
from treesay.lang.und.conventions import Node

_LIGATURE = re.compile(r"oe(?=u|il)|^oe|(?<=^f)oe(?=t)")


class FrenchConventions(RomanceConventions):
    subtypes = RomanceConventions.subtypes | {
        *("aux:tense", "aux:caus", "nsubj:caus", "obl:arg", "obj:agent", "advcl:cleft"),
        *("expl:subj", "expl:comp", "expl:pass"),
    }

    def revise(self, node: Node) -> None:
        if node.deprel == "aux":
            node.deprel = "aux:tense"

    def tidy(
        self, entries: Entries, sentences: Sequence[Sentence], counts: Counter[str]
    ) -> Entries:
        """Lefff lists a participial adjective under its verb, and writes *œ* as two letters."""
        tidied = dict(entries)
        for (lemma, upos), entry in entries.items():
            if upos == "ADJ" and all(form != lemma for _, form in entry):
                plain = (
                    form for feats, form in entry if "Fem" not in feats and "Plur" not in feats
                )
                del tidied[lemma, upos]
                tidied.setdefault((next(plain, lemma), upos), entry)
        for (lemma, upos), entry in list(tidied.items()):
            if "oe" in lemma:
                joined = [(feats, _LIGATURE.sub("œ", form)) for feats, form in entry]
                tidied.setdefault((_LIGATURE.sub("œ", lemma), upos), joined)
        return tidied


CONVENTIONS = FrenchConventions
