"""A content tree while it is being expanded, as the expander hands it to a language's rules."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from treesay.core.tree import UNKNOWN, Source, Tree, Word
from treesay.core.ud import base_relation, join_feats, parse_feats

_VERB_FORM = ("Mood", "Tense", "VerbForm", "Voice")


class Expansion:
    """The given words and those added so far. No given word can be taken out."""

    def __init__(self, given: Tree) -> None:
        self.given = given
        self.words: dict[int | None, Word] = {word.id: word for word in given.words}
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
        self._dependents: dict[int | None, list[int]] = {}
        for word in given.words:
            self._dependents.setdefault(word.head, []).append(word.id)
        self._last_id = max(word.id for word in given.words)

    def of(self, head: Word, *relations: str) -> list[Word]:
        """A word's dependents: all, or those with one of these relations or its subtypes."""
        own = [self.words[i] for i in self._dependents.get(head.id, ())]
        return [w for w in own if base_relation(w.deprel) in relations] if relations else own

    def add(self, head: Word, lemma: str, upos: str, feats: str, deprel: str) -> Word:
        """Add a word under another."""
        self._last_id = i = self._last_id + 1
        self.words[i] = word = Word(i, lemma, upos, UNKNOWN, feats, head.id, deprel)
        self._dependents.setdefault(head.id, []).append(i)
        self.added.add(i)
        return word

    def provide(self, head: Word, wanted: Iterable[Sequence[str]]) -> list[Word]:
        """Add words, each a lemma, UPOS, feats and deprel; but use a given one that is the same.

        A given verb then takes the form that was wanted.
        """
        given = [w for w in self.of(head, "aux", "cop", "advmod", "mark") if w.id not in self.added]
        found = []
        for lemma, upos, feats, deprel in wanted:
            relation = base_relation(deprel)
            twins = (w for w in given if w.lemma.lower() == lemma.lower())
            if twin := next((w for w in twins if base_relation(w.deprel) == relation), None):
                given.remove(twin)
                found.append(self.set_verb_form(twin, parse_feats(feats)))
            else:
                found.append(self.add(head, lemma, upos, feats, deprel))
        return found

    def discard(self, words: Iterable[Word]) -> None:
        """Take out those of these words that were added."""
        for word in words:
            if word.id in self.added:
                self.added.remove(word.id)
                self._dependents[word.head].remove(word.id)
                del self.words[word.id]
                self.hints.pop(word.id, None)
                self.pins.pop(word.id, None)

    def update(self, word: Word, deprel: str | None = None, **features: str | None) -> Word:
        """Give a word another relation or other features; None takes one away."""
        word = self.words[word.id]
        merged = {k: v for k, v in (parse_feats(word.feats) | features).items() if v}
        if (feats := join_feats(merged)) != word.feats or deprel:
            word = word._replace(xpos=UNKNOWN, feats=feats, deprel=deprel or word.deprel)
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
        others = {i: self.hints[i] for i in self._dependents.get(head.id, ()) if i in self.hints}
        if not placed.isdisjoint(given.hints):
            return
        # Hints on a side are ranks, so a side that has other hints can take no more.
        if min(others.values(), default=0) >= 0:
            self.hints |= {word.id: at - len(before) for at, word in enumerate(before)}
        if max(others.values(), default=0) <= 0:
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
        settled = replace(given.constraints, standard=self.is_standard, add_commas=self.add_commas)
        constraints = replace(settled, hints=self.hints, forms=self.pins)
        source = given.source and sourced(given.source, words)
        return Tree(words, constraints, given.id, source, given.added | self.added)


def is_by_hand(tree: Tree) -> bool:
    """Whether no word says that it is finite, as one does in any whole sentence of a treebank."""
    return not any("VerbForm=Fin" in word.feats for word in tree.words)


def sourced(source: Source, words: Sequence[Word]) -> Source:
    """The source of a tree's given words, extended to the added ones by the tree's first line."""
    extra = len(words) - len(source.lines)
    lines = [*source.lines[: len(words)], *[source.lines[0]] * extra]
    misc = source.misc and [*source.misc[: len(words)], *[UNKNOWN] * extra]
    return Source(source.name, lines, source.comments, misc)
