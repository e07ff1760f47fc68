"""One field of all of a tree's words, for the checks that every tree goes through."""

from cpython.tuple cimport PyTuple_GetItem

from treesay.core.tree import Word

LEMMA, UPOS, XPOS, FEATS, DEPREL = map(
    Word._fields.index, ["lemma", "upos", "xpos", "feats", "deprel"]
)


def column(tuple words not None, Py_ssize_t field):
    return [<object>PyTuple_GetItem(word, field) for word in words]
