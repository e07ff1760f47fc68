"""Speed of the English builder, against pyrealb (Lapalme).

    pip install pyrealb
    python benchmarks/against_pyrealb.py

Both build and say the same clauses, of two kinds. In *The old judge carried a red lamp to the
harbour*, the words vary. In *Team 17 scored 17 goals in the second half*, the name and the number
are new each time. No clause comes twice. Rounds alternate between the two libraries, and a figure
is the median ratio of their CPU times. The first round, in which every word is new, is given apart.
"""

import argparse
import random
import time
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median
from typing import NamedTuple, TypeVar

import pyrealb
from pyrealb import NO, NP, PP, VP, A, D, N, P, Q, S, V

import treesay
from treesay.compose import clause, name, noun, prep

T = TypeVar("T")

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


def with_treesay(model: treesay.Realiser, r: Record) -> str:
    return model.say(
        clause(
            noun(r.subject, r.subject_adjective, det="the", plural=r.is_plural),
            r.verb,
            noun(r.object, r.object_adjective, det="a"),
            prep(r.preposition, noun(r.place, det="the")),
            tense="past" if r.is_past else "present",
        )
    )


def with_pyrealb(r: Record) -> str:
    return S(
        NP(D("the"), A(r.subject_adjective), N(r.subject).n("p" if r.is_plural else "s")),
        VP(
            V(r.verb).t("ps" if r.is_past else "p"),
            NP(D("a"), A(r.object_adjective), N(r.object)),
            PP(P(r.preposition), NP(D("the"), N(r.place))),
        ),
    ).realize()


def score_with_treesay(model: treesay.Realiser, n: int) -> str:
    when = prep("in", noun("half", "second", det="the"))
    return model.say(clause(name(f"Team {n}"), "score", noun("goal", n), when, tense="past"))


def score_with_pyrealb(n: int) -> str:
    when = PP(P("in"), NP(D("the"), A("second"), N("half")))
    goals = NP(NO(n).dOpt({"raw": True}), N("goal"))
    return S(Q(f"Team {n}"), VP(V("score").t("ps"), goals, when)).realize()


def timed(say: Callable[[T], str], batch: Sequence[T]) -> tuple[float, list[str]]:
    start = time.process_time()
    texts = list(map(say, batch))
    return time.process_time() - start, texts


def compare(
    title: str, ours: Callable[[T], str], theirs: Callable[[T], str], given: Sequence[T], size: int
) -> None:
    own, other, same = [], [], 0
    for start in range(0, len(given), size):
        batch = given[start : start + size]
        (own_time, said), (other_time, expected) = timed(ours, batch), timed(theirs, batch)
        own.append(own_time)
        other.append(other_time)
        same += sum(a == b.strip() for a, b in zip(said, expected, strict=True))
    first, *ratios = (b / a for a, b in zip(own, other, strict=True))
    print(title)
    print(f"  treesay       {size / median(own[1:]):.0f} clauses a second")
    print(f"  pyrealb       {size / median(other[1:]):.0f} clauses a second")
    print(f"  ratio         {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
    print(f"  first round   {first:.2f}")
    print(f"  same text     {same / len(given):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--size", type=int, default=1000, help="clauses in a round")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--words", type=int, default=500, help="lemmas of each word class")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    pyrealb.loadEn()
    model, size = treesay.load("en"), options.size
    warnings.simplefilter("ignore", treesay.TreesayWarning)  # A random noun may have no plural.
    count = size * (options.rounds + 1)
    given = records(model, count, options.words, options.seed)
    compare("varied words", partial(with_treesay, model), with_pyrealb, given, size)
    scores = partial(score_with_treesay, model), score_with_pyrealb
    compare("new names and numbers", *scores, range(count), size)


if __name__ == "__main__":
    main()
