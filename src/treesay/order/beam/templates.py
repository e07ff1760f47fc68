"""The joint model's feature templates. `role.atom` names one value; a template joins several.

Word atoms are defined in `atoms.pxi` (of the word alone) and `graph.pxi` (of its place in the
tree); form atoms in `atoms.pxi`; `link` atoms in `scorer.pxi`. A model file records its templates.
"""


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.strip().splitlines()]


def _both_ways(text: str) -> list[str]:
    """Each template, and its mirror image with the roles `a` and `b` exchanged."""
    swap = {"a": "b", "b": "a"}
    templates = {}
    for line in _lines(text):
        parts = [part.partition(".") for part in line.split()]
        mirror = [f"{swap.get(role, role)}.{atom}" for role, _, atom in parts]
        for template in (line.split(), mirror):
            templates[frozenset(template)] = " ".join(template)
    return list(templates.values())


# A dependent, its head, and the head's head.
ARCS = _lines("""
    dep.deprel
    dep.deprel dep.upos head.upos
    dep.deprel dep.xpos head.xpos
    dep.deprel dep.lemma
    dep.deprel dep.lemma head.upos
    dep.deprel dep.lemma head.deprel
    dep.deprel dep.lemma head.lemma
    dep.deprel dep.lemma dep.size
    dep.deprel dep.upos head.lemma
    dep.deprel dep.feats dep.upos
    dep.deprel dep.upos head.feats
    dep.deprel dep.ending dep.upos
    dep.deprel dep.suffix head.upos
    dep.deprel dep.prefix dep.upos
    dep.deprel dep.upos head.ending
    dep.deprel dep.shape head.shape
    dep.deprel dep.size head.upos
    dep.deprel dep.size dep.upos head.size
    dep.deprel dep.marker head.upos
    dep.deprel dep.marker dep.lemma
    dep.deprel dep.marker head.lemma
    dep.deprel dep.marker dep.punct head.deprel
    dep.deprel dep.punct dep.stop head.upos
    dep.deprel dep.closed head.punct head.deprel
    dep.deprel dep.relations
    dep.deprel dep.closed head.relations
    dep.relation dep.wh
    dep.deprel dep.wh head.deprel head.stop
    dep.relation dep.wh head.mood head.wh
    dep.deprel dep.closed head.wh head.stop head.verbform
    dep.deprel dep.upos head.upos head.deprel
    dep.deprel dep.closed head.marker head.cc
    dep.deprel dep.closed head.aux
    dep.deprel dep.det dep.case dep.prontype
    dep.deprel dep.verbform head.verbform dep.marker
    dep.deprel dep.closed head.deprel grand.upos
    dep.deprel dep.closed head.deprel grand.deprel dep.twins
    dep.deprel dep.closed dep.hint dep.hint_last head.hints
    dep.deprel dep.closed dep.hint_side dep.hint_last head.deprel
    dep.deprel dep.lifted dep.closed
""")

# Two dependents of one head, with `a` before `b`.
PAIRS = _both_ways("""
    a.deprel b.deprel
    a.deprel b.deprel head.upos head.deprel
    a.deprel b.deprel a.upos b.upos head.upos
    a.deprel b.deprel a.xpos b.xpos
    a.deprel b.deprel link.sizes
    a.deprel b.deprel a.size b.size
    a.deprel b.deprel a.marker b.marker
    a.deprel b.deprel a.closed b.closed head.verbform
    a.deprel b.deprel head.lemma
    a.relation b.relation a.wh b.wh
    a.relation b.relation head.mood
    a.relation b.relation a.wh b.wh head.mood head.wh
    a.relation b.relation head.mood head.relations
    a.deprel b.deprel a.cc b.cc a.punct b.punct
    a.deprel b.deprel a.case b.case a.prontype b.prontype
    a.deprel b.deprel a.ending b.ending
    a.deprel b.deprel a.suffix b.suffix
    a.deprel b.deprel link.tie
    a.relation b.relation a.closed b.closed link.tie a.hint b.hint
    a.lemma b.lemma
    a.deprel a.lemma b.deprel
    a.deprel a.lemma b.deprel b.marker b.upos
    a.deprel a.feats b.deprel
    a.deprel a.ending b.deprel
    a.deprel a.suffix b.deprel
    a.deprel a.marker a.size b.deprel b.closed
    a.deprel a.marker b.deprel head.lemma
    a.deprel a.relations b.deprel
    a.deprel a.closed a.hint a.hint_last b.deprel b.punct b.hint
    a.deprel a.closed a.twins b.deprel b.upos b.marker
""")

# Three neighbouring items of a domain, one of which may be the head.
TRIPLES = _lines("""
    a.deprel b.deprel c.deprel link.head_at
    a.relation b.relation c.relation a.closed b.closed c.closed link.head_at
    a.upos b.upos c.upos head.upos link.head_at
""")

