"""Score a model on trees that are unlike its treebank's: other releases', parsers' and people's.

    python benchmarks/other_trees.py DEV [OTHER...] [--spacy PIPELINE] [--udpipe MODEL]

The parsers are given DEV's words, and supply lemmas, tags and arcs.
"""

import argparse
import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import treesay
from treesay.compose.adapters import spacy_sentence
from treesay.core.tree import Sentence, Tree, Word
from treesay.evaluate import evaluate, read_gold

_CLASH = re.compile(r"^,|, [,.;:!?]( |$)")


def rehung(gold: Sentence, head_of: Callable[[Sequence[Word], int], int]) -> Sentence:
    """The sentence with each comma under the word that `head_of` picks, by the comma's position."""
    words = [word for word, _ in gold.inflected()]
    parents = {word.head for word in words}
    moved = [
        word._replace(head=head_of(words, at))
        if word.lemma == "," and word.head and at and word.id not in parents
        else word
        for at, word in enumerate(words)
    ]
    return replace(gold, tree=Tree(moved), order=range(len(moved)))


def root(words: Sequence[Word], _: int) -> int:
    return next(word.id for word in words if not word.head)


def word_before(words: Sequence[Word], at: int) -> int:
    return words[at].head if words[at - 1].deprel == "punct" else words[at - 1].id


def by_spacy(name: str, golds: Sequence[Sentence]) -> Iterator[Sentence]:
    import spacy

    parser = spacy.load(name, exclude=["ner"])
    for gold in golds:
        starts = [True] + [False] * (len(gold.forms) - 1)
        doc = spacy.tokens.Doc(parser.vocab, list(gold.forms), gold.spaces, sent_starts=starts)
        yield spacy_sentence(parser(doc))


def by_udpipe(path: str, golds: Sequence[Sentence]) -> list[Sentence]:
    from ufal.udpipe import Model, Pipeline

    model = Model.load(path)
    parser = Pipeline(model, "vertical", Pipeline.DEFAULT, Pipeline.DEFAULT, "conllu")
    parsed = parser.process("".join("\n".join(gold.forms) + "\n\n" for gold in golds))
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "parsed.conllu")).write_text(parsed, "utf-8")
        return list(read_gold(file))


def report(name: str, realiser: treesay.Realiser, sentences: Sequence[Sentence]) -> None:
    result = evaluate(realiser, sentences)
    clashes = sum(bool(_CLASH.search(" ".join(o.output.tokens))) for o in result.outcomes)
    print(f"| {name} | {result.bleu:.1f} | {100 * clashes / len(sentences):.1f}% |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("treebanks", nargs="+", type=Path)
    parser.add_argument("--model", default="en")
    parser.add_argument("--spacy", metavar="PIPELINE")
    parser.add_argument("--udpipe", metavar="MODEL")
    arguments = parser.parse_args()
    realiser = treesay.load(arguments.model)
    print("| trees | BLEU | clashing or leading commas |\n|---|--:|--:|")
    for file in arguments.treebanks:
        report(file.parent.name, realiser, list(read_gold(file)))
    dev = list(read_gold(arguments.treebanks[0]))
    report("every comma under the root", realiser, [rehung(gold, root) for gold in dev])
    report("under the word before", realiser, [rehung(gold, word_before) for gold in dev])
    if arguments.spacy:
        report(f"spaCy's {arguments.spacy}", realiser, list(by_spacy(arguments.spacy, dev)))
    if arguments.udpipe:
        report("UDPipe's", realiser, by_udpipe(arguments.udpipe, dev))


if __name__ == "__main__":
    main()
