"""Checks an installed treesay: every extension loads, and the command says known sentences."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def realise(*arguments: str) -> list[str]:
    command = [sys.executable, "-m", "treesay", "realise", *arguments]
    return subprocess.check_output(command, encoding="utf-8").splitlines()


def main() -> None:
    for source in (ROOT / "src").rglob("*.pyx"):
        import_module(".".join(source.relative_to(ROOT / "src").with_suffix("").parts))
    trees = str(ROOT / "examples" / "trees.conllu")
    assert realise(trees) == ["Two old ferries left the harbour."]
    assert realise(trees, "--jobs", "2") == realise(trees)
    assert realise(trees, "--n-best", "50")[0] == realise(trees)[0]
    [bag] = realise("--words", "harbour the in", "--output", "tokens")
    assert bag.lower() == "in the harbour", bag
    print("treesay works, from", import_module("treesay").__path__[0])


if __name__ == "__main__":
    main()
