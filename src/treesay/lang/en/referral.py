"""`Draft.refer` in English: giving every mention of one referent a new gender, number or person."""

from collections.abc import Iterator, Mapping, Sequence

from treesay.compose.arguments import check_choice
from treesay.compose.edit.revision import Revision
from treesay.core.errors import TreeError, doubt
from treesay.core.tree import Dependents, Word
from treesay.core.ud import parse_feats
from treesay.lang.en import numerals, syntax, word_classes
from treesay.lang.en.closed_class import pronoun_for
from treesay.lang.en.coreference import Coreference
from treesay.lang.en.pronouns import Personal, Use, is_subject

_VALUES = {"Gender": ("Masc", "Fem", "Neut"), "Number": ("Sing", "Plur"), "Person": ("1", "2", "3")}
_AMOUNTS = ("lot", "bit", "little", "couple", "pair", "group", "team", "family", "kind", "sort")
_NAME_THEM = "name the words that are to change in mentions="


def say_pronoun(revision: Revision, word: Word, pronoun: Personal) -> None:
    revision.words[word.id], revision.pins[word.id] = pronoun.said_as(word), pronoun.form


def reflect(revision: Revision, subject: Word) -> None:
    """Make the reflexives that an edited subject binds, such as *himself*, agree with it."""
    text, old = Coreference(revision.before, revision.written), revision.before[subject.id]
    features = parse_feats(subject.feats) | verb_agreement(subject, revision.dependents())
    for word in text.mentions(old):
        pronoun = text.pronouns.get(word.id)
        is_reflexive = pronoun and pronoun.use == "reflexive" and word in revision.words.values()
        if pronoun and is_reflexive and text.binder(word) == old:
            say_pronoun(revision, word, pronoun.bound_by(subject, features))


def verb_agreement(subject: Word, dependents: Dependents) -> dict[str, str]:
    """The number and person that a verb takes from a subject."""
    first, own = dependents.conjuncts(subject)[0], parse_feats(subject.feats)
    found = syntax.subject_agreement(first, dependents, True) if first.head else {}
    number = own.get("Number") or numerals.number_of(subject.lemma) or "Sing"
    return found or {"Number": number, "Person": own.get("Person", "3")}


