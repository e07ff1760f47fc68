"""The ranker's features, as named data. `learn/events.py` and `parse/arcs.py` give the notation.

Atoms of a word:
    word      in lower case          last2     its last two letters
    case      `Aa` for `Paris`       class     its induced class; also `coarse` and `fine`
    tag       UPOS with XPOS         usual     the tag that it would have out of context
    upos                             common    the word if it is a frequent one, or else its UPOS
    rel       its relation to its head, from the supervised parser
    readings  all that a lexicon says that it can be       kind   `word` if frequent, or `readings`
    inflection  its form's cell, given its UPOS but not its context: see `parse/morphology.py`
    frame     the relations of its arguments

`rank/roles.py` has the roles of the groups `context` and `agreement`.
With no tagged data, `tag` and `usual` are the word's class, and `upos` is its coarse class.
"""

FAMILIES = {
    "lm": ("lm",),
    "ngram": ("word-ngrams", "tag-ngrams"),
    "unsupervised": ("unsuper-lex", "unsuper-unlex", "unsuper-more"),
    "dependency": (
        "dep-lex-named",
        "dep-lex-unnamed",
        "dep-unlex-named",
        "dep-unlex-unnamed",
        "dep-more",
    ),
    "constituency": ("prod-rule-lex", "prod-rule-unlex", "schemas"),
    "context": ("context",),
    "agreement": ("agreement",),
    "neural": ("neural",),
}
"""What `--features` takes: a family, or any of its groups. Most groups' names are the paper's."""

FAMILY_OF = {group: family for family, groups in FAMILIES.items() for group in groups}

WORD_CHOICE = ("context", "agreement")
"""The families, of one group each, that are for candidates which differ in their words."""

TAG_PAIR = "head.tag dep.tag"

COUNTED = {
    "word-ngrams": [
        "this.word",
        "this-1.word this.word",
        "this-2.word this-1.word this.word",
        "this-2.word this.word",
        "this-1.case this.case",
        "this-1.last2 this.word",
        "this-1.word this.last2",
        "this-1.word this.first1",
    ],
    "tag-ngrams": [
        "this.word this.tag",
        "this-1.tag this.tag",
        "this-1.word this.tag",
        "this-1.tag this.word",
        "this-1.usual this.usual",
        "this-1.class this.class",
        "this-2.tag this-1.tag this.tag",
        "this-2.upos this-1.upos this.upos",
        "this-2.common this-1.common this.common",
        "this-1.upos this.word this+1.upos",
        "this-2.upos this-1.upos this.word",
        "this-2.word this-1.upos this.upos",
        "this-3.upos this-2.upos this-1.upos this.upos",
    ],
    "unsuper-lex": ["head.word dep.word"],
    "unsuper-unlex": [TAG_PAIR],
    "unsuper-more": [
        "side length head.upos dep.upos",
        "side head.common dep.common",
        "side head.upos sib.common dep.common",
        "side head.upos dep.upos marker.common",
        "side grand.upos head.upos dep.upos",
    ],
    "dep-lex-named": ["head.word dep.rel dep.word"],
    "dep-lex-unnamed": ["head.word dep.word"],
    "dep-unlex-named": ["head.tag dep.rel dep.tag"],
    "dep-unlex-unnamed": [TAG_PAIR],
    "dep-more": [
        "side dep.rel dep.word",
        "side head.word dep.rel",
        "side head.tag dep.rel dep.tag",
        "side length dep.rel",
        "side size dep.rel",
        "side head.upos sib.rel dep.rel",
        "side sib.common dep.common",
        "side sib2.rel sib.rel dep.rel",
        "side head.rel dep.rel marker.common",
        "side dep.rel marker.rel tail.rel",
        "side dep.rel first-1.upos first.upos",
        "side dep.rel last.upos last+1.upos",
    ],
    "context": [
        "this-1.inflection this.inflection",
        "this-2.inflection this-1.inflection this.inflection",
        "this-1.kind this.kind",
        "this-1.word this.inflection",
        "this-1.inflection this.word",
        "this-1.common this.first3",
        "this-1.common this.case this.first1",
        "echo",
        "echo this.upos",
        "determiner.word this.inflection this+1.upos",
        "determiner.word this.kind this+1.upos",
        "link.word this.kind this+1.upos",
        "link.word this-1.upos this.inflection this+1.common",
        "noun.inflection this.inflection this-1.upos",
        "governor.upos noun.inflection this.inflection",
        "governor.upos noun.inflection this.kind verbs",
        "subject.inflection this.inflection governor.upos",
        "subject.inflection subject+1.common this.inflection governor.upos",
        "subject.inflection subject+1.upos this.kind this-1.upos",
        "verb.inflection this.inflection",
        "verb.inflection this.kind this-1.upos",
        "verb.word this.common",
        "opening.inflection this.inflection verbs",
        "opening.inflection this.kind verbs this-1.upos",
        "opening.inflection this.inflection verbs auxiliaries",
        "first.common this.inflection verbs",
        "first.common this.common",
        "link.word this.inflection",
        "link2.word this.common",
        "link3.word this.common",
        "this.upos verbs auxiliaries",
        "this-1.inflection this.common this+1.common verbs",
    ],
    "agreement": [
        "side dep.rel dep.inflection head.inflection",
        "side dep.rel dep.common head.kind",
        "dep.rel dep.inflection finite.inflection",
        "dep.rel dep.word finite.inflection",
        "dep.rel dep.inflection dep.frame finite.inflection",
        "dep.rel dep.inflection own_determiner.word finite.inflection",
        "dep.rel dep.inflection own_finite.inflection",
        "dep.rel head.inflection own_subject.inflection own_finite.inflection",
        "dep.rel finite.inflection own_subject.upos own_finite.inflection",
        "dep.rel dep.inflection subject.inflection",
        "dep.rel dep.inflection subject.fine",
        "dep.rel dep.frame own_finite.inflection",
        "dep.rel dep.frame own_lead.common",
        "dep.rel dep.frame dep.inflection own_determiner.word",
        "dep.word dep.frame",
        "dep.fine dep.frame",
        "dep.rel head.word own_lead.common",
        "dep.rel dep.common lead.common",
        "dep.rel head.word subject.common",
    ],
}
"""Each instance of one of these templates has a weight of its own."""

