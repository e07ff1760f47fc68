"""Train an n-gram model, export it, and compare its scores with KenLM's on the exported file.

pip install kenlm
python benchmarks/against_kenlm.py train.txt held-out.txt
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path

import kenlm

from treesay.formats.resources.raw_text import read_text
from treesay.lm import train_kneser_ney, write_arpa

TOLERANCE = 1e-4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("train")
    parser.add_argument("held_out")
    parser.add_argument("--order", type=int, default=4)
    arguments = parser.parse_args()
    start = time.process_time()
    model = train_kneser_ney(read_text(arguments.train), arguments.order)
    print(f"trained in {time.process_time() - start:.1f} CPU s")
    with tempfile.TemporaryDirectory() as folder:
        write_arpa(model, Path(folder, "model.arpa"))
        theirs = kenlm.Model(str(Path(folder, "model.arpa")))
    pairs = [
        (ours, score)
        for words in read_text(arguments.held_out)
        for ours, (score, _, _) in zip(
            model.scorer.log10_probs(["<s>", *words, "</s>"])[1:],
            theirs.full_scores(" ".join(words)),
            strict=True,
        )
    ]
    worst = max(abs(ours - score) for ours, score in pairs)
    perplexity = 10 ** -(sum(ours for ours, _ in pairs) / len(pairs))
    print(f"{len(pairs)} words, perplexity {perplexity:.1f}, largest log10 difference {worst:.1e}")
    sys.exit(worst > TOLERANCE)


if __name__ == "__main__":
    main()