# Two neighbouring words, their forms, and the items that hold them in their lowest common domain.
BOUNDARIES = _lines("""
    lform.text rform.text
    lform.text right.upos link.tie
    left.upos rform.text link.tie
    lform.text ritem.deprel right.xpos
    litem.deprel left.xpos rform.text
    left.upos right.upos litem.deprel ritem.deprel
    left.xpos right.xpos link.tie
    left.deprel right.deprel left.closed right.closed link.tie
    lform.last2 rform.last2 left.upos right.upos
    lform.text rform.first1
    lform.text rform.first2
    lform.text rform.first3
    lform.text rform.onset
    lform.text rform.onset right.upos
    lform.text rform.onset rform.outline
    lform.text rform.onset link.tie
    lform.edit rform.onset
    lform.edit right.upos
    lform.last1 rform.first1
    lform.last1 left.number rform.text
    lform.text rform.edit
    left.closed link.tie rform.edit
    link.association link.tie
    link.association left.upos right.upos
""")

# A form, its word, the word's head, the subject that it may agree with, and the tree's root.
FORMS = _lines("""
    form.odds form.evidence
    form.odds form.evidence form.attested
    form.attested word.upos
    form.tag link.level
    form.tag word.deprel word.relations
    form.tag word.aux word.marker link.level
    form.verbforms word.deprel word.aux word.marker
    form.verbforms word.relation word.aux subject.relation
    form.verbforms word.relation word.marker
    form.edit word.upos word.relation word.aux subject.relation
    form.edit word.upos word.aux subject.number subject.person subject.coordinated
    form.tag subject.number subject.person subject.coordinated
    form.text word.lemma
    form.text word.deprel head.upos
    form.text head.lemma
    form.text head.feats
    form.text head.ending
    form.text head.deprel word.deprel
    form.text word.marker word.aux
    form.text word.relations
    form.text head.relations
    form.edit word.closed link.tone
    form.edit word.closed root.stop root.size
    form.edit word.closed root.lemma
    form.edit word.closed head.aux head.stop
    form.text subject.lemma subject.coordinated
    form.text subject.number subject.person subject.coordinated
    form.edit word.feats
    form.edit word.deprel
    form.edit word.marker
    form.edit word.aux word.det
    form.edit head.lemma
    form.edit word.deprel head.feats
    form.edit word.feats subject.number subject.person subject.gender subject.coordinated
    form.numbers form.persons subject.number subject.person subject.upos subject.coordinated
    form.numbers form.persons subject.number subject.coordinated
    form.numbers form.persons subject.lemma subject.coordinated
    form.numbers word.upos word.deprel head.number
    form.numbers word.upos word.det
    form.genders word.upos word.deprel head.gender
    form.genders form.numbers word.deprel head.lemma
    form.genders word.upos subject.gender word.aux
    form.numbers word.upos subject.number subject.coordinated word.aux word.verbform
    form.cases word.upos word.deprel head.case
    form.cases word.deprel word.marker
""")

# A function word's form of unusual outline, such as *n't*, and any `other` word of the sentence.
REGISTER = _lines("""
    form.outline other.lemma
    form.outline other.deprel other.upos
    form.outline other.feats
""")

# Lifting `dep` from its `parent` to the ancestor `grand`, out of the phrase of `head`.
LIFTS = _lines("""
    link.steps
    dep.deprel link.steps
    dep.deprel head.deprel link.steps
    dep.deprel dep.closed dep.hint_side head.deprel link.steps
    dep.deprel dep.lemma head.deprel
    dep.deprel head.lemma
    dep.deprel parent.lemma dep.marker
    dep.deprel head.deprel grand.lemma
    dep.deprel head.upos head.deprel grand.upos grand.deprel
    dep.deprel dep.size head.deprel
    dep.deprel dep.wh head.deprel
    dep.deprel dep.marker head.deprel head.marker
    dep.deprel dep.punct head.punct
    dep.deprel dep.punct head.punct grand.punct
    dep.deprel dep.closed head.deprel grand.punct
    dep.deprel dep.closed dep.hint head.hints grand.hints
    dep.deprel dep.closed dep.hint head.deprel head.punct head.cc
    dep.deprel dep.hints head.deprel grand.hints grand.stop
    dep.deprel dep.closed head.relations
    dep.deprel head.deprel grand.relations
    dep.deprel dep.relations head.deprel
    dep.deprel dep.feats head.deprel
    dep.relation dep.punct grand.punct grand.bare
    dep.relation dep.closed dep.hint_side head.punct head.bare link.steps
    dep.relation dep.closed dep.hint parent.punct parent.bare grand.punct
    dep.relation dep.closed dep.hint_last head.size grand.deprel
    dep.relation parent.deprel parent.punct link.steps
    dep.relation head.hint head.hint_last head.twins grand.upos
""")

# The network's inputs for a word, beside its features one by one.
NETWORK_WORD = _lines("""
    word.lemma
    word.upos
    word.xpos
    word.deprel
    word.relation word.upos
    word.shape
    word.prefix
    word.suffix
    word.ending
    word.length
    word.size
    word.marker
    word.punct
    word.wh
    word.mood
    word.mood word.wh
    word.hint word.hint_last
    word.hints
    word.twins
    word.lifted
    word.lemma word.deprel
    word.deprel word.marker
    head.lemma
    head.upos head.deprel
""")

# And for each of its dependents, here called `word`.
NETWORK_DEPENDENT = _lines("""
    word.deprel word.upos
    word.deprel word.closed word.hint_side
    word.deprel word.marker word.wh
    word.deprel word.size
""")