class Referral:
    """One `refer`, as edits of a revision's words."""

    def __init__(self, revision: Revision, word: Word, features: Mapping[str, str]) -> None:
        self._revision, self._word, self._tree = revision, word, revision.dependents()
        self._place = f"refer({revision.written[word.id]!r})"
        if not features or features.keys() - _VALUES.keys():
            fault = "it changes only gender, number and person"
            raise TreeError(self._place, fault, "give Gender=, Number= or Person=")
        self._wanted = {k: check_choice(f"{k}=", v, _VALUES[k]) for k, v in features.items()}
        self._text = Coreference(revision.words, revision.written, unites=word.upos == "PRON")

    def make(self, named: Sequence[int] | None) -> None:
        """Edit the word, and the mentions that are named or else found."""
        word, revision = self._word, self._revision
        others = self._found() if named is None else [revision.words[i] for i in named]
        mentions = list(dict.fromkeys([word, *others]))
        for mention in mentions:
            is_nominal = mention.upos in ("NOUN", "PROPN", "PRON")
            if not (is_nominal or mention.id in self._text.pronouns):
                fault = f"{revision.written[mention.id]!r} is parsed as {mention.upos}"
                raise TreeError(self._place, fault, "name a noun or a pronoun")
        new = self._pronoun(mentions)
        described = [noun for mention in mentions for noun in self._descriptions(mention)]
        for mention in mentions:
            if pronoun := self._text.pronouns.get(mention.id):
                self._change_pronoun(mention, pronoun, new)
            elif new.features["Person"] != "3":
                self._pronominalise(mention, new._replace(use=self._use(mention)))
            else:
                self._change_noun(mention, self._wanted)
        for noun in dict.fromkeys(described):
            if noun not in mentions and noun.id in revision.words:
                self._change_description(noun, new)

    def _found(self) -> list[Word]:
        word, text = self._word, self._text
        found = text.mentions(word)
        if word.id in text.pronouns:
            return [mention for mention in found if mention.id in text.pronouns]
        if self._is_predicate(word) and (subject := text.subject(word)):
            return [subject, *text.mentions(subject)]
        for pronoun_id, nouns in text.rivals.items():
            pronoun = self._revision.words[pronoun_id]
            if word not in nouns:
                continue
            # A gender that the noun does not show can only be meant for its pronouns.
            if not found and self._wanted.keys() == {"Gender"}:
                found = [w for w in (pronoun, *text.mentions(pronoun)) if w.id in text.pronouns]
            else:
                names = " or ".join(repr(self._revision.written[noun.id]) for noun in nouns[:3])
                said = self._revision.written[pronoun_id]
                fault = f"{said!r} may be {names}, and is taken as the first"
                doubt(self._place, fault, _NAME_THEM)
        return found

    def _pronoun(self, mentions: Sequence[Word]) -> Personal:
        """The pronoun that the referent is to have."""
        wanted, word = dict(self._wanted), self._word
        said = [self._text.pronouns[w.id] for w in mentions if w.id in self._text.pronouns]
        nouns = [w for w in mentions if w.id not in self._text.pronouns]
        is_plural = any(pronoun.is_plural for pronoun in said) or "Number=Plur" in word.feats
        old = said[0].lemma if said else "they" if is_plural else "it"
        person = wanted.get("Person") or Personal(old, "subject").features["Person"]
        if "Gender" in wanted and person == "3" and not (nouns and "Number=Plur" in nouns[0].feats):
            wanted.setdefault("Number", "Sing")
        if old == "you":
            wanted.setdefault("Number", "Plur" if is_plural else "Sing")
        lemma = pronoun_for(old, wanted)
        if lemma == "it" and old != "it" and "Gender" not in wanted:
            lemma = self._singular(old, nouns)
        number = wanted.get("Number", "Plur" if is_plural else "Sing")
        return Personal(lemma, "subject", lemma == "you" and number == "Plur")

    def _singular(self, old: str, nouns: Sequence[Word]) -> str:
        """The third person singular, where no gender was given."""
        for noun in nouns:
            if gender := word_classes.gender(noun.lemma):
                return pronoun_for("it", {"Gender": gender})
            return "they" if word_classes.is_person(noun.lemma) else "it"
        guess = "it" if old == "they" else "they"
        doubt(self._place, f"the pronoun needs a gender, and is said as {guess!r}", "give Gender=")
        return guess

    def _change_pronoun(self, word: Word, old: Personal, new: Personal) -> None:
        say_pronoun(self._revision, word, new._replace(use=old.use))
        if old.features.get("Number") == "Plur" and new.features.get("Number") == "Sing":
            head = self._tree.words.get(word.head, word)
            near = [
                *self._tree.of(word),
                *(self._tree.of(head, "advmod", "dep", "det") if old.use == "subject" else ()),
            ]
            self._revision.drop([w for w in near if w.lemma in ("all", "both", "each")])

    def _pronominalise(self, noun: Word, pronoun: Personal) -> None:
        """Put a pronoun in the place of a noun's phrase."""
        tree = self._revision.dependents()
        own = tree.of(noun, "det", "amod", "compound", "flat", "nmod", "nummod", "acl")
        own += tree.of(noun, "case") if pronoun.use == "possessive" else []
        self._revision.drop([word for top in own for word in tree.subtree(top)])
        say_pronoun(self._revision, noun, pronoun)

    def _change_noun(self, noun: Word, features: Mapping[str, str]) -> None:
        gender = features.get("Gender", "")
        has_partner = noun.upos == "NOUN" and gender in ("Masc", "Fem")
        lemma = word_classes.counterpart(noun.lemma, gender) if has_partner else None
        number = {"Number": features["Number"]} if "Number" in features else {}
        self._revision.update(noun, lemma, **number)

    def _change_description(self, noun: Word, new: Personal) -> None:
        """Make a predicate noun or an apposition agree."""
        wanted, old = dict(self._wanted), self._text.pronouns.get(self._word.id)
        if old:
            # It may be a singular *they*. And the nouns for a pronoun's gender are not implied.
            is_open = new.lemma == "they" and old.lemma in ("he", "she", "they")
            number = new.features.get("Number", wanted.get("Number", ""))
            gender, wanted = wanted.get("Gender"), {} if is_open else {"Number": number}
            if gender and word_classes.gender(noun.lemma) not in (None, gender):
                fault = f"{self._revision.written[noun.id]!r} keeps its gender"
                doubt(self._place, fault, _NAME_THEM)
        is_counted = "Number=Plur" in noun.feats or self._tree.of(noun, "det", "nmod")
        is_amount = noun.lemma in _AMOUNTS or word_classes.is_mass(noun.lemma)
        if is_amount or not (is_counted and wanted.get("Number")):
            wanted.pop("Number", None)
        self._change_noun(noun, wanted)

    def _descriptions(self, mention: Word) -> Iterator[Word]:
        """The nouns of a mention's number that say what it is: *was a pilot*, *as a pilot*."""
        tree, text = self._tree, self._text
        if len(tree.conjuncts(mention)) > 1:
            return
        pronoun = text.pronouns.get(mention.id)
        number = (pronoun.features if pronoun else parse_feats(mention.feats)).get("Number")
        for noun in tree.words.values():
            first = tree.conjuncts(noun)[0]
            if noun.upos != "NOUN" or (number and f"Number={number}" not in noun.feats):
                continue
            is_role = first.deprel == "obl" and [w.lemma for w in tree.of(first, "case")] == ["as"]
            head = tree.words.get(first.head, first)
            if is_role and head.upos == "VERB":
                about = next(iter(tree.of(head, "obj")), None) or text.subject(head)
            elif first.deprel == "appos":
                about = head
            elif self._is_predicate(noun):
                about = text.subject(noun)
            elif self._is_predicate(first) and not tree.of(noun, "nsubj"):
                about = text.subject(first)
            else:
                continue
            if about == mention:
                yield noun

    def _is_predicate(self, noun: Word) -> bool:
        is_linked = bool(self._tree.of(noun, "cop")) or noun.deprel == "xcomp"
        return is_linked and not self._tree.of(noun, "case")

    def _use(self, noun: Word) -> Use:
        first = self._tree.conjuncts(noun)[0]
        if noun.deprel == "nmod:poss":
            return "possessive"
        return "subject" if is_subject(first, self._tree) else "accusative"
