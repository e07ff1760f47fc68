"""Keeping an edited English noun in step with the words that count it."""

from treesay.compose.edit.revision import Revision
from treesay.compose.phrase import Phrase
from treesay.core.errors import doubt
from treesay.core.tree import UNKNOWN, Word
from treesay.core.ud import base_relation, parse_feats
from treesay.lang.en import numerals, word_classes
from treesay.lang.en.closed_class import SINGULAR_DETERMINERS
from treesay.lang.en.exceptions import PLURAL_NOUNS

_SINGULARS = {"all": "every", "both": "each"}
_STAND_INS = ("1", "one", "several", *_SINGULARS.values())
_NUMBERS = {
    **dict.fromkeys(["a", "an", "another", "each", "every", "this", "that"], "Sing"),
    **dict.fromkeys(["all", *SINGULAR_DETERMINERS], "Plur"),
}
_FOR_PLURALS = {"much": "many", "little": "few", "less": "fewer"}
_FOR_MASS = {
    **{plural: mass for mass, plural in _FOR_PLURALS.items()},
    **dict.fromkeys(["a", "an", "several", "one"], "some"),
    **{"another": "more", "every": "all", "each": "all"},
}
# What each of these becomes before a singular.
_VAGUE = {"some": "a", "most": "a", "enough": "a", "more": "another", "other": "another"}
_AMOUNTS = ("lot", "couple", "number", "plenty", "most", "some", "all", "none", "each", "any")
_KINDS = ("kind", "sort", "type")


def counts(word: Word, old: Word) -> bool:
    """Whether a word is a numeral or a determiner, or else is or was such a word as *many*."""
    is_quantifier = any(lemma in numerals.QUANTIFIERS for lemma in (word.lemma, old.lemma))
    return is_quantifier or word.upos in ("NUM", "DET")


