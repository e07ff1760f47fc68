"""Speed, start-up time and memory of `treesay realise`.

    python benchmarks/speed.py en_ewt-ud-train.conllu
    python benchmarks/speed.py en_ewt-ud-train.conllu --beams en_ewt-ud-dev.conllu --plot beams.png

Machines differ, so the main figure is a ratio in one run: the CPU time of the whole command, over
the time that the `conllu` package takes just to parse the same file. Runs alternate, and each
figure is the median. Needs a Unix system and the `test` extra.
"""

import argparse
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from commands import as_conllu, parse, realise, unordered

import treesay
from treesay.evaluate import evaluate, read_gold
from treesay.expand.content import Reducer

BEAMS = (1, 2, 4, 8, 16, 32, 64, 256)


class Point(NamedTuple):
    beam_size: int
    bleu: float
    speed: float
    ratio: float


def report(whole: Path, one: Path, size: int, options: list[str], repeat: int) -> None:
    rounds = [(parse(whole), realise(whole, options), realise(one, options)) for _ in range(repeat)]
    cpu = median(run.cpu for _, run, _ in rounds)
    ratios = [run.cpu / parsed for parsed, run, _ in rounds]
    print(f"command               treesay realise {' '.join(options)}, whole, in one process")
    print(f"method                medians of {repeat} rounds; each runs conllu, then treesay")
    print(f"sentences             {size}")
    print(f"conllu, parse only    {median(parsed for parsed, _, _ in rounds):.2f} CPU s")
    print(f"treesay realise       {cpu:.2f} CPU s, {size / cpu:.0f} sentences a second")
    print(f"ratio                 {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
    print(f"peak memory           {max(run.megabytes for _, run, _ in rounds):.0f} MB")
    print(f"one sentence, cold    {median(run.cpu for _, _, run in rounds):.2f} CPU s")


def sweep(whole: Path, size: int, dev: str, model: str, repeat: int) -> list[Point]:
    rounds = [
        (parse(whole), [realise(whole, ["-m", model, "--beam-size", b]).cpu for b in BEAMS])
        for _ in range(repeat)
    ]
    realiser, golds = treesay.load(model), list(read_gold(dev))
    yardstick = median(parsed for parsed, _ in rounds)
    points = []
    print("| beam | dev BLEU | sentences a CPU-second | ratio |\n|--:|--:|--:|--:|")
    for at, beam_size in enumerate(BEAMS):
        cpu = median(times[at] for _, times in rounds)
        bleu = evaluate(realiser, golds, beam_size=beam_size).bleu
        points.append(Point(beam_size, bleu, size / cpu, cpu / yardstick))
        print("| {} | {:.2f} | {:.0f} | {:.2f} |".format(*points[-1]))
    return points


def plot(points: list[Point], path: str) -> None:
    from matplotlib.figure import Figure

    figure = Figure((6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    axes.plot([point.speed for point in points], [point.bleu for point in points], "o-")
    for point in points:
        place = point.speed, point.bleu
        axes.annotate(str(point.beam_size), place, (4, 4), textcoords="offset points")
    axes.set(xlabel="sentences a CPU-second, whole command", ylabel="dev BLEU", title="Beam sizes")
    axes.margins(0.08)
    axes.grid(alpha=0.3)
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("treebank", help="gold CoNLL-U; its order and forms are hidden first")
    parser.add_argument("-m", "--model", default="en")
    parser.add_argument("--expand", action="store_true", help="time its content trees instead")
    parser.add_argument("--repeat", type=int, default=5)
    parser.add_argument("--beams", metavar="DEV", help="try beam sizes, with BLEU on this treebank")
    parser.add_argument("--plot", metavar="IMAGE", help="draw what --beams finds")
    arguments = parser.parse_args()
    if arguments.plot and not arguments.beams:
        parser.error("--plot needs --beams")
    if arguments.expand and arguments.beams:
        parser.error("--expand cannot go with --beams")
    reducer = Reducer(treesay.load(arguments.model).function_words) if arguments.expand else None
    sentences = list(map(as_conllu, unordered(arguments.treebank, reducer)))
    with tempfile.TemporaryDirectory() as folder:
        whole, one = Path(folder, "whole.conllu"), Path(folder, "one.conllu")
        whole.write_text("".join(sentences), "utf-8")
        one.write_text(sentences[0], "utf-8")
        if not arguments.beams:
            options = ["-m", arguments.model, *["--expand"] * arguments.expand]
            report(whole, one, len(sentences), options, arguments.repeat)
            return
        points = sweep(whole, len(sentences), arguments.beams, arguments.model, arguments.repeat)
    if arguments.plot:
        plot(points, arguments.plot)


if __name__ == "__main__":
    main()
