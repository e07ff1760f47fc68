"""German or Dutch, as a `Language`: all but the forms of open classes, which each gives itself."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from treesay.core import State
from treesay.core.expansion import Expansion
from treesay.core.tree import Multiword, Sentence, Tree, Word
from treesay.core.ud import parse_feats
from treesay.lang.germanic.tables import Tables
from treesay.lang.und import Universal

if TYPE_CHECKING:
    from treesay.compose.discourse.mentions import Discourse
    from treesay.compose.edit.revision import Edits, Revision
    from treesay.lang.germanic.grammar import GermanicGrammar
    from treesay.realiser import Realiser

_CLOSING = frozenset(".,:;!?")


class Germanic(Universal):
    """It is also the `Lexis` that the shared rules consult."""

    tables: Tables
    labels = frozenset(
        [
            *(f"Declension={value}" for value in ("Strong", "Mixed", "Weak")),
            *(f"Case={value}" for value in ("Nom", "Acc", "Dat", "Gen")),
            *("Gender=Masc", "Gender=Fem", "Mood=Ind", "Mood=Imp", "Polite=Form", "Variant=Short"),
            "NumType=Ord",
            *("PART", "iobj", "vocative", "compound", "acl:relcl", "nmod:poss", "expl:pv"),
        ]
    )

    def __init__(self, state: State | None = None) -> None:
        super().__init__(state)
        self._listed = lru_cache(1 << 14)(self._look_up)

    def split_particle(self, infinitive: str) -> tuple[str, str]:
        raise NotImplementedError

    def gender(self, noun: str, tagged: str | None) -> str | None:
        if self.inflector is None:
            return tagged
        if tagged and "," not in tagged:
            is_listed = self.inflector.is_listed(noun, "NOUN")
            if not is_listed or self.listed_forms(noun, "NOUN", Gender=tagged):
                return tagged
        return self.tables.genders.get(noun) or self.inflector.gender(noun)

    def plural(self, noun: str, features: Mapping[str, str]) -> str | None:
        """A lower-case noun's plural, if the features ask for it and the tables give it."""
        form = self.tables.plurals.get(noun) if features.get("Number") == "Plur" else None
        is_dative = self.tables.has_case and features.get("Case") == "Dat"
        return f"{form}n" if form and is_dative and form[-1] not in "ns" else form

    def with_gender(self, noun: str, gender: str) -> str:
        return noun

    def is_adjectival(self, noun: str) -> bool:
        return False

    def after_pronoun(self, adjective: str, features: Mapping[str, str], case: str) -> str:
        raise NotImplementedError

    def listed_forms(self, lemma: str, upos: str, **features: str) -> list[str]:
        return self._listed(lemma, upos, **features)

    def is_plural_only(self, noun: str) -> bool:
        singular, plural = (self.listed_forms(noun, "NOUN", Number=n) for n in ("Sing", "Plur"))
        return noun in plural and not singular

    def is_plural_name(self, name: str) -> bool:
        """It is judged by the lexicon, or else by the treebank, or else by its endings."""
        words = re.split(r" [a-z]", name)[0].split()
        first, last = words[0], words[-1]
        if any(self.listed_forms(word, "NOUN", Number="Sing") for word in (first, last)):
            return False  # Die Stadt Essen.
        if self.is_plural_only(last):
            return True
        paradigm = self.inflector.lexicon.paradigm(last.lower()) if self.inflector else {}
        if numbers := {parse_feats(tag.feats).get("Number") for tag in paradigm} - {None}:
            return numbers == {"Plur"}
        return not first.isupper() and any(word.endswith(("en", "eln")) for word in (first, last))

    def is_noun(self, word: str) -> bool:
        raise NotImplementedError

    def uses(self, lemma: str, *upos: str) -> int:
        """How often the treebank has a lemma with one of these tags."""
        paradigm = self.inflector.lexicon.paradigm(lemma.lower()) if self.inflector else {}
        return sum(sum(forms.values()) for tag, forms in paradigm.items() if tag.upos in upos)

    def expand(self, expansion: Expansion) -> None:
        from treesay.lang.germanic.content import expand

        expand(expansion, self)

    def prepare(self, tree: Tree) -> Tree:
        from treesay.lang.germanic.trees import prepared

        return prepared(tree, self)

    def join(self, sentence: Sentence) -> Sentence:
        """Contractions go by the table; and in plain written language, all spaces go by rule."""
        is_standard = sentence.tree.constraints.standard
        words = [word for word, _ in sentence.inflected()]
        tokens = {} if is_standard else dict(sentence.multiwords)
        tokens |= self._contractions(sentence, words)
        if not is_standard:
            return replace(sentence, multiwords=tokens)
        tokens |= self._compounds(sentence, words)
        return replace(sentence, spaces=[*_spaces(words), True], multiwords=tokens)

    def grammar(self, realiser: "Realiser") -> "GermanicGrammar":
        from treesay.lang.germanic.grammar import GermanicGrammar

        return GermanicGrammar(realiser, self)

    def discourse(self, realiser: "Realiser") -> "Discourse":
        from treesay.compose.discourse.mentions import Discourse
        from treesay.lang.germanic.reference import GermanicReference

        return Discourse(GermanicReference(realiser, self))

    def revision(self, realiser: "Realiser", original: Sentence, edits: "Edits") -> "Revision":
        from treesay.lang.germanic.edits import GermanicRevision

        return GermanicRevision(original, edits, self.grammar(realiser), self)

    def _look_up(self, lemma: str, upos: str, **features: str) -> list[str]:
        return self.inflector.listed_forms(lemma, upos, features) if self.inflector else []

    def _contractions(self, sentence: Sentence, words: list[Word]) -> dict[int, Multiword]:
        """*Im Haus*; but *in dem Haus, das brennt*, where the article points to the clause."""
        pointing = {word.head for word in words if word.deprel == "acl:relcl"}
        found = {}
        for at, (first, second) in enumerate(pairwise(sentence.forms)):
            before, _, preposition = first.rpartition(" ")
            both = self.tables.prepositions.contractions.get((preposition.lower(), second))
            if both and words[at + 1].deprel == "det" and words[at + 1].head not in pointing:
                text = f"{before} {preposition[0]}{both[1:]}".lstrip()
                found[at] = Multiword(2, text)
        return found

    def _compounds(self, sentence: Sentence, words: list[Word]) -> Iterator[tuple[int, Multiword]]:
        """The words that are written as one: *anzurufen*, but *op te bellen*; *erop*."""
        tables = self.tables
        for at, word in enumerate(words):
            after = words[at + 1 : at + 3]
            has_marker = tables.is_cluster_descending and [w.deprel for w in after[:1]] == ["mark"]
            size = 2 + has_marker
            if word.deprel == "compound:prt" and [w.id for w in after[size - 2 :]][:1] == [
                word.head
            ]:
                yield at, Multiword(size, "".join(sentence.forms[at : at + size]))
            is_pro_form = sentence.forms[at].lower() in tables.prepositions.pro_forms.values()
            own = (w.upos == "ADP" and (w.deprel == "obl" or w.head == word.id) for w in after[:1])
            if word.upos == "PRON" and is_pro_form and any(own):
                yield at, Multiword(2, "".join(sentence.forms[at : at + 2]))


def _spaces(words: list[Word]) -> Iterator[bool]:
    """Whether a space follows each word. A quotation mark or bracket leans towards its head."""
    position = {word.id: at for at, word in enumerate(words)}
    opens = [
        word.upos == "PUNCT" and word.lemma not in _CLOSING and position.get(word.head or 0, 0) > at
        for at, word in enumerate(words)
    ]
    for at, word in enumerate(words[1:]):
        yield not (opens[at] or (word.upos == "PUNCT" and not opens[at + 1]))
