"""How often English rankers prefer a sentence to a copy of it with one fault.

    python benchmarks/minimal_pairs.py TREEBANK RANKER...

The rankers should not have seen the treebank. Its faults are made by this script's own rules, from
Penn tags, and not as for training. The second table is from `minimal_pairs.toml`. A tie counts as
half.
"""

import argparse
import random
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import treesay
from treesay.evaluate import read_gold
from treesay.experiments.contrasts.original import Original, Tokens

SWAPS = [("a", "an"), ("this", "these"), ("that", "those"), ("was", "were"), ("is", "are")]
OTHER = {one: other for pair in SWAPS for one, other in (pair, pair[::-1])}
OTHER_NUMBER = {"NN": "Plur", "NNS": "Sing"}
CELLS = {
    "pl": ("NOUN", {"Number": "Plur"}),
    "s": ("VERB", {"Tense": "Pres", "Number": "Sing", "Person": "3"}),
    "past": ("VERB", {"Tense": "Past"}),
    "part": ("VERB", {"Tense": "Past", "VerbForm": "Part"}),
    "ing": ("VERB", {"VerbForm": "Ger"}),
}
PAIRS_A_TEMPLATE = 60

Pairs = dict[str, list[tuple[str, str]]]


def by_rule(
    original: Original, english: treesay.Realiser, rng: random.Random
) -> Iterator[tuple[str, Tokens]]:
    """Every faulty copy of a sentence that the rules allow, with its kind."""
    words, tree = original.words, original.tree

    def renumbered(noun: treesay.Word) -> str:
        return english.inflect(noun.lemma, "NOUN", Number=OTHER_NUMBER[noun.xpos])

    for at, word in enumerate(words):
        form, head = original.form(word), tree.words.get(word.head)
        if word.deprel.startswith("nsubj") and (verb := tree.finite_verb(head)):
            said = original.form(verb)
            if said.isalpha() and (verb.xpos in ("VBZ", "VBP") or said in OTHER):
                third = english.inflect(verb.lemma, "VERB", Tense="Pres", Number="Sing", Person="3")
                wrong = OTHER.get(said, verb.lemma if verb.xpos == "VBZ" else third)
                yield "subject-verb", original.with_form(verb, wrong)
                if word.xpos in OTHER_NUMBER and not tree.of(word, "conj"):
                    yield "subject-verb", original.with_form(word, renumbered(word))
                if word.upos == "NOUN" and original.at[verb.id] - at > 2:
                    yield "subject-verb, at a distance", original.with_form(verb, wrong)
        if word.deprel == "det" and form in OTHER:
            yield (
                "a/an" if word.lemma == "a" else "determiner",
                original.with_form(word, OTHER[form]),
            )
            if head.xpos in OTHER_NUMBER:
                yield "determiner", original.with_form(head, renumbered(head))
        if word.upos == "VERB" and word.xpos in ("VBD", "VBN"):
            past = english.inflect(word.lemma, "VERB", Tense="Past")
            participle = english.inflect(word.lemma, "VERB", Tense="Past", VerbForm="Part")
            yield "irregular form", original.with_form(word, participle if form == past else past)
        if word.deprel in ("det", "case", "aux", "mark", "cc") and original.at[head.id] > at:
            keeps_mark = words[-1].upos == "PUNCT" and rng.random() < 0.5
            yield "cut off in mid-phrase", original.spliced(at + 1, len(words) - keeps_mark)
        if form.isalpha():
            run = [token.form for token in original.tokens[at : at + rng.choice([1, 1, 2, 3])]]
            yield "stutter", original.spliced(at, at, run)
    yield "a full stop alone", original.spliced(0, len(words), ["."])


def from_treebank(treebank: str, english: treesay.Realiser) -> Pairs:
    """At most one pair of each kind from each sentence of three or more words."""
    rng, pairs = random.Random(0), defaultdict(list)
    for original in (Original.of(gold, english) for gold in read_gold(treebank)):
        if len(original.words) < 3 or any("Typo" in word.feats for word in original.words):
            continue
        good, copies = original.text(original.tokens), defaultdict(list)
        for kind, tokens in by_rule(original, english, rng):
            copies[kind].append(tokens)
        for kind, own in copies.items():
            if texts := [t for t in map(original.text, own) if t and t.lower() != good.lower()]:
                pairs[kind].append((good, rng.choice(texts)))
    return dict(sorted(pairs.items()))


def filled(
    template: str, lists: dict[str, str], english: treesay.Realiser, rng: random.Random
) -> tuple[str, str]:
    """A template's good sentence and its bad one, with the same words drawn for both."""
    drawn: dict[str, str] = {}

    def word(slot: re.Match[str]) -> str:
        name, _, cell = slot[1].partition(":")
        lemma = drawn.setdefault(name, rng.choice(lists[name.rstrip("2")].split(", ")))
        return english.inflect(lemma, CELLS[cell][0], **CELLS[cell][1]) if cell else lemma

    text = re.sub(r"{(.+?)}", word, template)
    good, bad = (re.sub(r"\[(.*?)\|(.*?)]", side, text) for side in (r"\1", r"\2"))
    return good[0].upper() + good[1:], bad[0].upper() + bad[1:]


def from_templates(english: treesay.Realiser) -> Pairs:
    given = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    rng, pairs = random.Random(0), defaultdict(list)
    for kind, templates in given["pairs"].items():
        for template in templates * PAIRS_A_TEMPLATE:
            good, bad = filled(template, given["words"], english, rng)
            if good != bad:
                pairs[kind].append((good, bad))
    return {**pairs, "all templates": [pair for own in pairs.values() for pair in own]}


def accuracy(ranker: treesay.Ranker, pairs: list[tuple[str, str]]) -> float:
    scored = ranker.score_sets(treesay.CandidateSet(1, pair) for pair in pairs)
    gaps = np.array([scores.total[0] - scores.total[1] for _, scores in scored])
    return 50 * (1 + np.sign(gaps).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("treebank")
    parser.add_argument("rankers", nargs="+")
    arguments = parser.parse_args()
    rankers = [treesay.load_ranker(name) for name in arguments.rankers]
    english = treesay.load("en")
    for table in from_treebank(arguments.treebank, english), from_templates(english):
        for kind, pairs in table.items():
            figures = "".join(f"{accuracy(ranker, pairs):7.1f}" for ranker in rankers)
            print(f"{kind:32}{len(pairs):6}{figures}")
        print()


if __name__ == "__main__":
    main()
