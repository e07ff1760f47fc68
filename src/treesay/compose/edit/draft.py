"""Editing a parsed sentence, with all that an edit does not touch kept as it was written."""

import copy
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Self

from treesay.compose.arguments import (
    check_features,
    check_number,
    check_string,
    check_text,
    is_integer,
    wrong_type,
)
from treesay.compose.builder import check_part
from treesay.compose.edit.removal import without
from treesay.compose.edit.revision import Addition, Edits, Revision, with_features
from treesay.compose.phrase import Part, building, check_size, size_of
from treesay.core.errors import TreeError
from treesay.core.language import Language, get_language, language_codes
from treesay.core.levels import kept
from treesay.core.tree import UNKNOWN, Constraints, Dependents, Sentence, Tree, Word
from treesay.core.ud import AGREEMENT, INHERENT, base_relation, parse_feats
from treesay.formats.text.lines import Readable
from treesay.formats.trees.gold import read_ordered

if TYPE_CHECKING:
    from treesay.realiser import Realiser


class Draft:
    """A sentence and the edits made to it. Each edit gives a new draft; `Realiser.say` its text.

    A word is named by a `Word` from `words` or `find`, by its id, or by a string to find.
    """

    def __init__(self, sentence: Sentence) -> None:
        if not isinstance(sentence, Sentence):
            raise wrong_type("Draft", "a Sentence, such as model.realise(tree).sentence", sentence)
        if None in sentence.tree.parents:
            place = sentence.tree.place(sentence.tree.parents.index(None))
            raise TreeError(place, "the word has no head", "parse the sentence first")
        if set(sentence.forms) == {UNKNOWN} != {word.lemma for word in sentence.tree.words}:
            raise TreeError(sentence.tree.place(), "it has no forms to keep", "realise it first")
        self._original = sentence
        self._edits = Edits({word.id: word for word, _ in sentence.inflected()})

    @property
    def words(self) -> list[Word]:
        """The words in order, as edited, but without the phrases that were added."""
        return list(self._edits.words.values())

    @property
    def text(self) -> str:
        """The text as it was before any edit."""
        return self._original.text

    @property
    def tree(self) -> Tree:
        """The tree as it was before any edit, with none of its wording: to realise anew."""
        return self._original.tree

    def find(self, lemma: str | None = None, *, upos: str = "", deprel: str = "") -> Word:
        """The first word that has all of these. `nsubj` also finds `nsubj:pass`.

        If no word has the lemma, one that is written so will do, in any letter case.
        """
        lemma = None if lemma is None else check_string("find", lemma)
        upos, deprel = check_string("upos=", upos), check_string("deprel=", deprel)
        fitting = [
            word
            for word in self.words
            if upos in ("", word.upos) and deprel in ("", word.deprel, base_relation(word.deprel))
        ]
        forms, lower = self._forms(), (lemma or "").lower()
        found = [word for word in fitting if lemma in (None, word.lemma)]
        found += [word for word in fitting if lower in (word.lemma.lower(), forms[word.id].lower())]
        if found:
            return found[0]
        fault = f"no word is {' '.join(filter(None, [lemma, upos, deprel]))} in {self.text[:60]!r}"
        raise TreeError(self._place(), fault, "look through its `words`")

    def change(
        self, word: Word | int | str, lemma: str | None = None, **features: str | None
    ) -> Self:
        """Give a word another lemma or other features; None takes one away.

        A tense or a mood goes to the word's finite auxiliary, if it has one, and to the verbs that
        are joined to it and share its subject.
        """
        old, words = self._word(word), dict(self._edits.words)
        lemma = None if lemma is None else check_string("lemma", lemma)
        for name, value in features.items():
            is_removal = value is None or (isinstance(value, str) and not value)
            checked = check_features({name: UNKNOWN if is_removal else value})
            features[name] = None if is_removal else checked[name]
        if verbs := self._finite_verbs(old):
            moved = {name: features.pop(name) for name in features.keys() & {"Tense", "Mood"}}
            words |= {verb.id: with_features(verb, moved) for verb in verbs}
        new = words[old.id]
        if lemma not in (None, old.lemma):
            new = new._replace(lemma=check_text("lemma", lemma))
            if old.upos in ("NOUN", "PROPN"):
                features = dict.fromkeys(INHERENT) | features
        words[old.id] = with_features(new, features)
        held = self._edits.held | ({old.id} if AGREEMENT & features.keys() else set())
        return self._with(self._edits._replace(words=words, held=held))

    def add(self, head: Word | int | str, part: Part, *, conjunction: str | None = None) -> Self:
        """Add a phrase under a word. A string is an adjective under a noun, and else an adverb.

        With a `conjunction`, the phrase is joined to the word as its equal.
        """
        conjunction = None if conjunction is None else check_text("conjunction=", conjunction)
        addition = Addition(self._word(head).id, check_part("add", part), conjunction)
        added = (*self._edits.added, addition)
        check_size(self._place(), len(self._edits.words) + sum(size_of(a.part) for a in added))
        return self._with(self._edits._replace(added=added))

    def remove(self, word: Word | int | str) -> Self:
        """Remove a word, all that depends on it, and the punctuation that sets it off."""
        words = {kept.id: kept for kept in without(self.words, self._forms(), self._word(word))}
        if not words:
            raise TreeError(
                self._place(), "that would remove every word", "remove a smaller phrase"
            )
        added = [addition for addition in self._edits.added if addition.head in words]
        return self._with(self._edits._replace(words=words, added=added))

    def sentence(self, realiser: "Realiser") -> Sentence:
        """The edited sentence, which can start another draft."""
        if self.words == [word for word, _ in self._original.inflected()] and not self._edits.added:
            return self._original
        with building(realiser):
            revision: Revision = realiser.language.revision(realiser, self._original, self._edits)
            return revision.sentence(realiser)

    def _finite_verbs(self, word: Word) -> list[Word]:
        dependents = Dependents(self.words)
        if (first := dependents.finite_verb(word)) is None:
            return []
        is_auxiliary = word.deprel.startswith(("aux", "cop"))
        head = dependents.words.get(word.head, word) if is_auxiliary else word
        joined = [
            dependents.finite_verb(other)
            for other in dependents.of(head, "conj")
            if not dependents.of(other, "nsubj", "csubj", "expl")
        ]
        tense = parse_feats(first.feats).get("Tense")
        return [first, *(v for v in joined if v and parse_feats(v.feats).get("Tense") == tense)]

    def _word(self, word: Word | int | str) -> Word:
        if isinstance(word, str):
            return self.find(word)
        word_id = word.id if isinstance(word, Word) else word
        if not is_integer(word_id):
            raise wrong_type("an edit", "a Word, its id or a string to find", word)
        if word_id not in self._edits.words:
            fault = f"there is no word {check_number(word_id)}"
            raise TreeError(self._place(), fault, "use `find`, or an id")
        return self._edits.words[word_id]

    def _forms(self) -> dict[int, str]:
        return {word.id: form for word, form in self._original.inflected()}

    def _place(self) -> str:
        return self.tree.place() if self.tree.source else "draft"

    def _with(self, edits: Edits) -> Self:
        other = copy.copy(self)
        other._edits = edits
        return other


def read_drafts(file: Readable, *, encoding: str | None = None) -> Iterator[Draft]:
    """The sentences of a CoNLL-U file, to edit. `file` is a path or an open file.

    Those with spaCy's or Stanford's relations are turned into UD, as `from_spacy` turns them.
    """
    for sentence in read_ordered(file, encoding=encoding):
        if isinstance(sentence, TreeError):
            raise sentence
        yield Draft(_in_ud(sentence))


def _in_ud(sentence: Sentence) -> Sentence:
    """The sentence in UD, if a language knows its scheme. No model is at hand to name one."""
    if None in sentence.tree.parents:
        return sentence
    ordered = kept(sentence, order=True, forms=False)
    for language in _languages():
        if (tree := language.standardise(ordered)) is not ordered:
            pins = Constraints(forms=tree.constraints.forms)
            return replace(sentence, tree=replace(tree, constraints=pins))
    return sentence


@cache
def _languages() -> list[Language]:
    return list(map(get_language, language_codes()))
