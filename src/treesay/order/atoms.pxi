"""The atoms that describe one word, or one of its forms, whatever the tree around it."""

_KINDS = {
    "case": IS_MARKER,
    "mark": IS_MARKER,
    "cc": IS_CC,
    "punct": IS_PUNCT,
    "aux": IS_AUX,
    "cop": IS_AUX,
    "det": IS_DET,
    "nsubj": IS_SUBJECT,
    "csubj": IS_SUBJECT | IS_CLAUSE,
    "conj": IS_CONJUNCT | IS_COORDINATE | IS_CLAUSE,
    "parataxis": IS_COORDINATE | IS_CLAUSE,
    **dict.fromkeys(["acl", "advcl", "ccomp"], IS_CLAUSE),
}
cdef tuple _LENGTHS = tuple(map(str, range(11)))
_STOPS = ".?!…。？！؟।"


@lru_cache(maxsize=1 << 10)
def make_relation(deprel):
    base = base_relation(deprel)
    return Relation(deprel, base, _KINDS.get(base, 0))


def make_entry(str lemma not None, tag, candidates, str content not None):
    """The entry of a lemma under a tag (UPOS, XPOS and features, with any gaps filled).

    `content` is all that the input said about the word. It breaks ties in the search.
    """
    cdef LexicalEntry entry = LexicalEntry([candidate[0] for candidate in candidates])
    cdef WordFeatures* features = &entry.features
    cdef Form* forms = features.forms
    cdef int i
    memcpy(features, &(<TagFeatures>_describe_tag(tag)).features, sizeof(WordFeatures))
    features.forms, features.form_count = forms, len(entry.spellings)
    features.content = hash_text(content)
    describe_lemma(lemma, tag[0] in CLOSED_CLASSES, features)
    for i in range(features.form_count):
        describe_form(candidates[i], &forms[i])
    if features.form_count > 1 and all(
        [c.choice and c.choice.goes_by_sound for c in candidates[:2]]
    ):
        features.kind |= GOES_BY_SOUND
    return entry


cdef class TagFeatures:
    """The features that all words with one tag share."""

    cdef WordFeatures features


@lru_cache(maxsize=1 << 14)
def _describe_tag(tag):
    cdef TagFeatures tagged = TagFeatures()
    cdef WordFeatures* features = &tagged.features
    upos, xpos, feats = tag
    values = parse_feats(feats)
    if {"Int", "Rel"} & set(values.get("PronType", "").split(",")):
        features.kind |= IS_WH
    if upos == "PRON":
        features.kind |= {"1": IS_SPEAKER, "2": IS_HEARER}.get(values.get("Person", ""), 0)
    if upos == "PROPN":
        features.kind |= IS_NAME
    if upos in AGREEING and not AGREEMENT.isdisjoint(values):
        features.kind |= HAS_AGREEMENT
    fill_row(features.atoms, WORD_SLOTS, {
        "upos": upos,
        "xpos": upos if xpos == UNKNOWN else xpos,
        "feats": feats,
        "verbform": values.get("VerbForm", "") + values.get("Mood", ""),
        **{n.lower(): values.get(n, "") for n in ("Number", "Person", "Gender", "Case")},
        "prontype": values.get("PronType", ""),
    })
    # A tag made of morphemes' tags says most in its parts.
    parts = xpos.split("+")
    listed = [f"{name}={value}" for name, value in values.items()]
    listed += [parts[0] + "+", "+" + parts[-1]] if parts[1:] else []
    for feature in listed[:MAX_FEATURES]:
        features.feats[features.feat_count] = hash_text(<str?>feature)
        features.feat_count += 1
    return tagged


cdef int describe_lemma(str lemma, bint is_closed, WordFeatures* features) except -1:
    cdef str lower = lemma.lower()
    cdef Py_ssize_t size = len(lower)
    cdef Py_ssize_t plus = lower.rfind("+")
    cdef Hash* atoms = features.atoms
    if not lemma.strip(_STOPS):
        features.kind |= IS_STOP
    atoms[<int>LEMMA] = hash_text(lower)
    atoms[<int>CLOSED] = atoms[<int>LEMMA] if is_closed else 0
    atoms[<int>SHAPE] = hash_text(<str?>word_shape(lemma))
    atoms[<int>PREFIX] = hash_part(lower, 0, min(1 + size // 3, 3))
    atoms[<int>SUFFIX] = hash_part(lower, size - (1 if size < 4 else 2), size)
    # The last morpheme, where the treebank divides its lemmas into them.
    atoms[<int>ENDING] = hash_part(lower, plus + 1 if plus >= 0 else size - 3, size)
    atoms[<int>LENGTH] = hash_text(<str>_LENGTHS[min(size, 10)])
    return 0


cdef int describe_form(candidate, Form* form) except -1:
    cdef Hash* atoms = form.atoms
    cdef str text, sounds_like
    cdef double log_prior
    spelling, text, edit, onset, sounds_like, evidence = candidate[:]  # A plain tuple is quicker.
    cdef Py_ssize_t size = len(<str?>text)
    atoms[<int>TEXT] = hash_text(text)
    atoms[<int>EDIT] = hash_text(<str?>edit)
    if sounds_like:
        # Letters that mislead about the sound must not speak for words that they describe truly.
        atoms[<int>FIRST1] = atoms[<int>FIRST2] = atoms[<int>FIRST3] = hash_text(sounds_like)
    else:
        atoms[<int>FIRST1] = hash_part(
            text if ord(text[0]) < 128 else unicodedata.normalize("NFD", text[0]), 0, 1
        )
        atoms[<int>FIRST2], atoms[<int>FIRST3] = hash_part(text, 0, 2), hash_part(text, 0, 3)
    atoms[<int>LAST1] = hash_part(text, size - 1, size)
    atoms[<int>LAST2] = hash_part(text, size - 2, size)
    atoms[<int>ONSET] = hash_text(<str?>onset)
    atoms[<int>OUTLINE] = hash_text(<str?>word_shape(spelling))
    if evidence is not None:
        form.log_prior = log_prior = log(evidence.prior)
        fill_row(atoms, FORM_SLOTS, {
            **evidence.analysis,
            "odds": str(min(int(0.8 - 2 * log_prior), 9)),
            "evidence": evidence.evidence,
            "attested": evidence.attested,
        })
    return 0
