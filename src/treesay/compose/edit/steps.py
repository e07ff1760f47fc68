"""The edits that a draft records, and making them one after another.

Edits of single words that follow each other are said together, by one `Revision`. Each of the
others gets a revision of its own, of the sentence as it stands by then. Words keep their ids.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from treesay.compose.edit.removal import without
from treesay.compose.edit.replacement import Replacement
from treesay.compose.edit.revision import Addition, Edits, Revision, with_features
from treesay.compose.edit.transformation import Transformation
from treesay.compose.phrase import Part
from treesay.core.errors import TreeError, strictness, warn
from treesay.core.tree import UNKNOWN, Dependents, Sentence, Word
from treesay.core.ud import AGREEING, AGREEMENT, INHERENT, parse_feats

if TYPE_CHECKING:
    from treesay.realiser import Realiser

_TENSED = {"Mood": "Ind", "VerbForm": "Fin"}


class UnchangedError(TreeError):
    """An edit left the text as it was, and `say` was strict."""


class Change(NamedTuple):
    word: int
    lemma: str | None
    features: Mapping[str, str | None]


class Removal(NamedTuple):
    word: int


class Reference(NamedTuple):
    word: int
    features: Mapping[str, str]
    mentions: Sequence[int] | None


class Substitution(NamedTuple):
    word: int
    part: Part


WordEdit: TypeAlias = Change | Addition | Removal
Step: TypeAlias = WordEdit | Transformation | Reference | Substitution


def unedited(sentence: Sentence) -> Edits:
    return Edits({word.id: word for word, _ in sentence.inflected()})


def place_of(sentence: Sentence) -> str:
    return sentence.tree.place() if sentence.tree.source else "draft"


def with_edit(sentence: Sentence, edits: Edits, step: WordEdit) -> Edits:
    """A sentence's edits, with one more."""
    if isinstance(step, Addition):
        return edits._replace(added=(*edits.added, step))
    if isinstance(step, Change):
        return _changed(edits, step)
    forms = {word.id: form for word, form in sentence.inflected()}
    words = {w.id: w for w in without(list(edits.words.values()), forms, edits.words[step.word])}
    if not words:
        fault = "that would remove every word"
        raise TreeError(place_of(sentence), fault, "remove a smaller phrase")
    return edits._replace(words=words, added=[a for a in edits.added if a.head in words])


