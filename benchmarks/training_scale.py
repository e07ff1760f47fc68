"""Training's time and memory on a treebank, and on one several times its size.

    python benchmarks/training_scale.py TRAIN.conllu [--times 1 10] [--epochs 2]

The larger treebank is copies of the given one. Each copy respells some of the content words, so
that the vocabulary grows about as it does in real text: fourfold for ten times the words.
"""

import argparse
import gc
import multiprocessing
import random
import resource
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import treesay
from treesay.training import Checkpoint, Epoch, Monitor

CONTENT = {"NOUN", "PROPN", "VERB", "ADJ", "ADV"}
RESPELLED_SHARE = 0.4


def respelled(lines: list[str], copy: int) -> Iterator[str]:
    """Letters are added after a word's first, which keeps its case, its sound and its endings."""
    rng = random.Random(copy)
    infixes: dict[str, str] = {}
    token_end = 0
    for line in lines:
        columns = line.split("\t")
        if len(columns) < 10:
            token_end = 0
            if not line.startswith("#"):
                yield line
            continue
        number, form, lemma, upos = columns[:4]
        if "-" in number:
            token_end = int(number.partition("-")[2])
        elif copy and upos in CONTENT and float(number) > token_end and "Correct" not in line:
            if lemma not in infixes:
                infix = rng.choice("aeiou") + rng.choice("bdfgklmnprstv")
                infixes[lemma] = infix if rng.random() < RESPELLED_SHARE else ""
            columns[1:3] = [word[0] + infixes[lemma] + word[1:] for word in (form, lemma)]
        yield "\t".join(columns)


class Meter(Monitor):
    """Prints each stage's processor time, and the most memory held by its end."""

    def __init__(self, checkpoint: Path) -> None:
        self.checkpoint = checkpoint
        self.stage, self.since = "", 0.0

    def start(self, stage: str) -> None:
        now, peak = time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        if self.stage:
            print(f"  {self.stage:<28}{now - self.since:7.0f} s{peak / 1024:8.0f} MiB", flush=True)
        self.stage, self.since = stage, now

    def epoch(self, epoch: Epoch) -> None:
        self.stage = f"Epoch {epoch.number} ({self.checkpoint.stat().st_size / 1e6:.0f} MB kept)"
        self.start("Saving")


def measure(treebank: Path, epochs: int) -> None:
    """As `treesay train --no-expand` does it."""
    gc.set_threshold(100_000)
    model, progress = treebank.with_suffix(".treesay"), treebank.with_suffix(".checkpoint")
    meter = Meter(progress)
    with Checkpoint(progress) as checkpoint:
        treesay.train(
            treebank, expand=False, epochs=epochs, monitor=meter, checkpoint=checkpoint
        ).save(model)
    meter.start("")
    print(f"  {time.process_time():.0f} s in all; the model is {model.stat().st_size / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("treebank", type=Path)
    parser.add_argument("--times", type=int, nargs="+", default=[1, 10])
    parser.add_argument("--epochs", type=int, default=2)
    options = parser.parse_args()
    lines = options.treebank.read_text("utf-8").splitlines(keepends=True)
    for times in options.times:
        with tempfile.TemporaryDirectory() as folder:
            path, words, lemmas = Path(folder) / "train.conllu", 0, set()
            with path.open("w", encoding="utf-8") as file:
                for line in (line for copy in range(times) for line in respelled(lines, copy)):
                    file.write(line)
                    if line.partition("\t")[0].isdigit():
                        words += 1
                        lemmas.add(line.split("\t")[2])
            print(f"{times} times: {words:,} words, {len(lemmas):,} lemmas", flush=True)
            # A process of its own, so that the peak is this run's.
            process = multiprocessing.get_context("spawn").Process(
                target=measure, args=(path, options.epochs)
            )
            process.start()
            process.join()


if __name__ == "__main__":
    main()
