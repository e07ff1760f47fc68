"""`Draft.transform` in English: read each clause's switches, change them, and say it again."""

from collections.abc import Sequence
from textwrap import shorten
from typing import TYPE_CHECKING

from treesay.compose.edit.overlay import overlaid
from treesay.compose.edit.revision import NoRuleError
from treesay.compose.edit.steps import place_of
from treesay.compose.edit.tokens import Token, Tokens, text_of
from treesay.compose.edit.transformation import Transformation
from treesay.core.errors import TreeError, doubt
from treesay.core.tree import Sentence
from treesay.lang.en.closed_class import MODALS
from treesay.lang.en.transform import inversion, polarity, questions, slips, subjects, tenses, voice
from treesay.lang.en.transform.clauses import Clause
from treesay.lang.en.transform.reading import joined_clauses, main_clauses, unread_verbs
from treesay.lang.en.transform.verbs import Speaker

if TYPE_CHECKING:
    from treesay.realiser import Realiser


def transformed(realiser: "Realiser", original: Sentence, wanted: Transformation) -> Sentence:
    """The sentence with these switches. One that only some clauses can take is doubted."""
    _check(wanted)
    if wanted.passive is not None and wanted.tense:
        # The future of *can* puts the verb under *able to*, out of the voice's reach.
        voiced = Transformation(passive=wanted.passive, word=wanted.word)
        original, wanted = transformed(realiser, original, voiced), wanted._replace(passive=None)
    tokens = Tokens(original)
    slips.mend(tokens, realiser)
    rewriter = _Rewriter(realiser, tokens, wanted)
    if wanted.word is None:
        for root in [token for token in tokens if token.head is None]:
            rewriter.rewrite_sentence(root)
    else:
        rewriter.rewrite_clause(next(token for token in tokens if token.id == wanted.word))
    rewriter.report(place_of(original))
    said, respelled = tokens.sentence(), tokens.respelled()
    fitted = realiser.language.postprocess(said.tree, said.order, said.forms)
    for token, form in zip(tokens, fitted, strict=True):
        if token.id in respelled and form.lower() != token.lower:  # Its own apostrophe stays.
            token.form = form
    enclitic, rules = realiser.language.enclitic, realiser.inflector.rules
    return overlaid(original, tokens.sentence(), respelled, enclitic, rules)


def _check(wanted: Transformation) -> None:
    if wanted.modal and wanted.modal not in MODALS:
        remedy = f"use {', '.join(MODALS)}"
        raise NoRuleError("modal=", f"{wanted.modal!r:.40} is not a modal", remedy)
    if wanted.modal and wanted.modal != "will" and wanted.tense == "future":
        raise NoRuleError("modal=", "a clause cannot have both a modal and the future", "keep one")


