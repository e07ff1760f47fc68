"""A short way to write trees in tests.

    tree("sleep/VERB/Tense=Past (nsubj cat/NOUN (det the/DET)) (punct ./PUNCT)")

A word is `lemma/UPOS/FEATS`, then `@+1` for a hint or `!form` for a pin.
"""

import re

from treesay import Constraints, Tree, Word

WORD = re.compile(r"(.[^/]*)/(\w+)(?:/([^@!]+))?(?:@([+-]\d+))?(?:!(.+))?")


def tree(text):
    words, hints, pins = [], {}, {}
    heads, deprel = [0], "root"
    for token in re.findall(r"\([a-z:]+|\)|[^\s)]+", text):
        if token == ")":
            heads.pop()
        elif token[0] == "(":
            deprel = token[1:]
        else:
            lemma, upos, feats, hint, pin = WORD.fullmatch(token).groups()
            word_id = len(words) + 1
            words.append(Word(word_id, lemma, upos, "_", feats or "_", heads[-1], deprel))
            heads.append(word_id)
            if hint:
                hints[word_id] = int(hint)
            if pin:
                pins[word_id] = pin
    return Tree(words, Constraints(hints, pins))


def rows(*lines):
    """One sentence's block, from rows with spaces for tabs. Missing last columns are `_`."""
    padded = [
        line if line.startswith("#") else "\t".join((line.split() + ["_"] * 10)[:10])
        for line in lines
    ]
    return "\n".join(padded) + "\n\n"