CHAINS = {
    "lm": [
        "this.word | this-1.word",
        "this.fine | this-1.fine this-2.fine",
        "this.class | this-1.class this-1.word this-2.class",
        "this.word | this.class this+1.class",
        "this.class | this-1.class this-2.class",
        "this.coarse | this-1.coarse this-2.coarse this-3.coarse",
        "this.tag | this-1.tag this-2.tag this-3.tag",
        "this.tag | this-1.upos this-1.word this-2.upos",
        "this.word | this.tag",
        "this.word | this.tag this-1.tag this-1.word",
        "this.word | this.tag this+1.upos",
        "this.usual | this-1.usual this-2.usual",
        "this.common | this-1.common this-2.common this-3.common",
    ],
    "unsuper-more": [
        "dep.upos | side head.upos sib.upos head.tag",
        "dep.common | dep.upos side head.upos sib.common",
    ],
    "dep-more": [
        "dep.rel | side head.upos sib.rel head.rel sib2.rel",
        "dep.rel | side head.upos sib.rel head.tag head.word",
        "dep.tag | dep.rel side head.tag sib.tag",
        "dep.word | dep.tag dep.rel side head.word",
        "dep.common | dep.rel dep.upos side sib.common head.upos",
    ],
    "context": [
        "this.kind | this-1.kind this-2.kind this-3.kind",
        "this.inflection | this-1.inflection this-2.inflection verb.inflection",
        "this.inflection | this.upos subject.inflection governor.upos",
        "this.inflection | this.upos link.word link2.word",
        "this.common | this-1.tag this-1.word",
        "this.common | this-1.upos verb.word",
        "this.common | this+1.first1 this+1.first3",
    ],
    "agreement": ["dep.frame | dep.upos dep.fine dep.word"],
}
"""Generative models. Each gives a sentence two numbers: the log probability of its events, and the
sum of its surprises, which is what the context takes from the events that it makes less likely."""
