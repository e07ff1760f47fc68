"""What an edit calls for in English: *one* and *several*, *will*, *do*, *more*, contractions."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import TYPE_CHECKING

from treesay.compose.edit.revision import Addition, Revision
from treesay.compose.edit.transformation import Transformation
from treesay.compose.phrase import Phrase
from treesay.core.tree import Sentence, Word
from treesay.core.ud import AGREEMENT, parse_feats
from treesay.lang.en import adjectives, numerals
from treesay.lang.en.closed_class import PRONOUNS, pronoun_for
from treesay.lang.en.grammar import EnglishGrammar
from treesay.lang.en.transform import transformed

if TYPE_CHECKING:
    from treesay.realiser import Realiser

_SINGULARS = {"all": "every", "both": "each"}
_STAND_INS = ("1", "one", "several", *_SINGULARS.values())
_REFLEXIVES = {"yourselves", *(own.reflexive for own in PRONOUNS.values())}
_CLITICS = {"am": "m", "is": "s", "are": "re", "has": "s", "have": "ve", "had": "d", "would": "d"}
_HOSTS = {*PRONOUNS, "there", "what", "who"}
_BEFORE_NOT = {"can": "ca", "shall": "sha", "will": "wo"}
_DEGREES = {"more": "Cmp", "most": "Sup"}
_APOSTROPHES = ("'", "’")


class EnglishRevision(Revision):
    grammar: EnglishGrammar
    periphrastic = ("Aspect", "Polarity", "Tense", "Voice")

    def transformed(self, realiser: "Realiser", wanted: Transformation) -> Sentence:
        return transformed(realiser, self._original, wanted)

    def prepare(self) -> None:
        for word in list(self.words.values()):
            old = self.before[word.id]
            if word == old:
                continue
            if word.upos == "PRON" and word.lemma in PRONOUNS:
                self._rename_pronoun(word, old)
            elif word.upos in ("ADJ", "ADV"):
                self._compare(word, old)
        placed = [addition for addition in self.added if self._place(addition)]
        self.added = [addition for addition in self.added if addition not in placed]
        for word in list(self.words.values()):
            if word.deprel.startswith("nsubj") and word != self.before[word.id]:
                self._reflect(word)
        super().prepare()

    def recount(self, noun: Word, number: str) -> None:
        """Replace a word that counts the noun by one that fits: *one dog*, *several dogs*."""
        dependents, own = self.dependents(), self.premodifiers(noun)
        determiners = [word for word in own if word.deprel.startswith(("det", "nmod:poss"))]
        for word in own:
            counted = "Plur" if word.lemma == "all" else numerals.number_of(word.lemma)
            if counted is None or not word.deprel.startswith(("det", "nummod", "amod")):
                continue
            if counted == number:
                if self.written[word.id].lower() in _STAND_INS:
                    self.pins[word.id] = word.lemma
            elif number == "Plur":
                self.pins[word.id] = "several"
            elif any(other != word for other in determiners):
                self.drop(dependents.subtree(word))
                determiners = [other for other in determiners if other != word]
            elif word.lemma in _SINGULARS:
                self.pins[word.id] = _SINGULARS[word.lemma]
            else:
                rest = dependents.of(word)
                # All of *how many* and *3 million* goes, but *at least* stays.
                rest = [w for w in rest if w.upos == "NUM" or word.upos != "NUM"]
                self.drop([member for top in rest for member in dependents.subtree(top)])
                self.pins[word.id] = "1" if word.lemma[0].isdigit() else "one"

    def respellings(
        self, said: Sentence, changed: Mapping[int, str], usual: Mapping[int, str]
    ) -> Iterator[tuple[int, str]]:
        yield from super().respellings(said, changed, usual)
        for (left, first), (right, second) in pairwise(said.inflected()):
            first, written = first.lower(), self.written.get(right.id, second)
            apostrophe = written[0] if written[0] in _APOSTROPHES else ""
            is_short_not = written.lower() in ("n't", "n’t", "nt")
            if right.lemma == "not" and left.id in changed:
                if first == "am" or not is_short_not:
                    yield right.id, "not"
                elif first in _BEFORE_NOT:
                    yield left.id, _BEFORE_NOT[first]
            elif self.written.get(left.id, "").lower() in _BEFORE_NOT.values():
                if left.upos == "AUX" and not is_short_not:
                    yield left.id, left.lemma
            elif (
                apostrophe and (right.upos, right.deprel) == ("PART", "case") and left.id in changed
            ):
                is_bare = first.endswith("s") and "Number=Plur" in left.feats
                yield right.id, apostrophe if is_bare else apostrophe + "s"
            elif apostrophe and right.id in changed and second in _CLITICS and left.lemma in _HOSTS:
                yield right.id, apostrophe + _CLITICS[second]

    def _rename_pronoun(self, word: Word, old: Word) -> None:
        """Make a pronoun's lemma and features match, by whichever the user changed."""
        lemma = word.lemma
        if lemma == old.lemma:
            lemma = pronoun_for(lemma, parse_feats(word.feats))
        cleared = dict.fromkeys(["Gender", "Person"])
        self.update(word, lemma, **(cleared | parse_feats(PRONOUNS[lemma].feats)))

    def _compare(self, word: Word, old: Word) -> None:
        degree, was = (parse_feats(w.feats).get("Degree", "Pos") for w in (word, old))
        dependents = self.dependents()
        adverbs = dependents.of(word, "advmod")
        if more := next((w for w in adverbs if self._degree_of(w)), None):
            had = self._degree_of(more)
            degree = had if degree == was else degree
            is_wanted = word.lemma == old.lemma or self.grammar.degree_word(
                word.lemma, word.upos, had
            )
            if degree == had and is_wanted:
                self.update(word, Degree=parse_feats(old.feats).get("Degree"))
                return
            self.words |= {w.id: w._replace(head=word.id) for w in dependents.of(more)}
            self.drop([more])
            word = self.update(word, Degree=degree)
        if form := self.grammar.degree_word(word.lemma, word.upos, degree):
            more = Word(0, form, "ADV", feats=f"Degree={degree}", head=word.id, deprel="advmod")
            self.pins[self.put(more, word.id).id] = form
            self.update(word, Degree="Pos" if word.upos == "ADJ" else None)

    def _degree_of(self, adverb: Word) -> str:
        """The degree that an adverb marks, by its spelling: the lemma of *more* may be *much*."""
        return _DEGREES.get(self.written.get(adverb.id, "").lower(), "")

    def _place(self, addition: Addition) -> bool:
        """Whether an addition was one word whose place the rules know, and is now there."""
        head, part, dependents = self.words.get(addition.head), addition.part, self.dependents()
        if head is None or addition.conjunction:
            return False
        if head.upos != "NOUN":
            return False
        if isinstance(part, Phrase):
            if part.kind == "number" and numerals.number_of(part.word) == "Plur":
                self.update(head, Number="Plur")
                self.drop([word for word in dependents.of(head, "det") if word.lemma == "a"])
        elif (rank := adjectives.rank(str(part))) is not None:
            ranks = {w: adjectives.rank(w.lemma) for w in dependents.of(head, "amod")}
            known = {w: r for w, r in ranks.items() if r is not None and not dependents.of(w)}
            nearer = [word for word in known if known[word] > rank]
            if beside := nearer[:1] or list(known)[-1:]:
                new = Word(0, str(part), "ADJ", "JJ", "Degree=Pos", head.id, "amod")
                self.put(new, beside[0].id, after=not nearer)
                return True
        return False

    def _reflect(self, subject: Word) -> None:
        """Make the reflexives of a clause, such as *himself*, agree with its subject."""
        dependents, features = self.dependents(), parse_feats(subject.feats)
        if not subject.head or len(dependents.conjuncts(subject)) > 1:
            return
        old = parse_feats(self.before[subject.id].feats)
        if all(features.get(name) == old.get(name) for name in AGREEMENT):
            return
        lemma = pronoun_for(subject.lemma if subject.lemma in PRONOUNS else "it", features)
        is_plural_you = lemma == "you" and features.get("Number") == "Plur"
        for word in dependents.of(self.words[subject.head], "obj", "iobj", "obl"):
            # A singular noun does not tell *himself* from *itself*.
            if word.lemma in _REFLEXIVES and (subject.upos == "PRON" or lemma == "they"):
                self.pins[word.id] = "yourselves" if is_plural_you else PRONOUNS[lemma].reflexive
            elif word.lemma in _REFLEXIVES:
                self.pins[word.id] = word.lemma
