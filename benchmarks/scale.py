"""How `treesay realise` grows with its input, and with its jobs.

    python benchmarks/scale.py en_ewt-ud-train.conllu

The treebank is repeated to make up the sizes. Repeats alone would find every word in the caches, so
each later copy respells the words that occur once: the vocabulary grows as fast as the text, which
is faster than in a real corpus. Needs a Unix system with two idle cores.
"""

import argparse
import filecmp
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from statistics import median

from commands import as_conllu, realise, unordered

from treesay import Tree

SIZES = (20_000, 200_000)


def endless(trees: list[Tree]) -> Iterator[Tree]:
    uses = Counter(word.lemma for tree in trees for word in tree.words)
    yield from trees
    for copy in count(1):
        mark = "".join("bdfgklmnpr"[int(digit)] for digit in str(copy))
        for tree in trees:
            yield Tree(
                [
                    w._replace(lemma=w.lemma[0] + mark + w.lemma[1:]) if uses[w.lemma] == 1 else w
                    for w in tree.words
                ]
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("treebank", help="gold CoNLL-U; its order and forms are hidden first")
    parser.add_argument("--repeat", type=int, default=3)
    arguments = parser.parse_args()
    trees = list(unordered(arguments.treebank))
    print("| sentences | one job, s | memory, MB | two jobs, s | speed-up | same bytes |")
    print("|--:|--:|--:|--:|--:|---|")
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            alone, shared = Path(folder, "alone.conllu"), Path(folder, "shared.conllu")
            with alone.open("w", encoding="utf-8") as file:
                file.writelines(map(as_conllu, islice(endless(trees), size)))
            shared.symlink_to(alone)
            runs = [(realise(alone), realise(shared, ["-j", 2])) for _ in range(arguments.repeat)]
            same = filecmp.cmp(alone.with_suffix(".txt"), shared.with_suffix(".txt"), False)
        one, two = (median(run.wall for run in column) for column in zip(*runs, strict=True))
        memory = max(run.megabytes for run, _ in runs)
        print(f"| {size:,} | {one:.1f} | {memory:.0f} | {two:.1f} | {one / two:.2f} | {same} |")


if __name__ == "__main__":
    main()
