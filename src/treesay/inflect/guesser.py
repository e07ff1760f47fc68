"""Inflecting unseen lemmas with a character transducer that is trained on the lexicon."""

import random
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Self

import numpy as np

from treesay.core import State
from treesay.core.orthography import shared_prefix
from treesay.core.tree import UNKNOWN
from treesay.core.ud import parse_feats
from treesay.inflect._transducer import Action, Limit, Transducer
from treesay.inflect.lexicon import Observation
from treesay.inflect.tags import Tag
from treesay.learn._kernels import Table, new_embeddings, new_layer

Example = tuple[str, list[str], bytes]

# `edit` is what has been deleted and inserted since the last copy; `rest` is the unread end.
_TEMPLATES = [
    " ".join(f"now.{atom}" for atom in template.split("+"))
    for template in """
        read0 read1 read2 read3 passed1 passed2 rest left done next_vowel vowels_left
        wrote1 wrote2 wrote3 vowel1 vowel2 syllables edit earlier_edits inserts last_action
        lemma last1 last2 last3 tag read0+read1 wrote1+wrote2 wrote1+wrote2+wrote3 tag+edit+rest
        lemma+left
    """.split()  # noqa: SIM905
]
_WIDTH = 128
_BATCH = 8
_MAX_EPOCHS = 30
_MAX_EXAMPLES = 150_000  # Over all epochs. This bounds the training time.
_MAX_ALPHABET = 200
_MIN_PROB = 0.02


class Guesser:
    def __init__(self, state: State) -> None:
        self._state = state
        self._transducer = Transducer(state["transducer"]) if state["transducer"] else None
        self._uninflected = {Tag(*tag) for tag in state["uninflected"]}

    def state(self) -> State:
        return self._state

    def inflects(self, tag: Tag) -> bool:
        """Whether the tag's forms differ from their lemmas often enough to be guessed."""
        return tag not in self._uninflected

    def guess(self, lemma: str, tag: Tag) -> dict[str, float]:
        """Lower-case forms with their probabilities. There is always at least one."""
        if self._transducer is None or not self.inflects(tag):
            return {lemma: 1.0}
        letters = unicodedata.normalize("NFD", lemma)
        start, end = letters[: -Limit.MAX_LEMMA], letters[-Limit.MAX_LEMMA :]
        found = self._transducer.guess(end, _features(tag), _MIN_PROB)
        forms = {unicodedata.normalize("NFC", start + form): p for form, p in found.items()}
        return {f: p for f, p in forms.items() if _is_plausible(lemma, f)} or {lemma: 1.0}

    @classmethod
    def learn(
        cls,
        observations: Sequence[Observation],
        vowels: str,
        seed: int,
        advance: Callable[[float], None],
        effort: float = 1.0,
    ) -> Self:
        """Train on types, not tokens, since new words are like rare ones, not common ones.

        `effort` is the share of the usual training time to spend.
        """
        rng = random.Random(seed)
        totals = Counter(s.tag for s in observations)
        changed = Counter(s.tag for s in observations if s.form != s.lemma)
        uninflected = {tag for tag, n in totals.items() if n >= 30 and changed[tag] < 0.015 * n}
        useful = [s for s in observations if s.tag not in uninflected or rng.random() < 0.2]
        alphabet, examples = _examples(useful)
        transducer = None
        if changed and examples:
            state = {"templates": _TEMPLATES, "alphabet": alphabet, "vowels": vowels}
            transducer = _train(state, examples, rng, advance, effort)
        return cls({"transducer": transducer, "uninflected": sorted(uninflected)})


def _is_plausible(lemma: str, form: str) -> bool:
    """Whether a guessed form keeps the lemma's digits and its number of words."""
    if lemma.isalpha():
        return form.isalpha() or bool(form and not any(c.isspace() or c.isdigit() for c in form))
    return (
        len(form.split()) == len(lemma.split())
        and form == form.strip()
        and list(filter(str.isdigit, form)) == list(filter(str.isdigit, lemma))
        and (lemma in form or any(map(str.isalpha, lemma)))
    )


@lru_cache(maxsize=1 << 12)
def _features(tag: Tag) -> list[str]:
    parts = [] if tag.xpos == UNKNOWN else tag.xpos.split("+")
    xpos = [f"xpos={part}" for part in parts[:1]] + [f"+{part}" for part in parts[1:]]
    return [tag.upos, *xpos, *map("=".join, parse_feats(tag.feats).items())]


def _examples(observations: Sequence[Observation]) -> tuple[str, list[Example]]:
    scripts = []
    for lemma, tag, form in observations:
        letters = unicodedata.normalize("NFD", lemma)
        edits = _edits(letters, unicodedata.normalize("NFD", form))
        inserts = [edit for edit in edits if isinstance(edit, str)]
        if len(letters) <= Limit.MAX_LEMMA and len(inserts) <= Limit.MAX_INSERTS:
            scripts.append((letters, tag, edits, inserts))
    counts = Counter(letter for *_, inserts in scripts for letter in inserts)
    alphabet = "".join(letter for letter, _ in counts.most_common(_MAX_ALPHABET))
    codes: dict[str | int, int] = {c: Action.INSERT + i for i, c in enumerate(alphabet)}
    codes |= {action: action for action in Action}
    return alphabet, [
        (letters, _features(tag), bytes(codes[edit] for edit in edits))
        for letters, tag, edits, inserts in scripts
        if all(letter in codes for letter in inserts)
    ]


@lru_cache(maxsize=1 << 16)
def _edits(lemma: str, form: str) -> list[str | int]:
    """The edit script from lemma to form, in which a character stands for its insertion.

    Deletions come before insertions.
    """
    kept = shared_prefix(lemma, form)
    kept = kept if kept > 2 or kept == len(lemma) else 0
    edits: list[str | int] = [Action.COPY] * kept
    lemma, form = lemma[kept:], form[kept:]
    read = written = 0
    for i, j, size in SequenceMatcher(None, lemma, form, False).get_matching_blocks():
        # One letter that matches far from its place is chance, and would make a rule unlike others.
        if size == 1 and abs((i - read) - (j - written)) > 1:
            continue
        edits += [Action.DELETE] * (i - read) + list(form[written:j]) + [Action.COPY] * size
        read, written = i + size, j + size
    return [*edits, Action.END]


def _train(
    state: State,
    examples: list[Example],
    rng: random.Random,
    advance: Callable[[float], None],
    effort: float,
) -> State:
    counter, counts = Transducer(state), Table(1)
    for example in examples:
        counter.count_inputs(*example, counts)
    arrays = np.random.default_rng(rng.getrandbits(64))
    actions = (Action.INSERT + len(state["alphabet"]) + 3) // 4 * 4
    transducer = Transducer(
        {
            **state,
            "embeddings": new_embeddings(counts, 12, _WIDTH, 0.06, arrays),
            "hidden": new_layer(_WIDTH, _WIDTH, 0.03, arrays),
            "output": new_layer(_WIDTH, actions, 0.03, arrays),
            "dropout": 0.15,
            "seed": rng.getrandbits(64),
        }
    )
    epochs = max(2, min(_MAX_EPOCHS, int(effort * _MAX_EXAMPLES) // len(examples)))
    for _ in range(epochs):
        rng.shuffle(examples)
        for start in range(0, len(examples), _BATCH):
            transducer.learn(examples[start : start + _BATCH])
        for layer in transducer.layers().values():
            layer.sample()
        advance(1 / epochs)
    return transducer.averaged()
