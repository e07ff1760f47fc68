"""The atoms that describe one word, or one of its forms, whatever the tree around it."""

import unicodedata
from functools import lru_cache

from libc.math cimport log
from libc.string cimport memcpy

from treesay.learn.hashing cimport Hash, hash_part, hash_text
from treesay.learn.templates cimport fill_row
from treesay.order cimport entry as e
from treesay.order.entry cimport MAX_FEATURES, Entry, Form, Given, Relation

from treesay.core.ud import AGREEING, AGREEMENT, CLOSED_CLASSES, base_relation, parse_feats
from treesay.order.entry import FORM_SLOTS, WORD_SLOTS
from treesay.core.orthography import word_shape
from treesay.core.tree import UNKNOWN

_KINDS = {
    "case": e.IS_MARKER,
    "mark": e.IS_MARKER,
    "cc": e.IS_CC,
    "punct": e.IS_PUNCT,
    "aux": e.IS_AUX,
    "cop": e.IS_AUX,
    "det": e.IS_DET,
    "nsubj": e.IS_SUBJECT,
    "csubj": e.IS_SUBJECT | e.IS_CLAUSE,
    "conj": e.IS_CONJUNCT | e.IS_COORDINATE | e.IS_CLAUSE,
    "parataxis": e.IS_COORDINATE | e.IS_CLAUSE,
    **dict.fromkeys(["acl", "advcl", "ccomp"], e.IS_CLAUSE),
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
        given.kind |= e.GOES_BY_SOUND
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
        given.kind |= e.IS_WH
    if upos == "PRON":
        given.kind |= {"1": e.IS_SPEAKER, "2": e.IS_HEARER}.get(features.get("Person", ""), 0)
    if upos == "PROPN":
        given.kind |= e.IS_NAME
    if upos in AGREEING and not AGREEMENT.isdisjoint(features):
        given.kind |= e.HAS_AGREEMENT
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
        given.kind |= e.IS_STOP
    atoms[<int>e.LEMMA] = hash_text(lower)
    atoms[<int>e.CLOSED] = atoms[<int>e.LEMMA] if is_closed else 0
    atoms[<int>e.SHAPE] = hash_text(<str?>word_shape(lemma))
    atoms[<int>e.PREFIX] = hash_part(lower, 0, min(1 + size // 3, 3))
    atoms[<int>e.SUFFIX] = hash_part(lower, size - (1 if size < 4 else 2), size)
    # The last morpheme, where the treebank divides its lemmas into them.
    atoms[<int>e.ENDING] = hash_part(lower, plus + 1 if plus >= 0 else size - 3, size)
    atoms[<int>e.LENGTH] = hash_text(f"{min(size, 10)}")
    return 0


cdef int describe_form(option, Form* form) except -1:
    cdef Hash* atoms = form.atoms
    cdef str text, sounds_like
    cdef double log_prior
    spelling, text, edit, onset, sounds_like, choice = option
    cdef Py_ssize_t size = len(<str?>text)
    atoms[<int>e.TEXT] = hash_text(text)
    atoms[<int>e.EDIT] = hash_text(<str?>edit)
    if sounds_like:
        # Letters that mislead about the sound must not speak for words that they describe truly.
        atoms[<int>e.FIRST1] = atoms[<int>e.FIRST2] = atoms[<int>e.FIRST3] = hash_text(sounds_like)
    else:
        atoms[<int>e.FIRST1] = hash_part(
            text if ord(text[0]) < 128 else unicodedata.normalize("NFD", text[0]), 0, 1
        )
        atoms[<int>e.FIRST2], atoms[<int>e.FIRST3] = hash_part(text, 0, 2), hash_part(text, 0, 3)
    atoms[<int>e.LAST1] = hash_part(text, size - 1, size)
    atoms[<int>e.LAST2] = hash_part(text, size - 2, size)
    atoms[<int>e.ONSET] = hash_text(<str?>onset)
    atoms[<int>e.OUTLINE] = hash_text(<str?>word_shape(spelling))
    if choice is not None:
        form.log_prior = log_prior = log(choice.prior)
        fill_row(atoms, FORM_SLOTS, {
            **choice.analysis,
            "odds": str(min(int(0.8 - 2 * log_prior), 9)),
            "evidence": choice.evidence,
            "attested": choice.attested,
        })
    return 0
