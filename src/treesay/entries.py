"""From a tree to what a search takes: each word's candidate forms, described in atoms."""

from collections.abc import Sequence
from functools import lru_cache

from treesay.features import PIECE
from treesay.inflect import english2011
from treesay.inflect.inflector import HeldOut, Inflector
from treesay.inflect.pieces import first_pieces
from treesay.inflect.tagging import Tagger
from treesay.inflect.tags import Tag, make_tag
from treesay.option import Option
from treesay.order.atoms import make_entry, make_relation
from treesay.order.entry import Entry
from treesay.order.words import Reading, Words
from treesay.tree import UNKNOWN, Sentence, Tree, Word


class Entries:
    """With a tagger, a word that has no UPOS gets several readings; without, its usual one."""

    def __init__(self, inflector: Inflector, tagger: Tagger | None) -> None:
        self.inflector = inflector
        self._tagger = tagger
        self._entry = lru_cache(1 << 16)(self._make_entry)
        self._readings = lru_cache(1 << 14)(self._make_readings)

    def words(self, tree: Tree, forms: Sequence[str] = ()) -> Words:
        """`forms` gives each word its only form, unless the tree pins another."""
        words = tree.words
        pins = tree.constraints.forms
        if PIECE in [word.deprel for word in words]:
            pins = {**first_pieces(words, self.forms), **pins}
        if forms:
            pins = {**{w.id: form for w, form in zip(words, forms, strict=True)}, **pins}
        entry, pin, hint = self._entry, pins.get, tree.constraints.hints.get
        subjects: Sequence[str | None] = english2011.subjects(tree) or [None] * len(words)
        entries = [
            entry(w.lemma, w.upos, w.xpos, w.feats, pin(w.id), subject)
            for w, subject in zip(words, subjects, strict=True)
        ]
        untagged = {
            i: self._readings(w.lemma, w.xpos, w.feats, pin(w.id))
            for i, w in enumerate(words if self._tagger else ())
            if w.upos == UNKNOWN and subjects[i] is None
        }
        for i, readings in untagged.items():
            entries[i] = readings[0].entry
        relations = [make_relation(word.deprel) for word in words]
        return Words(entries, relations, tree.parents, [hint(w.id, 0) for w in words], untagged)

    def as_said(self, sentence: Sentence) -> Words:
        """A sentence's words, each with its own form and one tag."""
        forms = [form for _, form in sorted(zip(sentence.order, sentence.forms, strict=True))]
        return self.words(sentence.tree, forms)._replace(untagged={})

    def forms(self, word: Word) -> list[str]:
        """A word's candidates, as far as they can be told without its tree."""
        alone = Tree([word._replace(id=1, head=0, deprel=UNKNOWN)])
        entries = self.words(alone).readings()[0]
        return list(dict.fromkeys(form for entry in entries for form in entry.spellings))

    def options(
        self,
        lemma: str,
        given: Tag,
        pin: str | None,
        subject: str | None,
        held_out: HeldOut | None = None,
    ) -> list[tuple[Tag, list[Option]]]:
        """Each reading's tag and forms. A word in the 2011 style has a `subject`, if only ""."""
        if subject is not None:
            if pin is None:
                return [english2011.options(self.inflector, lemma, given, subject, held_out)]
            given = english2011.translated(given)
        elif self._tagger and given.upos == UNKNOWN:
            return self._tagger.readings(lemma, given, pin, held_out)
        if pin is None:
            return [self.inflector.options(lemma, given, held_out)]
        return [self.inflector.pinned(lemma, given, pin)]

    def _make_entry(
        self, lemma: str, upos: str, xpos: str, feats: str, pin: str | None, subject: str | None
    ) -> Entry:
        tag, options = self.options(lemma, make_tag(upos, xpos, feats), pin, subject)[0]
        return make_entry(lemma, tag, options, f"{lemma} {upos} {xpos} {feats} {pin or ''}")

    def _make_readings(
        self, lemma: str, xpos: str, feats: str, pin: str | None
    ) -> Sequence[Reading]:
        content = f"{lemma} {UNKNOWN} {xpos} {feats} {pin or ''}"
        found = self.options(lemma, make_tag(UNKNOWN, xpos, feats), pin, None)
        return [Reading(tag, make_entry(lemma, tag, options, content)) for tag, options in found]