class Counting:
    """The edits that follow from a new number, numeral, determiner or noun."""

    def __init__(self, revision: Revision) -> None:
        self._revision = revision

    def follow_counter(self, word: Word) -> None:
        """Give a noun the number that its changed numeral or determiner calls for."""
        revision, tree, lemma = self._revision, self._revision.dependents(), word.lemma.lower()
        top = next(w for w in tree.path_to_root(word) if w.deprel != "compound" or not w.head)
        parts = [w.lemma for w in revision.words.values() if w in (top, *tree.of(top, "compound"))]
        number = _NUMBERS.get(lemma) or numerals.number_of(" ".join(parts))
        if lemma in ("this", "that") and revision.before[word.id].lemma in ("this", "that"):
            return  # Either lemma has its own plural.
        if lemma in ("a", "an"):
            revision.update(word, "a")
        else:
            revision.pins[word.id] = word.lemma
        if number is None or not top.head:
            return
        noun = revision.words[top.head]
        if base_relation(top.deprel) not in ("nummod", "det", "amod"):
            revision.update(top, Number=number)  # Two of them are here.
        elif noun.upos == "NOUN" and self._shows_number(noun):
            revision.update(noun, Number=number)

    def _shows_number(self, noun: Word) -> bool:
        """Whether a noun goes by its numeral, as it does not in *a 3 hour trip* or *room 3*."""
        revision = self._revision
        old, own = revision.before[noun.id], revision.dependents().of(noun, "nummod")
        was = [numerals.number_of(revision.before[word.id].lemma) for word in own]
        is_label = noun.deprel in ("compound", "amod") or ("Plur" in was and _number(old) == "Sing")
        return not (is_label or _number(noun) != _number(old) or word_classes.is_mass(noun.lemma))

    def follow_removals(self) -> None:
        """Give an article to a singular that has lost its numeral."""
        revision = self._revision
        for word in revision.before.values():
            noun = revision.words.get(word.head or 0)
            is_lost = word.id not in revision.words and word.deprel == "nummod"
            if noun and is_lost and numerals.number_of(word.lemma) == _number(noun) == "Sing":
                self._add_article(noun)

    def follow_noun(self, noun: Word, old: Word) -> None:
        """Fit the determiners of a noun that is counted in another way than the one it replaces."""
        revision, was_mass = self._revision, word_classes.may_be_mass(old.lemma)
        if noun.deprel == "compound" or _number(noun) != _number(old):
            return
        if noun.lemma in PLURAL_NOUNS:
            revision.update(noun, Number="Plur")
        elif word_classes.is_mass(noun.lemma):
            self._uncount(noun)
        elif was_mass and _number(old) == "Sing" and not word_classes.may_be_mass(noun.lemma):
            amounts = [w for w in revision.premodifiers(noun) if self._form(w) in _FOR_PLURALS]
            for word in amounts:
                revision.pins[word.id] = _FOR_PLURALS[self._form(word)]
            if amounts or self._is_counted_by_head(noun):
                revision.update(noun, Number="Plur")
            else:
                self._add_article(noun)

    def _uncount(self, noun: Word) -> None:
        revision = self._revision
        own = [w for w in revision.premodifiers(noun) if w.deprel in ("det", "amod", "nummod")]
        is_counted = any(w.deprel == "nummod" and self._form(w) != "one" for w in own)
        if is_counted and word_classes.comes_in_pieces(noun.lemma):
            self._count_in_pieces(noun)
            return
        if not any(word.lemma == "few" for word in own):
            self.drop_article(noun)
        for word in own:
            is_part = word.lemma == "a" and any(other.lemma == "few" for other in own)
            if word.id in revision.words and self._form(word) in _FOR_MASS and not is_part:
                revision.pins[word.id] = _FOR_MASS[self._form(word)]
            elif word.deprel == "nummod":
                self._doubt(noun, f"{noun.lemma!r} cannot be counted")
        revision.update(noun, Number="Sing")

    def _count_in_pieces(self, noun: Word) -> None:
        """*Two sofas* become *two pieces of furniture*."""
        revision = self._revision
        revision.update(noun, "piece")
        mass = Word(0, noun.lemma, "NOUN", "NN", "Number=Sing", noun.id, "nmod")
        mass = revision.put(mass, noun.id, after=True)
        revision.put(Word(0, "of", "ADP", "IN", UNKNOWN, mass.id, "case"), mass.id)

    def recount(self, noun: Word, number: str) -> None:
        """Replace a word that counts the noun by one that fits: *one dog*, *several dogs*."""
        revision, dependents = self._revision, self._revision.dependents()
        if word_classes.is_mass(noun.lemma) and noun.lemma != revision.before[noun.id].lemma:
            return
        determiners = [w for w in dependents.of(noun) if w.deprel.startswith(("det", "nmod:poss"))]
        for word in revision.premodifiers(noun):
            counted = "Plur" if word.lemma == "all" else numerals.number_of(word.lemma)
            if counted is None or not word.deprel.startswith(("det", "nummod", "amod")):
                continue
            if counted == number:
                if self._form(word) in _STAND_INS:
                    revision.pins[word.id] = word.lemma
            elif number == "Plur":
                revision.pins[word.id] = "several"
            elif any(other != word for other in determiners):
                revision.drop(dependents.subtree(word))
                determiners = [other for other in determiners if other != word]
            elif word.lemma in _SINGULARS:
                revision.pins[word.id] = _SINGULARS[word.lemma]
            else:
                rest = dependents.of(word)
                # All of *how many* and *3 million* goes, but *at least* stays.
                rest = [w for w in rest if w.upos == "NUM" or word.upos != "NUM"]
                revision.drop([member for top in rest for member in dependents.subtree(top)])
                revision.pins[word.id] = "1" if word.lemma[0].isdigit() else "one"
        if noun.upos == "NOUN" and number == "Sing":
            self._add_article(revision.update(noun, "person" if noun.lemma == "people" else None))
        elif noun.upos == "NOUN":
            self.drop_article(noun)

    def drop_article(self, noun: Word) -> None:
        """The plural of *a* is *some*, but not in *are pilots*, *such days* or *three days*."""
        tree = self._revision.dependents()
        first, own = tree.conjuncts(noun)[0], tree.of(noun, "det", "amod", "nummod")
        cases = [word.lemma for word in tree.of(first, "case")]
        is_predicate = tree.of(first, "cop") or first.deprel in ("xcomp", "appos")
        is_marked = any(w.lemma in ("such", "what") or w.deprel == "nummod" for w in own)
        if (is_predicate and not cases) or cases == ["as"] or is_marked:
            self._revision.drop([w for w in self._revision.premodifiers(noun) if w.lemma == "a"])

    def _add_article(self, noun: Word) -> None:
        """A singular that is counted needs a determiner."""
        revision, tree = self._revision, self._revision.dependents()
        if self._is_counted_by_head(noun):
            return self._doubt(noun, f"{self._form(tree.words[noun.head])!r} calls for a plural")
        own = [word for word in revision.premodifiers(noun) if not tree.of(word)]
        vague = [w for w in own if self._form(w) in _VAGUE and w.deprel in ("det", "amod")]
        if not self._lacks_determiner(noun, vague):
            return None
        article = Word(0, "a", "DET", UNKNOWN, "Definite=Ind|PronType=Art", noun.id, "det")
        modifiers = [w for w in tree.of(noun, "amod", "compound") if w.lemma != "such"]
        if vague:
            revision.drop(vague[:-1])
            lemma = _VAGUE[self._form(vague[-1])]
            revision.words[vague[-1].id] = article._replace(id=vague[-1].id, lemma=lemma)
            return None
        if any("Degree=Sup" in word.feats for word in modifiers):
            article = article._replace(lemma="the", feats="Definite=Def|PronType=Art")
        inside = {noun.id, *(below.id for word in modifiers for below in tree.subtree(word))}
        revision.put(article, next(i for i in revision.words if i in inside))
        return None

    def _lacks_determiner(self, noun: Word, vague: list[Word]) -> bool:
        revision, tree = self._revision, self._revision.dependents()
        first = tree.conjuncts(noun)[0]
        own = [
            word
            for word in tree.of(noun)
            if word.deprel in ("det", "nummod", "nmod:poss")
            or (word.deprel == "amod" and word.id in revision.pins)
        ]
        has_own = any(word not in vague and word.lemma not in ("such", "what") for word in own)
        added = [addition.part for addition in revision.added if addition.head == noun.id]
        has_own |= any(isinstance(part, Phrase) and part.kind == "number" for part in added)
        definite = [w for w in tree.of(first) if w.lemma == "the" or w.deprel == "nmod:poss"]
        is_shared = first != noun and definite and not tree.of(noun, "case")
        is_kind = noun.deprel == "nmod" and tree.words[noun.head].lemma in _KINDS
        is_bare = noun.deprel == "compound" or is_kind or word_classes.is_mass(noun.lemma)
        return not (has_own or is_shared or is_bare)

    def _is_counted_by_head(self, noun: Word) -> bool:
        """Whether it is the noun of *a lot of dogs* or *two of the dogs*."""
        tree = self._revision.dependents()
        head = tree.words.get(noun.head, noun)
        is_amount = head.lemma in _AMOUNTS or numerals.number_of(head.lemma) is not None
        return is_amount and [word.lemma for word in tree.of(noun, "case")] == ["of"]

    def _form(self, word: Word) -> str:
        return self._revision.written.get(word.id, word.lemma).lower()

    def _doubt(self, noun: Word, fault: str) -> None:
        doubt(f"change({self._revision.written[noun.id]!r})", fault, "replace the whole phrase")


def _number(word: Word) -> str | None:
    return parse_feats(word.feats).get("Number")
