"""`Draft.transform` in English: read each clause's switches, change them, and say it again."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from treesay.compose.edit.overlay import overlaid
from treesay.compose.edit.steps import place_of
from treesay.compose.edit.tokens import Token, Tokens
from treesay.compose.edit.transformation import Transformation
from treesay.core.errors import TreeError, doubt
from treesay.core.tree import Sentence
from treesay.lang.en.closed_class import MODALS
from treesay.lang.en.transform import polarity, questions, subjects, tenses, voice
from treesay.lang.en.transform.clauses import Clause, joined_clauses, main_clauses
from treesay.lang.en.transform.verbs import Speaker

if TYPE_CHECKING:
    from treesay.realiser import Realiser

_OF_VERBS = ("tense", "modal", "perfect", "progressive")


def transformed(realiser: "Realiser", original: Sentence, wanted: Transformation) -> Sentence:
    """The sentence with these switches. One that only some clauses can take is doubted."""
    _check(wanted)
    tokens = Tokens(original)
    rewriter = _Rewriter(realiser, tokens, wanted)
    if wanted.word is None:
        for root in [token for token in tokens if token.head is None]:
            rewriter.rewrite_sentence(root)
    else:
        rewriter.rewrite_clause(next(token for token in tokens if token.id == wanted.word))
    for name, fault in rewriter.faults:
        remedy = f"leave out {name}=, or check the parse" if name else "check the parse"
        if name not in rewriter.made:
            raise TreeError(place_of(original), fault, remedy)
        doubt(place_of(original), f"{fault}, and stays as it is", remedy)
    said = tokens.sentence()
    fitted = realiser.language.postprocess(said.tree, said.order, said.forms)
    for token, form in zip(tokens, fitted, strict=True):
        token.form = form if token.id in tokens.respelled() else token.form
    rules = realiser.inflector.rules
    return overlaid(
        original, tokens.sentence(), tokens.respelled(), realiser.language.enclitic, rules
    )


def _check(wanted: Transformation) -> None:
    if wanted.modal and wanted.modal not in MODALS:
        raise TreeError(
            "modal=", f"{wanted.modal!r:.40} is not a modal", f"use {', '.join(MODALS)}"
        )
    if wanted.modal and wanted.modal != "will" and wanted.tense == "future":
        raise TreeError("modal=", "a clause cannot have both a modal and the future", "keep one")


class _Rewriter:
    def __init__(self, realiser: "Realiser", tokens: Tokens, wanted: Transformation) -> None:
        self._tokens, self._wanted, self._speaker = tokens, wanted, Speaker(realiser, tokens)
        self.faults: list[tuple[str, str]] = []
        """Each switch that a clause cannot take, and why. "" stands for all."""
        self.made: set[str] = set()
        """The switches that some clause can take."""

    def rewrite_sentence(self, root: Token) -> None:
        tokens, question = self._tokens, self._wanted.question
        clauses = main_clauses(tokens, root)
        if not clauses:
            self.faults.append(("", f"{self._quoted(root)} has no finite verb in its main clause"))
            return
        is_question = questions.is_question(tokens, root)
        for clause in clauses:
            asks = clause.first.was_inverted and (
                is_question or clause.first.verbs[0] is tokens.phrase(root)[0]
            )
            clause.set(
                question=asks or (is_question and questions.asks_with_wh_word(tokens, clause))
            )
            clause.was = clause.switches
        asked = self._rewrite(clauses, clauses)
        if (question is not None and clauses[-1] in asked) or (question and asked):
            questions.set_end_mark(
                tokens,
                next(
                    t
                    for t in (root, root.head, clauses[0].head)
                    if t in tokens and t and not t.head
                ),
                bool(question),
            )

    def rewrite_clause(self, word: Token) -> None:
        """Rewrite a word's clause, and those that share its auxiliaries or its tense."""
        head = word.head if word.head and word.relation in ("aux", "cop") else word
        top = head
        while top.relation == "conj" and top.head:
            top = top.head
        clauses = joined_clauses(self._tokens, top)
        chosen = [clause for clause in clauses if clause.head is head]
        if not chosen:
            self.faults.append(("", f"{self._quoted(head)} is not a finite clause"))
        for clause in clauses:
            is_alike = (
                self._wanted.tense and clause.host and clause.was.tense == clause.host.was.tense
            )
            if clause.host in chosen and (clause.borrowed or is_alike):
                chosen.append(clause)
        self._rewrite(clauses, chosen)

    def _rewrite(self, clauses: Sequence[Clause], chosen: Sequence[Clause]) -> list[Clause]:
        """Returns the clauses that took the switch `question`."""
        tokens, wanted = self._tokens, self._wanted
        able = {name: self._able(name, clauses, chosen) for name in wanted.switches}
        self.made.add("")
        for clause in clauses:
            clause.agreement = subjects.agreement(tokens, clause)
        if wanted.question:
            for clause in able["question"]:
                questions.set_question(tokens, clause, True)
        for clause in able.get("negated", ()):
            polarity.set_negated(tokens, clause, bool(wanted.negated))
        if wanted.question is False:
            for clause in able["question"]:
                questions.set_question(tokens, clause, False)
        if wanted.passive is not None:
            voice.set_voice(tokens, clauses, able["passive"], wanted.passive)
        for clause in next((able[name] for name in _OF_VERBS if name in able), ()):
            tenses.set_tense(tokens, clause, wanted)
        for clause in clauses:
            self._speaker.say(clause)
        return able.get("question", [])

    def _able(self, name: str, clauses: Sequence[Clause], chosen: Sequence[Clause]) -> list[Clause]:
        able = []
        for clause in chosen:
            if fault := self._obstacle(name, clauses, clause):
                self.faults.append((name, f"{self._quoted(clause.head)} {fault}"))
                continue
            able.append(clause)
            if getattr(clause.switches, name) != self._wanted.switches[name]:
                self.made.add(name)
        return able

    def _obstacle(self, name: str, clauses: Sequence[Clause], clause: Clause) -> str:
        value = self._wanted.switches[name]
        if name == "passive":
            return voice.obstacle(self._tokens, clauses, clause, value)
        if clause.switches.imperative and name != "negated" and value:
            return "is an imperative, which can only be negated"
        if name == "question" and value and clause.first.subject is None:
            return "has no subject to ask about"
        is_undone = name == "question" and not value and clause.switches.question
        if is_undone and questions.asks_with_wh_word(self._tokens, clause):
            return "asks with a wh-word, so it has no statement"
        return ""

    def _quoted(self, head: Token) -> str:
        tokens = self._tokens
        words = tokens.phrase(
            head, tokens.of(head, "cc", "parataxis", *["conj"] * (head.upos == "VERB"))
        )
        return repr("".join(" " * (not t.is_glued) + t.form for t in words).strip()[:60])
