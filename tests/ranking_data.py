"""Small data for the ranker's tests, in the toy language."""

import json
import random

from toy_language import treebank

from treesay.formats.resources.tagged import parse_tagged


def sentences(size, seed):
    return list(parse_tagged("toy", enumerate(treebank(size, seed).splitlines(), 1)))


def scrambled_sets(size, seed):
    """Each sentence with up to three others, in which one word has moved."""
    rng = random.Random(seed)
    sets = []
    for sentence in sentences(size, seed):
        words = [word.lower() for word in sentence.words]
        candidates = {" ".join(words)}
        for _ in range(3):
            moved = list(words)
            moved.insert(rng.randrange(len(words)), moved.pop(rng.randrange(len(words))))
            candidates.add(" ".join(moved))
        if len(candidates) > 1:
            listed = rng.sample(sorted(candidates), len(candidates))
            sets.append({"id": sentence.id, "reference": " ".join(words), "candidates": listed})
    return sets


def json_lines(values):
    return "".join(json.dumps(value) + "\n" for value in values)


def without_trees(conllu):
    rows = [line.split("\t") for line in conllu.split("\n")]
    return "\n".join("\t".join([*r[:6], "_", "_", *r[8:]] if len(r) == 10 else r) for r in rows)


def brackets(size, seed):
    """Each word with dependents heads a phrase. Trees with a crossing arc are left out."""

    def phrase(sentence, at):
        deps = [dep for dep, head in enumerate(sentence.heads) if head == at + 1]
        tag = sentence.upos[at]
        word = f"({tag} {sentence.words[at]})"
        parts = [word if dep == at else phrase(sentence, dep) for dep in sorted([*deps, at])]
        return f"({tag[0]}P {' '.join(parts)})" if deps else word

    trees = [s for s in sentences(size, seed) if "acl" not in s.deprels]
    return "".join(f"(ROOT {phrase(s, s.heads.index(0))})\n" for s in trees)
