"""A content tree while it is being expanded, as the expander hands it to a language's rules."""

from collections.abc import Iterable, Mapping, Sequence

from treesay.core._speedups import FEATS, WordIndex, changed_feats, column
from treesay.core.tree import (
    UNKNOWN,
    Tree,
    Word,
    new_constraints,
    new_word,
    trusted_tree,
)
from treesay.core.ud import base_relation, parse_feats

_VERB_FORM = ("Mood", "Tense", "VerbForm", "Voice")


class Expansion(WordIndex):
    """The given words and those added so far. No given word can be taken out."""

    def __init__(self, given: Tree) -> None:
        super().__init__(given.words)
        self.given = given
        self.added: set[int] = set()
        self.hints = dict(given.constraints.hints)
        self.pins = dict(given.constraints.forms)
        self.requests: dict[int, Mapping[str, str]] = {}
        """By id, the features that function words are to say, with any that were open settled."""
        self.unsaid: dict[int, str] = {}
        """By id, those that nothing says yet. Rules that say them take the entry out."""
        self.is_standard = given.constraints.standard
        """Rules that settle all agreement and order set it, as the builder's trees have it."""
        self.add_commas = True
        """Rules that add the commas themselves clear it."""
        self._last_id = max(given.words).id

    def add(self, head: Word, lemma: str, upos: str, feats: str, deprel: str) -> Word:
        """Add a word under another."""
        self._last_id = i = self._last_id + 1
        self.insert(word := new_word(i, lemma, upos, UNKNOWN, feats, head.id, deprel))
        self.added.add(i)
        return word

    def provide(self, head: Word, wanted: Iterable[Sequence[str]]) -> list[Word]:
        """Add words, each a lemma, UPOS, feats and deprel; but use a given one that is the same.

        A given verb then takes the form that was wanted.
        """
        given = self.of(head, "aux", "cop", "advmod", "mark")
        given = given and [word for word in given if word.id not in self.added]
        found = []
        for lemma, upos, feats, deprel in wanted:
            for word in given:
                is_alike = word.lemma.lower() == lemma.lower()
                if is_alike and base_relation(word.deprel) == base_relation(deprel):
                    given.remove(word)
                    found.append(self.set_verb_form(word, parse_feats(feats)))
                    break
            else:
                found.append(self.add(head, lemma, upos, feats, deprel))
        return found

    def discard(self, words: Iterable[Word]) -> None:
        """Take out those of these words that were added."""
        for word in words:
            if word.id in self.added:
                self.added.remove(word.id)
                self.remove(word)
                self.hints.pop(word.id, None)
                self.pins.pop(word.id, None)

    def update(self, word: Word, deprel: str | None = None, **features: str | None) -> Word:
        """Give a word another relation or other features; None takes one away."""
        word = self.words[word.id]
        if (feats := changed_feats(word.feats, features)) != word.feats or deprel:
            word = new_word(*word[:3], UNKNOWN, feats, word.head, deprel or word.deprel)
            self.words[word.id] = word
        return word

    def set_verb_form(self, word: Word, features: Mapping[str, str]) -> Word:
        """Replace a word's mood, tense, verb form and voice by those among these features."""
        return self.update(word, None, **(dict.fromkeys(_VERB_FORM) | dict(features)))

    def arrange(self, head: Word, before: Sequence[Word], after: Sequence[Word] = ()) -> None:
        """Hint the order of some of a word's dependents, unless the user has fixed any of it."""
        given = self.given.constraints
        if head.id in given.order:
            return
        placed = {word.id for word in (*before, *after)}
        others = [self.hints[word.id] for word in self.of(head) if word.id in self.hints]
        if not placed.isdisjoint(given.hints):
            return
        # Hints on a side are ranks, so a side that has other hints can take no more.
        if min(others, default=0) >= 0:
            self.hints |= {word.id: at - len(before) for at, word in enumerate(before)}
        if max(others, default=0) <= 0:
            self.hints |= {word.id: at for at, word in enumerate(after, 1)}

    def make_passive(self, head: Word, by: str | None, objects: Sequence[str] = ("obj",)) -> None:
        """Give a passive's arguments their relations, if they were given those of the active.

        The first of `objects` that it has becomes the subject. An agent gets the preposition `by`.
        """
        promoted = next((w for name in objects for w in self.of(head, name)), None)
        subjects = self.of(head, "nsubj")
        if promoted and [word.deprel for word in subjects] in ([], ["nsubj"]):
            if subjects or head.head == 0:
                self.update(promoted, "nsubj:pass", Case=None)
            for subject in subjects:
                self.update(subject, "obl:agent", Case=None)
        elif [word.deprel for word in subjects] == ["nsubj"]:
            self.update(subjects[0], "nsubj:pass")
        self.mark_agents(head, by)

    def mark_agents(self, head: Word, by: str | None) -> None:
        """Give a verb's agents the preposition `by`, if they have none."""
        for word in self.of(head, "obl"):
            if by and word.deprel == "obl:agent" and not self.of(word, "case"):
                self.add(word, by, "ADP", UNKNOWN, "case")

    def tree(self) -> Tree:
        """The full tree, whose commas are yet to be placed. The given words keep their indices."""
        given, words = self.given, list(self.words.values())
        order = given.constraints.order
        constraints = new_constraints(
            self.hints, self.pins, order, self.is_standard, self.add_commas
        )
        return trusted_tree(words, constraints, given.id, given.source, given.added | self.added)


def is_by_hand(tree: Tree) -> bool:
    """Whether no word says that it is finite, as one does in any whole sentence of a treebank."""
    return "VerbForm=Fin" not in "|".join(column(tree.words, FEATS))
