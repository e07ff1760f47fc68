"""The expander's feature templates. `role.atom` names one value; a template joins several.

A word is labelled from its own templates, and from those of each of its dependents and siblings.
It also sees each of its features alone, and the labels that its head was given.
"""

WORDS = {
    "word": [
        "word.lemma",
        "word.upos word.deprel",
        "word.upos word.feats",
        "word.suffix word.capital",
        "word.lemma word.deprel",
        "word.deprel word.size",
        "word.deprel word.marker",
        "word.deprel word.hint word.twins",
        "word.upos word.relations",
        "word.deprel word.verb head.verb",
        "word.deprel word.upos head.upos",
        "word.deprel head.lemma",
        "word.deprel word.upos head.lemma",
        "word.deprel word.marker head.lemma",
        "word.lemma head.lemma",
        "word.deprel head.deprel head.marker",
        "word.deprel head.size",
        "word.deprel head.feats",
        "head.deprel grand.lemma",
    ],
    "dependent": [
        "dep.deprel dep.lemma",
        "dep.deprel dep.upos dep.size",
        "dep.deprel dep.marker dep.verb word.upos",
        "dep.relation dep.hint dep.twins",
    ],
    "sibling": [
        "sib.deprel sib.upos word.relation",
        "sib.relation sib.closed word.relation",
    ],
}

GAPS = {
    "gap": [
        "left.lemma",
        "right.lemma",
        "left.upos left.capital right.upos right.capital",
        "left.deprel right.deprel",
        "left2.upos left.upos right.upos",
        "left.upos right.upos right2.upos",
        "left2.lemma",
        "right2.lemma",
        "left2.lemma left.lemma",
        "right.lemma right2.lemma",
        "left.lemma right.upos",
        "left.upos right.lemma",
        "link.place link.size",
        "link.place before.deprel after.deprel",
        "link.place before.deprel before.upos before.size",
        "link.place after.deprel after.upos after.size",
        "link.place before.deprel before.opened before.place",
        "link.place before.deprel before.lemma",
        "link.place after.deprel after.lemma",
        "link.place before.deprel before.first",
        "link.place after.deprel after.first",
        "link.place before.deprel before.marker before.verb",
        "link.place after.deprel after.marker after.verb",
        "link.place before.deprel before.feats",
        "link.place after.deprel after.feats",
        "link.place after.deprel after.twins after.closed",
        "after.deprel after.relations",
        "before.deprel before.relations",
        "link.place common.upos common.deprel",
        "link.place common.lemma",
        "after.deprel common.upos common.feats",
        "after.deprel common.size grand.upos",
    ],
    "ending": ["phrase.deprel phrase.opened", "phrase.deprel phrase.size phrase.upos"],
    "starting": ["phrase.deprel phrase.upos after.relation"],
}
