"""Train on every treebank under a folder with default settings, and tabulate the scores.

    python benchmarks/treebanks.py FOLDER [--shared-task FOLDER] [--test] [--write docs/results.md]

A treebank is a subfolder with CoNLL-U files that have `train` and `dev` in their names. The dev
split is not given to training. A shared-task folder holds official inputs, named like
`en_ewt-dev.conllu`, whose references are the same split of the treebank `en_ewt-r2.3`.
"""

import argparse
import re
import sys
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import treesay
from treesay.core.tree import Sentence
from treesay.evaluate import evaluate, read_gold
from treesay.evaluate.metrics import bleu, bleu_statistics
from treesay.evaluate.scoring import reference_text, scored

Row = dict[str, str]


def files(folder: Path, split: str) -> list[Path]:
    return sorted(folder.glob(f"*{split}*.conllu*"))


def gold(folder: Path, split: str) -> list[Sentence]:
    return [sentence for file in files(folder, split) for sentence in read_gold(file)]


def finishing(realiser: treesay.Realiser, sentences: Sequence[Sentence]) -> float:
    """How often gold words in gold order give `# text`, the first word cased as its lemma is."""
    rules = realiser.inflector.rules
    right = 0
    for sentence in sentences:
        first, *rest = sentence.forms
        first = rules.copy_capitals(
            sentence.tree.words[sentence.order[0]].lemma, rules.lower(first)
        )
        finished = realiser._stages._finisher.finish(sentence.tree, sentence.order, [first, *rest])
        right += finished.text == reference_text(sentence)
    return 100 * right / len(sentences)


def official(realiser: treesay.Realiser, file: Path, golds: Sequence[Sentence]) -> list[float]:
    """BLEU on tokens and on finished text."""
    pairs = list(zip(realiser.realise_many(treesay.read(file, "sr")), golds, strict=True))
    return [
        bleu(bleu_statistics(scored(said.tokens), scored(g.forms)) for said, g in pairs),
        bleu(bleu_statistics(said.text.split(), reference_text(g).split()) for said, g in pairs),
    ]


def measure(folder: Path, shared_task: Path | None, test: bool) -> tuple[Row, Row]:
    start = time.process_time()
    realiser = treesay.train(files(folder, "train"), expand=False)
    seconds = time.process_time() - start
    dev = gold(folder, "dev")
    result = evaluate(realiser, dev)
    scores = {
        "BLEU": result.bleu,
        "order only": result.order_bleu,
        "forms": result.form_accuracy,
        "offered, seen": result.coverage(seen=True).offered,
        "offered, unseen": result.coverage(seen=False).offered,
        "lean BLEU": evaluate(realiser, dev, level="lean").bleu,
        "finishing": finishing(realiser, dev),
    }
    row = {name: f"{score:.1f}" for name, score in scores.items()} | {"CPU s": f"{seconds:.0f}"}
    if test:
        tests = gold(folder, "test")
        row["test BLEU"] = f"{evaluate(realiser, tests).bleu:.1f}" if tests else ""
    task = {}
    if shared_task and folder.name.endswith("-r2.3"):
        for split in ["dev", "test"] if test else ["dev"]:
            for file in files(shared_task, f"{folder.name.removesuffix('-r2.3')}-{split}"):
                tokens, text = official(realiser, file, gold(folder, split))
                task |= {f"{split} BLEU": f"{tokens:.2f}", f"{split}, finished text": f"{text:.2f}"}
    print(folder.name, row, task, file=sys.stderr)
    return row, task


def table(rows: Iterable[tuple[Path, Row]]) -> str:
    named = [{"treebank": folder.name, **row} for folder, row in rows if row]
    if not named:
        return ""
    columns = list(max(named, key=len))
    lines = [columns, ["---"] + ["--:"] * (len(columns) - 1)]
    lines += [[row.get(column, "") for column in columns] for row in named]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--shared-task", type=Path, metavar="FOLDER")
    parser.add_argument("--test", action="store_true", help="score the test splits as well")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--write", type=Path, metavar="PAGE", help="replace the tables in a page")
    arguments = parser.parse_args()
    folders = [
        f for f in sorted(arguments.folder.glob("*/")) if files(f, "train") and files(f, "dev")
    ]
    if not folders:
        sys.exit(f"{arguments.folder}: no subfolder has train and dev files; check the path")
    with ProcessPoolExecutor(arguments.jobs, max_tasks_per_child=1) as pool:
        work = partial(measure, shared_task=arguments.shared_task, test=arguments.test)
        columns = zip(*pool.map(work, folders), strict=True)
    for name, rows in zip(["treebanks", "shared task"], columns, strict=True):
        if text := table(zip(folders, rows, strict=True)):
            print(text)
            if arguments.write:
                page = arguments.write.read_text("utf-8")
                marked = re.compile(rf"(<!-- {name} -->\n).*?(<!-- end -->)", re.DOTALL)
                if not marked.search(page):
                    sys.exit(f"{arguments.write}: add <!-- {name} --> and <!-- end --> lines")
                arguments.write.write_text(marked.sub(rf"\1{text}\2", page), "utf-8")


if __name__ == "__main__":
    main()
