"""The paper's analysis: how many candidates words have (Table 7), and how many are unseen."""

from collections import Counter
from collections.abc import Sequence

from treesay.core.levels import lean
from treesay.core.tree import Sentence, Tree
from treesay.experiments.song.bench import Bench, Cell, Table
from treesay.realiser.entries import Entries


def count_candidates(bench: Bench, sentences: Sequence[Sentence], with_lean: bool) -> Table:
    entries = Entries(bench.shared.inflector, None)
    levels = {"as given": [sentence.tree for sentence in sentences]}
    if with_lean:
        levels["lean"] = [Tree(list(map(lean, s.tree.words))) for s in sentences]
    rows: list[list[Cell]] = []
    for name, trees in levels.items():
        sizes: Counter[int] = Counter()
        ambiguous: Counter[str] = Counter()
        for tree in trees:
            for word, entry in zip(tree.words, entries.words(tree).entries, strict=True):
                sizes[min(len(entry.spellings), 3)] += 1
                ambiguous[word.lemma] += len(entry.spellings) >= 3
        cells = [f"{sizes[n]} ({100 * sizes[n] / sizes.total():.2f}%)" for n in (1, 2, 3)]
        commonest = ", ".join(f"{lemma} ({n})" for lemma, n in ambiguous.most_common(3) if n)
        rows.append([name, *cells, commonest.replace("|", r"\|")])
    columns = ["input", "1", "2", "3 or more", "commonest with 3 or more"]
    return Table("Table 7: words by their number of candidate forms", columns, rows)


def count_unseen(bench: Bench, sentences: Sequence[Sentence]) -> Table:
    seen = {word.lemma.lower() for s in bench.shared.data.sentences for word in s.tree.words}
    words = [word for sentence in sentences for word in sentence.tree.words]
    unseen = sum(
        word.upos in ("NOUN", "PROPN", "VERB") and word.lemma.lower() not in seen for word in words
    )
    row: list[Cell] = [len(words), unseen, 100 * unseen / len(words)]
    return Table("Unseen words", ["words", "unseen nouns, names and verbs", "%"], [row])
