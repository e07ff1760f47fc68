"""Putting a built phrase in the place of a parsed one."""

from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from treesay.compose.edit.removal import without
from treesay.compose.grammar import NOMINALS, innermost
from treesay.compose.nodes import absorb_punctuation
from treesay.compose.phrase import Kind, Part, Phrase
from treesay.core.errors import TreeError
from treesay.core.levels import uncapitalised
from treesay.core.orthography import first_word
from treesay.core.tree import Constraints, Sentence, Tree, Word
from treesay.core.ud import AGREEMENT, CLOSED_CLASSES, base_relation, join_feats, parse_feats

if TYPE_CHECKING:
    from treesay.compose.edit.revision import Revision
    from treesay.realiser import Realiser

KINDS: dict[str, Kind] = {"ADJ": "adjective", "ADV": "adverb", "VERB": "verb", "AUX": "verb"}
"""What a plain string stands for, in the place of a word of each class. Else it is a noun."""

_FUNCTION_WORDS = CLOSED_CLASSES - {"PRON"}
_CLAUSAL = ("clause", "subordinate", "relative")
# UD hangs these from a word, though they are not of its phrase.
_JOINING = ("cc", "conj", "parataxis", "list", "mark", "case", "discourse", "vocative")
_OF_CLAUSE = ("nsubj", "csubj", "expl", "cop", "aux", "advcl", "obl", "advmod", "dislocated")


