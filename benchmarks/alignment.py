"""How often alignment recovers a treebank's own ordered trees.

    python benchmarks/alignment.py en_ewt-ud-train.conllu

It is given each sentence's shuffled tree and its words, and nothing else. A tree counts as
recovered if it equals the gold one but for swapping identical siblings.
"""

import argparse
import random
import time

from treesay.align import align
from treesay.core.levels import hide
from treesay.core.tree import Sentence, Tree
from treesay.evaluate import read_gold
from treesay.evaluate.scoring import reference_text
from treesay.order.projective import heads_by_position, uncrossed


def ordered_tree(sentence: Sentence) -> list[tuple[object, ...]]:
    heads = heads_by_position(sentence.order, sentence.tree.parents)
    return [
        (form, *word[1:5], word.deprel, head)
        for (word, form), head in zip(sentence.inflected(), heads, strict=True)
    ]


def is_projective(sentence: Sentence) -> bool:
    heads = heads_by_position(sentence.order, sentence.tree.parents)
    return uncrossed(heads) == list(range(len(heads)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("treebank")
    parser.add_argument("--text", action="store_true", help="give the untokenised text instead")
    arguments = parser.parse_args()
    golds, rng = list(read_gold(arguments.treebank)), random.Random(0)
    pairs = [
        (
            Tree(hide(gold, "full", rng)[0].words, id=str(number)),
            reference_text(gold) if arguments.text else " ".join(gold.forms),
        )
        for number, gold in enumerate(golds)
    ]
    start = time.process_time()
    alignment = align(pairs)
    seconds = time.process_time() - start
    found = {sentence.tree.id: ordered_tree(sentence) for sentence in alignment.sentences}
    right = [
        found.get(str(number)) == ordered_tree(gold)
        for number, gold in enumerate(golds)
        if is_projective(gold)
    ]
    print(alignment.summary())
    print(f"projective  {len(right)} of {len(golds)}")
    print(f"recovered   {sum(right)} of those: {100 * sum(right) / len(right):.2f}%")
    print(f"time        {seconds:.1f} CPU s")


if __name__ == "__main__":
    main()
