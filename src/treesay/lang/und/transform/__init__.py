"""Changing the tense and negation of parsed clauses: what the families of languages share."""

from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, TypeVar

from treesay.compose.edit.revision import NoRuleError
from treesay.compose.edit.transformation import Transformation
from treesay.compose.nodes import Node
from treesay.compose.phrase import Tense
from treesay.core.errors import TreeError, attempt, doubt
from treesay.core.tree import Sentence
from treesay.core.ud import base_relation
from treesay.lang.und.transform.clause import ParsedClause
from treesay.lang.und.transform.wording import Wording

_Clause = TypeVar("_Clause", bound=ParsedClause)
_OFFERED = ("tense", "negated")
_SETTING_OFF = frozenset(['"', "''", "``", *"«»“”„‹›()[]"])


class Transformer(NamedTuple, Generic[_Clause]):
    """A family's rules. Each step raises `TreeError` before it changes a clause, or not at all."""

    read: Callable[[Node], _Clause]
    set_tense: Callable[[_Clause, Tense], None]
    set_negated: Callable[[_Clause, bool], None]

    def transformed(self, wording: Wording, wanted: Transformation) -> Sentence:
        """The sentence with these switches. A clause that cannot take one is doubted."""
        for name in (name for name in wanted.switches if name not in _OFFERED):
            fault = f"{name} is offered only in English, and not in {wording.language.code}"
            raise NoRuleError("transform", fault, "change the tense or the negation")
        heads = list(self._heads(wording, wanted.word))
        if tense := wanted.tense:
            self._each(wording, heads, lambda clause: self.set_tense(clause, tense))
        if (negated := wanted.negated) is not None:
            if wanted.word is not None:  # A joined verb with a tense has its own negation.
                heads[1:] = [head for head in heads[1:] if not self.read(head).finite]
            self._each(wording, heads, lambda clause: self.set_negated(clause, negated))
        return wording.sentence()

    def _each(self, wording: Wording, heads: list[Node], step: Callable[[_Clause], None]) -> None:
        clauses = [clause for clause in map(self.read, heads) if clause.finite or clause.lender]
        if not clauses:
            fault = "the sentence has no main clause with a finite verb"
            raise TreeError(wording.place, fault, "check the parse, or edit single words")
        errors = [error for clause in clauses if (error := attempt(step, clause))]
        if len(errors) >= sum(bool(clause.finite) for clause in clauses) and errors:
            raise errors[0]
        for error in errors:
            doubt(error.place, error.fault, error.remedy)

    def _heads(self, wording: Wording, word_id: int | None) -> Iterator[Node]:
        """The heads of the main clauses; or of one word's clause and those with its subject."""
        waiting = [node for node in wording.nodes if node not in wording.heads]
        if word_id is not None:
            word = next(node for node in wording.nodes if node.id == word_id)
            is_auxiliary = base_relation(word.deprel) in ("aux", "cop")
            waiting = [wording.heads[word] if is_auxiliary else word]
        for head in waiting:
            yield head
            for other in head.children:
                if other.deprel == "conj" or _is_juxtaposed(wording, head, other):
                    clause = self.read(other)
                    is_joined = not clause.is_subordinate or self.read(head).is_subordinate
                    if is_joined and (word_id is None or not clause.own_subject):
                        waiting.append(other)


def _is_juxtaposed(wording: Wording, head: Node, other: Node) -> bool:
    """Whether a clause follows another as its equal, and is no aside, quotation or *said he*."""
    if base_relation(other.deprel) != "parataxis" or other.deprel.endswith(("insert", "thesis")):
        return False
    first, *_ = own = [node for node in wording.span(other) if node.upos != "PUNCT"] or [other]
    between = wording.nodes[wording.at(head) : wording.at(first)]
    subjects = [node for node in own if node in other.children and "subj" in node.deprel]
    is_inverted = first.upos in ("VERB", "AUX") and bool(subjects)
    is_set_off = any(node.pin in _SETTING_OFF for node in between[-2:])
    is_after_stop = any(node.pin == ";" for node in between[-1:])
    return bool(between) and not is_set_off and (is_after_stop or not is_inverted)
