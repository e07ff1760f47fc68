"""Editing a parsed sentence, with all that an edit does not touch kept as it was written."""

import copy
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple, Self

from treesay.compose.agreement import Family
from treesay.compose.builder import check_features, check_part, check_text
from treesay.compose.english import grammar_of
from treesay.compose.nodes import Flat, Node, flatten
from treesay.compose.overlay import overlaid
from treesay.compose.phrase import Kind, Part
from treesay.constraints import Constraints
from treesay.errors import TreeError
from treesay.features import AGREEMENT, INHERENT, base_relation, join_feats, parse_feats
from treesay.formats.lines import File
from treesay.formats.ordered import read_ordered
from treesay.tree import UNKNOWN, Sentence, Tree, Word

if TYPE_CHECKING:
    from treesay.realiser import Realiser

_NOMINALS = ("NOUN", "PROPN", "PRON")
# Words of these classes may change with the word beside them: a and an, de and d', 's and '.
_SEAM_CLASSES = ("DET", "ADP", "PART", "SCONJ", "PRON", "ADV")
_KINDS: dict[str, Kind] = {"ADJ": "adjective", "ADV": "adverb"}


class _Addition(NamedTuple):
    head: int
    part: Part
    conjunction: str | None


class Draft:
    """A sentence and the edits made to it. Each edit gives a new draft; `Realiser.say` its text.

    A word is named by a `Word` from `words` or `find`, or by its id.
    """

    def __init__(self, sentence: Sentence) -> None:
        if None in sentence.tree.parents:
            place = sentence.tree.place(sentence.tree.parents.index(None))
            raise TreeError(place, "the word has no head", "parse the sentence first")
        if set(sentence.forms) == {UNKNOWN}:
            raise TreeError(sentence.tree.place(), "it has no forms to keep", "realise it first")
        self._original = sentence
        self._words = {word.id: word for word, _ in sentence.inflected()}
        self._followers: dict[int, int] = {}  # Each, with the noun that it follows.
        self._added: tuple[_Addition, ...] = ()

    @property
    def words(self) -> list[Word]:
        """In order, as edited, but without the phrases that were added."""
        return list(self._words.values())

    @property
    def text(self) -> str:
        """As it was before any edit."""
        return self._original.text

    @property
    def tree(self) -> Tree:
        """As it was before any edit, and with none of its wording: to realise anew."""
        return self._original.tree

    def find(self, lemma: str | None = None, *, upos: str = "", deprel: str = "") -> Word:
        """The first word that has all of these. `nsubj` also finds `nsubj:pass`."""
        for word in self._words.values():
            has_relation = deprel in ("", word.deprel, base_relation(word.deprel))
            if lemma in (None, word.lemma) and upos in ("", word.upos) and has_relation:
                return word
        fault = f"no word is {' '.join(filter(None, [lemma, upos, deprel]))} in {self.text[:60]!r}"
        raise TreeError(self.tree.place(), fault, "look through its `words`")

    def change(self, word: Word | int, lemma: str | None = None, **features: str | None) -> Self:
        """Give a word another lemma or other features; None takes one away.

        A tense or a mood goes to the word's finite auxiliary, if it has one.
        """
        old, family = self._word(word), Family(self.words)
        check_features({name: value or "" for name, value in features.items()})
        carriers = [w for w in family.dependents(old, "aux", "cop") if "VerbForm=Fin" in w.feats]
        moved = {
            name: features.pop(name) for name in ("Tense", "Mood") if carriers and name in features
        }
        other = self.change(carriers[0], None, **moved) if moved else self._copy()
        given = parse_feats(old.feats)
        if lemma not in (None, old.lemma) and old.upos in ("NOUN", "PROPN"):
            features = dict.fromkeys(INHERENT) | features
        merged = {name: value for name, value in (given | features).items() if value}
        new = old._replace(lemma=old.lemma if lemma is None else check_text("lemma", lemma))
        if merged != given:
            new = new._replace(xpos=UNKNOWN, feats=join_feats(merged))
        if new == old:
            return other
        other._words[old.id] = new
        if AGREEMENT & features.keys():
            other._followers.pop(old.id, None)
        if old.upos in _NOMINALS:
            other._open_followers(old)
        return other

    def add(self, head: Word | int, part: Part, *, conjunction: str | None = None) -> Self:
        """Add a phrase under a word. A string is an adjective under a noun, and else an adverb.

        With a `conjunction`, the phrase is joined to the word as its equal.
        """
        word, other = self._word(head), self._copy()
        other._added += (_Addition(word.id, check_part("phrase", part), conjunction),)
        if conjunction and word.upos in _NOMINALS:
            other._open_followers(word)
        return other

    def remove(self, word: Word | int) -> Self:
        """Remove a word and all that depends on it."""
        top, family, other = self._word(word), Family(self.words), self._copy()
        gone = {member.id for member in family.subtree(top)}
        if len(gone) == len(self._words):
            raise TreeError(
                self.tree.place(), "that would remove every word", "remove a smaller phrase"
            )
        if top.deprel == "conj":
            other._open_followers(top)
        other._words = {i: kept for i, kept in self._words.items() if i not in gone}
        other._added = tuple(added for added in self._added if added.head not in gone)
        return other

    def sentence(self, realiser: "Realiser") -> Sentence:
        """The edited sentence, which can start another draft."""
        before = {word.id: word for word, _ in self._original.inflected()}
        if self._words == before and not self._added:
            return self._original
        edited = {i for i, word in self._words.items() if word != before[i]}
        moving = edited | (self._followers.keys() & self._words.keys())
        opened = moving | set(self._at_seams(moving))
        added = list(self._additions(realiser, max(before) + 1))
        said = realiser.realise(self._tree(self._words, opened, added)).sentence
        # A word that would come out the same without the edits keeps the spelling that it had.
        unedited = realiser.realise(self._tree(before, opened)).sentence
        usual = {word.id: form.casefold() for word, form in unedited.inflected()}
        changed = {
            word.id
            for word, form in said.inflected()
            if word.id in opened and form.casefold() != usual[word.id]
        }
        return overlaid(self._original, said, changed)

    def _tree(
        self, words: dict[int, Word], opened: Collection[int], added: Sequence[Flat] = ()
    ) -> Tree:
        forms = {word.id: form for word, form in self._original.inflected()}
        pins = {i: forms[i] for i in words if i not in opened}
        before = {word.id: word for word in self.tree.words}
        family = Family([*words.values(), *(word for extra, _, _ in added for word in extra)])
        listed = [
            family.following(word, words.get(noun), before[noun])
            if (noun := self._followers.get(i))
            else word
            for i, word in words.items()
        ]
        hints: dict[int, int] = {}
        for extra, more_hints, more_pins in added:
            listed, hints, pins = listed + extra, hints | more_hints, pins | more_pins
        return Tree(listed, Constraints(hints, pins, list(words), standard=True), self.tree.id)

    def _additions(self, realiser: "Realiser", first_id: int) -> Iterator[Flat]:
        grammar = grammar_of(realiser)
        for head_id, part, conjunction in self._added:
            head = self._words[head_id]
            usual: Kind = "adjective" if head.upos in _NOMINALS else "adverb"
            phrase = grammar.phrase(part, _KINDS.get(head.upos, "noun") if conjunction else usual)
            relation = "conj" if conjunction else grammar.relation(phrase, head.upos)
            node = grammar.build(phrase, head.deprel if conjunction else relation)
            node.deprel = relation
            if conjunction:
                node.enclose(Node(conjunction, "CCONJ"), "cc", -1)
            addition = flatten(node, first_id, head_id)
            first_id += len(addition[0])
            yield addition

    def _at_seams(self, moving: Collection[int]) -> Iterator[int]:
        """The small words beside a word that changes, comes or goes."""
        ids = [word.id for word, _ in self._original.inflected()]
        touched = {*moving, *(i for i in ids if i not in self._words)}
        beside = [b if a in touched else a for a, b in pairwise(ids) if {a, b} & touched]
        for head, _, _ in self._added:
            subtree = {word.id for word in Family(self.words).subtree(self._words[head])}
            beside += [a for a, b in pairwise(ids) if b in subtree] + [head]
        return (i for i in beside if i in self._words and self._words[i].upos in _SEAM_CLASSES)

    def _open_followers(self, noun: Word) -> None:
        for word in Family(self.words).followers(noun):
            if "VerbForm=Inf" not in word.feats or word.upos == "ADJ":
                self._followers[word.id] = noun.id

    def _word(self, word: Word | int) -> Word:
        word_id = word.id if isinstance(word, Word) else word
        if word_id not in self._words:
            raise TreeError(self.tree.place(), f"there is no word {word!r}", "use `find`, or an id")
        return self._words[word_id]

    def _copy(self) -> Self:
        other = copy.copy(self)
        other._words, other._followers = dict(self._words), dict(self._followers)
        return other


def read_drafts(file: File) -> Iterator[Draft]:
    """The sentences of a CoNLL-U file, to edit."""
    for sentence in read_ordered(file):
        if isinstance(sentence, TreeError):
            raise sentence
        yield Draft(sentence)
