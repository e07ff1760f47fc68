"""Events whose roles reach the words that a word must agree with, however far away they are.

They go by UD's tags and relations. Under other labels, nobody fills the roles.
"""

from collections.abc import Collection

import numpy as np

from treesay.core.ud import CLOSED_CLASSES, base_relation
from treesay.learn.events import END, NOBODY, Array, Batch, Column, Events, binned
from treesay.parse.arcs import Forest

_NOUNS = ("NOUN", "PROPN")
_IN_NOUN_PHRASE = (*_NOUNS, "ADJ", "ADV", "DET", "NUM", "PART", "PRON")
_FRAME = ("nsubj", "expl", "obj", "iobj", "xcomp", "ccomp", "cop", "case", "cc", "conj")
_LONGEST_ECHO = 4


def contexts(batch: Batch) -> Events:
    """An event for each word and each sentence's end, `this`, with roles that need no parse.

    These roles are filled by words before it:

        noun        the nearest noun or pronoun          opening     the sentence's first of those
        governor    the word before that noun's phrase   first       the sentence's first word
        verb        the nearest verb or auxiliary        determiner  that of its own phrase
        subject     the nearest noun that no verb or preposition governs
        link        the nearest function word; before that come `link2` and `link3`

    `verbs` and `auxiliaries` count those before it. `echo` is the length of the run of words that
    it finishes saying twice, or 0.
    """
    upos, rows = batch.columns["upos"], np.flatnonzero(batch.blank >= END)
    starts = batch.starts[batch.sentence_of]

    def previous(is_wanted: Array) -> Array:
        found = np.roll(np.maximum.accumulate(is_wanted * np.arange(len(starts))), 1)
        return np.where((found > starts) & (batch.blank >= END), found, NOBODY)

    def count(is_wanted: Array) -> Array:
        before = np.cumsum(is_wanted) - is_wanted
        counts: Array = before - before[starts]
        return counts

    is_noun, is_determiner = _among(upos, _NOUNS), _among(upos, ["DET", "NUM"])
    is_head = (is_noun & ~np.roll(is_noun, -1)) | _among(upos, ["PRON"])
    link = previous(_among(upos, CLOSED_CLASSES))
    edge = previous(is_head | _among(upos, CLOSED_CLASSES | {"NUM"}))
    noun = previous(is_head)
    governor = previous(~_among(upos, _IN_NOUN_PHRASE))
    is_governed = _among(upos, ["ADP", "VERB"])[governor]
    roles = {
        "this": np.arange(len(starts)),
        "noun": noun,
        "governor": governor[noun],
        "subject": previous(is_head & is_noun & ~is_governed),
        "verb": previous(_among(upos, ["VERB", "AUX"])),
        "link": link,
        "link2": link[link],
        "link3": link[link[link]],
        "determiner": np.where(is_determiner[edge], edge, NOBODY),
        "first": previous(np.arange(len(starts)) == starts + 1),
        "opening": previous(is_head & (count(is_head) == 0)),
    }
    own = {
        "verbs": binned(count(_among(upos, ["VERB"]))[rows].clip(max=2)),
        "auxiliaries": binned(count(_among(upos, ["AUX"]))[rows].clip(max=2)),
        "echo": binned(_echoes(batch, rows)),
    }
    return Events(batch, batch.sentence_of[rows], {r: at[rows] for r, at in roles.items()}, own)


def clauses(forest: Forest) -> Events:
    """An event for each arc from a `head` to a `dep`, with the words that speak for each.

    These are the head's `subject`, `determiner`, `lead` (its first dependent) and `finite` verb
    (its first auxiliary or copula, or else itself). The dependent's are `own_subject` and so on.
    The batch gets the atom `frame`.
    """
    batch, relation = forest.batch, forest.batch.columns["rel"].mapped(base_relation)
    deps = np.flatnonzero(forest.heads)
    heads = forest.heads[deps]
    auxiliary = forest.dependent(_among(relation, ["aux", "cop"]))
    found = {
        "subject": forest.dependent(_among(relation, ["nsubj"])),
        "determiner": forest.dependent(_among(relation, ["det", "nummod"])),
        "lead": forest.dependent(~_among(relation, ["punct", "cc"])),
        "finite": np.where(auxiliary, auxiliary, np.arange(len(auxiliary))),
    }
    roles = {"head": heads, "dep": deps}
    for role, rows in found.items():
        roles |= {role: rows[heads], f"own_{role}": rows[deps]}
    bits = sum(
        (forest.dependent(_among(relation, [name])) != NOBODY) << bit
        for bit, name in enumerate(_FRAME)
    )
    frames, numbers = np.unique(np.asarray(bits)[batch.words], return_inverse=True)
    names = ["+".join(n for bit, n in enumerate(_FRAME) if f >> bit & 1) or "bare" for f in frames]
    batch.columns["frame"] = batch.labelled(numbers, names)
    side = Column((deps > heads).astype(np.int64), ("left", "right"))
    return Events(batch, batch.sentence_of[deps], roles, {"side": side})


def _among(column: Column, values: Collection[str]) -> Array:
    among: Array = column.numbers(dict.fromkeys(values, 1), 0) == 1
    return among


def _echoes(batch: Batch, rows: Array) -> Array:
    words = batch.columns["word"].hashes
    back = [words[batch.shifted(rows, -steps)] for steps in range(2 * _LONGEST_ECHO)]
    echoes = np.zeros(len(rows), np.int64)
    for size in range(_LONGEST_ECHO, 0, -1):
        echoes[np.all([back[at] == back[at + size] for at in range(size)], axis=0)] = size
    return echoes
