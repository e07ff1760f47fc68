"""The joint method against the two pipelines: Tables 5 and 6, and the same on lean input."""

from collections.abc import Iterator, Mapping, Sequence

from treesay.core.settings import Method, Search
from treesay.core.tree import Sentence
from treesay.evaluate.significance import compare
from treesay.experiments.song.bench import Bench, Cell, Scores, System, Table

METHODS: Sequence[Method] = ("order-first", "inflect-first", "joint")

_GAIN = ["joint's gain", "p, sign test", "p, bootstrap"]


def compare_methods(
    bench: Bench, search: Search, test: Sequence[Sentence], with_lean: bool
) -> tuple[list[Table], dict[str, Sequence[float]]]:
    """The tables, and each method's time for each epoch."""
    systems: dict[str, System] = {}
    dev: dict[str, Scores] = {}
    for method in METHODS:
        systems[method] = bench.train(method, search)
        dev[method] = bench.score(systems[method], bench.dev, "full")
    seconds = {name: system.seconds for name, system in systems.items()}
    on_test = {name: bench.score(system, test, "full") for name, system in systems.items() if test}
    for method in METHODS[:2]:
        name = f"{method}, extended classifier"
        systems[name] = bench.extended(systems[method])
        dev[name] = bench.score(systems[name], bench.dev, "full")
    if search == "best-first":
        paper = bench.train("joint", search, paper_templates=True)
        dev["joint, the paper's templates alone"] = bench.score(paper, bench.dev, "full")

    tables = [_table(f"Table 5: dev, {search} search", dev)]
    if test:
        tables.append(_table(f"Table 6: test, {search} search", on_test))
    if with_lean:
        lean = {name: bench.score(system, bench.dev, "lean") for name, system in systems.items()}
        tables.append(_table(f"Lean input: dev, {search} search", lean))
    costs: list[list[Cell]] = [[m, round(sum(seconds[m])), dev[m].speed] for m in METHODS]
    columns = ["method", "training the search, CPU s", "dev sentences a CPU-second"]
    return [*tables, Table(f"Cost, {search} search", columns, costs)], seconds


def _table(title: str, scores: Mapping[str, Scores]) -> Table:
    rows = [
        [name, own.forms, own.order_bleu, own.bleu, *_against(own, scores["joint"])]
        for name, own in scores.items()
    ]
    return Table(title, ["method", "forms", "order", "BLEU", *_GAIN], rows)


def _against(own: Scores, joint: Scores) -> Iterator[Cell]:
    if own is joint:
        yield from [""] * len(_GAIN)
        return
    result = compare(own.statistics, joint.statistics)
    yield result.gain
    for p in (result.sign_p, result.bootstrap_p):
        yield "<0.001" if p < 0.001 else f"{p:.3f}"
