"""Tables 1 to 9 as Markdown. The paper's figures are in brackets beside ours."""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from treesay.core.errors import printable
from treesay.experiments.motazedi import published
from treesay.experiments.motazedi.models import accuracy, backed_off, classify, columns_of
from treesay.experiments.motazedi.pairs import NEURAL, Data
from treesay.learn.events import Array
from treesay.rank.train.selection import CUT_OFFS, Method, information_gain, select

_UNSUPERVISED = ("unsuper-lex", "unsuper-unlex")
_LISTED = 10

Row = Sequence[str]
Selections = Sequence[tuple[str, Method]]

_BY_RELIABILITY: Selections = [
    ("unsuper-lex", "recall"),
    ("unsuper-unlex", "recall"),
    ("unsuper-lex", "precision"),
    ("unsuper-unlex", "precision"),
]
_BY_GAIN: Selections = [
    ("unsuper-lex", "gain"),
    ("unsuper-lex", "gain-indirect"),
    ("unsuper-unlex", "gain"),
]


def write_tables(data: Data) -> Iterator[str]:
    return _Tables(data).write()


class _Tables:
    def __init__(self, data: Data) -> None:
        self._data, self._task = data, data.tasks["random"]
        have = self._task.test.lms
        self._large = [name for name in ("l-lm4", "l-lm2", NEURAL) if name in have]
        self._small = ["s-lm4", "s-lm2"]
        self._best = self._large if "l-lm4" in have else [*self._small, *self._large]

    def write(self) -> Iterator[str]:
        sizes = len(self._task.train.examples), len(self._task.test.examples)
        margin = 196 * math.sqrt(0.25 / sizes[1])
        yield f"## {self._data.setup.name}\n\n"
        yield (
            f"{sizes[0]} training pairs and {sizes[1]} test pairs. On all test pairs, an accuracy's"
            f" 95% interval is at most ±{margin:.1f}.\n\n"
        )
        yield self._supervised(1, "random")
        yield self._supervised(2, "greatest")
        yield self._unsupervised()
        yield self._combined(4, "larger", self._large)
        yield self._combined(5, "small", self._small)
        yield self._selected(6, "reliability", _BY_RELIABILITY)
        yield self._reliable()
        yield self._selected(8, "information gain", _BY_GAIN)
        yield self._informative()

    def _supervised(self, number: int, negative: str) -> str:
        task, paper = self._data.tasks[negative], published.SUPERVISED[negative]
        rows = [[lm, _cell(accuracy(task.lm(lm)), *paper.get(lm, ()))] for lm in self._best]
        for model in list(paper)[2:]:
            groups = ["schemas"] if model == "C&J" else [model]
            theirs = dict(zip([None, "l-lm4", "l-lm2"], paper[model], strict=False))
            cells = [
                _cell(accuracy(classify(task, groups, lm).test), theirs.get(lm))
                for lm in [None, *self._best]
            ]
            is_projected = not self._data.setup.brackets and not model.startswith("dep")
            rows.append([model + ", projected" * is_projected, *cells])
        header = ["model", "alone", *[f"+{lm}" for lm in self._best]]
        return _table(number, f"supervised structure, `{negative}` negatives", header, rows)

    def _unsupervised(self) -> str:
        rows = []
        for group in _UNSUPERVISED:
            gaps = classify(self._task, [group]).test
            overall, size, effective = published.UNSUPERVISED[group]
            cells = _cell(accuracy(gaps), overall), _cell(accuracy(gaps[gaps != 0]), effective)
            rows.append([group, cells[0], _effective_size(gaps, size), cells[1]])
        header = ["model", "overall", "effective set, %", "on the effective set"]
        return _table(3, "unsupervised structure alone", header, rows)

    def _combined(self, number: int, size: str, lms: Sequence[str]) -> str:
        title = f"unsupervised structure with the {size} language models, on its effective set"
        if not lms:
            return f"**Table {number}**: {title}. Not run, as there are no such models.\n\n"
        rows = []
        for group in _UNSUPERVISED:
            effective = classify(self._task, [group]).test != 0
            rows.append([group])
            for lm in lms:
                alone, both = published.COMBINED.get((group, lm), (None, None))
                rows[-1].append(_cell(accuracy(self._task.lm(lm)[effective]), alone))
                gaps = classify(self._task, [group], lm).test
                rows[-1].append(_cell(accuracy(gaps[effective]), both))
        return _table(number, title, ["model", *[s + lm for lm in lms for s in ("", "+")]], rows)

    def _selected(self, number: int, name: str, models: Selections) -> str:
        lm = self._best[0]
        rows = [row for group, method in models for row in self._cut_offs(group, method, lm)]
        header = ["model", "cut-off", "effective set, %", "on it", f"{lm} on it", "backed off"]
        whole = accuracy(self._task.lm(lm))
        note = (
            f"*Backed off* is on all pairs, where {lm} alone scores {whole:.1f}."
            " The cut-off that held-out pairs choose is starred.\n\n"
        )
        return _table(number, f"unsupervised features selected by {name}", header, rows) + note

    def _cut_offs(self, group: str, method: Method, lm: str) -> Iterator[Row]:
        task, design = self._task, self._task.train_design
        among, pairs = columns_of(design, [group]), len(task.train.examples)
        outcomes = [
            classify(
                task, [group], kept=select(design, among, method, cut, pairs, self._data.reliable)
            )
            for cut in CUT_OFFS
        ]
        held_out_lm = np.array(task.train.lms[lm])[task.train.held_out.start :]
        chosen = np.argmax([accuracy(backed_off(o.held_out, held_out_lm)) for o in outcomes])
        paper = published.SELECTED.get((group, method), [()] * len(CUT_OFFS))
        for at, (gaps, _) in enumerate(outcomes):
            theirs = dict(enumerate(paper[at]))
            yield [
                f"{group}, {method}",
                f"{CUT_OFFS[at]}" + "\\*" * bool(at == chosen),
                _effective_size(gaps, theirs.get(1)),
                _cell(accuracy(gaps[gaps != 0]), theirs.get(0)),
                _cell(accuracy(task.lm(lm)[gaps != 0]), theirs.get(2) if lm == "l-lm4" else None),
                _cell(accuracy(backed_off(gaps, task.lm(lm)))),
            ]

    def _reliable(self) -> str:
        ranked = sorted(
            (pair for pair in self._data.reliable.values() if pair.correct),
            key=lambda pair: (-pair.recall, pair.tags),
        )
        columns = ranked[:_LISTED], ranked[-_LISTED:], published.MOST_RELIABLE.split(",")
        rows = [
            [*[str(cell) for p in (high, low) for cell in (p.tags, p.correct, p.in_gold)], theirs]
            for high, low, theirs in zip(*columns, strict=False)
        ]
        header = [
            "highest",
            "correct",
            "in gold",
            "lowest",
            "correct",
            "in gold",
            "paper's highest",
        ]
        return _table(7, "the most and least reliable pairs of head and dependent", header, rows)

    def _informative(self) -> str:
        design, names = self._task.train_design, self._data.reliable
        columns = columns_of(design, ["unsuper-unlex"]) & np.isin(design.keys, list(names))
        gains = information_gain(design.presence[columns], len(self._task.train.examples))
        best = np.argsort(-gains, kind="stable")[:_LISTED].tolist()
        keys = design.keys[columns].tolist()
        rows = [
            [names[keys[at]].tags, f"{1000 * gains[at]:.2f}", theirs]
            for at, theirs in zip(best, published.MOST_INFORMATIVE.split(","), strict=False)
        ]
        header = ["head and dependent", "millibits", "paper's"]
        return _table(9, "the pairs with the highest information gain", header, rows)


def _cell(ours: float, theirs: float | None = None) -> str:
    return ("-" if math.isnan(ours) else f"{ours:.1f}") + (f" ({theirs:.1f})" if theirs else "")


def _effective_size(gaps: Array, theirs: float | None) -> str:
    return _cell(100 * float((gaps != 0).mean()), theirs and 100 * theirs / published.PAIRS)


def _table(number: int, title: str, header: Row, rows: Iterable[Row]) -> str:
    rule = ["---", *["--:"] * (len(header) - 1)]
    padded = ([*row, *[""] * (len(header) - len(row))] for row in [header, rule, *rows])
    lines = "".join(f"| {printable(' | '.join(row))} |\n" for row in padded).replace("<s>", "ROOT")
    return f"**Table {number}**: {title}.\n\n{lines}\n"
