"""A quick check of the ranker and the unsupervised parser on real data, scored here."""

import json
import lzma
import subprocess
import sys
import tempfile
from pathlib import Path

DATA = Path(sys.argv[1]) / "data"


def treesay(*arguments: object, given: str = "") -> str:
    command = [sys.executable, "-m", "treesay", *map(str, arguments)]
    return subprocess.check_output(command, input=given, encoding="utf-8")


def require(name: str, figure: float, least: float) -> None:
    print(f"{name}: {figure:.1f}")
    if figure < least:
        sys.exit(f"{name} is under {least}")


def pairwise_accuracy(file: Path, ranker: object) -> float:
    sets = [json.loads(line) for line in lzma.decompress(file.read_bytes()).splitlines()]
    hidden = "".join(json.dumps({"candidates": s["candidates"]}) + "\n" for s in sets)
    ranked = treesay("rank", "-r", ranker, "--output", "jsonl", given=hidden).splitlines()
    credits = []
    for candidates, line in zip(sets, ranked, strict=True):
        scores = {c["text"]: c["score"] for c in json.loads(line)["candidates"]}
        right = scores.pop(candidates["reference"])
        credits += [(right > other) + (right == other) / 2 for other in scores.values()]
    ours = 100 * sum(credits) / len(credits)
    theirs = json.loads(treesay("evaluate-ranker", file, "-r", ranker, "--json"))
    if abs(theirs["systems"]["ranker"]["pairwise"]["value"] - ours) > 0.05:
        sys.exit("treesay evaluate-ranker gives another accuracy")
    return ours


def without_trees(treebank: Path, copy: Path) -> Path:
    rows = [
        line.split("\t") for line in lzma.decompress(treebank.read_bytes()).decode().split("\n")
    ]
    blanked = ([*row[:6], "_", "_", "_", row[9]] if len(row) == 10 else row for row in rows)
    copy.write_text("\n".join(map("\t".join, blanked)), "utf-8")
    return copy


require("bundled ranker", pairwise_accuracy(DATA / "ranking/en_ewt-dev.jsonl.xz", "en"), 95.0)
with tempfile.TemporaryDirectory() as folder:
    model, tags = Path(folder, "model"), Path(folder, "tags.conllu")
    wolof = DATA / "ud/wo_wtb-r2.16/train.conllu.xz"
    for name, treebank, least in [("no", without_trees(wolof, tags), 88.0), ("with", wolof, 89.5)]:
        sets = DATA / "ranking/wo_wtb-train.jsonl.xz"
        treesay("train-ranker", sets, "--treebank", treebank, "-o", model)
        figure = pairwise_accuracy(DATA / "ranking/wo_wtb-dev.jsonl.xz", model)
        require(f"Wolof, {name} trees", figure, least)
    english = DATA / "ud/en_ewt-r2.16"
    treesay("train-parser", without_trees(english / "train.conllu.xz", tags), "-o", model)
    printed = treesay("evaluate-parser", english / "dev.conllu.xz", "-p", model, "--json")
    require("unsupervised parser", json.loads(printed)["directed"], 57.0)
