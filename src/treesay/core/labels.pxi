"""Taking apart a word's features, relation and spelling. A text has few different ones of each."""


def _parse_feats(feats):
    pairs = [feature.partition("=") for feature in feats.split("|") if feats != "_"]
    return {name: value for name, _, value in pairs}


def _join_feats(features):
    ranked = sorted([(name.lower(), name, value) for name, value in features])
    return "|".join([f"{name}={value}" for _, name, value in ranked]) or "_"


def _changed_feats(key):
    features = parse_feats(key[0]) | dict(key[1:])
    return join_feats({name: value for name, value in features.items() if value})


def _base_relation(deprel):
    return deprel.partition(":")[0]


def _character_class(character):
    category = unicodedata.category(character)
    return {"Lu": "A", "Lt": "A", "Ll": "a", "Nd": "0"}.get(category) or (
        "x" if category[0] in "LM" else category
    )


cdef Memo parsed = Memo(_parse_feats, 1 << 13), joined = Memo(_join_feats, 1 << 13)
cdef Memo changed = Memo(_changed_feats, 1 << 13)
cdef Memo bases = Memo(_base_relation, 1 << 10), classes = Memo(_character_class, 1 << 14)


def parse_feats(feats):
    """The FEATS column as a new dict."""
    return (<dict>parsed.get(feats)).copy()


def join_feats(features):
    """The FEATS column in UD's order: by name, whatever its letter case."""
    return joined.get(tuple(features.items()))


def changed_feats(feats, dict changes not None):
    """The FEATS column with these values. None takes a feature away."""
    return changed.get((feats, *changes.items()))


def base_relation(deprel):
    """The relation without its subtype: `nsubj` for `nsubj:pass`."""
    return bases.get(deprel)


def shared_prefix(str first not None, str second not None):
    """The length of the two strings' common start."""
    cdef Py_ssize_t length = 0
    while length < min(len(first), len(second)) and first[length] == second[length]:
        length += 1
    return length


def word_shape(str text not None):
    """The first four runs of capitals, small letters, digits and so on: `Aa` for `Paris`."""
    cdef Py_UCS4 character
    cdef int runs = 0
    shape = last = ""
    for character in text:
        kind = "a" if "a" <= character <= "z" else classes.get(character)
        if kind is not last and kind != last:
            if (runs := runs + 1) > 4:
                break
            shape, last = shape + kind, kind
    return shape
