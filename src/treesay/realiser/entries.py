"""From a tree to what a search takes: each word's candidate forms, described in atoms."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from treesay.core._speedups import DEPREL, FEATS, ID, LEMMA, UPOS, XPOS, Memo, column, positions_in
from treesay.core.candidate import CandidateForm
from treesay.core.tree import UNKNOWN, Constraints, Sentence, Tree, Word
from treesay.core.ud import GOESWITH
from treesay.inflect import sr2011
from treesay.inflect.inflector import HeldOut, Inflector
from treesay.inflect.overrides import first_pieces
from treesay.inflect.tagging import Tagger
from treesay.inflect.tags import Tag, make_tag
from treesay.order._kernels import LexicalEntry, make_entry, make_relation
from treesay.order.decoder import Reading, Words, new_words
from treesay.order.projective import fixed_order

_SPLITTING = frozenset([GOESWITH])


class Entries:
    """With a tagger, a word that has no UPOS gets several readings; without, its usual one."""

    def __init__(self, inflector: Inflector, tagger: Tagger | None) -> None:
        self.inflector = inflector
        self._tagger = tagger
        self._entries: Memo[tuple[Any, ...], LexicalEntry] = Memo(
            lambda key: self._make_entry(*key), 1 << 15
        )
        self._relations = Memo(make_relation, 1 << 10)
        self._readings = lru_cache(1 << 14)(self._make_readings)

    def words(self, tree: Tree, forms: Sequence[str] = ()) -> Words:
        """`forms` gives each word its only form, unless the tree pins another."""
        words, constraints = tree.words, tree.constraints
        deprels = column(words, DEPREL)
        pins, is_standard, kept = constraints.forms, constraints.standard, constraints.order
        if not _SPLITTING.isdisjoint(deprels):
            pins = {**first_pieces(words, self.forms), **pins}
        nothing = [None] * len(words)
        subjects: Sequence[str | None] = sr2011.subjects(tree) or nothing
        only: Sequence[str | None] = forms or nothing
        if (pins and not tree.added) or forms or is_standard or subjects is not nothing:
            entries = self._entries.each(
                (w.lemma, w.upos, w.xpos, w.feats, pins.get(w.id), form, subject, is_standard)
                for w, form, subject in zip(words, only, subjects, strict=True)
            )
        else:
            entries = self._entries.by_fields(words, (LEMMA, UPOS, XPOS, FEATS))
            for i in positions_in(column(words, ID), tree.added.union(pins)) if tree.added else ():
                w = words[i]
                if (in_full := w.upos == "AUX" and w.id in tree.added) or w.id in pins:
                    is_settled = in_full and "Person=" in w.feats
                    key = *w[1:5], pins.get(w.id), None, None, is_settled, in_full
                    entries[i] = self._entries.get(key)
        untagged = {}
        for i in positions_in(column(words, UPOS), (UNKNOWN,)) if self._tagger else ():
            w, pin = words[i], pins.get(words[i].id, only[i])
            untagged[i] = self._readings(w.lemma, w.xpos, w.feats, pin, subjects[i])
            entries[i] = untagged[i][0].entry
        relations = self._relations.each(deprels)
        parents, hints = list(tree.parents), [0] * len(words)
        if constraints.hints:
            hints = [constraints.hints.get(word.id, 0) for word in words]
        if kept:
            index = {word.id: i for i, word in enumerate(words)}
            for i, parent, place in fixed_order([index[one] for one in kept], tree.parents):
                parents[i], hints[i] = parent, place
        may_cross = not (is_standard or kept)
        return new_words(
            entries, relations, parents, hints, untagged, may_cross, constraints.add_commas
        )

    def only_forms(self, tree: Tree) -> list[str] | None:
        """The form of each word of a standard tree, or None if any may have several."""
        pins, entry, forms = tree.constraints.forms, self._entries.get, []
        if GOESWITH in column(tree.words, DEPREL) or sr2011.subjects(tree):
            return None
        for word in tree.words:
            if not (form := pins.get(word.id)):
                form, *others = entry((*word[1:5], None, None, None, True)).spellings
                if others:
                    return None
            forms.append(form)
        return forms

    def as_said(self, sentence: Sentence) -> Words:
        """A sentence's words, each with its own form and one tag."""
        forms = [form for _, form in sorted(zip(sentence.order, sentence.forms, strict=True))]
        return self.words(sentence.tree, forms)._replace(untagged={})

    def forms(self, word: Word, is_standard: bool = False) -> list[str]:
        """A word's candidates, as far as they can be told without its tree."""
        alone = Tree(
            [word._replace(id=1, head=0, deprel=UNKNOWN)], Constraints(standard=is_standard)
        )
        entries = self.words(alone).readings()[0]
        return list(dict.fromkeys(form for entry in entries for form in entry.spellings))

    def options(
        self,
        lemma: str,
        given: Tag,
        pin: str | None,
        subject: str | None,
        held_out: HeldOut | None = None,
        is_standard: bool = False,
    ) -> list[tuple[Tag, list[CandidateForm]]]:
        """Each reading's tag and forms. A word in the 2011 style has a `subject`, if only ""."""
        if subject is not None and not (self._tagger and sr2011.says_nothing(given)):
            if pin is None:
                return [sr2011.candidates(self.inflector, lemma, given, subject, held_out)]
            given = sr2011.translated(given)
        elif self._tagger and given.upos == UNKNOWN:
            return self._tagger.readings(lemma, given, pin, held_out)
        if pin is None:
            return [self.inflector.candidates(lemma, given, held_out, is_standard)]
        return [self.inflector.pinned(lemma, given, pin)]

    def _make_entry(
        self,
        lemma: str,
        upos: str,
        xpos: str,
        feats: str,
        pin: str | None = None,
        form: str | None = None,
        subject: str | None = None,
        is_standard: bool = False,
        in_full: bool = False,
    ) -> LexicalEntry:
        given = make_tag(upos, xpos, feats)
        tag, options = self.options(lemma, given, pin or form, subject, None, is_standard)[0]
        if in_full:  # Nobody asked for a contraction of a word that was added.
            options = [option for option in options if option.text[0] not in "'’"] or options
        # A word that the user pinned must not pass for its twin, which only a pipeline did.
        fixed = f"{pin} {form}" if pin and form else pin or form or ""
        return make_entry(lemma, tag, options, f"{lemma} {upos} {xpos} {feats} {fixed}")

    def _make_readings(
        self, lemma: str, xpos: str, feats: str, pin: str | None, subject: str | None
    ) -> Sequence[Reading]:
        content = f"{lemma} {UNKNOWN} {xpos} {feats} {pin or ''}"
        found = self.options(lemma, make_tag(UNKNOWN, xpos, feats), pin, subject)
        return [Reading(tag, make_entry(lemma, tag, options, content)) for tag, options in found]
