"""Editing a parsed sentence, with all that an edit does not touch kept as it was written."""

import copy
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Literal, Self, get_args

from treesay.compose.arguments import (
    check_choice,
    check_features,
    check_flag,
    check_number,
    check_string,
    check_text,
    is_integer,
    wrong_type,
)
from treesay.compose.builder import check_part
from treesay.compose.edit.revision import Addition
from treesay.compose.edit.steps import (
    Change,
    Editor,
    Reference,
    Removal,
    Step,
    Substitution,
    WordEdit,
    place_of,
    unedited,
    with_edit,
)
from treesay.compose.edit.transformation import Transformation
from treesay.compose.phrase import Part, Tense, building, check_size, size_of
from treesay.core.checks import check_iterable
from treesay.core.errors import TreeError
from treesay.core.language import Language, get_language, language_codes
from treesay.core.levels import kept
from treesay.core.tree import UNKNOWN, Constraints, Sentence, Tree, Word
from treesay.core.ud import base_relation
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
        self._edits = unedited(sentence)
        self._steps: tuple[Step, ...] = ()

    @property
    def words(self) -> list[Word]:
        """The words in order, as `change` and `remove` left them. Other edits show when said."""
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
        are joined to it and share its subject. Where a language says `Voice`, `Polarity` or
        `Aspect` with words of their own, these transform the word's clause.
        """
        old = self._word(word)
        if lemma is not None and check_string("lemma", lemma) != old.lemma:
            lemma = check_text("lemma", lemma)
        for name, value in features.items():
            is_removal = value is None or (isinstance(value, str) and not value)
            checked = check_features({name: UNKNOWN if is_removal else value})
            features[name] = None if is_removal else checked[name]
        return self._with(Change(old.id, lemma, features))

    def add(self, head: Word | int | str, part: Part, *, conjunction: str | None = None) -> Self:
        """Add a phrase under a word. A string is an adjective under a noun, and else an adverb.

        With a `conjunction`, the phrase is joined to the word as its equal.
        """
        conjunction = None if conjunction is None else check_text("conjunction=", conjunction)
        addition = Addition(self._word(head).id, check_part("add", part), conjunction)
        added = (*self._edits.added, addition)
        check_size(self._place(), len(self._edits.words) + sum(size_of(a.part) for a in added))
        return self._with(addition)

    def remove(self, word: Word | int | str) -> Self:
        """Remove a word, all that depends on it, and the punctuation that sets it off."""
        return self._with(Removal(self._word(word).id))

    def transform(
        self,
        *,
        tense: Tense | None = None,
        negated: bool | None = None,
        passive: bool | None = None,
        question: bool | None = None,
        perfect: bool | None = None,
        progressive: bool | None = None,
        modal: str | Literal[False] | None = None,
    ) -> Self:
        """Give every main clause these switches, which are those of `clause`.

        None leaves a switch as it is, and `modal=False` takes a modal away. What the sentence or
        its language does not allow raises `TreeError` when the draft is said.
        """
        wanted = Transformation(
            tense=None if tense is None else check_choice("tense", tense, get_args(Tense)),
            negated=_check_switch("negated=", negated),
            passive=_check_switch("passive=", passive),
            question=_check_switch("question=", question),
            perfect=_check_switch("perfect=", perfect),
            progressive=_check_switch("progressive=", progressive),
            modal=_check_modal(modal),
        )
        return self._with(wanted)

    def refer(
        self,
        word: Word | int | str,
        *,
        mentions: Iterable[Word | int | str] | None = None,
        **features: str,
    ) -> Self:
        """Change the gender, number or person of a word, and of all that refers to it or agrees.

        `mentions` names the other words that refer to it, in place of those that would be found.
        """
        if mentions is not None:
            check_iterable("mentions=", "a list of words", mentions)
        named = None if mentions is None else tuple(self._word(other).id for other in mentions)
        return self._with(Reference(self._word(word).id, check_features(features), named))

    def replace(self, word: Word | int | str, phrase: Part) -> Self:
        """Put a phrase in the place of a word and all that depends on it."""
        replacement = Substitution(self._word(word).id, check_part("replace", phrase))
        check_size(self._place(), len(self._edits.words) + size_of(replacement.part) - 1)
        return self._with(replacement)

    def sentence(self, realiser: "Realiser") -> Sentence:
        """The edited sentence, which can start another draft."""
        if not self._steps:
            return self._original
        with building(realiser):
            return Editor(realiser, self._original).edited(self._steps)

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
        return place_of(self._original)

    def _with(self, step: Step) -> Self:
        other = copy.copy(self)
        other._steps = (*self._steps, step)
        if isinstance(step, WordEdit):
            other._edits = with_edit(self._original, self._edits, step)
        return other


def _check_switch(place: str, value: object) -> bool | None:
    return None if value is None else check_flag(place, value)


def _check_modal(modal: object) -> str | None:
    if modal is None:
        return None
    return "" if modal is False else check_string("modal=", modal)


def read_drafts(file: Readable, *, encoding: str | None = None) -> Iterator[Draft]:
    """The sentences of a CoNLL-U file, to edit. `file` is a path or an open file.

    Those with spaCy's or Stanford's relations are turned into UD, as `from_spacy` turns them.
    """
    for sentence in read_ordered(file, encoding=encoding):
        if isinstance(sentence, TreeError):
            raise sentence
        yield Draft(in_ud(sentence))


def in_ud(sentence: Sentence) -> Sentence:
    """The sentence in UD, if a language knows its scheme. No model is at hand to name one."""
    if None in sentence.tree.parents:
        return sentence
    ordered = kept(sentence, order=True, forms=True)
    for language in _languages():
        if (tree := language.standardise(ordered)) is not ordered:
            pins = Constraints(forms=sentence.tree.constraints.forms)
            return replace(sentence, tree=replace(tree, constraints=pins))
    return sentence


@cache
def _languages() -> list[Language]:
    return list(map(get_language, language_codes()))