class Editor:
    """Makes a draft's edits in their order, and doubts each that changes nothing."""

    def __init__(self, realiser: "Realiser", original: Sentence) -> None:
        self._realiser, self._original = realiser, original
        self._sentence, self._edits = original, unedited(original)
        self._idle: list[Word] = []

    def edited(self, steps: Sequence[Step]) -> Sentence:
        for given in steps:
            for step in self._split(given):
                if isinstance(step, WordEdit):
                    self._collect(step)
                else:
                    self._say_collected()
                    self._make(step)
        self._say_collected()
        return self._sentence

    def _split(self, step: Step) -> Iterator[Step]:
        """The step, with what it asks of a whole verb group as a transformation of its own."""
        self._check_words(step)
        if not isinstance(step, Change):
            yield self._negation(step) or self._auxiliary(step) or step
            return
        if whole := self._auxiliary(step):
            yield whole
            return
        is_tensed = all(step.features.get(name, value) == value for name, value in _TENSED.items())
        names = self._periphrastic(step.word) if is_tensed else ()
        asked = {name: value for name, value in step.features.items() if name in names}
        rest = {name: value for name, value in step.features.items() if name not in names}
        if rest or step.lemma or not asked:
            yield step._replace(features=rest)
        if asked:
            yield Transformation.of_features(asked, step.word)

    def _negation(self, step: Step) -> Transformation | None:
        """What adding or removing the negator of a finite clause comes to."""
        words = self._realiser.language.function_words
        negators = words.negators if words else ()
        head, negated = None, isinstance(step, Addition)
        if isinstance(step, Addition) and step.part in negators and not step.conjunction:
            head = step.head
        elif isinstance(step, Removal) and self._edits.words[step.word].lemma in negators:
            head = self._edits.words[step.word].head
        if head and "Polarity" in self._periphrastic(head):
            return Transformation(negated=negated, word=head)
        return None

    def _auxiliary(self, step: Step) -> Transformation | None:
        """What removing an auxiliary, or giving it another lemma, comes to."""
        if isinstance(step, Removal):
            return self._revision().of_auxiliary(self._edits.words[step.word], None)
        if isinstance(step, Change) and step.lemma and not step.features:
            return self._revision().of_auxiliary(self._edits.words[step.word], step.lemma)
        return None

    def _periphrastic(self, word_id: int) -> Collection[str]:
        """The features that a whole verb group says for this word."""
        dependents = Dependents(self._edits.words.values())
        word = dependents.words[word_id]
        if word.deprel.startswith(("aux", "cop")):
            word = dependents.words.get(word.head, word)
        return self._revision().periphrastic if dependents.finite_verb(word) else ()

    def _check_words(self, step: Step) -> None:
        named = [step.head if isinstance(step, Addition) else step.word]
        for word_id in [*named, *((isinstance(step, Reference) and step.mentions) or ())]:
            if word_id is not None and word_id not in self._edits.words:
                fault = f"an earlier edit took away {self._written(word_id)!r}"
                raise TreeError(self._place(), fault, "make this edit first, or name another word")

    def _collect(self, step: WordEdit) -> None:
        edits = with_edit(self._sentence, self._edits, step)
        if isinstance(step, Change) and edits.words == self._edits.words:
            self._idle.append(edits.words[step.word])
        self._edits = edits

    def _say_collected(self) -> None:
        # An edit clears its word's XPOS, also one that undoes another.
        before, now = (
            [word._replace(xpos=UNKNOWN) for word in edits.words.values()]
            for edits in (unedited(self._sentence), self._edits)
        )
        is_edited = bool(self._edits.added) or before != now
        for word in self._idle:
            # To give a verb the number that it has keeps it from following an edited subject.
            if not (is_edited and word.upos in AGREEING and word.id in self._edits.held):
                self._doubt(f"change({self._written(word.id)!r})")
        self._idle = []
        if is_edited:
            self._accept(self._revision().sentence(self._realiser), "the edit")
        self._edits = unedited(self._sentence)

    def _make(self, step: Transformation | Reference | Substitution) -> None:
        revision, realiser = self._revision(), self._realiser
        if isinstance(step, Transformation):
            self._accept(revision.transformed(realiser, step), str(step))
        elif isinstance(step, Reference):
            said = revision.referred(realiser, step.word, step.features, step.mentions)
            self._accept(said, f"refer({self._written(step.word)!r})")
        else:
            kind = revision.replacement or Replacement
            kind(revision, revision.words[step.word], step.part).make(realiser)
            self._accept(revision.sentence(realiser), f"replace({self._written(step.word)!r})")

    def _accept(self, said: Sentence, edit: str) -> None:
        if said.text == self._sentence.text:
            self._doubt(edit)
        self._sentence, self._edits = said, unedited(said)

    def _doubt(self, edit: str) -> None:
        fault = f"{edit} changes nothing in {self._sentence.text[:60]!r}"
        error = UnchangedError(self._place(), fault, "check the parse, or leave the edit out")
        if strictness():
            raise error
        warn(str(error))

    def _revision(self) -> Revision:
        realiser = self._realiser
        revision: Revision = realiser.language.revision(realiser, self._sentence, self._edits)
        return revision

    def _written(self, word_id: int) -> str:
        return next(form for word, form in self._original.inflected() if word.id == word_id)

    def _place(self) -> str:
        return place_of(self._original)


def _changed(edits: Edits, change: Change) -> Edits:
    words, features = dict(edits.words), dict(change.features)
    old = words[change.word]
    if verbs := _finite_verbs(Dependents(words.values()), old):
        moved = {name: features.pop(name) for name in features.keys() & {"Tense", "Mood"}}
        words |= {verb.id: with_features(verb, moved) for verb in verbs}
    new = words[old.id]
    if change.lemma is not None and change.lemma != old.lemma:
        new = new._replace(lemma=change.lemma)
        if old.upos in ("NOUN", "PROPN"):
            features = dict.fromkeys(INHERENT) | features
    words[old.id] = with_features(new, features)
    held = edits.held | ({old.id} if AGREEMENT & features.keys() else set())
    return edits._replace(words=words, held=held)


def _finite_verbs(dependents: Dependents, word: Word) -> list[Word]:
    """A word's finite verb, and those of the clauses that share its subject and its tense."""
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