class Replacement:
    """One `replace`, as edits of a revision's words. The new phrase's head takes the old one's id.

    The phrase is said by itself first, in the case that its place calls for. Its words then go
    into the sentence with those forms, and only spelling at their edges is left to be settled.
    """

    def __init__(self, revision: "Revision", old: Word, part: Part) -> None:
        self._revision, self._old, self._tree = revision, old, revision.dependents()
        self._grammar = grammar = revision.grammar
        self._phrase = grammar.lowered(grammar.phrase(part, KINDS.get(old.upos, "noun")))
        self._kind, self._is_string = innermost(self._phrase).kind, isinstance(part, str)

    def make(self, realiser: "Realiser") -> None:
        if self._kind == "verb" or (self._old.upos in _FUNCTION_WORDS and self._is_string):
            return self._rename()
        revision, old = self._revision, self._old
        self._check()
        kept = [word for word in self._tree.of(old) if self._stays(word)]
        below = {member.id for word in kept for member in self._tree.subtree(word)}
        gone = [w.id for w in self._tree.subtree(old) if w.id not in below]
        preposition = self._preposition(kept, gone)
        words, pins = self._renumbered(self._said(realiser, preposition), preposition)
        gone += [*self._loose_punctuation(gone), *([preposition.id] if preposition else [])]
        self._splice(words, gone)
        revision.pins |= {i: form for i, form in pins.items() if i in revision.words}
        revision.held |= pins.keys()
        revision.replaced_id, revision.is_prepared = old.id, True
        if self._kind == "number" and base_relation(old.deprel) in ("nummod", "det") and old.head:
            self._count(revision.words[old.head])
        return revision.fit(revision.words[old.id])

    def _rename(self) -> None:
        """A verb or a function word keeps its place, its features and its dependents."""
        revision, old, phrase = self._revision, self._old, self._phrase
        if self._kind == "verb" and (old.upos not in ("VERB", "AUX") or phrase.kind != "verb"):
            raise self._misfit("give a phrase of the same kind")
        revision.drop([word for word in self._tree.of(old) if word.deprel == "compound:prt"])
        revision.update(old, phrase.word, **(phrase.features if self._kind == "verb" else {}))
        if particle := phrase.roles.get("particle"):
            new = Word(0, str(particle), "ADP", head=old.id, deprel="compound:prt")
            objects = [
                w for w in self._tree.of(old, "obj") if w.upos == "PRON" and not self._tree.of(w)
            ]
            revision.put(new, [old, *objects][-1].id, after=True)

    def _check(self) -> None:
        old, tree = self._old, self._tree
        is_clause = old.upos == "VERB" and (tree.of(old, "nsubj", "aux") or not old.head)
        if (
            is_clause
            and self._kind not in _CLAUSAL
            and old.deprel not in ("ccomp", "advcl", "csubj")
        ):
            raise self._misfit("give clause(...), or a verb")
        is_owner = old.deprel == "nmod:poss" and old.upos != "DET"
        if old.upos in _FUNCTION_WORDS and not (
            is_owner or (self._kind, old.upos) == ("number", "DET")
        ):
            raise self._misfit("name the head of its phrase, or give a string")

    def _misfit(self, remedy: str) -> TreeError:
        fault = f"a {self._kind} phrase cannot take the place of this {self._old.upos}"
        return TreeError(f"replace({self._revision.written[self._old.id]!r})", fault, remedy)

    def _splice(self, words: list[Word], gone: list[int]) -> None:
        """Put the new words where the old head was, less commas that would meet punctuation."""
        revision, ids = self._revision, list(self._revision.words)
        at = ids.index(self._old.id)
        earlier, later = (
            [revision.words[i] for i in part if i not in gone] for part in (ids[:at], ids[at:])
        )
        if words[-1].lemma == "," and all(word.upos == "PUNCT" for word in later[:1]):
            words = words[:-1]
        if words[0].lemma == "," and all(word.upos == "PUNCT" for word in earlier[-1:]):
            words = words[1:]
        revision.words = {word.id: word for word in (*earlier, *words, *later)}

    def _count(self, noun: Word) -> None:
        """Give a noun the number that the builder would give it after the new numeral."""
        revision = self._revision
        revision.words[self._old.id] = revision.words[self._old.id]._replace(deprel="nummod")
        if noun.upos == "NOUN" and noun.deprel != "compound":
            counted = self._grammar.build(Phrase("noun", noun.lemma, (self._phrase,)), noun.deprel)
            revision.update(noun, Number=counted.features.get("Number"))

    def _stays(self, word: Word) -> bool:
        """Whether a dependent is outside the phrase: a preposition, a later conjunct, a subject."""
        old, relation = self._old, base_relation(word.deprel)
        if relation == "punct":
            return self._is_outside(word)
        if relation == "case":
            return self._kind != "prep" and (self._kind != "adverb" or old.upos == "ADV")
        if relation == "mark":
            return self._kind == "clause" or bool(self._tree.of(old, "cop") and self._kind not in _CLAUSAL)
        if relation in _JOINING:
            return word.deprel != "cc:preconj" or bool(self._tree.of(old, "conj"))
        copulas = self._tree.of(old, "cop")
        if self._kind in _CLAUSAL or old.upos == "VERB" or not (copulas or self._tree.of(old, "nsubj")):
            return False
        ids = list(self._tree.words)
        is_early = bool(copulas) and ids.index(word.id) < ids.index(copulas[0].id)
        is_degree = relation == "advmod" and old.upos == "ADJ" and "Neg" not in word.feats
        is_degree = is_degree and ids.index(word.id) + 1 == ids.index(old.id) and word.upos == "ADV"
        is_standard = "Degree=Cmp" in old.feats and relation in ("obl", "advcl")
        return is_early or (relation in _OF_CLAUSE and not (is_degree or is_standard))

    def _is_outside(self, mark: Word) -> bool:
        """Whether punctuation is not among the phrase's own words, nor paired with such a mark."""
        own = [w for w in self._tree.of(self._old) if w.deprel != "punct" and not self._stays(w)]
        inside = {
            self._old.id,
            *(w.id for top in own for w in self._tree.subtree(top) if w.upos != "PUNCT"),
        }
        ids = list(self._tree.words)
        places = [at for at, i in enumerate(ids) if i in inside]
        return not places[0] < ids.index(mark.id) < places[-1]

    def _loose_punctuation(self, gone: list[int]) -> list[int]:
        """The mark that closed a modifier which is gone: *Kim, the captain, scored*."""
        words, written = list(self._revision.words.values()), self._revision.written
        closed = [w for w in self._tree.of(self._old, "appos", "acl") if w.id in gone]
        left = [without(words, written, top) for top in closed]
        return [w.id for w in words if w.upos == "PUNCT" and any(w not in rest for rest in left)]

    def _preposition(self, kept: list[Word], gone: list[int]) -> Word | None:
        """The preposition that governs the phrase, if it is one word and stands just before it."""
        own = [word for word in kept if base_relation(word.deprel) == "case"]
        after = dict(pairwise(self._tree.words))
        is_plain = len(own) == 1 and not self._tree.of(own[0]) and after.get(own[0].id) in gone
        return own[0] if is_plain and self._kind in NOMINALS else None

    def _said(self, realiser: "Realiser", preposition: Word | None) -> Sentence:
        phrase = Phrase("prep", preposition.lemma, (self._phrase,)) if preposition else self._phrase
        node = self._revision.built(phrase, self._old)
        absorb_punctuation(node, realiser.language.usually_before, is_whole=False)
        node.deprel = "root"
        words, hints, pins = self._grammar.agreed(node)
        said = realiser.realise(Tree(words, Constraints(hints, pins, standard=True))).sentence
        rules, forms = self._revision.case_rules, list(said.forms)
        if (at := first_word(forms)) is not None:
            word = said.tree.words[said.order[at]]
            is_pinned = rules.lower(pins.get(word.id, "")) == rules.lower(forms[at])
            forms[at] = pins[word.id] if is_pinned else uncapitalised(word, forms[at], rules)
        return replace(said, forms=forms)

    def _renumbered(
        self, said: Sentence, preposition: Word | None
    ) -> tuple[list[Word], dict[int, str]]:
        """The new words in order, with the sentence's ids, and their forms."""
        revision, old = self._revision, self._old
        [top] = [word for word in said.tree.words if not word.head]
        ids: dict[int | None, int] = {w.id: revision.last_id + w.id for w in said.tree.words} | {
            top.id: old.id
        }
        revision.last_id = max(revision.last_id, *ids.values())
        words, pins = [], {}
        for word, form in said.inflected():
            if (
                preposition
                and (word.head, word.deprel, word.lemma) == (top.id, "case", preposition.lemma)
                and preposition not in words
            ):
                words.append(preposition)
                continue
            new = word._replace(id=ids[word.id], head=ids.get(word.head))
            words.append(new._replace(head=old.head, deprel=old.deprel) if word == top else new)
            if (
                self._kind == "adjective"
                and word.upos == old.upos == "ADJ"
                and (word == top or word.deprel == "conj")
            ):
                # It agrees as the old one did.
                inherited = {k: v for k, v in parse_feats(old.feats).items() if k in AGREEMENT}
                own = {k: v for k, v in parse_feats(word.feats).items() if k == "Degree"}
                words[-1] = words[-1]._replace(feats=join_feats(inherited | own))
            else:
                pins[new.id] = form
        return words, pins