class _Rewriter:
    def __init__(self, realiser: "Realiser", tokens: Tokens, wanted: Transformation) -> None:
        self._tokens, self._wanted = tokens, wanted
        self._speaker = Speaker(realiser, tokens, passes_on=wanted.word is None)
        # Each switch that a clause cannot take, with why; and those that change some clause.
        # Here "" stands for any switch.
        self._faults: list[tuple[str, str]] = []
        self._made: set[str] = set()
        self._guessed: list[str] = []  # The subjects that may end elsewhere.

    def rewrite_sentence(self, root: Token) -> None:
        tokens, wanted = self._tokens, self._wanted
        tag = questions.Tag.find(tokens, root)
        root = tag.comma.root if tag else root
        if not (clauses := main_clauses(tokens, root)):
            self._refuse("", root, "has no finite verb in its main clause")
            return
        is_simple = wanted.switches.keys() & tenses.SWITCHES == {"tense"}
        if wanted.tense == "present" and is_simple:
            restored = [tenses.restore_can(tokens, clause) for clause in clauses]
            if any(restored):
                clauses = main_clauses(tokens, clauses[0].verbs[0].root)
        for clause in clauses:
            questions.read_question(tokens, clause)
        for verb in unread_verbs(tokens, clauses):
            self._refuse("", verb, "is joined to a main clause but does not fit its verbs")
        if tag and wanted.question:
            wanted = wanted._replace(question=None)
        able = self._rewrite(clauses, clauses, wanted)
        asked = able.get("question", [])
        if tag and asked:
            tag.drop(tokens)
        elif tag and clauses[-1].is_changed and not clauses[-1].was.imperative:
            tag.follow(tokens, self._speaker, clauses[-1])
        if clauses[-1] in asked or (asked and wanted.question):
            questions.set_end_mark(tokens, clauses[0].head.root, bool(wanted.question))

    def rewrite_clause(self, word: Token) -> None:
        """Rewrite a word's clause, and those that share its auxiliaries or its tense."""
        top = head = word.head if word.head and word.relation in ("aux", "cop") else word
        while top.relation == "conj" and top.head:
            top = top.head
        clauses = joined_clauses(self._tokens, top)
        if not (chosen := [clause for clause in clauses if clause.head is head]):
            self._refuse("", head, "is not a finite clause")
            return
        for clause in clauses:
            if (host := clause.host) and host in chosen:
                is_alike = self._wanted.tense and clause.was.tense == host.was.tense
                chosen += [clause] if clause.borrowed or is_alike else []
        self._rewrite(clauses, chosen, self._wanted)

    def report(self, place: str) -> None:
        """Raise if no clause could take a switch, and doubt it if only some could."""
        for name, fault in sorted(self._faults, key=lambda found: found[0] in self._made):
            remedy = f"leave out {name}=, or check the parse" if name else "check the parse"
            if name not in self._made:
                raise TreeError(place, fault, remedy)
            doubt(place, f"{fault}, and stays as it is", remedy)
        for subject in self._guessed:
            doubt(place, f"the question's subject is taken to be {subject!r}", "check the result")

    def _rewrite(
        self, clauses: Sequence[Clause], chosen: Sequence[Clause], wanted: Transformation
    ) -> dict[str, list[Clause]]:
        """Returns, for each switch, the chosen clauses that could take it."""
        tokens = self._tokens
        able = {name: self._able(name, clauses, chosen) for name in wanted.switches}
        self._made.add("")
        is_moved = any(v not in ("past", "present") for v in wanted.switches.values())
        for clause in chosen if is_moved else ():
            if clause.subject and inversion.is_guessed(tokens, clause):
                self._guessed.append(text_of(tokens.phrase(clause.subject)))
        for clause in clauses:
            clause.agreement = subjects.agreement(tokens, clause)
            if wanted.passive is None:
                subjects.float_quantifier(tokens, clause)
        # *Any* stays in a question, so a question is made before the negation, and undone after.
        for clause in able["question"] if wanted.question else ():
            questions.make_question(tokens, clause)
        for clause in able.get("negated", ()):
            polarity.set_negated(tokens, clause, bool(wanted.negated))
        for clause in able["question"] if wanted.question is False else ():
            questions.make_statement(tokens, clause)
        if wanted.passive is not None:
            voice.set_voice(tokens, clauses, able["passive"], wanted.passive)
        own = [able[name] for name in tenses.SWITCHES if name in able]
        for clause in clauses:
            is_shifted = own and all(clause in those for those in own)
            if not is_shifted or tenses.set_tense(tokens, clause, wanted):
                self._speaker.say(clause)
        return able

    def _able(self, name: str, clauses: Sequence[Clause], chosen: Sequence[Clause]) -> list[Clause]:
        able = []
        for clause in chosen:
            if fault := self._obstacle(name, clauses, clause):
                self._refuse(name, clause.head, fault)
                continue
            able.append(clause)
            if (getattr(clause.switches, name) or None) != (self._wanted.switches[name] or None):
                self._made.add(name)
        return able

    def _obstacle(self, name: str, clauses: Sequence[Clause], clause: Clause) -> str:
        """Why a clause cannot take a switch, or "" if it can."""
        tokens, value = self._tokens, self._wanted.switches[name]
        if idiom := tenses.fixed_phrase(tokens, clause, name, value):
            return f"has {idiom!r}, which has no such form"
        is_formula = clause.verbs[0].lemma == "thank" and clause.first.subject is None
        if is_formula and self._wanted.word is None:
            return "is a fixed phrase"
        if clause.switches.imperative and name != "negated" and value:
            return "is an imperative, which can only be negated"
        if name == "passive":
            return voice.obstacle(tokens, clauses, clause, value)
        if name == "question" and value and clause.first.subject is None:
            return "has no subject to ask about"
        if inversion.is_unread(tokens, clause) and value not in ("past", "present"):
            return "is a question whose subject cannot be told from its predicate"
        is_undone = name == "question" and not value and clause.switches.question
        if is_undone and questions.asks_with_wh_word(tokens, clause):
            return "asks with a wh-word, so it has no statement"
        return ""

    def _refuse(self, name: str, head: Token, fault: str) -> None:
        others = self._tokens.of(head, "cc", "parataxis", *["conj"] * (head.upos == "VERB"))
        text = shorten(text_of(self._tokens.phrase(head, others)), 60, placeholder=" ...")
        self._faults.append((name, f"{text!r} {fault}"))
