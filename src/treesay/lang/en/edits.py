"""What an edit calls for in English: pronouns, agreement, *more*, contractions, apostrophes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from treesay.compose.edit.revision import Addition, Revision, with_features
from treesay.compose.edit.transformation import Transformation
from treesay.compose.nodes import Node
from treesay.core.errors import TreeError
from treesay.core.tree import Dependents, Multiword, Sentence, Word
from treesay.core.ud import CLOSED_CLASSES, parse_feats
from treesay.lang.en import adjectives, numerals, pronouns
from treesay.lang.en.closed_class import BEFORE_NOT, CLITICS, MODALS, PRONOUNS
from treesay.lang.en.counting import Counting, counts
from treesay.lang.en.grammar import EnglishGrammar
from treesay.lang.en.pronouns import Personal
from treesay.lang.en.referral import Referral, reflect, say_pronoun, verb_agreement
from treesay.lang.en.replacement import EnglishReplacement
from treesay.lang.en.transform import transformed

if TYPE_CHECKING:
    from treesay.realiser import Realiser

_DEGREES = {"more": "Cmp", "most": "Sup"}
_APOSTROPHES = ("'", "’")


class EnglishRevision(Revision):
    grammar: EnglishGrammar
    replacement = EnglishReplacement
    periphrastic = ("Aspect", "Polarity", "Tense", "Voice")

    def sentence(self, realiser: "Realiser") -> Sentence:
        """The sentence, with the text's own apostrophe in function words. Names stay as given."""
        said, text = super().sentence(realiser), self._original.text
        if "’" not in text or "'" in text:
            return said
        forms = [
            f.replace("'", "’") if w.upos in CLOSED_CLASSES else f for w, f in said.inflected()
        ]
        tokens = {at: Multiword(n, t.replace("'", "’")) for at, (n, t) in said.multiwords.items()}
        return replace(said, forms=forms, multiwords=tokens)

    def transformed(self, realiser: "Realiser", wanted: Transformation) -> Sentence:
        return transformed(realiser, self._original, wanted)

    def of_auxiliary(self, word: Word, lemma: str | None) -> Transformation | None:
        dependents = self.dependents()
        head = dependents.words.get(word.head or 0)
        if not (head and word.deprel.startswith("aux") and dependents.finite_verb(head)):
            return None
        if word.lemma in MODALS and lemma in (None, *MODALS):
            return Transformation(modal=lemma or "", word=head.id)
        if lemma is not None:
            return None
        if word.lemma == "have":
            return Transformation(perfect=False, word=head.id)
        if (word.lemma, word.deprel) == ("be", "aux"):
            return Transformation(progressive=False, word=head.id)
        fault = "the clause needs this auxiliary"
        remedy = "use transform, with negated=, question= or passive="
        raise TreeError(f"remove({self.written[word.id]!r})", fault, remedy)

    def referred(
        self,
        realiser: "Realiser",
        word_id: int,
        features: Mapping[str, str],
        mentions: Sequence[int] | None,
    ) -> Sentence:
        Referral(self, self.words[word_id], features).make(mentions)
        self.is_prepared = True
        super().prepare()
        return self.sentence(realiser)

    def prepare(self) -> None:
        counting, before = Counting(self), Dependents(self.before.values())
        for word in list(self.words.values()):
            old = self.before.get(word.id, word)
            if word == old:
                continue
            if pronoun := pronouns.read(old, self.written, before):
                self._rename_pronoun(word, old, pronoun)
            elif word.lemma != old.lemma and counts(word, old):
                counting.follow_counter(word)
            elif word.lemma != old.lemma and word.upos == "NOUN":
                counting.follow_noun(word, old)
            elif word.upos in ("ADJ", "ADV"):
                self._compare(word, old)
        placed = [addition for addition in list(self.added) if self._place(addition)]
        self.added = [addition for addition in self.added if addition not in placed]
        counting.follow_removals()
        for word in list(self.words.values()):
            if word.deprel.startswith("nsubj") and word != self.before.get(word.id, word):
                reflect(self, word)
        super().prepare()

    def recount(self, noun: Word, number: str) -> None:
        Counting(self).recount(noun, number)

    def agree(self, additions: Mapping[Node, int]) -> dict[int, int]:
        """Where a subject may change its person, its finite verbs go by rule."""
        controllers, now = super().agree(additions), self.dependents()
        before = Dependents(self.before.values())
        joined = {addition.head for addition in self.added if addition.conjunction}
        for i, noun in list(controllers.items()):
            verb = self.words[i]
            is_noun = self.words[noun].upos == "NOUN" and noun != self.replaced_id
            is_open = is_noun or noun in joined
            if is_open or "VerbForm=Fin" not in verb.feats or i not in self.before:
                continue
            del controllers[i]
            old, new = (verb_agreement(tree.words[noun], tree) for tree in (before, now))
            if old != new and "Tense=" in verb.feats:
                # A parser may not say what the verb agreed with.
                self.before[i] = with_features(self.before[i], old)
                self.update(verb, **new)
        return controllers

    def respellings(
        self, said: Sentence, changed: Mapping[int, str], usual: Mapping[int, str]
    ) -> Iterator[tuple[int, str]]:
        yield from super().respellings(said, changed, usual)
        words = list(said.inflected())
        for at, ((left, first), (right, second)) in enumerate(pairwise(words)):
            first, written = first.lower(), self.written.get(right.id, second)
            apostrophe = written[0] if written[0] in _APOSTROPHES else ""
            is_short_not = written.lower() in ("n't", "n’t", "nt")
            if right.lemma == "not" and left.id in changed:
                is_asked = [form for _, form in words[at + 2 : at + 3]] == ["I"]
                if first == "am" and is_short_not and is_asked:
                    yield left.id, "are"
                elif first == "am" or not is_short_not:
                    yield right.id, "not"
                elif first in BEFORE_NOT:
                    yield left.id, BEFORE_NOT[first]
            elif self.written.get(left.id, "").lower() in BEFORE_NOT.values():
                if left.upos == "AUX" and not is_short_not:
                    yield left.id, left.lemma
            elif not apostrophe or not {left.id, right.id} & changed.keys():
                continue
            elif (right.upos, right.deprel) == ("PART", "case"):
                is_bare = first.endswith("s") and "Number=Plur" in left.feats
                yield right.id, apostrophe if is_bare else apostrophe + "s"
            elif right.upos in ("AUX", "VERB"):
                yield right.id, _contracted(left, right, changed.get(right.id), written)

    def _rename_pronoun(self, word: Word, old: Word, was: Personal) -> None:
        if pronoun := was.edited(old, word):
            say_pronoun(self, word, pronoun)
        else:
            self.update(word, Case=None, Gender=None, Person=None, Poss=None, PronType=None)
            self.pins[word.id] = word.lemma

    def _compare(self, word: Word, old: Word) -> None:
        degree, was = (parse_feats(w.feats).get("Degree", "Pos") for w in (word, old))
        dependents = self.dependents()
        adverbs = dependents.of(word, "advmod")
        if more := next((w for w in adverbs if self._degree_of(w)), None):
            had = self._degree_of(more)
            degree = had if degree == was else degree
            takes_more = self.grammar.degree_word(word.lemma, word.upos, had)
            is_wanted = word.lemma == old.lemma or takes_more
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
        if head is None or addition.conjunction or head.upos != "NOUN":
            return False
        phrase = self.lowered(part, "noun")
        if phrase.kind == "number" and (number := numerals.number_of(phrase.word)):
            self.update(head, Number=number)
            own = dependents.of(head, "det", "nummod")
            gone = [word for word in own if word.lemma == "a" or word.deprel == "nummod"]
            self.drop([below for word in gone for below in dependents.subtree(word)])
            self.added[self.added.index(addition)] = addition._replace(part=phrase)
        elif isinstance(part, str) and (rank := adjectives.rank(str(part))) is not None:
            ranks = {w: adjectives.rank(w.lemma) for w in dependents.of(head, "amod")}
            known = {w: r for w, r in ranks.items() if r is not None and not dependents.of(w)}
            nearer = [word for word in known if known[word] > rank]
            if beside := nearer[:1] or list(known)[-1:]:
                new = Word(0, str(part), "ADJ", "JJ", "Degree=Pos", head.id, "amod")
                self.put(new, beside[0].id, after=not nearer)
                return True
        return False


def _contracted(host: Word, verb: Word, form: str | None, written: str) -> str:
    """A verb that was contracted: so again if it can lean on its host, and else in full.

    `form` is None if only the host has changed.
    """
    if form is None:
        fitting = [full for full, short in CLITICS.items() if short == written[1:].lower()]
        alike = [full for full in fitting if full[0] == verb.lemma[0]]
        form = [*alike, *fitting, written][0]
    is_small = host.upos not in ("NOUN", "PROPN", "NUM")
    can_lean = host.lemma in PRONOUNS or (form in ("is", "has") and is_small)
    return written[0] + CLITICS[form] if can_lean and form in CLITICS else form
