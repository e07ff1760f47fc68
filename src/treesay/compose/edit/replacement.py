"""Putting a built phrase in the place of a parsed one."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from treesay.compose.edit.removal import without
from treesay.compose.edit.revision import KINDS, Revision
from treesay.compose.nodes import LEFT, RIGHT, Node, absorb_punctuation
from treesay.compose.parts import NOMINALS, innermost
from treesay.compose.phrase import Part, Phrase, said_tree
from treesay.core.errors import TreeError
from treesay.core.levels import uncapitalised
from treesay.core.orthography import first_word
from treesay.core.tree import Constraints, Tree, Word
from treesay.core.ud import AGREEMENT, CLOSED_CLASSES, base_relation, join_feats, parse_feats

if TYPE_CHECKING:
    from treesay.realiser import Realiser

_FUNCTION_WORDS = CLOSED_CLASSES - {"PRON"}
_CLAUSAL = ("clause", "subordinate", "relative")
# UD hangs these from a word, though they are not of its phrase.
_JOINING = ("cc", "conj", "parataxis", "list", "discourse", "vocative")
_OF_CLAUSE = ("nsubj", "csubj", "expl", "cop", "aux", "advcl", "obl", "advmod", "dislocated")


class Replacement:
    """One `replace`, as edits of a revision's words. The new phrase's head takes the old one's id.

    The phrase is said by itself first, in the case that its place calls for. Its words then go
    into the sentence with those forms, and only the spelling at their edges is left open.
    A language overrides the public methods that it needs.
    """

    def __init__(self, revision: Revision, old: Word, part: Part) -> None:
        self.revision, self.old, self.tree = revision, old, revision.dependents()
        self.phrase = revision.lowered(part, KINDS.get(old.upos, "noun"))
        self.kind, self._is_string = innermost(self.phrase).kind, isinstance(part, str)
        self.deprel = self.tree.conjuncts(old)[0].deprel
        """The relation of its place. A later conjunct has the first's."""
        self.new: list[Word] = []
        """The words that take the old ones' place, in order."""

    def make(self, realiser: "Realiser") -> None:
        revision, old = self.revision, self.old
        if self.kind == "verb" or (old.upos in _FUNCTION_WORDS and self._is_string):
            self._rename()
            return
        self.check()
        kept = [word for word in self.tree.of(old) if self.stays(word)]
        below = {member.id for word in kept for member in self.tree.subtree(word)}
        gone = {word.id for word in self.tree.subtree(old)} - below
        preposition = self._preposition(kept, gone)
        phrase = Phrase("prep", preposition.lemma, (self.phrase,)) if preposition else self.phrase
        node = self.node(phrase)
        absorb_punctuation(node, realiser.language.usually_before, is_whole=False)
        self.new = list(self._said(realiser, node, preposition))
        self._splice({*gone, *self._loose_punctuation(gone), (preposition or old).id})
        revision.replaced_id, revision.is_prepared = old.id, True
        if self.kind == "number" and base_relation(old.deprel) in ("nummod", "det") and old.head:
            self._count(revision.words[old.head])
        elif self.kind == "adjective" and old.deprel == "amod" and old.head and not kept:
            self._take_side(revision.words[old.head], node)
        self.fit(revision.words[old.id])

    def check(self) -> None:
        """Raise an error if the phrase cannot stand in this place."""
        old = self.old
        is_clause = old.upos == "VERB" and (self.tree.of(old, "nsubj", "aux") or not old.head)
        is_embedded = self.deprel in ("ccomp", "advcl", "csubj")
        if is_clause and not is_embedded and self.kind not in _CLAUSAL:
            raise self.misfit("give clause(...), or a verb")
        if old.upos in _FUNCTION_WORDS and (self.kind, old.upos) != ("number", "DET"):
            raise self.misfit("name the head of its phrase, or give a string")

    def misfit(self, remedy: str) -> TreeError:
        fault = f"the {self.kind} cannot take the place of this {self.old.upos}"
        return TreeError(f"replace({self.revision.written[self.old.id]!r})", fault, remedy)

    def stays(self, word: Word) -> bool:
        """Whether a dependent is outside the phrase: a preposition, a later conjunct, a subject."""
        old, relation = self.old, base_relation(word.deprel)
        is_predicate = old.upos != "VERB" and bool(self.tree.of(old, "cop", "nsubj"))
        if relation == "punct":
            return self._is_outside(word)
        if relation == "case":
            return self.kind in NOMINALS
        if relation == "mark":
            return self.kind == "clause" or (is_predicate and self.kind not in _CLAUSAL)
        if relation in _JOINING:
            return True
        return is_predicate and self.kind not in _CLAUSAL and self._is_of_clause(word)

    def node(self, phrase: Phrase) -> Node:
        """The node of the phrase, with any preposition, in the case that goes with its place."""
        return self.revision.grammar.build(phrase, self.deprel)

    def fit(self, head: Word) -> None:
        """Make the further edits that the new words call for, now that they are in."""

    def move(self, beside: int, *, after: bool = False) -> None:
        """Move the new words next to another."""
        for word in reversed(self.new) if after else self.new:
            self.revision.put(self.revision.words[word.id], beside, after=after)

    def _rename(self) -> None:
        """A verb or a function word keeps its place, its features and its dependents."""
        revision, old, phrase = self.revision, self.old, self.phrase
        if self.kind == "verb" and (old.upos not in ("VERB", "AUX") or phrase.kind != "verb"):
            raise self.misfit("give a phrase of the same kind")
        revision.drop([word for word in self.tree.of(old) if word.deprel == "compound:prt"])
        revision.update(old, phrase.word, **(phrase.features if self.kind == "verb" else {}))
        if particle := phrase.roles.get("particle"):
            objects = [word for word in self.tree.of(old, "obj") if word.upos == "PRON"]
            new = Word(0, str(particle), "ADP", head=old.id, deprel="compound:prt")
            revision.put(new, [old, *objects][-1].id, after=True)

    def _is_of_clause(self, word: Word) -> bool:
        """Whether a predicate's dependent is its clause's, as *not* is and *very* is not."""
        old, ids, relation = self.old, list(self.tree.words), base_relation(word.deprel)
        if any(ids.index(word.id) < ids.index(cop.id) for cop in self.tree.of(old, "cop")):
            return True
        is_next = ids.index(word.id) + 1 == ids.index(old.id)
        is_degree = is_next and (word.upos, old.upos) == ("ADV", "ADJ") and "Neg" not in word.feats
        is_standard = "Degree=Cmp" in old.feats and relation in ("obl", "advcl")
        return relation in _OF_CLAUSE and not (is_degree or is_standard)

    def _is_outside(self, mark: Word) -> bool:
        """Whether punctuation is not among the phrase's own words."""
        own = [w for w in self.tree.of(self.old) if w.deprel != "punct" and not self.stays(w)]
        inside = {w.id for top in own for w in self.tree.subtree(top) if w.upos != "PUNCT"}
        ids = list(self.tree.words)
        places = [at for at, i in enumerate(ids) if i in inside or i == self.old.id]
        return not places[0] < ids.index(mark.id) < places[-1]

    def _loose_punctuation(self, gone: set[int]) -> Iterator[int]:
        """The marks that set off a modifier which is gone: *Kim, the captain, scored*."""
        words = list(self.revision.words.values())
        for top in self.tree.of(self.old, "appos", "acl"):
            if top.id in gone:
                rest = without(words, self.revision.written, top)
                yield from (w.id for w in words if w.upos == "PUNCT" and w not in rest)

    def _preposition(self, kept: list[Word], gone: set[int]) -> Word | None:
        """The preposition that governs the phrase, if it is one word and stands just before it."""
        own = [word for word in kept if base_relation(word.deprel) == "case"]
        after = dict(pairwise(self.tree.words))
        is_plain = len(own) == 1 and not self.tree.of(own[0]) and after.get(own[0].id) in gone
        return own[0] if is_plain else None

    def _said(self, realiser: "Realiser", top: Node, preposition: Word | None) -> Iterator[Word]:
        """The new words in order, with the sentence's ids. Their forms are pinned."""
        revision, old, rules = self.revision, self.old, self.revision.case_rules
        top.deprel = "root"
        words, hints, pins = revision.grammar.agreed(top)
        said = said_tree(Tree(words, Constraints(hints, pins, standard=True)), realiser)
        ids = {word.id: revision.last_id + word.id for word in words} | {top.id: old.id}
        revision.last_id += len(words)
        for at, (word, form) in enumerate(said.inflected()):
            if preposition and (word.deprel, word.lemma) == ("case", preposition.lemma) and not at:
                yield preposition
                continue
            if at == first_word(said.forms):
                is_pinned = rules.lower(pins.get(word.id, "")) == rules.lower(form)
                form = pins[word.id] if is_pinned else uncapitalised(word, form, rules)
            new = word._replace(id=ids[word.id], head=ids.get(word.head or 0))
            new = new if word.head else new._replace(head=old.head, deprel=old.deprel)
            if word.upos == old.upos == "ADJ" and word.deprel in ("root", "conj"):
                # It agrees as the old one did.
                inherited = {k: v for k, v in parse_feats(old.feats).items() if k in AGREEMENT}
                own = {k: v for k, v in parse_feats(word.feats).items() if k == "Degree"}
                new = new._replace(feats=join_feats(inherited | own))
            else:
                revision.pins[new.id] = form
                revision.held |= {new.id}
            yield new

    def _splice(self, gone: set[int]) -> None:
        """Put the new words where the old head was, less commas that would meet punctuation."""
        words, new = list(self.revision.words.values()), self.new
        at = words.index(self.old)
        earlier, later = (
            [w for w in part if w.id not in gone] for part in (words[:at], words[at:])
        )
        for edge, beside in [(-1, later[:1]), (0, earlier[-1:])]:
            if new[edge].lemma == "," and all(word.upos == "PUNCT" for word in beside):
                del self.revision.pins[new.pop(edge).id]
        self.revision.words = {word.id: word for word in (*earlier, *new, *later)}

    def _count(self, noun: Word) -> None:
        """Give a noun the number that the builder would give it after the new numeral."""
        revision = self.revision
        revision.words[self.old.id] = revision.words[self.old.id]._replace(deprel="nummod")
        if noun.upos == "NOUN" and noun.deprel != "compound":
            phrase = Phrase("noun", noun.lemma, (self.phrase,))
            revision.update(noun, Number=revision.grammar.build(phrase, "obj").features["Number"])

    def _take_side(self, noun: Word, adjective: Node) -> None:
        """Move an adjective across its noun, if the builder would have it there."""
        adjective.deprel, ids = "amod", list(self.revision.words)
        self.revision.grammar.place_part(Node(noun.lemma, noun.upos), adjective)
        if adjective.side == (RIGHT if ids.index(self.old.id) < ids.index(noun.id) else LEFT):
            self.move(noun.id, after=adjective.side == RIGHT)
