"""A quick check on real treebanks, with an input maker and a scorer that are not treesay's."""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

SHARED = Path(sys.argv[1])


def python(*arguments: object, given: str = "") -> str:
    command = [sys.executable, *map(str, arguments)]
    return subprocess.check_output(command, input=given, encoding="utf-8")


def check(treebank: str, model: object, least_bleu: float) -> None:
    gold = SHARED / "data/ud" / treebank / "dev.conllu.xz"
    inputs = [python(SHARED / "tools/make_input.py", gold, "--seed", seed) for seed in (0, 1)]
    realise = ["-m", "treesay", "realise", "-m", model, "--output", "tokens"]
    first, second = (python(*realise, given=trees) for trees in inputs)
    theirs = json.loads(python(SHARED / "tools/score.py", gold, "/dev/stdin", given=first))["bleu"]
    ours = json.loads(python("-m", "treesay", "evaluate", gold, "-m", model, "--json"))["bleu"]
    print(f"{treebank}: BLEU {theirs}, and {ours} by treesay evaluate")
    if first != second:
        sys.exit("the output depends on the order of the input's rows")
    if ours != theirs:
        sys.exit("the two scores differ")
    if theirs < least_bleu:
        sys.exit(f"BLEU is under {least_bleu}")


def check_cases() -> None:
    cases = SHARED / "data/cases/english.conllu"
    wanted = re.findall("^# text = (.*)", cases.read_text("utf-8"), re.MULTILINE)
    for level in ([], ["--lean"]):
        trees = python(SHARED / "tools/make_input.py", cases, *level)
        said = python("-m", "treesay", "realise", given=trees).splitlines()
        wrong = [got for got, right in zip(said, wanted, strict=True) if got != right]
        print("English cases", *level, f"wrong: {wrong}")
        if len(wrong) > 2:
            sys.exit("more than two cases are wrong")


def check_content() -> None:
    gold = SHARED / "data/ud/en_ewt-r2.16/dev.conllu.xz"
    inputs = [python(SHARED / "tools/make_content.py", gold, "en", "--seed", n) for n in (0, 1)]
    realise = ["-m", "treesay", "realise", "--expand", "--output", "tokens"]
    first, second = (python(*realise, given=trees) for trees in inputs)
    bleu = json.loads(python(SHARED / "tools/score.py", gold, "/dev/stdin", given=first))["bleu"]
    print(f"content trees: BLEU {bleu}")
    if first != second:
        sys.exit("the expanded output depends on the order of the input's rows")
    if bleu < 79.5:
        sys.exit("BLEU is under 79.5")


def check_phrases_and_edits() -> None:
    printed = python(SHARED / "tools/check_cases.py", *sorted(SHARED.glob("data/cases/*.jsonl")))
    print(printed.strip())
    for name, share in json.loads(printed.splitlines()[-1]).items():
        if share < 97:
            sys.exit(f"under 97% of the cases in {name} pass")


check("en_ewt-r2.16", "en", 86.3)
check("en_ewt-r2.3", "en", 84.0)
check_phrases_and_edits()
check_content()
check_cases()
with tempfile.TemporaryDirectory() as folder:
    wolof = Path(folder, "wo.treesay")
    python("-m", "treesay", "train", SHARED / "data/ud/wo_wtb-r2.16/train.conllu.xz", "-o", wolof)
    check("wo_wtb-r2.16", wolof, 75.0)
