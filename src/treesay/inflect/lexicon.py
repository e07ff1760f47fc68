"""The forms that the treebank and any word lists give for each lemma, all in lower case."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from treesay.core import State
from treesay.core._speedups import Memo
from treesay.inflect.tags import Tag, TagSet
from treesay.store.texts import Texts, pack_texts

LISTED = "listed"
"""Stands for UPOS in a tag from a word list. Its `feats` are in the list's own notation."""

Paradigm = dict[Tag, dict[str, int]]
"""A lemma's forms under each tag, with their counts, commonest first."""


class Observation(NamedTuple):
    """A lemma seen with a tag and a form, in the treebank or a word list."""

    lemma: str
    tag: Tag
    form: str


class Lexicon:
    """Each lemma's paradigm, stored as a string and unpacked on demand so as to load quickly."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._packed: Texts | dict[str, str] = (
            Texts(state["texts"]) if "texts" in state else state["paradigms"]  # As first saved.
        )
        self.tags = [Tag(upos, xpos, feats) for upos, xpos, feats, _ in state["tags"]]
        self._row_starts = {tag: f"\n{number}\t" for number, tag in enumerate(self.tags)}
        counts = zip(self.tags, (entry[-1] for entry in state["tags"]), strict=True)
        self.tag_set = TagSet({tag: count for tag, count in counts if tag.upos != LISTED})
        self.form_counts: dict[str, int] = state["form_counts"]
        """Each form's count in the treebank, under any lemma and tag, up to two."""
        self.paradigm = Memo(self._paradigm, 1 << 14).get

    @classmethod
    def build(cls, observations: Mapping[Observation, int]) -> Self:
        tags: Counter[Tag] = Counter()
        forms: Counter[str] = Counter()
        for (_, tag, form), count in observations.items():
            tags[tag] += count
            if tag.upos != LISTED:
                forms[form] += count
        numbers = {tag: number for number, tag in enumerate(tags)}
        rows = defaultdict(list)
        for (lemma, tag, form), count in sorted(observations.items(), key=lambda x: (-x[1], x[0])):
            rows[lemma].append(f"{numbers[tag]}\t{count}\t{form}")
        return cls(
            {
                "tags": [[*tag, count] for tag, count in tags.items()],
                "texts": pack_texts({lemma: "\n".join(own) for lemma, own in rows.items()}),
                "form_counts": {form: min(forms[form], 2) for form in sorted(forms)},
            }
        )

    def state(self) -> State:
        return self._state

    def lemmas(self) -> list[str]:
        return list(self._packed)

    def in_treebank(self, lemma: str) -> bool:
        return any(tag.upos != LISTED for tag in self.paradigm(lemma))

    def sole_form(self, lemma: str, tags: Sequence[Tag]) -> tuple[str, int]:
        """The lemma's only form under the first tag, and its count, read without unpacking.

        It is "" and 0 if there are several forms or none, or any under the other tags.
        """
        text = f"\n{self._packed.get(lemma, '')}"
        _, *rows = text.split(self._row_starts.get(tags[0], "\n\n"))
        if len(rows) != 1 or (tags[1:] and any(self._row_starts[tag] in text for tag in tags[1:])):
            return "", 0
        count, form = rows[0].partition("\n")[0].split("\t")
        return form, int(count)

    def _paradigm(self, lemma: str) -> Paradigm:
        paradigm: Paradigm = {}
        if rows := self._packed.get(lemma, ""):
            for row in rows.split("\n"):
                number, count, form = row.split("\t")
                paradigm.setdefault(self.tags[int(number)], {})[form] = int(count)
        return paradigm


def without(paradigm: Paradigm, observation: Observation) -> Paradigm:
    """The paradigm with one observation left out."""
    counts = Counter(paradigm.get(observation.tag, {})) - Counter([observation.form])
    changed = {**paradigm, observation.tag: dict(counts.most_common())}
    return {tag: forms for tag, forms in changed.items() if forms}
