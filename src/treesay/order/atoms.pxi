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
_STOPS = ".?!…。？！؟।"


@lru_cache(maxsize=1 << 10)
def make_relation(deprel):
    base = base_relation(deprel)
    return Relation(deprel, base, _KINDS.get(base, 0))


def make_entry(str lemma not None, tag, options, str content not None):
    """`tag` is UPOS, XPOS and features, with any gaps filled.

    `content` is all that the input said about the word. It breaks ties in the search.
    """
    cdef Entry entry = Entry([option[0] for option in options])
    cdef Given* given = &entry.given
    cdef Form* forms = given.forms
    cdef int i
    memcpy(given, &(<Tagged>_describe_tag(tag)).given, sizeof(Given))
    given.forms, given.form_count = forms, len(entry.spellings)
    given.content = hash_text(content)
    describe_lemma(lemma, tag[0] in CLOSED_CLASSES, given)
    for i in range(given.form_count):
        describe_form(options[i], &forms[i])
    if given.form_count > 1 and all([o.choice and o.choice.goes_by_sound for o in options[:2]]):
        given.kind |= GOES_BY_SOUND
    return entry


cdef class Tagged:
    """What all words with one tag have."""

    cdef Given given


@lru_cache(maxsize=1 << 14)
def _describe_tag(tag):
    cdef Tagged tagged = Tagged()
    cdef Given* given = &tagged.given
    upos, xpos, feats = tag
    features = parse_feats(feats)
    if {"Int", "Rel"} & set(features.get("PronType", "").split(",")):
        given.kind |= IS_WH
    if upos == "PRON":
        given.kind |= {"1": IS_SPEAKER, "2": IS_HEARER}.get(features.get("Person", ""), 0)
    if upos == "PROPN":
        given.kind |= IS_NAME
    if upos in AGREEING and not AGREEMENT.isdisjoint(features):
        given.kind |= HAS_AGREEMENT
    fill_row(given.atoms, WORD_SLOTS, {
        "upos": upos,
        "xpos": upos if xpos == UNKNOWN else xpos,
        "feats": feats,
        "verbform": features.get("VerbForm", "") + features.get("Mood", ""),
        **{n.lower(): features.get(n, "") for n in ("Number", "Person", "Gender", "Case")},
        "prontype": features.get("PronType", ""),
    })
    # A tag made of morphemes' tags says most in its parts.
    parts = xpos.split("+")
    listed = [f"{name}={value}" for name, value in features.items()]
    listed += [parts[0] + "+", "+" + parts[-1]] if parts[1:] else []
    for feature in listed[:MAX_FEATURES]:
        given.features[given.feature_count] = hash_text(<str?>feature)
        given.feature_count += 1
    return tagged


cdef int describe_lemma(str lemma, bint is_closed, Given* given) except -1:
    cdef str lower = lemma.lower()
    cdef Py_ssize_t size = len(lower)
    cdef Py_ssize_t plus = lower.rfind("+")
    cdef Hash* atoms = given.atoms
    if not lemma.strip(_STOPS):
        given.kind |= IS_STOP
    atoms[<int>LEMMA] = hash_text(lower)
    atoms[<int>CLOSED] = atoms[<int>LEMMA] if is_closed else 0
    atoms[<int>SHAPE] = hash_text(<str?>word_shape(lemma))
    atoms[<int>PREFIX] = hash_part(lower, 0, min(1 + size // 3, 3))
    atoms[<int>SUFFIX] = hash_part(lower, size - (1 if size < 4 else 2), size)
    # The last morpheme, where the treebank divides its lemmas into them.
    atoms[<int>ENDING] = hash_part(lower, plus + 1 if plus >= 0 else size - 3, size)
    atoms[<int>LENGTH] = hash_text(f"{min(size, 10)}")
    return 0


cdef int describe_form(option, Form* form) except -1:
    cdef Hash* atoms = form.atoms
    cdef str text, sounds_like
    cdef double log_prior
    spelling, text, edit, onset, sounds_like, choice = option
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
    if choice is not None:
        form.log_prior = log_prior = log(choice.prior)
        fill_row(atoms, FORM_SLOTS, {
            **choice.analysis,
            "odds": str(min(int(0.8 - 2 * log_prior), 9)),
            "evidence": choice.evidence,
            "attested": choice.attested,
        })
    return 0
