"""Speed of the English builder, against pyrealb (Lapalme).

    pip install pyrealb
    python benchmarks/against_pyrealb.py

Both build and say the same ten-word clauses, such as *The old judge carried a red lamp to the
harbour*. The clauses all differ, and each round has new ones. Rounds alternate between the two, and
the figure is the median ratio of their CPU times. Loading and one round to warm up are not timed.
"""

import argparse
import random
import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

import pyrealb
from pyrealb import NP, PP, VP, A, D, N, P, S, V

import treesay
from treesay.compose import clause, noun, prep

PREPOSITIONS = ("in", "near", "behind", "to", "from", "under")


class Record(NamedTuple):
    subject: str
    subject_adjective: str
    is_plural: bool
    verb: str
    is_past: bool
    object: str
    object_adjective: str
    preposition: str
    place: str


def records(model: treesay.Realiser, size: int, words: int, seed: int) -> list[Record]:
    """Different clauses, of the commonest words that both lexicons have in one class."""
    lexicon, uses = model.inflector.lexicon, {}
    for lemma, entry in pyrealb.getLexicon("en").items():
        for tag, forms in lexicon.paradigm(lemma).items() if lemma.isalpha() else ():
            kind = {"NOUN": "N", "VERB": "V", "ADJ": "A"}.get(tag.upos)
            if kind in entry and entry[kind].get("cnt") != "no" and lemma not in ("be", "ought"):
                own = uses.setdefault(kind, {})
                own[lemma] = own.get(lemma, 0) + sum(forms.values())
    nouns, verbs, adjectives = (sorted(uses[k], key=uses[k].get)[-words:] for k in "NVA")
    rng, found = random.Random(seed), {}
    flags = (False, True)
    choices = (nouns, adjectives, flags, verbs, flags, nouns, adjectives, PREPOSITIONS, nouns)
    while len(found) < size:
        found[Record(*map(rng.choice, choices))] = None
    return list(found)


def with_treesay(model: treesay.Realiser) -> Callable[[Record], str]:
    def say(r: Record) -> str:
        return model.say(
            clause(
                noun(r.subject, r.subject_adjective, det="the", plural=r.is_plural),
                r.verb,
                noun(r.object, r.object_adjective, det="a"),
                prep(r.preposition, noun(r.place, det="the")),
                tense="past" if r.is_past else "present",
            )
        )

    return say


def with_pyrealb(r: Record) -> str:
    return S(
        NP(D("the"), A(r.subject_adjective), N(r.subject).n("p" if r.is_plural else "s")),
        VP(
            V(r.verb).t("ps" if r.is_past else "p"),
            NP(D("a"), A(r.object_adjective), N(r.object)),
            PP(P(r.preposition), NP(D("the"), N(r.place))),
        ),
    ).realize()


def timed(say: Callable[[Record], str], batch: list[Record]) -> tuple[float, list[str]]:
    start = time.process_time()
    texts = list(map(say, batch))
    return time.process_time() - start, texts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--size", type=int, default=1000, help="clauses in a round")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--words", type=int, default=500, help="lemmas of each word class")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    pyrealb.loadEn()
    model, size = treesay.load("en"), options.size
    given = records(model, size * (options.rounds + 1), options.words, options.seed)
    ours, theirs, same = [], [], 0
    for start in range(0, len(given), size):
        batch = given[start : start + size]
        (own, said), (other, expected) = (
            timed(with_treesay(model), batch),
            timed(with_pyrealb, batch),
        )
        ours.append(own)
        theirs.append(other)
        same += sum(a == b.strip() for a, b in zip(said, expected, strict=True))
    ratios = [other / own for own, other in zip(ours, theirs, strict=True)]
    first, *ratios = ratios
    print(f"treesay       {size / median(ours[1:]):.0f} clauses a second")
    print(f"pyrealb       {size / median(theirs[1:]):.0f} clauses a second")
    print(f"ratio         {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
    print(f"first round   {first:.2f}")
    print(f"same text     {same / len(given):.1%}")


if __name__ == "__main__":
    main()
